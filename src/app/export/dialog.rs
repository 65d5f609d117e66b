//! The export dialog, and the progress of the film that is being made.

use std::borrow::Cow;

use bevy::prelude::*;
use bevy_egui::egui;

use super::encode::ffmpeg;
use super::film::Film;
use super::state::{Choices, ExportAction, Exporter};
use super::{Format, SIDES};
use crate::app::clip::Part;
use crate::app::files::Files;
use crate::app::settings::Settings;
use crate::app::ui::{Dialog, FreeSpace, Shell, ShellAction, theme, widgets};
use crate::app::{Scene, cube, pusher};

/// It reads the whole world, as only a scene knows what its clip is made from.
pub(super) fn show(world: &World, mut commands: Commands) {
    if world.resource::<Shell>().dialog != Some(Dialog::Export) {
        return;
    }
    let (chosen, scene) = (world.resource::<Exporter>().choices, **world.resource::<State<Scene>>());
    let (mut choices, mut wanted, mut rewording) = (chosen, None, None);
    let open = widgets::dialog(&world.resource::<FreeSpace>().ctx, &t!("export.title"), 440.0, |ui| {
        show_options(ui, &mut choices, cube::clip::part_names(world).filter(|_| scene == Scene::Cube));
        let film = film_on_screen(world, scene, choices);
        if let Err(obstacle) = &film {
            widgets::callout(ui, theme::WARNING, obstacle);
        }
        // Subtitles can be saved without it.
        let lacks_ffmpeg = choices.format == Format::Mp4 && ffmpeg::find().is_none();
        if lacks_ffmpeg {
            widgets::callout(ui, theme::WARNING, t!("export.no_ffmpeg"));
        }
        if let Some(action) = cube::clip::rewording(world).filter(|_| scene == Scene::Cube) {
            let button = ui.button(t!("script.reword")).on_hover_text(t!("script.reword_tip"));
            rewording = button.clicked().then_some(action);
        }
        let moving = film.as_ref().ok().filter(|film| film.format != Format::Png);
        let subtitles = moving.and_then(|film| film.clip.subtitles(film.settings.cube_speed, 0.0));
        if let Some(text) = subtitles.filter(|text| !text.is_empty())
            && ui.button(t!("script.save_subtitles")).clicked()
        {
            commands.write_message(ExportAction::SaveSubtitles(text));
        }
        if widgets::main_button(ui, &t!("export.go"), film.is_ok() && !lacks_ffmpeg).clicked() {
            wanted = film.ok();
        }
    });
    if choices != chosen {
        commands.write_message(ExportAction::Choose(choices));
    }
    if !open || wanted.is_some() || rewording.is_some() {
        commands.write_message(ShellAction::CloseDialog);
    }
    if let Some(action) = rewording {
        commands.write_message(action);
    }
    if let Some(film) = wanted {
        commands.write_message(ExportAction::SaveAs(Box::new(film)));
    }
}

/// The film of what is on screen, or why there can be none now.
fn film_on_screen(world: &World, scene: Scene, choices: Choices) -> Result<Film, Cow<'static, str>> {
    if world.resource::<Exporter>().progress().is_some() {
        return Err(t!("export.busy"));
    }
    if world.resource::<Files>().is_asking() {
        return Err(t!("export.asking"));
    }
    let Choices { format, size, fps, one_stage } = choices;
    let part = match format {
        Format::Png => Part::Moment,
        _ if one_stage && scene == Scene::Cube => Part::Stage,
        _ => Part::Whole,
    };
    let clip = match scene {
        Scene::Cube => cube::clip::on_screen(world, part)?,
        Scene::Pusher => pusher::clip::on_screen(world, part)?,
    };
    Ok(Film {
        clip: clip.into(),
        settings: world.resource::<Settings>().clone(),
        format,
        size,
        fps,
        at: None,
    })
}

fn show_options(ui: &mut egui::Ui, choices: &mut Choices, parts: Option<[Cow<str>; 2]>) {
    widgets::row(ui, t!("export.format"), |ui| {
        for (format, name) in
            Format::ALL.into_iter().zip([t!("export.png"), t!("export.gif"), t!("export.mp4")])
        {
            if widgets::choice(ui, &mut choices.format, format, name).clicked() {
                (choices.size, choices.fps) = (format.usual_size(), format.usual_fps());
            }
        }
    });
    widgets::row(ui, t!("export.size"), |ui| {
        widgets::choice(ui, &mut choices.size, [640, 360], "360p");
        widgets::choice(ui, &mut choices.size, [1280, 720], "720p");
        widgets::choice(ui, &mut choices.size, [1920, 1080], "1080p");
        widgets::choice(ui, &mut choices.size, [1080, 1920], t!("export.upright"));
        widgets::choice(ui, &mut choices.size, [1080, 1080], t!("export.square"));
    });
    widgets::row(ui, "", |ui| {
        ui.add(egui::DragValue::new(&mut choices.size[0]).range(SIDES));
        ui.label("×");
        ui.add(egui::DragValue::new(&mut choices.size[1]).range(SIDES));
        if choices.format != Format::Png {
            ui.add(
                egui::DragValue::new(&mut choices.fps).range(1..=choices.format.most_fps()).suffix(" fps"),
            );
        }
    });
    if let Some([whole, stage]) = parts.filter(|_| choices.format != Format::Png) {
        widgets::row(ui, t!("export.part"), |ui| {
            widgets::choice(ui, &mut choices.one_stage, false, whole);
            widgets::choice(ui, &mut choices.one_stage, true, stage);
        });
    }
    widgets::note(
        ui,
        if choices.format == Format::Png { t!("export.png_note") } else { t!("export.film_note") },
    );
}

pub(super) fn show_progress(
    space: Res<FreeSpace>,
    shell: Res<Shell>,
    exporter: Res<Exporter>,
    mut actions: MessageWriter<ExportAction>,
) {
    let Some((done, total)) = exporter.progress().filter(|_| !shell.presenting) else { return };
    let area = egui::Area::new("export progress".into()).anchor(egui::Align2::CENTER_TOP, [0.0, 56.0]);
    area.show(&space.ctx, |ui| {
        ui.set_width(340.0);
        widgets::card(ui, |ui| {
            ui.label(t!("export.working"));
            if widgets::progress(ui, done, total) {
                actions.write(ExportAction::Cancel);
            }
        });
    });
}
