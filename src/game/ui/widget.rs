//! A description of a piece of the screen.

use std::sync::Arc;

use bevy::prelude::*;

use super::theme::{DIM, INK};
use crate::game::base::{Art, Signal};
use crate::rules::Keypad;
use crate::words::Words;

/// Makes the event that carries a value.
pub(in crate::game) type Handler<T> = Arc<dyn Fn(T) -> Signal + Send + Sync>;

#[derive(Clone, Default, PartialEq)]
pub(super) enum Content {
    #[default]
    None,
    Text {
        text: Words,
        size: f32,
        bold: bool,
        wraps: bool,
        capitals: bool,
    },
    Image(Art),
}

/// All that one entity shows.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Look {
    pub(super) node: Node,
    pub(super) content: Content,
    pub(super) ink: Option<Color>,
    pub(super) fill: Option<Color>,
    pub(super) outline: Option<Color>,
}

#[derive(Clone, Default)]
pub(super) struct Behaviour {
    pub(super) press: Option<Signal>,
    /// For a part that only the pointer uses.
    pub(super) click: Option<Signal>,
    /// Left and right, as -1 and 1.
    pub(super) adjust: Option<Handler<i32>>,
    /// Where the pointer holds it, from 0 to 1.
    pub(super) slide: Option<Handler<f32>>,
    /// The move that is previewed while the pointer is on it.
    pub(super) previews: Option<Keypad>,
    /// Whether it has the focus when its menu opens.
    pub(super) preferred: bool,
}

#[derive(Default)]
pub(in crate::game) struct Widget {
    pub(super) look: Look,
    /// A widget with any behaviour, even an empty one, keeps the pointer from the board.
    pub(super) behaviour: Option<Behaviour>,
    pub(super) children: Vec<Widget>,
}

pub(in crate::game) fn column(gap: f32) -> Widget {
    Widget::default().style(|node| {
        (node.flex_direction, node.row_gap, node.flex_shrink) =
            (FlexDirection::Column, px(gap), 0.0)
    })
}

pub(in crate::game) fn row(gap: f32) -> Widget {
    Widget::default().style(|node| {
        (node.align_items, node.column_gap, node.flex_shrink) = (AlignItems::Center, px(gap), 0.0)
    })
}

/// Text that wraps.
pub(in crate::game) fn text(text: impl Into<Words>, size: f32) -> Widget {
    let content =
        Content::Text { text: text.into(), size, bold: false, wraps: true, capitals: false };
    Widget { look: Look { content, ink: Some(INK), ..default() }, ..default() }
}

/// Text on one line.
pub(in crate::game) fn label(words: impl Into<Words>, size: f32) -> Widget {
    let mut widget: Widget = text(words, size);
    if let Content::Text { wraps, .. } = &mut widget.look.content {
        *wraps = false;
    }
    widget
}

pub(in crate::game) fn image(art: Art, side: f32) -> Widget {
    Widget { look: Look { content: Content::Image(art), ..default() }, ..default() }
        .size(side, side)
}

impl Widget {
    pub(in crate::game) fn child(self, child: Widget) -> Self {
        self.children([child])
    }

    pub(in crate::game) fn children(mut self, children: impl IntoIterator<Item = Widget>) -> Self {
        self.children.extend(children);
        self
    }

    pub(in crate::game) fn style(mut self, change: impl FnOnce(&mut Node)) -> Self {
        change(&mut self.look.node);
        self
    }

    pub(in crate::game) fn size(self, width: f32, height: f32) -> Self {
        self.width(width).height(height)
    }

    pub(in crate::game) fn width(self, width: f32) -> Self {
        self.style(|node| (node.width, node.flex_shrink) = (px(width), 0.0))
    }

    pub(in crate::game) fn height(self, height: f32) -> Self {
        self.style(|node| node.height = px(height))
    }

    /// Takes an equal share of the room that is left.
    pub(in crate::game) fn grow(self) -> Self {
        self.style(|node| {
            (node.flex_grow, node.flex_shrink, node.flex_basis, node.min_width) =
                (1.0, 1.0, px(0), px(0))
        })
    }

    pub(in crate::game) fn pad(self, x: f32, y: f32) -> Self {
        self.style(|node| node.padding = UiRect::axes(px(x), px(y)))
    }

    pub(in crate::game) fn centred(self) -> Self {
        self.style(|node| {
            (node.align_items, node.justify_content) = (AlignItems::Center, JustifyContent::Center)
        })
    }

    /// Leaves the flow, for a place measured from its parent's top left.
    pub(in crate::game) fn at(self, place: Vec2) -> Self {
        self.style(|node| {
            (node.position_type, node.left, node.top) =
                (PositionType::Absolute, px(place.x), px(place.y))
        })
    }

    pub(in crate::game) fn fill(mut self, colour: Color, radius: f32) -> Self {
        self.look.fill = Some(colour);
        self.style(|node| node.border_radius = BorderRadius::all(px(radius)))
    }

    pub(in crate::game) fn outline(mut self, colour: Color) -> Self {
        self.look.outline = Some(colour);
        self
    }

    /// The colour of text, or the tint of an image.
    pub(in crate::game) fn ink(mut self, colour: Color) -> Self {
        self.look.ink = Some(colour);
        self
    }

    pub(in crate::game) fn dim(self) -> Self {
        self.ink(DIM)
    }

    pub(in crate::game) fn bold(mut self) -> Self {
        if let Content::Text { bold, .. } = &mut self.look.content {
            *bold = true;
        }
        self
    }

    pub(super) fn capitals(mut self) -> Self {
        if let Content::Text { capitals, .. } = &mut self.look.content {
            *capitals = true;
        }
        self
    }

    fn behave(mut self, change: impl FnOnce(&mut Behaviour)) -> Self {
        change(self.behaviour.get_or_insert_default());
        self
    }

    pub(in crate::game) fn solid(self) -> Self {
        self.behave(|_| {})
    }

    pub(in crate::game) fn on_press(self, event: impl Into<Signal>) -> Self {
        self.behave(|behaviour| behaviour.press = Some(event.into()))
    }

    pub(in crate::game) fn on_click(self, event: impl Into<Signal>) -> Self {
        self.behave(|behaviour| behaviour.click = Some(event.into()))
    }

    pub(in crate::game) fn on_adjust<S: Into<Signal>>(
        self,
        event: impl Fn(i32) -> S + Send + Sync + 'static,
    ) -> Self {
        self.behave(|behaviour| behaviour.adjust = Some(Arc::new(move |step| event(step).into())))
    }

    pub(in crate::game) fn on_slide<S: Into<Signal>>(
        self,
        event: impl Fn(f32) -> S + Send + Sync + 'static,
    ) -> Self {
        self.behave(|behaviour| behaviour.slide = Some(Arc::new(move |share| event(share).into())))
    }

    pub(in crate::game) fn previews(self, key: Keypad) -> Self {
        self.behave(|behaviour| behaviour.previews = Some(key))
    }

    pub(in crate::game) fn preferred(self, preferred: bool) -> Self {
        self.behave(|behaviour| behaviour.preferred = preferred)
    }
}
