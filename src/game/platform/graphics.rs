//! Chooses a graphics driver: Vulkan, Metal or Direct3D, and failing those OpenGL. A graphics
//! card under OpenGL is better than none under the others.

use std::sync::Arc;

use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::renderer::{
    RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper,
};
use bevy::render::settings::{RenderCreation, WgpuSettings};
use bevy::tasks::block_on;
use bevy::winit::DisplayHandleWrapper;
use wgpu::{
    Adapter, Backends, DeviceDescriptor, DeviceType, Instance, InstanceDescriptor, InstanceFlags,
    PowerPreference,
};

const NO_DRIVER: &str = "cannot open a window: there is no graphics driver for Vulkan, Metal, Direct3D 12 or OpenGL.\n\
    Install or update the one for your graphics card. On Debian and Ubuntu, the packages libvulkan1 and \
    mesa-vulkan-drivers work without a card too.";

pub(super) fn choose(world: &World) -> Result<RenderPlugin, String> {
    let allowed: Backends = Backends::from_env().unwrap_or(Backends::all());
    let modern: Backends = allowed & Backends::PRIMARY;
    let found = find_adapter(InstanceDescriptor::new_without_display_handle(), modern);
    let kind = |(_, adapter): &(Instance, Adapter)| adapter.get_info().device_type;
    // Bevy's own set-up gives OpenGL no display, and then it cannot draw into a window.
    let display = Box::new(world.resource::<DisplayHandleWrapper>().0.clone());
    let find_gl = || {
        find_adapter(InstanceDescriptor::new_with_display_handle(display), allowed & Backends::GL)
    };
    let render_creation = match better_gl(found.as_ref().map(kind), find_gl, kind).and_then(open) {
        Some(gl) => gl,
        None if found.is_some() => {
            // A board game has no use for the hungrier of a laptop's two cards.
            let power_preference = PowerPreference::from_env().unwrap_or(PowerPreference::LowPower);
            WgpuSettings { backends: Some(modern), power_preference, ..default() }.into()
        }
        None => return Err(NO_DRIVER.into()),
    };
    // A sleeping window would never draw the frame on which a late pipeline is ready.
    Ok(RenderPlugin { render_creation, synchronous_pipeline_compilation: true, ..default() })
}

fn find_adapter(descriptor: InstanceDescriptor, backends: Backends) -> Option<(Instance, Adapter)> {
    let instance =
        Instance::new(InstanceDescriptor { backends, flags: InstanceFlags::empty(), ..descriptor });
    let adapter: Adapter = block_on(instance.request_adapter(&default())).ok()?;
    Some((instance, adapter))
}

/// The OpenGL adapter, if it beats the `modern` one. It is not even looked for beside a graphics card.
fn better_gl<A>(
    modern: Option<DeviceType>,
    find_gl: impl FnOnce() -> Option<A>,
    kind: impl FnOnce(&A) -> DeviceType,
) -> Option<A> {
    match modern {
        None => find_gl(),
        Some(DeviceType::Cpu) => find_gl().filter(|gl| kind(gl) != DeviceType::Cpu),
        Some(_) => None,
    }
}

fn open((instance, adapter): (Instance, Adapter)) -> Option<RenderCreation> {
    let wishes = DeviceDescriptor { required_limits: adapter.limits(), ..default() };
    let (device, queue) = block_on(adapter.request_device(&wishes)).ok()?;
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
        let takes_gl = |modern, gl| better_gl(modern, || gl, |&kind| kind).is_some();
        assert!(takes_gl(Some(Cpu), Some(IntegratedGpu)) && takes_gl(Some(Cpu), Some(Other)));
        assert!(takes_gl(None, Some(Cpu)));
        assert!(!takes_gl(Some(Cpu), Some(Cpu)) && !takes_gl(Some(Cpu), None));
        assert!(!takes_gl(Some(IntegratedGpu), Some(DiscreteGpu)));
    }
}
