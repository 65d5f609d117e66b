//! Painting a real cube on an unfolded net.

use bevy_egui::egui::{self, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::Bench;
use crate::app::cube::CubeAction;
use crate::app::settings::Palette;
use crate::app::ui::{theme, widgets};
use crate::cube::{Colour, Cube, Face, facelets};

const CELL: f32 = 36.0;
const FACE: f32 = CELL * 3.0 + 6.0;
/// Each face's column and row on the net, in the order of [`Face::ALL`].
const LAYOUT: [Vec2; 6] =
    [vec2(1.0, 0.0), vec2(2.0, 1.0), vec2(1.0, 1.0), vec2(1.0, 2.0), vec2(0.0, 1.0), vec2(3.0, 1.0)];

pub(super) struct Net {
    stickers: [Option<Colour>; 54],
    brush: Colour,
    open: bool,
}

impl Net {
    pub fn of(cube: &Cube) -> Net {
        Net::painted(std::array::from_fn(|facelet| cube.colour_at(facelet)))
    }

    pub fn painted(colours: [Colour; 54]) -> Net {
        Net { stickers: colours.map(Some), brush: Colour::White, open: true }
    }

    /// Opens the net as it was left, so that closing it by accident loses no painting.
    pub fn reopen(net: &mut Option<Net>, cube: &Cube) {
        net.get_or_insert_with(|| Net::of(cube)).open = true;
    }

    fn complete(&self) -> Option<[Colour; 54]> {
        self.stickers.iter().copied().collect::<Option<Vec<_>>>()?.try_into().ok()
    }
}

pub(super) fn show(ctx: &egui::Context, bench: &mut Bench, slot: &mut Option<Net>) {
    let Some(net) = slot.as_mut().filter(|net| net.open) else { return };
    let palette = bench.settings.stickers;
    let mut accepted = None;
    net.open = widgets::dialog(ctx, &t!("net.title"), FACE * 4.0 + 24.0, |ui| {
        widgets::note(ui, t!("net.how"));
        show_brushes(ui, net, &palette);
        let verdict = net.complete().map(|colours| facelets::from_colours(&colours));
        let marks = verdict.as_ref().and_then(|verdict| verdict.as_ref().err()).map(|fault| fault.marks());
        show_net(ui, net, &palette, &marks.unwrap_or_default());
        match &verdict {
            None => widgets::callout(
                ui,
                theme::TEXT,
                t!("net.unpainted", count = net.stickers.iter().filter(|s| s.is_none()).count()),
            ),
            Some(Err(fault)) => widgets::callout(ui, theme::ERROR, fault),
            Some(Ok(_)) => widgets::callout(ui, theme::GOOD, t!("net.possible")),
        }
        let cube = verdict.and_then(Result::ok);
        if widgets::main_button(ui, &t!("net.use"), cube.is_some()).clicked() {
            accepted = cube;
        }
    });
    if let Some(cube) = accepted {
        bench.ask(CubeAction::Painted(cube));
        *slot = None;
    }
}

fn show_brushes(ui: &mut Ui, net: &mut Net, palette: &Palette) {
    ui.horizontal(|ui| {
        for colour in Colour::ALL {
            let fill = theme::rgb(palette.of(colour));
            let count = net.stickers.iter().filter(|&&sticker| sticker == Some(colour)).count();
            let text = widgets::strong(format!("{count}/9")).color(ink_on(fill));
            let brush = ui
                .add(egui::Button::new(text).fill(fill).min_size(vec2(52.0, 30.0)))
                .on_hover_text(colour.label());
            if brush.clicked() {
                net.brush = colour;
            }
            if net.brush == colour {
                ui.painter().rect_stroke(
                    brush.rect.expand(1.0),
                    6,
                    Stroke::new(2.5, theme::ACCENT),
                    StrokeKind::Outside,
                );
            }
        }
        if ui.button(t!("net.clear")).clicked() {
            (0..54).filter(|facelet| facelet % 9 != 4).for_each(|facelet| net.stickers[facelet] = None);
        }
    });
}

fn ink_on(fill: egui::Color32) -> egui::Color32 {
    if fill.intensity() > 0.45 { theme::WELL } else { theme::TEXT_STRONG }
}

fn show_net(ui: &mut Ui, net: &mut Net, palette: &Palette, marks: &[usize]) {
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), FACE * 3.0), Sense::click_and_drag());
    let origin = rect.center_top() - Vec2::X * FACE * 2.0;
    for (facelet, sticker) in net.stickers.iter_mut().enumerate() {
        let within = vec2((facelet % 3) as f32, (facelet % 9 / 3) as f32);
        let cell =
            Rect::from_min_size(origin + LAYOUT[facelet / 9] * FACE + within * CELL, Vec2::splat(CELL));
        // A centre takes a click only, so that a stroke across a face spares it.
        let is_centre = facelet % 9 == 4;
        let painting = response.clicked() || response.dragged() && !is_centre;
        if painting && response.interact_pointer_pos().is_some_and(|pointer| cell.contains(pointer)) {
            *sticker = Some(net.brush);
        }
        let fill = sticker.map_or(theme::CONTROL, |colour| theme::rgb(palette.of(colour)));
        let painter = ui.painter();
        painter.rect_filled(cell.shrink(1.5), 4, fill);
        if marks.contains(&facelet) {
            painter.circle(cell.center(), 10.0, theme::WELL, Stroke::new(1.5, theme::TEXT_STRONG));
            painter.text(
                cell.center(),
                egui::Align2::CENTER_CENTER,
                "!",
                theme::bold(15.0),
                theme::TEXT_STRONG,
            );
        } else if is_centre {
            painter.text(
                cell.center(),
                egui::Align2::CENTER_CENTER,
                Face::ALL[facelet / 9],
                theme::bold(15.0),
                ink_on(fill),
            );
        }
    }
}
