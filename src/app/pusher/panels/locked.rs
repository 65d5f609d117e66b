//! The second step of a draw: the list is locked, and only now is a seed taken.

use bevy_egui::egui::{self, Ui};

use super::state::{Actions, PusherState};
use super::{beacon, presenter, summary};
use crate::app::keys::{PusherCommand, Shortcut};
use crate::app::pusher::actions::PusherAction;
use crate::app::pusher::draw::Locked;
use crate::app::pusher::view::leaders::usual_colour;
use crate::app::ui::{theme, widgets};
use crate::seed;

pub(super) fn show(ui: &mut Ui, state: &PusherState, locked: &Locked, actions: &mut Actions) {
    let title = |ui: &mut Ui| ui.label(widgets::strong(t!("pusher.step_locked")));
    if egui::Sides::new().show(ui, title, |ui| asks_to_unlock(ui, state, locked)).1 {
        actions.draw.push(PusherAction::Unlock);
    }
    summary::show(ui, &locked.announcement, &locked.code, None);
    if widgets::second_button(ui, &t!("locking.copy")).clicked() {
        presenter::copy_for_chat(ui.ctx(), state, actions);
    }
    widgets::note(ui, t!("locking.announce_note"));
    widgets::section(ui, &t!("pusher.step_seed"));
    match &locked.beacon {
        Some(wait) => {
            beacon::show(ui, state, wait, actions);
            show_start(ui, wait.received().is_some(), actions);
        }
        None => {
            let is_typing = show_seed_field(ui, &state.form.seed, actions);
            show_start(ui, true, actions);
            // Below the button, which must not move away while it is being clicked.
            show_seed_notices(ui, &state.form.seed, is_typing);
        }
    }
}

/// An announced round cannot be named again, so giving it up takes a second click.
fn asks_to_unlock(ui: &mut Ui, state: &PusherState, locked: &Locked) -> bool {
    let Some(wait) = &locked.beacon else { return ui.button(t!("pusher.unlock")).clicked() };
    let is_due = state.clock.seconds_until(wait.round) <= 0;
    let answer = if is_due { t!("pusher.abandon_really") } else { t!("locking.withdraw") };
    ui.menu_button(t!("pusher.unlock"), |ui| ui.button(answer).clicked()).inner == Some(true)
}

/// Returns whether the field has the keyboard.
fn show_seed_field(ui: &mut Ui, seed: &str, actions: &mut Actions) -> bool {
    let row = |ui: &mut Ui| {
        let mut seed = seed.to_owned();
        let field = ui.add(widgets::field(&mut seed).desired_width(176.0).hint_text(t!("pusher.seed_hint")));
        if field.changed() {
            actions.draw.push(PusherAction::SetSeed(seed));
        }
        actions.on_click(ui.button(t!("pusher.new_seed")), PusherAction::MakeUpSeed);
        field.has_focus()
    };
    ui.horizontal(row).inner
}

fn show_seed_notices(ui: &mut Ui, typed: &str, is_typing: bool) {
    // The space before the next word is nothing to warn of.
    let cleaned = seed::clean(typed.strip_suffix(' ').filter(|_| is_typing).unwrap_or(typed));
    if let Some(notice) = cleaned.notice {
        widgets::callout(ui, theme::WARNING, notice);
    }
    if cleaned.seed.is_empty() {
        widgets::callout(ui, theme::WARNING, t!("locking.empty_seed"));
    } else if seed::is_made_up(&cleaned.seed) {
        widgets::callout(ui, theme::WARNING, t!("locking.made_up_note"));
    }
    widgets::note(ui, t!("pusher.seed_advice"));
}

fn show_start(ui: &mut Ui, enabled: bool, actions: &mut Actions) {
    let start = widgets::main_button(ui, &t!("pusher.start"), enabled).shortcut(PusherCommand::Proceed);
    // The second half of a double click on Lock can land here.
    if start.clicked() && !start.double_clicked() {
        actions.draw.push(PusherAction::Start);
    }
}

/// The right panel: who is locked in, whatever has become of the typed list.
pub(super) fn show_entrants(ui: &mut Ui, locked: &Locked) {
    let roster = locked.announcement.lineup().roster();
    widgets::section(ui, &t!("locking.entrants"));
    ui.colored_label(
        theme::ACCENT,
        t!("pusher.count", entrants = locked.labels.len(), coins = roster.coins()),
    );
    widgets::numbered_list(ui, "locked", locked.labels.len(), |index| {
        let tickets = roster.entrants()[index].tickets;
        let aside = if tickets > 1 { format!("×{tickets}") } else { String::new() };
        widgets::Listed {
            number: index + 1,
            colour: usual_colour(index, locked.labels.len()),
            name: &locked.labels[index],
            aside,
        }
    });
}
