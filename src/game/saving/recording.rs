//! The file of `play --record`.

use std::path::PathBuf;

use bevy::prelude::*;

use crate::formats::ReadError;
use crate::game::levels::{LevelOrigin, LevelWithOrigin};
use crate::localization::tr;
use crate::storage::may_record_to;

/// The file that the moves are recorded in. It exists only if the command line asked for one.
#[derive(Resource)]
pub(crate) struct Recording {
    pub(crate) path: PathBuf,
    /// Only this level is recorded, so that going on to the next does not overwrite a win.
    pub(crate) origin: LevelOrigin,
}

impl Recording {
    /// Fails if the file holds anything but an earlier recording of this level.
    pub(crate) fn new(path: PathBuf, level: &LevelWithOrigin) -> Result<Self, ReadError> {
        if may_record_to(&path, &level.level) {
            Ok(Self { path, origin: level.origin.clone() })
        } else {
            Err(ReadError::whole(&path.display().to_string(), tr!("record-would-overwrite")))
        }
    }
}
