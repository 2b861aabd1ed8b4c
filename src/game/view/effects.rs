//! What the report of a turn looks like: flashes and flying shards.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::looks::{Burst, end_of, look_of};
use super::options::ViewSystems;
use super::overlays::{Depth, Overlay, Overlays};
use super::space::centre;
use super::turn_animation::TurnAnimation;
use super::viewport::BoardViewport;
use crate::game::art::Art;
use crate::game::art::palette::{COPPER, CORAL, GOLD, GREY, MINT, OFF_WHITE, SKY};
use crate::game::frame::{GameSystems, PerScreen, Redraw};
use crate::rules::{Cell, Incident, Outcome, Phase};
use crate::sim::{Actors, Status, TurnPlayed};
use crate::storage::Settings;

const MOST_EFFECTS: usize = 200;

const TELEPORT: Burst =
    Burst { flash: (Art::Ring, SKY), shards: (Art::Ring, [SKY, OFF_WHITE], 8), reach: 3.0 };
const WIN: Burst =
    Burst { flash: (Art::Ring, MINT), shards: (Art::Star, [GOLD, MINT], 18), reach: 3.2 };
const LOSS: Burst =
    Burst { flash: (Art::Ring, CORAL), shards: (Art::Blast, [Color::WHITE; 2], 7), reach: 1.6 };

const START: Burst =
    Burst { flash: (Art::Alarm, GOLD), shards: (Art::Dot, [GOLD, OFF_WHITE], 6), reach: 0.5 };
const DUST: Burst =
    Burst { flash: (Art::Frame, Color::NONE), shards: (Art::Dot, [COPPER, GREY], 5), reach: 0.6 };

pub(super) fn plugin(app: &mut App) {
    app.init_per_screen::<Effects>();
    app.add_systems(
        Update,
        (
            start_effects.run_if(resource_changed::<Status>).in_set(ViewSystems::StartEffects),
            (draw_doomed, draw_effects).in_set(GameSystems::Describe),
        ),
    );
}

struct Effect {
    burst: Burst,
    at: Vec2,
    /// The time at which it goes off, and the seconds that it lasts.
    starts: f64,
    lasts: f32,
}

#[derive(Resource, Default)]
struct Effects(Vec<Effect>);

fn start_effects(
    mut effects: ResMut<Effects>,
    mut turns: MessageReader<TurnPlayed>,
    animation: Res<TurnAnimation>,
    time: Res<Time<Real>>,
    status: Res<Status>,
    viewport: Res<BoardViewport>,
    actors: Actors,
) {
    if turns.is_empty() {
        // After an undo, what was going off has not happened.
        return effects.0.clear();
    }
    let (now, visible) = (time.elapsed_secs_f64(), viewport.visible());
    effects.0.iter_mut().for_each(|effect| effect.starts = effect.starts.min(now));
    let mut add = |burst, cell: Cell, fuse: f32, lasts| {
        if effects.0.len() < MOST_EFFECTS && visible.contains(centre(cell)) {
            effects.0.push(Effect {
                burst,
                at: centre(cell),
                starts: now + f64::from(fuse),
                lasts,
            });
        }
    };
    let hero = actors.player().or(actors.robot().map(|robot| robot.cell));
    match (status.scene, hero) {
        (Some(scene), _) => add(LOSS, scene, animation.seconds, 0.5),
        (_, Some(hero)) if status.outcome == Outcome::Won => add(WIN, hero, animation.seconds, 1.1),
        _ => {}
    }
    for &(phase, incident) in turns.read().flat_map(|turn| &turn.incidents) {
        match incident {
            Incident::Teleported { to } => add(TELEPORT, to, 0.0, 0.5),
            Incident::Destroyed { piece, demise } => {
                add(end_of(demise).0, piece.cell, animation.seconds_to(phase), 0.5);
            }
            Incident::Woke(cell) => add(START, cell, animation.seconds_to(phase), 0.7),
            Incident::Moved { piece, .. } if phase == Phase::Step => {
                add(DUST, piece.cell, 0.0, 0.4)
            }
            _ => {}
        }
    }
}

/// A piece that the turn destroyed is gone from the world, but walks on until its moment comes.
fn draw_doomed(
    animation: Res<TurnAnimation>,
    time: Res<Time<Real>>,
    mut overlays: ResMut<Overlays>,
) {
    let progress = animation.progress(&time);
    for track in &animation.tracks {
        if track
            .end
            .is_some_and(|(phase, _)| progress * animation.seconds < animation.seconds_to(phase))
        {
            let (look, at) =
                (look_of(track.kind), animation.along(track.start, &track.moves, progress));
            overlays.push(Overlay::new(look.portrait, at, 1.0, look.depth));
        }
    }
}

fn draw_effects(
    mut effects: ResMut<Effects>,
    time: Res<Time<Real>>,
    settings: Res<Settings>,
    mut overlays: ResMut<Overlays>,
    mut redraw: ResMut<Redraw>,
) {
    effects.0.retain(|effect| {
        let life = (time.elapsed_secs_f64() - effect.starts) as f32 / effect.lasts;
        if (0.0..1.0).contains(&life) {
            draw(effect, life, settings.reduced_motion, &mut overlays);
        }
        redraw.request();
        life < 1.0
    });
}

/// `life` runs from 0 to 1. With reduced motion an effect only fades, and throws nothing.
fn draw(effect: &Effect, life: f32, still: bool, overlays: &mut Overlays) {
    let Burst { flash: (flash, tint), shards: (shard, colours, shards), reach } = effect.burst;
    let spread = reach * if still { 0.5 } else { EaseFunction::CubicOut.sample_clamped(life) };
    let fade = |colour: Color| colour.with_alpha(colour.alpha() * (1.0 - life).powi(2));
    overlays.push(Overlay::new(flash, effect.at, 0.7 + spread, Depth::Effect).tinted(fade(tint)));
    for index in 0..if still { 0 } else { shards } {
        let heading = TAU * index as f32 / shards as f32 + effect.at.x;
        let at = effect.at + Vec2::from_angle(heading).perp() * spread * [1.0, 0.7][index % 2];
        let mark =
            Overlay::new(shard, at, if shard == Art::Dot { 0.13 } else { 0.32 }, Depth::Effect);
        overlays.push(mark.turned(heading).tinted(fade(colours[index % 2])));
    }
}
