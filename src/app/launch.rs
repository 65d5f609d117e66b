//! Starts the window.

use std::borrow::Cow;
use std::fmt;
use std::path::PathBuf;

use bevy::prelude::*;
use bevy::window::ExitCondition;
use bevy::winit::{EventLoopProxyWrapper, WinitPlugin, WinitUserEvent};

use super::audience::window::AudienceWindowPlugin;
use super::cube::CubeAction;
use super::failure::{log, message, panics};
use super::files::FileAction;
use super::graphics::{NoGraphics, WITHOUT_GRAPHICS};
use super::job::Job;
use super::notices::Notices;
use super::pusher::PusherAction;
use super::pusher::beacon::PublicRelays;
use super::pusher::chat::ChatServer;
use super::pusher::locks::StoredLocks;
use super::settings::{Language, Settings};
use super::storage::Storage;
use super::ui::Shell;
use super::{activity, audience, engine, export, icon, sound, window};
use crate::Cancel;
use crate::app::{Scene, add_scenes};
use crate::draw::Lineup;
use crate::draw::net::relay;
use crate::draw::net::twitch::Server;
use crate::solve::Method;
use crate::solve::cfop::CaseSet;
use crate::solve::search::two_phase;
use crate::support::console;
use crate::support::store::Store;

/// What the window shows first.
pub(crate) enum StartScene {
    /// The pusher if a draw was cut off in its game or before an audience, and else the cube.
    Unspecified,
    /// The same, and then as if these files were dropped on it.
    Dropped(Vec<PathBuf>),
    Cube {
        text: Option<String>,
        method: Option<Method>,
    },
    Pusher {
        lineup: Option<Lineup>,
        seed: Option<String>,
    },
}

#[derive(Debug, thiserror::Error)]
pub(super) enum LaunchError {
    #[error(
        "no window can be opened, as no display answers ({0}). {WITHOUT_GRAPHICS}; render needs only a graphics adapter."
    )]
    NoDisplay(String),
    #[error(transparent)]
    NoGraphics(#[from] NoGraphics),
    #[error("the window could not start: {0}")]
    StartFailed(String),
    #[error("the window closed after a graphics error")]
    GraphicsFailed,
    #[error("the window closed after an internal error: {0}")]
    Crashed(String),
}

impl LaunchError {
    /// For someone who has no terminal. The log has the rest.
    fn in_plain_words(&self) -> Cow<'static, str> {
        match self {
            LaunchError::NoGraphics(NoGraphics::NoAdapter) => t!("failure.no_adapter"),
            LaunchError::NoGraphics(NoGraphics::NoDevice(_)) => t!("failure.no_device"),
            LaunchError::NoDisplay(_) | LaunchError::StartFailed(_) => t!("failure.no_window"),
            LaunchError::GraphicsFailed | LaunchError::Crashed(_) => t!("failure.crashed"),
        }
    }
}

/// One line for a terminal, which names the log.
pub(crate) struct WindowFailure(LaunchError);

impl fmt::Display for WindowFailure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.0)?;
        log::path().map_or(Ok(()), |path| write!(f, " (log: {})", path.display()))
    }
}

/// Opens the window, and returns when it is closed.
pub(crate) fn run_window(start: StartScene, presenting: bool) -> Result<(), WindowFailure> {
    console::leave_if_own();
    reporting_failure(Store::open(), |store| {
        let mut app = window_app(start, presenting, store, WinitPlugin::default())?;
        // The only place that names the real servers, so that no film and no test can reach them.
        app.insert_resource(PublicRelays(relay::public()))
            .insert_resource(ChatServer(Some(Server::chosen())));
        prepare_tables(&mut app);
        close_on_interrupt(&mut app);
        wake_after_panic(&app);
        if app.run().is_success() { Ok(()) } else { Err(LaunchError::GraphicsFailed) }
    })
}

/// Logs a failure or a panic, and shows it to someone who has no terminal.
fn reporting_failure(
    store: Store,
    run: impl FnOnce(Store) -> Result<(), LaunchError>,
) -> Result<(), WindowFailure> {
    log::open(store.folder());
    panics::log_them();
    Language::activate(store.load::<Settings>().0.language);
    #[cfg(windows)]
    super::failure::native::report_crashes();
    let result = panics::catch(|| run(store)).unwrap_or_else(|cause| Err(LaunchError::Crashed(cause)));
    result.map_err(|error| {
        log::write(&error);
        message::show(&message::with_log(&error.in_plain_words()));
        WindowFailure(error)
    })
}

pub(super) fn window_app(
    start: StartScene,
    presenting: bool,
    store: Store,
    winit: WinitPlugin,
) -> Result<App, LaunchError> {
    let plugins = engine::bevy_plugins()?
        .set(WindowPlugin {
            primary_window: Some(window::primary_window()),
            exit_condition: ExitCondition::OnPrimaryClosed,
            ..default()
        })
        .set(log::bevy_plugin())
        .set(winit);
    let mut app = App::new();
    catch_start_failure(|| _ = app.add_plugins(plugins))?;

    let is_on_show = || {
        let has_audience = store.load::<Settings>().0.audience_window.open;
        store.load::<StoredLocks>().0.draws.last().is_some_and(|lock| has_audience || lock.progress.is_some())
    };
    let scene = match start {
        StartScene::Unspecified | StartScene::Dropped(_) if is_on_show() => Scene::Pusher,
        StartScene::Unspecified | StartScene::Dropped(_) | StartScene::Cube { .. } => Scene::Cube,
        StartScene::Pusher { .. } => Scene::Pusher,
    };
    let storage = Storage::new(store);
    let settings = storage.load::<Settings>().within_limits();
    Language::activate(settings.language);
    engine::add_egui(&mut app);
    add_scenes(&mut app, scene, settings, storage);
    app.add_plugins((export::plugin, sound::speaker_plugin, window::plugin));
    #[cfg(target_os = "linux")]
    app.add_plugins(super::input_clock::window_plugin);
    app.add_plugins((icon::plugin, audience::cameras::plugin, AudienceWindowPlugin));
    app.add_plugins(activity::window_plugin);
    engine::run_systems_on_one_thread(&mut app);
    let world = app.world_mut();
    world.resource_mut::<Shell>().presenting = presenting;
    match start {
        StartScene::Unspecified => drop(world.write_message(CubeAction::Open { text: None, method: None })),
        StartScene::Dropped(paths) => {
            world.write_message(CubeAction::Open { text: None, method: None });
            world.write_message(FileAction::Dropped(paths));
        }
        StartScene::Cube { text, method } => drop(world.write_message(CubeAction::Open { text, method })),
        StartScene::Pusher { lineup, seed } => drop(world.write_message(PusherAction::Open { lineup, seed })),
    }
    Ok(app)
}

fn prepare_tables(app: &mut App) {
    let mut job = Job::<()>::streaming(|cancel, _| {
        for set in CaseSet::ALL {
            set.cases();
        }
        two_phase::prepare(cancel);
    });
    app.add_systems(Update, move |mut notices: ResMut<Notices>| _ = job.poll(&mut notices));
}

/// Bevy's own handler would not wake a sleeping window.
fn close_on_interrupt(app: &mut App) {
    let interrupted = Cancel::default();
    let (flag, wake) = (interrupted.clone(), (**app.world().resource::<EventLoopProxyWrapper>()).clone());
    // Without the handler, Ctrl+C still ends the program.
    let _ = ctrlc::set_handler(move || {
        flag.cancel();
        let _ = wake.send_event(WinitUserEvent::WakeUp);
    });
    let close = |mut exit: MessageWriter<AppExit>| _ = exit.write(AppExit::Success);
    app.add_systems(Update, close.run_if(move || interrupted.is_cancelled()));
}

/// On Windows, winit passes a frame's panic on only with the next message, which a hidden window never gets.
fn wake_after_panic(app: &App) {
    let (wake, usual) =
        ((**app.world().resource::<EventLoopProxyWrapper>()).clone(), std::panic::take_hook());
    std::panic::set_hook(Box::new(move |panic| {
        usual(panic);
        let _ = wake.send_event(WinitUserEvent::WakeUp);
    }));
}

/// Bevy panics when it finds no display, and winit allows no second event loop to ask with beforehand.
fn catch_start_failure(start: impl FnOnce()) -> Result<(), LaunchError> {
    panics::catch_quietly(start).map_err(|message| match missing_display(&message) {
        Some(cause) => LaunchError::NoDisplay(cause),
        None => LaunchError::StartFailed(message),
    })
}

/// winit's reason, if this is the panic with which Bevy meets a missing display.
fn missing_display(message: &str) -> Option<String> {
    let (_, cause) = message.strip_prefix("Failed to build event loop: Os(")?.rsplit_once("error: ")?;
    let cause = cause.trim_end_matches([' ', '}', ')', '"', '.']).replace("Misc(\"", "");
    // A library that cannot be loaded is another matter.
    ["DISPLAY", "XOpenDisplayFailed", "NoCompositor"].iter().any(|sign| cause.contains(sign)).then_some(cause)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[cfg(any(windows, target_os = "linux"))]
    fn a_panic_in_a_frame_is_logged_and_what_was_changed_is_stored() {
        let home = tempfile::tempdir().unwrap();
        let Some(output) =
            crate::app::tests::own_process::run(&[("TWISTFALL_HOME", home.path().as_os_str())])
        else {
            let failure = reporting_failure(Store::open(), |store| {
                let mut storage = Storage::new(store);
                storage.postpone(Settings { names: "Ada".into(), ..default() });
                let crash = |_: Res<Storage>| -> () { panic!("out of coins") };
                App::new().insert_resource(storage).add_systems(Update, crash).run();
                Ok(())
            });
            return assert!(failure.unwrap_err().to_string().contains("twistfall.log"));
        };
        assert!(output.status.success(), "{output:?}");
        let log = std::fs::read_to_string(home.path().join("twistfall.log")).unwrap();
        assert!(log.contains("launch.rs") && log.contains("internal error: out of coins"), "{log}");
        assert_eq!(Store::at(home.path().into()).load::<Settings>().0.names, "Ada");
    }

    #[test]
    fn only_a_missing_display_is_reported_as_one() {
        let said = |message: String| catch_start_failure(|| panic!("{message}")).unwrap_err().to_string();
        let from_winit = |error| {
            said(format!(
                "Failed to build event loop: Os(OsError {{ line: 7, file: \"mod.rs\", error: {error} }})"
            ))
        };
        let missing = from_winit("XNotSupported(XOpenDisplayFailed)");
        assert!(missing.contains("no display answers"), "{missing}");
        for (said, cause) in [
            (from_winit("WaylandError(Connection(NoWaylandLib))"), "NoWaylandLib"),
            (said("Unable to find a GPU!".into()), "Unable to find a GPU!"),
        ] {
            assert!(said.contains(cause) && !said.contains("no display"), "{said}");
        }
    }
}
