//! The Solve tab: get a cube, pick a method, solve it.

use std::ops::Range;

use bevy_egui::egui::text::{LayoutJob, TextFormat};
use bevy_egui::egui::{self, TextBuffer, Ui};

use super::Bench;
use super::net::Net;
use crate::app::cube::session::TextBox;
use crate::app::cube::{CubeAction, texts};
use crate::app::ui::{theme, widgets};
use crate::cube::Colour;
use crate::solve::Method;

pub(super) fn show(ui: &mut Ui, bench: &mut Bench, net: &mut Option<Net>) {
    // The next thing to do is the one bright button.
    let needs_scramble = bench.player.cube().is_solved() && bench.session.error.is_none();
    let button = |ui: &mut Ui, text: &str, main: bool| {
        if main { widgets::main_button(ui, text, true) } else { widgets::second_button(ui, text) }
    };
    bench.ask_on_click(button(ui, &t!("cube.scramble"), needs_scramble), CubeAction::Scramble);
    widgets::row(ui, t!("common.seed"), |ui| {
        let hint = match &bench.session.last_seed {
            Some(seed) => t!("cube.seed_last", seed = seed),
            None => t!("cube.seed_hint"),
        };
        ui.add(widgets::field(&mut bench.form.seed).hint_text(hint));
    });
    show_text_box(ui, bench, TextBox::Scramble, net);
    ui.horizontal(|ui| {
        if ui.button(t!("cube.paint")).clicked() {
            Net::reopen(net, &bench.player.cube());
        }
        bench.ask_on_click(ui.button(t!("cube.reset")), CubeAction::Reset);
        if bench.session.set_aside.is_some() {
            let back = ui.button(t!("cube.back_to_own")).on_hover_text(t!("cube.back_to_own_tip"));
            bench.ask_on_click(back, CubeAction::BackToOwnCube);
        }
    });
    ui.separator();

    show_method(ui, bench);
    if bench.session.is_searching() {
        bench.ask_on_click(widgets::second_button(ui, &t!("cube.cancel_search")), CubeAction::CancelSearch);
    } else {
        let readable = bench.session.error.is_none();
        let solve = |ui: &mut Ui| button(ui, &t!("cube.solve"), readable && !needs_scramble);
        bench.ask_on_click(ui.add_enabled_ui(readable, solve).inner, CubeAction::Solve);
    }
    ui.separator();

    let aids = &mut bench.settings.aids;
    egui::Grid::new("aids").min_col_width(136.0).min_row_height(18.0).spacing([8.0, 2.0]).show(ui, |ui| {
        ui.checkbox(&mut aids.x_ray, t!("aid.x_ray")).on_hover_text(t!("aid.x_ray_tip"));
        ui.checkbox(&mut aids.highlight, t!("aid.highlight")).on_hover_text(t!("aid.highlight_tip"));
        ui.end_row();
        ui.checkbox(&mut aids.hint_stickers, t!("aid.hint_stickers"))
            .on_hover_text(t!("aid.hint_stickers_tip"));
        ui.checkbox(&mut aids.arrow, t!("aid.arrow"));
        ui.end_row();
        ui.checkbox(&mut aids.follow, t!("aid.follow")).on_hover_text(t!("aid.follow_tip"));
        if ui
            .checkbox(&mut bench.session.demo.is_some(), t!("aid.demo"))
            .on_hover_text(t!("keys.demo"))
            .changed()
        {
            bench.actions.write(CubeAction::ToggleDemo);
        }
    });
    widgets::folded(ui, &t!("cube.someones_solution"), |ui| show_text_box(ui, bench, TextBox::Solution, net));
}

fn show_method(ui: &mut Ui, bench: &mut Bench) {
    let settings = &mut *bench.settings;
    widgets::row(ui, t!("cube.method"), |ui| {
        egui::ComboBox::from_id_salt("method").selected_text(texts::method(settings.method)).show_ui(
            ui,
            |ui| {
                for method in Method::ALL {
                    ui.selectable_value(&mut settings.method, method, texts::method(method));
                }
            },
        );
    });
    widgets::note(ui, texts::method_note(settings.method));
    if settings.method.has_cross() {
        let name = |cross: Option<Colour>| cross.map_or(t!("cube.best_cross").into_owned(), Colour::label);
        widgets::row(ui, t!("stage.cross"), |ui| {
            egui::ComboBox::from_id_salt("cross").selected_text(name(settings.cross)).show_ui(ui, |ui| {
                for cross in Colour::ALL.map(Some).into_iter().chain([None]) {
                    ui.selectable_value(&mut settings.cross, cross, name(cross));
                }
            });
        });
    }
    if settings.method == Method::CfopSearch {
        widgets::folded(ui, &t!("score.title"), |ui| {
            for (name, switch) in texts::score_rules(&mut bench.form.score_rules) {
                ui.checkbox(switch, name);
            }
        });
    }
}

fn show_text_box(ui: &mut Ui, bench: &mut Bench, which: TextBox, net: &mut Option<Net>) {
    let error = bench.session.error.as_ref().filter(|(place, _)| *place == which).map(|(_, error)| error);
    let (text, hint) = match which {
        TextBox::Scramble => (&mut bench.form.scramble, t!("cube.scramble_hint")),
        TextBox::Solution => (&mut bench.form.solution, t!("cube.solution_hint")),
    };
    let mut layouter = |ui: &Ui, text: &dyn TextBuffer, width: f32| {
        let mut job = marked(text.as_str(), error.and_then(|error| error.position()));
        job.wrap.max_width = width;
        ui.painter().layout_job(job)
    };
    let area = egui::ScrollArea::vertical().id_salt(&hint).max_height(120.0);
    let mut edited = area
        .show(ui, |ui| ui.add(widgets::text_box(text, 3).hint_text(hint).layouter(&mut layouter)))
        .inner
        .changed();
    if let Some(error) = error {
        widgets::callout(ui, theme::ERROR, error);
        if let Some(colours) = error.facelets().and_then(|fault| fault.colours())
            && ui.button(t!("cube.show_on_net")).clicked()
        {
            *net = Some(Net::painted(colours));
        }
        let choices = error.choices();
        let list = egui::ScrollArea::vertical().id_salt("choices").max_height(130.0);
        if !choices.is_empty() {
            list.show_rows(ui, ui.spacing().interact_size.y, choices.len(), |ui, rows| {
                for choice in &choices[rows] {
                    if ui.add(egui::Button::new(choice).truncate()).clicked() {
                        (*text, edited) = (choice.clone(), true);
                    }
                }
            });
        }
    }
    if edited {
        bench.actions.write(CubeAction::ReadText);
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
