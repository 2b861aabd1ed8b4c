//! The main menu, which is shown beside the game that plays on the title screen.

use bevy::prelude::*;

use super::arcade::ArcadePage;
use super::help::HelpPage;
use super::my_levels::ListMyLevels;
use super::new_level::ShowNewLevel;
use super::settings::SettingsPage;
use super::unfinished::UnfinishedPage;
use crate::game::art::Art;
use crate::game::events::AnyEvent;
use crate::game::files::ChooseFile;
use crate::game::frame::Screen;
use crate::game::levels::{PackProgress, Packs, Series};
use crate::game::navigation::{DailyPage, MapPage, OpenEditor, OpenLevel, OpenWatch};
use crate::game::saving::{QuitRequested, Resume};
use crate::game::ui::theme::{ACCENT, BACKGROUND, CONTROL, ROUTE, SURFACE};
use crate::game::ui::{
    AddPage, Medal, OpenPage, Page, PageKind, Widget, WidgetState, back_button, button, column,
    empty_panel, grid, image, label, page_link, row, shorten_user_text, spacer, titled_card,
};
use crate::localization::{MessageId, tr};
use crate::storage::{LastPlayed, Unfinished};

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
        (tr!("title-continue"), tr!("title-continue-arcade").into(), resume)
    } else if last.is_unfinished_level {
        (
            tr!("title-continue"),
            progress.packs.name_of_saved(&last.key, last.name.as_deref()),
            resume,
        )
    } else {
        let level = progress.next_unwon()?;
        let has_won = progress.wins(progress.packs.levels(Series::Campaign)) > 0;
        let verb = if has_won { tr!("title-continue") } else { tr!("title-play") };
        (verb, level.texts.name.clone(), OpenLevel::new(level.with_origin()).into())
    };
    let place = shorten_user_text(place, 28);
    Some(
        column(0.0)
            .centred()
            .height(70.0)
            .fill(ROUTE, 12.0)
            .child(label(verb, 26.0).bold().colour(BACKGROUND))
            .child(label(&place, 13.0).colour(BACKGROUND))
            .pressable(verb, event)
            .state(WidgetState::Value(place)),
    )
}

/// A button with the name of a kind of game, and a line that says what it is.
fn game_button(name: MessageId, about: MessageId, event: impl Into<AnyEvent>) -> Widget {
    let words = column(1.0).grow().child(label(name, 16.0).bold()).child(label(about, 12.0).dim());
    row(8.0)
        .height(52.0)
        .pad(14.0, 0.0)
        .fill(CONTROL, 8.0)
        .child(words)
        .pressable(name, event)
        .state(WidgetState::Value(about.into()))
}

/// A character's picture above its name.
fn character(art: Art, name: MessageId) -> Widget {
    column(0.0).centred().child(image(art, 48.0)).child(label(name, 12.0).dim())
}

fn describe_title(
    _: In<TitlePage>,
    unfinished: Res<Unfinished>,
    last_played: Res<LastPlayed>,
    progress: PackProgress,
) -> Widget {
    // A screen reader has the name from the window's title.
    let name_line =
        |word: MessageId| label(word, 54.0).bold().colour(ACCENT).state(WidgetState::Decorative);
    let cast = row(4.0).state(WidgetState::Decorative).children([
        character(Art::PlayerHappy, tr!("character-player")),
        character(Art::RobotPortrait, tr!("character-robot")),
    ]);
    let head = column(0.0)
        .child(row(0.0).children([name_line(tr!("title-name-first-line")), spacer(), cast]))
        .child(name_line(tr!("title-name-second-line")))
        .child(label(tr!("title-tagline"), 14.0).dim());
    let levels = progress.packs.levels(Series::Campaign);
    let stars =
        tr!("title-star-count", stars = progress.stars(levels.clone()), levels = levels.count());
    let star_count = row(5.0).child(Medal::Par.picture(15.0, 1.0)).child(label(stars, 13.0).dim());
    let large_buttons = [
        game_button(
            tr!("common-worlds"),
            tr!("title-about-worlds"),
            OpenPage::new(MapPage::default()),
        )
        .child(star_count),
        game_button(tr!("title-daily-level"), tr!("title-about-daily"), OpenPage::new(DailyPage)),
        game_button(
            tr!("common-arcade"),
            tr!("title-about-arcade"),
            OpenPage::new(ArcadePage::default()),
        ),
        game_button(tr!("title-watch-robot"), tr!("title-about-watch"), OpenWatch::Show),
    ];
    let small_buttons = [
        page_link(tr!("common-more"), MorePage),
        page_link(tr!("common-settings"), SettingsPage),
        button(tr!("title-quit"), QuitRequested),
    ];

    empty_panel().pad(24.0, 20.0).children([
        spacer(),
        head,
        continue_button(&unfinished, &last_played, &progress).unwrap_or_default(),
        column(8.0).children(large_buttons),
        grid(3, 8.0, small_buttons.map(|entry| entry.height(34.0).fill(SURFACE, 8.0))),
        spacer(),
    ])
}

fn describe_more(_: In<MorePage>, packs: Res<Packs>) -> Widget {
    let archive = packs.series(Series::Archive).next();
    titled_card(tr!("common-more"), 380.0)
        .children([
            button(tr!("common-new-level"), ShowNewLevel),
            button(tr!("common-editor"), OpenEditor::CurrentDraft),
            button(tr!("common-my-levels"), ListMyLevels),
            button(tr!("common-open"), ChooseFile::to_open()),
            page_link(tr!("common-unfinished"), UnfinishedPage(0)),
            page_link(tr!("common-how-to-play"), HelpPage(0)),
        ])
        .children(archive.map(|first| page_link(tr!("archive-title"), MapPage::of(&first.id))))
        .child(back_button())
}
