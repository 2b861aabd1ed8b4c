//! The look mode: the move keys steer a cursor, and the game says what is in its cell.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::key_warnings::KeyWarnings;
use super::places::place;
use super::route::command_words;
use super::scene::BoardScene;
use super::things::BoardThing;
use crate::game::controls::{
    BoardTouched, Control, ControlUsed, KeyBindings, LookCursor, UseControl,
};
use crate::game::frame::{GameSystems, PerScreen};
use crate::game::screens::steering::is_steering;
use crate::game::ui::{Topic, Voice};
use crate::localization::{LocalizedText, tr};
use crate::rules::{Cell, Keypad, Kind, Outcome, WAKING_RANGE};
use crate::sim::GameStatus;

pub(super) fn plugin(app: &mut App) {
    app.init_per_screen::<LookFindings>();
    app.add_observer(use_control.run_if(is_steering)).add_observer(follow_click.run_if(is_looking));
    let is_stale = resource_changed::<GameStatus>.and_then(is_looking);
    app.add_systems(Update, follow_game.run_if(is_stale).in_set(GameSystems::Act));
}

pub(super) fn is_looking(cursor: Res<LookCursor>) -> bool {
    cursor.0.is_some()
}

/// What is known of the cursor's cell. It is worked out when the cursor or the game moves.
#[derive(Resource, Default)]
pub(super) struct LookFindings {
    /// What is there, and where that is.
    pub(super) headline: LocalizedText,
    /// What happens there, and the rules of what is there.
    pub(super) details: Vec<LocalizedText>,
    /// The number of the robot's command that the cursor follows next, or 0 if it is off the route.
    followed: usize,
}

/// The system parameter that moves the cursor.
#[derive(SystemParam)]
struct Looker<'w, 's> {
    cursor: ResMut<'w, LookCursor>,
    findings: ResMut<'w, LookFindings>,
    scene: BoardScene<'w, 's>,
    warnings: KeyWarnings<'w>,
    voice: Voice<'w>,
}

impl Looker<'_, '_> {
    /// Puts the cursor on `cell` without a word.
    fn examine(&mut self, cell: Cell) {
        let scene = &self.scene;
        let mut things: Vec<_> =
            scene.things().filter(|&(at, _)| at == cell).map(|(_, thing)| thing).collect();
        things.sort_by_key(|thing| thing.rank());
        let is_floor = scene.level.board.is_floor(cell);
        let name = match (things.is_empty(), is_floor) {
            (false, _) => LocalizedText::list(things.iter().map(|thing| thing.name()), ", "),
            (true, true) => tr!("look-floor").into(),
            (true, false) => tr!("tool-wall").into(),
        };
        let key = scene.actors.player().and_then(|player| Keypad::between(player, cell));
        let wakes = |(at, thing): (Cell, BoardThing)| {
            matches!(thing, BoardThing::Piece(Kind::Sleeper))
                && (1..=WAKING_RANGE).contains(&at.steps_to(cell))
        };
        let events = [
            key.and_then(|key| self.warnings.of_key(key)),
            scene.trip().and_then(|trip| trip.visit(cell)),
            (is_floor && scene.things().any(wakes)).then(|| tr!("look-wakes").into()),
        ];
        let rules = things.iter().map(|thing| thing.rule(&scene.level));
        *self.findings = LookFindings {
            headline: tr!("spoken-thing", name, place = place(cell, scene.origin())),
            details: events.into_iter().flatten().chain(rules).collect(),
            followed: 0,
        };
        self.cursor.0 = Some(cell);
    }

    /// Puts the cursor on `cell`, and says what is there.
    fn look_at(&mut self, cell: Cell) {
        self.examine(cell);
        let LookFindings { headline, details, .. } = &*self.findings;
        self.voice
            .say(Topic::Pointed, LocalizedText::list([headline].into_iter().chain(details), " "));
    }

    /// Goes to the next thing, from the nearest to the player to the farthest, and then round again.
    fn next_piece(&mut self) {
        let origin = self.scene.origin();
        let order = |cell: Cell| (cell.steps_to(origin), cell);
        let here = order(self.cursor.0.unwrap_or(origin));
        let later = self.scene.things().map(|(cell, _)| order(cell)).filter(|&other| other > here);
        let next = later.min().map_or(origin, |(_, cell)| cell);
        self.look_at(next);
    }

    /// Follows one more command of the robot's route. After the last it begins again at the robot,
    /// where it tells the whole route.
    fn next_stop(&mut self) {
        let followed = if self.cursor.0.is_some() { self.findings.followed } else { 0 };
        let (cell, words, followed) = match self.scene.trip() {
            None => (self.cursor.0.unwrap_or(self.scene.origin()), tr!("look-no-route").into(), 0),
            Some(trip) => match followed.checked_sub(1).and_then(|index| trip.steps().nth(index)) {
                Some((command, to)) => {
                    let command = command_words(command, to);
                    (to.cell, tr!("look-command", number = followed, command), followed + 1)
                }
                None => (trip.robot.cell, trip.words(), 1),
            },
        };
        self.examine(cell);
        self.voice.say(Topic::Pointed, words.clone().and(Some(&self.findings.headline)));
        self.findings.details = vec![words];
        self.findings.followed = followed;
    }
}

fn use_control(
    used: On<ControlUsed>,
    mut looker: Looker,
    bindings: Res<KeyBindings>,
    mut commands: Commands,
) {
    use Control::*;
    let was_looking = looker.cursor.0.is_some();
    match (used.control, looker.cursor.0) {
        (Look, None) => looker.look_at(looker.scene.origin()),
        (NextPiece, _) => looker.next_piece(),
        (NextStop, _) => looker.next_stop(),
        (_, None) | (Describe | ZoomIn | ZoomOut | Fit, _) => {}
        (Move(Keypad::Stay), _) => {
            looker.examine(looker.scene.origin());
            if looker.voice.is_heard() {
                commands.trigger(UseControl(Describe));
            }
        }
        (Move(key), Some(cell)) if looker.scene.level.board.contains(key.step_from(cell)) => {
            looker.look_at(key.step_from(cell))
        }
        (Move(_), _) if used.held => {}
        (Move(_), _) => looker.voice.say(Topic::Pointed, tr!("look-edge")),
        // Any other control ends the mode, and then does what it always does.
        _ => {
            looker.cursor.0 = None;
            looker.voice.say(Topic::Notice, tr!("look-ended"));
        }
    }
    if !was_looking && looker.cursor.0.is_some() {
        looker.voice.say(Topic::Notice, tr!("look-begun"));
        if used.control == Look {
            let [piece, route, end] = [NextPiece, NextStop, Look].map(|key| bindings.label(key));
            looker.voice.say(Topic::Mark, tr!("look-keys", piece, route, end));
        }
    }
}

fn follow_click(touch: On<BoardTouched>, mut looker: Looker) {
    if looker.scene.level.board.contains(touch.cell) && looker.cursor.0 != Some(touch.cell) {
        looker.look_at(touch.cell);
    }
}

/// The game may go on by itself, as in Rush or while the robot drives home.
fn follow_game(status: Res<GameStatus>, mut looker: Looker) {
    if status.outcome != Outcome::Playing {
        looker.cursor.0 = None;
    } else if let Some(cell) = looker.cursor.0 {
        looker.examine(cell);
    }
}
