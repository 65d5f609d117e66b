//! The game itself, played on another thread a little ahead of the picture.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{Receiver, SyncSender, TryRecvError, sync_channel};
use std::sync::{Arc, Mutex, OnceLock};

use super::setup::GameSetup;
use crate::app::pusher::engine::BevyEngine;
use crate::draw::{Board, Game, Receipt, Snapshot, Win};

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
    Tick(Tick),
}

pub(super) struct Tick {
    pub frame: Snapshot,
    /// The entrants whose first coin fell in this tick.
    pub falls: Vec<Win>,
    pub is_out_of_time: bool,
}

type SharedGame = Arc<OnceLock<Mutex<Game>>>;

/// It plays on past the last winner, since one of them may be absent.
pub(super) struct Simulation {
    game: SharedGame,
    reports: Mutex<Receiver<Report>>,
}

impl Simulation {
    /// It runs at most `buffer` ticks ahead, and stops when it is dropped.
    pub fn start(setup: GameSetup, buffer: usize) -> Simulation {
        let (game, (sender, reports)) = (SharedGame::default(), sync_channel(buffer));
        let theirs = game.clone();
        std::thread::spawn(move || play(&setup, &theirs, &sender));
        Simulation { game, reports: Mutex::new(reports) }
    }

    /// `Disconnected` means that the thread has died.
    pub fn next(&mut self, wait: bool) -> Result<Report, TryRecvError> {
        let reports = self.reports.get_mut().map_err(|_| TryRecvError::Disconnected)?;
        if wait { Ok(reports.recv()?) } else { reports.try_recv() }
    }

    pub fn receipt(&self, setup: &GameSetup) -> Option<Receipt> {
        self.game.get()?.lock().ok()?.receipt_for(&setup.announcement, &setup.seed, &setup.absent)
    }
}

fn play(setup: &GameSetup, shared: &SharedGame, reports: &SyncSender<Report>) -> Option<()> {
    static GAMES: AtomicU64 = AtomicU64::new(0);
    let game = Game::on_engine::<BevyEngine>(setup.lineup(), setup.seed.text(), setup.variant);
    let id = GAMES.fetch_add(1, Ordering::Relaxed);
    reports.send(Report::Layout(Layout { id, board: game.board(), owners: game.owners().to_vec() })).ok()?;
    let mut tick = Tick { frame: game.snapshot(), falls: Vec::new(), is_out_of_time: false };
    let game = shared.get_or_init(|| Mutex::new(game));
    loop {
        // The game is unlocked while this waits for room.
        reports.send(Report::Tick(tick)).ok()?;
        let mut game = game.lock().ok()?;
        let known = game.falls().len();
        game.step();
        let falls = game.falls()[known..].to_vec();
        tick = Tick { frame: game.snapshot(), falls, is_out_of_time: game.is_out_of_time() };
    }
}
