//! The account of one turn. Whatever shows, sounds or explains a turn only reads it.

use rustc_hash::FxHashMap;

use super::{
    Cell, DestroyedBy, EventSet, Fixture, Goal, Kind, Loss, Outcome, Piece, Pose, RobotCommand,
    TurnEvent,
};

/// The phases of a turn, in order. All that happens within one phase happens at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Phase {
    /// The player steps, and may push a piece.
    Step,
    /// The robot runs its command.
    Drive,
    /// Sleepers near the player wake.
    Wake,
    /// The crazy Arduinos step.
    Chase,
    /// The game is lost, or crazy Arduinos are destroyed.
    Collide,
    /// The fast crazy Arduinos take their second step.
    ChaseAgain,
    /// All collide again.
    CollideAgain,
    /// The gates and the robot's goal follow their buttons.
    Gates,
}

/// One thing that happened in a turn. A `piece` has the cell and the kind that it had just before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Incident {
    /// The player stepped or stayed.
    Stepped { from: Cell, to: Cell },
    /// The player teleported.
    Teleported { to: Cell },
    /// The robot ran a command, which may be `wait`.
    Drove { from: Pose, command: RobotCommand },
    /// A piece chased or was pushed. A crazy Arduino that is stuck moves to its own cell.
    Moved { piece: Piece, to: Cell },
    /// A crazy Arduino was destroyed.
    Destroyed { piece: Piece, destroyed_by: DestroyedBy },
    /// A collision left a wreck on this cell.
    WreckLeft(Cell),
    /// The sleeper on this cell woke.
    Woke(Cell),
    /// A fixture changed. It is engaged if it is now a held button or a shut gate.
    Switched { cell: Cell, fixture: Fixture, engaged: bool },
    /// The robot aims at this goal from the next turn on, and no longer at the other.
    GoalChanged(Goal),
    /// The game was lost. This is always the last incident.
    Lost(Loss),
}

impl Incident {
    /// The event that this incident is, if it is one.
    #[inline(always)]
    fn event(self, phase: Phase) -> Option<TurnEvent> {
        match self {
            Self::Destroyed { destroyed_by, .. } => Some(match destroyed_by {
                DestroyedBy::Ram => TurnEvent::Ram,
                DestroyedBy::Shield => TurnEvent::Shield,
                DestroyedBy::Collision => TurnEvent::Collision,
                DestroyedBy::Wreck => TurnEvent::Wreck,
                DestroyedBy::Crush => TurnEvent::Crush,
                DestroyedBy::Gate => TurnEvent::Gate,
            }),
            Self::Moved { .. } if phase == Phase::Step => Some(TurnEvent::Push),
            Self::Woke(_) => Some(TurnEvent::Wake),
            _ => None,
        }
    }
}

/// Is told what happens while a turn is played.
pub(crate) trait Recorder {
    /// Is told of each change on the board.
    fn record(&mut self, phase: Phase, incident: Incident);

    /// Is told of the events that are no incidents: why the robot ran its command, and who holds a
    /// button or props a gate.
    fn note(&mut self, events: EventSet);

    /// Whether it keeps events. If it does not, the turn skips the work that only they need.
    fn keeps_events(&self) -> bool {
        true
    }
}

/// A [`Recorder`] that keeps nothing, for turns that nobody watches.
pub(crate) struct NoReport;

impl Recorder for NoReport {
    #[inline(always)]
    fn record(&mut self, _: Phase, _: Incident) {}

    #[inline(always)]
    fn note(&mut self, _: EventSet) {}

    #[inline(always)]
    fn keeps_events(&self) -> bool {
        false
    }
}

/// A set of events is the part of a report that a search needs, and costs no memory.
impl Recorder for EventSet {
    #[inline(always)]
    fn record(&mut self, phase: Phase, incident: Incident) {
        if let Some(event) = incident.event(phase) {
            self.insert(event);
        }
    }

    #[inline(always)]
    fn note(&mut self, events: EventSet) {
        *self = self.union(events);
    }
}

/// All that happened in one turn, and how the game stands after it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Report {
    /// In the order of their phases, and within one in no particular order.
    pub(crate) incidents: Vec<(Phase, Incident)>,
    /// Every event of the turn, whether or not it is an incident too.
    pub(crate) events: EventSet,
    pub(crate) outcome: Outcome,
}

/// One piece's way through a turn, put together from the report's incidents.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Track {
    pub(crate) kind: Kind,
    pub(crate) start: Cell,
    /// Each of its moves, with the cell that it led to.
    pub(crate) moves: Vec<(Phase, Cell)>,
    /// When and how it was destroyed, if it was.
    pub(crate) end: Option<(Phase, DestroyedBy)>,
}

impl Track {
    pub(crate) fn last_cell(&self) -> Cell {
        self.moves.last().map_or(self.start, |&(_, cell)| cell)
    }
}

impl Recorder for Report {
    #[inline]
    fn record(&mut self, phase: Phase, incident: Incident) {
        self.incidents.push((phase, incident));
        self.events.record(phase, incident);
    }

    #[inline]
    fn note(&mut self, events: EventSet) {
        self.events.note(events);
    }
}

impl Report {
    /// Each piece that was destroyed: when, where and by what.
    pub(crate) fn destroyed(&self) -> impl Iterator<Item = (Phase, Piece, DestroyedBy)> {
        self.incidents.iter().filter_map(|&(phase, incident)| match incident {
            Incident::Destroyed { piece, destroyed_by } => Some((phase, piece, destroyed_by)),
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

    /// Every incident but those that [`Report::moves`] and [`Report::destroyed`] give.
    pub(crate) fn other_incidents(&self) -> impl Iterator<Item = (Phase, Incident)> {
        self.incidents.iter().copied().filter(|(_, incident)| {
            !matches!(incident, Incident::Moved { .. } | Incident::Destroyed { .. })
        })
    }

    /// How the game was lost, if it was lost in this turn.
    pub(crate) fn loss(&self) -> Option<Loss> {
        match self.incidents.last()? {
            &(_, Incident::Lost(loss)) => Some(loss),
            _ => None,
        }
    }

    /// The pieces that caused the loss, if there was one.
    pub(crate) fn culprits(&self) -> Vec<Track> {
        let Some(Loss { cell: scene, .. }) = self.loss() else { return Vec::new() };
        // No piece takes more than two steps in a turn.
        let mut tracks = self.tracks(|cell| cell.steps_to(scene) <= 2);
        tracks.retain(|track| track.end.is_none() && track.last_cell() == scene);
        tracks
    }

    /// The track of each piece that moved or was destroyed. Only incidents that begin on a cell for
    /// which `matter` is true are followed, so that a crowd need not be worked through.
    pub(crate) fn tracks(&self, matter: impl Fn(Cell) -> bool) -> Vec<Track> {
        let mut tracks: Vec<Track> = Vec::new();
        for incidents in self.incidents.chunk_by(|a, b| a.0 == b.0) {
            // Incidents do not name entities, so a piece is recognised by its kind and the cell
            // that it stood on when the phase began.
            let mut standing: FxHashMap<Piece, Vec<usize>> = FxHashMap::default();
            for (index, track) in tracks.iter().enumerate().filter(|(_, track)| track.end.is_none())
            {
                standing.entry(Piece::new(track.kind, track.last_cell())).or_default().push(index);
            }
            for &(phase, incident) in incidents {
                let (piece, to, destroyed_by) = match incident {
                    Incident::Moved { piece, to } => (piece, Some(to), None),
                    Incident::Destroyed { piece, destroyed_by } => {
                        (piece, None, Some(destroyed_by))
                    }
                    _ => continue,
                };
                if !matter(piece.cell) {
                    continue;
                }
                let index = standing.get_mut(&piece).and_then(Vec::pop).unwrap_or_else(|| {
                    let kind = piece.kind;
                    let start = piece.cell;
                    tracks.push(Track { kind, start, moves: Vec::new(), end: None });
                    tracks.len() - 1
                });
                tracks[index].moves.extend(to.map(|to| (phase, to)));
                tracks[index].end = destroyed_by.map(|destroyed_by| (phase, destroyed_by));
            }
        }
        tracks
    }
}
