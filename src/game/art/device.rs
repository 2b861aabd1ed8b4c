//! The devices of the machine that the player brings back to life.

use serde::Deserialize;

use crate::localization::{MessageId, tr};

/// A part of the machine. Each world is played inside one, and looks like it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Device {
    /// Where everything outside the campaign is played.
    #[default]
    Mainboard,
    Power,
    Keyboard,
    Memory,
    Clock,
    Disk,
    Speaker,
    Fan,
    Screen,
}

impl Device {
    pub(crate) fn label(self) -> MessageId {
        match self {
            Self::Mainboard => tr!("device-mainboard"),
            Self::Power => tr!("device-power"),
            Self::Keyboard => tr!("device-keyboard"),
            Self::Memory => tr!("device-memory"),
            Self::Clock => tr!("device-clock"),
            Self::Disk => tr!("device-disk"),
            Self::Speaker => tr!("device-speaker"),
            Self::Fan => tr!("device-fan"),
            Self::Screen => tr!("device-screen"),
        }
    }

    /// How the names of its files in `assets/pictures` begin.
    pub(super) fn file_prefix(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}
