//! Shows what happened in a turn with flashes and flying parts. Reduced motion leaves them out.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::looks::{Burst, Flash, Shards, destruction_burst, piece_look};
use super::options::ViewSystems;
use super::overlays::{Depth, Overlay, Overlays};
use super::space::centre;
use super::turn_animation::{TurnAnimation, TurnPlayback};
use super::viewport::BoardViewport;
use crate::game::art::Art;
use crate::game::art::palette::{COPPER, CORAL, GOLD, GREY, MINT, OFF_WHITE, SKY};
use crate::game::frame::{GameSystems, PerScreen, Redraw};
use crate::rules::{Cell, DestroyedBy, Incident, Outcome, Phase, Piece};
use crate::sim::{Actors, GameStatus, TurnPlayed};
use crate::storage::Settings;

const MAX_EFFECTS: usize = 200;

/// What flies off a crazy Arduino that is destroyed.
const PARTS: [Art; 6] =
    [Art::PartBoard, Art::PartEye, Art::PartChip, Art::PartBoard, Art::PartSpring, Art::PartEye];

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
/// This joins the burst of the level's last crazy Arduino.
const LAST_BLOW: Burst = Burst {
    flash: Flash { art: Art::Ring, tint: OFF_WHITE },
    shards: Shards { art: Art::Blast, tints: [Color::WHITE; 2], count: 12 },
    reach: 3.4,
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

/// What an effect shows.
#[derive(Clone, Copy)]
enum EffectLook {
    Burst(Burst),
    /// The parts of a piece fly up to `reach` cells, and `push` further if the robot hit it.
    Parts {
        reach: f32,
        push: Vec2,
    },
}

/// An effect at one place and time.
struct Effect {
    look: EffectLook,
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
    settings: Res<Settings>,
) {
    if turns.is_empty() || settings.reduced_motion {
        // If the board changed without a turn, as after an undo, the effects no longer apply.
        turns.clear();
        effects.0.clear();
        return;
    }
    let now = time.elapsed_secs_f64();
    let visible = viewport.visible();
    // A new turn cuts the last one's animation short, so its waiting effects start at once.
    for effect in &mut effects.0 {
        effect.start_time = effect.start_time.min(now);
    }
    let mut add = |look, cell: Cell, time: f32, seconds| {
        if effects.0.len() < MAX_EFFECTS && visible.contains(centre(cell)) {
            effects.0.push(Effect {
                look,
                at: centre(cell),
                start_time: now + f64::from(animation.seconds_to(time)),
                seconds,
            });
        }
    };
    let timing = &animation.timing;
    let winner = actors.player().or(actors.robot().map(|robot| robot.cell));
    match (status.lost_at, winner) {
        (Some(scene), _) => add(EffectLook::Burst(LOSS), scene, timing.length, 0.5),
        (_, Some(winner)) if status.outcome == Outcome::Won => {
            add(EffectLook::Burst(WIN), winner, timing.length, 1.1)
        }
        _ => {}
    }
    let heading =
        actors.robot().map_or(Vec2::ZERO, |robot| centre(robot.ahead(1)) - centre(robot.cell));
    for &(phase, incident) in turns.read().flat_map(|turn| &turn.incidents) {
        match incident {
            Incident::Teleported { to } => add(EffectLook::Burst(TELEPORT), to, 0.0, 0.5),
            Incident::Destroyed { piece: Piece { cell, .. }, destroyed_by } => {
                let bursts = timing.pause_of(phase, cell).end;
                let is_last = timing.is_last_blow(phase, cell);
                let push = if destroyed_by == DestroyedBy::Ram { heading } else { Vec2::ZERO };
                let reach = if is_last { 2.6 } else { 1.3 };
                add(EffectLook::Burst(destruction_burst(destroyed_by)), cell, bursts, 0.5);
                add(
                    EffectLook::Parts { reach, push },
                    cell,
                    bursts,
                    if is_last { 1.1 } else { 0.7 },
                );
                if is_last {
                    add(EffectLook::Burst(LAST_BLOW), cell, bursts, 0.8);
                }
            }
            Incident::Woke(cell) => add(EffectLook::Burst(WAKE), cell, timing.start_of(phase), 0.7),
            Incident::Moved { piece, .. } if phase == Phase::Step => {
                add(EffectLook::Burst(DUST), piece.cell, 0.0, 0.4)
            }
            _ => {}
        }
    }
}

/// A piece that the turn destroyed has no entity any more. It is drawn as an overlay until it bursts,
/// and glows and shakes from when it is hit.
fn draw_destroyed_pieces(playback: TurnPlayback, mut overlays: ResMut<Overlays>) {
    let now = playback.now();
    for track in &playback.tracks {
        let Some((phase, _)) = track.end else { continue };
        let pause = playback.timing.pause_of(phase, track.last_cell());
        let look = piece_look(track.kind);
        let at = playback.position_along(track.start, &track.moves);
        if now < pause.start {
            overlays.push(Overlay::new(look.portrait, at, 1.0, look.depth));
        } else if now < pause.end {
            let swelling = (now - pause.start) / (pause.end - pause.start);
            let shake = (now * 90.0).sin() * 0.16;
            overlays.push(
                Overlay::new(look.portrait, at, 1.05 + 0.2 * swelling, look.depth).turned(shake),
            );
            overlays.push(Overlay::new(Art::Spark, at, 1.0 + 1.2 * swelling, Depth::Effect));
        }
    }
}

fn draw_effects(
    mut effects: ResMut<Effects>,
    playback: TurnPlayback,
    time: Res<Time<Real>>,
    mut overlays: ResMut<Overlays>,
    mut redraw: ResMut<Redraw>,
) {
    let now = time.elapsed_secs_f64();
    effects.0.retain_mut(|effect| {
        if playback.is_over() {
            effect.start_time = effect.start_time.min(now);
        }
        let life = (now - effect.start_time) as f32 / effect.seconds;
        if (0.0..1.0).contains(&life) {
            match effect.look {
                EffectLook::Burst(burst) => draw_burst(burst, effect.at, life, &mut overlays),
                EffectLook::Parts { reach, push } => {
                    draw_parts(effect.at, reach, push, life, &mut overlays)
                }
            }
        }
        redraw.request();
        life < 1.0
    });
}

/// `life` runs from 0 to 1.
fn draw_burst(burst: Burst, middle: Vec2, life: f32, overlays: &mut Overlays) {
    let Burst { flash, shards, reach } = burst;
    let spread = reach * EaseFunction::CubicOut.sample_clamped(life);
    let fade = |colour: Color| colour.with_alpha(colour.alpha() * (1.0 - life).powi(2));
    overlays.push(
        Overlay::new(flash.art, middle, 0.7 + spread, Depth::Effect).tinted(fade(flash.tint)),
    );
    let shard_size = if shards.art == Art::Dot { 0.13 } else { 0.32 };
    for index in 0..shards.count {
        let heading = TAU * index as f32 / shards.count as f32 + middle.x;
        let at = middle + Vec2::from_angle(heading).perp() * spread * [1.0, 0.7][index % 2];
        let shard = Overlay::new(shards.art, at, shard_size, Depth::Effect);
        overlays.push(shard.turned(heading).tinted(fade(shards.tints[index % 2])));
    }
}

/// The parts spin, rise towards the viewer and fall back, and fade only at the end of their `life`.
fn draw_parts(middle: Vec2, reach: f32, push: Vec2, life: f32, overlays: &mut Overlays) {
    let flown = EaseFunction::QuadraticOut.sample_clamped(life);
    let height = 4.0 * life * (1.0 - life);
    let tint = Color::WHITE.with_alpha((4.0 * (1.0 - life)).min(1.0));
    for (index, art) in PARTS.into_iter().enumerate() {
        let heading = TAU * index as f32 / PARTS.len() as f32 + middle.y;
        let way = (Vec2::from_angle(heading) * [0.9, 0.55, 0.75][index % 3] + push * 0.7) * reach;
        let at = middle + way * flown + Vec2::Y * height * 0.35;
        let part = Overlay::new(art, at, 0.34 + 0.14 * height, Depth::Effect);
        overlays.push(part.turned(heading + flown * [7.0, -9.0][index % 2]).tinted(tint));
    }
}
