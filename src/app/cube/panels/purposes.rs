//! The step's groups of moves, each beside what it is for.

use bevy_egui::egui::{self, RichText, Ui, vec2};

use super::actions::Actions;
use super::move_row::MoveRow;
use crate::app::cube::narration::Narration;
use crate::app::cube::texts;
use crate::solve::teaching::Group;

const MOST_GROUPS_SHOWN: usize = 6;
/// More moves than this get a line of their own.
const MOST_MOVES_BESIDE: usize = 4;
const MOVES_WIDTH: f32 = 104.0;

pub(super) fn show(ui: &mut Ui, now: &Narration, actions: &mut Actions) {
    let current = now.groups.iter().position(|group| group.moves.contains(&now.done));
    ui.spacing_mut().item_spacing.y = 2.0;
    ui.spacing_mut().interact_size.y = 21.0;
    for index in texts::page_of(current.unwrap_or(0), now.groups.len(), MOST_GROUPS_SHOWN) {
        show_group(ui, now, &now.groups[index], actions);
    }
}

fn show_group(ui: &mut Ui, now: &Narration, group: &Group, actions: &mut Actions) {
    let colour = texts::move_colour(now.done.clamp(group.moves.start, group.moves.end - 1), now.done);
    let purpose = |text: String| egui::Label::new(RichText::new(text).size(13.5).color(colour)).wrap();
    let row = MoveRow {
        step: now.step,
        start: now.span.start,
        cursor: now.span.start + now.done,
        names: &[],
        review: None,
    };
    if group.moves.len() <= MOST_MOVES_BESIDE {
        ui.horizontal(|ui| {
            ui.allocate_ui(vec2(MOVES_WIDTH + 16.0, 21.0), |ui| {
                ui.set_min_width(MOVES_WIDTH);
                row.show(ui, group.moves.clone(), actions);
            });
            let trigger = group.triggers.first().map(|(run, _)| run.start);
            ui.add(purpose(texts::purpose(group, trigger.unwrap_or(group.moves.start))));
        });
    } else {
        ui.add(purpose(texts::capitalised(&group.label())));
        let names: Vec<_> =
            group.triggers.iter().map(|(run, trigger)| (run.clone(), trigger.label())).collect();
        MoveRow { names: &names, ..row }.show(ui, group.moves.clone(), actions);
    }
}
