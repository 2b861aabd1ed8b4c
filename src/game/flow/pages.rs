//! The menus that a screen links to. `menus` says how they look.

use crate::game::ui::Page;

#[derive(Clone)]
pub(in crate::game) struct LevelsPage;

impl Page for LevelsPage {}

#[derive(Clone)]
pub(in crate::game) struct ScoresPage {
    pub(in crate::game) rush: bool,
}

impl Page for ScoresPage {}
