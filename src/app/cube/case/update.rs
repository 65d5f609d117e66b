//! Playing a case, and saving sheets of cases to print.

use bevy::prelude::{In, Res, ResMut, Resource};

use super::state::ShownCase;
use crate::app::activity::Activity;
use crate::app::cube::form::{Form, cross_colour};
use crate::app::cube::lesson::state::Lesson;
use crate::app::cube::mode::Mode;
use crate::app::cube::practice::trainer::Trainer;
use crate::app::cube::state::Screen;
use crate::app::files::Files;
use crate::app::job::{Job, take_result};
use crate::app::notices::Notices;
use crate::app::settings::Settings;
use crate::cube::Colour;
use crate::solve::cfop::{Case, CaseGroup, CaseSet, OwnAlgorithms, Slot};
use crate::solve::scramble::scramble_for;
use crate::teach::sheet::{Sheet, SheetStyle};

#[derive(Clone)]
pub enum CaseAction {
    Show(&'static Case),
    ChooseSlot(Slot),
    SaveSheet(Sheet),
}

/// Each case's set-up needs a search, so a sheet is made in the background.
#[derive(Resource, Default)]
pub struct Printing(Option<Job<String>>);

pub fn apply(
    In(action): In<CaseAction>,
    mut screen: Screen,
    (mut form, mut printing): (ResMut<Form>, ResMut<Printing>),
    (settings, trainer): (Res<Settings>, Res<Trainer>),
) {
    let cross = cross_colour(&settings);
    match action {
        CaseAction::Show(case) => {
            let group = CaseGroup::ALL.into_iter().find(|group| group.sets().contains(&case.set));
            form.case_group = group.unwrap_or(form.case_group);
            show(&mut screen, case, cross, form.slot, &trainer.own);
        }
        CaseAction::ChooseSlot(slot) => {
            form.slot = slot;
            if let Some(case) =
                screen.state.case().map(|shown| shown.case).filter(|case| case.set == CaseSet::F2l)
            {
                show(&mut screen, case, cross, slot, &trainer.own);
            }
        }
        CaseAction::SaveSheet(sheet) => {
            let (student, own) = (trainer.name.clone(), trainer.own.clone());
            let style = SheetStyle { cross, stickers: settings.stickers.0, student };
            printing.0 = Some(Job::spawn_parallel(move |_| sheet.to_html(&style, &own)));
        }
    }
}

pub fn show(screen: &mut Screen, case: &'static Case, cross: Colour, slot: Slot, own: &OwnAlgorithms) {
    let (start, solution) = case.in_slot(cross, slot, own);
    let shown = ShownCase { case, lesson: Lesson::new(start, solution), scramble: None };
    screen.show_example(start, Mode::Case(shown), Vec::new());
    screen.player.play_after_rest();
    screen.search(
        move |_| scramble_for(&start),
        |screen, scramble| {
            if let Some(shown) = screen.state.case_mut() {
                shown.scramble = Some(scramble);
            }
        },
    );
}

pub fn save_sheet(
    mut printing: ResMut<Printing>,
    mut files: ResMut<Files>,
    mut notices: ResMut<Notices>,
    mut activity: ResMut<Activity>,
) {
    activity.keep_awake_if(printing.0.is_some());
    if let Some(html) = take_result(&mut printing.0, &mut notices) {
        files.save("twistfall-sheet.html", html.into_bytes());
    }
}
