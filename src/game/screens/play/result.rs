//! The card that ends a level: what happened, and where to go from here.

use bevy::prelude::*;

use super::race;
use super::session::Session;
use crate::game::base::{GameSystems, Screen, Standing};
use crate::game::controls::{Control, UseControl};
use crate::game::flow::{CopyText, DailyPage, EndingPage, LevelsPage, OpenId, Opening};
use crate::game::screens::result::ResultBanner;
use crate::game::screens::steering::Intents;
use crate::game::ui::{Dialog, Medal, Menus, OpenPage, or_dash};
use crate::rules::Outcome;
use crate::search::{LevelId, fresh_seed};
use crate::sim::{History, Order, Pathfinder, Status};
use crate::words::count;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        show_result.in_set(GameSystems::React).run_if(in_state(Screen::Play).and_then(is_over)),
    );
}

fn is_over(status: Res<Status>, intents: Res<Intents>, menus: Res<Menus>) -> bool {
    status.outcome != Outcome::Playing && intents.is_empty() && !menus.is_open()
}

fn show_result(
    (session, standing, time): (Res<Session>, Standing, Res<Time<Real>>),
    (status, history, pathfinder): (Res<Status>, Res<History>, Res<Pathfinder>),
    mut commands: Commands,
) {
    let loss = |title, text| Dialog::new(title, text).choice("Undo", UseControl(Control::Undo));
    let dialog = match status.outcome {
        Outcome::Caught => loss("Caught", "A crazy Arduino reached you."),
        Outcome::Wrecked => {
            loss("The robot is wrecked", "A crazy Arduino landed on it before it was docked.")
        }
        Outcome::Won | Outcome::Playing => {
            let praise = praise(&session, &history.orders()[..status.turn], &pathfinder);
            with_next(praise, &session, &standing)
        }
    };
    let dialog = dialog
        .choice("Restart", UseControl(Control::Restart))
        .choice("Menu", UseControl(Control::Menu));
    let record = session
        .key
        .as_deref()
        .filter(|_| status.outcome == Outcome::Won)
        .map(|key| standing.progress.record(key));
    let slip = pathfinder.distances().and_then(|distances| {
        race::first_slip(&session.level, distances, &history.orders()[..status.turn])
    });
    commands.trigger(OpenPage::new(ResultBanner {
        about: slip.map(|slip| slip.from.cell),
        medals: record.map(|record| {
            (Medal::ALL.map(|medal| medal.is_in(record, session.par)), time.elapsed_secs())
        }),
        dialog,
    }));
}

fn praise(session: &Session, orders: &[Order], pathfinder: &Pathfinder) -> Dialog {
    let turns = orders.len();
    let aided = match session.former_best {
        _ if session.aided => " With help, so it is not a record.".into(),
        Some(best) if turns < best as usize => format!(" A new best: it was {best}."),
        _ => String::new(),
    };
    if let Some(distances) = pathfinder.distances().filter(|_| session.is_race()) {
        let title =
            format!("You: {}. The search: {}.", count(turns, "command"), or_dash(session.par));
        let text = match race::first_slip(&session.level, distances, orders) {
            Some(slip) => format!(
                "You first lost a command at number {}, on {}: {} instead of {}.",
                slip.index + 1,
                slip.from.cell,
                slip.given,
                slip.better
            ),
            None => "Nobody can do better.".into(),
        };
        return Dialog::new(title, text + &aided);
    }
    let (title, par) = match session.par {
        Some(par) if turns <= par as usize => ("Won in par!", " Nobody can do better.".to_owned()),
        Some(par) => ("Won!", format!(" Par is {par}.")),
        None => ("Won!", String::new()),
    };
    let docked = if session.level.dock.is_some() { " and the robot docked" } else { "" };
    Dialog::new(title, format!("Board cleared{docked} in {}.{par}{aided}", count(turns, "turn")))
}

fn with_next(dialog: Dialog, session: &Session, standing: &Standing) -> Dialog {
    let campaign = &standing.campaign;
    let dialog = match (
        session.stage,
        session.daily().and_then(|daily| daily.result(&standing.progress)),
        session.id(),
    ) {
        _ if session.key.is_none() => dialog.choice("Editor", Opening::Editor),
        (Some(index), ..) if campaign.ends_its_world(&campaign[index]) => dialog.choice(
            "Next",
            OpenPage::new(EndingPage { world: campaign[index].world, since: None }),
        ),
        (Some(index), ..) if let Some(next) = standing.next_after(index) => {
            dialog.choice("Next", Opening::Stage(next))
        }
        (_, Some(text), _) => dialog
            .choice("Copy result", CopyText { what: "your result", text })
            .choice("Daily", OpenPage::new(DailyPage)),
        (.., Some(id)) => dialog.choice("Next", OpenId(LevelId { seed: fresh_seed(), ..id })),
        _ => dialog.choice("Worlds", OpenPage::new(LevelsPage::default())),
    };
    if session.is_race() {
        dialog.choice("Watch", Opening::Autopilot(session.level.clone()))
    } else {
        dialog
    }
}
