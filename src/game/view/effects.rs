//! Shows what happened in a turn with flashes and flying shards.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::looks::{Burst, Flash, Shards, destruction_burst, piece_look};
use super::options::ViewSystems;
use super::overlays::{Depth, Overlay, Overlays};
use super::space::centre;
use super::turn_animation::TurnAnimation;
use super::viewport::BoardViewport;
use crate::game::art::Art;
use crate::game::art::palette::{COPPER, CORAL, GOLD, GREY, MINT, OFF_WHITE, SKY};
use crate::game::frame::{GameSystems, PerScreen, Redraw};
use crate::rules::{Cell, Incident, Outcome, Phase};
use crate::sim::{Actors, GameStatus, TurnPlayed};
use crate::storage::Settings;

const MAX_EFFECTS: usize = 200;

const TELEPORT: Burst = Burst {
    flash: Flash { art: Art::Ring, tint: SKY },
    shards: Shards { art: Art::Ring, tints: [SKY, OFF_WHITE], count: 8 },
    reach: 3.0,
};
const WIN: Burst = Burst {
    flash: Flash { art: Art::Ring, tint: MINT },
    shards: Shards { art: Art::Star, tints: [GOLD, MINT], count: 18 },
    reach: 3.2,
};
const LOSS: Burst = Burst {
    flash: Flash { art: Art::Ring, tint: CORAL },
    shards: Shards { art: Art::Blast, tints: [Color::WHITE; 2], count: 7 },
    reach: 1.6,
};
/// A sleeper wakes up.
const WAKE: Burst = Burst {
    flash: Flash { art: Art::Alarm, tint: GOLD },
    shards: Shards { art: Art::Dot, tints: [GOLD, OFF_WHITE], count: 6 },
    reach: 0.5,
};
/// The player pushes something.
const DUST: Burst = Burst {
    flash: Flash { art: Art::Frame, tint: Color::NONE },
    shards: Shards { art: Art::Dot, tints: [COPPER, GREY], count: 5 },
    reach: 0.6,
};

pub(super) fn plugin(app: &mut App) {
    app.init_per_screen::<Effects>();
    app.add_systems(
        Update,
        (
            start_effects.run_if(resource_changed::<GameStatus>).in_set(ViewSystems::StartEffects),
            (draw_destroyed_pieces, draw_effects).in_set(GameSystems::Describe),
        ),
    );
}

/// A burst at one place and time.
struct Effect {
    burst: Burst,
    at: Vec2,
    /// When it goes off, in seconds of `Time<Real>`.
    start_time: f64,
    /// How long it lasts.
    seconds: f32,
}

/// The effects that are playing or waiting to start.
#[derive(Resource, Default)]
struct Effects(Vec<Effect>);

fn start_effects(
    mut effects: ResMut<Effects>,
    mut turns: MessageReader<TurnPlayed>,
    animation: Res<TurnAnimation>,
    time: Res<Time<Real>>,
    status: Res<GameStatus>,
    viewport: Res<BoardViewport>,
    actors: Actors,
) {
    if turns.is_empty() {
        // The board changed without a turn, as after an undo, so the effects no longer apply.
        effects.0.clear();
        return;
    }
    let now = time.elapsed_secs_f64();
    let visible = viewport.visible();
    // A new turn cuts the last one's animation short, so its waiting effects start at once.
    for effect in &mut effects.0 {
        effect.start_time = effect.start_time.min(now);
    }
    let mut add = |burst, cell: Cell, delay: f32, seconds| {
        if effects.0.len() < MAX_EFFECTS && visible.contains(centre(cell)) {
            effects.0.push(Effect {
                burst,
                at: centre(cell),
                start_time: now + f64::from(delay),
                seconds,
            });
        }
    };
    let winner = actors.player().or(actors.robot().map(|robot| robot.cell));
    match (status.lost_at, winner) {
        (Some(scene), _) => add(LOSS, scene, animation.seconds, 0.5),
        (_, Some(winner)) if status.outcome == Outcome::Won => {
            add(WIN, winner, animation.seconds, 1.1)
        }
        _ => {}
    }
    for &(phase, incident) in turns.read().flat_map(|turn| &turn.incidents) {
        match incident {
            Incident::Teleported { to } => add(TELEPORT, to, 0.0, 0.5),
            Incident::Destroyed { piece, destroyed_by } => {
                add(destruction_burst(destroyed_by), piece.cell, animation.seconds_to(phase), 0.5);
            }
            Incident::Woke(cell) => add(WAKE, cell, animation.seconds_to(phase), 0.7),
            Incident::Moved { piece, .. } if phase == Phase::Step => {
                add(DUST, piece.cell, 0.0, 0.4)
            }
            _ => {}
        }
    }
}

/// A piece that the turn destroyed has no entity any more. It is drawn as an overlay until the
/// animation reaches the moment of its destruction.
fn draw_destroyed_pieces(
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
            let look = piece_look(track.kind);
            let at = animation.position_along(track.start, &track.moves, progress);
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
        let life = (time.elapsed_secs_f64() - effect.start_time) as f32 / effect.seconds;
        if (0.0..1.0).contains(&life) {
            draw_effect(effect, life, settings.reduced_motion, &mut overlays);
        }
        redraw.request();
        life < 1.0
    });
}

/// `life` runs from 0 to 1. With reduced motion an effect only fades, and throws nothing.
fn draw_effect(effect: &Effect, life: f32, reduced_motion: bool, overlays: &mut Overlays) {
    let Burst { flash, shards, reach } = effect.burst;
    let spread =
        reach * if reduced_motion { 0.5 } else { EaseFunction::CubicOut.sample_clamped(life) };
    let fade = |colour: Color| colour.with_alpha(colour.alpha() * (1.0 - life).powi(2));
    overlays.push(
        Overlay::new(flash.art, effect.at, 0.7 + spread, Depth::Effect).tinted(fade(flash.tint)),
    );
    if reduced_motion {
        return;
    }
    let shard_size = if shards.art == Art::Dot { 0.13 } else { 0.32 };
    for index in 0..shards.count {
        let heading = TAU * index as f32 / shards.count as f32 + effect.at.x;
        let at = effect.at + Vec2::from_angle(heading).perp() * spread * [1.0, 0.7][index % 2];
        let shard = Overlay::new(shards.art, at, shard_size, Depth::Effect);
        overlays.push(shard.turned(heading).tinted(fade(shards.tints[index % 2])));
    }
}
