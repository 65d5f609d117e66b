//! The lists that a host keeps between runs.

use serde::{Deserialize, Serialize};

use crate::store::Document;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct SavedLists {
    pub lists: Vec<SavedList>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SavedList {
    pub name: String,
    /// As it was typed.
    pub text: String,
}

impl Document for SavedLists {
    const FILE: &str = "lists.json";
    const VERSION: u32 = 1;
}
