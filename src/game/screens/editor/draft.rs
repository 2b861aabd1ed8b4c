//! The level being edited, and its undo history.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;

use crate::game::controls::{BoardTouched, Touch};
use crate::game::screens::tools::{self, Stroke, Tool};
use crate::rules::{Board, Cell, Keypad, Level, MAX_SIDE, Wire};
use crate::search::fresh_seed;

/// What the steps of undo may take. Only a very large level comes near it.
const MOST_UNDO_BYTES: usize = 128 << 20;

#[derive(Resource)]
pub(super) struct Draft {
    /// Its par is always `None`: any edit would make it a lie.
    pub(super) level: Level,
    /// Its name among the drafts that are kept.
    pub(super) key: String,
    /// What its file holds, or what it started as. `None` if it came with work that is not saved.
    pub(super) saved: Option<Level>,
    pub(super) path: Option<PathBuf>,
    /// Those of the game that it was opened from, for an export.
    pub(super) moves: Arc<[Keypad]>,
    pub(super) tool: Tool,
    /// That of the tools for buttons and gates.
    pub(super) wire: Wire,
    /// Shown only while the keys are used.
    pub(super) cursor: Option<Cell>,
    stroke: Option<Stroke>,
    /// Whether the stroke has its step of undo already.
    stroke_is_logged: bool,
    past: Vec<Level>,
    future: Vec<Level>,
}

impl Default for Draft {
    fn default() -> Self {
        Self::new(Self::blank(), None)
    }
}

impl Draft {
    pub(super) fn blank() -> Level {
        let mut level = Level::on(Board::open(9, 13));
        level.start.player = Some(Cell::new(4, 6));
        level
    }

    pub(super) fn new(level: Level, path: Option<PathBuf>) -> Self {
        let level = Level { par: None, ..level };
        Self {
            key: fresh_seed(),
            saved: Some(level.clone()),
            level,
            path,
            moves: default(),
            tool: Tool::Wall,
            wire: Wire::ALL[0],
            cursor: None,
            stroke: None,
            stroke_is_logged: false,
            past: Vec::new(),
            future: Vec::new(),
        }
    }

    pub(super) fn is_saved(&self) -> bool {
        self.saved.as_ref() == Some(&self.level)
    }

    /// Makes a change as one step of undo.
    pub(super) fn change(&mut self, change: impl FnOnce(&mut Level)) {
        let before: Level = self.level.clone();
        change(&mut self.level);
        self.log(before);
    }

    fn log(&mut self, before: Level) -> bool {
        let changed: bool = before != self.level;
        if changed {
            self.past.push(before);
            self.future.clear();
            let cells = self.level.board.rows() as usize * self.level.board.cols() as usize;
            let step = cells / 8 + size_of_val(&self.level.start.pieces[..]) + size_of::<Level>();
            self.past.drain(..self.past.len().saturating_sub(MOST_UNDO_BYTES / step));
        }
        changed
    }

    /// A whole stroke is one step of undo.
    pub(super) fn touch(&mut self, pointer: BoardTouched) {
        self.stroke_is_logged &= pointer.touch != Touch::Press;
        let before: Option<Level> = (!self.stroke_is_logged).then(|| self.level.clone());
        let changed = tools::apply(&mut self.level, &mut self.stroke, self.tool, pointer);
        if let Some(before) = before.filter(|_| changed) {
            self.stroke_is_logged = self.log(before);
        }
    }

    pub(super) fn undo(&mut self) {
        self.future.extend(self.past.pop().map(|level| std::mem::replace(&mut self.level, level)));
    }

    pub(super) fn redo(&mut self) {
        self.past.extend(self.future.pop().map(|level| std::mem::replace(&mut self.level, level)));
    }

    /// Adds or removes rows at the bottom and columns at the right.
    pub(super) fn resize(&mut self, more_rows: i16, more_cols: i16) {
        self.change(|level| {
            let old: &Board = &level.board;
            let mut board = Board::open(
                (old.rows().saturating_add(more_rows)).clamp(1, MAX_SIDE),
                (old.cols().saturating_add(more_cols)).clamp(1, MAX_SIDE),
            );
            old.cells().for_each(|cell| board.set_wall(cell, !old.is_floor(cell)));
            level.start.pieces.retain(|piece| board.contains(piece.cell));
            level.circuit.retain(|cell, _| board.contains(cell));
            level.start.player.take_if(|cell| !board.contains(*cell));
            level.start.robot.take_if(|pose| !board.contains(pose.cell));
            level.dock.take_if(|pose| !board.contains(pose.cell));
            level.board = board;
        });
    }
}
