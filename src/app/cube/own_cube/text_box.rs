//! The boxes that take a scramble or a solution, and what is wrong with their text.

use std::ops::Range;

use bevy_egui::egui::text::{LayoutJob, TextFormat};
use bevy_egui::egui::{self, TextBuffer, Ui};

use super::net::NetAction;
use super::text::TextBox;
use super::update::OwnCubeAction;
use crate::app::cube::panel::{Actions, PanelInput, edit_text};
use crate::app::ui::{theme, widgets};

pub fn show(ui: &mut Ui, input: &PanelInput, actions: &mut Actions, which: TextBox) {
    let error = input.state.text.error.as_ref().filter(|(place, _)| *place == which).map(|(_, error)| error);
    let hint = match which {
        TextBox::Scramble => t!("cube.scramble_hint"),
        TextBox::Solution => t!("review.hint"),
    };
    let mut layouter = |ui: &Ui, text: &dyn TextBuffer, width: f32| {
        let mut job = marked(text.as_str(), error.and_then(|error| error.position()));
        job.wrap.max_width = width;
        ui.painter().layout_job(job)
    };
    let area = egui::ScrollArea::vertical().id_salt(&hint).max_height(120.0);
    let old = input.state.text.of(which);
    let mut text = edit_text(ui, &hint, old, |ui, text| {
        area.show(ui, |ui| ui.add(widgets::text_box(text, 3).hint_text(&*hint).layouter(&mut layouter)));
    });
    if let Some(error) = error {
        widgets::callout(ui, theme::ERROR, error);
        if let Some(colours) = error.facelets().and_then(|fault| fault.colours())
            && ui.button(t!("cube.show_on_net")).clicked()
        {
            actions.push(NetAction::OpenWith(colours));
        }
        let choices = error.choices();
        let list = egui::ScrollArea::vertical().id_salt("choices").max_height(130.0);
        if !choices.is_empty() {
            list.show_rows(ui, ui.spacing().interact_size.y, choices.len(), |ui, rows| {
                for choice in &choices[rows] {
                    if ui.add(egui::Button::new(choice).truncate()).clicked() {
                        text = choice.clone();
                    }
                }
            });
        }
    }
    if text != old {
        actions.push(OwnCubeAction::SetText(which, text));
    }
}

/// The text, with the characters at fault marked.
fn marked(text: &str, fault: Option<Range<usize>>) -> LayoutJob {
    let plain = TextFormat::simple(egui::FontId::monospace(13.0), theme::TEXT_STRONG);
    let wrong = TextFormat { background: theme::WELL.lerp_to_gamma(theme::ERROR, 0.6), ..plain.clone() };
    // The place is a frame old, so it may no longer fit the text.
    let fault = fault.filter(|fault| text.get(fault.clone()).is_some()).unwrap_or(0..0);
    let mut job = LayoutJob::default();
    job.append(&text[..fault.start], 0.0, plain.clone());
    job.append(&text[fault.clone()], 0.0, wrong);
    job.append(&text[fault.end..], 0.0, plain);
    job
}
