//! The clock of a watched game. It sees a little ahead, and so knows to slow down before a winner
//! falls. It never touches the game.

use std::collections::VecDeque;
use std::sync::mpsc::TryRecvError;

use super::events::{PlaybackEvent, coins_fallen};
use super::setup::GameSetup;
use super::simulation::{Layout, Report, Simulation};
use crate::app::camera::ease;
use crate::draw::{ActiveEvent, CoinState, Lineup, Receipt, Snapshot, TICKS_PER_SECOND, Win};

pub const TICKS: f32 = TICKS_PER_SECOND as f32;
const COUNTDOWN_SECONDS: f32 = 3.0;
pub const CELEBRATION_SECONDS: f32 = 5.0;
/// How far the clock must see ahead, and how far the simulation may run beyond that.
const LOOKAHEAD_TICKS: usize = 60;
const BUFFER_TICKS: usize = 240;
const SLOW_MOTION_RATE: f32 = 0.3;

pub struct Playback {
    setup: GameSetup,
    labels: Vec<String>,
    pub paused: bool,
    /// A film waits for the simulation; a window goes on drawing and lets the clock wait.
    pub blocking: bool,
    /// It shows the first tick, with nobody seated.
    still: bool,
    simulation: Simulation,
    layout: Option<Layout>,
    /// From the current tick on.
    frames: VecDeque<Snapshot>,
    /// Those still to come in the frames too.
    wins: Vec<Win>,
    end: Option<Option<Receipt>>,
    /// The part of the current tick that has passed.
    fraction: f32,
    countdown: f32,
    celebration: f32,
    elapsed: f32,
}

impl Playback {
    pub fn new(setup: GameSetup) -> Playback {
        Playback { countdown: COUNTDOWN_SECONDS, ..Playback::with_buffer(setup, BUFFER_TICKS) }
    }

    pub fn blocking(setup: GameSetup) -> Playback {
        Playback { blocking: true, ..Playback::new(setup) }
    }

    pub fn still(setup: GameSetup) -> Playback {
        Playback { still: true, ..Playback::with_buffer(setup, 1) }
    }

    fn with_buffer(setup: GameSetup, buffer: usize) -> Playback {
        Playback {
            labels: setup.lineup.roster().labels(),
            simulation: Simulation::start(setup.clone(), 0, buffer),
            setup,
            paused: false,
            blocking: false,
            still: false,
            layout: None,
            frames: VecDeque::new(),
            wins: Vec::new(),
            end: None,
            fraction: 0.0,
            countdown: 0.0,
            celebration: 0.0,
            elapsed: 0.0,
        }
    }

    /// Plays the same game on, to one more winner.
    pub fn play_on_without(&mut self, absent: usize) {
        let lineup = &self.setup.lineup;
        let Ok(lineup) = Lineup::new(lineup.roster().clone(), lineup.winners() + 1) else { return };
        self.setup.lineup = lineup;
        self.setup.absent.push(absent);
        let next_tick = self.frames.back().map_or(0, |frame| frame.tick + 1);
        self.simulation = Simulation::start(self.setup.clone(), next_tick, BUFFER_TICKS);
        (self.end, self.celebration, self.paused) = (None, 0.0, false);
    }

    /// Moves the clock on, and tells what was seen meanwhile.
    pub fn advance(&mut self, seconds: f32) -> Vec<PlaybackEvent> {
        let (mut events, wins_before) = (Vec::new(), self.present_winners().count());
        let mut left = if self.paused || self.still { 0.0 } else { seconds };
        while self.fill() && left > 0.0 && self.celebration < CELEBRATION_SECONDS {
            let slice = left.min(1.0 / TICKS);
            left -= slice;
            self.elapsed += slice;
            if self.countdown > 0.0 {
                self.countdown -= slice;
            } else if self.frames.len() <= 1 {
                self.celebration += slice;
            } else {
                let slowing = self.slow_motion().map_or(0.0, |(_, near)| near);
                self.fraction += slice * TICKS * (1.0 + (SLOW_MOTION_RATE - 1.0) * slowing);
                if self.fraction >= 1.0 {
                    self.fraction -= 1.0;
                    self.frames.pop_front();
                    events.extend(self.frames.front().into_iter().flat_map(coins_fallen));
                }
            }
        }
        let new_wins = self.present_winners().enumerate().skip(wins_before);
        events.extend(new_wins.map(|(place, win)| PlaybackEvent::Won { entrant: win.entrant, place }));
        events
    }

    /// Takes what the simulation has sent, and says whether the clock can see far enough to go on.
    fn fill(&mut self) -> bool {
        let needed = if self.still { 1 } else { LOOKAHEAD_TICKS + 1 };
        while self.end.is_none() && self.frames.len() < needed {
            match self.simulation.next(self.blocking) {
                Ok(Report::Layout(layout)) => _ = self.layout.get_or_insert(layout),
                Ok(Report::Frame(frame)) => self.frames.push_back(frame),
                Ok(Report::Wins(wins)) => self.wins = wins,
                Ok(Report::End(receipt)) => self.end = Some(receipt.map(|receipt| *receipt)),
                Err(TryRecvError::Disconnected) => self.end = Some(None),
                Err(TryRecvError::Empty) => return false,
            }
        }
        true
    }

    pub fn setup(&self) -> &GameSetup {
        &self.setup
    }

    /// A different name for each entrant.
    pub fn labels(&self) -> &[String] {
        &self.labels
    }

    pub fn is_still(&self) -> bool {
        self.still
    }

    /// The layout and the current frame, once the simulation has sent them.
    pub fn current(&self) -> Option<(&Layout, &Snapshot)> {
        self.layout.as_ref().zip(self.frames.front())
    }

    /// The frame after the current one, and how far the clock is towards it.
    pub fn next_frame(&self) -> Option<(&Snapshot, f32)> {
        self.frames.get(1).map(|frame| (frame, self.fraction))
    }

    /// The kick, tilt, shake or burst that is going on.
    pub fn event(&self) -> Option<ActiveEvent> {
        self.frames.front()?.event.filter(|_| self.celebration().is_none())
    }

    pub fn tick(&self) -> f32 {
        self.frames.front().map_or(0.0, |frame| frame.tick as f32 + self.fraction)
    }

    /// Ticks until a waiting coin lands, if that is in sight.
    pub fn ticks_to_landing(&self, coin: usize) -> Option<f32> {
        let waiting = self.frames.partition_point(|frame| frame.coins[coin].state == CoinState::Waiting);
        (waiting < self.frames.len()).then_some(waiting as f32 - self.fraction)
    }

    /// The win that the clock is slowing down for, and how near it is, from 0 to 1.
    /// With many winners, only the first and the last get that.
    pub fn slow_motion(&self) -> Option<(Win, f32)> {
        let count = self.setup.lineup.winners();
        let nearness = |(place, win): (usize, &Win)| {
            let ahead = win.tick as f32 - self.tick();
            let near = if ahead > 0.0 { ease((50.0 - ahead) / 30.0) } else { ease((36.0 + ahead) / 20.0) };
            (near > 0.0 && (count <= 3 || place == 0 || place + 1 == count)).then_some((*win, near))
        };
        self.wins.iter().enumerate().filter_map(nearness).max_by(|a, b| a.1.total_cmp(&b.1))
    }

    /// The winners whose coins have been seen to fall.
    pub fn wins(&self) -> &[Win] {
        &self.wins[..self.wins.partition_point(|win| win.tick as f32 <= self.tick())]
    }

    /// The winners who were there to win.
    pub fn present_winners(&self) -> impl Iterator<Item = &Win> {
        self.wins().iter().filter(|win| !self.setup.absent.contains(&win.entrant))
    }

    /// The seats of the coins still in the race, nearest the edge first, one for each entrant.
    pub fn leaders(&self) -> Vec<usize> {
        let Some((layout, frame)) = self.current().filter(|_| !self.still) else {
            return Vec::new();
        };
        let mut seats: Vec<usize> =
            (0..layout.owners.len()).filter(|&seat| frame.coins[seat].state == CoinState::OnBoard).collect();
        seats.sort_by(|&a, &b| frame.coins[a].position.y.total_cmp(&frame.coins[b].position.y));
        let mut listed = vec![false; self.labels.len()];
        self.wins().iter().for_each(|win| listed[win.entrant] = true);
        seats.retain(|&seat| !std::mem::replace(&mut listed[layout.owners[seat]], true));
        seats
    }

    pub fn name_in(&self, seat: usize) -> &str {
        self.layout.as_ref().map_or("", |layout| &self.labels[layout.owners[seat]])
    }

    pub fn countdown(&self) -> Option<f32> {
        (self.countdown > 0.0).then_some(self.countdown)
    }

    /// Seconds since the game ended.
    pub fn celebration(&self) -> Option<f32> {
        (self.end.is_some() && self.frames.len() <= 1).then_some(self.celebration)
    }

    pub fn is_decided(&self) -> bool {
        self.wins().len() == self.setup.lineup.winners()
    }

    pub fn has_timed_out(&self) -> bool {
        self.celebration().is_some() && !self.is_decided()
    }

    /// The receipt, once the last winner has been seen to fall.
    pub fn receipt(&self) -> Option<&Receipt> {
        self.end.as_ref()?.as_ref().filter(|_| self.is_decided())
    }

    /// Seconds shown so far, at normal speed.
    pub fn elapsed(&self) -> f32 {
        self.elapsed
    }

    pub fn is_over(&self) -> bool {
        self.celebration >= CELEBRATION_SECONDS
    }

    pub fn is_moving(&self) -> bool {
        (self.current().is_none() && self.end.is_none()) || !(self.paused || self.still || self.is_over())
    }
}
