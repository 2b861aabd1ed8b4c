//! What to put on the board, whether the command line, a menu or a dropped file asks for it.

use bevy::prelude::*;

use super::campaign::Campaign;
use super::screens::{arcade, play, title, watch};
use crate::formats::{Document, ReadError};
use crate::rules::{Level, Position};
use crate::search::{self, LevelId};
use crate::sim::{History, Order, Simulation};
use crate::storage::Progress;

pub(crate) enum Opening {
    Title,
    /// The first level of the campaign that is not won yet.
    Campaign,
    /// `key` is the level's name in [`Progress`].
    Play {
        level: Level,
        key: String,
    },
    BuiltInMaze,
    Autopilot(Level),
    Replay(Level, History),
    Arcade {
        seed: String,
        autoplay: bool,
    },
}

impl Opening {
    pub(crate) fn generated(id: &LevelId) -> Self {
        Self::Play { level: search::generate(id), key: format!("id/{id}") }
    }

    /// Plays a file's level from its start.
    pub(crate) fn play(document: Document) -> Self {
        let level: Level = document.into_named_level();
        Self::Play { key: play::key_by_content(&level), level }
    }

    /// Replays a file's moves, or else shows its robot alone. This plays all the moves once, which
    /// finds a refused one and leaves the checkpoints that make the timeline instant.
    pub(crate) fn watch(document: Document) -> Result<Self, ReadError> {
        if let (true, robot @ Some(_)) = (document.moves.is_empty(), document.level.start.robot) {
            return Ok(Self::Autopilot(Level {
                start: Position { robot, ..default() },
                ..document.into_named_level()
            }));
        }
        let mut game = Simulation::with_history(&document.level);
        for (index, &key) in document.moves.iter().enumerate() {
            if game
                .play(Order::Step(key))
                .map_err(|refusal| document.refused(index, refusal))?
                .outcome
                .is_lost()
            {
                break;
            }
        }
        Ok(Self::Replay(
            document.into_named_level(),
            game.world_mut().resource::<History>().clone(),
        ))
    }

    /// Whichever of playing and watching suits the file.
    pub(super) fn suited_to(document: Document) -> Result<Self, ReadError> {
        if document.moves.is_empty() && document.level.start.player.is_some() {
            Ok(Self::play(document))
        } else {
            Self::watch(document)
        }
    }

    pub(super) fn open(self, world: &mut World) {
        match self {
            Self::Title => title::open(world),
            Self::Campaign => {
                let next: usize =
                    world.resource::<Campaign>().first_unwon(world.resource::<Progress>());
                play::start_campaign(world, next);
            }
            Self::Play { level, key } => play::start(world, level, key),
            Self::BuiltInMaze => watch::start_autopilot(world, watch::built_in_maze()),
            Self::Autopilot(level) => watch::start_autopilot(world, level),
            Self::Replay(level, history) => watch::start_replay(world, vec![(level, history)]),
            Self::Arcade { seed, autoplay } => arcade::start(world, &seed, false, autoplay),
        }
    }
}
