//! How long a solve took.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SolveTime {
    /// Milliseconds, with any penalty in them.
    Plain(u64),
    PlusTwo(u64),
    Dnf,
}

impl SolveTime {
    /// Reads `9.42`, `1:03.50`, `(11,42+)`, `DNF(9.87)` or `12.34=3.10+9.24`.
    pub(super) fn from_clock(text: &str) -> Option<SolveTime> {
        let text = text.trim().trim_start_matches('(');
        if text.to_ascii_uppercase().starts_with("DNF") {
            return Some(SolveTime::Dnf);
        }
        let text = text.split(['=', '[', ')']).next()?;
        let digits = text.trim_end_matches(['+', 's', ' ']).replace(',', ".");
        let is_clock = digits.chars().all(|c| c.is_ascii_digit() || ":.".contains(c));
        let mut parts = digits.split(':').map(|part| part.parse::<f64>().ok().filter(|_| is_clock));
        let seconds = parts.try_fold(0.0, |sum, part| Some(sum * 60.0 + part?))?;
        SolveTime::from_millis(seconds * 1000.0, text.ends_with('+'), false)
    }

    pub(super) fn from_millis(millis: f64, plus_two: bool, dnf: bool) -> Option<SolveTime> {
        match (dnf, plus_two) {
            (true, _) => Some(SolveTime::Dnf),
            _ if millis <= 0.0 => None,
            (_, true) => Some(SolveTime::PlusTwo(millis.round() as u64)),
            (_, false) => Some(SolveTime::Plain(millis.round() as u64)),
        }
    }
}

/// To the hundredth, cut off as timers and competitions do.
impl fmt::Display for SolveTime {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (millis, mark) = match *self {
            SolveTime::Plain(millis) => (millis, ""),
            SolveTime::PlusTwo(millis) => (millis, "+"),
            SolveTime::Dnf => return f.pad("DNF"),
        };
        let (seconds, hundredths) = (millis / 1000, millis / 10 % 100);
        f.pad(&match seconds / 60 {
            0 => format!("{seconds}.{hundredths:02}{mark}"),
            minutes => format!("{minutes}:{:02}.{hundredths:02}{mark}", seconds % 60),
        })
    }
}
