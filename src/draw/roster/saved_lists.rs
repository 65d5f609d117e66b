//! The lists that a host keeps between runs.

use serde::{Deserialize, Serialize};

use super::ListOptions;
use crate::support::store::Document;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct SavedLists {
    pub lists: Vec<SavedList>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SavedList {
    pub name: String,
    /// As it was typed.
    pub text: String,
    /// How the text is read, with the host's answers and ticks. Version 1 had none.
    #[serde(default)]
    pub options: ListOptions,
}

impl Document for SavedLists {
    const COLLECTIONS: &[&str] = &["lists"];
    const FILE: &str = "lists.json";
    const VERSION: u32 = 2;
}
