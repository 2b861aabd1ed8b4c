//! The main menu, which is shown beside the game that plays on the title screen.

use bevy::prelude::*;

use super::arcade::ArcadePage;
use super::my_levels::ListMyLevels;
use super::new_level::ShowNewLevel;
use super::settings::SettingsPage;
use super::unfinished::UnfinishedPage;
use crate::game::art::{Art, Picture};
use crate::game::events::AnyEvent;
use crate::game::files::ChooseFile;
use crate::game::frame::Screen;
use crate::game::levels::{PackProgress, Packs, Series};
use crate::game::navigation::{DailyPage, HelpPage, MapPage, OpenEditor, OpenLevel, OpenWatch};
use crate::game::saving::{QuitRequested, Resume};
use crate::game::ui::theme::{BACKGROUND, CONTROL, ROUTE};
use crate::game::ui::{
    AddPage, Medal, OpenPage, Page, PageKind, Widget, WidgetState, back_button, button, column,
    empty_panel, grid, image, label, page_link, picture, row, shorten_user_text, spacer,
    titled_card,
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
            .raised()
            .child(label(verb, 26.0).bold().colour(BACKGROUND))
            .child(label(&place, 14.0).bold().colour(BACKGROUND))
            .pressable(verb, event)
            .state(WidgetState::Value(place)),
    )
}

/// A button with a picture, a name, and a line that says what it is.
fn large_button(art: Art, name: MessageId, about: MessageId, event: impl Into<AnyEvent>) -> Widget {
    let words = column(1.0).grow().child(label(name, 16.0).bold()).child(label(about, 12.0).dim());
    row(10.0)
        .height(56.0)
        .pad(10.0, 0.0)
        .fill(CONTROL, 8.0)
        .raised()
        .children([image(art, 36.0).state(WidgetState::Decorative), words])
        .pressable(name, event)
        .state(WidgetState::Value(about.into()))
}

fn describe_title(
    _: In<TitlePage>,
    unfinished: Res<Unfinished>,
    last_played: Res<LastPlayed>,
    progress: PackProgress,
) -> Widget {
    // A screen reader has the game's name from the window's title.
    let logo = picture(Picture::Logo).size(292.0, 166.0).state(WidgetState::Decorative);
    let head = column(4.0).centred().child(logo).child(label(tr!("title-tagline"), 14.0).dim());
    let levels = progress.packs.levels(Series::Campaign);
    let stars =
        tr!("title-star-count", stars = progress.stars(levels.clone()), levels = levels.count());
    let star_count = row(5.0).child(Medal::Par.picture(15.0, 1.0)).child(label(stars, 13.0).dim());
    let large_buttons = [
        large_button(
            Art::MenuMap,
            tr!("common-worlds"),
            tr!("title-about-worlds"),
            OpenPage::new(MapPage::default()),
        )
        .child(star_count),
        large_button(
            Art::MenuDaily,
            tr!("title-daily-level"),
            tr!("title-about-daily"),
            OpenPage::new(DailyPage),
        ),
        large_button(
            Art::MenuArcade,
            tr!("common-arcade"),
            tr!("title-about-arcade"),
            OpenPage::new(ArcadePage::default()),
        ),
        large_button(
            Art::MenuWatch,
            tr!("title-watch-robot"),
            tr!("title-about-watch"),
            OpenWatch::Show,
        ),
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
        grid(3, 8.0, small_buttons),
        spacer(),
    ])
}

fn describe_more(_: In<MorePage>, packs: Res<Packs>) -> Widget {
    let archive = packs.series(Series::Archive).next();
    let archive = archive.map(|first| {
        let page = OpenPage::new(MapPage::of(&first.id));
        large_button(Art::MenuArchive, tr!("archive-title"), tr!("more-about-archive"), page)
    });
    titled_card(tr!("common-more"), 440.0)
        .children([
            large_button(
                Art::MenuNewLevel,
                tr!("common-new-level"),
                tr!("more-about-new-level"),
                ShowNewLevel,
            ),
            large_button(
                Art::MenuEditor,
                tr!("common-editor"),
                tr!("more-about-editor"),
                OpenEditor::CurrentDraft,
            ),
            large_button(
                Art::MenuMyLevels,
                tr!("common-my-levels"),
                tr!("more-about-my-levels"),
                ListMyLevels,
            ),
            large_button(
                Art::MenuOpen,
                tr!("common-open"),
                tr!("more-about-open"),
                ChooseFile::to_open(),
            ),
            large_button(
                Art::MenuUnfinished,
                tr!("common-unfinished"),
                tr!("more-about-unfinished"),
                OpenPage::new(UnfinishedPage(0)),
            ),
            large_button(
                Art::MenuHelp,
                tr!("common-how-to-play"),
                tr!("more-about-help"),
                OpenPage::new(HelpPage(0)),
            ),
        ])
        .children(archive)
        .child(back_button())
}
