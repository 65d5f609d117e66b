//! Starting the story, and going from chapter to chapter.

use bevy::prelude::{In, Res, ResMut, Time};

use super::state::{CHAPTERS, Story, StoryFilm};
use crate::app::cube::form::Form;
use crate::app::cube::lesson::proof;
use crate::app::cube::lesson::state::Lesson;
use crate::app::cube::mode::Mode;
use crate::app::cube::state::Screen;
use crate::cube::Cube;
use crate::solve::{Options, scramble};

/// Gives the cube of the story when the one on screen is solved.
const SEED: &str = "story";

#[derive(Clone, Copy)]
pub enum StoryAction {
    Start,
    OpenChapter(usize),
}

pub fn apply(In(action): In<StoryAction>, mut screen: Screen, form: Res<Form>) {
    match action {
        StoryAction::Start => start(&mut screen),
        StoryAction::OpenChapter(chapter) => open_chapter(&mut screen, &form, chapter),
    }
}

fn start(screen: &mut Screen) {
    screen.player.pause();
    let (mut start, mut moves) = screen.unsolved_cube_and_scramble();
    screen.search(
        move |cancel| {
            if start.is_solved() {
                moves = scramble(SEED, 0);
                start = Cube::SOLVED.after(&moves);
            }
            let chapter =
                |method| Lesson { is_chapter: true, ..Lesson::solve(start, Options::new(method), cancel) };
            (Story { lessons: CHAPTERS.map(chapter).into(), chapter: 0 }, moves)
        },
        |screen, (story, moves)| screen.show_example(story.lesson().start, Mode::Story(story), moves),
    );
}

fn open_chapter(screen: &mut Screen, form: &Form, chapter: usize) {
    show_chapter(screen, chapter);
    proof::start(screen, form.proof_options(false), false);
}

fn show_chapter(screen: &mut Screen, chapter: usize) {
    let Some(story) = screen.state.story().filter(|_| chapter < CHAPTERS.len()) else { return };
    let (story, moves) = (Story { chapter, ..story.clone() }, screen.state.scramble().to_vec());
    screen.replace(story.lesson().start, Mode::Story(story), moves);
}

/// A remote's step past either end of a chapter. Returns whether it was one.
pub fn step_past_chapter(screen: &mut Screen, form: &Form, forward: bool) -> bool {
    let Some(story) = screen.state.story() else { return false };
    let (chapter, is_at_start) =
        (story.chapter, screen.player.position() == 0.0 && !screen.player.is_moving());
    match forward {
        // The caption says what the table costs, and that this builds it.
        true if is_at_start && story.lesson().needs_table() => {
            proof::start(screen, form.proof_options(true), false)
        }
        true if story.lesson().current(&screen.player).is_none() => {
            if chapter + 1 < CHAPTERS.len() {
                open_chapter(screen, form, chapter + 1);
            }
        }
        false if is_at_start && chapter > 0 => open_chapter(screen, form, chapter - 1),
        _ => return false,
    }
    true
}

pub fn run_film(time: Res<Time>, mut film: ResMut<StoryFilm>, mut screen: Screen) {
    film.elapsed += time.delta_secs();
    let due = film.starts.iter().rposition(|&start| start <= film.elapsed).unwrap_or(0);
    if screen.state.story().is_some_and(|story| story.chapter != due) {
        show_chapter(&mut screen, due);
    }
    if film.elapsed >= film.starts[due] + StoryFilm::READING_SECONDS && screen.player.position() == 0.0 {
        screen.player.play();
    }
}
