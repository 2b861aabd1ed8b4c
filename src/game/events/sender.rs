//! Lets any thread send an event to the game. It is triggered at the start of the next frame.

use std::sync::mpsc::{self, Receiver, Sender};

use bevy::platform::cell::SyncCell;
use bevy::prelude::*;
use bevy::winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent};

use super::any_event::AnyEvent;
use crate::game::frame::{FrameStart, Redraw};

pub(super) fn plugin(app: &mut App) {
    let (sender, receiver) = mpsc::channel();
    let proxy = app.world().get_resource::<EventLoopProxyWrapper>().map(|proxy| (**proxy).clone());
    app.insert_resource(EventSender { sender, proxy });
    app.insert_resource(EventReceiver(SyncCell::new(receiver)));
    app.add_systems(PreUpdate, trigger_sent_events.in_set(FrameStart::ThreadResults));
}

/// Lets any thread trigger an event, and wakes the window if it sleeps.
#[derive(Resource, Clone)]
pub(crate) struct EventSender {
    sender: Sender<AnyEvent>,
    /// `None` in tests, which have no event loop.
    proxy: Option<EventLoopProxy<WinitUserEvent>>,
}

impl EventSender {
    /// Asks for a frame without sending an event.
    pub(crate) fn wake(&self) {
        self.send(AnyEvent::nothing());
    }

    pub(crate) fn send(&self, event: impl Into<AnyEvent>) {
        // These two fail only once the game has closed.
        let _ = self.sender.send(event.into());
        if let Some(proxy) = &self.proxy {
            let _ = proxy.send_event(WinitUserEvent::WakeUp);
        }
    }
}

/// The game's end of the channel behind [`EventSender`].
#[derive(Resource)]
struct EventReceiver(SyncCell<Receiver<AnyEvent>>);

fn trigger_sent_events(
    mut receiver: ResMut<EventReceiver>,
    mut redraw: ResMut<Redraw>,
    mut commands: Commands,
) {
    for event in receiver.0.get().try_iter() {
        event.trigger(&mut commands);
        redraw.request();
    }
}
