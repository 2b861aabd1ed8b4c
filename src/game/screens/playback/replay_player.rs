//! Plays replays on the timeline, one after the other.

use std::sync::Arc;

use bevy::prelude::*;

use super::ending::explain_ending;
use super::timeline::{FillTimeline, Timeline, TimelineFinished, TimelineSystems};
use crate::game::frame::{GameSystems, PerScreen, Redraw, Screen};
use crate::game::navigation::Replay;
use crate::game::ui::{BusyMessage, Dialog};
use crate::game::view::{READABLE_CELL_SIZE, ViewOptions};
use crate::localization::{LocalizedText, tr};
use crate::sim::{GameStatus, History, LoadLevel, Order};

/// At more steps a second than this, a view that follows the player would be a blur.
const FASTEST_FOLLOWED: f32 = 16.0;

pub(super) fn plugin(app: &mut App) {
    app.remove_on_exit::<ReplayPlayer>(Screen::Title).remove_on_exit::<ReplayPlayer>(Screen::Watch);
    app.add_observer(play_next.run_if(resource_exists::<ReplayPlayer>));
    app.add_systems(
        Update,
        (
            (load, take_result).chain().in_set(FillTimeline),
            set_view_options.in_set(GameSystems::React),
        )
            .in_set(ReplaySystems),
    );
    app.configure_sets(
        Update,
        ReplaySystems.in_set(TimelineSystems).run_if(resource_exists::<ReplayPlayer>),
    );
}

/// The systems that run only while a replay is shown.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ReplaySystems;

/// The replays that are being shown: one, or the waves of a run of Arcade.
#[derive(Resource)]
pub(crate) struct ReplayPlayer {
    /// There is always at least one.
    replays: Vec<Arc<Replay>>,
    /// Which of the replays is on the board.
    index: usize,
    /// Whether the replay starts again at its end.
    pub(crate) loops: bool,
    /// Says how the current replay ends, once it has been played through.
    pub(crate) ending: Option<LocalizedText>,
}

impl ReplayPlayer {
    pub(crate) fn new(replays: Vec<Arc<Replay>>) -> Self {
        Self { replays, index: 0, loops: false, ending: None }
    }

    pub(crate) fn current(&self) -> &Replay {
        &self.replays[self.index]
    }

    pub(crate) fn has_several(&self) -> bool {
        self.replays.len() > 1
    }

    /// Goes to the next replay for 1, or the one before for -1, and plays it from its start.
    pub(crate) fn skip(&mut self, step: isize, timeline: &mut Timeline) {
        self.index = self.index.saturating_add_signed(step).min(self.replays.len() - 1);
        self.ending = None;
        timeline.reset();
    }
}

fn play_next(
    _: On<TimelineFinished>,
    mut player: ResMut<ReplayPlayer>,
    mut timeline: ResMut<Timeline>,
) {
    if player.loops {
        timeline.jump_to(0);
    } else {
        player.skip(1, &mut timeline);
    }
}

/// Puts the current replay on the board and on the timeline, unless it is there already.
fn load(
    player: Res<ReplayPlayer>,
    mut timeline: ResMut<Timeline>,
    mut redraw: ResMut<Redraw>,
    mut commands: Commands,
) {
    if timeline.is_ready {
        return;
    }
    let replay = player.current();
    commands.queue(LoadLevel(replay.level.level.clone(), replay.orders.to_vec()));
    let longest = player.replays.iter().map(|replay| replay.orders.len()).max().unwrap_or(0);
    timeline.suggest_speed(longest / 4, 2.0);
    timeline.turns = replay.orders.len();
    timeline.has_sequel = player.loops || player.index + 1 < player.replays.len();
    timeline.is_ready = true;
    redraw.request();
}

/// Takes over what playing the replay through has found: where it ends and why, and the checkpoints
/// that make jumps quick.
fn take_result(
    mut player: ResMut<ReplayPlayer>,
    mut timeline: ResMut<Timeline>,
    mut history: ResMut<History>,
    mut busy: ResMut<BusyMessage>,
    mut commands: Commands,
) {
    if player.ending.is_some() {
        return;
    }
    let replay = player.current();
    let Some(result) = replay.result.result() else {
        busy.0 = Some(tr!(
            "replay-checking-moves",
            done = replay.result.progress(),
            turns = timeline.turns
        ));
        return;
    };
    *history = result.history.clone();
    timeline.turns = history.orders().len();
    timeline.position = timeline.position.min(timeline.turns);
    player.ending = Some(match &result.refused {
        Some(error) => {
            commands.trigger(Dialog::tell(tr!("replay-refused-title"), error));
            tr!("replay-refused-text", number = timeline.turns + 1)
        }
        None => explain_ending(result, &replay.level.level),
    });
}

fn set_view_options(
    player: Res<ReplayPlayer>,
    timeline: Res<Timeline>,
    screen: Res<State<Screen>>,
    status: Res<GameStatus>,
    mut view_options: ResMut<ViewOptions>,
) {
    // In a race the robot does not keep to its route.
    view_options.shows_route = !matches!(player.current().orders.first(), Some(Order::Drive(_)));
    view_options.is_backdrop = *screen == Screen::Title;
    view_options.shows_whole_board = timeline.is_running() && timeline.speed() > FASTEST_FOLLOWED;
    if status.lost_at.is_some() {
        view_options.least_cell_size = READABLE_CELL_SIZE;
    }
    view_options.followed_cell = status.lost_at;
}
