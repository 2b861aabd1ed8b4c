//! The siding, which is a second goal for the robot.

use super::{Pose, Wire};

/// A pose that the robot drives to while a button is held. It shields the robot as the dock does,
/// and blocks nobody.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Siding {
    pub(crate) pose: Pose,
    /// The wire of the buttons that call the robot.
    pub(crate) wire: Wire,
}

/// What the robot's search aims at. Only the dock wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Goal {
    #[default]
    Dock,
    Siding,
}

impl Goal {
    /// The name in a trace.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Dock => "dock",
            Self::Siding => "siding",
        }
    }
}
