//! Collects what the user asks for while the panels are drawn.

use bevy_egui::egui::{Id, Response, Ui};

use crate::app::cube::action::CubeAction;

#[derive(Default)]
pub(in crate::app::cube) struct Actions(Vec<CubeAction>);

impl Actions {
    pub fn push(&mut self, action: impl Into<CubeAction>) {
        self.0.push(action.into());
    }

    pub fn on_click(&mut self, response: Response, action: impl Into<CubeAction>) {
        if response.clicked() {
            self.push(action);
        }
    }

    /// For widgets that edit a value: they get a copy, and a change to it becomes an action.
    pub fn if_changed<T: PartialEq, A: Into<CubeAction>>(
        &mut self,
        old: &T,
        new: T,
        action: impl FnOnce(T) -> A,
    ) {
        if *old != new {
            self.push(action(new));
        }
    }

    pub fn into_vec(self) -> Vec<CubeAction> {
        self.0
    }
}

/// Lets `widget` edit a copy of `text`, and returns the copy.
pub(super) fn edit_text(
    ui: &mut Ui,
    id: &str,
    text: &str,
    widget: impl FnOnce(&mut Ui, &mut String),
) -> String {
    // egui may draw a frame twice before the state has the edit. The old text would pull the cursor back.
    let id = Id::new(("edited text", id));
    let first_pass = ui.data(|data| data.get_temp(id)).filter(|_| ui.ctx().current_pass_index() > 0);
    let mut copy = first_pass.unwrap_or_else(|| text.to_owned());
    widget(ui, &mut copy);
    ui.data_mut(|data| data.insert_temp(id, copy.clone()));
    copy
}
