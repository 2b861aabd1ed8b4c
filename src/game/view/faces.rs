//! The faces of the actors. The player and the robot show how they feel, and the crazy Arduinos
//! keep their eyes on the player.

use bevy::prelude::*;

use super::looks::piece_look;
use super::options::ViewSystems;
use super::overlays::{Depth, Overlay, Overlays};
use super::turn_animation::{TurnAnimation, turn_is_shown};
use super::viewport::BoardViewport;
use crate::game::art::palette::NAVY;
use crate::game::art::{Art, SpriteImages};
use crate::game::frame::{GameSystems, PerScreen};
use crate::rules::{Cell, Outcome};
use crate::sim::{Actors, GameStatus, LoadedLevel, PieceKind, Player, Robot};

/// Pupils and the robot's face are left out on cells smaller than this, in logical pixels.
const MIN_CELL_SIZE: f32 = 14.0;

pub(super) fn plugin(app: &mut App) {
    app.init_per_screen::<Moods>().add_systems(
        Update,
        (
            (update_moods.run_if(turn_is_shown), show_player_mood)
                .chain()
                .in_set(ViewSystems::StartEffects),
            (draw_robot_face, draw_pupils).in_set(GameSystems::Describe),
        ),
    );
}

/// How a character feels.
#[derive(Clone, Copy, Default, PartialEq)]
enum Mood {
    #[default]
    Calm,
    /// A crazy Arduino is near enough to reach it in one turn.
    Afraid,
    /// The danger has just passed, or a crazy Arduino has just been destroyed.
    Relieved,
    Happy,
    /// It is caught or wrecked.
    Hurt,
}

/// The moods that the faces show. They change once the turn has been shown.
#[derive(Resource, Default)]
struct Moods {
    player: Mood,
    robot: Mood,
}

fn update_moods(
    mut moods: ResMut<Moods>,
    status: Res<GameStatus>,
    level: Res<LoadedLevel>,
    animation: Res<TurnAnimation>,
    actors: Actors,
) {
    if !status.is_changed() {
        return;
    }
    let report = &animation.report;
    let is_threatened = |cell: Cell| {
        actors.pieces().any(|piece| {
            let steps = i16::from(piece.kind.properties().steps);
            steps > 0 && piece.cell.steps_to(cell) <= steps
        })
    };
    let mood = |before: Mood, own_loss: Outcome, is_in_danger: bool| match status.outcome {
        outcome if outcome == own_loss => Mood::Hurt,
        Outcome::Won if status.turn > 0 => Mood::Happy,
        outcome if outcome.is_lost() || is_in_danger => Mood::Afraid,
        _ if report.destroyed().next().is_some() => Mood::Relieved,
        _ if before == Mood::Afraid && !report.incidents.is_empty() => Mood::Relieved,
        _ => Mood::Calm,
    };
    let exposed_robot = actors.robot().filter(|&robot| !level.shields(robot));
    *moods = Moods {
        player: mood(moods.player, Outcome::Caught, actors.player().is_some_and(is_threatened)),
        robot: mood(
            moods.robot,
            Outcome::Wrecked,
            exposed_robot.is_some_and(|robot| is_threatened(robot.cell)),
        ),
    };
}

fn show_player_mood(
    moods: Res<Moods>,
    mut sprite: Single<&mut Sprite, With<Player>>,
    sprite_images: Res<SpriteImages>,
) {
    let image = sprite_images.get(match moods.player {
        Mood::Calm => Art::Player,
        Mood::Afraid => Art::PlayerAfraid,
        Mood::Relieved => Art::PlayerRelieved,
        Mood::Happy => Art::PlayerHappy,
        Mood::Hurt => Art::PlayerCaught,
    });
    if sprite.image != image {
        sprite.image = image;
    }
}

/// The face is a sprite of its own, so that it stays upright when the robot turns.
fn draw_robot_face(
    moods: Res<Moods>,
    robot: Single<&Transform, With<Robot>>,
    viewport: Res<BoardViewport>,
    mut overlays: ResMut<Overlays>,
) {
    let face = match moods.robot {
        Mood::Calm => Art::FaceCalm,
        Mood::Afraid => Art::FaceAfraid,
        Mood::Relieved => Art::FaceRelieved,
        Mood::Happy => Art::FaceHappy,
        Mood::Hurt => Art::FaceWrecked,
    };
    if viewport.cell_size() >= MIN_CELL_SIZE {
        overlays.push(Overlay::new(face, robot.translation.xy(), 1.0, Depth::Robot));
    }
}

/// Draws pupils that look at the player on the pieces whose sprites have empty eyes.
fn draw_pupils(
    pieces: Query<(&PieceKind, &Transform)>,
    player: Query<&Transform, With<Player>>,
    viewport: Res<BoardViewport>,
    mut overlays: ResMut<Overlays>,
) {
    /// The eyes' places in the sprite.
    const EYES: [Vec2; 2] = [Vec2::new(-0.126, -0.008), Vec2::new(0.138, 0.024)];
    if viewport.cell_size() < MIN_CELL_SIZE {
        return;
    }
    let player_position = player.single().map_or(Vec2::ZERO, |player| player.translation.xy());
    let visible = viewport.visible();
    for (kind, transform) in &pieces {
        let look = piece_look(**kind);
        let at = transform.translation.xy();
        if look.sprite != look.portrait && visible.contains(at) {
            let glance = (player_position - at).normalize_or_zero() * 0.042;
            let side = transform.scale.x;
            let pupil =
                |eye| Overlay::new(Art::Dot, at + (eye + glance) * side, 0.105 * side, look.depth);
            overlays.extend(EYES.map(|eye| pupil(eye).tinted(NAVY)));
        }
    }
}
