//! The chapters, and the one that is on.

use bevy::prelude::Resource;

use crate::app::cube::lesson::state::Lesson;
use crate::app::cube::player::state::CubePlayer;
use crate::app::cube::texts;
use crate::solve::{Method, Outcome};

pub const CHAPTERS: [Method; 6] =
    [Method::Cfop, Method::CfopSearch, Method::Greedy, Method::Domino, Method::TwoPhase, Method::Optimal];

#[derive(Clone)]
pub struct Story {
    /// One for each of the [`CHAPTERS`].
    pub lessons: Vec<Lesson>,
    pub chapter: usize,
}

impl Story {
    pub fn lesson(&self) -> &Lesson {
        &self.lessons[self.chapter]
    }

    /// What this chapter's method adds.
    pub fn idea(&self) -> String {
        t!(format!("story.{}", CHAPTERS[self.chapter].name())).into_owned()
    }

    /// Each chapter's name, and its moves once it has been played.
    pub fn contents(&self, player: &CubePlayer) -> impl Iterator<Item = (String, String)> {
        let played = self.chapter + usize::from(self.lesson().current(player).is_none());
        CHAPTERS.into_iter().zip(&self.lessons).enumerate().map(move |(chapter, (method, lesson))| {
            let result = match lesson.solution.outcome {
                _ if chapter >= played => String::new(),
                Outcome::Stuck => t!("story.stuck").into_owned(),
                _ => lesson.solution.move_count().to_string(),
            };
            (texts::method(method), result)
        })
    }
}

/// In a film, the story tells itself.
#[derive(Resource, Clone)]
pub struct StoryFilm {
    /// The second at which each chapter is shown.
    pub starts: Vec<f32>,
    pub elapsed: f32,
}

impl StoryFilm {
    /// The time to read a chapter's idea, before its first move.
    pub const READING_SECONDS: f32 = 5.0;
}
