//! The export dialog, and the film that is being made in the background.

use std::path::PathBuf;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};

use super::film::{Film, Subject};
use super::{ExportError, Format, SIDES, render};
use crate::app::activity::Activity;
use crate::app::cube::orbit::Orbit;
use crate::app::cube::{CubePlayer, session as cube};
use crate::app::files::{FileChosen, Files};
use crate::app::job::{Haste, Job};
use crate::app::notices::Notices;
use crate::app::pusher::session as pusher;
use crate::app::settings::Settings;
use crate::app::ui::{Dialog, Room, Shell, theme, widgets};
use crate::app::{Layer, Phase, Scene};

pub(in crate::app) fn plugin(app: &mut App) {
    app.init_resource::<Exporter>()
        .add_systems(Update, follow_export.in_set(Phase::Act))
        .add_systems(EguiPrimaryContextPass, (show_dialog, show_progress).in_set(Layer::Dialogs));
}

fn follow_export(
    mut exporter: ResMut<Exporter>,
    mut chosen: MessageReader<FileChosen>,
    mut notices: ResMut<Notices>,
    mut activity: ResMut<Activity>,
) {
    for message in chosen.read() {
        if let (FileChosen::ToExport(path), Some(film)) = (message, exporter.planned.take()) {
            let path = if path.extension().is_none() {
                path.with_extension(exporter.format.extension())
            } else {
                path.clone()
            };
            exporter.frames = (0, 0);
            exporter.job = Some(Job::start(Haste::Awaited, move |cancel, report| {
                let result = render(&film, &path, cancel, &|done, total| report(Report::Frames(done, total)));
                report(Report::Ended(path, result));
            }));
        }
    }
    while let Some(report) = exporter.job.as_mut().and_then(Job::poll) {
        match report {
            Report::Frames(done, total) => exporter.frames = (done, total),
            Report::Ended(path, Ok(())) => notices.news(t!("files.saved", path = path.display())),
            Report::Ended(_, Err(ExportError::Cancelled)) => notices.news(ExportError::Cancelled),
            Report::Ended(_, Err(error)) => notices.problem(error),
        }
    }
    if let Some(job) = &exporter.job {
        activity.check_back(job.is_running());
    }
    exporter.job.take_if(|job| !job.is_running());
}

fn show_dialog(
    room: Res<Room>,
    mut shell: ResMut<Shell>,
    mut exporter: ResMut<Exporter>,
    on_show: OnShow,
    mut files: ResMut<Files>,
) {
    if shell.dialog != Some(Dialog::Export) {
        return;
    }
    let mut wanted = None;
    let open = widgets::dialog(&room.ctx, &t!("export.title"), 440.0, |ui| {
        show_options(ui, &mut exporter, **on_show.scene == Scene::Cube);
        let obstacle =
            if exporter.job.is_some() { Some(t!("export.busy")) } else { on_show.obstacle(&exporter) };
        if let Some(obstacle) = &obstacle {
            widgets::callout(ui, theme::WARNING, obstacle);
        }
        if widgets::main_button(ui, &t!("export.go"), obstacle.is_none()).clicked() {
            wanted = on_show.film(&exporter);
        }
    });
    if !open || wanted.is_some() {
        shell.dialog = None;
    }
    if wanted.is_some() {
        exporter.planned = wanted;
        files.export(format!("twistfall.{}", exporter.format.extension()));
    }
}

fn show_options(ui: &mut egui::Ui, exporter: &mut Exporter, is_cube: bool) {
    widgets::row(ui, t!("export.format"), |ui| {
        for (format, name) in
            Format::ALL.into_iter().zip([t!("export.png"), t!("export.gif"), t!("export.mp4")])
        {
            if widgets::choice(ui, &mut exporter.format, format, name).clicked() {
                (exporter.size, exporter.fps) = (format.usual_size(), format.usual_fps());
            }
        }
    });
    widgets::row(ui, t!("export.size"), |ui| {
        widgets::choice(ui, &mut exporter.size, [640, 360], "360p");
        widgets::choice(ui, &mut exporter.size, [1280, 720], "720p");
        widgets::choice(ui, &mut exporter.size, [1920, 1080], "1080p");
        widgets::choice(ui, &mut exporter.size, [1080, 1920], t!("export.upright"));
        widgets::choice(ui, &mut exporter.size, [1080, 1080], t!("export.square"));
    });
    widgets::row(ui, "", |ui| {
        ui.add(egui::DragValue::new(&mut exporter.size[0]).range(SIDES));
        ui.label("×");
        ui.add(egui::DragValue::new(&mut exporter.size[1]).range(SIDES));
        if exporter.format != Format::Png {
            ui.add(
                egui::DragValue::new(&mut exporter.fps).range(1..=exporter.format.most_fps()).suffix(" fps"),
            );
        }
    });
    if is_cube && exporter.format != Format::Png {
        widgets::row(ui, t!("export.part"), |ui| {
            widgets::choice(ui, &mut exporter.one_stage, false, t!("export.whole"));
            widgets::choice(ui, &mut exporter.one_stage, true, t!("export.stage"));
        });
    }
    widgets::note(
        ui,
        if exporter.format == Format::Png { t!("export.png_note") } else { t!("export.film_note") },
    );
}

fn show_progress(room: Res<Room>, shell: Res<Shell>, exporter: Res<Exporter>) {
    let Some(job) = exporter.job.as_ref().filter(|_| !shell.presenting) else { return };
    egui::Area::new("export progress".into()).anchor(egui::Align2::CENTER_TOP, [0.0, 56.0]).show(
        &room.ctx,
        |ui| {
            ui.set_width(340.0);
            widgets::card(ui, |ui| {
                ui.label(t!("export.working"));
                if widgets::progress(ui, exporter.frames.0, exporter.frames.1) {
                    job.cancel();
                }
            });
        },
    );
}

#[derive(SystemParam)]
struct OnShow<'w> {
    scene: Res<'w, State<Scene>>,
    settings: Res<'w, Settings>,
    cube: Res<'w, cube::Session>,
    player: Res<'w, CubePlayer>,
    orbit: Res<'w, Orbit>,
    pusher: Res<'w, pusher::Session>,
}

impl OnShow<'_> {
    fn obstacle(&self, exporter: &Exporter) -> Option<std::borrow::Cow<'static, str>> {
        match **self.scene {
            Scene::Pusher => self.pusher.game().is_none().then(|| t!("export.needs_draw")),
            Scene::Cube => (exporter.format != Format::Png && self.cube.lesson().is_none())
                .then(|| t!("export.needs_solve")),
        }
    }

    fn film(&self, exporter: &Exporter) -> Option<Film> {
        let still = exporter.format == Format::Png;
        let (subject, at) = match **self.scene {
            Scene::Pusher => {
                let show = self.pusher.game()?;
                (Subject::draw(show.bill.clone()), still.then(|| show.elapsed() / self.settings.pusher_speed))
            }
            Scene::Cube if still => (Subject::moment(&self.player, &self.cube, &self.orbit), None),
            Scene::Cube => {
                let lesson = self.cube.lesson()?;
                let stage = lesson.stage_at(&self.player).filter(|_| exporter.one_stage);
                (
                    Subject::solve_seen_from(
                        self.player.state(0),
                        lesson.solution.clone(),
                        stage,
                        &self.orbit,
                    ),
                    None,
                )
            }
        };
        Some(Film { subject, settings: self.settings.clone(), size: exporter.size, fps: exporter.fps, at })
    }
}

enum Report {
    Frames(usize, usize),
    Ended(PathBuf, Result<(), ExportError>),
}

#[derive(Resource)]
struct Exporter {
    format: Format,
    size: [u32; 2],
    fps: u32,
    one_stage: bool,
    /// The film that waits for its file's name.
    planned: Option<Film>,
    job: Option<Job<Report>>,
    frames: (usize, usize),
}

impl Default for Exporter {
    fn default() -> Exporter {
        let format = Format::Png;
        Exporter {
            format,
            size: format.usual_size(),
            fps: format.usual_fps(),
            one_stage: false,
            planned: None,
            job: None,
            frames: (0, 0),
        }
    }
}

impl Drop for Exporter {
    /// Closing the window in mid-film must not leave the temporary file behind.
    fn drop(&mut self) {
        if let Some(job) = &mut self.job {
            job.finish();
        }
    }
}
