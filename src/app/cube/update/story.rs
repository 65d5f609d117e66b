//! Starting the story, and going from chapter to chapter.

use bevy::prelude::*;

use super::updater::Updater;
use crate::app::cube::state::{CHAPTERS, Lesson, Mode, SearchResult, Story, StoryFilm, Tab};
use crate::cube::Cube;
use crate::solve::workings::solve_to_watch;
use crate::solve::{Options, scramble};

/// Gives the cube of the story when the one on screen is solved.
const SEED: &str = "story";

impl Updater<'_> {
    pub fn start_story(&mut self) {
        self.leave_line();
        if self.state.lesson().is_some() {
            self.player.jump(0.0);
        }
        self.player.pause();
        self.form.tab = Tab::Solve;
        let (mut start, mut scramble) = (self.player.cube(), self.state.scramble_to(&self.player));
        self.search(move |cancel| {
            if start.is_solved() {
                scramble = scramble::scramble(SEED, 0);
                start = Cube::SOLVED.after(&scramble);
            }
            let solve =
                |method| solve_to_watch(&start, &Options { cancel: cancel.clone(), ..Options::new(method) });
            SearchResult::Story {
                story: Story { start, solutions: CHAPTERS.map(solve).into(), chapter: 0 },
                scramble,
            }
        });
    }

    pub fn open_chapter(&mut self, chapter: usize) {
        self.show_chapter(chapter);
        self.prove(false, false);
    }

    fn show_chapter(&mut self, chapter: usize) {
        let Some(story) = self.state.story().filter(|_| chapter < CHAPTERS.len()) else { return };
        let lesson = Lesson::of_story(Story { chapter, ..story.clone() });
        self.show(lesson.start, Mode::Lesson(lesson), self.state.scramble.clone());
    }

    /// The chapter stays, as a solve like any other.
    pub fn leave_story(&mut self) {
        if let Mode::Lesson(lesson) = &mut self.state.mode {
            self.settings.method = lesson.solution.method.unwrap_or(self.settings.method);
            lesson.story = None;
        }
    }

    /// A remote's step past either end of a chapter. Returns whether it was one.
    pub fn step_through_story(&mut self, forward: bool) -> bool {
        let Some((lesson, story)) = self.state.lesson().zip(self.state.story()) else { return false };
        let (chapter, is_at_start) =
            (story.chapter, self.player.position() == 0.0 && !self.player.is_moving());
        match forward {
            // The caption says what the table costs, and that this builds it.
            true if is_at_start && lesson.needs_table() => self.prove(true, false),
            true if lesson.current(&self.player).is_none() => {
                if chapter + 1 < CHAPTERS.len() {
                    self.open_chapter(chapter + 1);
                }
            }
            false if is_at_start && chapter > 0 => self.open_chapter(chapter - 1),
            _ => return false,
        }
        true
    }
}

pub(super) fn run_film(time: Res<Time>, mut film: ResMut<StoryFilm>, mut updater: Updater) {
    film.elapsed += time.delta_secs();
    let due = film.starts.iter().rposition(|&start| start <= film.elapsed).unwrap_or(0);
    if updater.state.story().is_some_and(|story| story.chapter != due) {
        updater.show_chapter(due);
    }
    if film.elapsed >= film.starts[due] + StoryFilm::READING_SECONDS && updater.player.position() == 0.0 {
        updater.player.play();
    }
}
