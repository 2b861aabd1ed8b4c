//! Ends the game, but never without asking while work is not saved.

use bevy::prelude::*;

use super::autosave::SaveWriter;
use crate::game::events::AnyEvent;
use crate::game::frame::{FrameEnd, Redraw};
use crate::game::ui::{Dialog, OpenPage};
use crate::localization::{LocalizedText, tr};

const MAX_ERRORS_SHOWN: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PendingQuit>().add_observer(ask_about_draft).add_observer(note_quit);
    app.add_systems(Last, quit.in_set(FrameEnd::Quit));
}

/// The player has asked to quit.
#[derive(Event, Clone)]
pub(crate) struct QuitRequested;

/// Holds an event that would drop the editor's draft. The editor triggers that event once the
/// draft is saved or the player has discarded it.
#[derive(Event, Clone)]
pub(crate) struct ConfirmLeavingDraft(pub(crate) AnyEvent);

/// Ends the game at the end of this frame, after one more try to write everything.
#[derive(Event, Clone, Copy, PartialEq)]
pub(crate) enum Quit {
    /// If a write still fails, the game asks what to do.
    IfAllIsSaved,
    /// The game ends even if a write fails.
    Regardless,
}

/// The quit that waits for this frame's changes to be queued for writing.
#[derive(Resource, Default)]
struct PendingQuit(Option<Quit>);

fn ask_about_draft(_: On<QuitRequested>, mut commands: Commands) {
    commands.trigger(ConfirmLeavingDraft(Quit::IfAllIsSaved.into()));
}

fn note_quit(event: On<Quit>, mut pending: ResMut<PendingQuit>) {
    if pending.0 != Some(Quit::Regardless) {
        pending.0 = Some(*event);
    }
}

fn quit(
    mut pending: ResMut<PendingQuit>,
    writer: Res<SaveWriter>,
    mut exit: MessageWriter<AppExit>,
    mut redraw: ResMut<Redraw>,
    mut commands: Commands,
) {
    let Some(quit) = pending.0.take() else { return };
    let errors = writer.flush();
    if errors.is_empty() || quit == Quit::Regardless {
        exit.write(AppExit::Success);
        return;
    }
    let dialog = Dialog::new(
        tr!("quit-unsaved-title"),
        LocalizedText::list(errors.into_iter().take(MAX_ERRORS_SHOWN), "\n\n"),
    )
    .choice(tr!("quit-try-again"), Quit::IfAllIsSaved)
    .choice(tr!("quit-anyway"), Quit::Regardless)
    .choice(tr!("common-cancel"), AnyEvent::nothing());
    commands.trigger(OpenPage::new(dialog));
    redraw.request();
}
