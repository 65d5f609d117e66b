//! Everything that can be asked of the cube scene. Panels, keys and drags all send these.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiClipboard;

use super::CubePlayer;
use super::lesson::Lesson;
use super::session::{Finding, Form, Mode, Practice, Session, SetAside, ShownCase, Tab, TextBox};
use crate::app::activity::Activity;
use crate::app::job::{Job, take_result};
use crate::app::notices::Notices;
use crate::app::settings::Settings;
use crate::app::{Phase, Scene};
use crate::cube::{Colour, Cube, Move, format_moves, input};
use crate::solve::cfop::Case;
use crate::solve::cfop::practice::{self, Drill};
use crate::solve::survey::Entry;
use crate::solve::{self, Method, Options, export, reconstruction, scramble};
use crate::{Cancel, seed};

/// How long the loop shows a solved or a scrambled cube.
const DEMO_WAIT_SECONDS: f32 = 1.8;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Session>().init_resource::<Form>().add_message::<CubeAction>().add_systems(
        Update,
        (run_demo.run_if(in_state(Scene::Cube)), apply_actions, copy_solves).chain().in_set(Phase::Act),
    );
}

#[derive(Message, Clone)]
pub(in crate::app) enum CubeAction {
    /// From the command line: solve this, ready to play.
    Open {
        text: Option<String>,
        method: Option<Method>,
    },
    Scramble,
    /// The scramble or the solution was edited.
    ReadText,
    Painted(Cube),
    Reset,
    Solve,
    CancelSearch,
    Turn(Move),
    PlayPause,
    Step {
        forward: bool,
    },
    Stage {
        forward: bool,
    },
    /// Show this place in the moves at once.
    Jump(f64),
    /// Turn to the nearest whole move.
    Settle,
    /// Start or stop repeating this step.
    Loop(usize),
    ShowCase(&'static Case),
    ShowLetter(Move),
    Deal(Drill),
    Hint,
    Retry,
    ShowModel,
    BackToOwnCube,
    /// Solve one of the lab's cubes again, to watch it.
    ShowTrial {
        seed: String,
        cube: usize,
        entry: Entry,
    },
    ToggleDemo,
    Copy(CopyAs),
}

#[derive(Clone, Copy)]
pub(in crate::app) enum CopyAs {
    Text,
    Link,
}

fn run_demo(time: Res<Time>, mut desk: Desk) {
    let busy = desk.session.is_searching() || desk.player.is_moving();
    let Some(still) = &mut desk.session.demo else { return };
    *still = if busy { 0.0 } else { *still + time.delta_secs() };
    if *still < DEMO_WAIT_SECONDS {
        return;
    }
    match desk.session.lesson() {
        Some(lesson) if lesson.current(&desk.player).is_some() => desk.player.play(),
        None if !desk.player.cube().is_solved() => desk.solve(true),
        _ => desk.scramble(seed::fresh()),
    }
}

fn apply_actions(mut actions: MessageReader<CubeAction>, mut desk: Desk, mut activity: ResMut<Activity>) {
    for action in actions.read() {
        desk.apply(action.clone());
        activity.keep_awake();
    }
    if let Some(finding) = take_result(&mut desk.session.search) {
        desk.receive(finding);
    }
    desk.player.set_speed(desk.settings.cube_speed);
    activity
        .keep_awake_if(desk.session.is_searching() || desk.player.is_moving() || desk.session.demo.is_some());
}

/// A painted cube needs a search for its scramble, so the text is made in the background.
fn copy_solves(
    mut actions: MessageReader<CubeAction>,
    (session, player): (Res<Session>, Res<CubePlayer>),
    mut writing: Local<Option<Job<String>>>,
    clipboard: Option<ResMut<EguiClipboard>>,
    mut notices: ResMut<Notices>,
    mut activity: ResMut<Activity>,
) {
    for action in actions.read() {
        if let (&CubeAction::Copy(form), Some(lesson)) = (action, session.lesson()) {
            let (start, scramble, solution) =
                (player.state(0), session.scramble.clone(), lesson.solution.clone());
            *writing = Some(Job::spawn(move |_| match form {
                CopyAs::Text => export::as_text(&start, &scramble, &solution),
                CopyAs::Link => export::twizzle_link(&start, &scramble, &solution),
            }));
        }
    }
    activity.keep_awake_if(writing.is_some());
    if let (Some(text), Some(mut clipboard)) = (take_result(&mut writing), clipboard) {
        clipboard.set_text(&text);
        notices.news(t!("common.copied"));
    }
}

#[derive(SystemParam)]
struct Desk<'w> {
    session: ResMut<'w, Session>,
    player: ResMut<'w, CubePlayer>,
    form: ResMut<'w, Form>,
    settings: ResMut<'w, Settings>,
}

impl Desk<'_> {
    fn apply(&mut self, action: CubeAction) {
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

    fn receive(&mut self, finding: Finding) {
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
        if !self.session.is_searching() {
            self.solve(false);
        }
    }

    fn scramble(&mut self, seed: String) {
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
        self.show_own(if scramble.is_empty() { start } else { Cube::SOLVED }, &scramble);
        if !moves.is_empty() {
            let solution = move || reconstruction::stages_of(&start, &moves);
            self.search(move |_| Finding::Solve { start, scramble, solution: solution(), play: false });
        }
    }

    /// Solves the cube on screen; during a solution, the cube it began with, so that methods can be compared.
    fn solve(&mut self, play: bool) {
        if self.session.error.is_some() {
            return;
        }
        if self.session.lesson().is_some() {
            self.player.jump(0.0);
        }
        self.player.pause();
        let (start, scramble) = (self.player.cube(), self.session.scramble_to(&self.player));
        let mut options = Options::new(self.settings.method);
        (options.cross, options.lessons) = (self.settings.cross, self.form.lessons);
        self.search(move |cancel| {
            options.cancel = cancel.clone();
            Finding::Solve { start, scramble, solution: solve::solve(&start, &options), play }
        });
    }

    fn show_trial(&mut self, seed: String, cube: usize, entry: Entry) {
        let start = scramble::random_cube(&seed, cube);
        self.set_texts(start.facelets());
        self.show_own(start, &[]);
        (self.form.tab, self.form.lessons) = (Tab::Solve, entry.lessons);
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
        let Some(lesson) = self.session.lesson() else { return };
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
        self.borrow_scene(round.start, Mode::Practice(Practice { round, hint: None, hints_taken: 0 }));
    }

    fn help_practice(&mut self, action: &CubeAction) {
        let Mode::Practice(Practice { round, .. }) = self.session.mode.clone() else { return };
        match action {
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
