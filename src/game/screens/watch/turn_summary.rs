//! Says who was destroyed in the turn that a replay is showing, and marks where.

use bevy::prelude::*;

use crate::game::art::Art;
use crate::game::frame::{GameSystems, OnScreen, PerScreen, Screen};
use crate::game::screens::narration::{destruction_sentence, places_of_destruction};
use crate::game::view::{BoardViewport, Depth, Overlay, Overlays, centre, turn_is_shown};
use crate::localization::{LocalizedText, tr};
use crate::rules::{Cell, DestroyedBy, Report};
use crate::sim::{GameStatus, SeekReport, TurnPlayed};

/// The summary names at most this many cells, and this many pieces for each cell.
const MAX_LISTED: usize = 3;
/// At most this many cells are marked on the board.
const MAX_MARKED: usize = 200;

pub(super) fn plugin(app: &mut App) {
    app.init_per_screen::<TurnSummary>().remove_on_exit::<SeekReport>(Screen::Watch);
    app.add_systems(OnEnter(Screen::Watch), |mut commands: Commands| {
        commands.init_resource::<SeekReport>()
    });
    app.add_systems(
        Update,
        (
            update_summary.run_if(resource_changed::<GameStatus>).in_set(GameSystems::Observe),
            mark_places.run_if(turn_is_shown).in_set(GameSystems::Describe),
        )
            .in_set(OnScreen(Screen::Watch)),
    );
}

/// What was destroyed in the turn that is on the board.
#[derive(Resource, Default)]
pub(super) struct TurnSummary {
    /// The lines of the summary. There are none if nobody was destroyed.
    pub(super) words: Vec<LocalizedText>,
    /// The cells where somebody was destroyed.
    places: Vec<Cell>,
}

/// The report comes from the turn that was just played or, after a jump, from the turn that the
/// jump ended on.
fn update_summary(
    mut summary: ResMut<TurnSummary>,
    mut turns: MessageReader<TurnPlayed>,
    mut retold: ResMut<SeekReport>,
) {
    let retold = retold.0.take();
    *summary = turns
        .read()
        .last()
        .map(|turn| &**turn)
        .or(retold.as_ref())
        .map(summarize)
        .unwrap_or_default();
}

fn cell_label(cell: Cell) -> String {
    format!("({},{})", cell.row + 1, cell.col + 1)
}

fn summarize(report: &Report) -> TurnSummary {
    let places = places_of_destruction(report);
    let sentence = |(&cell, &destroyed_by): (&Cell, &DestroyedBy)| {
        let tracks = report.tracks(|other| other.steps_to(cell) <= 2);
        let mut starts: Vec<_> = tracks
            .iter()
            .filter(|track| track.end.is_some() && track.last_cell() == cell)
            .map(|track| track.start)
            .collect();
        starts.sort_unstable();
        let mut names: Vec<_> = starts.iter().take(MAX_LISTED).copied().map(cell_label).collect();
        if starts.len() > MAX_LISTED {
            names.push("…".into());
        }
        destruction_sentence(destroyed_by, names.join(" + "), cell_label(cell))
    };
    let mut lines: Vec<_> = places.iter().take(MAX_LISTED).map(sentence).collect();
    if places.len() > MAX_LISTED {
        lines.push(tr!("replay-turn-more-places", places = places.len() - MAX_LISTED));
    }
    TurnSummary { words: lines, places: places.into_keys().collect() }
}

fn mark_places(
    summary: Res<TurnSummary>,

    viewport: Res<BoardViewport>,
    mut overlays: ResMut<Overlays>,
) {
    let shown = summary.places.iter().filter(|&&cell| viewport.shows(cell)).take(MAX_MARKED);
    overlays.extend(shown.map(|&cell| {
        Overlay::new(Art::Blast, centre(cell), viewport.at_least(8.0, 0.7), Depth::Veil)
            .tinted(Color::WHITE.with_alpha(0.6))
    }));
}
