//! Keeps a run while it lasts, and enters it in the high scores when it ends.

use bevy::prelude::*;

use super::state::Arcade;
use crate::game::base::{GameSystems, Screen, today};
use crate::game::flow::{Opening, ScoresPage};
use crate::game::screens::result::ResultBanner;
use crate::game::ui::{Dialog, GoBack, Menus, OpenPage};
use crate::search::fresh_seed;
use crate::sim::Status;
use crate::storage::{Games, HighScore, KeptRun, Progress};
use crate::words::say;

pub(super) fn plugin(app: &mut App) {
    let is_over =
        |status: Res<Status>, menus: Res<Menus>| status.outcome.is_lost() && !menus.is_open();
    app.add_systems(
        Update,
        (keep_run, show_result.run_if(is_over))
            .chain()
            .in_set(GameSystems::React)
            .run_if(in_state(Screen::Arcade)),
    );
}

fn keep_run(
    game: Res<Arcade>,
    status: Res<Status>,
    mut games: ResMut<Games>,
    mut progress: ResMut<Progress>,
) {
    let help_is_new = games.runs.find(&game.key).is_some_and(|kept| kept.run.aided != game.aided);
    if !game.is_own || !(status.is_changed() || help_is_new) {
        return;
    }
    games.latest = Some(game.key.clone());
    if !status.outcome.is_lost() {
        games.runs.put(KeptRun { key: game.key.clone(), run: game.saved() });
    } else {
        games.runs.remove(&game.key);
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
        .choice(
            say!("common-new-run"),
            Opening::Arcade { game: run.game, seed: fresh_seed(), rush, autoplay: false },
        )
        .choice(say!("arcade-replay"), Opening::WatchRun(run))
        .choice(say!("arcade-scores"), OpenPage::new(ScoresPage { game: game.run.variant, rush }))
        .choice(say!("common-menu"), GoBack);
    commands.trigger(OpenPage::new(ResultBanner { dialog, about: None, medals: None }));
}
