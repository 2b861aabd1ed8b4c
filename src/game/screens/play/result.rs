//! The banner that ends a level: what happened, and where to go from here.

use bevy::prelude::*;

use super::session::PlaySession;
use super::sharing::Sharing;
use crate::game::controls::{Control, UseControl};
use crate::game::files::{CopyText, OpenId};
use crate::game::frame::{GameSystems, OnScreen, Screen};
use crate::game::levels::{LevelOrigin, LevelWithOrigin, PackProgress, Series};
use crate::game::navigation::{DailyPage, EndingPage, MapPage, OpenEditor, OpenLevel, OpenWatch};
use crate::game::screens::result::{NextPad, ResultBanner};
use crate::game::screens::steering::ControlQueue;
use crate::game::ui::{Dialog, Medal, MenuStack, OpenPage, or_dash, shorten_user_text};
use crate::localization::{LocalizedText, tr};
use crate::rules::Outcome;
use crate::search::{LevelId, fresh_seed};
use crate::sim::{GameStatus, History, Order, Pathfinder};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        show_result.in_set(GameSystems::React).in_set(OnScreen(Screen::Play)).run_if(is_over),
    );
}

/// The banner waits for the queued controls, since one of them may be an undo.
fn is_over(status: Res<GameStatus>, queue: Res<ControlQueue>, menus: Res<MenuStack>) -> bool {
    status.outcome != Outcome::Playing && queue.is_empty() && !menus.is_open()
}

fn show_result(
    session: Res<PlaySession>,
    pack_progress: PackProgress,

    status: Res<GameStatus>,
    history: Res<History>,
    pathfinder: Res<Pathfinder>,
    sharing: Sharing,
    mut commands: Commands,
) {
    let loss = |title, text| {
        Dialog::new(title, text).choice(tr!("common-undo"), UseControl(Control::Undo))
    };
    let dialog = match status.outcome {
        Outcome::Caught => loss(tr!("result-caught-title"), tr!("result-caught-text")),
        Outcome::Wrecked => loss(tr!("result-wrecked-title"), tr!("result-wrecked-text")),
        Outcome::Won | Outcome::Playing => {
            let dialog = win_dialog(&session, &history.orders()[..status.turn], &pathfinder);
            sharing.add_to_win(with_next_buttons(dialog, &session, &pack_progress))
        }
    };
    let dialog = dialog
        .choice(tr!("common-restart"), UseControl(Control::Restart))
        .choice(tr!("common-menu"), UseControl(Control::Menu));
    let record = match &session.record_key {
        Some(key) if status.outcome == Outcome::Won => Some(pack_progress.records.record(key)),
        _ => None,
    };
    commands.trigger(OpenPage::new(ResultBanner {
        dialog,
        medals: record.map(|record| Medal::ALL.map(|medal| medal.is_in(record, session.par))),
        next: record.and_then(|_| next_on_map(&session, &pack_progress)),
    }));
}

/// Where the map goes on from this level, and the side branch that "Next" would pass by.
fn next_on_map(session: &PlaySession, progress: &PackProgress) -> Option<NextPad> {
    let (pack, level) = progress.packs.find(&session.origin)?;
    let next = progress.next_after(pack.series, level).filter(|next| next.pack == pack.id)?;
    let branch = progress.side_branch_after(pack, level).map(|branch| {
        let name = &branch.texts.name;
        if progress.is_open(branch) {
            tr!("result-side-branch", name)
        } else {
            tr!("result-side-branch-locked", stars = branch.stars_needed)
        }
    });
    let caption =
        tr!("result-next-level", name = shorten_user_text(&next.texts.name, 30)).and(branch);
    Some(NextPad { numbers: [level.number, next.number], caption })
}

/// The title and the text for a win, which compare it with the par and the player's best.
fn win_dialog(session: &PlaySession, orders: &[Order], pathfinder: &Pathfinder) -> Dialog {
    let turns = orders.len();
    let record = match session.previous_best {
        _ if session.aided => Some(tr!("result-with-help").into()),
        Some(best) if turns < best as usize => Some(tr!("result-new-best", best)),
        _ => None,
    };
    let unbeatable = LocalizedText::from(tr!("result-unbeatable"));
    if session.is_race()
        && let Some(distances) = pathfinder.distances()
    {
        let title = tr!("race-score", turns, par = or_dash(session.par));
        let text = super::race::first_mistake(&session.level, distances, orders).map_or(
            unbeatable,
            |mistake| {
                tr!(
                    "race-first-mistake",
                    number = mistake.index + 1,
                    cell = mistake.from.cell,
                    given = mistake.given.label(),
                    better = mistake.better.label()
                )
            },
        );
        return Dialog::new(title, text.and(Some(tr!("race-routes"))).and(record));
    }
    let (title, par) = match session.par {
        Some(par) if turns <= par as usize && !session.aided => {
            (tr!("result-won-in-par-title"), Some(unbeatable))
        }
        par => (tr!("result-won-title"), par.map(|par| tr!("result-par", par))),
    };
    let summary = match session.level.dock {
        Some(_) => tr!("result-cleared-and-docked", turns),
        None => tr!("result-cleared", turns),
    };
    Dialog::new(title, summary.and(par).and(record))
}

/// Adds the buttons that lead on from a win, which depend on where the level is from.
fn with_next_buttons(dialog: Dialog, session: &PlaySession, progress: &PackProgress) -> Dialog {
    let in_pack =
        progress.packs.find(&session.origin).filter(|(pack, _)| pack.series != Series::Examples);
    let daily_result = session.daily().and_then(|daily| daily.result(&progress.records));
    // A race leads back to the autopilot first, unless it is from the editor or from a pack.
    let maze = LevelWithOrigin { level: session.level.clone(), origin: session.origin.clone() };
    let autopilot = |dialog: Dialog| dialog.choice(tr!("autopilot-title"), OpenWatch::Maze(maze));
    if session.is_race() && in_pack.is_none() && session.origin != LevelOrigin::Draft {
        return autopilot(dialog);
    }
    let dialog = match (&session.origin, in_pack) {
        (LevelOrigin::Draft, _) => dialog.choice(tr!("common-editor"), OpenEditor::CurrentDraft),
        (_, Some((pack, level))) if pack.series == Series::Campaign && pack.ends_with(level) => {
            dialog.choice(tr!("common-next"), OpenPage::new(EndingPage { pack: pack.id.clone() }))
        }
        (_, Some((pack, level))) if let Some(next) = progress.next_after(pack.series, level) => {
            dialog.choice(tr!("common-next"), OpenLevel::new(next.with_origin()))
        }
        (_, Some((pack, _))) if matches!(pack.series, Series::Kept(_)) => {
            dialog.choice(tr!("common-next"), OpenPage::new(MapPage::of(&pack.id)))
        }
        _ if let Some(text) = daily_result => dialog
            .choice(tr!("result-copy-daily"), CopyText::result(text))
            .choice(tr!("result-open-daily"), OpenPage::new(DailyPage)),
        (LevelOrigin::Generated(id), _) => {
            dialog.choice(tr!("common-next"), OpenId(LevelId { seed: fresh_seed(), ..id.clone() }))
        }
        _ => dialog.choice(tr!("common-worlds"), OpenPage::new(MapPage::default())),
    };
    let branch = in_pack.and_then(|(pack, level)| progress.side_branch_after(pack, level));
    let dialog = match branch.filter(|branch| progress.is_open(branch)) {
        Some(branch) => {
            dialog.choice(tr!("result-take-side-branch"), OpenLevel::new(branch.with_origin()))
        }
        None => dialog,
    };
    if session.is_race() { autopilot(dialog) } else { dialog }
}
