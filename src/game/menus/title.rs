//! The main menu, beside the title's scene.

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
    app.add_page(describe).add_page(describe_more).add_systems(OnEnter(Screen::Title), open);
}

#[derive(Clone)]
struct TitlePage;

impl Page for TitlePage {
    fn kind(&self) -> PageKind {
        PageKind::Root
    }
}

#[derive(Clone)]
struct MorePage;

impl Page for MorePage {}

fn open(mut commands: Commands) {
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
        (say!("title-continue"), say!("title-your-run-arcade").into(), resume)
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

fn describe(
    _: In<TitlePage>,
    unfinished: Res<Unfinished>,
    last_played: Res<LastPlayed>,
    pack_progress: PackProgress,
) -> Widget {
    let name = column(0.0).children(
        [say!("title-crazy"), say!("title-arduino")]
            .map(|word| label(word, 58.0).bold().ink(ACCENT)),
    );
    let head = column(8.0).child(name).child(label(say!("title-make-them-collide"), 14.0).dim());
    let levels = pack_progress.packs.levels(Series::Campaign);
    let stars = say!(
        "title-stars-of-levels",
        stars = pack_progress.stars(levels.clone()),
        levels = levels.count()
    );
    let others = [
        link(say!("common-worlds"), MapPage::default())
            .child(Medal::Par.picture(15.0, 1.0))
            .child(label(stars, 13.0).dim()),
        link(say!("title-daily-level"), DailyPage),
        link(say!("common-arcade"), ArcadePage::default()),
        button(say!("title-watch-robot"), OpenWatch::FirstMaze { tour: false }),
    ];
    let rest = [
        link(say!("common-more"), MorePage),
        link(say!("common-settings"), SettingsPage),
        button(say!("title-quit"), QuitRequested),
    ];
    let gap = || row(0.0).height(6.0);
    bare_panel().pad(24.0, 20.0).children([
        spacer(),
        head,
        gap(),
        continue_button(&unfinished, &last_played, &pack_progress).unwrap_or_default(),
        column(8.0).children(others.map(|entry| entry.height(44.0))),
        grid(3, 8.0, rest.map(|entry| entry.height(34.0).fill(SURFACE, 8.0))),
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
        link(say!("common-how-play"), HelpPage(0)),
        back_button(),
    ])
}
