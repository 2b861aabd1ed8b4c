//! Work on other threads, and the way back from them to the world.

use std::sync::mpsc::{self, Receiver, Sender};

use bevy::platform::cell::SyncCell;
use bevy::prelude::*;
use bevy::winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent};

use super::GameSystems;
use super::platform::Awake;

pub(super) fn plugin(app: &mut App) {
    let (sender, receiver) = mpsc::channel();
    let proxy = app.world().get_resource::<EventLoopProxyWrapper>().map(|proxy| (**proxy).clone());
    app.insert_resource(Courier { sender, proxy });
    app.insert_resource(Inbox(SyncCell::new(receiver)));
    app.init_resource::<Busy>();
    app.add_systems(Update, open_inbox.before(GameSystems::Observe));
}

type Errand = Box<dyn FnOnce(&mut World) + Send>;

/// Lets any thread act on the world, and wakes the window if it sleeps.
#[derive(Resource, Clone)]
pub(super) struct Courier {
    sender: Sender<Errand>,
    proxy: Option<EventLoopProxy<WinitUserEvent>>,
}

impl Courier {
    pub(super) fn wake(&self) {
        self.send(|_| {});
    }

    pub(super) fn send(&self, errand: impl FnOnce(&mut World) + Send + 'static) {
        // Both fail only once the game has closed.
        let _ = self.sender.send(Box::new(errand));
        if let Some(proxy) = &self.proxy {
            let _ = proxy.send_event(WinitUserEvent::WakeUp);
        }
    }
}

#[derive(Resource)]
struct Inbox(SyncCell<Receiver<Errand>>);

fn open_inbox(world: &mut World) {
    while let Ok(errand) = world.resource_mut::<Inbox>().0.get().try_recv() {
        errand(world);
        world.resource_mut::<Awake>().stay();
    }
}

/// The job that the player waits for.
#[derive(Resource, Default)]
pub(super) struct Busy {
    pub(super) label: Option<&'static str>,
    ticket: u64,
}

impl Busy {
    /// Makes the result of the job, if there is one, unwanted.
    pub(super) fn abandon(&mut self) {
        *self = Self { label: None, ticket: self.ticket + 1 };
    }
}

/// Runs `work` on a thread while `label` shows, then hands its result to `done`. A later job or a
/// change of screen drops the result.
pub(super) fn start<T: Send + 'static>(
    world: &mut World,
    label: &'static str,
    work: impl FnOnce() -> T + Send + 'static,
    done: impl FnOnce(&mut World, T) + Send + 'static,
) {
    let ticket: u64 = world.resource::<Busy>().ticket + 1;
    world.insert_resource(Busy { label: Some(label), ticket });
    let courier: Courier = world.resource::<Courier>().clone();
    std::thread::spawn(move || {
        let result: T = work();
        courier.send(move |world| {
            if world.resource::<Busy>().ticket == ticket {
                world.resource_mut::<Busy>().abandon();
                done(world, result);
            }
        });
    });
}
