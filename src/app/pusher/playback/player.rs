//! The clock of a watched game. It sees a little ahead, and so knows to slow down before a winner
//! falls. It never touches the game.

use std::collections::VecDeque;
use std::sync::mpsc::TryRecvError;

use super::events::{PlaybackEvent, coins_fallen};
use super::setup::GameSetup;
use super::simulation::{Layout, Report, Simulation};
use crate::app::camera::ease;
use crate::draw::{self, ActiveEvent, CoinState, Receipt, Snapshot, TICKS_PER_SECOND, Win};

pub const TICKS: f32 = TICKS_PER_SECOND as f32;
const COUNTDOWN_SECONDS: f32 = 3.0;
pub const CELEBRATION_SECONDS: f32 = 5.0;
/// How far the clock must see ahead, and how far the simulation may run beyond that.
const LOOKAHEAD_TICKS: usize = 60;
const BUFFER_TICKS: usize = 240;
/// The picture goes on until the last winner's coin is in the tray.
const TAIL_TICKS: u32 = 40;
const SLOW_MOTION_RATE: f32 = 0.3;

/// Why a game stopped with a place still open.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    OutOfTime,
    SimulationDied,
}

pub struct Playback {
    setup: GameSetup,
    labels: Vec<String>,
    code: String,
    pub paused: bool,
    /// A film waits for the simulation; a window goes on drawing and lets the clock wait.
    pub blocking: bool,
    /// It shows the first tick, with nobody seated.
    still: bool,
    simulation: Simulation,
    layout: Option<Layout>,
    /// From the current tick on.
    frames: VecDeque<Snapshot>,
    /// Each entrant's first coin over the edge, those still to come in the frames too.
    falls: Vec<Win>,
    falls_told: usize,
    /// The tick after which no coin counts.
    cut_off: Option<(u32, Fault)>,
    /// The part of the current tick that has passed.
    fraction: f32,
    countdown: f32,
    celebration: f32,
    /// The tick and the length of each celebration that an absence ended.
    earlier_celebrations: Vec<(u32, f32)>,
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
            labels: setup.lineup().roster().labels(),
            code: setup.announcement.code(),
            simulation: Simulation::start(setup.clone(), buffer),
            setup,
            paused: false,
            blocking: false,
            still: false,
            layout: None,
            frames: VecDeque::new(),
            falls: Vec::new(),
            falls_told: 0,
            cut_off: None,
            fraction: 0.0,
            countdown: 0.0,
            celebration: 0.0,
            earlier_celebrations: Vec::new(),
            elapsed: 0.0,
        }
    }

    /// Vacates this winner's place, and goes on from the present tick until the next coin has taken it.
    pub fn play_on_without(&mut self, entrant: usize) {
        let celebrated = std::mem::take(&mut self.celebration);
        self.earlier_celebrations.push((self.whole_tick(), celebrated));
        // A film of this draw does not stop for the absence.
        self.elapsed -= celebrated;
        self.setup.absent.push(entrant);
        self.paused = false;
    }

    /// Moves the clock on, and tells what was seen meanwhile.
    pub fn advance(&mut self, seconds: f32) -> Vec<PlaybackEvent> {
        let mut events = Vec::new();
        let mut left = if self.paused || self.still { 0.0 } else { seconds };
        while self.fill() && left > 0.0 && !self.is_over() {
            let slice = left.min(1.0 / TICKS);
            left -= slice;
            self.elapsed += slice;
            if self.countdown > 0.0 {
                self.countdown -= slice;
            } else if self.has_stopped() {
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
        events.extend(self.untold_wins());
        events
    }

    fn untold_wins(&mut self) -> Vec<PlaybackEvent> {
        let seen = self.falls().len().min(self.setup.falls_needed());
        let untold = &self.falls[std::mem::replace(&mut self.falls_told, seen)..seen];
        let places = draw::places(&self.falls[..seen], self.setup.lineup().winners(), &self.setup.absent);
        let won = |fall: &Win| {
            let place = places.iter().position(|holder| holder.as_ref() == Some(fall))?;
            Some(PlaybackEvent::Won { entrant: fall.entrant, place })
        };
        untold.iter().filter_map(won).collect()
    }

    /// Takes what the simulation has sent, and says whether the clock can see far enough to go on.
    fn fill(&mut self) -> bool {
        let needed = if self.still { 1 } else { LOOKAHEAD_TICKS + 1 };
        while self.frames.len() < needed {
            match self.simulation.next(self.blocking) {
                Ok(Report::Layout(layout)) => self.layout = Some(layout),
                Ok(Report::Tick(tick)) => {
                    if tick.is_out_of_time {
                        self.cut_off.get_or_insert((tick.frame.tick, Fault::OutOfTime));
                    }
                    self.falls.extend(tick.falls);
                    self.frames.push_back(tick.frame);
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

    fn has_stopped(&self) -> bool {
        let after_last_winner =
            self.falls.get(self.setup.falls_needed() - 1).map(|win| win.tick + TAIL_TICKS);
        let last_ticks = [after_last_winner, self.cut_off.map(|(tick, _)| tick)];
        last_ticks.into_iter().flatten().any(|tick| tick <= self.whole_tick())
    }

    pub fn setup(&self) -> &GameSetup {
        &self.setup
    }

    /// A different name for each entrant.
    pub fn labels(&self) -> &[String] {
        &self.labels
    }

    pub fn code(&self) -> &str {
        &self.code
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
        self.frames.front()?.event.filter(|_| !self.has_stopped())
    }

    fn whole_tick(&self) -> u32 {
        self.frames.front().map_or(0, |frame| frame.tick)
    }

    pub fn tick(&self) -> f32 {
        self.whole_tick() as f32 + self.fraction
    }

    /// Seconds of picture since that tick, celebrations included.
    pub fn seconds_since(&self, tick: u32) -> f32 {
        let earlier = self.earlier_celebrations.iter().filter(|&&(at, _)| at >= tick);
        (self.tick() - tick as f32) / TICKS
            + self.celebration
            + earlier.map(|(_, seconds)| seconds).sum::<f32>()
    }

    /// Ticks until a waiting coin lands, if that is in sight.
    pub fn ticks_to_landing(&self, coin: usize) -> Option<f32> {
        let waiting = self.frames.partition_point(|frame| frame.coins[coin].state == CoinState::Waiting);
        (waiting < self.frames.len()).then_some(waiting as f32 - self.fraction)
    }

    /// The win that the clock is slowing down for, and how near it is, from 0 to 1.
    /// With many winners, only the first, the last and replacements get that.
    pub fn slow_motion(&self) -> Option<(Win, f32)> {
        let count = self.setup.lineup().winners();
        let nearness = |(number, win): (usize, &Win)| {
            let ahead = win.tick as f32 - self.tick();
            let near = if ahead > 0.0 { ease((50.0 - ahead) / 30.0) } else { ease((36.0 + ahead) / 20.0) };
            (near > 0.0 && (count <= 3 || number == 0 || number + 1 >= count)).then_some((*win, near))
        };
        let wins = self.falls.iter().take(self.setup.falls_needed());
        wins.enumerate().filter_map(nearness).max_by(|a, b| a.1.total_cmp(&b.1))
    }

    /// The entrants whose coins have been seen to fall, winners or not.
    pub fn falls(&self) -> &[Win] {
        &self.falls[..self.falls.partition_point(|fall| fall.tick <= self.whole_tick())]
    }

    pub fn countdown(&self) -> Option<f32> {
        (self.countdown > 0.0).then_some(self.countdown)
    }

    /// Seconds since the game stopped.
    pub fn celebration(&self) -> Option<f32> {
        self.has_stopped().then_some(self.celebration)
    }

    /// Whether every place has been seen to be taken.
    pub fn is_decided(&self) -> bool {
        self.falls().len() >= self.setup.falls_needed()
    }

    pub fn fault(&self) -> Option<Fault> {
        let (_, fault) = self.cut_off?;
        (fault == Fault::SimulationDied || self.has_stopped() && !self.is_decided()).then_some(fault)
    }

    /// The receipt of a fair game that has been seen to be decided.
    pub fn receipt(&self) -> Option<Receipt> {
        self.is_decided().then(|| self.simulation.receipt(&self.setup)).flatten()
    }

    /// Seconds shown so far, at normal speed.
    pub fn elapsed(&self) -> f32 {
        self.elapsed
    }

    pub fn is_over(&self) -> bool {
        self.celebration >= CELEBRATION_SECONDS
    }

    pub fn is_moving(&self) -> bool {
        let is_loading = self.current().is_none() && self.cut_off.is_none();
        is_loading || !(self.paused || self.still || self.is_over())
    }
}
