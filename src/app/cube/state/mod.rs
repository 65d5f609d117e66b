//! What the cube scene knows. Only [`update`](super::update) changes it.

mod cube_state;
mod entry;
mod follow;
mod form;
mod route;
mod lab;
mod lesson;
mod net;
mod player;

pub(in crate::app) use cube_state::{CubeState, Mode, Practice, SavedCube, SearchResult, ShownCase};
pub(in crate::app) use form::{CaseGroup, DrillKind, Form, Tab, TextBox};
pub(in crate::app) use lab::{Lab, LabPlan, LabRun};
pub(in crate::app) use lesson::Lesson;
pub(in crate::app) use net::Net;
pub(in crate::app) use entry::Entry;
pub(in crate::app) use follow::{Follow, FollowScreen};
pub(in crate::app) use route::{Page, Route};
pub use player::CubePlayer;
