//! Keeps a run while it lasts, and enters it in the high scores when it ends.

use bevy::prelude::*;

use super::state::Arcade;
use crate::game::frame::{GameSystems, OnScreen, Screen};
use crate::game::levels::today;
use crate::game::navigation::{OpenArcade, OpenWatch, ScoresPage};
use crate::game::screens::result::ResultBanner;
use crate::game::ui::{Dialog, GoBack, MenuStack, OpenPage};
use crate::search::fresh_seed;
use crate::sim::Status;
use crate::storage::{HighScore, LastPlayed, Progress, Unfinished, Work};
use crate::words::say;

pub(super) fn plugin(app: &mut App) {
    let is_over =
        |status: Res<Status>, menus: Res<MenuStack>| status.outcome.is_lost() && !menus.is_open();
    app.add_systems(
        Update,
        (
            keep_run.in_set(GameSystems::Record),
            show_result.run_if(is_over).in_set(GameSystems::React),
        )
            .in_set(OnScreen(Screen::Arcade)),
    );
}

fn keep_run(
    game: Res<Arcade>,
    status: Res<Status>,
    mut unfinished: ResMut<Unfinished>,
    mut last_played: ResMut<LastPlayed>,
    mut progress: ResMut<Progress>,
) {
    let help_is_new = unfinished.run(&game.key).is_some_and(|kept| kept.aided != game.aided);
    if !game.is_own || !(status.is_changed() || help_is_new) {
        return;
    }
    last_played.set_if_neq(LastPlayed { key: game.key.clone(), ..default() });
    if !status.outcome.is_lost() {
        let run = game.saved();
        if unfinished.run(&game.key) != Some(&run) {
            unfinished.put(&game.key, Work::Run(run));
        }
    } else {
        unfinished.finish(&game.key);
        let date: String = today().to_string();
        progress.enter_score(HighScore {
            score: game.run.score,
            waves: game.run.waves_cleared,
            date,
            run: game.saved(),
        });
    }
}

fn show_result(game: Res<Arcade>, progress: Res<Progress>, mut commands: Commands) {
    let (run, rush) = (game.saved(), game.rush);
    let verdict = match progress.scores(run.game, rush).position(|entry| entry.run == run) {
        Some(0) => Some(say!("arcade-new-high-score").into()),
        Some(index) => Some(say!("arcade-number-high-scores", place = index + 1)),
        None => run.aided.then(|| say!("arcade-run-with-help").into()),
    };
    let text = say!("arcade-crazy-arduino-reached", waves = game.run.waves_cleared).and(verdict);
    let dialog = Dialog::new(say!("arcade-caught-with", points = game.run.score), text)
        .choice(say!("common-new-run"), OpenArcade::new_run(run.game, fresh_seed(), rush))
        .choice(say!("arcade-replay"), OpenWatch::Run(run))
        .choice(say!("arcade-scores"), OpenPage::new(ScoresPage { game: game.run.variant, rush }))
        .choice(say!("common-menu"), GoBack);
    commands.trigger(OpenPage::new(ResultBanner { dialog, about: None, medals: None }));
}
