//! Building the app: in a window, or off screen for a film.

use std::panic::{self, AssertUnwindSafe};

use bevy::app::{PluginGroupBuilder, TerminalCtrlCHandlerPlugin};
use bevy::asset::AssetEventSystems;
use bevy::camera::RenderTarget;
use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::render::render_resource::{TextureFormat, TextureUsages};
use bevy::window::{ExitCondition, WindowResizeConstraints};
use bevy::winit::{EventLoopProxyWrapper, WinitPlugin, WinitUserEvent};
use bevy_egui::{EguiGlobalSettings, EguiPlugin, EguiPostUpdateSet};

use super::cube::CubeAction;
use super::job::Job;
use super::pusher::PusherAction;
use super::settings::{Language, Settings};
use super::storage::Storage;
use super::ui::Shell;
use super::ui::theme::SMALLEST_WINDOW;
use super::{Scene, activity};
use crate::Cancel;
use crate::draw::Lineup;
use crate::solve::Method;
use crate::solve::cfop::CaseSet;
use crate::solve::search::two_phase;
use crate::store::Store;

/// What the window shows first.
pub(crate) enum Opening {
    Cube { text: Option<String>, method: Option<Method> },
    Pusher { lineup: Option<Lineup>, seed: Option<String> },
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum LaunchError {
    #[error(
        "no window can be opened, as no display answers ({0}). {WITHOUT_GRAPHICS}; render needs only a graphics adapter."
    )]
    NoDisplay(String),
    #[error(
        "no graphics adapter was found: install a Vulkan, Metal or DirectX 12 driver (Mesa has one in software). {WITHOUT_GRAPHICS}."
    )]
    NoAdapter,
    #[error("the window closed after a graphics error")]
    Crashed,
}

const WITHOUT_GRAPHICS: &str =
    "These commands work without: scramble, state, solve, survey, roster, draw, verify and audit";

/// Opens the window, and returns when it is closed.
pub(crate) fn run_window(opening: Opening, presenting: bool) -> Result<(), LaunchError> {
    let mut app = window_app(opening, presenting, Store::open())?;
    let _tables = Job::<()>::streaming(|cancel, _| {
        CaseSet::ALL.iter().for_each(|set| _ = set.cases());
        two_phase::prepare(cancel);
    });
    close_on_interrupt(&mut app);
    if app.run().is_success() { Ok(()) } else { Err(LaunchError::Crashed) }
}

/// Bevy's own handler would not wake a sleeping window.
fn close_on_interrupt(app: &mut App) {
    let interrupted = Cancel::default();
    let (flag, wake) = (interrupted.clone(), (**app.world().resource::<EventLoopProxyWrapper>()).clone());
    // Without the handler, Ctrl+C still ends the program.
    let _ = ctrlc::set_handler(move || {
        flag.cancel();
        let _ = wake.send_event(WinitUserEvent::WakeUp);
    });
    let close = |mut exit: MessageWriter<AppExit>| _ = exit.write(AppExit::Success);
    app.add_systems(Update, close.run_if(move || interrupted.is_cancelled()));
}

pub(super) fn window_app(opening: Opening, presenting: bool, store: Store) -> Result<App, LaunchError> {
    require_adapter()?;
    let window = Window {
        title: "Twistfall".into(),
        name: Some("twistfall".into()),
        resize_constraints: WindowResizeConstraints {
            min_width: SMALLEST_WINDOW.x,
            min_height: SMALLEST_WINDOW.y,
            ..default()
        },
        ..default()
    };
    let plugins = engine()
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(LogPlugin { level: Level::ERROR, filter: "rfd=off".into(), ..default() })
        .set(WinitPlugin { run_on_any_thread: cfg!(test) });
    let mut app = App::new();
    catch_missing_display(|| {
        app.add_plugins(plugins);
    })?;

    let storage = Storage::new(store);
    // Known before the settings are read, so that a notice about them is in the system's language.
    Language::activate(None);
    let settings = storage.load::<Settings>().within_limits();
    Language::activate(settings.language);
    let scene = if matches!(opening, Opening::Cube { .. }) { Scene::Cube } else { Scene::Pusher };
    add_egui(&mut app);
    add_scenes(&mut app, scene, settings, storage);
    app.add_systems(Last, activity::sleep_when_still);
    run_systems_in_turn(&mut app);
    let world = app.world_mut();
    world.resource_mut::<Shell>().presenting = presenting;
    match opening {
        Opening::Cube { text, method } => drop(world.write_message(CubeAction::Open { text, method })),
        Opening::Pusher { lineup, seed } => drop(world.write_message(PusherAction::Open { lineup, seed })),
    }
    Ok(app)
}

/// An app that draws into an image of this size whenever it is updated, and stores nothing.
pub(super) fn offscreen_app(
    scene: Scene,
    settings: Settings,
    size: UVec2,
) -> Result<(App, Handle<Image>), LaunchError> {
    require_adapter()?;
    let mut app = App::new();
    app.add_plugins(
        engine()
            .set(WindowPlugin { primary_window: None, exit_condition: ExitCondition::DontExit, ..default() })
            .disable::<WinitPlugin>()
            .disable::<LogPlugin>()
            .disable::<PipelinedRenderingPlugin>(),
    );
    add_egui(&mut app);
    add_scenes(&mut app, scene, settings, Storage::new(Store::none()));
    let mut canvas = Image::new_target_texture(size.x, size.y, TextureFormat::Rgba8UnormSrgb, None);
    canvas.texture_descriptor.usage |= TextureUsages::COPY_SRC;
    let canvas = app.world_mut().resource_mut::<Assets<Image>>().add(canvas);
    let target = RenderTarget::from(canvas.clone());
    app.add_systems(Startup, move |camera: Single<Entity, With<Camera>>, mut commands: Commands| {
        commands.entity(*camera).insert(target.clone());
    });
    app.finish();
    app.cleanup();
    run_systems_in_turn(&mut app);
    Ok((app, canvas))
}

/// The systems are too small to gain from threads, and on one thread a frame never waits for a core
/// that a solver holds, or for an export that shares Bevy's thread pool.
fn run_systems_in_turn(app: &mut App) {
    for sub_app in app.sub_apps_mut().iter_mut() {
        let Some(mut schedules) = sub_app.world_mut().get_resource_mut::<Schedules>() else { continue };
        for (_, schedule) in schedules.iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
    }
}

fn engine() -> PluginGroupBuilder {
    // A sleeping window would otherwise keep a frame that was drawn before its pipelines were ready.
    DefaultPlugins
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
        .disable::<TerminalCtrlCHandlerPlugin>()
}

fn add_egui(app: &mut App) {
    app.add_plugins(EguiPlugin::default());
    app.world_mut().resource_mut::<EguiGlobalSettings>().auto_create_primary_context = false;
    // Otherwise a letter is missing from the first frame that uses it.
    app.configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems));
}

pub(super) fn add_scenes(app: &mut App, scene: Scene, settings: Settings, storage: Storage) {
    app.insert_state(scene).insert_resource(settings).insert_resource(storage).add_plugins(super::plugin);
}

fn require_adapter() -> Result<(), LaunchError> {
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
    let adapter = bevy::tasks::block_on(instance.request_adapter(&default()));
    adapter.map(drop).map_err(|_| LaunchError::NoAdapter)
}

/// Bevy panics when it finds no display, and winit allows no second event loop to ask with beforehand.
fn catch_missing_display(open: impl FnOnce()) -> Result<(), LaunchError> {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let result = panic::catch_unwind(AssertUnwindSafe(open));
    panic::set_hook(usual_hook);
    result.map_err(|panic| {
        let message = panic.downcast_ref::<String>().map_or("", String::as_str);
        let cause = match message.rsplit_once("error: ") {
            Some((_, cause)) => cause.trim_end_matches([' ', '}', ')', '"', '.']).replace("Misc(\"", ""),
            None => message.lines().next().unwrap_or_default().to_owned(),
        };
        LaunchError::NoDisplay(cause)
    })
}
