//! The main menu, which is shown beside the game that plays on the title screen.

use bevy::prelude::*;

use super::arcade::ArcadePage;
use super::help::HelpPage;
use super::my_levels::ListMyLevels;
use super::new_level::ShowNewLevel;
use super::settings::SettingsPage;
use super::unfinished::UnfinishedPage;
use crate::game::events::AnyEvent;
use crate::game::files::ChooseFile;
use crate::game::frame::Screen;
use crate::game::levels::{PackProgress, Series};
use crate::game::navigation::{DailyPage, MapPage, OpenEditor, OpenLevel, OpenWatch};
use crate::game::saving::{QuitRequested, Resume};
use crate::game::ui::theme::{ACCENT, BACKGROUND, ROUTE, SURFACE};
use crate::game::ui::{
    AddPage, Medal, OpenPage, Page, PageKind, Widget, WidgetState, back_button, bare_panel, brief,
    button, column, grid, label, link, row, spacer, titled_card,
};
use crate::storage::{LastPlayed, Unfinished};
use crate::words::say;

pub(super) fn plugin(app: &mut App) {
    app.add_page(describe_title)
        .add_page(describe_more)
        .add_systems(OnEnter(Screen::Title), open_title_page);
}

/// The main menu.
#[derive(Clone)]
struct TitlePage;

impl Page for TitlePage {
    fn kind(&self) -> PageKind {
        PageKind::Root
    }
}

/// The entries that the main menu has no room for.
#[derive(Clone)]
struct MorePage;

impl Page for MorePage {}

fn open_title_page(mut commands: Commands) {
    commands.trigger(OpenPage::new(TitlePage));
}

/// The large button that starts or continues the game.
fn continue_button(
    unfinished: &Unfinished,
    last: &LastPlayed,
    progress: &PackProgress,
) -> Option<Widget> {
    let resume = AnyEvent::from(Resume(last.key.clone()));
    let (verb, place, event) = if unfinished.run(&last.key).is_some() {
        (say!("title-continue"), say!("title-continue-arcade").into(), resume)
    } else if last.is_unfinished_level {
        (
            say!("title-continue"),
            progress.packs.name_of_saved(&last.key, last.name.as_deref()),
            resume,
        )
    } else {
        let level = progress.next_unwon()?;
        let has_won = progress.wins(progress.packs.levels(Series::Campaign)) > 0;
        let verb = if has_won { say!("title-continue") } else { say!("title-play") };
        (verb, level.texts.name.clone(), OpenLevel::new(level.with_origin()).into())
    };
    let place = brief(place, 28);
    Some(
        column(0.0)
            .centred()
            .height(70.0)
            .fill(ROUTE, 12.0)
            .child(label(verb, 26.0).bold().ink(BACKGROUND))
            .child(label(&place, 13.0).ink(BACKGROUND))
            .pressable(verb, event)
            .state(WidgetState::Value(place)),
    )
}

fn describe_title(
    _: In<TitlePage>,
    unfinished: Res<Unfinished>,
    last_played: Res<LastPlayed>,
    progress: PackProgress,
) -> Widget {
    let name = column(0.0).children(
        [say!("title-name-first-line"), say!("title-name-second-line")]
            .map(|word| label(word, 58.0).bold().ink(ACCENT)),
    );
    let head = column(8.0).child(name).child(label(say!("title-tagline"), 14.0).dim());
    let levels = progress.packs.levels(Series::Campaign);
    let stars =
        say!("title-star-count", stars = progress.stars(levels.clone()), levels = levels.count());
    let large_buttons = [
        link(say!("common-worlds"), MapPage::default())
            .child(Medal::Par.picture(15.0, 1.0))
            .child(label(stars, 13.0).dim()),
        link(say!("title-daily-level"), DailyPage),
        link(say!("common-arcade"), ArcadePage::default()),
        button(say!("title-watch-robot"), OpenWatch::FirstMaze { tour: false }),
    ];
    let small_buttons = [
        link(say!("common-more"), MorePage),
        link(say!("common-settings"), SettingsPage),
        button(say!("title-quit"), QuitRequested),
    ];
    let gap = || row(0.0).height(6.0);
    bare_panel().pad(24.0, 20.0).children([
        spacer(),
        head,
        gap(),
        continue_button(&unfinished, &last_played, &progress).unwrap_or_default(),
        column(8.0).children(large_buttons.map(|entry| entry.height(44.0))),
        grid(3, 8.0, small_buttons.map(|entry| entry.height(34.0).fill(SURFACE, 8.0))),
        spacer(),
    ])
}

fn describe_more(_: In<MorePage>) -> Widget {
    titled_card(say!("common-more"), 380.0).children([
        button(say!("common-new-level"), ShowNewLevel),
        button(say!("common-editor"), OpenEditor::CurrentDraft),
        button(say!("common-my-levels"), ListMyLevels),
        button(say!("common-open"), ChooseFile::to_open()),
        link(say!("common-unfinished"), UnfinishedPage(0)),
        link(say!("common-how-to-play"), HelpPage(0)),
        back_button(),
    ])
}
