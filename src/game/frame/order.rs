//! The order in which the window's systems run within a frame.

use bevy::input::InputSystems;
use bevy::prelude::*;

/// The rate of the fixed timestep, on which turns are played. It is far above any rate of typing,
/// so queued key presses are played within a frame or two.
const TICKS_PER_SECOND: f64 = 240.0;

pub(super) fn plugin(app: &mut App) {
    use GameSystems::*;
    app.insert_resource(Time::<Fixed>::from_hz(TICKS_PER_SECOND));
    app.configure_sets(
        PreUpdate,
        (FrameStart::ThreadResults, FrameStart::Input).chain().after(InputSystems),
    );
    app.configure_sets(
        Update,
        (
            Prepare,
            Observe,
            Act,
            Record,
            React,
            Animate,
            Preview,
            Describe,
            Menus,
            Present,
            UpdateWindow,
        )
            .chain(),
    );
    app.configure_sets(Last, (FrameEnd::Save, FrameEnd::Quit, FrameEnd::Sleep).chain());
}

/// The parts of `PreUpdate`, in order. The screen changes only in these, so the rest of a frame
/// sees a single screen.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum FrameStart {
    /// Triggers the events that other threads have sent.
    ThreadResults,
    /// Turns keys, clicks and gamepad buttons into events for the menu or the screen.
    Input,
}

/// The parts of `Update`, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum GameSystems {
    /// Puts on the board what a screen has changed.
    Prepare,
    /// Works out what follows from the position, such as the robot's route and the solver's advice.
    Observe,
    /// Changes the screen's own state, as autoplay and hints do.
    Act,
    /// Brings the records and the unfinished work up to date.
    Record,
    /// Opens a result's card, and tells the view what to show.
    React,
    /// Places the sprites and the camera.
    Animate,
    /// Plays the next turn on a copy of the visible pieces, for the preview.
    Preview,
    /// Lists this frame's overlays and widgets.
    Describe,
    /// Lists the widgets of the menu that lies over them.
    Menus,
    /// Makes the entities match those lists, and plays sounds.
    Present,
    /// Keeps the window's title, size and mode in step with the game.
    UpdateWindow,
}

/// The parts of `Last`, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum FrameEnd {
    /// Queues what this frame changed for writing.
    Save,
    /// Ends the game, if that was asked for.
    Quit,
    /// Decides how long the window may sleep.
    Sleep,
}
