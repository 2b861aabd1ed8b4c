//! The robot's speech bubble on the board. It covers no piece, and takes no input.

use bevy::prelude::*;
use unicode_width::UnicodeWidthStr;

use super::bubble_placing::BubbleRoom;
use super::options::ViewOptions;
use super::overlays::{Depth, Overlay, Overlays};
use super::route::RobotRoute;
use super::space::centre;
use super::viewport::BoardViewport;
use crate::game::art::Art;
use crate::game::controls::{Control, KeyBindings};
use crate::game::frame::{GameSystems, PerScreen};
use crate::game::locale::Locale;
use crate::game::ui::theme::BACKGROUND;
use crate::game::ui::{
    Layer, PAPER, SPEECH_FONT_SIZE, SPEECH_FRAME_WIDTH, Ui, hint_says, named_control_button,
    robot_says,
};
use crate::localization::{LocalizedText, MessageId};
use crate::rules::{Cell, Goal};
use crate::sim::{Actors, LoadedLevel, Robot};
use crate::storage::Settings;

/// The height of a strip below the board in which any bubble fits. All lengths are in UI units.
pub(crate) const BUBBLE_STRIP_HEIGHT: f32 = 70.0;
/// The widths that the words of a bubble may have.
const TEXT_WIDTHS: [f32; 4] = [150.0, 240.0, 400.0, 620.0];
const BUTTON_WIDTH: f32 = 150.0;
/// With more pieces than this, no place between them is looked for.
const MAX_PIECES: usize = 100;
/// So many of the robot's next stops stay in view.
const STOPS_KEPT_CLEAR: usize = 12;
/// The tail reaches a robot that is this many cells away. For one further off it is a stub.
const MAX_TAIL_LENGTH: f32 = 1.6;
const STUB_LENGTH: f32 = 38.0;

pub(super) fn plugin(app: &mut App) {
    app.init_per_screen::<Bubble>()
        .add_systems(Update, (place_bubble, draw_bubble).chain().in_set(GameSystems::Describe));
}

/// Something that is said in the bubble.
#[derive(Clone, PartialEq)]
pub(crate) struct Speech {
    pub(crate) words: LocalizedText,
    /// Whether it is a hint, and not a line of the robot's.
    pub(crate) is_hint: bool,
    /// A control that it offers, and the name of its button.
    pub(crate) offer: Option<(Control, MessageId)>,
    /// A cell that it points out.
    pub(crate) cell: Option<Cell>,
}

/// What the bubble says, which the screen sets, and where it is.
#[derive(Resource, Default)]
pub(crate) struct Bubble {
    pub(crate) speech: Option<Speech>,
    /// Whether a bubble has found no free place on this screen. The screen should then leave a strip
    /// of [`BUBBLE_STRIP_HEIGHT`].
    pub(crate) needs_strip: bool,
    placed: Option<PlacedBubble>,
}

/// A place, and what it was chosen for.
struct PlacedBubble {
    rect: Rect,
    speech: Speech,
    /// Where the board was.
    board: Rect,
    /// The sizes that its words allowed, which change with the language and the size of text.
    sizes: Vec<Vec2>,
}

/// The sizes that a bubble can have. Text is not laid out yet, so its width is estimated.
fn bubble_sizes(words: &str, has_button: bool, settings: &Settings) -> Vec<Vec2> {
    let font_size = SPEECH_FONT_SIZE * f32::from(settings.text_size) / 100.0;
    let length = words.width() as f32 * font_size * 0.53 + 4.0;
    let size = |width: f32| {
        // A line loses part of a word at its end.
        let lines = if length <= width { 1.0 } else { (length / (width - 2.0 * font_size)).ceil() };
        let width = width.min(length)
            + SPEECH_FRAME_WIDTH
            + if has_button { BUTTON_WIDTH + 10.0 } else { 0.0 };
        Vec2::new(width, (lines * font_size * 1.35 + 20.0).max(62.0)).ceil()
    };
    TEXT_WIDTHS.map(size).into()
}

/// Keeps the bubble where it is for as long as that place is free, so that it is easy to read.
fn place_bubble(
    mut bubble: ResMut<Bubble>,
    actors: Actors,
    level: Res<LoadedLevel>,
    route: Res<RobotRoute>,
    viewport: Res<BoardViewport>,
    window: Single<&Window>,
    scale: Res<UiScale>,
    locale: Res<Locale>,
    settings: Res<Settings>,
) {
    let Some(speech) = bubble.speech.clone() else {
        bubble.placed = None;
        return;
    };
    let in_ui = |point: Vec2| viewport.to_window(point) / scale.0;
    let cell_size = viewport.cell_size() / scale.0;
    let square = |cell: Cell, cells: f32| {
        Rect::from_center_size(in_ui(centre(cell)), Vec2::splat(cells * cell_size))
    };
    let last_cell = Cell::new(level.board.rows() - 1, level.board.cols() - 1);
    let board = square(Cell::new(0, 0), 1.0).union(square(last_cell, 1.0));

    let robot = actors.robot().map(|robot| robot.cell);
    let goals = [Goal::Dock, Goal::Siding]
        .into_iter()
        .flat_map(|goal| level.pose_of(goal))
        .map(|pose| pose.cell);
    let fixtures = level.circuit.fixtures().iter().map(|&(cell, _)| cell);
    let stops = route.stops().take(STOPS_KEPT_CLEAR).map(|(_, cell)| cell);
    let pieces = actors.pieces().map(|piece| piece.cell);
    let cells = robot
        .into_iter()
        .chain(speech.cell)
        .chain(goals)
        .chain(stops)
        .chain(fixtures)
        .chain(pieces);
    let mut keep_clear: Vec<_> = cells.take(MAX_PIECES).map(|cell| square(cell, 1.2)).collect();
    if keep_clear.len() == MAX_PIECES {
        keep_clear =
            vec![board.intersect(Rect { min: Vec2::ZERO, max: viewport.area().max / scale.0 })];
    }
    // The label "No route" stands over the robot.
    keep_clear.extend(robot.filter(|_| route.is_stranded).map(|cell| {
        Rect::from_center_size(in_ui(centre(cell) + Vec2::Y * 0.5), Vec2::new(84.0, 40.0))
    }));
    // The cells round the player show what each key does.
    keep_clear.extend(actors.player().map(|cell| square(cell, 3.0).intersect(board)));

    let bottom_right = Vec2::new(viewport.area().max.x, window.height());
    let room = BubbleRoom {
        area: Rect::from_corners(viewport.area().min / scale.0, bottom_right / scale.0)
            .inflate(-6.0),
        speaker: robot.or(actors.player()).map_or(board.center(), |cell| in_ui(centre(cell))),
        // Badges stick out of the outer cells. A bubble that keeps clear of those never has to move.
        board: board.inflate(0.2 * cell_size),
        cell_size,
        keep_clear,
    };
    let sizes = bubble_sizes(&locale.text(&speech.words), speech.offer.is_some(), &settings);
    let can_stay = |old: &PlacedBubble| {
        old.speech == speech && old.board == board && old.sizes == sizes && room.is_free(old.rect)
    };
    if bubble.placed.as_ref().is_some_and(can_stay) {
        return;
    }
    let place = room.best_place(&sizes);
    bubble.needs_strip |= place.is_none();
    let rect = place.unwrap_or_else(|| {
        let size = sizes[sizes.len() - 1].min(room.area.size());
        Rect::from_center_size(room.area.center().with_y(room.area.max.y - size.y / 2.0), size)
    });
    bubble.placed = Some(PlacedBubble { rect, speech, board, sizes });
}

fn draw_bubble(
    bubble: Res<Bubble>,
    view_options: Res<ViewOptions>,
    robot: Query<&Transform, With<Robot>>,
    viewport: Res<BoardViewport>,
    scale: Res<UiScale>,
    bindings: Res<KeyBindings>,
    mut overlays: ResMut<Overlays>,
    mut ui: ResMut<Ui>,
) {
    if view_options.hides_bubble {
        return;
    }
    let Some(PlacedBubble { rect, speech, .. }) = &bubble.placed else { return };
    let offer = speech.offer.map(|(control, name)| {
        named_control_button(&bindings, control, name)
            .width(BUTTON_WIDTH)
            .pad(5.0, 5.0)
            .fill(BACKGROUND, 9.0)
    });
    let body = if speech.is_hint { hint_says(&speech.words) } else { robot_says(&speech.words) };
    ui.show(Layer::Tooltip, body.around(rect.center(), rect.size()).children(offer));

    // The tail is a sprite of the board, so that it passes under the pieces.
    if !speech.is_hint
        && let Ok(robot) = robot.single()
    {
        let robot = robot.translation.xy();
        let inner = rect.inflate(-20.0);
        let [min, max] = [inner.min, inner.max].map(|corner| viewport.to_world(corner * scale.0));
        let root = robot.clamp(min.min(max), min.max(max));
        let gap = root.distance(robot) - 0.45;
        let cells_per_unit = scale.0 / viewport.cell_size();
        let tip = root.move_towards(
            robot,
            if gap <= MAX_TAIL_LENGTH { gap.max(0.01) } else { STUB_LENGTH * cells_per_unit },
        );
        let width = 28.0 * cells_per_unit;
        overlays
            .push(Overlay::ray(root, tip, width, Depth::Floor).with_art(Art::Tail).tinted(PAPER));
    }
}
