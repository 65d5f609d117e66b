//! Playback buttons, and the timeline with its steps marked.

use bevy_egui::egui::{self, Align2, Rect, Sense, Ui, WidgetInfo, vec2};

use super::Bench;
use crate::app::cube::{CubeAction, texts};
use crate::app::ui::icons::{self, Icon};
use crate::app::ui::{theme, widgets};

pub(super) fn show(root: &mut Ui, bench: &mut Bench) {
    egui::Panel::bottom("transport").resizable(false).frame(theme::panel()).show(root, |ui| {
        show_timeline(ui, bench);
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            ui.add_enabled_ui(!bench.player.moves().is_empty(), |ui| show_buttons(ui, bench));
            ui.add_space(theme::GAP);
            ui.label(format!("{} / {}", played_count(bench), crate::cube::count_moves(bench.player.moves())));
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                widgets::speed(ui, &mut bench.settings.cube_speed);
            });
        });
    });
}

fn played_count(bench: &Bench) -> usize {
    crate::cube::count_moves(&bench.player.moves()[..bench.player.cursor()])
}

fn show_buttons(ui: &mut Ui, bench: &mut Bench) {
    let staged = bench.session.lesson().is_some();
    let (back, on) = if staged {
        (t!("transport.move_back"), t!("transport.move_on"))
    } else {
        (t!("transport.undo"), t!("transport.redo"))
    };
    let stage =
        |ui: &mut Ui, icon, name: &str| ui.add_enabled_ui(staged, |ui| icons::button(ui, icon, name)).inner;
    bench.ask_on_click(
        stage(ui, Icon::StageBack, &t!("transport.stage_back")),
        CubeAction::Stage { forward: false },
    );
    bench.ask_on_click(icons::button(ui, Icon::MoveBack, &back), CubeAction::Step { forward: false });
    bench.ask_on_click(icons::play_pause(ui, bench.player.is_playing()), CubeAction::PlayPause);
    bench.ask_on_click(icons::button(ui, Icon::MoveOn, &on), CubeAction::Step { forward: true });
    bench.ask_on_click(
        stage(ui, Icon::StageOn, &t!("transport.stage_on")),
        CubeAction::Stage { forward: true },
    );
}

fn show_timeline(ui: &mut Ui, bench: &mut Bench) {
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), 24.0), Sense::CLICK | Sense::DRAG);
    let (total, position) = (bench.player.moves().len(), bench.player.position());
    response.widget_info(|| WidgetInfo::slider(total > 0, position, t!("transport.timeline")));
    let x_of = |place: f64| egui::lerp(rect.x_range(), (place / total.max(1) as f64) as f32);
    let whole = vec![(0..total.max(1), String::new())];
    let segments = bench.session.lesson().filter(|_| total > 0).map_or(whole, |lesson| {
        lesson
            .spans
            .iter()
            .cloned()
            .zip(lesson.solution.steps.iter().map(|step| texts::stage(step.stage)))
            .collect()
    });
    for (span, name) in segments.into_iter().filter(|(span, _)| !span.is_empty()) {
        let segment = Rect::from_x_y_ranges(x_of(span.start as f64)..=x_of(span.end as f64), rect.y_range())
            .shrink2(vec2(1.0, 2.0));
        let painter = ui.painter_at(segment);
        painter.rect_filled(segment, 4, theme::CONTROL);
        ui.painter_at(rect.with_max_x(x_of(position))).rect_filled(segment, 4, theme::ACCENT_FILL);
        let label = painter.layout_no_wrap(name, theme::bold(12.0), theme::TEXT);
        if label.size().x < segment.width() {
            painter.galley(
                Align2::CENTER_CENTER.anchor_size(segment.center(), label.size()).min,
                label,
                theme::TEXT,
            );
        }
    }
    if total > 0 {
        let head = Rect::from_center_size(
            egui::pos2(x_of(position), rect.center().y),
            vec2(4.0, rect.height() + 2.0),
        );
        ui.painter().rect_filled(head, 2, theme::ACCENT);
    }
    if let Some(pointer) = response.interact_pointer_pos() {
        bench.ask(CubeAction::Jump(f64::from((pointer.x - rect.left()) / rect.width()) * total as f64));
        if !response.is_pointer_button_down_on() {
            bench.ask(CubeAction::Settle);
        }
    }
}
