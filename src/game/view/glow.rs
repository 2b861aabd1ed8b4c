//! A win sends a wave of light over the board.

use bevy::prelude::*;

use super::beat::Beat;
use super::framing::Framing;
use super::marks::{Depth, Mark, Marks};
use super::overlays::ViewSystems;
use super::space::centre;
use crate::game::base::{Ambience, Awake, Campaign, GameSystems, PerScreen};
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
            start.run_if(resource_changed::<Status>).in_set(ViewSystems::Glide),
            draw.in_set(GameSystems::Describe),
        ),
    );
}

/// Where the wave starts, and when.
#[derive(Resource, Default)]
struct Glow(Option<(Vec2, f32)>);

fn start(
    mut glow: ResMut<Glow>,
    (status, settings): (Res<Status>, Res<Settings>),
    (beat, time): (Res<Beat>, Res<Time<Real>>),
    actors: Actors,
) {
    let hero = actors
        .player()
        .filter(|_| status.outcome == Outcome::Won && status.turn > 0 && !settings.reduced_motion);
    glow.0 = hero.map(|hero| (centre(hero), time.elapsed_secs() + beat.seconds));
}

fn draw(
    mut glow: ResMut<Glow>,
    (framing, time): (Res<Framing>, Res<Time<Real>>),
    (campaign, ambience): (Res<Campaign>, Res<Ambience>),
    mut marks: ResMut<Marks>,
    mut awake: ResMut<Awake>,
) {
    glow.0.take_if(|(_, starts)| {
        time.elapsed_secs() > *starts + SECONDS || framing.cell_size() < 12.0
    });
    let Some((origin, starts)) = glow.0 else { return };
    let reach = framing.lines().map(|lines| lines.len()).into_iter().max().unwrap_or(0) as f32;
    let front = (time.elapsed_secs() - starts) / SECONDS * (reach + BAND);
    let light = campaign.worlds[ambience.0].palette.light;
    for at in framing.cells().map(centre) {
        let age = (front - at.distance(origin)) / BAND;
        marks.extend((0.0..1.0).contains(&age).then(|| {
            Mark::line(at, at, 0.94, Depth::Floor)
                .tinted(light.with_alpha(0.4 * (1.0 - age).powi(2)))
        }));
    }
    awake.stay();
}
