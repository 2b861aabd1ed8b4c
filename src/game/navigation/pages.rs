//! The pages that a screen links to. The `menus` module says how they look.

use crate::arcade::Variant;
use crate::game::controls::Control;
use crate::game::levels::PackId;
use crate::game::ui::Page;

/// The map: a series of packs, such as the worlds of the campaign, and the levels of one pack.
#[derive(Clone, Default)]
pub(crate) struct MapPage {
    /// The pack whose levels are shown. `None` is the pack of the level that "Continue" would open.
    pub(crate) pack: Option<PackId>,
    /// Whether choosing a level replays the player's best win of it.
    pub(crate) replays: bool,
    /// Which part is shown of a pack that has too many levels for one, from 0. `None` is the part with
    /// the first level that is not won.
    pub(crate) part: Option<usize>,
}

impl MapPage {
    /// The map, opened at this pack.
    pub(crate) fn of(pack: &PackId) -> Self {
        Self { pack: Some(pack.clone()), ..Self::default() }
    }
}

impl Page for MapPage {
    fn fills_window(&self) -> bool {
        true
    }
}

/// The high scores of one variant of Arcade.
#[derive(Clone)]
pub(crate) struct ScoresPage {
    pub(crate) game: Variant,
    /// Whether these are the scores of Rush, in which each move has a time limit.
    pub(crate) rush: bool,
}

impl Page for ScoresPage {}

/// The waking of a world's device. For the last world it is the booting of the machine.
#[derive(Clone)]
pub(crate) struct EndingPage {
    pub(crate) pack: PackId,
}

impl Page for EndingPage {
    fn fills_window(&self) -> bool {
        true
    }
}

/// The page of the pause menu with a button for each of these controls, and the way to the rules.
#[derive(Clone)]
pub(crate) struct HelpMenu(pub(crate) &'static [Control]);

impl Page for HelpMenu {}

/// Today's daily level.
#[derive(Clone)]
pub(crate) struct DailyPage;

impl Page for DailyPage {}

/// "How to play", at this page from 0.
#[derive(Clone)]
pub(crate) struct HelpPage(pub(crate) usize);

impl Page for HelpPage {}
