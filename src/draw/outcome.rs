//! How a game can turn out.

use std::fmt;

use super::rules::{Rules, board};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Running,
    Finished,
    TimedOut,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Win {
    pub entrant: usize,
    /// In the draw.
    pub seat: usize,
    /// On the board that it fell from. Without heats, that is the seat.
    pub coin: usize,
    pub tick: u32,
}

/// Why a draw has no result.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DrawError {
    /// Too few coins had fallen at the time cap. No winner is ever picked in their place.
    TimedOut,
}

impl fmt::Display for DrawError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&t!(
            "draw.timed_out",
            seconds = board::seconds(Rules::default().procedure().time_cap_ticks())
        ))
    }
}

impl std::error::Error for DrawError {}
