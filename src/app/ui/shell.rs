//! The state that belongs to neither scene, and the one place where it changes.

use bevy::prelude::*;

use crate::app::Scene;
use crate::app::activity::Activity;
use crate::app::audience::state::Audience;
use crate::app::keys::ShellCommand;
use crate::app::order::UpdateSet;
use crate::app::settings::{Language, Palette, Rgb, Settings};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Shell>()
        .add_message::<ShellAction>()
        .add_systems(Update, apply_actions.in_set(UpdateSet::Actions));
}

#[derive(Resource, Default)]
pub(in crate::app) struct Shell {
    /// The panels are hidden, and large captions shown.
    pub presenting: bool,
    pub full_screen: bool,
    pub dialog: Option<Dialog>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::app) enum Dialog {
    Keys,
    Settings,
    Export,
    /// The window was to close during an export.
    Closing,
}

#[derive(Message, Clone)]
pub(in crate::app) enum ShellAction {
    /// What a key would do.
    Run(ShellCommand),
    OpenDialog(Dialog),
    /// Opens the export dialog, which listens for this to choose a film.
    ExportFilm,
    CloseDialog,
    SetLanguage(Option<Language>),
    SetScale(f32),
    SetBackground(Rgb),
    SetTransparent(bool),
    SetOverlay(bool),
    SetAudienceOpen(bool),
    SetAudienceFullScreen(bool),
    SetStickers(Palette),
    SetVolume(f32),
    SetLightGraphics(bool),
    SetCheckingPage(String),
    /// From wide to upright, or back.
    TurnWindow,
}

fn apply_actions(
    mut keys: MessageReader<ShellCommand>,
    mut actions: MessageReader<ShellAction>,
    (mut shell, mut audience): (ResMut<Shell>, ResMut<Audience>),
    mut settings: ResMut<Settings>,
    mut next: ResMut<NextState<Scene>>,
    mut activity: ResMut<Activity>,
) {
    for action in keys.read().copied().map(ShellAction::Run).chain(actions.read().cloned()) {
        match action {
            ShellAction::Run(ShellCommand::Show(scene)) => NextState::set_if_neq(&mut next, scene),
            // The audience's window has no panels to hide, and a remote's F5 and Esc are meant for it.
            ShellAction::Run(ShellCommand::Present | ShellCommand::FullScreen) if audience.has_keys => {
                settings.audience_window.full_screen ^= true;
            }
            ShellAction::Run(ShellCommand::Leave) if audience.has_keys => {
                settings.audience_window.full_screen = false;
            }
            ShellAction::Run(ShellCommand::Present) => shell.presenting = !shell.presenting,
            ShellAction::Run(ShellCommand::FullScreen) => shell.full_screen = !shell.full_screen,
            ShellAction::Run(ShellCommand::Leave) if shell.presenting => shell.presenting = false,
            ShellAction::Run(ShellCommand::Leave) => shell.full_screen = false,
            ShellAction::Run(ShellCommand::Help) => shell.dialog = Some(Dialog::Keys),
            ShellAction::Run(ShellCommand::Mute) => settings.muted = !settings.muted,
            ShellAction::SetVolume(volume) => settings.volume = volume,
            ShellAction::SetLightGraphics(light) => settings.light_graphics = light,
            ShellAction::SetCheckingPage(address) => settings.checking_page = address,
            // The window itself listens for it.
            ShellAction::TurnWindow => {}
            ShellAction::OpenDialog(dialog) => shell.dialog = Some(dialog),
            ShellAction::ExportFilm => shell.dialog = Some(Dialog::Export),
            ShellAction::CloseDialog => shell.dialog = None,
            ShellAction::SetLanguage(language) => {
                settings.language = language;
                Language::activate(language);
            }
            ShellAction::SetScale(scale) => settings.interface_scale = scale,
            ShellAction::SetBackground(colour) => settings.background = colour,
            ShellAction::SetTransparent(transparent) => settings.transparent = transparent,
            ShellAction::SetOverlay(overlay) => settings.overlay = overlay,
            ShellAction::SetAudienceOpen(is_open) => audience.is_open = is_open,
            ShellAction::SetAudienceFullScreen(full) => settings.audience_window.full_screen = full,
            ShellAction::SetStickers(palette) => settings.stickers = palette,
        }
        activity.keep_awake();
    }
}
