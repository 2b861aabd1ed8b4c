//! Work on other threads, and the way back from them: as events.

use std::sync::mpsc::{self, Receiver, Sender};

use bevy::ecs::system::SystemParam;
use bevy::platform::cell::SyncCell;
use bevy::prelude::*;
use bevy::winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent};

use super::awake::Awake;
use super::frame::FrameStart;
use super::screen::PerScreen;
use super::signal::Signal;
use crate::task::{Pulse, Task};
use crate::words::{Phrase, Words, say};

pub(super) fn plugin(app: &mut App) {
    let (sender, receiver) = mpsc::channel();
    let proxy = app.world().get_resource::<EventLoopProxyWrapper>().map(|proxy| (**proxy).clone());
    app.insert_resource(Courier { sender, proxy });
    app.insert_resource(Inbox(SyncCell::new(receiver)));
    app.init_per_screen::<Busy>();
    app.add_systems(PreUpdate, (open_inbox, finish_job).in_set(FrameStart::News));
}

/// Lets any thread trigger an event, and wakes the window if it sleeps.
#[derive(Resource, Clone)]
pub(in crate::game) struct Courier {
    sender: Sender<Signal>,
    proxy: Option<EventLoopProxy<WinitUserEvent>>,
}

impl Courier {
    pub(in crate::game) fn wake(&self) {
        self.send(Signal::nothing());
    }

    pub(in crate::game) fn send(&self, event: impl Into<Signal>) {
        // Both fail only once the game has closed.
        let _ = self.sender.send(event.into());
        if let Some(proxy) = &self.proxy {
            let _ = proxy.send_event(WinitUserEvent::WakeUp);
        }
    }
}

#[derive(Resource)]
struct Inbox(SyncCell<Receiver<Signal>>);

fn open_inbox(mut inbox: ResMut<Inbox>, mut awake: ResMut<Awake>, mut commands: Commands) {
    for signal in inbox.0.get().try_iter() {
        signal.trigger(&mut commands);
        awake.stay();
    }
}

/// The job that the player waits for, with its label.
#[derive(Resource, Default)]
pub(in crate::game) struct Busy(Option<(Phrase, Task<Signal>)>);

impl Busy {
    pub(in crate::game) fn label(&self) -> Option<Words> {
        self.0.as_ref().map(|(label, task)| match task.progress() {
            0 => label.into(),
            tries => say!("jobs-tried", label, tries),
        })
    }
}

#[derive(SystemParam)]
pub(in crate::game) struct Jobs<'w> {
    busy: ResMut<'w, Busy>,
    courier: Res<'w, Courier>,
}

impl Jobs<'_> {
    /// Runs `work` on a thread while `label` shows, then triggers the event that it returns. A later
    /// job or a change of screen drops that event.
    pub(in crate::game) fn start<S: Into<Signal>>(
        &mut self,
        label: Phrase,
        work: impl FnOnce() -> S + Send + 'static,
    ) {
        self.start_search(label, |_| Some(work()));
    }

    /// The same for work that tells how many things it has tried, and can be called off.
    pub(in crate::game) fn start_search<S: Into<Signal>>(
        &mut self,
        label: Phrase,
        work: impl FnOnce(Pulse) -> Option<S> + Send + 'static,
    ) {
        let courier = self.courier.clone();
        let task = Task::spawn(|pulse| work(pulse).map(Into::into), move || courier.wake());
        self.busy.0 = Some((label, task));
    }
}

fn finish_job(mut busy: ResMut<Busy>, mut commands: Commands) {
    if let Some(event) = busy.0.as_ref().and_then(|(_, task)| task.result()) {
        event.trigger(&mut commands);
        busy.0 = None;
    }
}
