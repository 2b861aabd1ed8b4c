//! Says who was destroyed in the turn of a replay that shows, and where.

use std::collections::BTreeMap;

use bevy::prelude::*;

use crate::game::base::{Art, GameSystems, PerScreen, Screen};
use crate::game::view::{Beat, Depth, Framing, Mark, Marks, centre};
use crate::rules::{Cell, Demise, Report};
use crate::sim::{Retold, Status, TurnPlayed};
use crate::words::{Words, say};

/// No more places than this are put into words, and no more pieces of each.
const MOST_TOLD: usize = 3;
const MOST_MARKED: usize = 200;

pub(super) fn plugin(app: &mut App) {
    app.init_per_screen::<Story>().remove_on_exit::<Retold>(Screen::Watch);
    app.add_systems(OnEnter(Screen::Watch), |mut commands: Commands| {
        commands.init_resource::<Retold>()
    });
    app.add_systems(
        Update,
        (
            listen.run_if(resource_changed::<Status>).in_set(GameSystems::Observe),
            mark.in_set(GameSystems::Describe),
        )
            .run_if(in_state(Screen::Watch)),
    );
}

#[derive(Resource, Default)]
pub(super) struct Story {
    /// Empty if nobody was destroyed.
    pub(super) words: Vec<Words>,
    places: Vec<Cell>,
}

fn listen(
    mut story: ResMut<Story>,
    mut turns: MessageReader<TurnPlayed>,
    mut retold: ResMut<Retold>,
) {
    let retold = retold.0.take();
    *story =
        turns.read().last().map(|turn| &**turn).or(retold.as_ref()).map(tell).unwrap_or_default();
}

fn short(cell: Cell) -> String {
    format!("({},{})", cell.row + 1, cell.col + 1)
}

fn tell(report: &Report) -> Story {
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
    Story { words: lines, places: places.into_keys().collect() }
}

fn mark(
    story: Res<Story>,
    (beat, time, framing): (Res<Beat>, Res<Time<Real>>, Res<Framing>),
    mut marks: ResMut<Marks>,
) {
    let shown = story
        .places
        .iter()
        .filter(|&&cell| beat.is_over(&time) && framing.shows(cell))
        .take(MOST_MARKED);
    marks.extend(shown.map(|&cell| {
        Mark::new(Art::Blast, centre(cell), framing.at_least(8.0, 0.7), Depth::Veil)
            .tinted(Color::WHITE.with_alpha(0.6))
    }));
}
