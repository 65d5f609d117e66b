//! The browser of F2L, OLL and PLL cases.

use bevy_egui::egui::{
    self, Align2, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, WidgetType, vec2,
};

use super::Bench;
use crate::app::cube::{CubeAction, diagram};
use crate::app::settings::Settings;
use crate::app::ui::{theme, widgets};
use crate::cube::Colour;
use crate::solve::cfop::{Case, CaseSet};

const TILE: f32 = 65.0;

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Browser {
    #[default]
    F2l,
    Oll,
    Pll,
    TwoLook,
}

impl Browser {
    fn sets(self) -> &'static [CaseSet] {
        match self {
            Browser::F2l => &[CaseSet::F2l],
            Browser::Oll => &[CaseSet::Oll],
            Browser::Pll => &[CaseSet::Pll],
            Browser::TwoLook => {
                &[CaseSet::OllEdges, CaseSet::OllCorners, CaseSet::PllCorners, CaseSet::PllEdges]
            }
        }
    }

    /// Shows the cases by family, and returns the one that was clicked.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        settings: &Settings,
        is_lit: impl Fn(&Case) -> bool,
    ) -> Option<&'static Case> {
        ui.horizontal(|ui| {
            widgets::choice(ui, self, Browser::F2l, "F2L");
            widgets::choice(ui, self, Browser::Oll, "OLL");
            widgets::choice(ui, self, Browser::Pll, "PLL");
            widgets::choice(ui, self, Browser::TwoLook, t!("cases.two_look"));
        });
        let mut families: Vec<(String, Vec<&'static Case>)> = Vec::new();
        for case in self.sets().iter().flat_map(|set| set.cases()) {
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
                    if show_tile(ui, case, settings, is_lit(case)).clicked() {
                        clicked = Some(case);
                    }
                }
            });
        }
        clicked
    }
}

pub(super) fn show(ui: &mut Ui, bench: &mut Bench, browser: &mut Browser) {
    widgets::note(ui, t!("cases.how"));
    let shown = bench.session.shown_case.as_ref().map(|shown| shown.case);
    if let Some(case) =
        browser.show(ui, &bench.settings, |case| shown.is_some_and(|shown| std::ptr::eq(shown, case)))
    {
        bench.ask(CubeAction::ShowCase(case));
    }
}

fn show_tile(ui: &mut Ui, case: &Case, settings: &Settings, lit: bool) -> egui::Response {
    let (rect, response) = ui.allocate_exact_size(vec2(TILE, TILE + 18.0), Sense::click());
    response.widget_info(|| WidgetInfo::selected(WidgetType::Button, true, lit, &case.id));
    if ui.is_rect_visible(rect) {
        let picture = Rect::from_min_size(rect.min, Vec2::splat(TILE));
        let cube = case.cube(settings.cross.unwrap_or(Colour::White));
        diagram::paint(ui.painter(), picture, &cube, case, &settings.stickers);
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
        ui.label(crate::solve::export::grouped(&case.moves, &case.groups));
    })
}
