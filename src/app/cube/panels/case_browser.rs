//! The browser of F2L, OLL and PLL cases.

use bevy_egui::egui::{
    self, Align2, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, WidgetType, vec2,
};

use super::actions::Actions;
use super::input::PanelInput;
use crate::app::cube::action::{Choice, CubeAction};
use crate::app::cube::state::CaseGroup;
use crate::app::cube::texts;
use crate::app::cube::view::diagram;
use crate::app::settings::Settings;
use crate::app::ui::{theme, widgets};
use crate::cube::Colour;
use crate::solve::cfop::{Case, Slot};
use crate::solve::export::grouped;

const TILE: f32 = 65.0;

pub(super) fn show_tab(ui: &mut Ui, input: &PanelInput, actions: &mut Actions) {
    widgets::note(ui, t!("cases.how"));
    let shown = input.state.shown_case.as_ref().map(|shown| shown.case);
    if let Some(case) = show(ui, input, actions, Some(input.form.slot), |case| shown == Some(case)) {
        actions.push(CubeAction::ShowCase(case));
    }
}

/// Shows the cases by family, and returns the one that was clicked. With a `slot`, it can be changed.
pub(super) fn show(
    ui: &mut Ui,
    input: &PanelInput,
    actions: &mut Actions,
    slot: Option<Slot>,
    is_lit: impl Fn(&'static Case) -> bool,
) -> Option<&'static Case> {
    let mut group = input.form.case_group;
    ui.horizontal(|ui| {
        widgets::choice(ui, &mut group, CaseGroup::F2l, "F2L");
        widgets::choice(ui, &mut group, CaseGroup::Oll, "OLL");
        widgets::choice(ui, &mut group, CaseGroup::Pll, "PLL");
        widgets::choice(ui, &mut group, CaseGroup::TwoLook, t!("cases.two_look"));
    });
    actions.if_changed(&input.form.case_group, group, Choice::CaseGroup);
    if let Some(slot) = slot.filter(|_| group == CaseGroup::F2l) {
        show_slots(ui, slot, actions);
    }
    let slot = slot.unwrap_or(Slot::FrontRight);
    let mut families: Vec<(String, Vec<&'static Case>)> = Vec::new();
    for case in group.sets().iter().flat_map(|set| set.cases()) {
        let family = case.family();
        match families.iter_mut().find(|(name, _)| *name == family) {
            Some((_, cases)) => cases.push(case),
            None => families.push((family, vec![case])),
        }
    }
    let mut clicked = None;
    for (family, cases) in families {
        widgets::section(ui, &family);
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = Vec2::splat(6.0);
            for case in cases {
                if show_tile(ui, case, slot, &input.settings, is_lit(case)).clicked() {
                    clicked = Some(case);
                }
            }
        });
    }
    clicked
}

/// Laid out as the slots lie when seen from above.
fn show_slots(ui: &mut Ui, current: Slot, actions: &mut Actions) {
    widgets::row(ui, t!("cases.slot"), |ui| {
        egui::Grid::new("slots").spacing([4.0, 4.0]).show(ui, |ui| {
            for row in [[Slot::BackLeft, Slot::BackRight], [Slot::FrontLeft, Slot::FrontRight]] {
                for slot in row {
                    let button =
                        egui::Button::new(texts::capitalised(&slot.label())).selected(slot == current);
                    actions.on_click(ui.add_sized([100.0, 26.0], button), Choice::Slot(slot));
                }
                ui.end_row();
            }
        });
    });
}

fn show_tile(ui: &mut Ui, case: &'static Case, slot: Slot, settings: &Settings, lit: bool) -> egui::Response {
    let (rect, response) = ui.allocate_exact_size(vec2(TILE, TILE + 18.0), Sense::click());
    response.widget_info(|| WidgetInfo::selected(WidgetType::Button, true, lit, &case.id));
    let set_up = || case.in_slot(settings.cross.unwrap_or(Colour::White), slot);
    if ui.is_rect_visible(rect) {
        let picture = Rect::from_min_size(rect.min, Vec2::splat(TILE));
        let (cube, solution) = set_up();
        diagram::paint(ui.painter(), picture, &cube, &solution.steps[0], &settings.stickers);
        if lit || response.hovered() {
            let outline = Stroke::new(2.0, if lit { theme::ACCENT } else { theme::HOVERED });
            ui.painter().rect_stroke(picture, theme::CORNER, outline, StrokeKind::Inside);
        }
        let ink = if lit { theme::ACCENT } else { theme::TEXT };
        ui.painter_at(rect).text(
            rect.center_bottom(),
            Align2::CENTER_BOTTOM,
            case.id.trim_start_matches("2-look "),
            egui::FontId::proportional(12.0),
            ink,
        );
    }
    response.on_hover_ui(|ui| {
        ui.label(widgets::strong(case.title()));
        let step = &set_up().1.steps[0];
        ui.add(egui::Label::new(grouped(&step.moves, &step.groups)).extend());
        widgets::note(ui, texts::odds(case));
    })
}
