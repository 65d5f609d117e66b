//! Who would win next: those who fell after the last winner, and then those nearest the edge.

use bevy_egui::egui::Ui;

use super::state::Actions;
use crate::app::pusher::actions::PusherAction;
use crate::app::pusher::form::Form;
use crate::app::pusher::playback::Playback;
use crate::app::ui::{theme, widgets};

pub(super) fn show(ui: &mut Ui, form: &Form, playback: &Playback, actions: &mut Actions) {
    widgets::section(
        ui,
        &if playback.is_decided() { t!("pusher.next_in_line") } else { t!("pusher.leaders") },
    );
    let mut find = form.find.clone();
    if ui.add(widgets::field(&mut find).hint_text(t!("pusher.find"))).changed() {
        actions.draw.push(PusherAction::Find(find));
    }
    let Some((layout, _)) = playback.current() else { return };
    let wanted = |&(_, seat): &(usize, usize)| form.find.is_empty() || form.finds(playback.name_in(seat));
    let fallen = playback.later_falls();
    let seats = fallen.iter().map(|fall| fall.seat).chain(playback.leaders());
    let rows: Vec<(usize, usize)> = (1..).zip(seats).filter(wanted).collect();
    widgets::numbered_list(ui, "leaders", rows.len(), |row| {
        let (number, seat) = rows[row];
        let colour = theme::series(layout.owners[seat]);
        let aside = if number <= fallen.len() { t!("pusher.fell").into() } else { String::new() };
        widgets::Listed { number, colour, name: playback.name_in(seat), aside }
    });
}
