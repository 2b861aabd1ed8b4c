//! What is on the board, and the panel beside it. Menus lie over these and never change them.

mod advice;
pub(super) mod arcade;
pub(super) mod editor;
pub(super) mod play;
mod steering;
pub(super) mod title;
mod tools;
mod tooltip;
pub(super) mod watch;

use bevy::prelude::*;

use super::jobs::Busy;
use super::menus::Menus;
use super::ui::{Toast, Widget};
use crate::formats::write_level;
use crate::rules::{Keypad, Level};
use crate::sim::{self, History, Order, Status};

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum Screen {
    #[default]
    Title,
    /// A level, or a race against the robot's search.
    Play,
    Arcade,
    /// The autopilot or a replay.
    Watch,
    Editor,
}

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>();
    app.add_plugins((
        steering::plugin,
        title::plugin,
        play::plugin,
        arcade::plugin,
        watch::plugin,
        editor::plugin,
        tooltip::plugin,
    ));
}

impl Screen {
    pub(super) fn of(world: &World) -> Self {
        *world.resource::<State<Self>>().get()
    }

    /// Changes the screen at once, so that the very next key goes to the new one.
    fn enter(self, world: &mut World) {
        world.resource_mut::<Menus>().close_all();
        world.resource_mut::<Busy>().abandon();
        world.insert_resource(Toast::default());
        world.insert_resource(steering::Intents::default());
        world.resource_mut::<NextState<Self>>().set(self);
        world.run_schedule(StateTransition);
    }
}

/// What the screen adds to the pause menu, so that all it offers can be reached without a mouse.
pub(super) fn menu_items(world: &World) -> Vec<Widget> {
    match Screen::of(world) {
        Screen::Title => Vec::new(),
        Screen::Play => play::menu_items(world),
        Screen::Arcade => arcade::menu_items(),
        Screen::Watch => watch::menu_items(world),
        Screen::Editor => editor::menu_items(world),
    }
}

/// What Ctrl+C copies.
pub(super) fn as_level_file(world: &mut World) -> Option<String> {
    match Screen::of(world) {
        Screen::Title => None,
        Screen::Play => Some(play::replay(world)),
        Screen::Arcade => Some(replay_of_log(world, world.resource::<Status>().turn, None)),
        Screen::Watch => Some(replay_of_log(
            world,
            usize::MAX,
            world.resource::<watch::Show>().level.name.clone(),
        )),
        Screen::Editor => Some(write_level(&world.resource::<editor::Draft>().level, None)),
    }
}

/// The first `turns` of the log as a level file. A file has no teleports, so it starts after the last.
fn replay_of_log(world: &mut World, turns: usize, name: Option<String>) -> String {
    let orders: Vec<Order> =
        world.resource::<History>().orders().iter().copied().take(turns).collect();
    let (now, is_lost) = (world.resource::<Status>().turn, |world: &World| {
        world.resource::<Status>().outcome.is_lost()
    });
    let mut first: usize = orders.len();
    loop {
        first = orders[..first]
            .iter()
            .rposition(|order| matches!(order, Order::Teleport(_)))
            .map_or(0, |index| index + 1);
        sim::seek(world, first);
        // A fatal teleport leaves no position that a file could start from.
        if !is_lost(world) {
            break;
        }
        first -= 1;
    }
    let level = Level { name, ..sim::level_now(world) };
    sim::seek(world, now);
    let moves: Vec<Keypad> = orders[first..].iter().map_while(|order| order.key()).collect();
    write_level(&level, level.start.player.and(Some(&moves)))
}
