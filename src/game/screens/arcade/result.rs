//! Saves a run while it lasts. When it ends, enters it in the high scores and shows the result.

use bevy::prelude::*;

use super::score_card::ScoreCard;
use super::state::Arcade;
use crate::game::frame::{GameSystems, OnScreen, Screen};
use crate::game::levels::today;
use crate::game::navigation::{OpenArcade, OpenWatch, ScoresPage};
use crate::game::ui::{Dialog, GoBack, MenuStack, OpenPage};
use crate::localization::tr;
use crate::search::fresh_seed;
use crate::sim::GameStatus;
use crate::storage::{HighScore, LastPlayed, Progress, Unfinished, Work};

pub(super) fn plugin(app: &mut App) {
    let is_over = |status: Res<GameStatus>, menus: Res<MenuStack>| {
        status.outcome.is_lost() && !menus.is_open()
    };
    app.add_systems(
        Update,
        (
            save_run.in_set(GameSystems::Record),
            show_result.run_if(is_over).in_set(GameSystems::React),
        )
            .in_set(OnScreen(Screen::Arcade)),
    );
}

fn save_run(
    arcade: Res<Arcade>,
    status: Res<GameStatus>,
    mut unfinished: ResMut<Unfinished>,
    mut last_played: ResMut<LastPlayed>,
    mut progress: ResMut<Progress>,
) {
    let help_is_new = unfinished.run(&arcade.key).is_some_and(|saved| saved.aided != arcade.aided);
    if !arcade.has_player_moved || !(status.is_changed() || help_is_new) {
        return;
    }
    last_played.set_if_neq(LastPlayed { key: arcade.key.clone(), ..default() });
    if !status.outcome.is_lost() {
        let run = arcade.to_saved_run();
        if unfinished.run(&arcade.key) != Some(&run) {
            unfinished.put(&arcade.key, Work::Run(run));
        }
    } else {
        unfinished.finish(&arcade.key);
        let date = today().to_string();
        progress.record_score(HighScore {
            score: arcade.run.score,
            waves: arcade.run.waves_cleared,
            date,
            run: arcade.to_saved_run(),
        });
    }
}

fn show_result(arcade: Res<Arcade>, progress: Res<Progress>, mut commands: Commands) {
    let run = arcade.to_saved_run();
    let rush = arcade.rush;
    let place = progress.scores(run.game, rush).position(|entry| entry.run == run);
    let ranking = match place {
        Some(0) => Some(tr!("arcade-result-first-place").into()),
        Some(index) => Some(tr!("arcade-result-place", place = index + 1)),
        None => run.aided.then(|| tr!("arcade-result-with-help").into()),
    };
    let text = tr!("arcade-result-waves", waves = arcade.run.waves_cleared);
    let dialog = Dialog::new(tr!("arcade-result-title", points = arcade.run.score), text)
        .choice(tr!("common-new-run"), OpenArcade::new_run(run.game, fresh_seed(), rush))
        .choice(tr!("arcade-replay"), OpenWatch::Run(run))
        .choice(
            tr!("arcade-result-open-scores"),
            OpenPage::new(ScoresPage { game: arcade.run.variant, rush }),
        )
        .choice(tr!("common-menu"), GoBack);
    // A first run is a high score too, but beats nothing.
    let is_record = arcade.is_new_best(arcade.run.score);
    commands.trigger(OpenPage::new(ScoreCard {
        dialog,
        points: arcade.run.score,
        ranking,
        is_record,
    }));
}
