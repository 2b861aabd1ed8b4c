//! A line of news that takes no input and goes away by itself.

use accesskit::Role;
use bevy::prelude::*;

use super::elements::{Insets, over_board};
use super::theme::{ACCENT, BORDER, DANGER, SURFACE};
use super::tree::{Layer, Ui};
use super::widget::{row, text};
use crate::game::audio::{Sound, SoundQueue};
use crate::game::events::CurrentJob;
use crate::game::frame::{GameSystems, PerScreen, Redraw};
use crate::game::locale::Locale;
use crate::words::Words;

pub(super) fn plugin(app: &mut App) {
    app.init_per_screen::<Shown>()
        .init_resource::<BusyMessage>()
        // If several things are being waited for, it does not matter which one is named.
        .allow_ambiguous_resource::<BusyMessage>()
        .init_resource::<Insets>()
        .add_observer(show)
        .add_observer(drop_refusal)
        .add_observer(drop_toast);
    app.add_systems(Update, describe.in_set(GameSystems::Describe));
}

#[derive(Event, Clone)]
pub(crate) struct Toast {
    text: Words,
    tone: Tone,
}

#[derive(Clone, Copy, PartialEq)]
enum Tone {
    News,
    Warning,
    Refusal,
}

impl Toast {
    pub(crate) fn news(text: impl Into<Words>) -> Self {
        Self { text: text.into(), tone: Tone::News }
    }

    pub(crate) fn warning(text: impl Into<Words>) -> Self {
        Self { text: text.into(), tone: Tone::Warning }
    }

    /// Says why a move was not made, with a buzz.
    pub(crate) fn refusal(why: impl Into<Words>) -> Self {
        Self { text: why.into(), tone: Tone::Refusal }
    }
}

/// The last toast, and the time at which it goes.
#[derive(Resource, Default)]
struct Shown(Option<(Toast, f64)>);

fn show(
    toast: On<Toast>,
    locale: Res<Locale>,
    time: Res<Time<Real>>,
    mut shown: ResMut<Shown>,
    mut sounds: ResMut<SoundQueue>,
) {
    let reading_time = (1.5 + locale.text(&toast.text).chars().count() as f64 / 20.0).min(8.0);
    shown.0 = Some((toast.clone(), time.elapsed_secs_f64() + reading_time));
    if toast.tone == Tone::Refusal {
        sounds.play(Sound::Refuse);
    }
}

/// The game has moved on, so a refusal is out of date.
#[derive(Event)]
pub(crate) struct DropRefusal;

fn drop_refusal(_: On<DropRefusal>, mut shown: ResMut<Shown>) {
    shown.0.take_if(|(toast, _)| toast.tone == Tone::Refusal);
}

#[derive(Event)]
pub(crate) struct DropToast;

fn drop_toast(_: On<DropToast>, mut shown: ResMut<Shown>) {
    shown.0 = None;
}

/// What the player waits for in this frame, besides a job.
#[derive(Resource, Default)]
pub(crate) struct BusyMessage(pub(crate) Option<Words>);

fn describe(
    mut waiting: ResMut<BusyMessage>,
    shown: Res<Shown>,
    busy: Res<CurrentJob>,
    insets: Res<Insets>,
    time: Res<Time<Real>>,
    mut redraw: ResMut<Redraw>,
    mut ui: ResMut<Ui>,
) {
    let now = time.elapsed_secs_f64();
    let (words, edge) = if let Some(label) = busy.label().or(waiting.0.take()) {
        redraw.request_in(0.1);
        (label.and(Some(["·", "· ·", "· · ·"][(now * 3.0) as usize % 3])), ACCENT)
    } else if let Some((toast, _)) = shown.0.as_ref().filter(|&&(_, until)| now < until) {
        redraw.request_in(0.5);
        (toast.text.clone(), if toast.tone == Tone::News { BORDER } else { DANGER })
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
    ui.show(Layer::Toast, over_board(*insets, true, bubble));
}
