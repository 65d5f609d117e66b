//! What the reader has to say, each doubt with its way out.

use bevy_egui::egui::{self, Ui};

use crate::app::pusher::list::actions::{ListAction, Viewed};
use crate::app::pusher::list::state::NameList;
use crate::app::ui::{theme, widgets};
use crate::draw::roster::Remedy;
use crate::draw::{ListNotice, ListOptions, RosterError};
use crate::text::shortened;

pub(super) fn show_error(
    ui: &mut Ui,
    error: &RosterError,
    options: &ListOptions,
    list: &NameList,
    actions: &mut Vec<ListAction>,
) {
    widgets::callout(ui, theme::ERROR, error);
    error.remedies().iter().for_each(|remedy| show_remedy(ui, remedy, options, list, actions));
}

/// The doubts come first, and stand out.
pub(super) fn show(
    ui: &mut Ui,
    notices: &[ListNotice],
    options: &ListOptions,
    list: &NameList,
    actions: &mut Vec<ListAction>,
) {
    for (notice, remedy) in notices.iter().filter_map(|notice| Some((notice, notice.remedy()?))) {
        widgets::callout(ui, theme::WARNING, notice);
        show_remedy(ui, &remedy, options, list, actions);
    }
    notices
        .iter()
        .filter(|notice| notice.remedy().is_none())
        .for_each(|it| widgets::note(ui, it.to_string()));
}

fn show_remedy(
    ui: &mut Ui,
    remedy: &Remedy,
    options: &ListOptions,
    list: &NameList,
    actions: &mut Vec<ListAction>,
) {
    let short = |text: &str| shortened(text, 24);
    let (text, action) = match (options.with(remedy), remedy) {
        _ if list.live().is_some() => return,
        (Some(options), remedy) => {
            let text = match remedy {
                Remedy::TicketsColumn(column) => t!("import.as_tickets", column = short(column)),
                Remedy::Filter { value, .. } => t!("import.keep_only", value = short(value)),
                Remedy::Keyword(word) => {
                    t!("import.only_who_said", word = short(word.as_deref().unwrap_or_default()))
                }
                Remedy::Layout(layouts) => t!(format!("import.layout.{}", layouts[0].name())),
                Remedy::SkipHidden => t!("import.skip_hidden"),
                _ => t!("import.merge"),
            };
            (text, ListAction::SetOptions(options.into()))
        }
        (None, Remedy::LeaveOut) => return widgets::note(ui, t!("import.untick")),
        (None, _) if list.is_in_view() => return,
        (None, _) => (t!("import.choose"), ListAction::View(Some(Viewed::Text))),
    };
    if ui.add(egui::Button::new(text).wrap()).clicked() {
        actions.push(action);
    }
}
