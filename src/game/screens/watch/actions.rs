//! What the buttons of the panel, the toolbar and the pause menu do.

use std::sync::Arc;

use bevy::prelude::*;

use super::drawing::{Drawing, empty, own_name};
use crate::formats::write_level;
use crate::game::base::{Locale, Screen, Signal};
use crate::game::flow::{
    CopyGame, CopyText, Disk, Forget, Opening, SaveRequested, free_path, write_telling,
};
use crate::game::screens::playback::{Playback, Programme, Teaching};
use crate::game::screens::replay_file::replay_file;
use crate::game::ui::{Dialog, OpenPage};
use crate::rules::Level;
use crate::sim::History;
use crate::storage::Drafts;
use crate::words::{Phrase, say};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(act.run_if(in_state(Screen::Watch)));
    app.add_observer(copy_game.run_if(in_state(Screen::Watch)));
    app.add_observer(save.run_if(in_state(Screen::Watch)));
}

#[derive(Clone)]
pub(super) enum NextMaze {
    Generated,
    Given(Arc<Level>),
    /// Rows and columns.
    Empty(i16, i16),
}

#[derive(Event, Clone)]
pub(super) enum WatchAction {
    /// Asks first if the maze was drawn on.
    Leave(NextMaze),
    LeaveUnasked(NextMaze),
    Clear,
    Undo,
    Redo,
    Teach(Teaching),
    ToggleTour,
    Play,
    Edit,
    ChangeReel(isize),
    ChangeSpeed(i32),
    PauseAt(usize),
}

/// Those that the panel has buttons for.
pub(super) fn actions(playback: &Playback) -> Vec<(Phrase, WatchAction)> {
    use WatchAction::*;
    match &playback.programme {
        Programme::Autopilot { tour, .. } => vec![
            (say!("watch-new-maze"), Leave(NextMaze::Generated)),
            (if *tour { say!("watch-end-tour") } else { say!("watch-tour") }, ToggleTour),
            (say!("common-race-robot"), Play),
            (say!("common-edit"), Edit),
        ],
        Programme::Replay { reels, .. } if reels.len() > 1 => {
            vec![
                (say!("watch-previous-wave"), ChangeReel(-1)),
                (say!("watch-next-wave"), ChangeReel(1)),
            ]
        }
        Programme::Replay { .. } => {
            vec![(say!("watch-play-level"), Play), (say!("common-edit"), Edit)]
        }
    }
}

fn act(
    action: On<WatchAction>,
    (mut playback, mut drawing): (ResMut<Playback>, ResMut<Drawing>),
    (drafts, history, locale): (Res<Drafts>, Res<History>, Res<Locale>),
    mut commands: Commands,
) {
    let draft = playback.draft_key.as_deref().and_then(|key| drafts.drafts.find(key)).cloned();
    match action.clone() {
        WatchAction::Leave(next) if let Some(draft) = draft => {
            let text = say!("watch-you-have-drawn");
            let leave = WatchAction::LeaveUnasked(next);
            let dialog = Dialog::new(say!("watch-keep-your-maze"), text)
                .choice(say!("watch-keep"), leave.clone())
                .choice(say!("common-discard"), Signal::from(leave).then(Forget(draft.key)))
                .choice(say!("common-cancel"), Signal::nothing());
            commands.trigger(OpenPage::new(dialog));
        }
        WatchAction::Leave(next) | WatchAction::LeaveUnasked(next) => {
            *drawing = default();
            match next {
                NextMaze::Generated => playback.next_maze(),
                NextMaze::Empty(rows, cols) => playback
                    .change_maze(Level { name: own_name(&locale), ..empty(rows, cols) }.into()),
                NextMaze::Given(level) => playback.change_maze(level),
            }
        }
        WatchAction::Clear => drawing.clear(&mut playback, &locale),
        WatchAction::Undo => _ = drawing.undo(&mut playback),
        WatchAction::Redo => _ = drawing.redo(&mut playback),
        WatchAction::Teach(teaching) => playback.teach(teaching),
        WatchAction::ToggleTour => playback.toggle_tour(),
        WatchAction::Play => commands.trigger(Opening::play_by_content(playback.maze())),
        WatchAction::Edit => {
            let moves = history.orders().iter().map_while(|order| order.key()).collect();
            commands.trigger(
                draft.map_or(Opening::edit_copy(playback.maze(), moves), Opening::ResumeDraft),
            );
        }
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
    commands.trigger(CopyText::game(replay_file(&playback.maze(), history.orders())));
}

fn save(
    _: On<SaveRequested>,
    mut playback: ResMut<Playback>,
    mut drawing: ResMut<Drawing>,
    disk: Res<Disk>,
    mut commands: Commands,
) {
    let maze = playback.maze();
    let path =
        playback.path.clone().unwrap_or_else(|| free_path(&disk.folder.levels(), &maze, "toml"));
    if write_telling(&path, &write_level(&maze, None), &mut commands) {
        playback.path = Some(path);
        drawing.saved = Some(maze);
    }
}
