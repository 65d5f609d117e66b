//! The time of day.

/// This computer's Unix time.
pub(crate) fn now() -> i64 {
    jiff::Timestamp::now().as_second()
}
