//! Chat logs: who spoke, and who said the keyword.

mod formats;
mod speakers;

pub(super) use formats::{Format, may_be_chat};
pub(super) use speakers::speakers;
