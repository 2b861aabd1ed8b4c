//! Asks wgpu for an adapter, in the same way for the game's window and for the trial window.

use bevy::tasks::block_on;
use wgpu::{
    Adapter, Backends, Instance, InstanceDescriptor, InstanceFlags, PowerPreference,
    RequestAdapterOptions, Surface,
};

pub(super) fn new_instance(descriptor: InstanceDescriptor, backends: Backends) -> Instance {
    Instance::new(InstanceDescriptor { backends, flags: InstanceFlags::empty(), ..descriptor })
}

/// The adapter that the user prefers, among those that can draw to `surface` if one is given. Without
/// a preference it is the system's first card, which normally has the monitor.
pub(super) fn best_adapter(instance: &Instance, surface: Option<&Surface>) -> Option<Adapter> {
    let options = RequestAdapterOptions {
        power_preference: PowerPreference::from_env().unwrap_or_default(),
        compatible_surface: surface,
        force_fallback_adapter: false,
    };
    block_on(instance.request_adapter(&options)).ok()
}
