//! The right panel: everyone who was read, with a tick for those who are in.

use bevy_egui::egui::{self, RichText, Sense, Ui, vec2};

use super::notices;
use crate::app::pusher::list::actions::ListAction;
use crate::app::pusher::list::state::NameList;
use crate::app::pusher::view::faces;
use crate::app::ui::{theme, widgets};
use crate::draw::ListOptions;
use crate::draw::roster::{Candidate, Import};

const ROW_HEIGHT: f32 = 22.0;

pub fn show(ui: &mut Ui, list: &NameList, actions: &mut Vec<ListAction>) {
    widgets::section(ui, &t!("pusher.as_read"));
    let Some((import, options)) = list.shown() else { return widgets::note(ui, t!("pusher.as_read_empty")) };
    let entered = || import.candidates.iter().filter(|candidate| candidate.is_in());
    let coins: u64 = entered().map(|candidate| u64::from(candidate.tickets)).sum();
    let count = match entered().count() {
        1 => t!("pusher.count_of_one"),
        entrants => t!("pusher.count", entrants = entrants, coins = coins),
    };
    ui.colored_label(theme::ACCENT, count);
    if !list.is_in_view() {
        egui::ScrollArea::vertical().id_salt("notices").max_height(200.0).show(ui, |ui| {
            notices::show(ui, &import.notices, options, list, actions);
            // What was left out of the file is no longer in the text.
            let of_file = list.file.iter().filter(|file| file.is_used).flat_map(|file| &file.import.notices);
            for notice in of_file.filter(|it| !import.notices.contains(it)) {
                widgets::note(ui, notice.to_string());
            }
        });
    }
    show_candidates(ui, list, import, options, actions);
}

/// Only the rows in view are made.
fn show_candidates(
    ui: &mut Ui,
    list: &NameList,
    import: &Import,
    options: &ListOptions,
    actions: &mut Vec<ListAction>,
) {
    let (candidates, is_live) = (&import.candidates, list.live().is_some());
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.spacing_mut().interact_size.y = ROW_HEIGHT;
    ui.spacing_mut().button_padding = vec2(5.0, 1.0);
    let area = egui::ScrollArea::vertical().id_salt("as read").auto_shrink(false).stick_to_bottom(is_live);
    area.show_rows(ui, ROW_HEIGHT, candidates.len(), |ui, rows| {
        let mut place = candidates[..rows.start].iter().filter(|candidate| candidate.is_in()).count();
        for candidate in &candidates[rows] {
            let (mut is_in, mut is_removed) = (candidate.is_in(), false);
            let name = |ui: &mut Ui| {
                if is_live { ui.label(label(candidate)) } else { ui.checkbox(&mut is_in, label(candidate)) }
            };
            let aside = |ui: &mut Ui| {
                ui.add_space(theme::GAP);
                is_removed = is_live && ui.button(RichText::new(t!("twitch.remove")).small()).clicked();
                if candidate.is_in() {
                    let (dot, _) = ui.allocate_exact_size(vec2(10.0, ROW_HEIGHT), Sense::hover());
                    ui.painter().circle_filled(dot.center(), 5.0, faces::colour(place));
                    (candidate.tickets > 1)
                        .then(|| ui.label(widgets::weak(format!("×{}", candidate.tickets))));
                }
            };
            egui::Sides::new().shrink_left().truncate().show(ui, name, aside);
            place += usize::from(candidate.is_in());
            actions.extend(is_removed.then(|| ListAction::RemoveEntry(candidate.person.name.clone())));
            if is_in != candidate.is_in() {
                let mut options = options.clone();
                options.tick(&candidate.person, is_in, candidate.is_excluded);
                actions.push(ListAction::SetOptions(options.into()));
            }
        }
    });
}

fn label(candidate: &Candidate) -> RichText {
    let text = RichText::new(match (&candidate.person.name, candidate.person.namesakes_before) {
        (name, 0) => name.clone(),
        (name, before) => format!("{name} ({})", before + 1),
    });
    if candidate.is_in() { text } else { text.color(theme::TEXT_WEAK).strikethrough() }
}
