//! The pages that a screen links to. The `menus` module says how they look.

use crate::arcade::Variant;
use crate::game::levels::PackId;
use crate::game::ui::Page;

/// The map: a series of packs, such as the worlds of the campaign, and the levels of one pack.
#[derive(Clone, Default)]
pub(crate) struct MapPage {
    /// The pack whose levels are shown. `None` is the pack of the level that "Continue" would open.
    pub(crate) pack: Option<PackId>,
    /// Whether choosing a level replays the player's best win of it.
    pub(crate) replays: bool,
}

impl MapPage {
    /// The map, opened at this pack.
    pub(crate) fn of(pack: &PackId) -> Self {
        Self { pack: Some(pack.clone()), replays: false }
    }
}

impl Page for MapPage {}

/// The high scores of one variant of Arcade.
#[derive(Clone)]
pub(crate) struct ScoresPage {
    pub(crate) game: Variant,
    /// Whether these are the scores of Rush, in which each move has a time limit.
    pub(crate) rush: bool,
}

impl Page for ScoresPage {}

/// The end of a pack. For the last pack of a series it is the end of that series.
#[derive(Clone)]
pub(crate) struct EndingPage {
    pub(crate) pack: PackId,
    /// The time in seconds at which its animation began, once it has been shown.
    pub(crate) since: Option<f32>,
}

impl Page for EndingPage {}

/// Today's daily level.
#[derive(Clone)]
pub(crate) struct DailyPage;

impl Page for DailyPage {}
