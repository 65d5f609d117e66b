//! The case that was picked in the browser.

use crate::app::cube::lesson::state::Lesson;
use crate::cube::Move;
use crate::solve::cfop::Case;

#[derive(Clone)]
pub struct ShownCase {
    pub case: &'static Case,
    pub lesson: Lesson,
    /// What sets it up on a real cube, once that has been found.
    pub scramble: Option<Vec<Move>>,
}
