//! Which part of the board the window shows, and how to convert between pixels and cells.

use std::ops::Range;

use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::prelude::*;

use super::options::{ViewOptions, ViewSystems};
use super::space::centre;
use crate::game::art::palette::NAVY;
use crate::game::controls::{Control, ControlUsed};
use crate::game::frame::PerScreen;
use crate::game::ui::Insets;
use crate::game::ui::theme::PANEL_WIDTH;
use crate::rules::Cell;
use crate::sim::{GameStatus, Player, Robot, Terrain};

/// The rim around the cells, in cells. The shader has the same number.
const RIM: f32 = 0.5;

/// The space around the board. This and the next three are in UI units.
const MARGIN: f32 = 12.0;
/// The margin of a board that fills the window under a bar, where every pixel of a cell counts.
const SLIM_MARGIN: f32 = 4.0;
const MAX_CELL_SIZE: f32 = 96.0;
/// The least size of a cell when the camera follows an actor over a large board.
pub(crate) const READABLE_CELL_SIZE: f32 = 20.0;

/// Boards up to this many cells a side are shown whole.
const MAX_FITTED_SIDE: f32 = 100.0;
/// How much one notch of the wheel enlarges the board.
const ZOOM_STEP: f32 = 1.25;
/// How far an actor may go before the camera follows, as a share of the way to the view's edge.
const FOLLOW_DEAD_ZONE: f32 = 0.4;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(NAVY)).init_per_screen::<BoardViewport>();
    app.add_systems(Startup, spawn_camera).add_observer(zoom_by_key);
    app.add_systems(Update, move_camera.in_set(ViewSystems::MoveCamera));
}

/// How the size of a cell is chosen.
#[derive(Clone, Copy, Default, PartialEq)]
enum Zoom {
    /// A small board is shown whole, and a large one around the actor.
    #[default]
    Automatic,
    /// The whole board is shown, however large it is.
    Fitted,
    /// The player has zoomed to this size of a cell.
    Chosen(f32),
}

/// Where the board is in the window, and how large. Lengths in the window are logical pixels.
#[derive(Resource)]
pub(crate) struct BoardViewport {
    /// The part of the window that the board may use.
    area: Rect,
    /// Columns and rows.
    board: Vec2,
    cell_size: f32,
    /// The point of the world in the middle of the area.
    middle: Vec2,
    zoom: Zoom,
    /// Whether the player has moved the view. The camera then follows nobody until the next turn.
    is_panned: bool,
}

impl Default for BoardViewport {
    /// A new screen has this until its first frame places the camera. Its sizes are not zero, so
    /// that input which arrives before then cannot divide by zero.
    fn default() -> Self {
        Self {
            area: Rect::from_corners(Vec2::ZERO, Vec2::ONE),
            board: Vec2::ZERO,
            cell_size: 1.0,
            middle: Vec2::ZERO,
            zoom: Zoom::Automatic,
            is_panned: false,
        }
    }
}

/// Rows count downwards in the window, and `y` counts upwards in the world.
const FLIP: Vec2 = Vec2::new(1.0, -1.0);

impl BoardViewport {
    pub(crate) fn cell_size(&self) -> f32 {
        self.cell_size
    }

    /// A size in cells that is `cells`, or more if that would be under `pixels`.
    pub(crate) fn at_least(&self, pixels: f32, cells: f32) -> f32 {
        (pixels / self.cell_size).max(cells)
    }

    pub(crate) fn to_window(&self, point: Vec2) -> Vec2 {
        self.area.center() + (point - self.middle) * FLIP * self.cell_size
    }

    pub(super) fn to_world(&self, point: Vec2) -> Vec2 {
        self.middle + (point - self.area.center()) * FLIP / self.cell_size
    }

    /// The part of the window that the board may use.
    pub(crate) fn area(&self) -> Rect {
        self.area
    }

    /// The cell at a point, if the board went on without end.
    pub(crate) fn cell_under(&self, point: Vec2) -> Cell {
        let place =
            (self.to_world(point) * FLIP).floor().clamp(Vec2::splat(-8192.0), Vec2::splat(8192.0));
        Cell::new(place.y as i16, place.x as i16)
    }

    /// Whether a cell is on the board, and some of it in view.
    pub(crate) fn shows(&self, cell: Cell) -> bool {
        let is_on_board = Rect::from_corners(Vec2::ZERO, self.board * FLIP).contains(centre(cell));
        is_on_board
            && self.area.inflate(self.cell_size / 2.0 + 0.01).contains(self.to_window(centre(cell)))
    }

    /// The cell at a point of the window, if the board is there.
    pub(crate) fn cell_at(&self, point: Vec2) -> Option<Cell> {
        Some(self.cell_under(point)).filter(|&cell| self.area.contains(point) && self.shows(cell))
    }

    pub(crate) fn is_in_lower_half(&self, cell: Cell) -> bool {
        self.to_window(centre(cell)).y > self.area.center().y
    }

    /// The part of the world that is in view, with a border of one cell.
    pub(crate) fn visible(&self) -> Rect {
        Rect::from_center_size(self.middle, self.area.size() / self.cell_size).inflate(1.0)
    }

    /// The rows and the columns that are in view.
    pub(crate) fn lines(&self) -> [Range<i16>; 2] {
        let [first, last] = [self.area.min, self.area.max].map(|corner| self.cell_under(corner));
        [
            first.row.max(0)..(last.row + 1).min(self.board.y as i16),
            first.col.max(0)..(last.col + 1).min(self.board.x as i16),
        ]
    }

    /// The cells that are in view.
    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let [rows, cols] = self.lines();
        rows.flat_map(move |row| cols.clone().map(move |col| Cell::new(row, col)))
    }

    /// Zooms in by `notches`, keeping the point `around` where it is.
    pub(crate) fn zoom(&mut self, notches: f32, around: Option<Vec2>) {
        let anchor = around.unwrap_or(self.area.center());
        let before = self.to_world(anchor);
        self.cell_size =
            (self.cell_size * ZOOM_STEP.powf(notches)).clamp(0.05, self.area.height() / 5.0 + 1.0);
        self.middle += before - self.to_world(anchor);
        self.zoom = Zoom::Chosen(self.cell_size);
        self.is_panned = around.is_some();
    }

    /// Drags the board `by` so many logical pixels.
    pub(crate) fn pan(&mut self, by: Vec2) {
        self.middle -= by * FLIP / self.cell_size;
        self.is_panned = true;
    }

    /// Sets the size of a cell from the zoom. `fitted` is the size at which the whole board fits.
    fn update_cell_size(
        &mut self,
        fitted: f32,
        view_options: &ViewOptions,
        ui_scale: f32,
        scale_factor: f32,
    ) {
        let shows_whole =
            self.board.max_element() <= MAX_FITTED_SIDE || view_options.shows_whole_board;
        let least =
            view_options.least_cell_size.max(if shows_whole { 0.0 } else { READABLE_CELL_SIZE });
        let size = match self.zoom {
            Zoom::Chosen(size) => size.max(fitted),
            Zoom::Automatic => fitted.max(least * ui_scale),
            Zoom::Fitted => fitted,
        };
        // Whole pixels keep every line of the grid equally thick.
        let pixels = size * scale_factor;
        self.cell_size = if pixels >= 10.0 { pixels.floor() } else { pixels } / scale_factor;
    }

    /// Moves the view back if it has gone past the board's rim. `half_view` is in cells.
    fn clamp_to_board(&mut self, half_view: Vec2) {
        let slack = (self.board / 2.0 + RIM - half_view).max(Vec2::ZERO);
        let board_middle = self.board * FLIP / 2.0;
        self.middle = self.middle.clamp(board_middle - slack, board_middle + slack);
    }
}

fn spawn_camera(mut commands: Commands) {
    // The art has its own soft edges, and these are costly without a graphics card.
    commands.spawn((
        Name::new("Camera"),
        Camera2d,
        Msaa::Off,
        Tonemapping::None,
        DebandDither::Disabled,
    ));
}

fn zoom_by_key(used: On<ControlUsed>, mut viewport: ResMut<BoardViewport>) {
    match used.control {
        Control::ZoomIn => viewport.zoom(1.0, None),
        Control::ZoomOut => viewport.zoom(-1.0, None),
        Control::Fit => {
            viewport.zoom =
                if viewport.zoom == Zoom::Fitted { Zoom::Automatic } else { Zoom::Fitted }
        }
        _ => {}
    }
}

/// A query filter for the actors that the camera can follow.
type FollowedActor = (Or<(With<Player>, With<Robot>)>, Without<Camera>);

/// Fits the board into the room that the screen leaves it, and follows the cursor, the player or
/// the robot, whichever comes first.
fn move_camera(
    mut viewport: ResMut<BoardViewport>,
    window: Single<&Window>,
    scale: Res<UiScale>,
    terrain: Res<Terrain>,
    status: Res<GameStatus>,
    view_options: Res<ViewOptions>,
    mut insets: ResMut<Insets>,
    actors: Query<(&Transform, Has<Player>), FollowedActor>,
    camera: Single<(&mut Transform, &mut Projection), With<Camera>>,
) {
    let board = Vec2::new(terrain.cols().into(), terrain.rows().into());
    let is_new = board != viewport.board;
    if is_new {
        let zoom = if view_options.starts_fitted { Zoom::Fitted } else { Zoom::Automatic };
        *viewport = BoardViewport { board, zoom, ..default() };
    }
    if status.is_changed() && status.turn != 0 {
        viewport.is_panned = false;
    }
    insets.top = view_options.top_bar_height;
    insets.right = if view_options.is_full_width { view_options.side_width } else { PANEL_WIDTH };
    let panel = insets.right * scale.0;
    let top = view_options.top_bar_height * scale.0;
    let bottom = view_options.bottom_bar_height * scale.0;
    viewport.area = Rect::new(
        0.0,
        top,
        (window.width() - panel).max(64.0),
        (window.height() - bottom).max(top + 64.0),
    );

    let margin = if view_options.is_full_width && top > 0.0 { SLIM_MARGIN } else { MARGIN };
    let room = (viewport.area.size() - 2.0 * margin * scale.0).max(Vec2::ONE);
    let fitted = (room / (board + 2.0 * RIM)).min_element().min(MAX_CELL_SIZE * scale.0);
    viewport.update_cell_size(fitted, &view_options, scale.0, window.scale_factor());

    insets.covers_board = viewport.cell_size > fitted;
    let half_view = room / viewport.cell_size / 2.0;
    let actor = actors
        .iter()
        .max_by_key(|&(_, is_player)| is_player)
        .map(|(transform, _)| transform.translation.xy());
    if !viewport.is_panned
        && let Some(subject) = view_options.followed_cell.map(centre).or(actor)
    {
        let dead_zone = half_view * if is_new { 0.0 } else { FOLLOW_DEAD_ZONE };
        viewport.middle = viewport.middle.clamp(subject - dead_zone, subject + dead_zone);
    }
    viewport.clamp_to_board(half_view);

    let (mut transform, mut projection) = camera.into_inner();
    transform.set_if_neq(Transform::from_translation(
        viewport.to_world(window.size() / 2.0).extend(0.0),
    ));
    if !matches!(&*projection, Projection::Orthographic(lens) if lens.scale == viewport.cell_size.recip())
    {
        *projection = Projection::Orthographic(OrthographicProjection {
            scale: viewport.cell_size.recip(),
            ..OrthographicProjection::default_2d()
        });
    }
}
