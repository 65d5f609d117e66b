//! The coin-pusher draw: name lists, the machine that picks winners, and receipts that anyone can check.
//!
//! ```
//! use twistfall::draw::{Entrant, Lineup, Roster, play, verify};
//!
//! let roster = Roster::new([Entrant::new("Ada", 3), Entrant::new("하늘", 1)])?;
//! let receipt = play(&Lineup::new(roster, 1)?, "tonight's lottery numbers")?;
//! println!("{} wins", receipt.winners()[0]);
//! assert!(verify(&receipt)?.is_empty());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod absences;
mod announcement;
pub(crate) mod audit;
mod awards;
mod beacon;
mod board;
pub(crate) mod engine;
mod entrant;
mod game;
mod heat;
mod hex;
mod history;
mod holder;
#[doc(hidden)]
pub mod internals;
mod lineup;
mod mulberry;
mod outcome;
mod receipt;
mod receipt_error;
mod receipt_json;
pub(crate) mod roster;
mod rules;
mod saved_lists;
pub(crate) mod verify;

pub use awards::Aim;
pub use entrant::Entrant;
pub use game::play;
pub use lineup::{Lineup, LineupError};
pub use outcome::DrawError;
pub use receipt::Receipt;
pub use receipt_error::ReceiptError;
pub use roster::{
    HeadingRow, ListLayout, ListNotice, ListOptions, ListQuestion, ListReading, MAX_COINS, Roster,
    RosterError, read_list,
};
pub use rules::Rules;
pub use verify::{Difference, verify};

pub(crate) use {
    absences::Absences,
    announcement::Announcement,
    awards::{Award, Awards},
    beacon::{Beacon, BeaconError, MAX_BEACON_BYTES, Round, Seed},
    board::{ActiveEvent, Board, CoinState, EventKind, Mixer, Snapshot, TICKS_PER_SECOND},
    game::{Game, Variant, seating},
    heat::{Heat, HeatPlan, play_heats},
    history::{Abandoned, History, PastDraw, Record},
    mulberry::decoration,
    outcome::Win,
    receipt_error::MAX_RECEIPT_BYTES,
    roster::MAX_FILE_BYTES,
    saved_lists::{SavedList, SavedLists},
};
#[cfg(test)]
pub(crate) use {announcement::MAX_TITLE_CHARACTERS, beacon::tests::REAL_ROUNDS, outcome::Status};
