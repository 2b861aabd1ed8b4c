//! Reads out the text of a menu. A screen reader follows the focus, which only controls can take,
//! so by itself it would miss a dialog's question or the next page of the help.

use accesskit::Role;
use bevy::a11y::AccessibilityNode;
use bevy::prelude::*;

use crate::game::ui::stack::MenuStack;
use crate::game::ui::tree::Layer;
use crate::game::ui::voice::{Topic, Voice};

/// Every node of the tree, with its children.
type NodeTree<'w, 's> = Query<'w, 's, (&'static AccessibilityNode, Option<&'static Children>)>;

/// The text of the top page when it was last read.
#[derive(Default)]
pub(super) struct ReadPage {
    id: Option<u64>,
    revision: u64,
    lines: Vec<String>,
}

/// Reads a page when it opens, and its new lines as they appear or when it is replaced. A line that
/// only changes, such as a counter, is left to the reader's own cursor.
pub(super) fn read_new_page(
    layers: Query<(Entity, &Layer)>,
    nodes: NodeTree,
    menus: Res<MenuStack>,
    mut read: Local<ReadPage>,
    mut voice: Voice,
) {
    let mut lines = Vec::new();
    for (root, _) in layers.iter().filter(|&(_, &layer)| layer == Layer::Menu) {
        collect_lines(root, &nodes, &mut lines);
    }
    let is_same_page = read.id == menus.top_id();
    if read.revision == menus.revision() && lines.len() <= read.lines.len() {
        return;
    }
    let news: Vec<_> = if is_same_page {
        lines.iter().filter(|line| !read.lines.contains(line)).cloned().collect()
    } else if lines.len() == 1 {
        // It has only a title, which the reader says as the focus enters it.
        Vec::new()
    } else {
        lines.clone()
    };
    if !news.is_empty() {
        voice.say(Topic::Page, news.join(" "));
    }
    *read = ReadPage { id: menus.top_id(), revision: menus.revision(), lines };
}

/// Adds the texts below `entity` that belong to no control, each with a mark that ends it.
fn collect_lines(entity: Entity, nodes: &NodeTree, lines: &mut Vec<String>) {
    let Ok((node, children)) = nodes.get(entity) else { return };
    if node.is_hidden() || node.supports_action(accesskit::Action::Focus) {
        return;
    }
    let text = match node.role() {
        Role::Label => node.value(),
        Role::Heading | Role::Image => node.label(),
        _ => None,
    };
    if let Some(text) = text.filter(|text| text.contains(char::is_alphanumeric)) {
        let end = if text.ends_with(['.', '!', '?', ':', '…']) { "" } else { "." };
        lines.push(format!("{text}{end}"));
        return;
    }
    for &child in children.into_iter().flatten() {
        collect_lines(child, nodes, lines);
    }
}
