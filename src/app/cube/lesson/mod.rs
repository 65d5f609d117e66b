//! A solution as it is taught. Cases, reviews, answers and the story play theirs through this too.

pub mod copy;
pub mod narration;
pub mod panel;
pub mod proof;
pub mod search_texts;
pub mod state;
#[cfg(test)]
mod tests;
pub mod update;
