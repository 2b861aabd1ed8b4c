//! The pars that the solver has found for levels whose files give none.

use std::collections::BTreeMap;

use bevy::prelude::Resource;
use serde::{Deserialize, Serialize};

use super::stored::Stored;

/// The fewest turns that win each board, by its [`board_key`](super::board_key).
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct FoundPars {
    pub(crate) pars: BTreeMap<String, u32>,
}

impl Stored for FoundPars {
    const FILE: &str = "pars.toml";

    fn merge(&mut self, on_disk: Self) {
        for (board, par) in on_disk.pars {
            self.pars.entry(board).or_insert(par);
        }
    }
}
