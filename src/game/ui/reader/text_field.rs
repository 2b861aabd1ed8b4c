//! Shows a screen reader the letters, the caret and the selection of the text field, and lets it
//! change them.

use accesskit::{Action, ActionData, Node, NodeId, Role, TextPosition, TextSelection};
use bevy::a11y::AccessibilityNode;
use bevy::prelude::*;
use bevy::text::{EditableText, TextEdit};

use super::actions::ReaderAction;
use crate::game::ui::text_prompt::PromptInput;

/// The field's child that holds its letters for AccessKit. It is not drawn.
#[derive(Component)]
pub(super) struct FieldLetters;

pub(super) fn add_text_run(
    fields: Query<Entity, (With<EditableText>, Without<Children>)>,
    mut commands: Commands,
) {
    for field in &fields {
        let node = AccessibilityNode(Node::new(Role::TextRun));
        commands.spawn((Name::new("Letters"), FieldLetters, node, ChildOf(field)));
    }
}

pub(super) fn update_text_run(
    field: Single<(&EditableText, &mut AccessibilityNode), Without<FieldLetters>>,
    run: Single<(Entity, &mut AccessibilityNode), With<FieldLetters>>,
) {
    let (field, mut field_node) = field.into_inner();
    let (run, mut run_node) = run.into_inner();
    let text = field.editor().raw_text();
    run_node.set_value(text);
    run_node.set_character_lengths(text.chars().map(|c| c.len_utf8() as u8).collect::<Vec<_>>());
    let position = |byte: usize| TextPosition {
        node: NodeId(run.to_bits()),
        character_index: text.char_indices().take_while(|&(start, _)| start < byte).count(),
    };
    let selection = field.editor().raw_selection();
    field_node.set_text_selection(TextSelection {
        anchor: position(selection.anchor().index()),
        focus: position(selection.focus().index()),
    });
}

pub(super) fn edit_for_reader(
    request: On<ReaderAction>,
    field: Single<(Entity, &EditableText)>,
    mut commands: Commands,
) {
    let (entity, field) = *field;
    if !request.is_for(entity) {
        return;
    }
    let mut edit = |edit| commands.trigger(PromptInput::Edit(edit));
    match (request.action, &request.data) {
        (Action::SetValue, Some(ActionData::Value(text))) => {
            edit(TextEdit::SelectAll);
            edit(TextEdit::Delete);
            commands.trigger(PromptInput::Insert(text.to_string()));
        }
        (Action::ReplaceSelectedText, Some(ActionData::Value(text))) => {
            commands.trigger(PromptInput::Insert(text.to_string()));
        }
        (Action::SetTextSelection, Some(ActionData::SetTextSelection(selection))) => {
            let length = field.editor().raw_text().chars().count();
            let [anchor, focus] =
                [selection.anchor, selection.focus].map(|end| end.character_index.min(length));
            edit(TextEdit::TextStart(false));
            (0..anchor).for_each(|_| edit(TextEdit::Right(false)));
            (anchor..focus).for_each(|_| edit(TextEdit::Right(true)));
            (focus..anchor).for_each(|_| edit(TextEdit::Left(true)));
        }
        _ => {}
    }
}
