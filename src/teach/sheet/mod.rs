//! Sheets to print: one HTML page that needs no other file.

mod cases;
mod guide;
mod page;
mod svg;
#[cfg(test)]
mod tests;

use crate::solve::cfop::{Case, CaseGroup, OwnAlgorithms};
pub(crate) use page::SheetStyle;

#[derive(Clone, Debug)]
pub(crate) enum Sheet {
    Group(CaseGroup),
    Chosen(Vec<&'static Case>),
    Beginner,
}

impl Sheet {
    /// In the thread's language. Each case takes a search for its set-up.
    pub fn to_html(&self, style: &SheetStyle, own: &OwnAlgorithms) -> String {
        match self {
            Sheet::Group(group) => cases::html(&group.label(), &group.cases(), style, own),
            Sheet::Chosen(cases) => cases::html(&t!("sheet.chosen"), cases, style, own),
            Sheet::Beginner => guide::html(style),
        }
    }
}
