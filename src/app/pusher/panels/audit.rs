//! What to audit, and the button that runs it.

use bevy_egui::egui::{self, Ui};

use super::state::{Actions, PusherState};
use crate::app::pusher::audit::{AuditAction, AuditPlan};
use crate::app::pusher::view::captions::variant_name;
use crate::app::ui::widgets;
use crate::draw::{MAX_COINS, Variant};

pub(super) fn show(ui: &mut Ui, state: &PusherState, actions: &mut Actions) {
    widgets::note(ui, t!("auditing.how"));
    let mut plan = state.audit.plan.clone();
    show_plan(ui, &mut plan, state.list.roster().is_some());
    let has_variants = !plan.variants.is_empty();
    if plan != state.audit.plan {
        actions.audit.push(AuditAction::Plan(plan));
    }
    if let Some(run) = state.audit.run.as_ref().filter(|run| run.is_running()) {
        let (played, planned) = run.progress();
        if widgets::progress(ui, played, planned) {
            actions.audit.push(AuditAction::Stop);
        }
    } else if widgets::main_button(ui, &t!("auditing.run"), has_variants).clicked() {
        actions.audit.push(AuditAction::Run);
    }
}

fn show_plan(ui: &mut Ui, plan: &mut AuditPlan, has_list: bool) {
    plan.own_list &= has_list;
    ui.add_enabled(has_list, egui::Checkbox::new(&mut plan.own_list, t!("auditing.own_list")));
    if !plan.own_list {
        widgets::row(ui, t!("auditing.players"), |ui| {
            ui.add(egui::DragValue::new(&mut plan.players).range(2..=MAX_COINS))
        });
    }
    widgets::row(ui, t!("auditing.games"), |ui| {
        ui.add(egui::DragValue::new(&mut plan.games).range(1..=100_000))
    });
    widgets::row(ui, t!("auditing.first_seed"), |ui| ui.add(egui::DragValue::new(&mut plan.first_seed)));
    let is_ticked = |variant: &Variant| {
        let mut ticked = plan.variants.contains(variant);
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.checkbox(&mut ticked, variant_name(*variant));
            widgets::note(ui, t!(format!("variant_note.{}", variant.name())));
        });
        ticked
    };
    plan.variants = Variant::ALL.into_iter().filter(is_ticked).collect();
}
