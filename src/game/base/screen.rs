//! Which screen shows, and what ends with it.

use bevy::ecs::component::Mutable;
use bevy::prelude::*;

use crate::words::Words;

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>().init_per_screen::<Caption>();
}

/// What is on the board. Menus lie over a screen and never change it.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(in crate::game) enum Screen {
    #[default]
    Title,
    /// A level, or a race against the robot's search.
    Play,
    Arcade,
    /// The autopilot or a replay.
    Watch,
    Editor,
}

impl Screen {
    const ALL: [Self; 5] = [Self::Title, Self::Play, Self::Arcade, Self::Watch, Self::Editor];
}

/// Changes the screen at once, so that the very next key goes to the new one. `OnExit` runs even if
/// it is the same screen again: queue this first, and what the new screen needs after it.
pub(in crate::game) struct Enter(pub(in crate::game) Screen);

impl Command for Enter {
    type Out = ();

    fn apply(self, world: &mut World) {
        world.resource_mut::<NextState<Screen>>().set(self.0);
        world.run_schedule(StateTransition);
    }
}

/// Resources that cannot outlive a screen.
pub(in crate::game) trait PerScreen {
    /// Adds a resource that starts again from its default with every screen.
    fn init_per_screen<R: Resource<Mutability = Mutable> + Default>(&mut self) -> &mut Self;

    /// Removes a resource, which `screen` inserts when it opens, when it closes.
    fn remove_on_exit<R: Resource>(&mut self, screen: Screen) -> &mut Self;
}

impl PerScreen for App {
    fn init_per_screen<R: Resource<Mutability = Mutable> + Default>(&mut self) -> &mut Self {
        for screen in Screen::ALL {
            self.add_systems(OnExit(screen), |mut value: ResMut<R>| *value = R::default());
        }
        self.init_resource::<R>()
    }

    fn remove_on_exit<R: Resource>(&mut self, screen: Screen) -> &mut Self {
        self.add_systems(OnExit(screen), |mut commands: Commands| commands.remove_resource::<R>())
    }
}

/// What the title bar says after the game's name: the screen and how it stands.
#[derive(Resource, Default)]
pub(in crate::game) struct Caption(pub(in crate::game) Option<Words>);
