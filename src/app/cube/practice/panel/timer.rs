//! The page for a real cube: the scramble, the clock, and what the last case was.

use bevy_egui::egui::{self, RichText, Ui, vec2};

use super::answer;
use crate::app::cube::case::update::CaseAction;
use crate::app::cube::form::{Choice, Tab};
use crate::app::cube::panel::{Actions, PanelInput};
use crate::app::cube::practice::student::StudentAction;
use crate::app::cube::practice::timer::TimerAction;
use crate::app::cube::practice::trainer::{Clock, Timer};
use crate::app::cube::texts;
use crate::app::keys::{CubeCommand, Shortcut};
use crate::app::ui::{theme, widgets};
use crate::cube::format_moves;
use crate::teach::training::Attempt;
use crate::teach::training::drill::DealtCube;

/// Fixed, so that the clock stays where it is while the next scramble is found.
const SCRAMBLE_HEIGHT: f32 = 104.0;

pub fn show(ui: &mut Ui, input: &PanelInput, actions: &mut Actions, timer: &Timer) {
    let (millis, colour) = match (timer.clock, &timer.last) {
        (Clock::Running { since }, _) => {
            ((input.real_time.elapsed() - since).as_millis() as u32, theme::TEXT_STRONG)
        }
        (Clock::Ready, _) => (0, theme::GOOD),
        (Clock::Idle, Some((_, last))) => {
            (last.millis, if last.missed { theme::ERROR } else { theme::TEXT_STRONG })
        }
        (Clock::Idle, None) => (0, theme::TEXT_STRONG),
    };
    ui.vertical_centered(|ui| {
        ui.allocate_ui(vec2(ui.available_width(), SCRAMBLE_HEIGHT), |ui| {
            ui.set_min_height(SCRAMBLE_HEIGHT);
            let Some(next) = &timer.next else { return drop(ui.label(t!("timer.dealing"))) };
            ui.label(t!("timer.scramble", hold = texts::hold(&next.round.start)));
            let scramble =
                RichText::new(format_moves(&next.scramble).replace(' ', "  ")).font(theme::bold(26.0));
            ui.add(egui::Label::new(scramble.color(theme::TEXT_STRONG)).wrap().selectable(true));
        });
        ui.label(RichText::new(texts::seconds(millis)).monospace().size(104.0).color(colour));
        let is_running = matches!(timer.clock, Clock::Running { .. });
        let text = if is_running { t!("timer.stop") } else { t!("timer.start") };
        let button = egui::Button::new(text).min_size(vec2(160.0, 30.0));
        actions.on_click(ui.add_enabled(timer.next.is_some(), button), TimerAction::Click);
        widgets::note(ui, t!("timer.keys"));
    });
    if let (Clock::Idle, Some((round, attempt))) = (timer.clock, &timer.last) {
        ui.add_space(theme::GAP);
        widgets::card(ui, |ui| show_last(ui, input, actions, round, attempt));
    }
}

fn show_last(ui: &mut Ui, input: &PanelInput, actions: &mut Actions, round: &DealtCube, attempt: &Attempt) {
    widgets::note(ui, t!("timer.last"));
    answer::show(ui, input, round, 120.0);
    ui.horizontal_wrapped(|ui| {
        let miss = ui.add(egui::Button::new(t!("timer.missed")).selected(attempt.missed));
        actions.on_click(miss.shortcut(CubeCommand::MarkMiss), TimerAction::ToggleMiss);
        actions.on_click(ui.button(t!("timer.erase")), TimerAction::Erase);
        let Some(case) = round.drill.case() else { return };
        actions.on_click(ui.button(t!("trainer.algorithms")), StudentAction::OpenCase(Some(case)));
        if ui.button(t!("timer.watch")).clicked() {
            actions.push(Choice::Tab(Tab::Cases));
            actions.push(CaseAction::Show(case));
        }
    });
}
