//! Makes the UI entities match this frame's widgets.

use bevy::prelude::*;
use bevy::text::FontAtlasSet;

use super::hotspots::{Hotspot, Hotspots};
use super::parts::Surround;
use super::stack::Menus;
use super::theme::{DESIGN_SIZE, GOLD, INK, NIGHT, in_high_contrast};
use super::widget::{Content, Look, Widget};
use crate::game::base::{Gallery, GameSystems, Locale};
use crate::game::controls::Mouse;
use crate::storage::Settings;
use crate::words::Language;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Ui>().init_resource::<SidePanel>();
    app.add_systems(
        Update,
        (
            scale_with_window.in_set(GameSystems::Observe),
            present.in_set(Presenting).in_set(GameSystems::Present),
        ),
    );
}

/// From the back to the front.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::game) enum Layer {
    /// Labels that sit on cells.
    Board,
    Tooltip,
    /// Along the edges of the board.
    Bar,
    /// Beside the board, from the top of the window to its bottom.
    Panel,
    Menu,
    Toast,
}

const LAYERS: [Layer; 6] =
    [Layer::Board, Layer::Tooltip, Layer::Bar, Layer::Panel, Layer::Menu, Layer::Toast];

/// This frame's widgets. A layer that nobody describes is empty.
#[derive(Resource, Default)]
pub(in crate::game) struct Ui([Vec<Widget>; LAYERS.len()]);

impl Ui {
    pub(in crate::game) fn show(&mut self, layer: Layer, widget: Widget) {
        self.0[layer as usize].push(widget);
    }
}

/// Brings the entities and [`SidePanel`] up to date.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::game) struct Presenting;

#[derive(Resource, Default)]
pub(in crate::game) struct SidePanel {
    /// `None` if there is none, or a menu lies over it.
    entity: Option<Entity>,
    pub(super) still_frames: u32,
}

impl SidePanel {
    /// The panel, if it looks as it did in the last frames. It is then opaque, so a picture of it can stand in.
    pub(in crate::game) fn at_rest(&self) -> Option<Entity> {
        self.entity.filter(|_| self.still_frames >= 2)
    }
}

fn scale_with_window(
    window: Single<&Window>,
    mut scale: ResMut<UiScale>,
    mut glyphs: ResMut<FontAtlasSet>,
) {
    // In steps, because each new size of text is a new set of glyphs in memory.
    let wanted: f32 =
        (((window.size() / DESIGN_SIZE).min_element() * 24.0).floor() / 24.0).max(0.25);
    if scale.0 != wanted {
        scale.0 = wanted;
        // Every text is made anew at the new size.
        glyphs.clear();
    }
}

/// The size that a text was asked to have.
#[derive(Component)]
pub(super) struct FullSize(pub(super) f32);

/// An entity, and what it was last made to show.
struct Shown {
    entity: Entity,
    look: Look,
    children: Vec<Shown>,
}

/// What the settings change about every widget.
#[derive(Clone, Copy, Default, PartialEq)]
struct Manner {
    text_size: u8,
    high_contrast: bool,
}

struct Builder<'a, 'w, 's> {
    commands: Commands<'w, 's>,
    gallery: &'a Gallery,
    manner: Manner,
    language: &'a Language,
    hotspots: Vec<Hotspot>,
    layer: Layer,
    hovered: Option<Entity>,
    /// How many of the menu's stops come before the one with the focus.
    stops_to_focus: Option<usize>,
    has_changed_panel: bool,
}

fn present(
    mut ui: ResMut<Ui>,
    mut shown: Local<Vec<Shown>>,
    mut hotspots: ResMut<Hotspots>,
    (mut menus, mut side): (ResMut<Menus>, ResMut<SidePanel>),
    (gallery, locale, settings): (Res<Gallery>, Res<Locale>, Res<Settings>),
    (mouse, scale, surround): (Res<Mouse>, Res<UiScale>, Res<Surround>),
    mut last_manner: Local<Manner>,
    mut commands: Commands,
) {
    let manner = Manner { text_size: settings.text_size, high_contrast: settings.high_contrast };
    if std::mem::replace(&mut *last_manner, manner) != manner
        || locale.is_changed()
        || scale.is_changed()
    {
        shown.drain(..).for_each(|layer| commands.entity(layer.entity).despawn());
    }
    // The window is cleared to the panels' colour, and filling them again is slow without a graphics card.
    for panel in ui.0[Layer::Bar as usize..=Layer::Panel as usize]
        .iter_mut()
        .flatten()
        .filter(|_| !surround.covers_board && !manner.high_contrast)
    {
        panel.look.fill.take_if(|fill| {
            *fill == NIGHT && panel.look.node.position_type == PositionType::Absolute
        });
    }
    let hovered: Option<Entity> =
        mouse.position.and_then(|at| hotspots.at(at)).map(|spot| spot.entity);
    let mut stops: Vec<bool> = Vec::new();
    ui.0[Layer::Menu as usize].iter().for_each(|widget| list_stops(widget, &mut stops));
    let focus: Option<usize> = menus.settle_focus(&stops);

    let mut builder = Builder {
        commands,
        gallery: &gallery,
        manner,
        language: &locale,
        hotspots: Vec::new(),
        layer: Layer::Board,
        hovered,
        stops_to_focus: focus,
        has_changed_panel: false,
    };
    for (index, layer) in LAYERS.into_iter().enumerate() {
        if shown.len() == index {
            let node = Node {
                width: percent(100),
                height: percent(100),
                position_type: PositionType::Absolute,
                ..default()
            };
            let entity: Entity = builder.commands.spawn((node, GlobalZIndex(index as i32))).id();
            shown.push(Shown { entity, look: Look::default(), children: Vec::new() });
        }
        builder.layer = layer;
        builder.match_children(&mut shown[index], std::mem::take(&mut ui.0[index]));
    }
    hotspots.0 = builder.hotspots;

    let first_of = |layer: Layer| shown[layer as usize].children.first();
    side.entity = first_of(Layer::Panel)
        .filter(|_| first_of(Layer::Menu).is_none())
        .map(|panel| panel.entity);
    side.still_frames =
        if builder.has_changed_panel { 0 } else { side.still_frames.saturating_add(1) };
    if let Some(panel) = first_of(Layer::Panel).filter(|panel| panel.look.fill.is_none()) {
        builder
            .commands
            .entity(panel.entity)
            .insert(BackgroundColor(side.at_rest().map_or(Color::NONE, |_| NIGHT)));
    }
}

/// For each widget that can take the focus, whether it asks for it.
fn list_stops(widget: &Widget, stops: &mut Vec<bool>) {
    stops.extend(
        widget
            .behaviour
            .as_ref()
            .filter(|behaviour| behaviour.press.is_some())
            .map(|behaviour| behaviour.preferred),
    );
    widget.children.iter().for_each(|child| list_stops(child, stops));
}

impl Builder<'_, '_, '_> {
    fn match_children(&mut self, parent: &mut Shown, widgets: Vec<Widget>) {
        let same_kind = |(old, new): &(&Shown, &Widget)| {
            std::mem::discriminant(&old.look.content) == std::mem::discriminant(&new.look.content)
        };
        let reusable: usize = parent.children.iter().zip(&widgets).take_while(same_kind).count();
        self.has_changed_panel |=
            self.layer == Layer::Panel && reusable < parent.children.len().max(widgets.len());
        for old in parent.children.drain(reusable..) {
            self.commands.entity(old.entity).despawn();
        }
        for (index, widget) in widgets.into_iter().enumerate() {
            if index >= reusable {
                let entity: Entity =
                    self.commands.spawn((Node::default(), ChildOf(parent.entity))).id();
                parent.children.push(Shown { entity, look: Look::default(), children: Vec::new() });
            }
            self.update(&mut parent.children[index], widget);
        }
    }

    fn update(&mut self, shown: &mut Shown, Widget { mut look, behaviour, children }: Widget) {
        if let Some(behaviour) = behaviour {
            let is_stop: bool = behaviour.press.is_some() && self.layer == Layer::Menu;
            if is_stop {
                look.outline = (self.stops_to_focus == Some(0)).then_some(GOLD).or(look.outline);
                self.stops_to_focus = self.stops_to_focus.and_then(|left| left.checked_sub(1));
            } else if behaviour.press.is_some() && self.hovered == Some(shown.entity) {
                look.outline = look.outline.or(Some(INK.with_alpha(0.35)));
            }
            self.hotspots.push(Hotspot {
                entity: shown.entity,
                rect: Rect::EMPTY,
                is_stop,
                behaviour,
            });
        }
        if look != shown.look {
            self.has_changed_panel |= self.layer == Layer::Panel;
            self.restyle(shown.entity, &look);
            shown.look = look;
        }
        self.match_children(shown, children);
    }

    fn restyle(&mut self, entity: Entity, look: &Look) {
        let mut entity = self.commands.entity(entity);
        let paint = |colour: Color| {
            if self.manner.high_contrast { in_high_contrast(colour) } else { colour }
        };
        entity.insert((look.node.clone(), BackgroundColor(look.fill.map_or(Color::NONE, paint))));
        match look.outline {
            Some(colour) => entity.insert(Outline::new(
                px(if self.manner.high_contrast { 3 } else { 2 }),
                px(0),
                paint(colour),
            )),
            None => entity.remove::<Outline>(),
        };
        let ink: Color = look.ink.map_or(Color::WHITE, paint);
        match &look.content {
            Content::None => {}
            Content::Image(art) => {
                entity.insert(ImageNode {
                    color: ink,
                    image_mode: NodeImageMode::Stretch,
                    ..ImageNode::new(self.gallery.get(*art))
                });
            }
            Content::Text { text, size, bold, wraps, capitals } => {
                let text = self.language.text(text);
                let text = if *capitals {
                    text.to_uppercase()
                } else if *wraps {
                    keep_words_whole(&text)
                } else {
                    text
                };
                let size =
                    (size * f32::from(self.manner.text_size.clamp(100, 150)) / 100.0).round();
                let weight: FontWeight = if *bold { FontWeight::BOLD } else { FontWeight::NORMAL };
                entity.insert((
                    Text::new(text),
                    FullSize(size),
                    TextFont {
                        font: FontSource::SansSerif,
                        font_size: FontSize::Px(size),
                        weight,
                        ..default()
                    },
                    TextColor(ink),
                    TextLayout::linebreak(if *wraps {
                        LineBreak::WordOrCharacter
                    } else {
                        LineBreak::NoWrap
                    }),
                    bevy::text::LineHeight::RelativeToFont(if *wraps { 1.35 } else { 1.2 }),
                ));
            }
        }
    }
}

/// Lines may break between any two syllables of Hangul, unless a word joiner stands between them.
fn keep_words_whole(text: &str) -> String {
    let is_hangul = |c: char| ('가'..='힣').contains(&c);
    let mut joined = String::new();
    for c in text.chars() {
        let before = joined
            .chars()
            .next_back()
            .filter(|before| !before.is_whitespace() && !c.is_whitespace());
        joined
            .extend(before.filter(|&before| is_hangul(before) || is_hangul(c)).map(|_| '\u{2060}'));
        joined.push(c);
    }
    joined
}
