//! A level that is being drawn, with its undo history.

use std::sync::Arc;

use bevy::prelude::*;

use super::strokes::{Stroke, apply_tool};
use super::tools::{Hindrance, Tool};
use crate::game::controls::{BoardTouched, PointerPhase};
use crate::rules::Level;
use crate::search::fresh_seed;
use crate::storage::{LevelFile, SavedDraft, Unfinished, Work};

/// The memory that the steps of undo may take. Only a very large level comes near it.
const MAX_UNDO_BYTES: usize = 64 << 20;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, keep_unsaved_drafts);
}

/// A level that is being drawn. The editor has an entity with one, and so has the autopilot.
#[derive(Component)]
pub(crate) struct Draft {
    /// Its par is always `None`, because any edit could change that.
    level: Arc<Level>,
    /// Its key among the unfinished work.
    pub(crate) key: String,
    /// The file that it was opened from or last saved to.
    pub(crate) file: Option<LevelFile>,
    /// The level as it was opened or last saved. It is `None` for a draft from the unfinished work.
    saved: Option<Arc<Level>>,
    /// The drag of the pointer that is under way.
    stroke: Option<Stroke>,
    /// Whether the present stroke has already added its step of undo.
    stroke_has_undo_step: bool,
    undo_steps: Vec<Arc<Level>>,
    redo_steps: Vec<Arc<Level>>,
}

impl Draft {
    /// A draft with no changes yet.
    pub(crate) fn new(level: &Level, file: Option<LevelFile>) -> Self {
        let level = Arc::new(Level { par: None, ..level.clone() });
        Self {
            saved: Some(level.clone()),
            level,
            key: fresh_seed(),
            file,
            stroke: None,
            stroke_has_undo_step: false,
            undo_steps: Vec::new(),
            redo_steps: Vec::new(),
        }
    }

    /// Takes up a draft from the unfinished work.
    pub(crate) fn resume(key: &str, draft: &SavedDraft) -> Self {
        Self { key: key.to_owned(), saved: None, ..Self::new(&draft.level, draft.file.clone()) }
    }

    pub(crate) fn level(&self) -> &Arc<Level> {
        &self.level
    }

    pub(crate) fn stroke(&self) -> Option<Stroke> {
        self.stroke
    }

    /// Whether dropping it would lose nothing.
    pub(crate) fn is_saved(&self) -> bool {
        self.saved.as_ref() == Some(&self.level)
    }

    pub(super) fn mark_saved(&mut self, file: LevelFile) {
        self.saved = Some(self.level.clone());
        self.file = Some(file);
    }

    /// Makes a change as one step of undo.
    pub(crate) fn change(&mut self, change: impl FnOnce(&mut Level)) {
        let mut changed = Level::clone(&self.level);
        change(&mut changed);
        if changed != *self.level {
            let before = std::mem::replace(&mut self.level, changed.into());
            self.add_undo_step(before);
        }
    }

    /// Applies one step of a stroke with a tool, and returns what hindered it, if anything did.
    pub(crate) fn draw(&mut self, tool: Tool, touch: BoardTouched) -> Option<Hindrance> {
        let mut hindrance = None;
        self.draw_with(touch, |level, stroke| {
            let step = apply_tool(level, stroke, tool, touch);
            hindrance = step.hindrance;
            step.has_changed
        });
        hindrance
    }

    /// Applies one step of a stroke through `step`, which tells whether it changed the level.
    /// Returns the same. A whole stroke is one step of undo.
    pub(crate) fn draw_with(
        &mut self,
        touch: BoardTouched,
        step: impl FnOnce(&mut Level, &mut Option<Stroke>) -> bool,
    ) -> bool {
        if touch.touch == PointerPhase::Press {
            self.stroke_has_undo_step = false;
        }
        // Holding on to the old level makes `make_mut` copy it, so that is done only when needed.
        let before = (!self.stroke_has_undo_step).then(|| self.level.clone());
        let has_changed = step(Arc::make_mut(&mut self.level), &mut self.stroke);
        match before {
            Some(before) if has_changed => {
                self.add_undo_step(before);
                self.stroke_has_undo_step = true;
            }
            Some(before) => self.level = before,
            None => {}
        }
        has_changed
    }

    fn add_undo_step(&mut self, before: Arc<Level>) {
        let cells = before.board.rows() as usize * before.board.cols() as usize;
        let bytes = cells / 8 + size_of_val(&before.start.pieces[..]) + size_of::<Level>();
        self.undo_steps.push(before);
        self.undo_steps.drain(..self.undo_steps.len().saturating_sub(MAX_UNDO_BYTES / bytes));
        self.redo_steps.clear();
    }

    pub(crate) fn can_undo(&self) -> bool {
        !self.undo_steps.is_empty()
    }

    pub(crate) fn can_redo(&self) -> bool {
        !self.redo_steps.is_empty()
    }

    /// Tells whether there was anything to undo.
    pub(crate) fn undo(&mut self) -> bool {
        let Some(level) = self.undo_steps.pop() else { return false };
        let undone = self.jump_to(level);
        self.redo_steps.push(undone);
        true
    }

    /// Tells whether there was anything to redo.
    pub(crate) fn redo(&mut self) -> bool {
        let Some(level) = self.redo_steps.pop() else { return false };
        let before = self.jump_to(level);
        self.undo_steps.push(before);
        true
    }

    /// Replaces the level and returns the old one. A stroke cannot go on in another level.
    fn jump_to(&mut self, level: Arc<Level>) -> Arc<Level> {
        self.stroke = None;
        std::mem::replace(&mut self.level, level)
    }
}

/// A draft that is not saved goes to disk with every change, so that no end of the game can lose it.
fn keep_unsaved_drafts(drafts: Query<&Draft, Changed<Draft>>, mut unfinished: ResMut<Unfinished>) {
    for draft in &drafts {
        if draft.is_saved() {
            unfinished.finish(&draft.key);
        } else if unfinished.draft(&draft.key).is_none_or(|kept| kept.level != draft.level) {
            // TOML cannot hold a path that is not Unicode.
            let file = draft.file.clone().filter(|file| file.path.to_str().is_some());
            let kept = SavedDraft { offered: false, level: draft.level.clone(), file };
            unfinished.put(&draft.key, Work::Draft(kept));
        }
    }
}
