//! `optimal` at work on the lesson that is on screen.

use crate::app::job::Job;
use crate::solve::progress::{Progress, Task};

pub(in crate::app) struct Proving {
    pub job: Job<Progress>,
    pub task: Option<Task>,
    /// Whether the lesson is to play once it is proven.
    pub plays_after: bool,
}
