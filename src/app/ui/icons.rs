//! Playback buttons, drawn as shapes so that they need no font.

use bevy_egui::egui::{self, Rect, Response, Sense, Shape, Ui, WidgetInfo, WidgetType, vec2};

use super::theme;

#[derive(Clone, Copy, PartialEq)]
pub enum Icon {
    Play,
    Pause,
    MoveBack,
    MoveOn,
    StageBack,
    StageOn,
}

/// `name` is the tooltip, and what a screen reader says.
pub fn button(ui: &mut Ui, icon: Icon, name: &str) -> Response {
    let main = matches!(icon, Icon::Play | Icon::Pause);
    let (rect, response) = ui.allocate_exact_size(vec2(if main { 46.0 } else { 32.0 }, 28.0), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, ui.is_enabled(), name));
    let visuals = ui.style().interact(&response);
    let (fill, ink) =
        if main { (theme::ACCENT, theme::WELL) } else { (visuals.bg_fill, visuals.text_color()) };
    let painter = ui.painter();
    painter.rect_filled(rect, theme::CORNER, fill);
    let mirror = if matches!(icon, Icon::MoveBack | Icon::StageBack) { -1.0 } else { 1.0 };
    let at = |x: f32, y: f32| rect.center() + vec2(x * mirror, y);
    let bar = |left: f32, right: f32| {
        Shape::rect_filled(Rect::from_two_pos(at(left, -6.0), at(right, 6.0)), 1, ink)
    };
    let wedge = |left: f32, right: f32| {
        Shape::convex_polygon(vec![at(left, -6.5), at(right, 0.0), at(left, 6.5)], ink, egui::Stroke::NONE)
    };
    painter.extend(match icon {
        Icon::Play => vec![wedge(-4.0, 7.0)],
        Icon::Pause => vec![bar(-5.0, -1.5), bar(1.5, 5.0)],
        Icon::MoveBack | Icon::MoveOn => {
            vec![Shape::line(vec![at(-2.5, -6.0), at(3.5, 0.0), at(-2.5, 6.0)], egui::Stroke::new(2.0, ink))]
        }
        Icon::StageBack | Icon::StageOn => vec![wedge(-6.0, 3.0), bar(3.5, 6.0)],
    });
    response.on_hover_text(name)
}

pub fn play_pause(ui: &mut Ui, playing: bool) -> Response {
    if playing {
        button(ui, Icon::Pause, &t!("common.pause"))
    } else {
        button(ui, Icon::Play, &t!("common.play"))
    }
}
