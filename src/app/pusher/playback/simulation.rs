//! The game itself, played on another thread a little ahead of the picture.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{Receiver, SendError, SyncSender, TryRecvError, sync_channel};

use super::setup::GameSetup;
use crate::app::pusher::engine::BevyEngine;
use crate::draw::{Board, Game, Receipt, Snapshot, Status, Win};

/// The game goes on until the last winner's coin is in the tray.
const TAIL_TICKS: u32 = 40;

/// What stays the same all through the game.
pub struct Layout {
    /// Differs from every other game's.
    pub id: u64,
    pub board: Board,
    /// The entrant in each seat.
    pub owners: Vec<usize>,
}

pub(super) enum Report {
    Layout(Layout),
    Frame(Snapshot),
    /// All the wins so far.
    Wins(Vec<Win>),
    /// No receipt comes from an unfair variant or from a game that ran out of time.
    End(Option<Box<Receipt>>),
}

pub(super) struct Simulation(Mutex<Receiver<Report>>);

impl Simulation {
    /// It runs at most `buffer` reports ahead, and stops when it is dropped.
    pub fn start(setup: GameSetup, first_tick: u32, buffer: usize) -> Simulation {
        let (sender, reports) = sync_channel(buffer);
        std::thread::spawn(move || play(&setup, first_tick, &sender).ok());
        Simulation(Mutex::new(reports))
    }

    pub fn next(&mut self, wait: bool) -> Result<Report, TryRecvError> {
        let reports = self.0.get_mut().map_err(|_| TryRecvError::Disconnected)?;
        if wait { Ok(reports.recv()?) } else { reports.try_recv() }
    }
}

fn play(setup: &GameSetup, first_tick: u32, reports: &SyncSender<Report>) -> Result<(), SendError<Report>> {
    static GAMES: AtomicU64 = AtomicU64::new(0);
    let mut game = Game::on_engine::<BevyEngine>(&setup.lineup, &setup.seed, setup.variant);
    let id = GAMES.fetch_add(1, Ordering::Relaxed);
    reports.send(Report::Layout(Layout { id, board: game.board(), owners: game.owners().to_vec() }))?;
    let (mut wins_sent, mut tail) = (0, 0);
    while tail <= TAIL_TICKS {
        let frame = game.snapshot();
        if frame.tick >= first_tick {
            if game.wins().len() > wins_sent {
                reports.send(Report::Wins(game.wins().to_vec()))?;
                wins_sent = game.wins().len();
            }
            reports.send(Report::Frame(frame))?;
        }
        tail += u32::from(game.status() != Status::Running);
        game.step();
    }
    reports.send(Report::End(game.receipt().map(Box::new)))
}
