//! Everything that can be asked of the cube scene. Panels, keys and drags all send these.

use bevy::prelude::Message;

use super::state::{LabPlan, Tab, TextBox};
use crate::app::settings::Aids;
use crate::cube::{Colour, Move};
use crate::solve::cfop::{Case, CaseGroup, Slot};
use crate::solve::search::optimal::TableSize;
use crate::solve::survey::SurveyedMethod;
use crate::solve::{Method, ScoreRules};
use crate::teach::sheet::Sheet;
use crate::teach::training::{CaseState, Exercise, Subject};

#[derive(Message, Clone, Debug)]
pub(in crate::app) enum CubeAction {
    /// From the command line: solve this, ready to play.
    Open {
        text: Option<String>,
        method: Option<Method>,
    },
    Scramble,
    SetText(TextBox, String),
    Reset,
    Solve,
    CancelSearch,
    /// Goes on with the proof of an unproven solution.
    Prove {
        may_build_table: bool,
    },
    /// The line of this rank, among those that were weighed for the current moves.
    PlayLine(usize),
    LeaveLine,
    /// Solves again with what frees the stuck search.
    ApplyRemedy,
    StartStory,
    OpenChapter(usize),
    LeaveStory,
    Turn(Move),
    PlayPause,
    /// Outside a lesson, this is undo and redo.
    OneMove {
        forward: bool,
    },
    OneStep {
        forward: bool,
    },
    /// Show this place in the moves at once.
    Jump(f64),
    /// Turn to the nearest whole move.
    FinishMove,
    /// Start or stop repeating this step.
    Loop(usize),
    ShowCase(&'static Case),
    ShowNotation(Move),
    Practice(PracticeAction),
    Timer(TimerAction),
    Student(StudentAction),
    /// What the solver would have played for this step of the reviewed solve.
    PlayAlternative(usize),
    ChooseSolveFile,
    /// This solve of the timer's file.
    LoadSolve(usize),
    CloseSolveFile,
    SaveSheet(Sheet),
    BackToOwnCube,
    /// Solve one of the lab's cubes again, to watch it.
    ShowTrial {
        seed: String,
        cube: usize,
        entry: SurveyedMethod,
    },
    ToggleDemo,
    Copy(CopyAs),
    Choose(Choice),
    Lab(LabAction),
    Net(NetAction),
    Follow(FollowAction),
}

/// A change to a field or a setting, which leaves the cube as it is.
#[derive(Clone, Debug)]
pub(in crate::app) enum Choice {
    Tab(Tab),
    Seed(String),
    Method(Method),
    /// `None` is the best of six.
    Cross(Option<Colour>),
    ScoreRules(ScoreRules),
    Table(TableSize),
    Aids(Aids),
    Speed(f32),
    CaseGroup(CaseGroup),
    Slot(Slot),
    LabPlan(LabPlan),
}

#[derive(Clone, Debug)]
pub(in crate::app) enum PracticeAction {
    /// The next cube of the student's subject and exercise.
    Deal,
    Hint,
    Retry,
    ShowAnswer,
    /// In the quiz.
    Name(&'static Case),
}

#[derive(Clone, Copy, Debug)]
pub(in crate::app) enum TimerAction {
    /// Gets ready, or stops.
    Press,
    /// Starts, if it is ready.
    Release,
    /// Starts or stops.
    Click,
    /// These two are about the last attempt.
    ToggleMiss,
    Erase,
}

#[derive(Clone, Debug)]
pub(in crate::app) enum StudentAction {
    /// A new name adds a student.
    Switch(String),
    /// `None` closes the field.
    TypeName(Option<String>),
    Erase,
    Subject(Subject),
    Exercise(Exercise),
    CrossLength(Option<u8>),
    /// Adds these to the chosen cases, or takes them out.
    Choose(Vec<&'static Case>, bool),
    ShowProgress(bool),
    ExportCsv,
    /// `None` closes the dialog. The rest are about its case.
    OpenCase(Option<&'static Case>),
    TypeAlgorithm(String),
    UseAlgorithm(String),
    UseUsualAlgorithm,
    Mark(CaseState),
}

#[derive(Clone, Copy, Debug)]
pub(in crate::app) enum LabAction {
    Run,
    Cancel,
    ExportCsv,
}

#[derive(Clone, Copy, Debug)]
pub(in crate::app) enum NetAction {
    Open,
    /// Opens it with the colours that a text gave.
    OpenWith([Colour; 54]),
    Close,
    Brush(Colour),
    Paint(usize),
    Clear,
    Accept,
}

#[derive(Clone, Copy, Debug)]
pub(in crate::app) enum FollowAction {
    FirstSolve,
    /// Enter a real cube, to solve it by the chosen method.
    Enter,
    /// Enter it afresh, to solve it by the method that is being followed.
    EnterAgain,
    UseRandomCube,
    /// Follow the lesson that is on screen.
    Lesson,
    FinishAsBeginner,
    Leave,
    Next,
    Back,
    /// Plays the page's turn slowly.
    ShowMe,
    Face(usize),
    Select(usize),
    Paint(Colour),
    ClearFace,
}

#[derive(Clone, Copy, Debug)]
pub(in crate::app) enum CopyAs {
    Text,
    Link,
}

impl From<Choice> for CubeAction {
    fn from(choice: Choice) -> CubeAction {
        CubeAction::Choose(choice)
    }
}

impl From<PracticeAction> for CubeAction {
    fn from(action: PracticeAction) -> CubeAction {
        CubeAction::Practice(action)
    }
}

impl From<LabAction> for CubeAction {
    fn from(action: LabAction) -> CubeAction {
        CubeAction::Lab(action)
    }
}

impl From<NetAction> for CubeAction {
    fn from(action: NetAction) -> CubeAction {
        CubeAction::Net(action)
    }
}

impl From<FollowAction> for CubeAction {
    fn from(action: FollowAction) -> CubeAction {
        CubeAction::Follow(action)
    }
}

impl From<TimerAction> for CubeAction {
    fn from(action: TimerAction) -> CubeAction {
        CubeAction::Timer(action)
    }
}

impl From<StudentAction> for CubeAction {
    fn from(action: StudentAction) -> CubeAction {
        CubeAction::Student(action)
    }
}
