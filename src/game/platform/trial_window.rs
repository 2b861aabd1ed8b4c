//! Finds out on Linux which graphics card can draw into a window. On a desktop with two, or over a
//! remote display, some cannot.
//!
//! Bevy needs its card before it opens its window, and a process gets only one event loop. So a second
//! process of the game opens a hidden window, and names the card.

use std::env;
use std::error::Error;
use std::process::{self, Command};

use bevy::tasks::block_on;
use wgpu::{Adapter, Backends, Instance, InstanceDescriptor};
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::window::{Window, WindowId};

use super::adapters::{best_adapter, new_instance};

/// Tells the second process what it is for.
const VARIABLE: &str = "CRAZY_ARDUINO_TRIAL_WINDOW";

/// The best Vulkan adapter that can draw into a window. If no trial can be made, it is `first`.
pub(super) fn able_adapter(instance: &Instance, first: Adapter) -> Option<Adapter> {
    let trial = Command::new(env::current_exe().unwrap_or_default()).env(VARIABLE, "1").output();
    let Some(trial) = trial.ok().filter(|trial| trial.status.success()) else { return Some(first) };
    let answer = String::from_utf8_lossy(&trial.stdout);
    let adapters = block_on(instance.enumerate_adapters(Backends::VULKAN));
    adapters.into_iter().find(|adapter| answer.contains(&identity(adapter)))
}

/// In the second process, this makes the trial and does not return.
pub(super) fn run_if_asked() {
    if env::var_os(VARIABLE).is_some() {
        let _ = EventLoop::new().and_then(|event_loop| event_loop.run_app(&mut TrialProcess));
        process::exit(1);
    }
}

/// What tells one adapter from another, in both processes.
fn identity(adapter: &Adapter) -> String {
    let info = adapter.get_info();
    format!("[{} at {} by {}]", info.name, info.device_pci_bus_id, info.driver)
}

/// The second process, as winit runs it.
struct TrialProcess;

impl ApplicationHandler for TrialProcess {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        process::exit(print_able_adapter(event_loop).is_err().into());
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, _: WindowEvent) {}
}

/// Prints nothing if no adapter can draw into the window.
fn print_able_adapter(event_loop: &ActiveEventLoop) -> Result<(), Box<dyn Error>> {
    let window = event_loop.create_window(Window::default_attributes().with_visible(false))?;
    let instance = new_instance(InstanceDescriptor::new_without_display_handle(), Backends::VULKAN);
    if let Some(adapter) = best_adapter(&instance, Some(&instance.create_surface(&window)?)) {
        println!("{}", identity(&adapter));
    }
    Ok(())
}
