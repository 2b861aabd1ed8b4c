//! Widgets, the stack of menus, dialogs and toasts.
//!
//! Each frame a screen describes what it shows as a tree of [`Widget`]s, and `tree` changes only
//! the entities that differ from the frame before. So no label can be left stale.

mod accessibility;
mod cards;
mod dialog;
mod elements;
mod fitting;
mod focus;
mod hotspots;
mod medals;
mod page_clock;
mod panels;
mod picture_nodes;
mod reader;
mod speech;
mod stack;
mod styling;
mod text_prompt;
pub(crate) mod theme;
mod toast;
mod traces;
mod tree;
mod user_text;
mod voice;
mod widget;

use bevy::prelude::*;

pub(crate) use cards::{
    AddPage, PauseItems, ROWS_PER_PAGE, ScreenActions, back_button, card, card_title,
    closing_button, closing_control_button, page_link, paged, titled_card,
};
pub(crate) use dialog::Dialog;
pub(crate) use elements::{
    bar_button, button, chooser, control_button, cycle, facing_arrow, grid, heading, keycap,
    main_button, named_control_button, on_off, or_dash, progress_bar, section, spacer, switch,
    text_box,
};
pub(crate) use focus::WidgetInput;
pub(crate) use hotspots::{Hotspot, Hotspots};
pub(crate) use medals::{Medal, pop_in_scale};
pub(crate) use page_clock::PageClock;
pub(crate) use panels::{Insets, command_list, empty_panel, over_board, side_panel, stat_boxes};
pub(crate) use reader::ReaderAction;
pub(crate) use speech::{PAPER, SPEECH_FONT_SIZE, SPEECH_FRAME_WIDTH, hint_says, robot_says};
pub(crate) use stack::{
    CloseMenus, GoBack, MenuStack, OpenPage, Page, PageKind, Pause, ReplacePage,
};
#[cfg(test)]
pub(crate) use styling::PictureNode;
pub(crate) use text_prompt::{PromptInput, PromptOkClicked, SubmitPrompt, TextPrompt};
pub(crate) use toast::{BusyMessage, DropRefusal, DropToast, Toast};
pub(crate) use traces::{PadState, laid_part, pad, trace};
pub(crate) use tree::{Layer, Ui, UpdateWidgetEntities};
pub(crate) use user_text::{shorten, shorten_user_text, without_direction_marks};
pub(crate) use voice::{SpokenLine, Topic, Voice, is_same_message, reader_is_running};
pub(crate) use widget::{
    Handler, Widget, WidgetDrag, WidgetState, column, image, label, picture, row, text,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        stack::plugin,
        tree::plugin,
        hotspots::plugin,
        cards::plugin,
        dialog::plugin,
        text_prompt::plugin,
        toast::plugin,
        fitting::plugin,
        focus::plugin,
        picture_nodes::plugin,
        voice::plugin,
        reader::plugin,
    ));
}
