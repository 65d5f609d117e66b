//! A game as it is watched. The machine runs a little ahead on another thread, which is how the
//! show knows to slow down before a winner falls. The clock here never touches the game.

use std::collections::VecDeque;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{Receiver, SendError, SyncSender, sync_channel};

use crate::app::camera::ease;
use crate::draw::{
    Board, CoinState, Game, Lineup, Receipt, Snapshot, Status, TICKS_PER_SECOND, Variant, Win,
};

pub const TICKS: f32 = TICKS_PER_SECOND as f32;
const COUNTDOWN_SECONDS: f32 = 3.0;
pub const CELEBRATION_SECONDS: f32 = 5.0;
/// How far the show must see ahead, and how far the machine may run beyond that.
const LOOKAHEAD_TICKS: u32 = 60;
const BUFFER_TICKS: usize = 240;
/// The game goes on until the last winner's coin is in the tray.
const TAIL_TICKS: u32 = 40;
const SLOW_MOTION_RATE: f32 = 0.3;
/// A continued game is picked up this long before the winner that is already known.
const RECAP_TICKS: u32 = 20;

/// Which game to show.
#[derive(Clone)]
pub struct Playbill {
    pub lineup: Lineup,
    pub seed: String,
    pub variant: Variant,
    /// Entrants who won but were not there.
    pub absent: Vec<usize>,
}

impl Playbill {
    pub fn fair(lineup: Lineup, seed: String) -> Playbill {
        Playbill { lineup, seed, variant: Variant::Fair, absent: Vec::new() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Billing {
    /// The machine standing still, with nobody seated.
    Preview,
    /// A real draw, which goes into the history.
    Draw,
    /// A game that is only watched.
    Replay,
}

/// What stays the same all through the game.
pub struct Cast {
    /// Differs from every other show's.
    pub id: u64,
    pub board: Board,
    /// The entrant in each seat.
    pub owners: Vec<usize>,
}

enum Feed {
    Cast(Cast),
    Frame(Snapshot),
    Win(Win),
    /// No receipt comes from an unfair variant or from a game that ran out of time.
    End(Option<Box<Receipt>>),
}

pub struct Show {
    pub bill: Playbill,
    pub billing: Billing,
    pub labels: Vec<String>,
    pub fingerprint: String,
    pub paused: bool,
    /// A film waits for the machine; a window goes on drawing and lets the clock wait.
    pub patient: bool,
    feed: Mutex<Receiver<Feed>>,
    cast: Option<Cast>,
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

impl Show {
    pub fn new(bill: Playbill, billing: Billing) -> Show {
        Show { countdown: COUNTDOWN_SECONDS, ..Show::from_tick(bill, billing, 0) }
    }

    /// The same game with one more winner, picked up where this one ended.
    pub fn continued(&self, absent: usize) -> Option<Show> {
        let lineup = Lineup::new(self.bill.lineup.roster().clone(), self.bill.lineup.winners() + 1).ok()?;
        let bill =
            Playbill { lineup, absent: [&self.bill.absent[..], &[absent]].concat(), ..self.bill.clone() };
        Some(Show::from_tick(bill, Billing::Draw, self.wins.last()?.tick.saturating_sub(RECAP_TICKS)))
    }

    fn from_tick(bill: Playbill, billing: Billing, first_tick: u32) -> Show {
        let (sender, feed) = sync_channel(if billing == Billing::Preview { 2 } else { BUFFER_TICKS });
        let their_bill = bill.clone();
        // It ends with the game, or when the show is dropped.
        std::thread::spawn(move || run_machine(&their_bill, first_tick, &sender).ok());
        Show {
            labels: bill.lineup.roster().labels(),
            fingerprint: bill.lineup.fingerprint(),
            bill,
            billing,
            paused: false,
            patient: false,
            feed: Mutex::new(feed),
            cast: None,
            frames: VecDeque::new(),
            wins: Vec::new(),
            end: None,
            fraction: 0.0,
            countdown: 0.0,
            celebration: 0.0,
            elapsed: first_tick as f32 / TICKS + if first_tick > 0 { COUNTDOWN_SECONDS } else { 0.0 },
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        let mut left = if self.paused || self.billing == Billing::Preview { 0.0 } else { seconds };
        while self.fill() && left > 0.0 && self.celebration < CELEBRATION_SECONDS {
            let slice = left.min(1.0 / TICKS);
            left -= slice;
            self.elapsed += slice;
            if self.countdown > 0.0 {
                self.countdown -= slice;
            } else if self.frames.len() == 1 {
                self.celebration += slice;
            } else {
                self.fraction += slice
                    * TICKS
                    * (1.0 + (SLOW_MOTION_RATE - 1.0) * self.climax().map_or(0.0, |(_, near)| near));
                if self.fraction >= 1.0 {
                    self.fraction -= 1.0;
                    self.frames.pop_front();
                }
            }
        }
    }

    /// Takes what the machine has sent, and says whether the show can see far enough to go on.
    fn fill(&mut self) -> bool {
        let needed = if self.billing == Billing::Preview { 1 } else { LOOKAHEAD_TICKS as usize + 1 };
        let Ok(feed) = self.feed.get_mut() else { return false };
        while self.end.is_none() && self.frames.len() < needed {
            match if self.patient { feed.recv().ok() } else { feed.try_recv().ok() } {
                Some(Feed::Cast(cast)) => self.cast = Some(cast),
                Some(Feed::Frame(frame)) => self.frames.push_back(frame),
                Some(Feed::Win(win)) => self.wins.push(win),
                Some(Feed::End(receipt)) => self.end = Some(receipt.map(|receipt| *receipt)),
                None => return false,
            }
        }
        true
    }

    /// The cast and the current frame, once the machine has sent them.
    pub fn stage(&self) -> Option<(&Cast, &Snapshot)> {
        self.cast.as_ref().zip(self.frames.front())
    }

    /// The frame after the current one, and how far the clock is towards it.
    pub fn next_frame(&self) -> Option<(&Snapshot, f32)> {
        self.frames.get(1).map(|frame| (frame, self.fraction))
    }

    pub fn tick(&self) -> f32 {
        self.frames.front().map_or(0.0, |frame| frame.tick as f32 + self.fraction)
    }

    /// Ticks until a waiting coin lands, if that is in sight.
    pub fn ticks_to_landing(&self, coin: usize) -> Option<f32> {
        let waiting = self.frames.partition_point(|frame| frame.coins[coin].state == CoinState::Waiting);
        (waiting < self.frames.len()).then_some(waiting as f32 - self.fraction)
    }

    /// The win that the show is slowing down for, and how near it is, from 0 to 1.
    /// With many winners, only the first and the last get that.
    pub fn climax(&self) -> Option<(Win, f32)> {
        let count = self.bill.lineup.winners();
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
        self.wins().iter().filter(|win| !self.bill.absent.contains(&win.entrant))
    }

    /// The seats of the coins still in the race, nearest the edge first, one for each entrant.
    pub fn leaders(&self) -> Vec<usize> {
        let Some((cast, frame)) = self.stage().filter(|_| self.billing != Billing::Preview) else {
            return Vec::new();
        };
        let mut seats: Vec<usize> =
            (0..cast.owners.len()).filter(|&seat| frame.coins[seat].state == CoinState::OnBoard).collect();
        seats.sort_by(|&a, &b| frame.coins[a].position.y.total_cmp(&frame.coins[b].position.y));
        let mut listed = vec![false; self.labels.len()];
        self.wins().iter().for_each(|win| listed[win.entrant] = true);
        seats.retain(|&seat| !std::mem::replace(&mut listed[cast.owners[seat]], true));
        seats
    }

    pub fn name_in(&self, seat: usize) -> &str {
        self.cast.as_ref().map_or("", |cast| &self.labels[cast.owners[seat]])
    }

    pub fn countdown(&self) -> Option<f32> {
        (self.countdown > 0.0 && self.billing != Billing::Preview).then_some(self.countdown)
    }

    /// Seconds since the game ended.
    pub fn celebration(&self) -> Option<f32> {
        (self.end.is_some() && self.frames.len() == 1).then_some(self.celebration)
    }

    pub fn is_decided(&self) -> bool {
        self.wins().len() == self.bill.lineup.winners()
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
        self.stage().is_none() || !(self.paused || self.billing == Billing::Preview || self.is_over())
    }
}

fn run_machine(bill: &Playbill, first_tick: u32, feed: &SyncSender<Feed>) -> Result<(), SendError<Feed>> {
    static SHOWS: AtomicU64 = AtomicU64::new(0);
    let mut game = Game::new(&bill.lineup, &bill.seed, bill.variant);
    let id = SHOWS.fetch_add(1, Ordering::Relaxed);
    feed.send(Feed::Cast(Cast { id, board: game.board(), owners: game.owners().to_vec() }))?;
    let (mut wins_sent, mut tail) = (0, 0);
    while tail <= TAIL_TICKS {
        for &win in &game.wins()[wins_sent..] {
            feed.send(Feed::Win(win))?;
            wins_sent += 1;
        }
        let frame = game.snapshot();
        if frame.tick >= first_tick {
            feed.send(Feed::Frame(frame))?;
        }
        tail += u32::from(game.status() != Status::Running);
        game.step();
    }
    feed.send(Feed::End(game.receipt().map(Box::new)))
}
