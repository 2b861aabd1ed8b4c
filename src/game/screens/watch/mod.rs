//! Watching the autopilot or a replay.

mod actions;
mod drawing;
mod figures;
mod keys;
mod lesson;
mod mazes;
mod panel;
mod picture;
mod story;
mod toolbar;

use bevy::prelude::*;

use super::playback::Playback;
use crate::arcade::Run;

use crate::game::base::{Ambience, Campaign, Enter, Locale, Screen};
use crate::game::flow::{Opening, Reel};
use crate::rules::{Keypad, Level};
use crate::words::say;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open);
    app.add_plugins((
        actions::plugin,
        keys::plugin,
        drawing::plugin,
        panel::plugin,
        toolbar::plugin,
        lesson::plugin,
        figures::plugin,
        mazes::plugin,
        picture::plugin,
        story::plugin,
    ));
}

fn open(
    opening: On<Opening>,
    campaign: Res<Campaign>,
    locale: Res<Locale>,
    mut commands: Commands,
) {
    let playback = match &*opening {
        Opening::BuiltInMaze => Playback::built_in_maze(),
        Opening::Autopilot(level) => Playback::autopilot(level.clone()),
        Opening::Tour => {
            let mut tour = Playback::built_in_maze();
            tour.toggle_tour();
            tour
        }
        Opening::Replay(reels) => {
            let mut replay = Playback::replay(reels.clone());
            replay.pause_at(0);
            replay
        }
        Opening::Record { level, moves } => {
            let keys: Vec<_> = moves.chars().filter_map(Keypad::from_digit).collect();
            Playback::replay([Reel::of_keys(level.clone(), &keys)].into())
        }
        Opening::WatchRun(run) => {
            let (_, waves) = Run::replay(run.game, &run.seed, &run.actions);

            let reels = waves.into_iter().zip(1_u32..).map(|((level, orders), wave)| {
                Reel::of_orders(
                    Level { name: Some(locale.text(&say!("watch-wave", wave))), ..level }.into(),
                    orders.into(),
                )
            });
            Playback::replay(reels.collect())
        }
        _ => return,
    };
    commands.queue(Enter(Screen::Watch));
    commands.insert_resource(keys::EndsOnKey(matches!(*opening, Opening::Tour)));
    commands.insert_resource(Ambience(
        campaign.iter().find(|stage| stage.level == playback.level).map_or(0, |stage| stage.world),
    ));
    commands.insert_resource(playback);
}
