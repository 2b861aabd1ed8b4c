//! What the buttons of the panel and the pause menu do.

use bevy::prelude::*;

use crate::game::base::{Screen, Signal};
use crate::game::flow::{CopyGame, CopyText, Forget, Opening};
use crate::game::screens::playback::{Playback, Programme};
use crate::game::screens::replay_file::replay_file;
use crate::game::ui::{Dialog, OpenPage};
use crate::sim::History;
use crate::storage::Drafts;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(act.run_if(in_state(Screen::Watch)));
    app.add_observer(copy_game.run_if(in_state(Screen::Watch)));
}

#[derive(Event, Clone, Copy)]
pub(super) enum WatchAction {
    /// Asks first if the maze was drawn on.
    NewMaze,
    LeaveMaze,
    ToggleTour,
    Play,
    Edit,
    ChangeReel(isize),
    ChangeSpeed(i32),
    PauseAt(usize),
}

/// Those that the programme has buttons for.
pub(super) fn actions(playback: &Playback) -> Vec<(&'static str, WatchAction)> {
    use WatchAction::*;
    match &playback.programme {
        Programme::Autopilot { tour, .. } => vec![
            ("New maze", NewMaze),
            (if *tour { "End the tour" } else { "Tour" }, ToggleTour),
            ("Race the robot", Play),
            ("Edit", Edit),
        ],
        Programme::Replay { reels, .. } if reels.len() > 1 => {
            vec![("Previous wave", ChangeReel(-1)), ("Next wave", ChangeReel(1))]
        }
        Programme::Replay { .. } => vec![("Play this level", Play), ("Edit", Edit)],
    }
}

fn act(
    action: On<WatchAction>,
    mut playback: ResMut<Playback>,
    drafts: Res<Drafts>,
    mut commands: Commands,
) {
    let level = playback.level.clone();
    let draft = playback.draft_key.as_deref().and_then(|key| drafts.drafts.find(key)).cloned();
    match *action {
        WatchAction::NewMaze if let Some(draft) = draft => {
            let text =
                "You have drawn on this maze. If you keep it, it waits under Levels > Unfinished.";
            let dialog = Dialog::new("Keep your maze?", text)
                .choice("Keep", WatchAction::LeaveMaze)
                .choice("Discard", Signal::from(WatchAction::LeaveMaze).then(Forget(draft.key)))
                .choice("Cancel", Signal::nothing());
            commands.trigger(OpenPage::new(dialog));
        }
        WatchAction::NewMaze | WatchAction::LeaveMaze => playback.next_maze(false),
        WatchAction::ToggleTour => playback.toggle_tour(),
        WatchAction::Play => commands.trigger(Opening::play_by_content(level)),
        WatchAction::Edit => commands
            .trigger(draft.map_or(Opening::Edit { level, path: None }, Opening::ResumeDraft)),
        WatchAction::ChangeReel(step) => playback.change_reel(step),
        WatchAction::ChangeSpeed(step) => playback.change_speed(step),
        WatchAction::PauseAt(at) => playback.pause_at(at),
    }
}

fn copy_game(
    _: On<CopyGame>,
    playback: Res<Playback>,
    history: Res<History>,
    mut commands: Commands,
) {
    commands.trigger(CopyText::game(replay_file(&playback.level, history.orders())));
}
