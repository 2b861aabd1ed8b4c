//! Says who was destroyed in the turn of a replay that shows, and where.

use std::collections::BTreeMap;

use bevy::prelude::*;

use crate::game::art::Art;
use crate::game::frame::{GameSystems, OnScreen, PerScreen, Screen};
use crate::game::view::{BoardViewport, Depth, Overlay, Overlays, TurnAnimation, centre};
use crate::rules::{Cell, Demise, Report};
use crate::sim::{Retold, Status, TurnPlayed};
use crate::words::{Words, say};

/// No more places than this are put into words, and no more pieces of each.
const MOST_TOLD: usize = 3;
const MOST_MARKED: usize = 200;

pub(super) fn plugin(app: &mut App) {
    app.init_per_screen::<TurnSummary>().remove_on_exit::<Retold>(Screen::Watch);
    app.add_systems(OnEnter(Screen::Watch), |mut commands: Commands| {
        commands.init_resource::<Retold>()
    });
    app.add_systems(
        Update,
        (
            listen.run_if(resource_changed::<Status>).in_set(GameSystems::Observe),
            mark.in_set(GameSystems::Describe),
        )
            .in_set(OnScreen(Screen::Watch)),
    );
}

#[derive(Resource, Default)]
pub(super) struct TurnSummary {
    /// Empty if nobody was destroyed.
    pub(super) words: Vec<Words>,
    places: Vec<Cell>,
}

fn listen(
    mut summary: ResMut<TurnSummary>,
    mut turns: MessageReader<TurnPlayed>,
    mut retold: ResMut<Retold>,
) {
    let retold = retold.0.take();
    *summary =
        turns.read().last().map(|turn| &**turn).or(retold.as_ref()).map(tell).unwrap_or_default();
}

fn short(cell: Cell) -> String {
    format!("({},{})", cell.row + 1, cell.col + 1)
}

fn tell(report: &Report) -> TurnSummary {
    let places: BTreeMap<_, _> =
        report.destroyed().map(|(_, piece, demise)| (piece.cell, demise)).collect();
    let sentence = |(&cell, &demise): (&Cell, &Demise)| {
        let tracks = report.tracks(|other| other.steps_to(cell) <= 2);
        let mut starts: Vec<_> = tracks
            .iter()
            .filter(|track| track.end.is_some() && track.last_cell() == cell)
            .map(|track| track.start)
            .collect();
        starts.sort_unstable();
        let mut names: Vec<_> = starts.iter().take(MOST_TOLD).copied().map(short).collect();
        names.extend((starts.len() > MOST_TOLD).then(|| "…".into()));
        let (who, cell) = (names.join(" + "), short(cell));
        match demise {
            Demise::Collision => say!("watch-collided-at", who, cell),
            Demise::Rammed => say!("watch-robot-rammed-at", who, cell),
            Demise::Shield => say!("watch-hit-shield-at", who, cell),
            Demise::Wreck => say!("watch-hit-wreck-at", who, cell),
            Demise::Crushed => say!("watch-player-crushed-at", who, cell),
            Demise::Gate => say!("watch-gate-shut-on", who, cell),
        }
    };
    let mut lines: Vec<_> = places.iter().take(MOST_TOLD).map(sentence).collect();
    lines.extend(
        (places.len() > MOST_TOLD)
            .then(|| say!("watch-board-marks", places = places.len() - MOST_TOLD)),
    );
    TurnSummary { words: lines, places: places.into_keys().collect() }
}

fn mark(
    summary: Res<TurnSummary>,
    animation: Res<TurnAnimation>,
    time: Res<Time<Real>>,
    viewport: Res<BoardViewport>,
    mut overlays: ResMut<Overlays>,
) {
    let shown = summary
        .places
        .iter()
        .filter(|&&cell| animation.is_over(&time) && viewport.shows(cell))
        .take(MOST_MARKED);
    overlays.extend(shown.map(|&cell| {
        Overlay::new(Art::Blast, centre(cell), viewport.at_least(8.0, 0.7), Depth::Veil)
            .tinted(Color::WHITE.with_alpha(0.6))
    }));
}
