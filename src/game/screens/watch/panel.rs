//! The panel beside the board, as far as it is the same for the autopilot and for a replay.

use bevy::prelude::*;

use super::controls::{AdjustTimeline, timeline_key_label};
use super::layout::WatchLayout;
use crate::game::controls::Control;
use crate::game::events::AnyEvent;
use crate::game::frame::WindowSubtitle;
use crate::game::screens::playback::Timeline;
use crate::game::screens::steering::KeypadPanel;
use crate::game::ui::{
    Layer, Ui, Widget, button, chooser, column, grid, progress_bar, shorten_user_text, side_panel,
    spacer,
};
use crate::localization::{LocalizedText, MessageId, tr};

/// The buttons beside the keypad.
const CONTROLS: [Control; 4] = [Control::ZoomIn, Control::ZoomOut, Control::Fit, Control::Menu];

/// The parts of the panel in which the autopilot and a replay differ.
pub(super) struct PanelContent {
    /// What is being watched, such as "Replay".
    pub(super) kind: MessageId,
    pub(super) name: LocalizedText,
    /// How things stand, for the window's title bar.
    pub(super) state: LocalizedText,
    pub(super) stats: Widget,
    /// The robot's commands, or the replay's moves.
    pub(super) list: Widget,
    pub(super) buttons: Vec<(MessageId, AnyEvent)>,
    pub(super) footer: Widget,
}

pub(super) fn speed_chooser(timeline: &Timeline) -> Widget {
    let speed = timeline.speed();
    let name = if speed.is_finite() {
        tr!("timeline-steps-per-second", speed = speed as u32)
    } else {
        tr!("timeline-speed-instant").into()
    };
    chooser(tr!("timeline-speed"), name, AdjustTimeline::ChangeSpeed)
}

/// Shows the panel, and sets the window's title.
pub(super) fn show_panel(
    In(content): In<PanelContent>,
    timeline: Res<Timeline>,
    layout: Res<WatchLayout>,
    keypad: KeypadPanel,
    mut subtitle: ResMut<WindowSubtitle>,
    mut ui: ResMut<Ui>,
) {
    let PanelContent { kind, name, state, stats, list, buttons, footer } = content;
    subtitle.0 =
        Some(LocalizedText::list([kind.into(), shorten_user_text(&name, 60), state], ", "));
    if *layout != WatchLayout::Instruments {
        return;
    }
    let end = timeline.end() as f32;
    let share = timeline.position as f32 / end.max(1.0);
    let slider = column(0.0).pad(0.0, 6.0).child(progress_bar(share)).slidable(
        tr!("timeline-label"),
        timeline.position,
        timeline.end(),
        AdjustTimeline::PauseAt,
    );
    let buttons = buttons.into_iter().map(|(name, event)| button(name, event).height(30.0));
    let panel = side_panel(kind, name)
        .style(|node| node.row_gap = px(9))
        .children([stats, list, slider, speed_chooser(&timeline).height(30.0)])
        .child(keypad.words(&CONTROLS, |key| Some(timeline_key_label(key, &timeline))))
        .child(grid(2, 6.0, buttons));
    ui.show(Layer::Panel, panel.child(spacer()).child(footer));
}
