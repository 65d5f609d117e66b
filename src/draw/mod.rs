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

pub(crate) mod audit;
mod board;
pub(crate) mod engine;
mod entrant;
mod game;
mod history;
#[doc(hidden)]
pub mod internals;
mod lineup;
mod mulberry;
mod outcome;
mod receipt;
mod roster;
mod rules;
mod verify;

pub use entrant::Entrant;
pub use game::play;
pub use lineup::{Lineup, LineupError};
pub use outcome::DrawError;
pub use receipt::{Receipt, ReceiptError};
pub use roster::{MAX_COINS, Roster, RosterError};
pub use verify::{Difference, verify};

pub(crate) use {
    board::{ActiveEvent, Board, CoinState, EventKind, Snapshot, TICKS_PER_SECOND},
    game::{Game, Variant},
    history::{History, PastDraw, SavedList, SavedLists},
    mulberry::decoration,
    outcome::{Status, Win},
    receipt::MAX_RECEIPT_BYTES,
    roster::{MAX_FILE_BYTES, Reading, read_bytes, read_text},
    rules::Rules,
};
