//! Write access to the scene's state, and the few changes that all the others are made of.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::Cancel;
use crate::app::cube::state::{CubePlayer, CubeState, Form, Mode, SavedCube, SearchResult, Trainer};
use crate::app::files::Files;
use crate::app::job::Job;
use crate::app::notices::Notices;
use crate::app::settings::Settings;
use crate::app::storage::Storage;
use crate::app::ui::fonts::Fonts;
use crate::cube::{Colour, Cube, Move};
use crate::solve::{Method, Options};

#[derive(SystemParam)]
pub(super) struct Updater<'w> {
    pub state: ResMut<'w, CubeState>,
    pub player: ResMut<'w, CubePlayer>,
    pub form: ResMut<'w, Form>,
    pub settings: ResMut<'w, Settings>,
    pub notices: ResMut<'w, Notices>,
    pub trainer: ResMut<'w, Trainer>,
    pub storage: Res<'w, Storage>,
    pub files: ResMut<'w, Files>,
    pub fonts: ResMut<'w, Fonts>,
    pub real_time: Res<'w, Time<Real>>,
}

impl Updater<'_> {
    /// Every change of cube comes through here, so nothing of the old one is left behind.
    pub fn show(&mut self, start: Cube, mode: Mode, scramble: Vec<Move>) {
        match &mode {
            Mode::Lesson(lesson) => lesson.load_into(&mut self.player),
            _ => self.player.load(start, &[]),
        }
        let state = &mut *self.state;
        (state.mode, state.scramble) = (mode, scramble);
        (state.search, state.shown_case, state.interrupted) = (None, None, None);
        (state.proving, state.left_for_line) = (None, None);
    }

    /// Shows the user's own cube: `start` after these moves.
    pub fn show_own(&mut self, start: Cube, moves: &[Move]) {
        self.show(start, Mode::Free, Vec::new());
        self.state.own_cube = None;
        self.player.load(start, moves);
        self.player.jump(moves.len() as f64);
    }

    /// Shows a case, a round or a letter, and keeps the user's own cube to go back to.
    pub fn show_example(&mut self, start: Cube, mode: Mode) {
        if self.state.own_cube.is_none() {
            self.state.own_cube = Some(self.saved());
        }
        self.show(start, mode, Vec::new());
    }

    /// The cube as it will be once the turning move is done.
    pub fn saved(&self) -> SavedCube {
        let mut player = self.player.clone();
        player.jump(player.settled() as f64);
        let CubeState { mode, scramble, shown_case, .. } = &*self.state;
        SavedCube { player, mode: mode.clone(), scramble: scramble.clone(), shown_case: shown_case.clone() }
    }

    pub fn restore(&mut self, saved: SavedCube) {
        self.show(Cube::SOLVED, saved.mode, saved.scramble);
        *self.player = saved.player;
        self.state.shown_case = saved.shown_case;
    }

    /// For cases and practice, which need one colour.
    pub fn cross(&self) -> Colour {
        self.settings.cross.unwrap_or(Colour::White)
    }

    /// How to solve by this method, with the student's algorithms.
    pub fn options(&self, method: Method, cross: Option<Colour>) -> Options {
        let (score_rules, own_algorithms) = (self.form.score_rules, self.trainer.own.clone());
        let table_megabytes = self.form.table.megabytes();
        Options {
            cross,
            score_rules,
            own_algorithms,
            table_megabytes,
            table_folder: self.form.table_folder.clone(),
            ..Options::new(method)
        }
    }

    pub fn set_scramble_text(&mut self, scramble: String) {
        (self.form.scramble, self.form.solution) = (scramble, String::new());
        self.state.text_error = None;
    }

    pub fn search(&mut self, work: impl FnOnce(&Cancel) -> SearchResult + Send + 'static) {
        self.state.search = Some(Job::spawn_parallel(work));
    }
}
