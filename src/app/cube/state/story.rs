//! The story: one cube through the methods, from a person's solve down to the proven fewest moves.

use bevy::prelude::Resource;

use crate::cube::Cube;
use crate::solve::{Method, Solution};

pub(in crate::app) const CHAPTERS: [Method; 6] =
    [Method::Cfop, Method::CfopSearch, Method::Greedy, Method::Domino, Method::TwoPhase, Method::Optimal];

#[derive(Clone)]
pub(in crate::app) struct Story {
    pub start: Cube,
    /// One for each of the [`CHAPTERS`].
    pub solutions: Vec<Solution>,
    pub chapter: usize,
}

/// In a film, the story tells itself.
#[derive(Resource, Clone)]
pub(in crate::app) struct StoryFilm {
    /// The second at which each chapter is shown.
    pub starts: Vec<f32>,
    pub elapsed: f32,
}

impl StoryFilm {
    /// The time to read a chapter's idea, before its first move.
    pub const READING_SECONDS: f32 = 5.0;
}
