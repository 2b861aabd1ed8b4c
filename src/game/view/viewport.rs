//! Which part of the board the window shows, and the way between pixels and cells.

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
use crate::sim::{Player, Robot, Status, Terrain};

/// The rim around the cells, in cells. The shader has the same number.
pub(super) const RIM: f32 = 0.3;

/// These are in the units of the widgets.
const MARGIN: f32 = 20.0;
/// Under a slim bar, where every pixel of a cell counts.
const SLIM_MARGIN: f32 = 4.0;
const LARGEST_CELL: f32 = 96.0;
const CELL_WHEN_FOLLOWING: f32 = 20.0;

/// Boards up to this many cells a side are shown whole.
const LARGEST_FITTED: f32 = 100.0;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(NAVY)).init_per_screen::<BoardViewport>();
    app.add_systems(Startup, spawn_camera).add_observer(zoom_by_key);
    app.add_systems(Update, frame_board.in_set(ViewSystems::MoveCamera));
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Zoom {
    #[default]
    Automatic,
    Fitted,
    Chosen(f32),
}

/// All lengths are logical pixels.
#[derive(Resource)]
pub(crate) struct BoardViewport {
    area: Rect,
    /// Columns and rows.
    board: Vec2,
    cell: f32,
    /// The point of the world in the middle of the area.
    middle: Vec2,
    zoom: Zoom,
    /// Set by panning, until the next turn.
    roaming: bool,
}

impl Default for BoardViewport {
    /// A new screen has this until its first frame places the camera. Its sizes are not zero, so
    /// that input which arrives before then cannot divide by zero.
    fn default() -> Self {
        Self {
            area: Rect::from_corners(Vec2::ZERO, Vec2::ONE),
            board: Vec2::ZERO,
            cell: 1.0,
            middle: Vec2::ZERO,
            zoom: Zoom::Automatic,
            roaming: false,
        }
    }
}

/// Rows count downwards in the window, and `y` counts upwards in the world.
const FLIP: Vec2 = Vec2::new(1.0, -1.0);

impl BoardViewport {
    pub(crate) fn cell_size(&self) -> f32 {
        self.cell
    }

    /// A size in cells that is `cells`, or more if that would be under `pixels`.
    pub(crate) fn at_least(&self, pixels: f32, cells: f32) -> f32 {
        (pixels / self.cell).max(cells)
    }

    pub(crate) fn to_window(&self, point: Vec2) -> Vec2 {
        self.area.center() + (point - self.middle) * FLIP * self.cell
    }

    fn to_world(&self, point: Vec2) -> Vec2 {
        self.middle + (point - self.area.center()) * FLIP / self.cell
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
            && self.area.inflate(self.cell / 2.0 + 0.01).contains(self.to_window(centre(cell)))
    }

    pub(crate) fn cell_at(&self, point: Vec2) -> Option<Cell> {
        Some(self.cell_under(point)).filter(|&cell| self.area.contains(point) && self.shows(cell))
    }

    pub(crate) fn is_in_lower_half(&self, cell: Cell) -> bool {
        self.to_window(centre(cell)).y > self.area.center().y
    }

    /// The part of the world that shows, and a cell more.
    pub(crate) fn visible(&self) -> Rect {
        Rect::from_center_size(self.middle, self.area.size() / self.cell).inflate(1.0)
    }

    /// The rows and the columns that show.
    pub(crate) fn lines(&self) -> [Range<i16>; 2] {
        let [first, last] = [self.area.min, self.area.max].map(|corner| self.cell_under(corner));
        [
            first.row.max(0)..(last.row + 1).min(self.board.y as i16),
            first.col.max(0)..(last.col + 1).min(self.board.x as i16),
        ]
    }

    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let [rows, cols] = self.lines();
        rows.flat_map(move |row| cols.clone().map(move |col| Cell::new(row, col)))
    }

    /// Zooms in by `notches`, keeping the point `around` where it is.
    pub(crate) fn zoom(&mut self, notches: f32, around: Option<Vec2>) {
        let anchor: Vec2 = around.unwrap_or(self.area.center());
        let before: Vec2 = self.to_world(anchor);
        self.cell =
            (self.cell * 1.25_f32.powf(notches)).clamp(0.05, self.area.height() / 5.0 + 1.0);
        self.middle += before - self.to_world(anchor);
        (self.zoom, self.roaming) = (Zoom::Chosen(self.cell), around.is_some());
    }

    pub(crate) fn pan(&mut self, by: Vec2) {
        self.middle -= by * FLIP / self.cell;
        self.roaming = true;
    }
}

fn spawn_camera(mut commands: Commands) {
    // The art has its own soft edges, and these are costly without a graphics card.
    commands.spawn((Camera2d, Msaa::Off, Tonemapping::None, DebandDither::Disabled));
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

type Followed = (Or<(With<Player>, With<Robot>)>, Without<Camera>);

fn frame_board(
    mut viewport: ResMut<BoardViewport>,
    window: Single<&Window>,
    scale: Res<UiScale>,
    terrain: Res<Terrain>,
    status: Res<Status>,
    view_options: Res<ViewOptions>,
    mut insets: ResMut<Insets>,
    actors: Query<(&Transform, Has<Player>), Followed>,
    camera: Single<(&mut Transform, &mut Projection), With<Camera>>,
) {
    let board = Vec2::new(terrain.cols().into(), terrain.rows().into());
    let is_new: bool = board != viewport.board;
    if is_new {
        *viewport = BoardViewport { board, ..default() };
    }
    viewport.roaming &= !status.is_changed() || status.turn == 0;
    (insets.top, insets.right) =
        (view_options.bars.0, if view_options.is_wide { 0.0 } else { PANEL_WIDTH });
    let panel = insets.right * scale.0;
    let (top, bottom) = (view_options.bars.0 * scale.0, view_options.bars.1 * scale.0);
    viewport.area = Rect::new(
        0.0,
        top,
        (window.width() - panel).max(64.0),
        (window.height() - bottom).max(top + 64.0),
    );

    let margin = if view_options.is_wide && top > 0.0 { SLIM_MARGIN } else { MARGIN };
    let room: Vec2 = (viewport.area.size() - 2.0 * margin * scale.0).max(Vec2::ONE);
    let fitted: f32 = (room / (board + 2.0 * RIM)).min_element().min(LARGEST_CELL * scale.0);
    let shows_whole: bool =
        !view_options.close_up && (board.max_element() <= LARGEST_FITTED || view_options.overview);
    let cell: f32 = match viewport.zoom {
        Zoom::Chosen(cell) => cell.max(fitted),
        Zoom::Automatic if !shows_whole => fitted.max(CELL_WHEN_FOLLOWING * scale.0),
        Zoom::Automatic | Zoom::Fitted => fitted,
    };
    // Whole pixels keep every line of the grid equally thick.
    let pixels: f32 = cell * window.scale_factor();
    viewport.cell = if pixels >= 10.0 { pixels.floor() } else { pixels } / window.scale_factor();

    insets.covers_board = viewport.cell > fitted;
    let half_view: Vec2 = room / viewport.cell / 2.0;
    let actor: Option<Vec2> = actors
        .iter()
        .max_by_key(|&(_, is_player)| is_player)
        .map(|(transform, _)| transform.translation.xy());
    if let Some(subject) = view_options.cursor.map(centre).or(actor).filter(|_| !viewport.roaming) {
        let leash: Vec2 = half_view * if is_new { 0.0 } else { 0.4 };
        viewport.middle = viewport.middle.clamp(subject - leash, subject + leash);
    }
    let slack: Vec2 = (board / 2.0 + RIM - half_view).max(Vec2::ZERO);
    viewport.middle = viewport.middle.clamp(board * FLIP / 2.0 - slack, board * FLIP / 2.0 + slack);

    let (mut transform, mut projection) = camera.into_inner();
    transform.set_if_neq(Transform::from_translation(
        viewport.to_world(window.size() / 2.0).extend(0.0),
    ));
    if !matches!(&*projection, Projection::Orthographic(lens) if lens.scale == viewport.cell.recip())
    {
        *projection = Projection::Orthographic(OrthographicProjection {
            scale: viewport.cell.recip(),
            ..OrthographicProjection::default_2d()
        });
    }
}
