//! The engine's set-up, and the window as the operating system sees it.

mod adapters;
#[cfg(target_os = "linux")]
mod display;
mod early_shaders;
#[cfg(target_os = "linux")]
mod environment;
mod flat_pipeline;
mod frame_meter;
mod graphics;
mod input_method;
#[cfg(target_os = "linux")]
mod keyboard_layout;
#[cfg(target_os = "linux")]
mod missing_fonts;
mod pacing;
mod placement;
#[cfg(unix)]
mod signals;
#[cfg(target_os = "linux")]
mod trial_window;
mod window;

use bevy::app::TerminalCtrlCHandlerPlugin;
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::time::TimeReceiver;
use bevy::winit::WinitPlugin;

use crate::game::audio::AudioOutput;
use crate::game::locale::SystemLanguages;

pub(crate) use flat_pipeline::without_3d;
pub(crate) use frame_meter::{add_empty_window, wants_empty_window};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        pacing::plugin,
        window::plugin,
        input_method::plugin,
        placement::plugin,
        frame_meter::plugin,
    ));
}

/// Restarts the program with the environment variables that the window needs, or makes the trial of
/// the graphics cards if that is what it was started for. Call this before anything is read from
/// standard input.
pub(crate) fn prepare_process() {
    #[cfg(target_os = "linux")]
    {
        trial_window::run_if_asked();
        environment::fix_environment();
    }
}

/// Adds Bevy's own plugins. If this machine cannot show a window it says why, where Bevy would
/// panic.
pub(crate) fn add_engine(app: &mut App) -> Result<(), String> {
    #[cfg(target_os = "linux")]
    display::check()?;
    #[cfg(target_os = "linux")]
    missing_fonts::explain_instead_of_panicking();
    // The event loop comes first, because OpenGL needs its connection to the display.
    app.add_plugins(WinitPlugin::default());
    let renderer = graphics::choose(app.world())?;
    app.add_plugins(
        without_3d(DefaultPlugins.build())
            .set(window::settings())
            .set(renderer)
            // A normal start prints nothing. RUST_LOG overrides this.
            .set(LogPlugin { filter: "off".into(), ..default() })
            .disable::<WinitPlugin>()
            // A sleeping window would not notice Ctrl+C in its terminal.
            .disable::<TerminalCtrlCHandlerPlugin>()
            // Pipelined rendering would show every key press a frame later.
            .disable::<PipelinedRenderingPlugin>(),
    );
    app.add_plugins(early_shaders::plugin);
    // With this resource Bevy takes a frame's time from when the previous frame was drawn, which
    // after a sleep is long ago.
    app.world_mut().remove_resource::<TimeReceiver>();
    app.insert_resource(AudioOutput::start());
    app.insert_resource(SystemLanguages(crate::localization::system_languages()));
    #[cfg(target_os = "linux")]
    app.add_systems(
        Startup,
        keyboard_layout::learn_letters
            .run_if(resource_exists::<crate::game::controls::KeyBindings>),
    );
    #[cfg(unix)]
    app.add_systems(
        Startup,
        signals::listen_for_signals.run_if(resource_exists::<crate::game::events::EventSender>),
    );
    Ok(())
}
