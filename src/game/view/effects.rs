//! What a turn's messages look and sound like.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::actors::{Beat, CRAZIES_CHASE, ROBOT_DRIVES, part, start_beat};
use super::{Depth, Framing, Mark, Marks, Overlays, centre};
use crate::game::GameSystems;
use crate::game::art::Art;
use crate::game::audio::{Cues, Sound};
use crate::game::platform::Awake;
use crate::game::ui::theme::{COPPER, DANGER, GOLD, INK, MINT, SKY};
use crate::rules::{Command, Demise, Outcome};
use crate::sim::{Cast, Destroyed, Order, Status, TurnPlayed};
use crate::storage::Settings;

const MOST_EFFECTS: usize = 200;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Effects>();
    app.add_systems(
        Update,
        (
            (start_effects.run_if(resource_changed::<Status>), cue_sounds)
                .after(start_beat)
                .in_set(GameSystems::Animate),
            draw_effects.in_set(GameSystems::Describe),
        ),
    );
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// A crazy Arduino's end. Until then its ghost walks up from the given point.
    End(Demise, Vec2),
    Teleport,
    Win,
    Loss,
}

struct Effect {
    kind: Kind,
    at: Vec2,
    /// The start of its turn.
    cued: f64,
    /// Seconds from then until it goes off.
    fuse: f32,
}

#[derive(Resource, Default)]
struct Effects(Vec<Effect>);

fn fuse_of(demise: Demise, beat: &Beat) -> f32 {
    beat.seconds
        * if demise == Demise::Rammed { ROBOT_DRIVES.0.midpoint(ROBOT_DRIVES.1) } else { 1.0 }
}

fn start_effects(
    mut effects: ResMut<Effects>,
    (mut turns, mut destroyed): (MessageReader<TurnPlayed>, MessageReader<Destroyed>),
    (beat, time): (Res<Beat>, Res<Time<Real>>),
    (status, framing): (Res<Status>, Res<Framing>),
    cast: Cast,
) {
    let now: f64 = time.elapsed_secs_f64();
    let Some(&TurnPlayed(order)) = turns.read().last() else {
        // After an undo, what was going off has not happened.
        return effects.0.clear();
    };
    for effect in &mut effects.0 {
        effect.fuse = effect.fuse.min((now - effect.cued) as f32);
    }
    let mut add = |kind: Kind, at: Vec2, fuse: f32| {
        if effects.0.len() < MOST_EFFECTS && framing.visible().contains(at) {
            effects.0.push(Effect { kind, at, cued: now, fuse });
        }
    };
    let (player, robot) = (cast.player().map(centre), cast.robot().map(|robot| centre(robot.cell)));
    match (status.outcome, player.or(robot)) {
        (Outcome::Won, Some(at)) => add(Kind::Win, at, beat.seconds),
        (Outcome::Caught, Some(at)) => add(Kind::Loss, at, beat.seconds),
        (Outcome::Wrecked, Some(at)) => add(Kind::Loss, robot.unwrap_or(at), beat.seconds),
        _ => {}
    }
    if let Order::Teleport(cell) = order {
        add(Kind::Teleport, centre(cell), 0.0);
    }
    for &Destroyed { entity, cell, demise } in destroyed.read() {
        let from: Vec2 = beat.before.get(&entity).copied().unwrap_or(centre(cell));
        add(Kind::End(demise, from), centre(cell), fuse_of(demise, &beat));
    }
}

fn cue_sounds(
    (mut turns, mut destroyed): (MessageReader<TurnPlayed>, MessageReader<Destroyed>),
    (status, beat, overlays): (Res<Status>, Res<Beat>, Res<Overlays>),
    mut cues: ResMut<Cues>,
) {
    let Some(&TurnPlayed(order)) = turns.read().last().filter(|_| !overlays.backdrop) else {
        return;
    };
    match order {
        Order::Step(_) => cues.play(Sound::Step),
        Order::Teleport(_) => cues.play(Sound::Teleport),
        Order::Autopilot | Order::Drive(_) => {}
    }
    match status.command {
        Some(Command::Left | Command::Right) => cues.play(Sound::Turn),
        Some(Command::Go1 | Command::Go2 | Command::Go3) => cues.play(Sound::Drive),
        Some(Command::Wait) | None => {}
    }
    for &Destroyed { demise, .. } in destroyed.read() {
        let sound: Sound = match demise {
            Demise::Rammed => Sound::Ram,
            Demise::Shield => Sound::Shield,
            Demise::Collision | Demise::Wreck => Sound::Explode,
        };
        cues.play_in(sound, fuse_of(demise, &beat));
    }
    if status.outcome != Outcome::Playing {
        cues.play_in(if status.outcome.is_lost() { Sound::Lose } else { Sound::Win }, beat.seconds);
    }
}

fn draw_effects(
    mut effects: ResMut<Effects>,
    time: Res<Time<Real>>,
    settings: Res<Settings>,
    mut marks: ResMut<Marks>,
    mut awake: ResMut<Awake>,
) {
    effects.0.retain(|effect| {
        let age = (time.elapsed_secs_f64() - effect.cued) as f32;
        let life: f32 = (age - effect.fuse) / if effect.kind == Kind::Win { 1.1 } else { 0.5 };
        match effect.kind {
            Kind::End(_, from) if life < 0.0 => {
                marks.push(Mark::new(
                    Art::Angry,
                    from.lerp(effect.at, part(CRAZIES_CHASE, age / effect.fuse)),
                    1.0,
                    Depth::Crazy,
                ));
            }
            _ if (0.0..1.0).contains(&life) => {
                draw(effect, life, settings.reduced_motion, &mut marks)
            }
            _ => {}
        }
        awake.stay();
        life < 1.0
    });
}

/// `life` runs from 0 to 1. With reduced motion an effect only fades, and throws nothing.
fn draw(effect: &Effect, life: f32, still: bool, marks: &mut Marks) {
    let spread: f32 = if still { 0.5 } else { EaseFunction::CubicOut.sample_clamped(life) };
    let fade = |colour: Color| colour.with_alpha((1.0 - life).powi(2));
    // The flash and its tint, then the pieces that fly: their picture, colours, number and reach.
    let (flash, tint, piece, colours, pieces, reach) = match effect.kind {
        Kind::End(Demise::Rammed, _) => (Art::Star, GOLD, Art::Chevron, [GOLD, INK], 6, 0.9),
        Kind::End(Demise::Shield, _) => (Art::Shield, Color::WHITE, Art::Dot, [SKY, INK], 12, 1.3),
        Kind::End(..) => (Art::Blast, Color::WHITE, Art::Dot, [DANGER, COPPER], 9, 1.1),
        Kind::Teleport => (Art::Ring, SKY, Art::Ring, [SKY, INK], 8, 3.0),
        Kind::Win => (Art::Ring, MINT, Art::Star, [GOLD, MINT], 18, 3.2),
        Kind::Loss => (Art::Ring, DANGER, Art::Blast, [Color::WHITE; 2], 7, 1.6),
    };
    marks.push(Mark::new(flash, effect.at, 0.7 + spread * reach, Depth::Effect).tinted(fade(tint)));
    for index in 0..if still { 0 } else { pieces } {
        let heading: f32 = TAU * index as f32 / pieces as f32 + effect.at.x;
        let at: Vec2 =
            effect.at + Vec2::from_angle(heading).perp() * spread * reach * [1.0, 0.7][index % 2];
        let size: f32 = if piece == Art::Dot { 0.13 } else { 0.32 };
        marks.push(
            Mark::new(piece, at, size, Depth::Effect)
                .turned(heading)
                .tinted(fade(colours[index % 2])),
        );
    }
}
