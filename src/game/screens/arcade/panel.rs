//! The panel beside Arcade, and what it adds to the pause menu.

use bevy::prelude::*;

use super::state::Arcade;
use super::turns::clock_runs;
use crate::arcade::Action;
use crate::game::base::{Awake, Caption, GameSystems, Screen};
use crate::game::controls::Control;
use crate::game::flow::{CopyGame, CopyText, Opening};
use crate::game::screens::replay_file::replay_file;
use crate::game::screens::steering::{Hint, KeypadPanel};
use crate::game::ui::theme::{DANGER, MINT};
use crate::game::ui::{
    self, AddPage, Layer, Ui, Widget, control_item, item, label, note, or_dash, section, shorten,
};
use crate::rules::{Level, Outcome};
use crate::sim::{Actors, History, Status};
use crate::storage::Progress;

const CONTROLS: [Control; 6] = [
    Control::Teleport,
    Control::LastStand,
    Control::Preview,
    Control::Hint,
    Control::Autoplay,
    Control::Menu,
];

pub(super) fn plugin(app: &mut App) {
    app.add_pause_items(Screen::Arcade, pause_items);
    app.add_observer(copy_wave.run_if(in_state(Screen::Arcade)));
    let stay_awake = |mut awake: ResMut<Awake>| awake.stay();
    app.add_systems(
        Update,
        (
            (mark_hint, stay_awake.run_if(clock_runs)).in_set(GameSystems::React),
            describe.in_set(GameSystems::Describe),
        )
            .run_if(in_state(Screen::Arcade)),
    );
}

fn mark_hint(game: Res<Arcade>, mut hint: ResMut<Hint>) {
    hint.0 = match game.plan.front() {
        Some(&Action::Step(key)) if game.wants_hint => Some(key),
        _ => None,
    };
}

fn describe(
    (game, status, progress): (Res<Arcade>, Res<Status>, Res<Progress>),
    window: Single<&Window>,
    actors: Actors,
    keypad: KeypadPanel,
    mut caption: ResMut<Caption>,
    mut ui: ResMut<Ui>,
) {
    let wave: u32 = game.run.waves_cleared + u32::from(status.outcome != Outcome::Won);
    caption.0 = format!(
        "Arcade, wave {wave}, turn {}, score {}, {}",
        status.turn,
        game.run.score,
        status.outcome.name()
    );
    let best: Option<u32> = progress.scores(game.rush).next().map(|entry| entry.score);
    let teleport =
        |words: &str| note(words).child(ui::control_button(&keypad.bindings, Control::Teleport));
    let footer: Widget = match game.plan.front().filter(|_| game.wants_hint) {
        _ if status.outcome == Outcome::Won => note(format!("Wave {wave} cleared!")).outline(MINT),
        _ if game.autoplay && !status.outcome.is_lost() => {
            note("Autoplay. Any move key takes over.").outline(MINT)
        }
        _ if keypad.forecast.every_move_loses() => {
            teleport("No move is safe. Only a teleport remains.").outline(DANGER)
        }
        Some(Action::Step(key)) => note(format!("Press {}.", key.digit())).outline(MINT),
        Some(_) => teleport("This is the best moment to teleport.").outline(MINT),
        None => note(
            "A teleport can land you next to one of them. A last stand waits the wave out, for a bonus.",
        ),
    };
    let clock = game.rush.then(|| {
        section(
            if window.focused { "Time for this move" } else { "Paused" },
            ui::bar(1.0 - game.clock / game.patience()),
        )
    });
    let panel: Widget =
        ui::panel(if game.rush { "Arcade: Rush" } else { "Arcade" }, &format!("Wave {wave}"))
            .child(ui::stats([
                ("Score", game.run.score.to_string()),
                ("Best", or_dash(best)),
                ("Turn", status.turn.to_string()),
            ]))
            .child(ui::crazies_goal(actors.crazies_left()))
            .children(clock)
            .child(keypad.moves(&CONTROLS))
            .child(label(format!("Seed: {}", shorten(&game.run.seed, 20)), 13.0).dim());
    ui.show(Layer::Panel, panel.child(ui::spacer()).child(keypad.preview_note().unwrap_or(footer)));
}

fn pause_items(game: Res<Arcade>) -> Vec<Widget> {
    let replay = item("Replay this run", Opening::WatchRun(game.saved()));
    vec![control_item(Control::Hint), control_item(Control::Autoplay), replay]
}

fn copy_wave(_: On<CopyGame>, game: Res<Arcade>, history: Res<History>, mut commands: Commands) {
    let wave = Level { name: None, ..Level::clone(&game.wave) };
    commands.trigger(CopyText::game(replay_file(&wave, history.orders())));
}
