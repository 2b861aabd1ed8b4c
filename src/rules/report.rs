//! The account of one turn. The systems and [`super::Lookahead`] give the same one, and whatever
//! shows, sounds or explains a turn only reads it.

use rustc_hash::FxHashMap;

use super::{Cell, Command, Demise, Fixture, Kind, Loss, Outcome, Piece, Pose};

/// The parts of a turn, in order. What happens within one happens at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Phase {
    Step,
    Drive,
    Wake,
    Chase,
    Collide,
    ChaseAgain,
    CollideAgain,
    Gates,
}

impl Phase {
    /// The chase and the collisions, and the same again for the fast ones.
    pub(crate) const ROUNDS: [(Self, Self); 2] =
        [(Self::Chase, Self::Collide), (Self::ChaseAgain, Self::CollideAgain)];
}

/// One thing that happened. A piece is named as it was before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Incident {
    /// The player stepped or stayed.
    Stepped {
        from: Cell,
        to: Cell,
    },
    Teleported {
        to: Cell,
    },
    Drove {
        from: Pose,
        command: Command,
    },
    /// A piece chased or was pushed. A crazy Arduino that is stuck moves to its own cell.
    Moved {
        piece: Piece,
        to: Cell,
    },
    Destroyed {
        piece: Piece,
        demise: Demise,
    },
    WreckLeft(Cell),
    /// The sleeper on this cell.
    Woke(Cell),
    /// A button was pressed or let go, or a gate has shut or opened.
    Switched {
        cell: Cell,
        fixture: Fixture,
        closed: bool,
    },
    Lost(Loss),
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Report {
    /// In the order of their phases, and within one in no particular order.
    pub(crate) incidents: Vec<(Phase, Incident)>,
    pub(crate) outcome: Outcome,
}

/// One piece's way through a turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Track {
    pub(crate) kind: Kind,
    pub(crate) start: Cell,
    /// The cell that each of its moves led to.
    pub(crate) moves: Vec<(Phase, Cell)>,
    pub(crate) end: Option<(Phase, Demise)>,
}

impl Track {
    pub(crate) fn last_cell(&self) -> Cell {
        self.moves.last().map_or(self.start, |&(_, cell)| cell)
    }
}

impl Report {
    #[inline]
    pub(crate) fn note(&mut self, phase: Phase, incident: Incident) {
        self.incidents.push((phase, incident));
    }

    /// Each piece that was destroyed: when, where and by what.
    pub(crate) fn destroyed(&self) -> impl Iterator<Item = (Phase, Piece, Demise)> {
        self.incidents.iter().filter_map(|&(phase, incident)| match incident {
            Incident::Destroyed { piece, demise } => Some((phase, piece, demise)),
            _ => None,
        })
    }

    /// Each step of a piece, from its cell to the next.
    pub(crate) fn moves(&self) -> impl Iterator<Item = (Phase, Piece, Cell)> {
        self.incidents.iter().filter_map(|&(phase, incident)| match incident {
            Incident::Moved { piece, to } => Some((phase, piece, to)),
            _ => None,
        })
    }

    /// All that is not about a single piece's moves or its end.
    pub(crate) fn besides_pieces(&self) -> impl Iterator<Item = (Phase, Incident)> {
        self.incidents.iter().copied().filter(|(_, incident)| {
            !matches!(incident, Incident::Moved { .. } | Incident::Destroyed { .. })
        })
    }

    pub(crate) fn loss(&self) -> Option<Loss> {
        match self.incidents.last()? {
            &(_, Incident::Lost(loss)) => Some(loss),
            _ => None,
        }
    }

    /// The pieces that caused the loss, if there was one.
    pub(crate) fn culprits(&self) -> Vec<Track> {
        let Some(Loss { scene, .. }) = self.loss() else { return Vec::new() };
        let mut tracks = self.tracks(|cell| cell.steps_to(scene) <= 2);
        tracks.retain(|track| track.end.is_none() && track.last_cell() == scene);
        tracks
    }

    /// The way of each piece that moved or was destroyed, while it was on cells that `matter`.
    pub(crate) fn tracks(&self, matter: impl Fn(Cell) -> bool) -> Vec<Track> {
        let mut tracks: Vec<Track> = Vec::new();
        for incidents in self.incidents.chunk_by(|a, b| a.0 == b.0) {
            let mut standing: FxHashMap<Piece, Vec<usize>> = FxHashMap::default();
            for (index, track) in tracks.iter().enumerate().filter(|(_, track)| track.end.is_none())
            {
                standing.entry(Piece::new(track.kind, track.last_cell())).or_default().push(index);
            }
            for &(phase, incident) in incidents {
                let (piece, to, demise) = match incident {
                    Incident::Moved { piece, to } => (piece, Some(to), None),
                    Incident::Destroyed { piece, demise } => (piece, None, Some(demise)),
                    _ => continue,
                };
                if !matter(piece.cell) {
                    continue;
                }
                let index = standing.get_mut(&piece).and_then(Vec::pop).unwrap_or_else(|| {
                    let (kind, start) = (piece.kind, piece.cell);
                    tracks.push(Track { kind, start, moves: Vec::new(), end: None });
                    tracks.len() - 1
                });
                tracks[index].moves.extend(to.map(|to| (phase, to)));
                tracks[index].end = demise.map(|demise| (phase, demise));
            }
        }
        tracks
    }
}
