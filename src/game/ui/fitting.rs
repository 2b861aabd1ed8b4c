//! Makes text smaller where it does not fit: in a wordier language, or at a larger size of text.
//!
//! It looks at the last frame's layout, so it takes a frame or two. Text gets its full size back when it changes.

use bevy::prelude::*;
use bevy::text::{EditableText, TextLayoutInfo};
use bevy::ui::UiSystems;

use super::styling::FullFontSize;
use crate::game::frame::Redraw;

/// Nothing is made smaller than this.
const LEAST_SIZE: f32 = 8.0;
/// What rounding to whole pixels may add.
const SLACK: f32 = 1.2;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, shrink.after(UiSystems::PostLayout));
}

/// The room that a node has for its children, and the room that they take. The padding after them may give
/// way by half before their text has to.
fn rooms(node: &ComputedNode, style: &Node, children: impl Iterator<Item = Vec2>) -> (Vec2, Vec2) {
    let inner = node.unrounded_size - node.padding.min_inset - node.padding.max_inset / 2.0;
    let along = usize::from(style.flex_direction == FlexDirection::Column);
    let gap = if let Val::Px(gap) = [style.column_gap, style.row_gap][along] {
        gap / node.inverse_scale_factor
    } else {
        0.0
    };
    let is_one_line = style.display == Display::Flex && style.flex_wrap == FlexWrap::NoWrap;
    let mut taken = Vec2::ZERO;
    for (index, size) in children.enumerate() {
        let line = taken[along] + size[along] + if index > 0 { gap } else { 0.0 };
        taken = taken.max(size);
        taken[along] = if is_one_line { line } else { taken[along] };
    }
    (inner, taken)
}

fn shrink(
    // A text field scrolls, so its text may be wider than it is.
    nodes: Query<(Entity, &ComputedNode, &Node, Option<&TextLayoutInfo>), Without<EditableText>>,
    family: Query<&Children>,
    mut texts: Query<(&mut TextFont, &FullFontSize, &TextLayout)>,
    changed: Query<(), Or<(Changed<ComputedNode>, Changed<TextLayoutInfo>)>>,
    mut redraw: ResMut<Redraw>,
) {
    if changed.is_empty() {
        return;
    }
    for (entity, node, style, text) in &nodes {
        let children =
            family.get(entity).into_iter().flatten().filter_map(|&child| nodes.get(child).ok());
        let in_flow =
            children.filter(|(_, _, style, _)| style.position_type == PositionType::Relative);
        let (room, taken) = match text {
            Some(text) => (node.unrounded_size, text.size / node.inverse_scale_factor),
            None => rooms(node, style, in_flow.map(|(_, child, ..)| child.unrounded_size)),
        };

        let is_over = taken.cmpgt(room + SLACK);
        let Some(axis) = [is_over.x, is_over.y].into_iter().position(|is_over| is_over) else {
            continue;
        };
        let share = (room[axis] / taken[axis]).min(0.95);
        // Too wide a row is the fault of its labels.
        let is_to_blame = |layout: &TextLayout| axis == 1 || layout.linebreak == LineBreak::NoWrap;
        let inside: Vec<_> = family.iter_descendants(entity).chain([entity]).collect();
        // The fullest give way first. Otherwise each new text would make its neighbours smaller again.
        let fullest = texts
            .iter_many(&inside)
            .filter(|(_, _, layout)| is_to_blame(layout))
            .filter(|(font, ..)| size_of(font) > LEAST_SIZE)
            .map(|(font, full, _)| size_of(font) / full.0)
            .fold(0.0, f32::max);
        let mut inside = texts.iter_many_mut(&inside);
        while let Some((mut font, full, layout)) = inside.fetch_next() {
            let size = (full.0 * fullest * share).floor().max(LEAST_SIZE);
            if size < size_of(&font) && is_to_blame(layout) {
                font.font_size = FontSize::Px(size);
                redraw.request();
            }
        }
    }
}

fn size_of(font: &TextFont) -> f32 {
    if let FontSize::Px(size) = font.font_size { size } else { 0.0 }
}
