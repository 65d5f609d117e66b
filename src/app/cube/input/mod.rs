//! Keys and the mouse, turned into actions.

pub(super) mod drag;
pub(super) mod keys;
