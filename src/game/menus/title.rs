//! The main menu, beside the title's scene.

use bevy::prelude::*;

use super::arcade::ArcadePage;
use super::help::HelpPage;
use super::my_levels::ListMyLevels;
use super::new_level::ShowNewLevel;
use super::settings::SettingsPage;
use super::unfinished::UnfinishedPage;
use crate::game::base::{Screen, Standing};
use crate::game::flow::{ChooseFile, DailyPage, LevelsPage, Opening, QuitRequested};
use crate::game::ui::theme::{CARD, COPPER, GOLD, NIGHT};
use crate::game::ui::{
    AddPage, Medal, Mode, OpenPage, Page, Widget, back_button, bare_panel, brief, button, column,
    grid, label, link, row, spacer, titled_card,
};
use crate::storage::Games;
use crate::words::say;

pub(super) fn plugin(app: &mut App) {
    app.add_page(describe).add_page(describe_more).add_systems(OnEnter(Screen::Title), open);
}

#[derive(Clone)]
struct TitlePage;

impl Page for TitlePage {
    fn mode(&self) -> Mode {
        Mode::Root
    }
}

#[derive(Clone)]
struct MorePage;

impl Page for MorePage {}

fn open(mut commands: Commands) {
    commands.trigger(OpenPage::new(TitlePage));
}

fn way_in(games: &Games, standing: &Standing) -> Widget {
    let latest = games.latest.as_deref().unwrap_or_default();
    let (verb, place, opening) = match (games.levels.find(latest), games.runs.find(latest)) {
        (_, Some(run)) => (
            say!("title-continue"),
            Some(say!("title-your-run-arcade").into()),
            Opening::ResumeRun(run.clone()),
        ),
        (Some(level), _) => (
            say!("title-continue"),
            Some(standing.campaign.name_of(level)),
            Opening::ResumeLevel(level.clone()),
        ),
        _ => {
            let stage = &standing.campaign[standing.next_unwon(Some(latest))];
            (
                if standing.wins(&standing.campaign) > 0 {
                    say!("title-continue")
                } else {
                    say!("title-play")
                },
                Some(stage.words().name),
                Opening::Campaign,
            )
        }
    };
    let place = place.map(|place| label(brief(place, 28), 13.0).ink(NIGHT));
    column(0.0)
        .centred()
        .height(70.0)
        .fill(COPPER, 12.0)
        .child(label(verb, 26.0).bold().ink(NIGHT))
        .children(place)
        .on_press(opening)
}

fn describe(_: In<TitlePage>, games: Res<Games>, standing: Standing) -> Widget {
    let name = column(0.0).children(
        [say!("title-crazy"), say!("title-arduino")].map(|word| label(word, 58.0).bold().ink(GOLD)),
    );
    let head = column(8.0).child(name).child(label(say!("title-make-them-collide"), 14.0).dim());
    let stars = say!(
        "title-stars-of-levels",
        stars = standing.stars(&standing.campaign),
        levels = standing.campaign.len()
    );
    let others = [
        link(say!("common-worlds"), LevelsPage::default())
            .child(Medal::Par.picture(15.0, 1.0))
            .child(label(stars, 13.0).dim()),
        link(say!("title-daily-level"), DailyPage),
        link(say!("common-arcade"), ArcadePage::default()),
        button(say!("title-watch-robot"), Opening::BuiltInMaze),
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
        way_in(&games, &standing),
        column(8.0).children(others.map(|entry| entry.height(44.0))),
        grid(3, 8.0, rest.map(|entry| entry.height(34.0).fill(CARD, 8.0))),
        spacer(),
    ])
}

fn describe_more(_: In<MorePage>) -> Widget {
    titled_card(say!("common-more"), 380.0).children([
        button(say!("common-new-level"), ShowNewLevel),
        button(say!("common-editor"), Opening::Editor),
        button(say!("common-my-levels"), ListMyLevels),
        button(say!("common-open"), ChooseFile::to_open()),
        link(say!("common-unfinished"), UnfinishedPage(0)),
        link(say!("common-how-play"), HelpPage(0)),
        back_button(),
    ])
}
