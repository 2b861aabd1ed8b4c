//! The order of a frame.

use bevy::input::InputSystems;
use bevy::prelude::*;

/// Far above any rate of typing, so that a queue of presses is gone within a frame or two.
const TICKS_PER_SECOND: f64 = 240.0;

pub(super) fn plugin(app: &mut App) {
    use GameSystems::*;
    app.insert_resource(Time::<Fixed>::from_hz(TICKS_PER_SECOND));
    app.configure_sets(
        PreUpdate,
        (FrameStart::News, FrameStart::Input).chain().after(InputSystems),
    );
    app.configure_sets(
        Update,
        (Prepare, Observe, React, Animate, Foresee, Describe, Menus, Present).chain(),
    );
}

/// The parts of `PreUpdate`, in order. The screen changes only here, so the rest of a frame sees one.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::game) enum FrameStart {
    /// Results from other threads.
    News,
    Input,
}

/// The parts of `Update`, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::game) enum GameSystems {
    /// Puts on the board what a screen has changed.
    Prepare,
    /// Works out what follows from the position: forecasts, routes, advice.
    Observe,
    /// Acts on it: autoplay, timelines, results, saves.
    React,
    /// Places the sprites and the camera.
    Animate,
    /// Looks ahead at the move that is pointed at, now that the view is known.
    Foresee,
    /// Describes this frame's marks and panels.
    Describe,
    /// Describes the menu that lies over them.
    Menus,
    /// Makes entities of the descriptions.
    Present,
}
