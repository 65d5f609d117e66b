//! The import view's page: what the reader says, and the file as a table with what was understood marked.

use bevy_egui::egui::{self, Color32, RichText, Ui, vec2};

use super::import_choices::{MOST_COLUMNS, column_name};
use super::notices;
use crate::app::pusher::list::actions::ListAction;
use crate::app::pusher::list::state::NameList;
use crate::app::ui::{theme, widgets};
use crate::draw::roster::{Import, ListKind, PreviewColumn, TablePreview};
use crate::support::text::shortened;

const ROW_HEIGHT: f32 = 22.0;
const LINE_WIDTH: f32 = 44.0;
const NARROWEST_COLUMN: f32 = 140.0;

pub fn show(root: &mut Ui, list: &NameList, actions: &mut Vec<ListAction>) {
    egui::CentralPanel::default().frame(theme::panel().fill(theme::WELL).inner_margin(16)).show(root, |ui| {
        widgets::heading(
            ui,
            list.viewed_file().and_then(|file| file.name.clone()).unwrap_or(t!("import.pasted").into()),
        );
        let Some((import, options)) = list.shown() else { return };
        egui::ScrollArea::vertical().id_salt("import notices").max_height(ui.available_height() * 0.42).show(
            ui,
            |ui| {
                ui.spacing_mut().item_spacing.y = 4.0;
                notices::show_obstacles(ui, import, options, list, actions);
                notices::show(ui, &import.notices, options, list, actions);
            },
        );
        if let Some(preview) = &import.preview {
            let count = preview.columns.len().clamp(1, MOST_COLUMNS) as f32;
            let width = ((ui.available_width() - LINE_WIDTH - 16.0) / count).max(NARROWEST_COLUMN);
            egui::ScrollArea::horizontal()
                .id_salt("import table")
                .show(ui, |ui| show_table(ui, import, preview, width));
        }
    });
}

/// What the column was taken for, and its colour.
fn role(preview: &TablePreview, column: &PreviewColumn) -> Option<(String, Color32)> {
    let (role, colour) = match Some(column.index) {
        _ if preview.name_columns.contains(&column.index) => (t!("import.names"), theme::ACCENT),
        index if index == preview.tickets_column => (t!("import.tickets"), theme::WINNER),
        index if index == preview.message_column => (t!("import.messages"), theme::TEXT),
        _ => return None,
    };
    Some((role.into_owned(), colour))
}

fn show_table(ui: &mut Ui, import: &Import, preview: &TablePreview, width: f32) {
    ui.spacing_mut().item_spacing = vec2(0.0, 0.0);
    ui.spacing_mut().interact_size.y = ROW_HEIGHT;
    let row = |ui: &mut Ui, number: String, text_of: &dyn Fn(&PreviewColumn) -> RichText| {
        ui.horizontal(|ui| {
            cell(ui, LINE_WIDTH, None, widgets::weak(number));
            for column in preview.columns.iter().take(MOST_COLUMNS) {
                cell(ui, width, role(preview, column).map(|(_, colour)| colour), text_of(column));
            }
        });
    };
    row(ui, String::new(), &|column| {
        role(preview, column).map_or("".into(), |(role, colour)| widgets::strong(role).color(colour))
    });
    if preview.kind == ListKind::Table {
        row(ui, String::new(), &|column| widgets::strong(column_name(column)));
    }
    egui::ScrollArea::vertical().auto_shrink([true, false]).show_rows(
        ui,
        ROW_HEIGHT,
        preview.rows.len(),
        |ui, rows| {
            for source in &preview.rows[rows] {
                let is_in = import.candidates.iter().any(|it| it.line == source.line && it.is_in());
                row(ui, source.line.to_string(), &|column| {
                    let text = RichText::new(shortened(
                        &source.text_with_address_hidden(column.index).unwrap_or_default(),
                        120,
                    ));
                    match (is_in, role(preview, column)) {
                        (true, Some(_)) => text.color(theme::TEXT_STRONG),
                        (true, None) => text.color(theme::TEXT_WEAK),
                        (false, _) => text.color(theme::TEXT_WEAK.gamma_multiply(0.6)).strikethrough(),
                    }
                });
            }
        },
    );
}

fn cell(ui: &mut Ui, width: f32, tint: Option<Color32>, text: RichText) {
    let (_, rect) = ui.allocate_space(vec2(width, ROW_HEIGHT));
    if let Some(tint) = tint {
        ui.painter().rect_filled(rect, 0, theme::WELL.lerp_to_gamma(tint, 0.1));
    }
    let inside = egui::UiBuilder::new().max_rect(rect.shrink2(vec2(6.0, 0.0)));
    ui.new_child(inside).add(egui::Label::new(text).truncate());
}
