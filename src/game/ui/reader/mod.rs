//! What the widgets need besides their roles and labels, so that a screen reader can work them.
//! None of it runs until a reader asks for the window's contents.

mod actions;
mod page_text;
mod text_field;
mod visibility;

use bevy::a11y::AccessibilitySystems;
use bevy::prelude::*;
use bevy::ui::UiSystems;

use super::hotspots::measure_hotspots;
use super::voice::reader_is_running;

pub(crate) use actions::ReaderAction;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(actions::carry_out).add_observer(text_field::edit_for_reader);
    app.add_systems(
        PostUpdate,
        (
            visibility::hide_decorations,
            visibility::hide_covered_layers,
            actions::offer_actions,
            text_field::add_text_run,
            text_field::update_text_run,
            page_text::read_new_page.before(super::voice::announce),
        )
            .chain()
            .run_if(reader_is_running)
            .after(measure_hotspots)
            // Bevy writes to the nodes in this set.
            .after(UiSystems::PostLayout)
            .before(AccessibilitySystems::Update),
    );
}
