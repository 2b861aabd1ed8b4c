//! The card that ends a level: what happened, and where to go from here.

use bevy::prelude::*;

use super::session::PlaySession;
use crate::game::controls::{Control, UseControl};
use crate::game::files::{CopyText, OpenId};
use crate::game::frame::{GameSystems, OnScreen, Screen};
use crate::game::levels::{LevelOrigin, LevelWithOrigin, PackProgress, Series};
use crate::game::navigation::{DailyPage, EndingPage, MapPage, OpenEditor, OpenLevel, OpenWatch};
use crate::game::screens::result::ResultBanner;
use crate::game::screens::steering::ControlQueue;
use crate::game::ui::{Dialog, Medal, MenuStack, OpenPage, or_dash};
use crate::rules::Outcome;
use crate::search::{LevelId, fresh_seed};
use crate::sim::{History, Order, Pathfinder, Status};
use crate::words::{Words, say};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        show_result.in_set(GameSystems::React).in_set(OnScreen(Screen::Play)).run_if(is_over),
    );
}

fn is_over(status: Res<Status>, queue: Res<ControlQueue>, menus: Res<MenuStack>) -> bool {
    status.outcome != Outcome::Playing && queue.is_empty() && !menus.is_open()
}

fn show_result(
    session: Res<PlaySession>,
    pack_progress: PackProgress,
    time: Res<Time<Real>>,
    status: Res<Status>,
    history: Res<History>,
    pathfinder: Res<Pathfinder>,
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
            with_next(praise, &session, &pack_progress)
        }
    };
    let dialog = dialog
        .choice(say!("common-restart"), UseControl(Control::Restart))
        .choice(say!("common-menu"), UseControl(Control::Menu));
    let record = session
        .record_key
        .as_deref()
        .filter(|_| status.outcome == Outcome::Won)
        .map(|key| pack_progress.records.record(key));
    let slip = pathfinder.distances().and_then(|distances| {
        super::race::first_slip(&session.level, distances, &history.orders()[..status.turn])
    });
    commands.trigger(OpenPage::new(ResultBanner {
        about: slip.map(|slip| slip.from.cell),
        medals: record.map(|record| {
            (Medal::ALL.map(|medal| medal.is_in(record, session.par)), time.elapsed_secs())
        }),
        dialog,
    }));
}

fn praise(session: &PlaySession, orders: &[Order], pathfinder: &Pathfinder) -> Dialog {
    let turns = orders.len();
    let record = match session.former_best {
        _ if session.aided => Some(say!("play-with-help-so").into()),
        Some(best) if turns < best as usize => Some(say!("play-new-best-was", best)),
        _ => None,
    };
    let flawless = Words::from(say!("play-nobody-can-do"));
    if let Some(distances) = pathfinder.distances().filter(|_| session.is_race()) {
        let title = say!("play-you-search", turns, par = or_dash(session.par));
        let text =
            super::race::first_slip(&session.level, distances, orders).map_or(flawless, |slip| {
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

/// Adds the buttons that lead on from a win, which depend on where the level is from.
fn with_next(dialog: Dialog, session: &PlaySession, progress: &PackProgress) -> Dialog {
    let in_pack =
        progress.packs.find(&session.origin).filter(|(pack, _)| pack.series == Series::Campaign);
    let daily_result = session.daily().and_then(|daily| daily.result(&progress.records));
    let dialog = match (&session.origin, in_pack) {
        (LevelOrigin::Draft, _) => dialog.choice(say!("common-editor"), OpenEditor::CurrentDraft),
        (_, Some((pack, level))) if pack.ends_with(level) => dialog.choice(
            say!("common-next"),
            OpenPage::new(EndingPage { pack: pack.id.clone(), since: None }),
        ),
        (_, Some((pack, level))) if let Some(next) = progress.next_after(pack.series, level) => {
            dialog.choice(say!("common-next"), OpenLevel::new(next.with_origin()))
        }
        _ if let Some(text) = daily_result => dialog
            .choice(say!("play-copy-result"), CopyText::result(text))
            .choice(say!("play-daily-too"), OpenPage::new(DailyPage)),
        (LevelOrigin::Generated(id), _) => {
            dialog.choice(say!("common-next"), OpenId(LevelId { seed: fresh_seed(), ..id.clone() }))
        }
        _ => dialog.choice(say!("common-worlds"), OpenPage::new(MapPage::default())),
    };
    if session.is_race() {
        let maze = LevelWithOrigin { level: session.level.clone(), origin: session.origin.clone() };
        dialog.choice(say!("common-watch"), OpenWatch::Maze(maze))
    } else {
        dialog
    }
}
