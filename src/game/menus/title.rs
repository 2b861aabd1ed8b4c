//! The main menu.

use bevy::prelude::*;

use super::arcade::ArcadePage;
use super::help::HelpPage;
use super::my_levels::ListMyLevels;
use super::new_level::{OpenDaily, ShowNewLevel};
use super::settings::SettingsPage;
use crate::game::base::{Art, Campaign, Screen};
use crate::game::flow::{ChooseFile, LevelsPage, Opening, QuitRequested};
use crate::game::ui::theme::GOLD;
use crate::game::ui::{
    AddPage, Mode, OpenPage, Page, Widget, button, card, column, grid, image, label, link, row,
};
use crate::storage::{Games, Progress};

pub(super) fn plugin(app: &mut App) {
    app.add_page(describe).add_systems(OnEnter(Screen::Title), open);
}

#[derive(Clone)]
struct TitlePage;

impl Page for TitlePage {
    fn mode(&self) -> Mode {
        Mode::Root
    }
}

fn open(mut commands: Commands) {
    commands.trigger(OpenPage::new(TitlePage));
}

fn describe(
    _: In<TitlePage>,
    (games, campaign, progress): (Res<Games>, Res<Campaign>, Res<Progress>),
) -> Widget {
    let latest = games.latest.as_deref().unwrap_or_default();
    let first = match (games.levels.find(latest).cloned(), games.runs.find(latest).cloned()) {
        (_, Some(run)) => button("Continue", Opening::ResumeRun(run)),
        (Some(level), _) => button("Continue", Opening::ResumeLevel(level)),
        _ => {
            button(format!("Play level {}", campaign.first_unwon(&progress) + 1), Opening::Campaign)
        }
    };
    let others = [
        link("Levels", LevelsPage),
        link("Arcade", ArcadePage { rush: false }),
        button("New level", ShowNewLevel),
        button("Daily level", OpenDaily),
        button("Watch the robot", Opening::BuiltInMaze),
        button("Editor", Opening::Editor),
        button("My levels", ListMyLevels),
        button("Open…", ChooseFile::to_open()),
        link("How to play", HelpPage(0)),
        link("Settings", SettingsPage),
    ];
    let head = column(4.0)
        .centred()
        .pad(0.0, 10.0)
        .child(row(6.0).children([Art::Angry, Art::Player, Art::Robot].map(|art| image(art, 72.0))))
        .child(label("Crazy Arduino", 42.0).bold().ink(GOLD))
        .child(label("Make them collide. Bring the robot home.", 15.0).dim());
    card(420.0)
        .child(head)
        .child(first.height(48.0))
        .child(grid(2, 6.0, others))
        .child(button("Quit", QuitRequested))
}
