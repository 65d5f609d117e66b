//! The frames that the clock holds, and the board between two of them.

use std::sync::mpsc::TryRecvError;

use super::{Fault, Playback};
use crate::app::pusher::playback::events::{self, PlaybackEvent};
use crate::app::pusher::playback::layout::Layout;
use crate::draw::{ActiveEvent, CoinState, Snapshot, Win};

/// How far the clock must see ahead.
const LOOKAHEAD_TICKS: usize = 60;

impl Playback {
    /// Takes what the simulation has sent, and says whether the clock can see far enough to go on.
    pub(super) fn fill(&mut self) -> bool {
        match self.heats.as_mut().map(|heats| heats.fill(self.blocking)) {
            Some(Some(is_ready)) => return is_ready,
            Some(None) => self.heats = None,
            None => {}
        }
        let needed = if self.still { 1 } else { LOOKAHEAD_TICKS + 1 };
        while self.frames.len() < needed {
            match self.simulation.next(self.blocking) {
                Ok(mut frame) => {
                    if frame.is_out_of_time {
                        self.cut_off.get_or_insert((frame.tick, Fault::OutOfTime));
                    }
                    self.falls.append(&mut frame.falls);
                    self.frames.push_back(frame);
                }
                Err(TryRecvError::Empty) => return false,
                Err(TryRecvError::Disconnected) => {
                    self.cut_off = Some((self.whole_tick(), Fault::SimulationDied));
                    break;
                }
            }
        }
        true
    }

    pub(super) fn show_next_frame(&mut self, events: &mut Vec<PlaybackEvent>) {
        let before = self.frames.pop_front();
        if let Some((before, now)) = before.zip(self.frames.front())
            && before.layout.id == now.layout.id
        {
            events.extend(events::between(&now.layout, &before.snapshot, &now.snapshot));
            events.extend(now.collisions.iter().copied().map(PlaybackEvent::Collision));
        }
    }

    /// The layout and the current frame, once the simulation has sent them.
    pub fn current(&self) -> Option<(&Layout, &Snapshot)> {
        match &self.heats {
            Some(heats) => heats.current(),
            None => self.frames.front().map(|frame| (&*frame.layout, &frame.snapshot)),
        }
    }

    /// The same board's frame after the current one, and how far the clock is towards it.
    pub fn next_frame(&self) -> Option<(&Snapshot, f32)> {
        match &self.heats {
            Some(heats) => heats.next_frame(),
            None => self.on_this_board().nth(1).map(|frame| (frame, self.fraction)),
        }
    }

    fn on_this_board(&self) -> impl Iterator<Item = &Snapshot> {
        let frames = self.frames.iter().take_while(|frame| frame.layout.id == self.frames[0].layout.id);
        frames.map(|frame| &frame.snapshot)
    }

    /// A figure of the machine, between the current frame and the next.
    pub fn between_frames(&self, figure: impl Fn(&Snapshot) -> f32) -> Option<f32> {
        let now = figure(self.current()?.1);
        Some(self.next_frame().map_or(now, |(next, part)| now + (figure(next) - now) * part))
    }

    /// The kick, tilt, shake or burst that is going on.
    pub fn event(&self) -> Option<ActiveEvent> {
        self.frames.front()?.snapshot.event.filter(|_| !self.has_stopped())
    }

    pub(super) fn whole_tick(&self) -> u32 {
        self.frames.front().map_or(0, |frame| frame.tick)
    }

    /// In the ticks of the falls, which leave out the heats.
    pub fn tick(&self) -> f32 {
        self.whole_tick() as f32 + self.fraction
    }

    /// In the ticks of the board on screen.
    pub fn board_tick(&self) -> f32 {
        self.between_frames(|frame| frame.tick as f32).unwrap_or(0.0)
    }

    /// Whether this coin fell from the board on screen.
    pub fn is_from_this_board(&self, win: &Win) -> bool {
        self.frames.front().is_some_and(|now| (now.tick - now.snapshot.tick..).contains(&win.tick))
            && self
                .frames
                .iter()
                .all(|frame| frame.layout.id == self.frames[0].layout.id || win.tick < frame.tick)
    }

    /// Ticks until a waiting coin lands, if that is in sight.
    pub fn ticks_to_landing(&self, coin: usize) -> Option<f32> {
        let waiting = self.on_this_board().position(|frame| frame.coins[coin].state != CoinState::Waiting)?;
        Some(waiting as f32 - self.fraction)
    }
}
