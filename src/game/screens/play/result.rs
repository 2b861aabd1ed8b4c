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
use crate::words::{Words, say};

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
    let loss = |title, text| {
        Dialog::new(title, text).choice(say!("common-undo"), UseControl(Control::Undo))
    };
    let dialog = match status.outcome {
        Outcome::Caught => loss(say!("play-caught"), say!("play-crazy-arduino-reached")),
        Outcome::Wrecked => loss(say!("play-robot-wrecked"), say!("play-crazy-arduino-landed")),
        Outcome::Won | Outcome::Playing => {
            let praise = praise(&session, &history.orders()[..status.turn], &pathfinder);
            with_next(praise, &session, &standing)
        }
    };
    let dialog = dialog
        .choice(say!("common-restart"), UseControl(Control::Restart))
        .choice(say!("common-menu"), UseControl(Control::Menu));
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
    let record = match session.former_best {
        _ if session.aided => Some(say!("play-with-help-so").into()),
        Some(best) if turns < best as usize => Some(say!("play-new-best-was", best)),
        _ => None,
    };
    let flawless = Words::from(say!("play-nobody-can-do"));
    if let Some(distances) = pathfinder.distances().filter(|_| session.is_race()) {
        let title = say!("play-you-search", turns, par = or_dash(session.par));
        let text = race::first_slip(&session.level, distances, orders).map_or(flawless, |slip| {
            say!(
                "play-you-first-lost",
                number = slip.index + 1,
                cell = slip.from.cell,
                given = slip.given.label(),
                better = slip.better.label()
            )
        });
        return Dialog::new(title, text.and(record));
    }
    let (title, par) = match session.par {
        Some(par) if turns <= par as usize && !session.aided => {
            (say!("play-won-par"), Some(flawless))
        }
        par => (say!("play-won"), par.map(|par| say!("play-par-par", par))),
    };
    let feat = match session.level.dock {
        Some(_) => say!("play-board-cleared-robot", turns),
        None => say!("play-board-cleared", turns),
    };
    Dialog::new(title, feat.and(par).and(record))
}

fn with_next(dialog: Dialog, session: &Session, standing: &Standing) -> Dialog {
    let campaign = &standing.campaign;
    let dialog = match (
        session.stage,
        session.daily().and_then(|daily| daily.result(&standing.progress)),
        session.id(),
    ) {
        _ if session.key.is_none() => dialog.choice(say!("common-editor"), Opening::Editor),
        (Some(index), ..) if campaign.ends_its_world(&campaign[index]) => dialog.choice(
            say!("common-next"),
            OpenPage::new(EndingPage { world: campaign[index].world, since: None }),
        ),
        (Some(index), ..) if let Some(next) = standing.next_after(index) => {
            dialog.choice(say!("common-next"), Opening::Stage(next))
        }
        (_, Some(text), _) => dialog
            .choice(say!("play-copy-result"), CopyText::result(text))
            .choice(say!("play-daily-too"), OpenPage::new(DailyPage)),
        (.., Some(id)) => {
            dialog.choice(say!("common-next"), OpenId(LevelId { seed: fresh_seed(), ..id }))
        }
        _ => dialog.choice(say!("common-worlds"), OpenPage::new(LevelsPage::default())),
    };
    if session.is_race() {
        dialog.choice(say!("common-watch"), Opening::Autopilot(session.level.clone()))
    } else {
        dialog
    }
}
