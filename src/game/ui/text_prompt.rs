//! A page that asks for a line of text.
//!
//! The field is Bevy's `EditableText`. Bevy would apply its edits at the end of the frame, so Enter
//! would miss letters that were typed earlier in the same frame. Here each is applied at once.

use std::sync::Arc;

use accesskit::Role;
use bevy::clipboard::Clipboard;
use bevy::input_focus::{FocusCause, InputFocus};
use bevy::prelude::*;
use bevy::text::{EditableText, FontCx, LayoutCx, PreeditCursor, TextEdit};
use bevy::ui::widget::TextScroll;

use super::cards::{AddPage, titled_card};
use super::elements::{button, grid};
use super::stack::{GoBack, MenuStack, Page, PageKind};
use super::theme::{ACCENT, BACKGROUND};
use super::user_text::without_direction_marks;
use super::widget::{Content, Handler, Widget, WidgetDrag, WidgetState};
use crate::game::events::AnyEvent;
use crate::localization::{MessageId, tr};

/// The most characters that can be typed.
const MAX_LENGTH: usize = 150;
/// The room between the field's edge and its text, in the units of the widgets.
const PADDING: Vec2 = Vec2::new(12.0, 10.0);

pub(super) fn plugin(app: &mut App) {
    app.add_page(describe).add_observer(edit).add_observer(submit).add_observer(focus_field);
}

/// The page.
#[derive(Clone)]
pub(crate) struct TextPrompt {
    title: MessageId,
    /// A copy of the field's text, which outlives the field while another page covers this one.
    text: String,
    /// Whether the field starts with all of its text selected.
    is_selected: bool,
    on_submit: Handler<String>,
}

impl TextPrompt {
    /// `on_submit` makes the event that carries the finished text.
    pub(crate) fn new<E: Into<AnyEvent>>(
        title: MessageId,
        text: String,
        on_submit: impl Fn(String) -> E + Send + Sync + 'static,
    ) -> Self {
        Self {
            title,
            text,
            is_selected: false,
            on_submit: Arc::new(move |text| on_submit(text).into()),
        }
    }

    /// Starts with the text selected, for one that is more often replaced than added to.
    pub(crate) fn selected(self) -> Self {
        Self { is_selected: true, ..self }
    }
}

impl Page for TextPrompt {
    fn kind(&self) -> PageKind {
        PageKind::Typing
    }
}

/// An input for the text field. It is ignored unless a [`TextPrompt`] is the top page.
#[derive(Event, Clone)]
pub(crate) enum PromptInput {
    /// Text that was typed, pasted, or finished by an input method.
    Insert(String),
    /// Text that an input method has not finished yet. It replaces the last such text.
    Compose(String),
    /// Moves the caret, selects or deletes.
    Edit(TextEdit),
    /// The pointer places the caret or selects.
    Drag(WidgetDrag),
}

/// Closes the page and hands its text on.
#[derive(Event, Clone)]
pub(crate) struct SubmitPrompt;

/// The pointer has clicked OK. The platform triggers [`SubmitPrompt`] once the input method is done.
#[derive(Event, Clone)]
pub(crate) struct PromptOkClicked;

fn edit(
    input: On<PromptInput>,
    field: Single<(Entity, &mut EditableText, &TextScroll)>,
    mut menus: ResMut<MenuStack>,
    mut focus: ResMut<InputFocus>,
    mut fonts: ResMut<FontCx>,
    mut layouts: ResMut<LayoutCx>,
    mut clipboard: ResMut<Clipboard>,
    window: Single<&Window>,
    scale: Res<UiScale>,
) {
    let Some(prompt) = menus.top::<TextPrompt>().cloned() else { return };
    let (entity, mut field, scroll) = field.into_inner();
    let edit = match input.clone() {
        PromptInput::Insert(typed) => {
            let selected = field.editor().selected_text().unwrap_or_default().chars().count();
            let room = (MAX_LENGTH + selected).saturating_sub(field.value().chars().count());
            let typed = without_direction_marks(&typed);
            let value: String = typed.chars().filter(|c| !c.is_control()).take(room).collect();
            if value.is_empty() {
                return;
            }
            TextEdit::ImeCommit { value: value.into() }
        }
        PromptInput::Compose(value) => {
            let cursor = Some(PreeditCursor { anchor: value.len(), focus: value.len() });
            TextEdit::ImeSetCompose { value: value.into(), cursor }
        }
        // Until it has finished, the input method decides where the text goes.
        _ if field.is_composing() => return,
        PromptInput::Edit(edit) => edit,
        PromptInput::Drag(drag) => {
            let point = (drag.offset - PADDING * scale.0) * window.scale_factor() + scroll.0;
            if drag.is_start {
                TextEdit::MoveToPoint(point)
            } else {
                TextEdit::ExtendSelectionToPoint(point)
            }
        }
    };
    field.queue_edit(edit);
    field.apply_pending_edits(&mut fonts, &mut layouts.0, &mut clipboard, |_| true);
    if focus.get() != Some(entity) {
        focus.set(entity, FocusCause::Navigated);
    }
    // The raw text includes what is being composed, so that OK keeps an unfinished syllable.
    let text = field.editor().raw_text().to_owned();
    menus.update_top_in_place(TextPrompt { text, is_selected: false, ..prompt });
}

/// The platform may answer the click with a press of Enter, which must not go to Cancel.
fn focus_field(
    _: On<PromptOkClicked>,
    field: Single<Entity, With<EditableText>>,
    mut focus: ResMut<InputFocus>,
) {
    focus.set(*field, FocusCause::Navigated);
}

fn submit(_: On<SubmitPrompt>, menus: Res<MenuStack>, mut commands: Commands) {
    if let Some(prompt) = menus.top::<TextPrompt>() {
        commands.trigger(GoBack);
        (prompt.on_submit)(prompt.text.clone()).trigger(&mut commands);
    }
}

fn describe(In(TextPrompt { title, text, is_selected, .. }): In<TextPrompt>) -> Widget {
    let mut field = Widget::default()
        .pad(PADDING.x, PADDING.y)
        .fill(BACKGROUND, 8.0)
        .colour(ACCENT)
        .role(Role::TextInput, title)
        .state(WidgetState::Value(text.clone().into()))
        .on_press(SubmitPrompt)
        .on_drag(PromptInput::Drag);
    field.appearance.content = Content::TextField { text, is_selected };
    let buttons = [
        button(tr!("common-ok"), SubmitPrompt).on_click(PromptOkClicked),
        button(tr!("common-cancel"), GoBack),
    ];
    titled_card(title, 560.0).child(field).child(grid(2, 8.0, buttons).pad(0.0, 4.0))
}
