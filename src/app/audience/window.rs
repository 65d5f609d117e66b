//! The system's window for the audience: where it opens, what is remembered of it, and the keys pressed in it.

use bevy::camera::RenderTarget;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::render::RenderApp;
use bevy::render::renderer::{RenderAdapter, RenderAdapterInfo, RenderInstance};
use bevy::window::{
    ClosingWindow, CompositeAlphaMode, CursorOptions, Monitor, OnMonitor, PrimaryWindow, RawHandleWrapper,
    WindowMode, WindowRef, WindowResolution,
};
use bevy_egui::{EguiContext, EguiPreUpdateSet};

use super::cameras::viewer;
use super::state::Audience;
use crate::app::activity::Activity;
use crate::app::export::SIDES;
use crate::app::order::UpdateSet;
use crate::app::settings::{AudienceWindow, Settings};
use crate::app::window::{NativeWindow, USUAL_SIZE, fitting};

/// The same in every language, since OBS finds a window by it.
pub(in crate::app) const TITLE: &str = "Twistfall audience";
/// Room for the title bar and a task bar, in points.
const CORNER_MARGIN: Vec2 = Vec2::new(16.0, 96.0);

pub(in crate::app) struct AudienceWindowPlugin;

impl Plugin for AudienceWindowPlugin {
    fn build(&self, app: &mut App) {
        let systems = (open_or_close, let_desktop_through, follow_window).chain();
        app.add_systems(PreUpdate, forward_keys.before(EguiPreUpdateSet::ProcessInput))
            .add_systems(Update, systems.after(UpdateSet::Actions).before(UpdateSet::Clocks));
    }

    fn finish(&self, app: &mut App) {
        let instance = app.sub_app(RenderApp).world().resource::<RenderInstance>().clone();
        // Mesa 22's software driver offers transparency on X11, and then leaves such a window empty.
        let is_software = app.world().resource::<RenderAdapterInfo>().device_type == wgpu::DeviceType::Cpu;
        app.insert_resource(instance).world_mut().resource_mut::<Audience>().is_always_opaque = is_software;
    }
}

#[derive(Component)]
struct ForAudience;

/// The system has just made it, and the renderer has not seen it yet.
type JustMade = (With<ForAudience>, Added<RawHandleWrapper>);

fn open_or_close(
    mut commands: Commands,
    (mut audience, mut settings, mut activity): (ResMut<Audience>, ResMut<Settings>, ResMut<Activity>),
    window: Query<(Entity, &Window, Has<ClosingWindow>), With<ForAudience>>,
    (monitors, native): (Query<(Entity, &Monitor)>, NativeWindow),
    mut is_in_use: Local<bool>,
) {
    let transparent = audience.is_transparent(&settings);
    match window.single().ok() {
        // Whether a window can be seen through is settled when it is made.
        Some((entity, window, false)) if !audience.is_open || window.transparent != transparent => {
            commands.entity(entity).insert(ClosingWindow);
            *is_in_use = false;
        }
        Some((_, _, false)) => return,
        Some((_, _, true)) => {}
        // The host closed it, or pulled out its monitor's cable.
        None if *is_in_use => (audience.is_open, *is_in_use) = (false, false),
        None if audience.is_open => {
            let desk = native.with(|window| window.current_monitor()?.name()).flatten();
            let window = placed(&settings.audience_window, &monitors.iter().collect::<Vec<_>>(), desk);
            settings.audience_window.full_screen = window.mode != WindowMode::Windowed;
            let mut entity = commands.spawn(ForAudience);
            let target = RenderTarget::Window(WindowRef::Entity(entity.id()));
            entity.insert((Window { transparent, ..window }, viewer(target)));
            *is_in_use = true;
        }
        None => return,
    }
    audience.has_keys = false;
    activity.keep_awake();
}

/// Where it was last, if that monitor is there. Otherwise on another monitor than the first window's, or in the
/// corner of the only one.
fn placed(last: &AudienceWindow, monitors: &[(Entity, &Monitor)], desk: Option<String>) -> Window {
    let mut window =
        Window { title: TITLE.into(), name: Some("twistfall-audience".into()), focused: false, ..default() };
    let known = monitors.iter().find(|(_, monitor)| last.monitor.is_some() && monitor.name == last.monitor);
    let other = monitors.iter().find(|(_, monitor)| monitor.name != desk);
    let Some(&(entity, monitor)) = known.or(other).or(monitors.first()) else { return window };
    let scale = monitor.scale_factor as f32;
    let room = monitor.physical_size().as_vec2() / scale;
    let size = last.size.map_or(fitting(USUAL_SIZE, room), |size| UVec2::from(size).as_vec2().min(room));
    let size = size.max(Vec2::splat(*SIDES.start() as f32));
    let spare = (room - size).max(Vec2::ZERO);
    let corner = match (known, other) {
        (Some(_), _) => IVec2::from(last.corner).as_vec2().clamp(Vec2::ZERO, spare),
        (None, Some(_)) => spare / 2.0,
        (None, None) => (spare - CORNER_MARGIN).max(Vec2::ZERO),
    };
    window.resolution = WindowResolution::from(size.as_uvec2());
    window.position = WindowPosition::At(monitor.physical_position + (corner * scale).as_ivec2());
    // On another monitor than was meant, it could cover the host's own.
    if last.full_screen && known.is_some() {
        window.mode = WindowMode::BorderlessFullscreen(MonitorSelection::Entity(entity));
    }
    window
}

/// Asks before the renderer first sets the window up, since a mode that it lacks would stop the renderer.
fn let_desktop_through(
    window: Single<(Entity, &mut Window), JustMade>,
    (instance, adapter, native): (Res<RenderInstance>, Res<RenderAdapter>, NativeWindow),
    mut audience: ResMut<Audience>,
) {
    let (entity, mut window) = window.into_inner();
    if !window.transparent {
        return;
    }
    let modes = native.with_window(entity, |window| {
        Some(instance.create_surface(window).ok()?.get_capabilities(&adapter).alpha_modes)
    });
    let usable = modes.flatten().unwrap_or_default().into_iter().find_map(|mode| match mode {
        wgpu::CompositeAlphaMode::PreMultiplied => Some(CompositeAlphaMode::PreMultiplied),
        wgpu::CompositeAlphaMode::PostMultiplied => Some(CompositeAlphaMode::PostMultiplied),
        _ => None,
    });
    audience.is_always_opaque = usable.is_none();
    window.composite_alpha_mode = usable.unwrap_or_default();
}

fn follow_window(
    window: Single<(&mut Window, &mut CursorOptions, Option<&OnMonitor>), With<ForAudience>>,
    monitors: Query<&Monitor>,
    (mut audience, mut settings): (ResMut<Audience>, ResMut<Settings>),
) {
    let (mut window, mut cursor, monitor) = window.into_inner();
    let remembered = &mut settings.audience_window;
    // A minimised window has no size on Windows, and the host still needs the preview.
    let has_size = window.physical_size().min_element() >= *SIDES.start();
    if has_size {
        audience.window_size = window.physical_size().min(UVec2::splat(*SIDES.end()));
    }
    let monitor = monitor.and_then(|on| monitors.get(on.0).ok());
    if let Some(monitor) = monitor {
        remembered.monitor.clone_from(&monitor.name);
    }
    if remembered.full_screen == (window.mode == WindowMode::Windowed) {
        let full = WindowMode::BorderlessFullscreen(MonitorSelection::Current);
        window.mode = if remembered.full_screen { full } else { WindowMode::Windowed };
    }
    if cursor.visible == remembered.full_screen {
        cursor.visible = !remembered.full_screen;
    }
    if remembered.full_screen || !has_size {
        return;
    }
    remembered.size = Some(window.size().round().as_uvec2().into());
    if let (Some(monitor), WindowPosition::At(corner)) = (monitor, window.position) {
        let corner = (corner - monitor.physical_position).as_vec2() / monitor.scale_factor as f32;
        remembered.corner = corner.round().as_ivec2().into();
    }
}

/// A key does the same in either window, but from the audience's it must not work a widget that the host has left.
fn forward_keys(
    window: Single<(Entity, &Window), With<ForAudience>>,
    (desk, mut context): (Single<Entity, With<PrimaryWindow>>, Single<&mut EguiContext>),
    mut keys: MessageMutator<KeyboardInput>,
    mut audience: ResMut<Audience>,
) {
    let (entity, window) = *window;
    if window.focused && !audience.has_keys {
        context.get_mut().memory_mut(|memory| memory.stop_text_input());
    }
    audience.has_keys = window.focused;
    for key in keys.read().filter(|key| key.window == entity && key.logical_key != Key::Tab) {
        key.window = *desk;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn monitor(name: &str, left: i32, scale_factor: f64) -> Monitor {
        Monitor {
            name: Some(name.into()),
            physical_width: 1920,
            physical_height: 1080,
            physical_position: IVec2::new(left, 0),
            refresh_rate_millihertz: None,
            scale_factor,
            video_modes: Vec::new(),
        }
    }

    #[test]
    fn the_picture_keeps_its_size_while_the_window_is_minimised() {
        let mut app = App::new();
        app.init_resource::<Audience>().init_resource::<Settings>().add_systems(Update, follow_window);
        let window = app.world_mut().spawn((ForAudience, Window::default())).id();
        for (width, height) in [(800, 600), (0, 0)] {
            let resolution = &mut app.world_mut().get_mut::<Window>(window).unwrap().into_inner().resolution;
            resolution.set_physical_resolution(width, height);
            app.update();
            assert_eq!(app.world().resource::<Audience>().window_size, UVec2::new(800, 600));
        }
    }

    #[test]
    fn it_opens_where_it_was_and_never_off_screen_or_over_all_of_the_desk() {
        let (laptop, projector) = (monitor("laptop", 0, 1.5), monitor("projector", 1920, 1.0));
        let both = [(Entity::PLACEHOLDER, &laptop), (Entity::PLACEHOLDER, &projector)];
        let opened = |last: &AudienceWindow, monitors| {
            let window = placed(last, monitors, laptop.name.clone());
            let WindowPosition::At(corner) = window.position else { panic!("{:?}", window.position) };
            (corner.to_array(), window.size().to_array(), window.mode != WindowMode::Windowed)
        };
        assert_eq!(opened(&default(), &both), ([2240, 180], [1280.0, 720.0], false));
        let last = AudienceWindow {
            monitor: projector.name.clone(),
            corner: [40, 5000],
            size: Some([1600, 900]),
            full_screen: true,
            open: true,
        };
        assert_eq!(opened(&last, &both), ([1960, 180], [1600.0, 900.0], true));
        assert_eq!(opened(&last, &both[..1]), ([0, 0], [1280.0, 720.0], false));
    }
}
