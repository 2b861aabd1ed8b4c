//! Makes an input method finish its last syllable before a click on OK closes a text field.
//!
//! On X11, winit stops reporting what is being composed after the first finished syllable, unless
//! the input method announces a new start. Korean ones do not, so the game never sees the syllable
//! that is still open, and winit has no call that would finish it. A press of Enter does.

use bevy::prelude::*;
use bevy::window::RawHandleWrapper;

use crate::game::frame::FrameStart;
use crate::game::ui::{PromptOkClicked, SubmitPrompt};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<MayHideSyllable>().add_observer(submit_prompt);
    app.add_systems(PreUpdate, watch_input_method.before(FrameStart::ThreadResults));
}

/// Whether the input method has finished some text, and has shown no unfinished text since.
#[derive(Resource, Default)]
struct MayHideSyllable(bool);

fn watch_input_method(mut messages: MessageReader<Ime>, mut may_hide: ResMut<MayHideSyllable>) {
    for message in messages.read() {
        match message {
            Ime::Preedit { value, .. } if value.is_empty() => {}
            Ime::Commit { .. } => may_hide.0 = true,
            _ => may_hide.0 = false,
        }
    }
}

fn submit_prompt(
    _: On<PromptOkClicked>,
    may_hide: Res<MayHideSyllable>,
    window: Option<Single<&RawHandleWrapper>>,
    mut commands: Commands,
) {
    // The press of Enter comes back after the last syllable, and submits the text as usual.
    let has_pressed_enter =
        may_hide.0 && window.is_some_and(|window| press_enter_on_x11(&window).is_some());
    if !has_pressed_enter {
        commands.trigger(SubmitPrompt);
    }
}

/// Sends the game's own window a press of Enter. Returns `None` if that is not an X11 window.
#[cfg(target_os = "linux")]
fn press_enter_on_x11(handle: &RawHandleWrapper) -> Option<()> {
    use winit::raw_window_handle::RawWindowHandle;
    use x11rb::protocol::xproto::{
        ConnectionExt, EventMask, KEY_PRESS_EVENT, KEY_RELEASE_EVENT, KeyPressEvent,
    };

    const ENTER_KEYCODE: u8 = 36;
    let RawWindowHandle::Xlib(handle) = handle.get_window_handle() else { return None };
    let window = u32::try_from(handle.window).ok()?;
    let (server, _) = x11rb::connect(None).ok()?;
    for response_type in [KEY_PRESS_EVENT, KEY_RELEASE_EVENT] {
        let event = KeyPressEvent {
            response_type,
            detail: ENTER_KEYCODE,
            event: window,
            same_screen: true,
            ..default()
        };
        server.send_event(false, window, EventMask::NO_EVENT, event).ok()?.check().ok()?;
    }
    Some(())
}

#[cfg(not(target_os = "linux"))]
fn press_enter_on_x11(_: &RawHandleWrapper) -> Option<()> {
    None
}
