//! The times of the window's own keys, from a second connection to the X server.

use std::error::Error;
use std::time::{Duration, Instant};

use bevy::input::keyboard::KeyboardInput;
use bevy::prelude::{Local, MessageReader, Real, Res, ResMut, Time};
use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xkb::{self, BoolCtrl, ConnectionExt as _, PerClientFlag};
use x11rb::protocol::xproto::{AtomEnum, ChangeWindowAttributesAux, ConnectionExt as _, EventMask, PropMode};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

use super::InputClock;
use crate::app::window::NativeWindow;

const SPACE_KEYSYM: u32 = 0x20;

/// The outer `Option` is whether it has been tried. Under Wayland there is no listener.
type Tried = Option<Option<Listener>>;

pub(super) fn stamp_keys(
    native: NativeWindow,
    time: Res<Time<Real>>,
    mut keys: MessageReader<KeyboardInput>,
    mut clock: ResMut<InputClock>,
    mut tried: Local<Tried>,
) {
    if let (None, Some(origin)) = (&*tried, time.first_update()) {
        *tried = native.with(|window| match window.window_handle().ok()?.as_raw() {
            RawWindowHandle::Xlib(handle) => Listener::on(handle.window.try_into().ok()?, origin).ok(),
            _ => None,
        });
    }
    if let Some(Some(listener)) = &*tried {
        // If the server has gone, so has the window.
        _ = listener.read(keys.read().count() > 0, &mut clock);
    }
}

pub(super) struct Listener {
    connection: RustConnection,
    space: u8,
    /// One moment, in the server's milliseconds and on our clock.
    anchor: (u32, Duration),
}

impl Listener {
    fn on(window: u32, origin: Instant) -> Result<Listener, Box<dyn Error>> {
        let (connection, _) = x11rb::connect(None)?;
        // As winit does, so that both see a held key as presses with no releases between them.
        let (repeat, none) = (PerClientFlag::DETECTABLE_AUTO_REPEAT, BoolCtrl::default());
        connection.xkb_use_extension(1, 0)?.reply()?;
        connection
            .xkb_per_client_flags(xkb::ID::USE_CORE_KBD.into(), repeat, repeat, none, none, none)?
            .reply()?;

        let codes = connection.setup().min_keycode..=connection.setup().max_keycode;
        let layout = connection.get_keyboard_mapping(*codes.start(), codes.len() as u8)?.reply()?;
        let mut keys = codes.zip(layout.keysyms.chunks(layout.keysyms_per_keycode.max(1).into()));
        let (space, _) = keys.find(|(_, symbols)| symbols[0] == SPACE_KEYSYM).ok_or("no key is Space")?;

        let listen = |events| {
            connection.change_window_attributes(window, &ChangeWindowAttributesAux::new().event_mask(events))
        };
        // The server tells its time only in events, and adding nothing to a property makes one.
        listen(EventMask::PROPERTY_CHANGE)?.check()?;
        connection
            .change_property8(PropMode::APPEND, window, AtomEnum::WM_CLASS, AtomEnum::STRING, &[])?
            .check()?;
        let Event::PropertyNotify(event) = connection.wait_for_event()? else {
            return Err("no time came".into());
        };
        let anchor = (event.time, origin.elapsed());
        listen(EventMask::KEY_PRESS | EventMask::KEY_RELEASE)?.check()?;
        Ok(Listener { connection, space, anchor })
    }

    fn read(&self, expects_keys: bool, clock: &mut InputClock) -> Result<(), Box<dyn Error>> {
        if expects_keys {
            // The server may have written to winit first.
            self.connection.sync()?;
        }
        while let Some(event) = self.connection.poll_for_event()? {
            let (key, pressed) = match event {
                Event::KeyPress(key) => (key, true),
                Event::KeyRelease(key) => (key, false),
                _ => continue,
            };
            let since_anchor = Duration::from_millis(key.time.wrapping_sub(self.anchor.0).into());
            clock.stamp(key.detail == self.space, pressed, self.anchor.1 + since_anchor);
        }
        Ok(())
    }
}
