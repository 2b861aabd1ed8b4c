//! The screen that is showing, and the systems and resources that are tied to it.

use bevy::ecs::component::Mutable;
use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;

use crate::localization::LocalizedText;

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>().init_per_screen::<WindowSubtitle>();
    configure_screen_sets(app, Update);
    configure_screen_sets(app, FixedPreUpdate);
    configure_screen_sets(app, FixedPostUpdate);
}

/// Makes each [`OnScreen`] set run only on its screen. Two such sets never run in the same frame,
/// so they need no order between them.
fn configure_screen_sets(app: &mut App, schedule: impl ScheduleLabel + Clone) {
    for screen in Screen::ALL {
        app.configure_sets(schedule.clone(), OnScreen(screen).run_if(in_state(screen)));
        for other in Screen::ALL.into_iter().filter(|&other| other != screen) {
            app.configure_sets(schedule.clone(), OnScreen(screen).ambiguous_with(OnScreen(other)));
        }
    }
}

/// The screen that is showing. Menus lie over a screen and are not screens themselves.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Screen {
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
    pub(crate) const ALL: [Self; 5] =
        [Self::Title, Self::Play, Self::Arcade, Self::Watch, Self::Editor];
}

/// The systems that run only while this screen shows.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct OnScreen(pub(crate) Screen);

/// A command that changes the screen at once, so that the very next key goes to the new one.
///
/// `OnExit` runs even if the screen stays the same, and resets the per-screen resources. So queue
/// this command first, and insert what the new screen needs after it.
pub(crate) struct ChangeScreen(pub(crate) Screen);

impl Command for ChangeScreen {
    type Out = ();

    fn apply(self, world: &mut World) {
        world.resource_mut::<NextState<Screen>>().set(self.0);
        world.run_schedule(StateTransition);
    }
}

/// Extends `App` with resources that do not outlive a screen.
pub(crate) trait PerScreen {
    /// Adds a resource that starts again from its default with every screen.
    fn init_per_screen<R: Resource<Mutability = Mutable> + Default>(&mut self) -> &mut Self;

    /// Removes a resource when `screen` closes. The screen itself inserts it when it opens.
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

/// What the title bar shows after the game's name, such as the level and the state of play.
#[derive(Resource, Default)]
pub(crate) struct WindowSubtitle(pub(crate) Option<LocalizedText>);
