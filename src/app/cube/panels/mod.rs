//! The cube's panels. They only read the state, and return what the user asked for.

mod actions;
mod bounds;
mod card;
mod case_browser;
mod case_dialog;
mod follow;
mod input;
mod lab;
mod lab_results;
mod move_pad;
mod move_row;
mod net;
mod notation;
mod purposes;
mod review;
mod score;
mod solve;
mod solve_file;
mod step_card;
mod steps;
mod stickers;
mod story;
mod text_box;
mod trainer;
mod transport;

use bevy_egui::egui::{self, Ui};

use super::action::{Choice, CubeAction};
use super::state::{Mode, Tab};
use crate::app::ui::widgets;
use actions::Actions;
pub(super) use input::PanelInput;

pub(super) fn show(root: &mut Ui, input: &PanelInput) -> Vec<CubeAction> {
    let mut actions = Actions::default();
    if input.state.follow.is_on() {
        follow::show(root, input, &mut actions);
        return actions.into_vec();
    }
    show_tabs(root, input, &mut actions);
    if input.form.tab == Tab::Lab {
        widgets::page(root, "lab", |ui| lab_results::show(ui, input, &mut actions));
    } else if has_trainer_page(input) {
        trainer::show_page(root, input, &mut actions);
    } else {
        widgets::side_panel(egui::Panel::right("lesson"))
            .show(root, |ui| card::show(ui, input, &mut actions));
        if !matches!(input.state.mode, Mode::Quiz(_)) {
            transport::show(root, input, &mut actions);
        }
        net::show(root.ctx(), input, &mut actions);
    }
    case_dialog::show(root.ctx(), input, &mut actions);
    actions.into_vec()
}

/// Whether the timer or the progress takes the cube's place.
pub(super) fn has_trainer_page(input: &PanelInput) -> bool {
    input.form.tab == Tab::Practice && (input.trainer.timer.is_some() || input.trainer.report.is_some())
}

fn show_tabs(root: &mut Ui, input: &PanelInput, actions: &mut Actions) {
    let tabs = [
        (Tab::Solve, t!("tab.solve")),
        (Tab::Cases, t!("tab.cases")),
        (Tab::Practice, t!("tab.practice")),
        (Tab::Notation, t!("tab.notation")),
        (Tab::Lab, t!("tab.lab")),
    ];
    let mut tab = input.form.tab;
    widgets::tabbed_panel(root, &mut tab, &tabs, |ui, tab| match tab {
        Tab::Solve => match input.state.lesson().zip(input.state.story()) {
            Some((lesson, story)) => story::show(ui, input, actions, lesson, story),
            None => solve::show(ui, input, actions),
        },
        Tab::Cases => case_browser::show_tab(ui, input, actions),
        Tab::Practice => trainer::tab::show(ui, input, actions),
        Tab::Notation => notation::show(ui, input, actions),
        Tab::Lab => lab::show(ui, input, actions),
    });
    actions.if_changed(&input.form.tab, tab, Choice::Tab);
}
