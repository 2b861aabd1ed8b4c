//! A description of one piece of the screen: how it looks, what it means and what it does.

use std::hash::{BuildHasher, Hash};
use std::sync::Arc;

use accesskit::Role;
use bevy::platform::hash::FixedHasher;
use bevy::prelude::*;

use super::theme::{DIM_TEXT, TEXT, UiColor};
use crate::game::art::{Art, Picture};
use crate::game::events::AnyEvent;
use crate::localization::LocalizedText;
use crate::rules::Keypad;

/// A function that makes a widget's event from a value, such as a chooser's step.
pub(crate) type Handler<T> = Arc<dyn Fn(T) -> AnyEvent + Send + Sync>;

/// A node of the tree that a screen or a menu describes in every frame.
#[derive(Default)]
pub(crate) struct Widget {
    /// Tells it from its siblings, so that it keeps its entity when others come and go.
    pub(super) key: Option<WidgetKey>,
    pub(super) appearance: Appearance,
    pub(super) semantics: Semantics,
    /// A widget with any behaviour, even an empty one, keeps the pointer from reaching the board.
    pub(super) behaviour: Option<Behaviour>,
    pub(super) children: Vec<Widget>,
}

/// A hash of whatever tells a widget from its siblings.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct WidgetKey(u64);

/// What a widget's entity draws.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Appearance {
    pub(super) node: Node,
    pub(super) content: Content,
    /// The colour of its text, or the tint of its image.
    pub(super) ink: Option<UiColor>,
    pub(super) fill: Option<UiColor>,
    pub(super) outline: Option<UiColor>,
    /// Whether it has a darker lower edge, as a key has.
    pub(super) is_raised: bool,
    /// Clockwise about its middle, in radians.
    pub(super) rotation: f32,
}

/// What is inside a widget, apart from its children.
#[derive(Clone, Default, PartialEq)]
pub(super) enum Content {
    #[default]
    None,
    Text {
        text: LocalizedText,
        size: f32,
        bold: bool,
        wraps: bool,
        capitals: bool,
    },
    Image(Art),
    Picture(Picture),
    /// Text that can be edited. The entity takes these values when it is spawned, and from then on
    /// keeps its own text, caret and selection.
    TextField {
        text: String,
        is_selected: bool,
    },
}

/// What a screen reader says about a widget.
#[derive(Clone, PartialEq)]
pub(super) struct Semantics {
    pub(super) role: Role,
    /// `None` for a widget that only lays out or decorates.
    pub(super) label: Option<LocalizedText>,
    pub(super) state: WidgetState,
}

impl Default for Semantics {
    fn default() -> Self {
        Self { role: Role::GenericContainer, label: None, state: WidgetState::None }
    }
}

/// The part of a widget's [`Semantics`] that changes as it is used.
#[derive(Clone, PartialEq)]
pub(crate) enum WidgetState {
    None,
    /// Whether a switch is on, or whether this one of several choices is chosen.
    On(bool),
    /// The value of a chooser or of a text field.
    Value(LocalizedText),
    /// The place of a slider, from 0 to its `end`.
    Place {
        place: usize,
        end: usize,
    },
    /// It is shown, but cannot be used now.
    Disabled,
    /// It only illustrates, so a screen reader skips it and its children.
    Decorative,
}

/// The events that a widget triggers.
#[derive(Clone, Default)]
pub(super) struct Behaviour {
    /// For Enter, a gamepad's button or a click. In a menu, a widget that has one can take the focus.
    pub(super) press: Option<AnyEvent>,
    /// For a part of a widget that only the pointer uses.
    pub(super) click: Option<AnyEvent>,
    /// For the keys left and right, which it is given as -1 and 1.
    pub(super) adjust: Option<Handler<i32>>,
    /// For the pointer, from when its button goes down on the widget until it comes up.
    pub(super) drag: Option<Handler<WidgetDrag>>,
    /// The move that is previewed while the pointer is on it.
    pub(super) previewed_move: Option<Keypad>,
    /// Whether it has the focus when its menu opens.
    pub(super) preferred: bool,
}

/// One step of a drag on a widget, in logical pixels.
#[derive(Clone, Copy)]
pub(crate) struct WidgetDrag {
    /// Where the pointer is, from the widget's top left corner.
    pub(crate) offset: Vec2,
    pub(crate) widget_size: Vec2,
    /// Whether the button has just gone down.
    pub(crate) is_start: bool,
}

/// Lays its children out from top to bottom, `gap` apart. All lengths of widgets are in UI units,
/// which are logical pixels before `UiScale` is applied.
pub(crate) fn column(gap: f32) -> Widget {
    Widget::default().style(|node| {
        node.flex_direction = FlexDirection::Column;
        node.row_gap = px(gap);
        node.flex_shrink = 0.0;
    })
}

/// Lays its children out from left to right, `gap` apart, and centres them vertically.
pub(crate) fn row(gap: f32) -> Widget {
    Widget::default().style(|node| {
        node.align_items = AlignItems::Center;
        node.column_gap = px(gap);
        node.flex_shrink = 0.0;
    })
}

/// Text that wraps.
pub(crate) fn text(text: impl Into<LocalizedText>, size: f32) -> Widget {
    let text = text.into();
    let semantics = Semantics { role: Role::Label, label: Some(text.clone()), ..default() };
    let content = Content::Text { text, size, bold: false, wraps: true, capitals: false };
    Widget {
        appearance: Appearance { content, ink: Some(TEXT), ..default() },
        semantics,
        ..default()
    }
}

/// Text on one line.
pub(crate) fn label(words: impl Into<LocalizedText>, size: f32) -> Widget {
    let mut widget = text(words, size);
    if let Content::Text { wraps, .. } = &mut widget.appearance.content {
        *wraps = false;
    }
    widget
}

/// A square sprite.
pub(crate) fn image(art: Art, side: f32) -> Widget {
    Widget { appearance: Appearance { content: Content::Image(art), ..default() }, ..default() }
        .size(side, side)
}

/// A large picture. One that is made to fill the window is cropped to its shape.
pub(crate) fn picture(picture: Picture) -> Widget {
    Widget {
        appearance: Appearance { content: Content::Picture(picture), ..default() },
        ..default()
    }
}

impl Widget {
    pub(crate) fn child(self, child: Widget) -> Self {
        self.children([child])
    }

    pub(crate) fn children(mut self, children: impl IntoIterator<Item = Widget>) -> Self {
        self.children.extend(children);
        self
    }

    /// Changes its [`Node`], for a layout that has no method of its own.
    pub(crate) fn style(mut self, change: impl FnOnce(&mut Node)) -> Self {
        change(&mut self.appearance.node);
        self
    }

    pub(crate) fn size(self, width: f32, height: f32) -> Self {
        self.width(width).height(height)
    }

    pub(crate) fn width(self, width: f32) -> Self {
        self.style(|node| {
            node.width = px(width);
            node.flex_shrink = 0.0;
        })
    }

    pub(crate) fn height(self, height: f32) -> Self {
        self.style(|node| node.height = px(height))
    }

    /// Takes an equal share of the room that is left.
    pub(crate) fn grow(self) -> Self {
        self.style(|node| {
            node.flex_grow = 1.0;
            node.flex_shrink = 1.0;
            node.flex_basis = px(0);
            node.min_width = px(0);
        })
    }

    pub(crate) fn pad(self, x: f32, y: f32) -> Self {
        self.style(|node| node.padding = UiRect::axes(px(x), px(y)))
    }

    pub(crate) fn centred(self) -> Self {
        self.style(|node| {
            node.align_items = AlignItems::Center;
            node.justify_content = JustifyContent::Center;
        })
    }

    /// Positions it absolutely, at `place` from its parent's top left corner.
    pub(crate) fn at(self, place: Vec2) -> Self {
        self.style(|node| {
            node.position_type = PositionType::Absolute;
            node.left = px(place.x);
            node.top = px(place.y);
        })
    }

    /// Positions it absolutely, with this size and its middle at `middle`.
    pub(crate) fn around(self, middle: Vec2, size: Vec2) -> Self {
        self.size(size.x, size.y).at(middle - size / 2.0)
    }

    /// Makes it as large as its parent.
    pub(crate) fn stretched(self) -> Self {
        self.style(|node| {
            node.width = percent(100);
            node.height = percent(100);
        })
    }

    pub(super) fn turned(mut self, rotation: f32) -> Self {
        self.appearance.rotation = rotation;
        self
    }

    /// Gives it a background with corners of this `radius`.
    pub(crate) fn fill(mut self, colour: impl Into<UiColor>, radius: f32) -> Self {
        self.appearance.fill = Some(colour.into());
        self.style(|node| node.border_radius = BorderRadius::all(px(radius)))
    }

    /// Gives its background a darker lower edge, as a key has.
    pub(crate) fn raised(mut self) -> Self {
        self.appearance.is_raised = true;
        self.style(|node| node.border.bottom = px(3))
    }

    pub(crate) fn outline(mut self, colour: impl Into<UiColor>) -> Self {
        self.appearance.outline = Some(colour.into());
        self
    }

    /// The colour of text, or the tint of an image.
    pub(crate) fn colour(mut self, colour: impl Into<UiColor>) -> Self {
        self.appearance.ink = Some(colour.into());
        self
    }

    /// Gives it the colour of text that matters less.
    pub(crate) fn dim(self) -> Self {
        self.colour(DIM_TEXT)
    }

    pub(crate) fn bold(mut self) -> Self {
        if let Content::Text { bold, .. } = &mut self.appearance.content {
            *bold = true;
        }
        self
    }

    /// Marks a text as the heading of what follows it.
    pub(crate) fn heading_role(mut self) -> Self {
        self.semantics.role = Role::Heading;
        self
    }

    pub(super) fn capitals(mut self) -> Self {
        if let Content::Text { capitals, .. } = &mut self.appearance.content {
            *capitals = true;
        }
        self
    }

    /// Gives it an identity among its siblings. A widget with a role and no key is known by its label.
    pub(crate) fn keyed(mut self, key: impl Hash) -> Self {
        self.key = Some(WidgetKey(FixedHasher.hash_one(key)));
        self
    }

    /// Tells a screen reader what it is and what it is called.
    pub(crate) fn role(mut self, role: Role, label: impl Into<LocalizedText>) -> Self {
        let label = label.into();
        if self.key.is_none() {
            self = self.keyed(&label);
        }
        self.semantics.role = role;
        self.semantics.label = Some(label);
        self
    }

    pub(crate) fn state(mut self, state: WidgetState) -> Self {
        self.semantics.state = state;
        self
    }

    /// Makes it a button that triggers `event`.
    pub(crate) fn pressable(
        self,
        label: impl Into<LocalizedText>,
        event: impl Into<AnyEvent>,
    ) -> Self {
        self.role(Role::Button, label).on_press(event)
    }

    /// Makes it a slider at `place`, from 0 to `end`. `event` is given the place that it is moved to.
    pub(crate) fn slidable<E: Into<AnyEvent>>(
        self,
        label: impl Into<LocalizedText>,
        place: usize,
        end: usize,
        event: impl Fn(usize) -> E + Send + Sync + 'static,
    ) -> Self {
        self.role(Role::Slider, label).state(WidgetState::Place { place, end }).on_drag(
            move |drag| {
                let share = (drag.offset.x / drag.widget_size.x).clamp(0.0, 1.0);
                event((share * end as f32).round() as usize)
            },
        )
    }

    /// Keeps the pointer from reaching whatever lies behind it.
    pub(crate) fn blocks_pointer(self) -> Self {
        self.with_behaviour(|_| {})
    }

    /// Sets what pressing does, for a widget that has its role already.
    pub(crate) fn on_press(self, event: impl Into<AnyEvent>) -> Self {
        self.with_behaviour(|behaviour| behaviour.press = Some(event.into()))
    }

    /// Sets what a click does, without letting the widget take the focus.
    pub(super) fn on_click(self, event: impl Into<AnyEvent>) -> Self {
        self.with_behaviour(|behaviour| behaviour.click = Some(event.into()))
    }

    /// Sets what the keys left and right do. `event` is given -1 or 1.
    pub(super) fn on_adjust<E: Into<AnyEvent>>(
        self,
        event: impl Fn(i32) -> E + Send + Sync + 'static,
    ) -> Self {
        self.with_behaviour(|behaviour| {
            behaviour.adjust = Some(Arc::new(move |step| event(step).into()))
        })
    }

    pub(super) fn on_drag<E: Into<AnyEvent>>(
        self,
        event: impl Fn(WidgetDrag) -> E + Send + Sync + 'static,
    ) -> Self {
        self.with_behaviour(|behaviour| {
            behaviour.drag = Some(Arc::new(move |drag| event(drag).into()))
        })
    }

    /// Previews the move of `key` while the pointer is on it.
    pub(crate) fn previews(self, key: Keypad) -> Self {
        self.with_behaviour(|behaviour| behaviour.previewed_move = Some(key))
    }

    /// Whether it has the focus when its menu opens.
    pub(crate) fn preferred(self, preferred: bool) -> Self {
        self.with_behaviour(|behaviour| behaviour.preferred = preferred)
    }

    fn with_behaviour(mut self, change: impl FnOnce(&mut Behaviour)) -> Self {
        change(self.behaviour.get_or_insert_default());
        self
    }
}
