//! Making the graphics device. Bevy tries one adapter and panics, so here each is tried in turn.

use std::sync::OnceLock;

use bevy::render::renderer::initialize_renderer;
use bevy::render::settings::{RenderResources, WgpuSettings};
use bevy::tasks::block_on;
use wgpu::{Backend, DeviceType, PowerPreference};

use super::failure::{log, panics};

pub(super) const WITHOUT_GRAPHICS: &str =
    "These commands work without: scramble, state, solve, survey, roster, draw, verify and audit";

#[derive(Debug, thiserror::Error)]
pub(crate) enum NoGraphics {
    #[error(
        "no graphics adapter was found: install a Vulkan, Metal or DirectX 12 driver (Mesa has one in software). {WITHOUT_GRAPHICS}."
    )]
    NoAdapter,
    /// With what each adapter said.
    #[error("no graphics adapter could be started: update its driver ({}). {WITHOUT_GRAPHICS}.", .0.join("; "))]
    NoDevice(Vec<String>),
}

#[derive(Clone)]
struct Adapter {
    name: String,
    backend: Backend,
    kind: DeviceType,
}

pub(super) fn open() -> Result<RenderResources, NoGraphics> {
    static WORKING: OnceLock<Adapter> = OnceLock::new();
    let settings = WgpuSettings::default();
    let backends = [Backend::Vulkan, Backend::Metal, Backend::Dx12].into_iter();
    let allowed =
        backends.filter(|&backend| settings.backends.is_some_and(|all| all.contains(backend.into())));
    let list = || allowed.flat_map(adapters_of).collect();
    open_again_or_search(&WORKING, list, settings.power_preference, |adapter| {
        let (backends, adapter_name) = (adapter.backend.into(), Some(adapter.name.clone()));
        let settings = WgpuSettings { backends: Some(backends), adapter_name, ..settings.clone() };
        block_on(initialize_renderer(backends, None, &settings))
    })
}

/// An export takes the window's adapter. Waking another back end beside a window that is drawing can hang both.
fn open_again_or_search<T>(
    working: &OnceLock<Adapter>,
    list: impl FnOnce() -> Vec<Adapter>,
    power: PowerPreference,
    open: impl Fn(&Adapter) -> T,
) -> Result<T, NoGraphics> {
    let adapters = working.get().map_or_else(list, |adapter| vec![adapter.clone()]);
    first_that_opens(adapters, power, |adapter| {
        let device = open(adapter);
        working.get_or_init(|| adapter.clone());
        device
    })
}

fn adapters_of(backend: Backend) -> Vec<Adapter> {
    let list = || {
        let backends = backend.into();
        let descriptor = wgpu::InstanceDescriptor::new_without_display_handle_from_env();
        let instance = wgpu::Instance::new(wgpu::InstanceDescriptor { backends, ..descriptor });
        let found = block_on(instance.enumerate_adapters(backends)).into_iter().map(|it| it.get_info());
        found.map(|info| Adapter { name: info.name, backend, kind: info.device_type }).collect()
    };
    let failed = |cause: &String| log::write(format_args!("{backend:?} cannot be used: {cause}"));
    panics::catch_quietly(list).inspect_err(failed).unwrap_or_default()
}

fn first_that_opens<T>(
    mut adapters: Vec<Adapter>,
    power: PowerPreference,
    open: impl Fn(&Adapter) -> T,
) -> Result<T, NoGraphics> {
    // As wgpu ranks them. `WGPU_ADAPTER_NAME` is a part of a name, and goes first.
    let wanted = std::env::var("WGPU_ADAPTER_NAME").unwrap_or_default().to_lowercase();
    adapters.sort_by_key(|adapter| {
        let rank = match adapter.kind {
            DeviceType::IntegratedGpu if power == PowerPreference::LowPower => 0,
            DeviceType::DiscreteGpu => 1,
            DeviceType::IntegratedGpu => 2,
            DeviceType::Other | DeviceType::VirtualGpu => 3,
            DeviceType::Cpu => 4,
        };
        (!adapter.name.to_lowercase().contains(&wanted), rank)
    });
    let mut refusals = Vec::new();
    for adapter in &adapters {
        let name = format!("{} on {:?}", adapter.name, adapter.backend);
        log::write(format_args!("trying {name}"));
        match panics::catch_quietly(|| open(adapter)) {
            Ok(device) => {
                log::write("it works");
                return Ok(device);
            }
            Err(cause) => {
                let cause = cause.trim_start_matches("called `Result::unwrap()` on an `Err` value: ");
                log::write(format_args!("it cannot be used: {cause}"));
                refusals.push(format!("{name}: {cause}"));
            }
        }
    }
    Err(if refusals.is_empty() { NoGraphics::NoAdapter } else { NoGraphics::NoDevice(refusals) })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn opened(
        working: &OnceLock<Adapter>,
        broken: &[(&str, Backend)],
    ) -> Result<(String, Backend), NoGraphics> {
        let adapters = [
            ("software", Backend::Vulkan, DeviceType::Cpu),
            ("chip", Backend::Vulkan, DeviceType::IntegratedGpu),
            ("card", Backend::Vulkan, DeviceType::DiscreteGpu),
            ("card", Backend::Dx12, DeviceType::DiscreteGpu),
        ];
        let adapters = adapters.map(|(name, backend, kind)| Adapter { name: name.into(), backend, kind });
        let list = || {
            assert!(working.get().is_none(), "every back end was woken again");
            adapters.into()
        };
        open_again_or_search(working, list, PowerPreference::HighPerformance, |adapter| {
            assert!(!broken.contains(&(&adapter.name, adapter.backend)), "device lost");
            (adapter.name.clone(), adapter.backend)
        })
    }

    #[test]
    fn each_adapter_that_fails_gives_way_to_the_next_best() {
        use Backend::{Dx12, Vulkan};
        let order = [("card", Vulkan), ("card", Dx12), ("chip", Vulkan), ("software", Vulkan)];
        for (broken, &(name, backend)) in order.iter().enumerate() {
            assert_eq!(opened(&OnceLock::new(), &order[..broken]).unwrap(), (name.into(), backend));
        }
        let said = opened(&OnceLock::new(), &order).unwrap_err().to_string();
        assert!(said.contains("card on Dx12: device lost; chip on Vulkan"), "{said}");
    }

    #[test]
    fn a_second_device_is_made_on_the_first_ones_adapter() {
        let working = OnceLock::new();
        for broken in [&[("card", Backend::Vulkan)][..], &[]] {
            assert_eq!(opened(&working, broken).unwrap(), ("card".into(), Backend::Dx12));
        }
    }
}
