//! The menus that a screen links to. `menus` says how they look.

use crate::arcade::Variant;
use crate::game::ui::Page;

/// The map of the worlds.
#[derive(Clone, Copy, Default)]
pub(in crate::game) struct LevelsPage {
    /// `None` is the one that the player is in.
    pub(in crate::game) world: Option<usize>,
    /// Whether choosing a level replays its record.
    pub(in crate::game) replays: bool,
}

impl Page for LevelsPage {}

#[derive(Clone)]
pub(in crate::game) struct ScoresPage {
    pub(in crate::game) game: Variant,
    pub(in crate::game) rush: bool,
}

impl Page for ScoresPage {}

/// The end of a world, which for the last is that of the campaign.
#[derive(Clone)]
pub(in crate::game) struct EndingPage {
    pub(in crate::game) world: usize,
    /// When it was first shown, once it has been.
    pub(in crate::game) since: Option<f32>,
}

impl Page for EndingPage {}

#[derive(Clone)]
pub(in crate::game) struct DailyPage;

impl Page for DailyPage {}
