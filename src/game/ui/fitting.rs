//! Makes text smaller where it does not fit, as in a wordier language or at a larger size of text.
//! It looks at the last layout, so it takes a frame or two. A text gets its full size back when it
//! changes.

use bevy::prelude::*;
use bevy::text::{EditableText, TextLayoutInfo};
use bevy::ui::UiSystems;

use super::styling::FullFontSize;
use crate::game::frame::Redraw;

const MIN_FONT_SIZE: f32 = 8.0;
/// An overflow of up to this many pixels is ignored, because rounding alone can cause it.
const TOLERANCE: f32 = 1.2;
/// These two index a `Vec2`.
const X_AXIS: usize = 0;
const Y_AXIS: usize = 1;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, shrink_overflowing_text.after(UiSystems::PostLayout));
}

/// The room that a node has for its children. They may use half of the padding after them.
fn room_for_children(node: &ComputedNode) -> Vec2 {
    node.unrounded_size - node.padding.min_inset - node.padding.max_inset / 2.0
}

/// The room that children of these sizes take in a node.
fn room_taken(node: &ComputedNode, style: &Node, children: impl Iterator<Item = Vec2>) -> Vec2 {
    let (main_axis, gap) = match style.flex_direction {
        FlexDirection::Column => (Y_AXIS, style.row_gap),
        _ => (X_AXIS, style.column_gap),
    };
    let gap = if let Val::Px(gap) = gap { gap / node.inverse_scale_factor } else { 0.0 };
    let is_one_line = style.display == Display::Flex && style.flex_wrap == FlexWrap::NoWrap;
    let mut taken = Vec2::ZERO;
    for (index, size) in children.enumerate() {
        let line = taken[main_axis] + size[main_axis] + if index > 0 { gap } else { 0.0 };
        taken = taken.max(size);
        if is_one_line {
            taken[main_axis] = line;
        }
    }
    taken
}

fn shrink_overflowing_text(
    // A text field scrolls, so its text may be wider than it is.
    nodes: Query<(Entity, &ComputedNode, &Node, Option<&TextLayoutInfo>), Without<EditableText>>,
    hierarchy: Query<&Children>,
    mut texts: Query<(&mut TextFont, &FullFontSize, &TextLayout)>,
    changed: Query<(), Or<(Changed<ComputedNode>, Changed<TextLayoutInfo>)>>,
    mut redraw: ResMut<Redraw>,
) {
    if changed.is_empty() {
        return;
    }
    for (entity, node, style, text) in &nodes {
        let children =
            hierarchy.get(entity).into_iter().flatten().filter_map(|&child| nodes.get(child).ok());
        let in_flow =
            children.filter(|(_, _, style, _)| style.position_type == PositionType::Relative);
        let (room, taken) = match text {
            Some(text) => (node.unrounded_size, text.size / node.inverse_scale_factor),
            None => {
                let sizes = in_flow.map(|(_, child, ..)| child.unrounded_size);
                (room_for_children(node), room_taken(node, style, sizes))
            }
        };

        let overflows = taken.cmpgt(room + TOLERANCE);
        if !overflows.any() {
            continue;
        }
        // Spaces at the end of a wrapped line stick out, which must not hide that it is too tall.
        let axis = if overflows.y { Y_AXIS } else { X_AXIS };
        let share = (room[axis] / taken[axis]).min(0.95);
        // Text that wraps never makes a row too wide, so only unwrapped text shrinks for width.
        let can_help =
            |layout: &TextLayout| axis == Y_AXIS || layout.linebreak == LineBreak::NoWrap;
        let inside: Vec<_> = hierarchy.iter_descendants(entity).chain([entity]).collect();
        // The texts that are nearest to their full size shrink first. Otherwise each new text would
        // make its neighbours smaller again.
        let largest_share = texts
            .iter_many(&inside)
            .filter(|(_, _, layout)| can_help(layout))
            .filter(|(font, ..)| font_size(font) > MIN_FONT_SIZE)
            .map(|(font, full, _)| font_size(font) / full.0)
            .fold(0.0, f32::max);
        let mut inside = texts.iter_many_mut(&inside);
        while let Some((mut font, full, layout)) = inside.fetch_next() {
            let size = (full.0 * largest_share * share).floor().max(MIN_FONT_SIZE);
            if size < font_size(&font) && can_help(layout) {
                font.font_size = FontSize::Px(size);
                redraw.request();
            }
        }
    }
}

fn font_size(font: &TextFont) -> f32 {
    if let FontSize::Px(size) = font.font_size { size } else { 0.0 }
}
