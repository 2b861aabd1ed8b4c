//! Toasts: short messages over the board that take no input and go away by themselves.

use accesskit::Role;
use bevy::prelude::*;

use super::panels::{Insets, over_board};
use super::stack::MenuStack;
use super::theme::{ACCENT, BORDER, DANGER, SURFACE};
use super::tree::{Layer, Ui};
use super::voice::{SpokenLine, Topic, Voice};
use super::widget::{row, text};
use crate::game::audio::{Sound, SoundQueue};
use crate::game::events::CurrentJob;
use crate::game::frame::{GameSystems, PerScreen, Redraw};
use crate::game::locale::Locale;
use crate::localization::LocalizedText;

const MIN_SECONDS: f64 = 1.5;
const MAX_SECONDS: f64 = 8.0;
/// The speed of reading that a toast allows for.
const CHARACTERS_PER_SECOND: f64 = 20.0;

pub(super) fn plugin(app: &mut App) {
    app.init_per_screen::<LastToast>()
        .init_resource::<BusyMessage>()
        // If several things are being waited for, it does not matter which one is named.
        .allow_ambiguous_resource::<BusyMessage>()
        .init_resource::<Insets>()
        .add_observer(start_toast)
        .add_observer(drop_refusal)
        .add_observer(drop_toast);
    app.add_systems(Update, describe_toast.in_set(GameSystems::Describe));
}

/// Shows a message for about as long as it takes to read.
#[derive(Event, Clone)]
pub(crate) struct Toast {
    text: LocalizedText,
    kind: ToastKind,
}

/// What kind of message a toast is, which decides its outline and its sound.
#[derive(Clone, Copy, PartialEq)]
enum ToastKind {
    News,
    Warning,
    Refusal,
}

impl Toast {
    pub(crate) fn news(text: impl Into<LocalizedText>) -> Self {
        Self { text: text.into(), kind: ToastKind::News }
    }

    pub(crate) fn warning(text: impl Into<LocalizedText>) -> Self {
        Self { text: text.into(), kind: ToastKind::Warning }
    }

    /// Says why a move was not made, with a buzz.
    pub(crate) fn refusal(why: impl Into<LocalizedText>) -> Self {
        Self { text: why.into(), kind: ToastKind::Refusal }
    }
}

/// The last toast, which may have expired.
#[derive(Resource, Default)]
struct LastToast(Option<TimedToast>);

/// A toast and when it goes away.
struct TimedToast {
    toast: Toast,
    /// In seconds of `Time<Real>`.
    until: f64,
    /// Whether it has been shown over the board alone. A menu that opens then covers it.
    is_of_board: bool,
}

fn start_toast(
    toast: On<Toast>,
    locale: Res<Locale>,
    time: Res<Time<Real>>,
    mut last_toast: ResMut<LastToast>,
    mut sounds: ResMut<SoundQueue>,
    mut voice: Voice,
) {
    voice.say(Topic::Notice, &toast.text);
    let characters = locale.text(&toast.text).chars().count() as f64;
    let reading_time = (MIN_SECONDS + characters / CHARACTERS_PER_SECOND).min(MAX_SECONDS);
    last_toast.0 = Some(TimedToast {
        toast: toast.clone(),
        until: time.elapsed_secs_f64() + reading_time,
        is_of_board: false,
    });
    if toast.kind == ToastKind::Refusal {
        sounds.play(Sound::Refuse);
    }
}

/// Hides the toast if it is a refusal, which is out of date once the game has moved on.
#[derive(Event)]
pub(crate) struct DropRefusal;

fn drop_refusal(_: On<DropRefusal>, mut last_toast: ResMut<LastToast>) {
    last_toast.0.take_if(|last| last.toast.kind == ToastKind::Refusal);
}

/// Hides the toast.
#[derive(Event)]
pub(crate) struct DropToast;

fn drop_toast(_: On<DropToast>, mut last_toast: ResMut<LastToast>) {
    last_toast.0 = None;
}

/// What the player is waiting for, if that is not a job. It has to be set again in every frame.
#[derive(Resource, Default)]
pub(crate) struct BusyMessage(pub(crate) Option<LocalizedText>);

/// Shows what the player is waiting for, with animated dots, or else the last toast.
fn describe_toast(
    mut busy_message: ResMut<BusyMessage>,
    mut last_toast: ResMut<LastToast>,
    menus: Res<MenuStack>,
    job: Res<CurrentJob>,
    insets: Res<Insets>,
    time: Res<Time<Real>>,
    mut redraw: ResMut<Redraw>,
    mut spoken: SpokenLine,
    mut ui: ResMut<Ui>,
) {
    let now = time.elapsed_secs_f64();
    let mut layer = Layer::Toast;
    let awaited = job.label().or(busy_message.0.take());
    spoken.update(Topic::Notice, awaited.as_ref());
    let (words, edge) = if let Some(label) = awaited {
        redraw.request_in(0.1);
        (label.and(Some(["·", "· ·", "· · ·"][(now * 3.0) as usize % 3])), ACCENT)
    } else if let Some(TimedToast { toast, until, is_of_board }) = &mut last_toast.0
        && now < *until
    {
        redraw.request_in(0.5);
        *is_of_board |= !menus.covers_board();
        if *is_of_board && menus.covers_board() {
            layer = Layer::Tooltip;
        }
        (toast.text.clone(), if toast.kind == ToastKind::News { BORDER } else { DANGER })
    } else {
        return;
    };
    let bubble = row(0.0)
        .pad(16.0, 8.0)
        .fill(SURFACE, 10.0)
        .outline(edge)
        .child(text(&words, 15.0))
        .keyed("toast")
        .role(Role::Status, words);
    ui.show(layer, over_board(*insets, true, bubble));
}
