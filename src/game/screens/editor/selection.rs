//! The tool Select, and what can be done to a selection or, without one, to the whole board.

use std::sync::{Arc, Weak};

use bevy::prelude::*;

use super::reshape::{CellRect, Reorientation, cleared, cropped, pasted, shifted};
use super::state::{EditorState, EditorTool, InEditor};
use crate::game::controls::{BoardTouched, PointerPhase};
use crate::game::frame::{GameSystems, OnScreen, PerScreen, Screen};
use crate::game::screens::drawing::{Draft, Hindrance, count_limited};
use crate::game::ui::Toast;
use crate::game::ui::theme::ACCENT;
use crate::game::view::{BoardViewport, Depth, Overlay, Overlays, centre};
use crate::localization::{LocalizedText, tr};
use crate::rules::{Cell, Keypad, Level, MAX_CRAZIES, MAX_FIXTURES};

pub(super) fn plugin(app: &mut App) {
    app.init_per_screen::<Selector>().add_observer(arrange);
    app.add_systems(
        Update,
        (follow_draft.in_set(GameSystems::Act), outline.in_set(GameSystems::Describe))
            .in_set(OnScreen(Screen::Editor)),
    );
}

/// Holds the selection, if there is one.
#[derive(Resource, Default)]
pub(super) struct Selector(Option<SelectedArea>);

/// A rectangle of the draft that is selected.
struct SelectedArea {
    rect: CellRect,
    /// The draft as the selection last left it.
    draft: Arc<Level>,
    /// Where the selection was in each earlier state of the draft, for undo and redo. Any other
    /// change of the draft ends the selection.
    trail: Vec<(Weak<Level>, CellRect)>,
    /// It is made when the selection is first moved.
    layers: Option<SelectionLayers>,
    /// The drag that is under way.
    grip: Option<Grip>,
}

/// The draft taken apart, so that a selection destroys nothing that it only passes over.
struct SelectionLayers {
    /// The draft without what is selected.
    under: Level,
    /// What is selected, as a level of its own.
    patch: Level,
}

/// A drag with the tool Select.
#[derive(Clone, Copy)]
struct Grip {
    /// The cell on which it began.
    from: Cell,
    /// The selection as it was then, if the drag carries it. Otherwise the drag marks a new one.
    carried: Option<CellRect>,
    /// Whether letting go ends the selection, as a click does if there was one before.
    deselects: bool,
}

impl SelectedArea {
    fn layers(&mut self) -> &mut SelectionLayers {
        self.layers.get_or_insert_with(|| SelectionLayers {
            under: cleared(&self.draft, self.rect),
            patch: cropped(&self.draft, self.rect),
        })
    }

    /// Lays the selection down on `rect`, and returns the draft as it is then.
    fn lay_on(&mut self, rect: CellRect) -> Level {
        let SelectionLayers { under, patch } = self.layers();
        let level = pasted(under, patch, rect.top_left);
        self.rect = rect;
        level
    }

    /// The rectangle as near to `top_left` as the board allows, unless the selection is there now.
    fn moved_to(&self, top_left: Cell) -> Option<CellRect> {
        let moved = CellRect { top_left, ..self.rect }.pushed_onto(&self.draft.board);
        moved.filter(|&moved| moved != self.rect)
    }

    /// Lays the selection down in another way, about its middle.
    fn reorient(&mut self, way: Reorientation) -> Result<Level, LocalizedText> {
        let patch = way.applied_to(&self.layers().patch);
        let gap = (self.rect.rows - patch.board.rows()) / 2;
        let rect = CellRect::of(&patch.board, self.rect.top_left.offset(gap, -gap));
        let rect = rect.pushed_onto(&self.draft.board).ok_or(tr!("arrange-no-room-to-turn"))?;
        self.layers().patch = patch;
        Ok(self.lay_on(rect))
    }

    /// Leaves a copy of the selection where it is, for when it is next moved.
    fn leave_copy(&mut self) -> Result<(), LocalizedText> {
        let draft = Level::clone(&self.draft);
        let SelectionLayers { under, patch } = self.layers();
        if count_limited(&draft) + count_limited(patch) > MAX_FIXTURES {
            return Err(Hindrance::TooMany.explanation());
        }
        if draft.start.crazies_left() + patch.start.crazies_left() > MAX_CRAZIES {
            return Err(tr!("arrange-too-many-crazies", most = MAX_CRAZIES));
        }
        *under = draft;
        Ok(())
    }
}

impl Selector {
    /// What is selected, if anything is.
    pub(super) fn rect(&self) -> Option<CellRect> {
        self.0.as_ref().map(|selection| selection.rect)
    }

    /// Whether a drag is under way. With the keys, one press begins a drag and the next ends it.
    pub(super) fn is_dragging(&self) -> bool {
        self.0.as_ref().is_some_and(|selection| selection.grip.is_some())
    }

    /// Notes the draft as the selection has just left it.
    fn note_change(&mut self, draft: &Draft) {
        let Some(selection) = &mut self.0 else { return };
        selection.draft = draft.level().clone();
        let now = Arc::downgrade(draft.level());
        selection.trail.retain(|(level, _)| level.strong_count() > 0 && !level.ptr_eq(&now));
        selection.trail.push((now, selection.rect));
    }

    /// Takes the selection along with an undo or a redo, and ends it after any other change.
    fn follow(&mut self, draft: &Draft) {
        let Some(stale) = self.0.take_if(|selection| selection.draft != *draft.level()) else {
            return;
        };
        let now = Arc::downgrade(draft.level());
        let rect = stale.trail.iter().find(|(level, _)| level.ptr_eq(&now)).map(|&(_, rect)| rect);
        let draft = draft.level().clone();
        self.0 = rect.map(|rect| SelectedArea { rect, draft, layers: None, grip: None, ..stale });
    }

    /// Applies one step of a drag. One that begins in the selection carries it, as one step of
    /// undo, and any other marks a new selection.
    pub(super) fn touch(&mut self, draft: &mut Draft, touch: BoardTouched) {
        self.follow(draft);
        let cell = touch.cell;
        let mut moved = None;
        match (touch.touch, &mut self.0) {
            (PointerPhase::Press, Some(selection)) if selection.rect.contains(cell) => {
                let carried = Some(selection.rect);
                selection.grip = Some(Grip { from: cell, carried, deselects: true });
            }
            (PointerPhase::Press, selection) => {
                let grip = Grip { from: cell, carried: None, deselects: selection.is_some() };
                *selection = Some(SelectedArea {
                    rect: CellRect::between(cell, cell),
                    draft: draft.level().clone(),
                    trail: Vec::new(),
                    layers: None,
                    grip: Some(grip),
                });
            }
            (PointerPhase::Drag, Some(selection)) if let Some(grip) = selection.grip => {
                let Grip { from, carried, deselects } = grip;
                selection.grip = Some(Grip { deselects: deselects && cell == from, ..grip });
                match carried {
                    None => selection.rect = CellRect::between(from, cell),
                    Some(rect) => {
                        let to = rect.top_left.offset(cell.row - from.row, cell.col - from.col);
                        moved = selection.moved_to(to).map(|rect| selection.lay_on(rect));
                    }
                }
            }
            (PointerPhase::Release, selection) => {
                selection.take_if(|held| held.grip.take().is_some_and(|grip| grip.deselects));
            }
            (PointerPhase::Drag, _) => {}
        }
        draft.draw_with(touch, |level, _| {
            moved.is_some_and(|moved| std::mem::replace(level, moved) != *level)
        });
        self.note_change(draft);
    }

    /// The draft after `action`, or why that cannot be done.
    fn arranged(&mut self, draft: &Level, action: Arrange) -> Result<Level, LocalizedText> {
        let Some(selection) = &mut self.0 else {
            return match action {
                Arrange::Shift(step) => Ok(shifted(draft, step)),
                Arrange::Reorient(way) => Ok(way.applied_to(draft)),
                Arrange::Copy | Arrange::Clear => Err(tr!("arrange-select-first").into()),
            };
        };
        selection.grip = None;
        match action {
            Arrange::Shift(step) => {
                let rect = selection.moved_to(step.step_from(selection.rect.top_left));
                Ok(selection.lay_on(rect.ok_or(tr!("arrange-at-edge"))?))
            }
            Arrange::Reorient(way) => selection.reorient(way),
            Arrange::Copy => selection.leave_copy().map(|()| draft.clone()),
            Arrange::Clear => {
                let level = cleared(draft, selection.rect);
                self.0 = None;
                Ok(level)
            }
        }
    }
}

/// Something to do to the selection. Without one, the whole board is shifted or reoriented.
#[derive(Event, Clone, Copy, PartialEq)]
pub(super) enum Arrange {
    Shift(Keypad),
    Reorient(Reorientation),
    /// Leaves a copy behind when the selection is next moved.
    Copy,
    /// Leaves nothing but floor.
    Clear,
}

fn arrange(
    action: On<Arrange>,
    mut draft: Single<&mut Draft, With<InEditor>>,
    mut selector: ResMut<Selector>,
    mut commands: Commands,
) {
    selector.follow(&draft);
    match selector.arranged(draft.level(), *action) {
        Ok(_) if *action == Arrange::Copy => commands.trigger(Toast::news(tr!("arrange-copied"))),
        Ok(arranged) => draft.change(|level| *level = arranged),
        Err(why) => commands.trigger(Toast::refusal(why)),
    }
    selector.note_change(&draft);
}

/// Keeps the selection in step with the draft. Another tool ends it.
fn follow_draft(
    draft: Single<&Draft, With<InEditor>>,
    state: Res<EditorState>,
    mut selector: ResMut<Selector>,
) {
    selector.0.take_if(|_| state.tool != EditorTool::Select);
    selector.follow(&draft);
}

fn outline(selector: Res<Selector>, viewport: Res<BoardViewport>, mut overlays: ResMut<Overlays>) {
    let Some(rect) = selector.rect() else { return };
    let half = Vec2::new(0.5, -0.5);
    let (first, last) = (centre(rect.top_left) - half, centre(rect.bottom_right()) + half);
    overlays.push(Overlay::line(first, last, 0.0, Depth::Veil).tinted(ACCENT.with_alpha(0.1)));
    let corners = [first, first.with_x(last.x), last, last.with_x(first.x), first];
    let thickness = viewport.at_least(2.0, 0.05);
    let side =
        |ends: &[Vec2]| Overlay::line(ends[0], ends[1], thickness, Depth::Over).tinted(ACCENT);
    overlays.extend(corners.windows(2).map(side));
}
