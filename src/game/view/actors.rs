//! Gives the actors their sprites, and glides them through a turn: move, chase, collide.

use bevy::ecs::entity::EntityHashMap;
use bevy::prelude::*;

use super::{Depth, Framing, Mark, Marks, angle, centre};
use crate::game::GameSystems;
use crate::game::art::{Art, Gallery};
use crate::game::platform::Awake;
use crate::game::ui::theme::{DANGER, NIGHT, SKY};
use crate::rules::{Cell, Command, Outcome};
use crate::sim::{
    Cast, Crazy, Dock, GridPosition, Heading, Order, Player, Robot, Status, TurnPlayed, Wreck,
};
use crate::storage::Settings;

/// More crazy Arduinos and wrecks than this are left to the board's shader, and do not glide.
pub(in crate::game) const MOST_SPRITES: usize = 1500;

/// The parts of a turn, as shares of its length. Collisions come at its end.
const PLAYER_MOVES: (f32, f32) = (0.0, 0.35);
pub(super) const ROBOT_DRIVES: (f32, f32) = (0.1, 0.6);
pub(super) const CRAZIES_CHASE: (f32, f32) = (0.55, 1.0);

const TURN_SECONDS: f32 = 0.3;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Beat>();
    app.add_systems(
        Update,
        (
            (dress_actors, start_beat.run_if(resource_changed::<Status>), glide)
                .chain()
                .in_set(GameSystems::Animate),
            (draw_pupils, draw_halos).in_set(GameSystems::Describe),
        ),
    );
}

pub(super) fn is_crowded(cast: &Cast) -> bool {
    cast.crazies().len() + cast.wrecks().len() > MOST_SPRITES
}

/// The clock of the last turn's animation. The game never waits for it: a new turn restarts it.
#[derive(Resource, Default)]
pub(in crate::game) struct Beat {
    started: f64,
    pub(super) seconds: f32,
    /// A screen that plays turns faster than they would glide puts their length here.
    pub(in crate::game) hurry: Option<f32>,
    /// Where the sprites stood before the turn, also those that it destroyed.
    pub(super) before: EntityHashMap<Vec2>,
    after: EntityHashMap<Vec2>,
}

impl Beat {
    /// From 0 to 1.
    fn progress(&self, time: &Time<Real>) -> f32 {
        if self.seconds > 0.0 {
            ((time.elapsed_secs_f64() - self.started) as f32 / self.seconds).min(1.0)
        } else {
            1.0
        }
    }

    pub(in crate::game) fn is_over(&self, time: &Time<Real>) -> bool {
        self.progress(time) >= 1.0
    }
}

/// How far one part of the turn has come, eased.
pub(super) fn part((from, to): (f32, f32), progress: f32) -> f32 {
    EaseFunction::SmoothStep.sample_clamped((progress - from) / (to - from))
}

/// The rotations that the robot and the dock turn between.
#[derive(Component)]
pub(super) struct Swivel(Quat, Quat);

type Kind = (Has<Player>, Has<Robot>, Has<Dock>, Has<Wreck>);

fn dress_actors(
    (status, gallery): (Res<Status>, Res<Gallery>),
    cast: Cast,
    leads: Query<Entity, (Or<(With<Player>, With<Heading>)>, Without<Sprite>)>,
    extras: Query<Entity, (Or<(With<Crazy>, With<Wreck>)>, Without<Sprite>)>,
    kinds: Query<(Kind, Option<&Heading>)>,
    mut commands: Commands,
) {
    if !status.is_changed() {
        return;
    }
    let most_extras: usize = if is_crowded(&cast) { 0 } else { MOST_SPRITES };
    for entity in leads.iter().chain(extras.iter().take(most_extras)) {
        let Ok((kind, heading)) = kinds.get(entity) else { continue };
        let (art, depth) = match kind {
            (true, ..) => (Art::Player, Depth::Player),
            (_, true, ..) => (Art::Robot, Depth::Robot),
            (_, _, true, _) => (Art::Dock, Depth::Dock),
            (.., true) => (Art::Wreck, Depth::Dock),
            _ => (Art::Crazy, Depth::Crazy),
        };
        let sprite = Sprite { image: gallery.get(art), custom_size: Some(Vec2::ONE), ..default() };
        let rotation = Quat::from_rotation_z(heading.map_or(0.0, |heading| angle(**heading)));
        commands.entity(entity).insert((
            sprite,
            Transform::from_xyz(0.0, 0.0, depth.z()),
            Swivel(rotation, rotation),
        ));
    }
}

pub(super) fn start_beat(
    mut beat: ResMut<Beat>,
    mut turns: MessageReader<TurnPlayed>,
    mut actors: Query<(Entity, &GridPosition, Option<&Heading>, &mut Swivel, Has<Player>)>,
    (settings, time): (Res<Settings>, Res<Time<Real>>),
) {
    let orders: Vec<Order> = turns.read().map(|played| played.0).collect();
    // Undo, a new level and several turns in one frame all jump.
    let glides: bool = orders.len() == 1 && !settings.reduced_motion;
    beat.started = time.elapsed_secs_f64();
    beat.seconds =
        if glides { beat.hurry.take().unwrap_or(TURN_SECONDS).min(TURN_SECONDS) } else { 0.0 };
    beat.before = std::mem::take(&mut beat.after);
    if orders.len() != 1 {
        beat.before.clear();
    }
    for (entity, position, heading, mut swivel, is_player) in &mut actors {
        beat.after.insert(entity, centre(**position));
        if is_player && matches!(orders[..], [Order::Teleport(_)]) {
            beat.before.insert(entity, centre(**position));
        }
        if let Some(heading) = heading {
            *swivel = Swivel(swivel.1, Quat::from_rotation_z(angle(**heading)));
        }
    }
}

pub(super) fn glide(
    mut actors: Query<(Entity, &GridPosition, &Swivel, Kind, &mut Transform, &mut Sprite)>,
    (beat, time): (Res<Beat>, Res<Time<Real>>),
    (status, gallery): (Res<Status>, Res<Gallery>),
    mut awake: ResMut<Awake>,
) {
    let progress: f32 = beat.progress(&time);
    if progress < 1.0 {
        awake.stay();
    }
    for (entity, position, swivel, (is_player, is_robot, _, is_wreck), mut transform, mut sprite) in
        &mut actors
    {
        let share: f32 = part(
            if is_player {
                PLAYER_MOVES
            } else if is_robot {
                ROBOT_DRIVES
            } else {
                CRAZIES_CHASE
            },
            progress,
        );
        let (from, to): (Option<Vec2>, Vec2) =
            (beat.before.get(&entity).copied(), centre(**position));
        let is_unborn: bool = is_wreck && from.is_none() && progress < 1.0;
        // The victim of a loss is knocked aside, so that it shows under the culprit.
        let shove: Vec2 = if is_player && status.outcome == Outcome::Caught
            || is_robot && status.outcome == Outcome::Wrecked
        {
            Vec2::new(-0.3, -0.32) * part((0.8, 1.0), progress)
        } else {
            Vec2::ZERO
        };
        transform.set_if_neq(Transform {
            translation: (from.unwrap_or(to).lerp(to, share) + shove)
                .extend(transform.translation.z),
            rotation: swivel.0.slerp(swivel.1, share),
            scale: if is_unborn { Vec3::Z } else { Vec3::ONE },
        });
        if is_player {
            sprite.image = gallery.get(if status.outcome == Outcome::Caught && progress >= 1.0 {
                Art::PlayerCaught
            } else {
                Art::Player
            });
        }
    }
}

/// Every crazy Arduino stares at the player.
fn draw_pupils(
    crazies: Query<&Transform, With<Crazy>>,
    player: Query<&Transform, With<Player>>,
    framing: Res<Framing>,
    mut marks: ResMut<Marks>,
) {
    /// The eyes' places in the sprite.
    const EYES: [Vec2; 2] = [Vec2::new(-0.126, -0.008), Vec2::new(0.138, 0.024)];
    let prey: Vec2 = player.single().map_or(Vec2::ZERO, |player| player.translation.xy());
    let visible: Rect = framing.visible();
    for at in crazies
        .iter()
        .map(|crazy| crazy.translation.xy())
        .filter(|&at| framing.cell_size() >= 14.0 && visible.contains(at))
    {
        let glance: Vec2 = (prey - at).normalize_or_zero() * 0.042;
        marks.extend(
            EYES.map(|eye| {
                Mark::new(Art::Dot, at + eye + glance, 0.105, Depth::Crazy).tinted(NIGHT)
            }),
        );
    }
}

/// The shield, the ring around the scene of a loss, and rings that keep tiny actors findable.
fn draw_halos(
    cast: Cast,
    culprits: Query<(Entity, &GridPosition), (With<Crazy>, With<Sprite>)>,
    status: Res<Status>,
    (beat, time): (Res<Beat>, Res<Time<Real>>),
    framing: Res<Framing>,
    mut marks: ResMut<Marks>,
) {
    let robot: Option<Cell> = cast.robot().map(|robot| robot.cell);
    let at_least = |pixels: f32, cells: f32| (pixels / framing.cell_size()).max(cells);
    if framing.cell_size() < 18.0 {
        let opacity: f32 = if framing.cell_size() < 9.0 { 1.0 } else { 0.25 };
        let landmarks = [(Art::Robot, cast.robot()), (Art::Dock, cast.dock())]
            .into_iter()
            .filter(|_| framing.cell_size() < 9.0);
        for (art, pose) in landmarks.filter_map(|(art, pose)| Some((art, pose?))) {
            marks.push(
                Mark::new(art, centre(pose.cell), at_least(16.0, 1.0), Depth::Over)
                    .turned(angle(pose.facing)),
            );
        }
        marks.extend(cast.player().map(|cell| {
            Mark::new(Art::Ring, centre(cell), at_least(36.0, 4.6), Depth::Over)
                .tinted(SKY.with_alpha(opacity))
        }));
    }
    if !beat.is_over(&time) && (status.outcome.is_lost() || status.command != Some(Command::Wait)) {
        return;
    }
    if cast.player().is_some() && cast.robot() == cast.dock() {
        marks.extend(robot.map(|cell| Mark::new(Art::Shield, centre(cell), 1.4, Depth::Over)));
    }
    let scene: Option<Cell> = if status.outcome == Outcome::Wrecked {
        robot
    } else {
        cast.player().filter(|_| status.outcome.is_lost())
    };
    marks.extend(scene.map(|cell| {
        Mark::new(Art::Target, centre(cell) - 0.14, at_least(30.0, 1.75), Depth::Over)
            .tinted(DANGER)
    }));
    // Where the culprits came from.
    for (entity, position) in culprits.iter().filter(|(_, position)| Some(***position) == scene) {
        if let Some(&from) = beat.before.get(&entity).filter(|&&from| from != centre(**position)) {
            let heading: f32 = Vec2::Y.angle_to(centre(**position) - from);
            marks.push(
                Mark::new(Art::Chevron, from, 0.4, Depth::Over).turned(heading).tinted(DANGER),
            );
        }
    }
}
