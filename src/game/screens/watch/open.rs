//! Opens the watch screen on the autopilot or on a replay.

use std::sync::Arc;

use bevy::prelude::*;

use super::autopilot::{Autopilot, Maze, generated_maze};
use super::controls::TourEndsOnKey;
use super::layout::WatchLayout;
use super::wrong_answer::GameFinding;
use crate::arcade::Run;
use crate::check::PupilWork;
use crate::game::frame::{ChangeScreen, Screen};
use crate::game::levels::{LevelWithOrigin, Packs, Series};
use crate::game::locale::Locale;
use crate::game::navigation::{OpenWatch, Replay};
use crate::game::screens::drawing::Draft;
use crate::game::screens::playback::{ReplayPlayer, Timeline};
use crate::localization::tr;
use crate::rules::{Keypad, Level};
use crate::search::Difficulty;
use crate::sim::Order;
use crate::storage::SavedRun;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open);
}

fn open(event: On<OpenWatch>, packs: Res<Packs>, locale: Res<Locale>, mut commands: Commands) {
    commands.queue(ChangeScreen(Screen::Watch));
    let mut timeline = Timeline::default();
    match event.clone() {
        OpenWatch::Show => start_show(&mut commands),
        OpenWatch::FirstMaze { tour: true } => {
            start_show(&mut commands);
            commands.insert_resource(TourEndsOnKey(true));
        }
        OpenWatch::FirstMaze { tour: false } => {
            start_autopilot(first_maze(), |new| new, &mut commands)
        }
        OpenWatch::Maze(maze) => {
            let pack = packs.find(&maze.origin).map(|(pack, _)| pack);
            timeline.is_playing = pack.is_none_or(|pack| pack.series != Series::Examples);
            start_autopilot(maze, |new| new, &mut commands);
        }
        OpenWatch::PupilMaze(maze, pupil) => {
            timeline.is_playing = matches!(pupil, PupilWork::Drive(_));
            start_autopilot(maze, |new| new.with_pupil(pupil), &mut commands);
        }
        OpenWatch::PupilGame(replay, finding) => {
            timeline.is_playing = false;
            commands.insert_resource(ReplayPlayer::new(vec![replay]));
            commands.insert_resource(GameFinding(finding));
        }
        OpenWatch::File(replay) => {
            timeline.is_playing = false;
            commands.insert_resource(ReplayPlayer::new(vec![replay]));
        }
        OpenWatch::Record { level, moves } => {
            let keys: Vec<_> = moves.chars().filter_map(Keypad::from_digit).collect();
            commands.insert_resource(packs.theme(&level.origin));
            commands.insert_resource(ReplayPlayer::new(vec![Replay::of_keys(level, &keys).into()]));
        }
        OpenWatch::Run(run) => {
            commands.insert_resource(ReplayPlayer::new(replays_of_waves(&run, &locale)))
        }
    }
    commands.insert_resource(timeline);
}

fn first_maze() -> LevelWithOrigin {
    generated_maze(Difficulty::Medium, "welcome".into())
}

fn start_show(commands: &mut Commands) {
    let touring = |mut autopilot: Autopilot| {
        autopilot.is_touring = true;
        autopilot
    };
    start_autopilot(first_maze(), touring, commands);
    commands.insert_resource(WatchLayout::Show);
}

fn start_autopilot(
    maze: LevelWithOrigin,
    adjust: impl FnOnce(Autopilot) -> Autopilot,
    commands: &mut Commands,
) {
    let draft = Draft::new(&maze.level, None);
    commands.insert_resource(adjust(Autopilot::new(&draft, maze.origin)));
    commands.spawn((Name::new("Autopilot's maze"), Maze, draft));
}

/// One replay for each wave of a run of Arcade.
fn replays_of_waves(run: &SavedRun, locale: &Locale) -> Vec<Arc<Replay>> {
    let (_, waves) = Run::replay(run.game, &run.seed, &run.actions);
    let replay = |((level, orders), wave): ((Level, Vec<Order>), u32)| {
        let level = Level { name: Some(locale.text(&tr!("replay-wave-name", wave))), ..level };
        Replay::of_orders(LevelWithOrigin::from_file(level), orders.into()).into()
    };
    waves.into_iter().zip(1..).map(replay).collect()
}
