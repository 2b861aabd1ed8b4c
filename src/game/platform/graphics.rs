//! Chooses a graphics driver: Vulkan, Metal or Direct3D, and failing those OpenGL.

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
    Adapter, Backends, DeviceDescriptor, Instance, InstanceDescriptor, InstanceFlags,
    PowerPreference,
};

const NO_DRIVER: &str = "cannot open a window: there is no graphics driver for Vulkan, Metal, Direct3D 12 or OpenGL.\n\
    Install or update the one for your graphics card. On Debian and Ubuntu, the packages libvulkan1 and \
    mesa-vulkan-drivers work without a card too.";

pub(super) fn choose(world: &World) -> Result<RenderPlugin, String> {
    let allowed: Backends = Backends::from_env().unwrap_or(Backends::all());
    let modern: Backends = allowed & Backends::PRIMARY;
    let render_creation: RenderCreation =
        match find_adapter(InstanceDescriptor::new_without_display_handle(), modern) {
            Some(_) => {
                // A board game has no use for the hungrier of a laptop's two cards.
                let power_preference =
                    PowerPreference::from_env().unwrap_or(PowerPreference::LowPower);
                WgpuSettings { backends: Some(modern), power_preference, ..default() }.into()
            }
            None => open_gl(world, allowed & Backends::GL).ok_or(NO_DRIVER)?,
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

/// Bevy's own set-up gives OpenGL no display, and then it cannot draw into a window.
fn open_gl(world: &World, backends: Backends) -> Option<RenderCreation> {
    let display = Box::new(world.resource::<DisplayHandleWrapper>().0.clone());
    let (instance, adapter) =
        find_adapter(InstanceDescriptor::new_with_display_handle(display), backends)?;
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
