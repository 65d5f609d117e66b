//! What the reader asks and says, with a button for each answer.

use std::borrow::Cow;

use bevy_egui::egui::Ui;

use crate::app::pusher::list::actions::{ListAction, Viewed};
use crate::app::pusher::list::state::NameList;
use crate::app::ui::{theme, widgets};
use crate::draw::roster::{Import, Remedy};
use crate::draw::{ListNotice, ListOptions};
use crate::support::text::shortened;

/// What keeps the list from being locked: its error, and the first open question.
pub(super) fn show_obstacles(
    ui: &mut Ui,
    import: &Import,
    options: &ListOptions,
    list: &NameList,
    actions: &mut Vec<ListAction>,
) {
    if let Err(error) = &import.roster {
        widgets::callout(ui, theme::ERROR, error);
        show_buttons(ui, error.remedies().iter().filter_map(|it| button(it, options, list)), actions);
    }
    let Some((question, later)) = import.questions.split_first() else { return };
    widgets::callout(ui, theme::WARNING, question);
    let mut accepted = options.clone();
    question.accept(&mut accepted);
    let as_read = (t!("import.as_read"), ListAction::SetOptions(accepted.into()));
    show_buttons(
        ui,
        question.alternatives().filter_map(|it| button(it, options, list)).chain([as_read]),
        actions,
    );
    if !later.is_empty() {
        widgets::note(ui, t!("import.more_questions", count = later.len()));
    }
}

pub(super) fn show(
    ui: &mut Ui,
    notices: &[ListNotice],
    options: &ListOptions,
    list: &NameList,
    actions: &mut Vec<ListAction>,
) {
    for notice in notices {
        widgets::note(ui, notice.to_string());
        // The import view has a control for each of the others.
        let remedy = notice.remedy().filter(|remedy| *remedy == Remedy::Merge && !list.is_in_view());
        show_buttons(ui, remedy.and_then(|it| button(&it, options, list)), actions);
    }
}

type Button = (Cow<'static, str>, ListAction);

fn show_buttons(ui: &mut Ui, buttons: impl IntoIterator<Item = Button>, actions: &mut Vec<ListAction>) {
    let mut buttons = buttons.into_iter().peekable();
    if buttons.peek().is_some() {
        ui.horizontal_wrapped(|ui| {
            for (text, action) in buttons {
                if ui.button(text).clicked() {
                    actions.push(action);
                }
            }
        });
    }
}

fn button(remedy: &Remedy, options: &ListOptions, list: &NameList) -> Option<Button> {
    let short = |text: &str| if text.is_empty() { t!("roster.blank").into() } else { shortened(text, 16) };
    let text = match remedy {
        _ if list.live().is_some() => return None,
        Remedy::Block | Remedy::Column | Remedy::MessageColumn | Remedy::Encoding | Remedy::Keyword(None) => {
            return (!list.is_in_view()).then(|| (t!("import.choose"), ListAction::View(Some(Viewed::Text))));
        }
        Remedy::Heading(true) => t!("import.first_row"),
        Remedy::Heading(false) => t!("import.no_heading"),
        Remedy::TicketsColumn(column) => t!("import.as_tickets", column = short(column)),
        Remedy::NoTickets => t!("import.everyone_one"),
        Remedy::TicketsInNames => t!("import.tickets_in_names"),
        Remedy::Filter { value, .. } => t!("import.keep_only", value = short(value)),
        Remedy::FilterOut { values, .. } => t!("import.drop_values", values = short(&values.join(", "))),
        Remedy::SkipHidden => t!("import.skip_hidden"),
        Remedy::KeepAllRows => t!("import.keep_all_rows"),
        Remedy::IgnoreQuotes => t!("import.ignore_quotes"),
        Remedy::Layout(layout) => t!(format!("import.layout.{}", layout.name())),
        Remedy::Keyword(Some(word)) => t!("import.only_who_said", word = short(word)),
        Remedy::Merge => t!("import.merge"),
        Remedy::LeaveOut(_) => t!("import.leave_out"),
    };
    Some((text.into_owned().into(), ListAction::SetOptions(options.with(remedy)?.into())))
}
