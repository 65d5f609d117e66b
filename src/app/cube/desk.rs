//! What each action does to the cube, its solution and the panels' fields.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::actions::DEMO_WAIT_SECONDS;
use super::lesson::Lesson;
use super::session::{Finding, Form, Mode, Practice, Session, SetAside, ShownCase, Tab, TextBox};
use super::{CubeAction, CubePlayer};
use crate::app::job::Job;
use crate::app::settings::Settings;
use crate::cube::{Colour, Cube, Move, format_moves, input};
use crate::solve::cfop::{Case, practice};
use crate::solve::survey::Entry;
use crate::solve::{self, Method, Options, Outcome, reconstruction, scramble};
use crate::{Cancel, seed};

#[derive(SystemParam)]
pub(super) struct Desk<'w> {
    pub session: ResMut<'w, Session>,
    pub player: ResMut<'w, CubePlayer>,
    form: ResMut<'w, Form>,
    pub settings: ResMut<'w, Settings>,
}

impl Desk<'_> {
    pub fn apply(&mut self, action: CubeAction) {
        if !matches!(action, CubeAction::ToggleDemo | CubeAction::Copy(_)) {
            self.session.demo = None;
        }
        match action {
            CubeAction::Open { text, method } => self.open(text, method),
            CubeAction::Scramble => {
                let typed = self.form.seed.clone();
                self.scramble(if typed.is_empty() { seed::fresh() } else { typed });
            }
            CubeAction::ReadText => self.read_text(),
            CubeAction::Painted(cube) => {
                let initials = (0..54).map(|facelet| &cube.colour_at(facelet).name()[..1]);
                self.set_texts(initials.collect::<String>().to_uppercase());
                self.show_own(cube, &[]);
            }
            CubeAction::Reset => {
                self.set_texts(String::new());
                self.show_own(Cube::SOLVED, &[]);
            }
            CubeAction::Solve => self.solve(true),
            CubeAction::CancelSearch => self.session.search = None,
            CubeAction::Turn(turn) => self.turn(turn),
            CubeAction::PlayPause if self.player.is_playing() => self.navigate(CubePlayer::pause),
            CubeAction::PlayPause => self.navigate(CubePlayer::play),
            CubeAction::Step { forward } => self.navigate(|player| player.step(forward)),
            CubeAction::Stage { forward } => self.step_stage(forward),
            CubeAction::Jump(position) => self.navigate(|player| player.jump(position)),
            CubeAction::Settle => self.player.pause(),
            CubeAction::Loop(step) => self.toggle_loop(step),
            CubeAction::ShowCase(case) => self.show_case(case),
            CubeAction::ShowLetter(turn) => {
                self.borrow_scene(Cube::SOLVED, Mode::Primer(turn));
                self.player.load(Cube::SOLVED, &[turn]);
                self.player.play();
            }
            CubeAction::Deal(drill) => {
                let (cross, two_look) = (self.cross(), self.settings.method == Method::CfopTwoLook);
                self.search(move |_| Finding::Round(practice::deal(&drill, cross, two_look, &seed::fresh())));
            }
            CubeAction::Hint | CubeAction::Retry | CubeAction::ShowModel => self.help_practice(&action),
            CubeAction::BackToOwnCube => {
                if let Some(SetAside { player, mode, scramble }) = self.session.set_aside.take() {
                    self.show(Cube::SOLVED, mode, scramble);
                    *self.player = player;
                }
            }
            CubeAction::ShowTrial { seed, cube, entry } => self.show_trial(seed, cube, entry),
            CubeAction::ToggleDemo => self.session.demo = self.session.demo.xor(Some(DEMO_WAIT_SECONDS)),
            CubeAction::Copy(_) => {}
        }
    }

    pub fn receive(&mut self, finding: Finding) {
        match finding {
            Finding::Scramble(moves) => {
                self.set_texts(format_moves(&moves));
                self.show_own(Cube::SOLVED, &moves);
                self.player.jump(0.0);
                self.player.go_to(moves.len());
            }
            Finding::Solve { start, scramble, solution, play } => {
                self.show(start, Mode::Lesson(Lesson::new(solution)), scramble);
                if play {
                    self.player.play();
                    self.player.rest();
                }
            }
            Finding::Round(round) => self.start_round(round),
            Finding::Hint(hint) => {
                if let Mode::Practice(practice) = &mut self.session.mode {
                    practice.hints_taken += usize::from(hint.is_some() && practice.hint != hint);
                    practice.hint = hint;
                }
            }
            Finding::CaseScramble(moves) => {
                if let Some(shown) = &mut self.session.shown_case {
                    shown.scramble = Some(moves);
                }
            }
        }
    }

    fn search(&mut self, work: impl FnOnce(&Cancel) -> Finding + Send + 'static) {
        self.session.search = Some(Job::spawn(work));
    }

    fn cross(&self) -> Colour {
        self.settings.cross.unwrap_or(Colour::White)
    }

    fn set_texts(&mut self, scramble: String) {
        (self.form.scramble, self.form.solution) = (scramble, String::new());
        self.session.error = None;
    }

    /// Every change of cube comes through here, so nothing of the old one is left behind.
    fn show(&mut self, start: Cube, mode: Mode, scramble: Vec<Move>) {
        match &mode {
            Mode::Lesson(lesson) => lesson.load_into(&mut self.player, start),
            _ => self.player.load(start, &[]),
        }
        let session = &mut *self.session;
        (session.mode, session.scramble, session.search, session.shown_case) = (mode, scramble, None, None);
    }

    fn show_own(&mut self, start: Cube, moves: &[Move]) {
        self.show(start, Mode::Free, Vec::new());
        self.session.set_aside = None;
        self.player.load(start, moves);
        self.player.jump(moves.len() as f64);
    }

    fn borrow_scene(&mut self, start: Cube, mode: Mode) {
        self.player.pause();
        let (player, session) = (&*self.player, &mut *self.session);
        if session.set_aside.is_none() {
            let (mode, scramble) = (session.mode.clone(), session.scramble.clone());
            session.set_aside = Some(SetAside { player: player.clone(), mode, scramble });
        }
        self.show(start, mode, Vec::new());
    }

    fn open(&mut self, text: Option<String>, method: Option<Method>) {
        self.settings.method = method.unwrap_or(self.settings.method);
        let Some(text) = text else { return };
        self.set_texts(text);
        self.read_text();
        // A solution that came with the scramble is played, unless a method was asked for.
        if !self.session.is_searching() || method.is_some() {
            self.solve(false);
        }
    }

    pub fn scramble(&mut self, seed: String) {
        self.player.pause();
        self.session.last_seed = Some(seed.clone());
        self.search(move |_| Finding::Scramble(scramble::scramble(&seed, 0)));
    }

    fn read_text(&mut self) {
        let scramble = input::read(&self.form.scramble).map_err(|error| (TextBox::Scramble, error));
        let solution = input::read(&self.form.solution).map_err(|error| (TextBox::Solution, error));
        let (pasted, added) = match (scramble, solution) {
            (Ok(pasted), Ok(added)) => (pasted, added),
            (Err(error), _) | (_, Err(error)) => return self.session.error = Some(error),
        };
        self.session.error = None;
        let moves = [pasted.solution, added.scramble, added.solution].concat();
        let (start, scramble) = (pasted.start, pasted.scramble);
        // Moves that do not solve are more of the scramble, as in a link that only shows a pattern.
        if self.form.solution.trim().is_empty() && !moves.is_empty() && !start.after(&moves).is_solved() {
            let first = if scramble.is_empty() { start } else { Cube::SOLVED };
            return self.show_own(first, &[scramble, moves].concat());
        }
        self.show_own(if scramble.is_empty() { start } else { Cube::SOLVED }, &scramble);
        if !moves.is_empty() {
            let solution = move || reconstruction::stages_of(&start, &moves);
            self.search(move |_| Finding::Solve { start, scramble, solution: solution(), play: false });
        }
    }

    /// Solves the cube on screen; during a solution, the cube it began with, so that methods can be compared.
    pub fn solve(&mut self, play: bool) {
        if self.session.error.is_some() {
            return;
        }
        let is_half_done =
            |lesson: &Lesson| lesson.solution.method.is_none() && lesson.solution.outcome != Outcome::Solved;
        if self.session.lesson().is_some_and(|lesson| !is_half_done(lesson)) {
            self.player.jump(0.0);
        }
        self.player.pause();
        let (start, scramble) = (self.player.cube(), self.session.scramble_to(&self.player));
        let mut options = Options::new(self.settings.method);
        (options.cross, options.score_rules) = (self.settings.cross, self.form.score_rules);
        self.search(move |cancel| {
            options.cancel = cancel.clone();
            Finding::Solve { start, scramble, solution: solve::solve(&start, &options), play }
        });
    }

    fn show_trial(&mut self, seed: String, cube: usize, entry: Entry) {
        let start = scramble::random_cube(&seed, cube);
        self.set_texts(start.facelets());
        self.show_own(start, &[]);
        (self.form.tab, self.form.score_rules) = (Tab::Solve, entry.score_rules);
        (self.settings.method, self.settings.cross) = (entry.method, Some(Colour::White));
        self.solve(false);
    }

    fn turn(&mut self, turn: Move) {
        if matches!(self.session.mode, Mode::Lesson(_) | Mode::Primer(_)) {
            self.show(self.player.cube(), Mode::Free, self.session.scramble_to(&self.player));
        }
        self.navigate(|player| player.turn(turn));
    }

    fn navigate(&mut self, go: impl FnOnce(&mut CubePlayer)) {
        go(&mut self.player);
        match &mut self.session.mode {
            // Moving inside a solution changes neither the cube it began with nor a search for it.
            Mode::Lesson(_) => return,
            Mode::Practice(practice) => practice.hint = None,
            Mode::Free | Mode::Primer(_) => {}
        }
        self.session.search = None;
    }

    /// Forward plays the step, as a presenter's remote should; a second press skips to its end.
    fn step_stage(&mut self, forward: bool) {
        let Some(lesson) = self.session.lesson() else {
            // With a remote alone, a presenter must still get to a solution.
            return match self.session.mode {
                Mode::Free if forward && self.player.cube().is_solved() => self.apply(CubeAction::Scramble),
                Mode::Free if forward => self.solve(false),
                _ => {}
            };
        };
        let from = if forward { self.player.cursor() } else { self.player.position().ceil() as usize };
        let boundary = lesson.boundary_from(from, forward);
        if forward && !self.player.is_playing() {
            self.player.go_to(from);
            self.player.play_to(boundary);
        } else {
            self.player.jump(boundary as f64);
        }
    }

    fn toggle_loop(&mut self, step: usize) {
        let Some(span) = self.session.lesson().and_then(|lesson| lesson.spans.get(step)) else { return };
        if self.player.repeating() == Some(span) {
            self.player.step(true);
        } else {
            self.player.repeat(span.clone());
        }
    }

    fn show_case(&mut self, case: &'static Case) {
        let start = case.cube(self.cross());
        self.borrow_scene(start, Mode::Lesson(Lesson::new(case.solution(self.cross()))));
        self.session.shown_case = Some(ShownCase { case, scramble: None });
        self.player.play();
        self.player.rest();
        self.search(move |_| Finding::CaseScramble(scramble::scramble_for(&start)));
    }

    fn start_round(&mut self, round: practice::Round) {
        self.session.last_round = Some(round.clone());
        self.borrow_scene(round.start, Mode::Practice(Practice { round, hint: None, hints_taken: 0 }));
    }

    fn help_practice(&mut self, action: &CubeAction) {
        let Some(round) = self.session.last_round.clone() else { return };
        match action {
            CubeAction::Hint if !matches!(self.session.mode, Mode::Practice(_)) => {}
            CubeAction::Hint => {
                let played = self.player.played().to_vec();
                self.search(move |_| Finding::Hint(round.hint(&played)));
            }
            CubeAction::Retry => self.start_round(round),
            _ => self.receive(Finding::Solve {
                start: round.start,
                scramble: Vec::new(),
                solution: round.model,
                play: true,
            }),
        }
    }
}
