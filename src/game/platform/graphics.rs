//! Chooses a graphics driver. Vulkan, Metal and Direct3D are preferred to OpenGL, unless they would
//! draw in software while OpenGL has a graphics card.

use std::sync::Arc;

use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::renderer::{
    RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper,
};
use bevy::render::settings::RenderCreation;
use bevy::tasks::block_on;
use bevy::winit::DisplayHandleWrapper;
use wgpu::{
    Adapter, Backends, DeviceDescriptor, DeviceType, Instance, InstanceDescriptor, MemoryHints,
};

use super::adapters::{best_adapter, new_instance};

const NO_DRIVER: &str = "cannot open a window: there is no graphics driver for Vulkan, Metal, Direct3D 12 or OpenGL.\n\
    Install or update the one for your graphics card. On Debian and Ubuntu, the packages libvulkan1 and \
    mesa-vulkan-drivers work without a card too.";

/// Small blocks of graphics memory. A large picture then has a block of its own, which goes back to
/// the system with it. The usual blocks of 128 MiB are never given back.
const MEMORY_HINTS: MemoryHints =
    MemoryHints::Manual { suballocated_device_memory_block_size: 4 << 20..4 << 20 };

/// Bevy's renderer, set up for the best driver, or a message for the user if there is none.
pub(super) fn choose(world: &World) -> Result<RenderPlugin, String> {
    let allowed = Backends::from_env().unwrap_or(Backends::all());
    let modern = allowed & Backends::PRIMARY;
    let found = find_adapter(InstanceDescriptor::new_without_display_handle(), modern);
    let device_type = |(_, adapter): &(Instance, Adapter)| adapter.get_info().device_type;
    // Software can draw into any window, and so can every card on the other systems.
    #[cfg(target_os = "linux")]
    let found = match found {
        Some((instance, first)) if first.get_info().device_type != DeviceType::Cpu => {
            super::trial_window::able_adapter(&instance, first).map(|able| (instance, able))
        }
        software => software,
    };
    // Bevy's own set-up gives OpenGL no display, and then it cannot draw into a window.
    let display = Box::new(world.resource::<DisplayHandleWrapper>().0.clone());
    let find_gl = || {
        find_adapter(InstanceDescriptor::new_with_display_handle(display), allowed & Backends::GL)
    };
    let gl = better_gl(found.as_ref().map(device_type), find_gl, device_type);
    let render_creation = gl.into_iter().chain(found).find_map(open_device).ok_or(NO_DRIVER)?;
    // If pipelines were compiled in the background, the window could go to sleep before one is
    // ready, and leave things undrawn.
    Ok(RenderPlugin { render_creation, synchronous_pipeline_compilation: true, ..default() })
}

fn find_adapter(descriptor: InstanceDescriptor, backends: Backends) -> Option<(Instance, Adapter)> {
    let instance = new_instance(descriptor, backends);
    best_adapter(&instance, None).map(|adapter| (instance, adapter))
}

/// The OpenGL adapter, if it is better than the `modern` one. It is not looked for if the modern
/// one is a graphics card.
fn better_gl<A>(
    modern: Option<DeviceType>,
    find_gl: impl FnOnce() -> Option<A>,
    device_type: impl FnOnce(&A) -> DeviceType,
) -> Option<A> {
    match modern {
        None => find_gl(),
        Some(DeviceType::Cpu) => find_gl().filter(|gl| device_type(gl) != DeviceType::Cpu),
        Some(_) => None,
    }
}

/// Bevy would turn on every feature, and then spend time on compiling shaders for 3D.
fn open_device((instance, adapter): (Instance, Adapter)) -> Option<RenderCreation> {
    let descriptor = DeviceDescriptor {
        required_limits: adapter.limits(),
        memory_hints: MEMORY_HINTS,
        ..default()
    };
    let (device, queue) = block_on(adapter.request_device(&descriptor)).ok()?;
    Some(RenderCreation::manual(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
    ))
}

#[cfg(test)]
mod tests {
    use super::DeviceType::*;
    use super::better_gl;

    #[test]
    fn a_graphics_card_comes_first_and_then_the_modern_driver() {
        let takes_gl = |modern, gl| better_gl(modern, || gl, |&device_type| device_type).is_some();
        assert!(takes_gl(Some(Cpu), Some(IntegratedGpu)) && takes_gl(Some(Cpu), Some(Other)));
        assert!(takes_gl(None, Some(Cpu)));
        assert!(!takes_gl(Some(Cpu), Some(Cpu)) && !takes_gl(Some(Cpu), None));
        assert!(!takes_gl(Some(IntegratedGpu), Some(DiscreteGpu)));
    }
}
