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
mod game;
mod history;
#[doc(hidden)]
pub mod internals;
mod lineup;
mod receipt;
mod roster;
mod rules;
mod seating;
mod streams;
mod verify;

pub use game::{DrawError, play};
pub use lineup::{Lineup, LineupError};
pub use receipt::{Receipt, ReceiptError};
pub use roster::{Entrant, MAX_COINS, Roster, RosterError};
pub use verify::{Difference, verify};

pub(crate) use {
    board::{ActiveEvent, Board, CoinState, EventKind, Snapshot, TICKS_PER_SECOND},
    game::{Game, Status, Variant, Win},
    history::{History, PastDraw, SavedList, SavedLists},
    receipt::MAX_RECEIPT_BYTES,
    roster::{MAX_FILE_BYTES, Reading, read_bytes, read_text},
    streams::decoration,
};
