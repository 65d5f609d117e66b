//! A game that is on show: its controls, its winners, and who is nearest the edge.

use bevy_egui::egui::{self, Ui};

use super::{Bench, start};
use crate::app::pusher::show::{Billing, Show, TICKS};
use crate::app::pusher::{PusherAction, captions, labels};
use crate::app::ui::{icons, theme, widgets};
use crate::draw::Variant;

pub(super) fn show(ui: &mut Ui, bench: &mut Bench, show: &Show) {
    ui.horizontal(|ui| {
        bench.ask_on_click(
            ui.add_enabled_ui(!show.is_over(), |ui| icons::play_pause(ui, show.is_moving())).inner,
            PusherAction::PlayPause,
        );
        ui.label(t!("pusher.clock", seconds = format!("{:.1}", show.tick() / TICKS)));
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            widgets::speed(ui, &mut bench.settings.pusher_speed)
        });
    });
    if show.bill.variant != Variant::Fair {
        widgets::callout(
            ui,
            theme::ERROR,
            t!("pusher.unfair", variant = captions::variant_name(show.bill.variant)),
        );
    }
    match bench.session.check.as_deref() {
        Some([]) => widgets::callout(ui, theme::GOOD, t!("pusher.receipt_matches")),
        Some(differences) => {
            let lines = differences.iter().map(|difference| format!("\n• {difference}"));
            widgets::callout(
                ui,
                theme::ERROR,
                lines.fold(t!("pusher.receipt_differs").into_owned(), |all, line| all + &line),
            );
        }
        None => {}
    }
    if show.has_timed_out() {
        widgets::callout(ui, theme::ERROR, t!("pusher.timed_out"));
    }
    start::show_fingerprint(ui, &show.bill.lineup, &show.fingerprint, Some(&show.bill.seed));
    show_winners(ui, bench, show);
    if bench.session.is_drawing() {
        // Behind a question, or the second click of a double Start could land on it.
        if ui.menu_button(t!("pusher.abandon"), |ui| ui.button(t!("pusher.abandon_really")).clicked()).inner
            == Some(true)
        {
            bench.ask(PusherAction::Unlock);
        }
        return;
    }
    ui.horizontal_wrapped(|ui| {
        bench.ask_on_click(ui.button(t!("pusher.replay")), PusherAction::Replay);
        if let Some(receipt) = show.receipt()
            && ui.button(t!("pusher.save_receipt")).clicked()
        {
            bench.files.save("twistfall-receipt.json", receipt.to_json().into_bytes());
        }
    });
    if show.receipt().is_some() {
        bench.ask_on_click(
            widgets::second_button(ui, &t!("pusher.draw_again")),
            PusherAction::DrawAgainWithoutWinners,
        );
    }
    bench.ask_on_click(widgets::main_button(ui, &t!("pusher.new_draw"), true), PusherAction::Unlock);
}

fn show_winners(ui: &mut Ui, bench: &mut Bench, show: &Show) {
    if show.wins().is_empty() {
        return;
    }
    widgets::section(ui, &t!("pusher.winners"));
    let can_replace =
        show.billing == Billing::Draw && show.is_decided() && show.wins().len() < show.labels.len();
    let list = egui::ScrollArea::vertical().id_salt("winners").max_height(170.0).stick_to_bottom(true);
    list.show_rows(ui, ui.spacing().interact_size.y, show.wins().len(), |ui, rows| {
        for (place, win) in show.wins().iter().enumerate().take(rows.end).skip(rows.start) {
            let absent = show.bill.absent.contains(&win.entrant);
            let name = widgets::strong(format!("{}  {}", place + 1, show.name_in(win.seat)));
            let name =
                if absent { name.strikethrough().color(theme::TEXT_WEAK) } else { name.color(theme::WINNER) };
            let replace = |ui: &mut Ui| {
                can_replace
                    && !absent
                    && ui.button(t!("pusher.absent")).on_hover_text(t!("pusher.absent_tip")).clicked()
            };
            if egui::Sides::new().shrink_left().truncate().show(ui, |ui| ui.label(name), replace).1 {
                bench.ask(PusherAction::Replace { absent: win.entrant });
            }
        }
    });
}

pub(super) fn show_leaders(ui: &mut Ui, find: &mut String, show: &Show) {
    widgets::section(ui, &t!("pusher.leaders"));
    ui.add(widgets::field(find).hint_text(t!("pusher.find")));
    let Some((cast, _)) = show.stage() else { return };
    let wanted = |&(_, seat): &(usize, usize)| find.is_empty() || labels::matches(show.name_in(seat), find);
    let rows: Vec<(usize, usize)> = (1..).zip(show.leaders()).filter(wanted).collect();
    widgets::numbered_list(ui, "leaders", rows.len(), |row| {
        let (number, seat) = rows[row];
        widgets::Listed {
            number,
            colour: theme::series(cast.owners[seat]),
            name: show.name_in(seat),
            aside: String::new(),
        }
    });
}
