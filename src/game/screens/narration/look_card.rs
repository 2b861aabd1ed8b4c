//! Shows the look mode: a frame round the cursor's cell, and a card that says what is there.

use accesskit::Role;
use bevy::prelude::*;

use super::look::{LookFindings, is_looking};
use crate::game::art::Art;
use crate::game::controls::{Control, KeyBindings, LookCursor};
use crate::game::frame::GameSystems;
use crate::game::ui::theme::{ACCENT, SURFACE};
use crate::game::ui::{
    Insets, Layer, Ui, column, control_button, named_control_button, over_board, row, text,
};
use crate::game::view::{BoardViewport, Depth, Overlay, Overlays, ViewOptions, centre};
use crate::localization::{LocalizedText, tr};
use crate::sim::LoadedLevel;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (follow_cursor.in_set(GameSystems::Record), describe_card.in_set(GameSystems::Describe))
            .run_if(is_looking),
    );
}

fn follow_cursor(cursor: Res<LookCursor>, mut view_options: ResMut<ViewOptions>) {
    view_options.followed_cell = cursor.0;
    view_options.hides_bubble = true;
}

fn describe_card(
    cursor: Res<LookCursor>,
    findings: Res<LookFindings>,
    level: Res<LoadedLevel>,
    bindings: Res<KeyBindings>,
    viewport: Res<BoardViewport>,
    insets: Res<Insets>,
    mut overlays: ResMut<Overlays>,
    mut ui: ResMut<Ui>,
) {
    let Some(cell) = cursor.0 else { return };
    overlays.push(Overlay::new(Art::Target, centre(cell), 1.12, Depth::Effect).tinted(ACCENT));
    let has_route = level.dock.is_some() && level.start.player.is_some();
    let buttons = row(16.0)
        .child(control_button(&bindings, Control::NextPiece))
        .children(has_route.then(|| control_button(&bindings, Control::NextStop)))
        .child(named_control_button(&bindings, Control::Look, tr!("look-done")));
    let details = (!findings.details.is_empty())
        .then(|| text(LocalizedText::list(&findings.details, " "), 14.0));
    let card = column(5.0)
        .width(570.0)
        .pad(16.0, 10.0)
        .fill(SURFACE, 10.0)
        .outline(ACCENT)
        .blocks_pointer()
        .role(Role::Region, Control::Look.label())
        .child(text(&findings.headline, 15.0).bold())
        .children(details)
        .child(buttons);
    // It keeps to the half of the board that the cursor is not in.
    let card = over_board(*insets, viewport.is_in_lower_half(cell), card);
    ui.show(Layer::Panel, card.keyed("look"));
}
