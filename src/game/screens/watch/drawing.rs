//! The viewer's meddling with the autopilot: walls, and the places of the robot and its dock.

use std::sync::Arc;

use bevy::prelude::*;

use crate::game::base::{GameSystems, Locale, PerScreen, Screen};
use crate::game::controls::{BoardTouched, Touch};
use crate::game::screens::playback::{Playback, Programme, cells_of};
use crate::game::screens::tools::{self, Stroke, Tool};
use crate::rules::{Board, Cell, Facing, Level, Pose};
use crate::search::fresh_seed;
use crate::sim::Actors;
use crate::storage::{Drafts, SavedDraft};
use crate::words::say;

pub(super) fn plugin(app: &mut App) {
    app.init_per_screen::<Drawing>().add_observer(draw.run_if(in_state(Screen::Watch)));
    app.add_systems(Update, keep_maze.in_set(GameSystems::React).run_if(in_state(Screen::Watch)));
}

/// It is stored in the level, in the language of the moment.
pub(super) fn own_name(locale: &Locale) -> Option<String> {
    Some(locale.text(&say!("watch-your-maze").into()))
}

/// What the steps of undo may take, at a bit for each cell.
const MOST_UNDO_BYTES: usize = 64 << 20;

#[derive(Resource, Default)]
pub(super) struct Drawing {
    stroke: Option<Stroke>,
    /// Whether the stroke has its step of undo already.
    is_logged: bool,
    past: Vec<Arc<Level>>,
    future: Vec<Arc<Level>>,
    /// The maze as it was last saved, which is no draft any more.
    pub(super) saved: Option<Arc<Level>>,
}

impl Drawing {
    fn log(&mut self, before: Arc<Level>) {
        let most = MOST_UNDO_BYTES / (cells_of(&before) / 8 + size_of::<Level>());
        self.past.push(before);
        self.past.drain(..self.past.len().saturating_sub(most));
        self.future.clear();
    }

    /// Takes every wall away, as one step of undo.
    pub(super) fn clear(&mut self, playback: &mut Playback, locale: &Locale) {
        let before = playback.maze();
        if before.board.has_walls() {
            show(
                playback,
                Level {
                    name: own_name(locale),
                    board: Board::open(before.board.rows(), before.board.cols()),
                    ..before.bare()
                }
                .into(),
            );
            self.log(before);
        }
    }

    /// These two tell whether there was anything to do.
    pub(super) fn undo(&mut self, playback: &mut Playback) -> bool {
        shift(&mut self.past, &mut self.future, playback)
    }

    pub(super) fn redo(&mut self, playback: &mut Playback) -> bool {
        shift(&mut self.future, &mut self.past, playback)
    }
}

fn shift(from: &mut Vec<Arc<Level>>, to: &mut Vec<Arc<Level>>, playback: &mut Playback) -> bool {
    let Some(level) = from.pop() else { return false };
    to.push(playback.maze());
    show(playback, level);
    true
}

fn show(playback: &mut Playback, level: Arc<Level>) {
    (playback.level, playback.home) = (level, None);
    playback.draft_key.get_or_insert_with(fresh_seed);
    playback.replan();
}

/// However many cells a frame changes, the robot plans once: from where it stands, or from its start if it
/// has docked. Only dragging or turning it gives it another start.
fn draw(
    touch: On<BoardTouched>,
    actors: Actors,
    locale: Res<Locale>,
    mut drawing: ResMut<Drawing>,
    mut playback: ResMut<Playback>,
) {
    if matches!(playback.programme, Programme::Replay { .. }) {
        return;
    }
    drawing.is_logged &= touch.touch != Touch::Press;
    let before = (!drawing.is_logged).then(|| playback.maze());
    let robot = if playback.is_ready() { actors.robot() } else { playback.level.start.robot };
    let home = playback.home.or(playback.level.start.robot);
    let level = Arc::make_mut(&mut playback.level);
    let (start, has_docked) =
        (std::mem::replace(&mut level.start.robot, robot), robot == level.dock);
    if tools::apply(level, &mut drawing.stroke, Tool::Wall, *touch) {
        (level.name, level.tip, level.par) = (own_name(&locale), None, None);
        let mut home = home.filter(|home| {
            level.start.robot == robot && Some(*home) != robot && level.board.is_floor(home.cell)
        });
        if has_docked && home.is_some() {
            level.start.robot = home.take();
        }
        playback.home = home;
        playback.draft_key.get_or_insert_with(fresh_seed);
        playback.replan();
        before.into_iter().for_each(|before| drawing.log(before));
        drawing.is_logged = true;
    } else {
        level.start.robot = start;
    }
    playback.held = matches!(drawing.stroke, Some(Stroke::Hold { thing: Tool::Robot, .. }));
}

/// A maze that was drawn on is a draft, and is kept like the editor's.
fn keep_maze(playback: Res<Playback>, drawing: Res<Drawing>, mut drafts: ResMut<Drafts>) {
    let Some(key) = playback.draft_key.clone() else { return };
    let level = playback.maze();
    if drawing.saved.as_ref() == Some(&level) {
        drafts.drafts.remove(&key);
    } else if drafts.drafts.find(&key).is_none_or(|kept| kept.level != level) {
        drafts.drafts.put(SavedDraft { key, path: None, offered: false, level });
    }
}

/// A board without walls, with the robot and its dock in opposite corners.
pub(super) fn empty(rows: i16, cols: i16) -> Level {
    let mut level = Level::on(Board::open(rows, cols));
    level.start.robot = Some(Pose::new(Cell::new(0, 0), Facing::East));
    level.dock = Some(Pose::new(Cell::new(rows - 1, cols - 1), Facing::East));
    level
}
