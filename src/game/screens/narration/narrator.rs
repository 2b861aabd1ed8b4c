//! Tells a screen reader what happens in a game: the level, each turn, a preview, and what the
//! robot says. None of these systems runs while no reader does.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::chasers::StuckChasers;
use super::key_warnings::KeyWarnings;
use super::overview::{changing_things, whole_board};
use super::route::Trip;
use super::scene::BoardScene;
use super::turn::TurnStory;
use crate::game::controls::{Control, ControlUsed, KeyBindings};
use crate::game::frame::{GameSystems, OnScreen, PerScreen, Screen, WindowSubtitle};
use crate::game::screens::playback::Timeline;
use crate::game::screens::steering::{KeyPreview, LevelRules, is_steering, pointed_move};
use crate::game::ui::{Toast, Topic, Voice, is_same_message, reader_is_running};
use crate::game::view::{AbandonedRoute, Bubble, RobotRoute, Speech, TurnPlayback};
use crate::localization::{LocalizedText, tr};
use crate::rules::{Keypad, Outcome, Report};
use crate::sim::{GameStatus, TurnPlayed, is_settled};

/// In a crowd, a preview tells only of the pieces within so many steps of the player.
const PREVIEW_RADIUS: i16 = 16;

pub(super) fn plugin(app: &mut App) {
    app.init_per_screen::<HeardSpeech>()
        .init_per_screen::<StuckChasers>()
        .init_per_screen::<UnattendedTurns>();
    app.add_observer(describe_on_request.run_if(is_steering));
    // By this set the screen has named the level, and has chosen the robot's words.
    app.add_systems(
        Update,
        (
            ((tell_board, pointed_move.pipe(tell_preview)).chain(), tell_preview_mode, tell_speech)
                .run_if(is_steering),
            tell_paused_timeline.in_set(OnScreen(Screen::Watch)),
        )
            .run_if(reader_is_running.and_then(is_settled))
            .in_set(GameSystems::Menus),
    );
}

/// Whether turns follow each other without the player, too fast to be told. Only the last then is.
#[derive(Resource, Default)]
pub(crate) struct UnattendedTurns(pub(crate) bool);

fn join(sentences: impl IntoIterator<Item = LocalizedText>) -> LocalizedText {
    LocalizedText::list(sentences, " ")
}

/// The system parameter for the full description of a level.
#[derive(SystemParam)]
struct LevelDescription<'w, 's> {
    scene: BoardScene<'w, 's>,
    warnings: KeyWarnings<'w>,
    subtitle: Res<'w, WindowSubtitle>,
}

impl LevelDescription<'_, '_> {
    fn title(&self) -> Option<LocalizedText> {
        self.subtitle.0.as_ref().map(|title| tr!("spoken-title", title))
    }

    fn words(&self) -> LocalizedText {
        let title = self.title().into_iter();
        join(title.chain(self.warnings.sentence()).chain(whole_board(&self.scene)))
    }
}

/// Describes a level that has opened, tells the turns that were played, or says where a jump such
/// as an undo has led.
fn tell_board(
    description: LevelDescription,
    status: Res<GameStatus>,
    abandoned: Res<AbandonedRoute>,
    bindings: Res<KeyBindings>,
    mut turns: MessageReader<TurnPlayed>,
    playback: TurnPlayback,
    unattended: Res<UnattendedTurns>,
    mut stuck: ResMut<StuckChasers>,
    mut knows_keys: Local<bool>,
    mut untold: Local<Option<LocalizedText>>,
    mut voice: Voice,
) {
    let LevelDescription { scene, warnings, .. } = &description;
    let turns: Vec<_> = turns.read().collect();
    if scene.level.is_changed() {
        let keys = (!std::mem::replace(&mut *knows_keys, true)).then(|| {
            let [describe, look, preview] = [Control::Describe, Control::Look, Control::Preview]
                .map(|control| bindings.label(control));
            tr!("spoken-keys", describe, look, preview)
        });
        *stuck = default();
        *untold = Some(description.words().and(keys));
    } else if let Some((last, earlier)) = turns.split_last() {
        let story = TurnStory {
            report: last,
            earlier: earlier.iter().map(|turn| -> &Report { turn }).collect(),
            stuck: &stuck,
            level: &scene.level,
            crazies_left: scene.actors.crazies_left(),
            trip: scene.trip(),
            is_rerouted: abandoned.0.is_some(),
        };
        *untold = Some(story.words(warnings.clauses()));
        *stuck = stuck.after(last);
    } else if status.is_changed() {
        *stuck = default();
        let sentences = warnings.sentence().into_iter().chain(changing_things(scene));
        let turn = tr!("spoken-back-at-turn", turn = status.turn);
        *untold = Some(turn.and(Some(join(sentences))));
    }
    // The last turn waits for the card of the result, which takes the focus and would cut it off.
    let is_due =
        if status.outcome == Outcome::Playing { !unattended.0 } else { playback.is_over() };
    if let Some(words) = untold.take_if(|_| is_due) {
        voice.say(Topic::Board, words);
    }
}

fn describe_on_request(
    used: On<ControlUsed>,
    description: LevelDescription,
    bubble: Res<Bubble>,
    mut voice: Voice,
    mut commands: Commands,
) {
    if used.control != Control::Describe {
        return;
    }
    if voice.is_heard() {
        voice.say(Topic::Board, description.words().and(bubble.speech.as_ref().map(speech_words)));
    } else {
        commands.trigger(Toast::news(tr!("spoken-no-reader")));
    }
}

/// In the autopilot and in a replay, says where the timeline has come to rest.
fn tell_paused_timeline(
    description: LevelDescription,
    status: Res<GameStatus>,
    timeline: Res<Timeline>,
    mut told: Local<Option<(usize, GameStatus)>>,
    mut voice: Voice,
) {
    let scene = &description.scene;
    if scene.level.is_changed() {
        *told = None;
    }
    if timeline.is_running() {
        return;
    }
    let things = match told.replace((timeline.position, *status)) {
        None => whole_board(scene),
        Some((_, before)) if before != *status => changing_things(scene),
        // A step of the search moves nobody.
        Some((position, _)) if position != timeline.position => Vec::new(),
        Some(_) => return,
    };
    voice.say(Topic::Board, join(description.title().into_iter().chain(things)));
}

fn tell_preview_mode(preview: Res<KeyPreview>, mut was_on: Local<bool>, mut voice: Voice) {
    if std::mem::replace(&mut *was_on, preview.is_on) != preview.is_on {
        let words =
            if preview.is_on { tr!("spoken-previews-on") } else { tr!("spoken-previews-off") };
        voice.say(Topic::Notice, words);
    }
}

/// Tells what the move that the player points at would do.
fn tell_preview(
    In(pointed): In<Option<Keypad>>,
    scene: BoardScene,
    rules: LevelRules,
    route: Res<RobotRoute>,
    status: Res<GameStatus>,
    stuck: Res<StuckChasers>,
    mut last: Local<Option<Keypad>>,
    mut voice: Voice,
) {
    let is_new = std::mem::replace(&mut *last, pointed) != pointed;
    let (Some(key), Some(player), true, Outcome::Playing) =
        (pointed, scene.actors.player(), is_new, status.outcome)
    else {
        return;
    };
    let now = rules.position_near(&scene.actors, |cell| cell.steps_to(player) <= PREVIEW_RADIUS);
    let mut lookahead = rules.lookahead();
    let outcome = match lookahead.report(&now, key) {
        Err(refusal) => refusal.message().into(),
        Ok((position, mut report)) => {
            let crazies_left = scene.actors.crazies_left() - report.destroyed().count();
            if report.outcome == Outcome::Won && crazies_left > 0 {
                // Only the near part of a crowd was played.
                report.outcome = Outcome::Playing;
            }
            let goal = lookahead.goal_in(&position);
            let new_search = lookahead.search_in(&position);
            let search = new_search.as_deref().or(scene.trip().map(|trip| trip.search));
            let trip =
                search.zip(position.robot).map(|(search, robot)| Trip { search, robot, goal });
            let is_rerouted = new_search.is_some()
                && trip.is_some_and(|trip| {
                    RobotRoute::new(trip.search, trip.robot).departs_from(&route)
                });
            let story = TurnStory {
                report: &report,
                earlier: Vec::new(),
                level: &scene.level,
                crazies_left,
                stuck: &stuck,
                trip,
                is_rerouted,
            };
            story.words(Vec::new())
        }
    };
    voice.say(Topic::Pointed, tr!("spoken-preview", key = key.digit(), outcome));
}

/// What the bubble has said on this screen.
#[derive(Resource, Default)]
struct HeardSpeech {
    last: Option<Speech>,
    /// The level's own lines. Its lesson comes back after every warning, and is read only once.
    lines: Vec<LocalizedText>,
}

fn speech_words(speech: &Speech) -> LocalizedText {
    let speaker = if speech.is_hint { tr!("common-hint") } else { tr!("character-robot") };
    tr!("spoken-speech", speaker, words = speech.words)
}

fn tell_speech(
    bubble: Res<Bubble>,
    bindings: Res<KeyBindings>,
    mut heard: ResMut<HeardSpeech>,
    mut voice: Voice,
) {
    if heard.last == bubble.speech {
        return;
    }
    let before = std::mem::replace(&mut heard.last, bubble.speech.clone());
    let Some(speech) = &bubble.speech else { return };
    let is_only_recounted =
        before.is_some_and(|before| is_same_message(&before.words, &speech.words));
    let is_levels_own = !speech.is_hint && !matches!(speech.words, LocalizedText::Message(..));
    if is_only_recounted || (is_levels_own && heard.lines.contains(&speech.words)) {
        return;
    }
    heard.lines.extend(is_levels_own.then(|| speech.words.clone()));
    let offer = speech
        .offer
        .map(|(control, name)| tr!("spoken-offer", name, key = bindings.label(control)));
    voice.say(Topic::Speech, speech_words(speech).and(offer));
}
