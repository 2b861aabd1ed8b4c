//! What the panel says about a replay.

use bevy::prelude::*;

use super::actions::replay_buttons;
use super::controls::AdjustTimeline;
use super::panel::{PanelContent, show_panel};
use super::turn_summary::TurnSummary;
use crate::game::frame::{GameSystems, OnScreen, Screen};
use crate::game::levels::Packs;
use crate::game::screens::playback::{ReplayPlayer, ReplaySystems, Timeline};
use crate::game::ui::theme::{ACCENT, BACKGROUND, DANGER, DIM_TEXT, SURFACE, TEXT};
use crate::game::ui::{column, grid, label, row, section, stat_boxes, text_box};
use crate::localization::{LocalizedText, tr};
use crate::sim::{Actors, GameStatus, History, Order};

const MOVES_PER_PAGE: usize = 20;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        describe_panel
            .pipe(show_panel)
            .in_set(GameSystems::Describe)
            .in_set(OnScreen(Screen::Watch))
            .in_set(ReplaySystems),
    );
}

fn describe_panel(
    player: Res<ReplayPlayer>,
    timeline: Res<Timeline>,
    summary: Res<TurnSummary>,
    status: Res<GameStatus>,
    history: Res<History>,
    actors: Actors,
    packs: Res<Packs>,
) -> PanelContent {
    let ending = player.ending.clone().unwrap_or_default();
    let first_on_page = status.turn.saturating_sub(1) / MOVES_PER_PAGE * MOVES_PER_PAGE;
    let move_button = |(index, order): (usize, &Order)| {
        let (fill, ink) = if index + 1 == status.turn {
            (ACCENT, BACKGROUND)
        } else {
            (SURFACE, if index < status.turn { DIM_TEXT } else { TEXT })
        };
        // A teleport has no key, and shows as "T".
        let face = label(order.key().map_or('T', |key| key.digit()), 14.0).bold().colour(ink);
        row(0.0).centred().height(26.0).fill(fill, 6.0).child(face).pressable(
            tr!("replay-go-to-move", number = index + 1),
            AdjustTimeline::PauseAt(index + 1),
        )
    };
    let moves = grid(
        10,
        4.0,
        history
            .orders()
            .iter()
            .enumerate()
            .skip(first_on_page)
            .take(MOVES_PER_PAGE)
            .map(move_button),
    );
    let footer = match status.outcome {
        _ if status.turn == 0 && timeline.turns > 0 && !timeline.is_running() => {
            text_box(tr!("replay-instructions"))
        }
        _ if status.turn < timeline.turns && summary.words.is_empty() => {
            text_box(tr!("replay-turn-quiet"))
        }
        _ if status.turn < timeline.turns => text_box(LocalizedText::list(&summary.words, "\n")),
        outcome if outcome.is_lost() => text_box(ending).outline(DANGER),
        _ => text_box(LocalizedText::list(summary.words.iter().chain([&ending]), "\n")),
    };
    PanelContent {
        name: packs.texts(&player.current().level).name,
        buttons: replay_buttons(&player),
        kind: tr!("replay-title"),
        stats: stat_boxes([
            (tr!("counter-turn"), status.turn.to_string()),
            (tr!("replay-counter-total-turns"), timeline.turns.to_string()),
            (tr!("replay-counter-crazies"), actors.crazies_left().to_string()),
        ]),
        list: section(tr!("replay-moves"), column(0.0).height(56.0).child(moves)),
        state: tr!("replay-status", turn = status.turn, outcome = status.outcome.label()),
        footer,
    }
}
