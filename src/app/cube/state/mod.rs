//! What the cube scene knows. Only [`update`](super::update) changes it.

mod cube_state;
mod entry;
mod follow;
mod form;
mod lab;
mod lesson;
mod net;
mod player;
mod proving;
mod route;
mod story;
mod trainer;

pub(in crate::app) use cube_state::{CubeState, Mode, Practice, Quiz, SavedCube, SearchResult, ShownCase};
pub(in crate::app) use entry::Entry;
pub(in crate::app) use follow::{Follow, FollowScreen};
pub(in crate::app) use form::{Form, SolveFile, Tab, TextBox};
pub(in crate::app) use lab::{Lab, LabPlan, LabReport, LabRun};
pub(in crate::app) use lesson::Lesson;
pub(in crate::app) use net::Net;
pub use player::CubePlayer;
pub(in crate::app) use proving::Proving;
pub(in crate::app) use route::{Page, Route};
pub(in crate::app) use story::{CHAPTERS, Story, StoryFilm};
pub(in crate::app) use trainer::{CaseDialog, Clock, OpenAttempt, Scrambled, Timer, Trainer};
