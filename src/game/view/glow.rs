//! A win sends a wave of light over the board.

use bevy::prelude::*;

use super::options::ViewSystems;
use super::overlays::{Depth, Overlay, Overlays};
use super::space::centre;
use super::turn_animation::TurnAnimation;
use super::viewport::BoardViewport;
use crate::game::frame::{GameSystems, PerScreen, Redraw};
use crate::game::levels::Theme;
use crate::rules::Outcome;
use crate::sim::{Actors, Status};
use crate::storage::Settings;

const SECONDS: f32 = 1.0;
/// The width of the wave, in cells.
const BAND: f32 = 3.0;

pub(super) fn plugin(app: &mut App) {
    app.init_per_screen::<Glow>().add_systems(
        Update,
        (
            start.run_if(resource_changed::<Status>).in_set(ViewSystems::MoveSprites),
            draw.in_set(GameSystems::Describe),
        ),
    );
}

/// Where the wave starts, and when.
#[derive(Resource, Default)]
struct Glow(Option<(Vec2, f32)>);

fn start(
    mut glow: ResMut<Glow>,
    status: Res<Status>,
    settings: Res<Settings>,
    animation: Res<TurnAnimation>,
    time: Res<Time<Real>>,
    actors: Actors,
) {
    let hero = actors
        .player()
        .filter(|_| status.outcome == Outcome::Won && status.turn > 0 && !settings.reduced_motion);
    glow.0 = hero.map(|hero| (centre(hero), time.elapsed_secs() + animation.seconds));
}

fn draw(
    mut glow: ResMut<Glow>,
    viewport: Res<BoardViewport>,
    time: Res<Time<Real>>,
    theme: Res<Theme>,
    mut overlays: ResMut<Overlays>,
    mut redraw: ResMut<Redraw>,
) {
    glow.0.take_if(|(_, starts)| {
        time.elapsed_secs() > *starts + SECONDS || viewport.cell_size() < 12.0
    });
    let Some((origin, starts)) = glow.0 else { return };
    let reach = viewport.lines().map(|lines| lines.len()).into_iter().max().unwrap_or(0) as f32;
    let front = (time.elapsed_secs() - starts) / SECONDS * (reach + BAND);
    let light = theme.palette.light;
    for at in viewport.cells().map(centre) {
        let age = (front - at.distance(origin)) / BAND;
        overlays.extend((0.0..1.0).contains(&age).then(|| {
            Overlay::line(at, at, 0.94, Depth::Floor)
                .tinted(light.with_alpha(0.4 * (1.0 - age).powi(2)))
        }));
    }
    redraw.request();
}
