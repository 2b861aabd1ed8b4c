//! Playing a level. In one without a player, the keys drive the robot in a race against its search.

mod advisor;
mod keeping;
mod panel;
mod race;
mod result;
mod turns;

use std::sync::Arc;

use bevy::prelude::*;

use super::{Screen, editor};
use crate::formats::{self, write_level};
use crate::game::campaign::Campaign;
use crate::game::files;
use crate::game::input::Control;
use crate::game::menus::{control_item, item};
use crate::game::ui::Widget;
use crate::rules::{Keypad, Level};
use crate::search::{LevelId, stable_hash};
use crate::sim::{self, History, Order, Pathfinder, Status};
use crate::storage::SavedLevel;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        turns::plugin,
        advisor::plugin,
        keeping::plugin,
        result::plugin,
        panel::plugin,
    ));
}

/// The level being played, and how. Its turns are in the ECS.
#[derive(Resource)]
struct Session {
    level: Arc<Level>,
    /// The level as a file, for saving.
    file: Arc<str>,
    /// Its name in the records. A trial from the editor has none, and is not kept.
    key: Option<String>,
    /// What the file claims, until a search has proved it.
    par: Option<u32>,
    /// Whether a hint or autoplay has helped.
    aided: bool,
    autoplay: bool,
    wants_hint: bool,
    /// Whether the robot may drive home by itself. After an undo it may not, or it would undo the undo.
    homing: bool,
}

impl Session {
    fn is_race(&self) -> bool {
        self.level.start.player.is_none()
    }

    fn order(&self, key: Keypad) -> Option<Order> {
        if self.is_race() { race::command(key).map(Order::Drive) } else { Some(Order::Step(key)) }
    }

    fn id(&self) -> Option<LevelId> {
        self.key.as_ref()?.strip_prefix("id/")?.parse().ok()
    }
}

/// The keys that gave `orders`.
fn keys_of(orders: &[Order]) -> Vec<Keypad> {
    let key = |order: &Order| match *order {
        Order::Step(key) => Some(key),
        Order::Drive(command) => race::key(command),
        Order::Teleport(_) | Order::Autopilot => None,
    };
    orders.iter().filter_map(key).collect()
}

/// The name in the records of a level that is known by nothing but its content.
pub(in crate::game) fn key_by_content(level: &Level) -> String {
    let bare = Level { name: None, tip: None, par: None, ..level.clone() };
    format!("board/{:016x}", stable_hash(&write_level(&bare, None)))
}

pub(in crate::game) fn start(world: &mut World, level: Level, key: String) {
    begin(world, level, Some(key));
}

pub(super) fn start_trial(world: &mut World, level: Level) {
    begin(world, level, None);
}

pub(in crate::game) fn start_campaign(world: &mut World, index: usize) {
    let stage = &world.resource::<Campaign>()[index];
    start(world, stage.level.clone(), stage.key.clone());
}

fn begin(world: &mut World, level: Level, key: Option<String>) {
    sim::load(world, &level);
    let file: Arc<str> = write_level(&level, None).into();
    let alone = level.start.robot.filter(|_| level.start.player.is_none());
    let par: Option<u32> =
        alone.map_or(level.par, |robot| world.resource::<Pathfinder>().commands_left(robot));
    world.insert_resource(Session {
        level: Arc::new(level),
        file,
        key,
        par,
        aided: false,
        autoplay: false,
        wants_hint: false,
        homing: true,
    });
    world.insert_resource(advisor::Advisor::default());
    Screen::Play.enter(world);
}

/// Takes up a saved game, with all that can be undone and redone.
pub(in crate::game) fn resume(world: &mut World, saved: &SavedLevel) {
    // The file was checked when it was loaded.
    let Ok(document) = formats::read_text("saved game", &saved.file) else { return };
    start(world, document.level, saved.key.clone());
    let mut session = world.resource_mut::<Session>();
    (session.aided, session.homing) = (saved.aided, saved.turn == saved.moves.len());
    let orders: Vec<Order> = saved
        .moves
        .chars()
        .filter_map(Keypad::from_digit)
        .filter_map(|key| session.order(key))
        .collect();
    world.resource_mut::<History>().extend(orders);
    sim::seek(world, saved.turn);
}

/// The moves that stand, if the level has a player to make them.
fn moves_so_far(session: &Session, history: &History, status: &Status) -> Option<Vec<Keypad>> {
    (!session.is_race()).then(|| keys_of(&history.orders()[..status.turn]))
}

pub(super) fn replay(world: &World) -> String {
    let session: &Session = world.resource();
    write_level(
        &session.level,
        moves_so_far(session, world.resource(), world.resource()).as_deref(),
    )
}

pub(super) fn menu_items(world: &World) -> Vec<Widget> {
    let session: &Session = world.resource();
    let mut items: Vec<Widget> =
        [Control::Restart, Control::Hint, Control::Autoplay].map(control_item).into();
    items.push(item("Copy as a replay", files::copy_game));
    items.extend(session.id().map(|id| {
        item("Copy the level ID", move |world| files::copy(world, "the level ID", id.to_string()))
    }));
    items.push(match session.key {
        None => item("Back to the editor", editor::open),
        Some(_) => item("Open in the editor", |world| {
            editor::edit(world, Level::clone(&world.resource::<Session>().level), None)
        }),
    });
    items
}
