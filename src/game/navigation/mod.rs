//! The events that open each screen, and the pages that screens link to. Screens and menus reach
//! each other through these, so none of them imports another.

mod open;
mod pages;
mod replay;

pub(crate) use open::{OpenArcade, OpenEditor, OpenLevel, OpenTitle, OpenWatch};
pub(crate) use pages::{DailyPage, EndingPage, HelpMenu, HelpPage, MapPage, ScoresPage};
pub(crate) use replay::{Replay, ReplayResult};
