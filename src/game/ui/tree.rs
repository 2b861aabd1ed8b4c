//! Makes the UI entities match this frame's widgets, changing only those that differ.

use std::collections::VecDeque;
use std::mem::discriminant;

use bevy::a11y::AccessibilityNode;
use bevy::input_focus::tab_navigation::{TabGroup, TabIndex};
use bevy::prelude::*;
use bevy::text::FontAtlasSet;

use super::accessibility::set_accessibility_node;
use super::hotspots::{Hotspot, Hotspots};
use super::stack::MenuStack;
use super::styling::WidgetStyle;
use super::theme::DESIGN_SIZE;
use super::widget::{Appearance, Semantics, Widget, WidgetKey};
use crate::game::art::SpriteImages;
use crate::game::frame::GameSystems;
use crate::game::locale::Locale;
use crate::storage::Settings;

/// The scale of the interface is a whole number of steps, with this many to a scale of 1.
const SCALE_STEPS: f32 = 24.0;
const MIN_SCALE: f32 = 0.25;

pub(super) fn plugin(app: &mut App) {
    // A widget's layer decides what covers it, so the systems that add widgets need no order.
    app.init_resource::<Ui>().allow_ambiguous_resource::<Ui>();
    app.configure_sets(Update, UpdateWidgetEntities.in_set(GameSystems::Present));
    app.add_systems(
        Update,
        (
            scale_with_window.in_set(GameSystems::Observe),
            update_entities.in_set(UpdateWidgetEntities),
        ),
    );
}

/// The layers of the interface, from the back to the front. Each has a root entity with this component.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layer {
    /// Labels that sit on cells.
    Board,
    Tooltip,
    /// Bars along the edges of the board.
    Bar,
    /// The panel beside the board, from the top of the window to its bottom.
    Panel,
    Menu,
    Toast,
}

const LAYERS: [Layer; 6] =
    [Layer::Board, Layer::Tooltip, Layer::Bar, Layer::Panel, Layer::Menu, Layer::Toast];

/// This frame's widgets, by layer. Whatever is not shown again in the next frame disappears.
#[derive(Resource, Default)]
pub(crate) struct Ui([Vec<Widget>; LAYERS.len()]);

impl Ui {
    pub(crate) fn show(&mut self, layer: Layer, widget: Widget) {
        self.0[layer as usize].push(widget);
    }
}

/// After this set the entities match this frame's widgets.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct UpdateWidgetEntities;

fn scale_with_window(
    window: Single<&Window>,
    mut scale: ResMut<UiScale>,
    mut glyphs: ResMut<FontAtlasSet>,
) {
    // The scale changes in steps, because each new size of text is a new set of glyphs in memory.
    let exact = (window.size() / DESIGN_SIZE).min_element();
    let wanted = ((exact * SCALE_STEPS).floor() / SCALE_STEPS).max(MIN_SCALE);
    if scale.0 != wanted {
        scale.0 = wanted;
        // Every text is about to be spawned again at the new size.
        glyphs.clear();
    }
}

/// An entity, and the widget that it was last made to show.
pub(super) struct SpawnedWidget {
    entity: Entity,
    key: Option<WidgetKey>,
    /// This and `semantics` are `None` until the entity has been given its components.
    appearance: Option<Appearance>,
    semantics: Option<Semantics>,
    children: Vec<SpawnedWidget>,
}

impl SpawnedWidget {
    fn new(entity: Entity, key: Option<WidgetKey>) -> Self {
        Self { entity, key, appearance: None, semantics: None, children: Vec::new() }
    }

    /// Whether the entity can go on to show `widget`.
    fn matches(&self, widget: &Widget) -> bool {
        let content = self.appearance.as_ref().map(|old| discriminant(&old.content));
        self.key == widget.key && content == Some(discriminant(&widget.appearance.content))
    }
}

/// The settings that change how every widget looks.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct StyleSettings {
    text_size: u8,
    high_contrast: bool,
}

pub(super) fn update_entities(
    mut ui: ResMut<Ui>,
    mut roots: Local<Vec<SpawnedWidget>>,
    mut hotspots: ResMut<Hotspots>,
    menus: Res<MenuStack>,
    sprite_images: Res<SpriteImages>,
    locale: Res<Locale>,
    settings: Res<Settings>,
    scale: Res<UiScale>,
    mut last_settings: Local<StyleSettings>,
    mut commands: Commands,
) {
    // These change every widget, so everything is spawned again.
    let style_settings =
        StyleSettings { text_size: settings.text_size, high_contrast: settings.high_contrast };
    if *last_settings != style_settings || locale.is_changed() || scale.is_changed() {
        *last_settings = style_settings;
        for root in roots.drain(..) {
            commands.entity(root.entity).despawn();
        }
    }
    if roots.is_empty() {
        roots
            .extend(LAYERS.map(|layer| SpawnedWidget::new(spawn_root(layer, &mut commands), None)));
    }

    hotspots.spots.clear();
    hotspots.menu_revision = menus.revision();
    let style =
        WidgetStyle { sprite_images: &sprite_images, language: &locale, settings: &settings };
    for (root, layer) in roots.iter_mut().zip(LAYERS) {
        let mut updater = TreeUpdater {
            commands: commands.reborrow(),
            style: &style,
            hotspots: &mut hotspots.spots,
            layer,
        };
        updater.update_children(root, std::mem::take(&mut ui.0[layer as usize]));
    }
}

fn spawn_root(layer: Layer, commands: &mut Commands) -> Entity {
    let node = Node {
        width: percent(100),
        height: percent(100),
        position_type: PositionType::Absolute,
        ..default()
    };
    let name = Name::new(format!("{layer:?} layer"));
    let container = AccessibilityNode(accesskit::Node::new(accesskit::Role::GenericContainer));
    let mut root = commands.spawn((name, layer, node, container, GlobalZIndex(layer as i32)));
    if layer == Layer::Menu {
        root.insert(TabGroup::modal());
    }
    root.id()
}

/// Walks the widgets of one layer and the entities that show them, side by side.
struct TreeUpdater<'a> {
    commands: Commands<'a, 'a>,
    style: &'a WidgetStyle<'a>,
    hotspots: &'a mut Vec<Hotspot>,
    layer: Layer,
}

impl TreeUpdater<'_> {
    /// Each widget takes the first old child that matches it, or else a new entity.
    fn update_children(&mut self, parent: &mut SpawnedWidget, widgets: Vec<Widget>) {
        let mut old = VecDeque::from(std::mem::take(&mut parent.children));
        let mut is_in_old_order = true;
        for widget in widgets {
            let index = old.iter().position(|child| child.matches(&widget));
            is_in_old_order &= index == Some(0) || old.is_empty();
            let mut child = index.and_then(|index| old.remove(index)).unwrap_or_else(|| {
                let bundle = (Name::new("Widget"), Node::default(), ChildOf(parent.entity));
                let entity = self.commands.spawn(bundle).id();
                SpawnedWidget::new(entity, widget.key)
            });
            self.update(&mut child, widget);
            parent.children.push(child);
        }
        for unused in old {
            self.commands.entity(unused.entity).despawn();
        }
        if !is_in_old_order {
            let order: Vec<_> = parent.children.iter().map(|child| child.entity).collect();
            self.commands.entity(parent.entity).replace_children(&order);
        }
    }

    fn update(&mut self, spawned: &mut SpawnedWidget, widget: Widget) {
        let Widget { appearance, semantics, behaviour, children, .. } = widget;
        let mut entity = self.commands.entity(spawned.entity);
        if let Some(behaviour) = behaviour {
            let is_focusable = behaviour.press.is_some() && self.layer == Layer::Menu;
            if is_focusable && spawned.appearance.is_none() {
                entity.insert(TabIndex(0));
            }
            self.hotspots.push(Hotspot {
                entity: spawned.entity,
                rect: Rect::EMPTY,
                is_focusable,
                own_outline: appearance.outline,
                behaviour,
            });
        }
        if spawned.appearance.as_ref() != Some(&appearance) {
            self.style.apply(&appearance, &mut entity);
            spawned.appearance = Some(appearance);
        }
        if spawned.semantics.as_ref() != Some(&semantics) {
            set_accessibility_node(&semantics, self.style.language, &mut entity);
            spawned.semantics = Some(semantics);
        }
        self.update_children(spawned, children);
    }
}
