//! What the buttons of the panel, the toolbar and the pause menu do.

use bevy::prelude::*;

use super::autopilot::{Autopilot, Maze, ShowMaze};
use super::route_plan::SearchDisplay;
use crate::formats::write_level;
use crate::game::events::AnyEvent;
use crate::game::files::{CopyGame, CopyText};
use crate::game::frame::Screen;
use crate::game::levels::{LevelOrigin, LevelWithOrigin};
use crate::game::navigation::{OpenEditor, OpenLevel};
use crate::game::saving::{DiscardUnfinished, SaveRequested, Saves, file_stem, report_saving};
use crate::game::screens::drawing::Draft;
use crate::game::screens::playback::{ReplayPlayer, Timeline};
use crate::game::screens::replay_file::replay_file;
use crate::game::ui::{Dialog, OpenPage};
use crate::localization::{MessageId, tr};
use crate::sim::History;
use crate::storage::{free_path, write_atomically};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(act_on_autopilot.run_if(resource_exists::<Autopilot>));
    app.add_observer(copy_maze);
    let is_replay = || in_state(Screen::Watch).and_then(resource_exists::<ReplayPlayer>);
    app.add_observer(act_on_replay.run_if(is_replay()));
    app.add_observer(copy_replay.run_if(is_replay()));
    app.add_observer(save_replayed_level.run_if(is_replay()));
}

/// What a button does to the autopilot.
#[derive(Event, Clone)]
pub(super) enum AutopilotAction {
    /// Shows another maze, but asks first if this one was drawn on.
    Leave(ShowMaze),
    SetDisplay(SearchDisplay),
    ToggleTour,
    /// Lets the player drive the robot through this maze.
    Race,
    /// Opens the maze in the editor.
    Edit,
}

/// What a button does to a replay.
#[derive(Event, Clone)]
pub(super) enum ReplayAction {
    /// Goes to the next wave for 1, or the one before for -1.
    ChangeWave(isize),
    PlayLevel,
    Edit,
}

/// The buttons that the panel has for the autopilot.
pub(super) fn autopilot_buttons(autopilot: &Autopilot) -> Vec<(MessageId, AnyEvent)> {
    let tour =
        if autopilot.is_touring { tr!("autopilot-end-tour") } else { tr!("autopilot-start-tour") };
    vec![
        (tr!("autopilot-new-maze"), AutopilotAction::Leave(ShowMaze::Generated).into()),
        (tour, AutopilotAction::ToggleTour.into()),
        (tr!("common-race-robot"), AutopilotAction::Race.into()),
        (tr!("common-edit"), AutopilotAction::Edit.into()),
    ]
}

/// The buttons that the panel has for a replay.
pub(super) fn replay_buttons(player: &ReplayPlayer) -> Vec<(MessageId, AnyEvent)> {
    if player.has_several() {
        vec![
            (tr!("replay-previous-wave"), ReplayAction::ChangeWave(-1).into()),
            (tr!("replay-next-wave"), ReplayAction::ChangeWave(1).into()),
        ]
    } else {
        vec![
            (tr!("replay-play-level"), ReplayAction::PlayLevel.into()),
            (tr!("common-edit"), ReplayAction::Edit.into()),
        ]
    }
}

fn act_on_autopilot(
    action: On<AutopilotAction>,
    maze: Single<&Draft, With<Maze>>,
    mut autopilot: ResMut<Autopilot>,
    mut timeline: ResMut<Timeline>,
    mut commands: Commands,
) {
    match action.clone() {
        AutopilotAction::Leave(next) if maze.is_saved() => commands.trigger(next),
        AutopilotAction::Leave(next) => {
            let discard = AnyEvent::from(next.clone()).then(DiscardUnfinished(maze.key.clone()));
            let dialog =
                Dialog::new(tr!("autopilot-keep-maze-title"), tr!("autopilot-keep-maze-text"))
                    .choice(tr!("autopilot-keep-maze"), next)
                    .choice(tr!("common-discard"), discard)
                    .choice(tr!("common-cancel"), AnyEvent::nothing());
            commands.trigger(OpenPage::new(dialog));
        }
        AutopilotAction::SetDisplay(display) => autopilot.set_display(display, &mut timeline),
        AutopilotAction::ToggleTour => {
            autopilot.is_touring = !autopilot.is_touring;
            timeline.is_playing = true;
        }
        AutopilotAction::Race => {
            let level = match autopilot.unchanged_maze(&maze) {
                Some(opened) if opened.origin != LevelOrigin::Draft => opened.clone(),
                _ => LevelWithOrigin::from_file(maze.level().clone()),
            };
            commands.trigger(OpenLevel::new(level));
        }
        AutopilotAction::Edit if autopilot.shows_editors_draft() => commands
            .trigger(OpenEditor::Redrawn { maze: maze.level().clone(), key: maze.key.clone() }),
        AutopilotAction::Edit if !maze.is_saved() => {
            commands.trigger(OpenEditor::UnfinishedDraft(maze.key.clone()))
        }
        AutopilotAction::Edit => {
            let level = maze.level().clone();
            commands.trigger(OpenEditor::Level {
                level,
                file: maze.file.clone(),
                moves: default(),
            });
        }
    }
}

fn act_on_replay(
    action: On<ReplayAction>,
    mut player: ResMut<ReplayPlayer>,
    mut timeline: ResMut<Timeline>,
    history: Res<History>,
    mut commands: Commands,
) {
    let level = player.current().level.clone();
    match *action {
        ReplayAction::ChangeWave(step) => player.skip(step, &mut timeline),
        ReplayAction::PlayLevel => commands.trigger(OpenLevel::new(level)),
        ReplayAction::Edit if level.origin == LevelOrigin::Draft => {
            commands.trigger(OpenEditor::CurrentDraft)
        }
        ReplayAction::Edit => {
            let moves = history.orders().iter().map_while(|order| order.key()).collect();
            commands.trigger(OpenEditor::copy_of(level.level, moves));
        }
    }
}

fn copy_maze(_: On<CopyGame>, maze: Single<&Draft, With<Maze>>, mut commands: Commands) {
    commands.trigger(CopyText::game(replay_file(maze.level(), &[])));
}

fn copy_replay(
    _: On<CopyGame>,
    player: Res<ReplayPlayer>,
    history: Res<History>,
    mut commands: Commands,
) {
    commands.trigger(CopyText::game(replay_file(&player.current().level.level, history.orders())));
}

/// Saves the replay's level, without its moves, as a new file under My levels.
fn save_replayed_level(
    _: On<SaveRequested>,
    player: Res<ReplayPlayer>,
    saves: Res<Saves>,
    mut commands: Commands,
) {
    let level = &player.current().level.level;
    let path = free_path(&saves.folder.levels(), &file_stem(level), "toml");
    let result = write_atomically(&path, &write_level(level, None));
    report_saving(result.map(|()| tr!("file-saved", path = path.display())), &mut commands);
}
