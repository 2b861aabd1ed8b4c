//! A screen reader as a device: its requests join the queue of keys and clicks.

use std::sync::Arc;
use std::time::Duration;

use bevy::a11y::{AccessibilitySystems, ActionRequest};
use bevy::prelude::*;
use bevy::winit::accessibility::WinitActionRequestHandlers;

use super::queue::{DeviceInput, InputQueue};
use crate::game::events::EventSender;
use crate::game::frame::Redraw;
use crate::game::ui::{ReaderAction, reader_is_running};

/// The longest that a request waits while the window sleeps.
const POLL_INTERVAL: Duration = Duration::from_millis(50);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<ActionRequest>().add_observer(route_request);
    app.add_systems(
        PostUpdate,
        (
            queue_requests,
            wake_on_requests
                .run_if(resource_exists::<WinitActionRequestHandlers>.and_then(run_once)),
        )
            .run_if(reader_is_running)
            .after(AccessibilitySystems::Update),
    );
}

fn queue_requests(
    mut requests: MessageReader<ActionRequest>,
    mut inputs: ResMut<InputQueue>,
    mut redraw: ResMut<Redraw>,
) {
    for request in requests.read() {
        inputs.push_back(DeviceInput::Reader(request.0.clone()));
        redraw.request();
    }
}

fn route_request(input: On<DeviceInput>, mut commands: Commands) {
    if let DeviceInput::Reader(request) = &*input {
        commands.trigger(ReaderAction(request.clone()));
    }
}

/// Bevy keeps a reader's requests for the next frame, and does not wake the window for them. This
/// thread does, which costs far less than drawing frames in order to look.
fn wake_on_requests(handlers: Res<WinitActionRequestHandlers>, sender: Res<EventSender>) {
    for requests in handlers.values().map(Arc::downgrade) {
        let sender = sender.clone();
        std::thread::spawn(move || {
            while let Some(requests) = requests.upgrade() {
                if requests.lock().is_ok_and(|waiting| !waiting.is_empty()) {
                    sender.wake();
                }
                std::thread::sleep(POLL_INTERVAL);
            }
        });
    }
}
