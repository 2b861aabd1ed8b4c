//! What the game tells a screen reader unasked. The reader does the speaking.

use accesskit::{Live, Node, Role};
use bevy::a11y::{AccessibilityNode, AccessibilityRequested, AccessibilitySystems};
use bevy::ecs::system::SystemParam;
use bevy::input_focus::InputFocus;
use bevy::prelude::*;

use super::user_text::without_direction_marks;
use crate::game::frame::Redraw;
use crate::game::locale::Locale;
use crate::localization::{LocalizedText, tr};

/// So many announcements stay in the tree, where the reader's own cursor can go over them again.
const KEPT_ANNOUNCEMENTS: usize = 5;

pub(super) fn plugin(app: &mut App) {
    // A text's topic decides its place, so the systems that speak need no order.
    app.init_resource::<Unspoken>().allow_ambiguous_resource::<Unspoken>();
    app.add_systems(
        PostUpdate,
        announce.run_if(reader_is_running).before(AccessibilitySystems::Update),
    );
}

/// A run condition: whether a screen reader has asked for the window's contents.
pub(crate) fn reader_is_running(reader: Res<AccessibilityRequested>) -> bool {
    reader.get()
}

/// What a text is about. The texts of one frame are spoken in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Topic {
    /// A toast, or a change of mode.
    Notice,
    /// The board, or the turn that was just played.
    Board,
    /// A move that is previewed, or the cell under the look cursor.
    Pointed,
    /// The text of a menu.
    Page,
    /// What the robot or a hint says.
    Speech,
    /// The cell that a hint marks.
    Mark,
}

/// The texts that have not gone to the reader yet.
#[derive(Resource, Default)]
pub(super) struct Unspoken(Vec<(Topic, LocalizedText)>);

/// The system parameter that speaks through a screen reader.
#[derive(SystemParam)]
pub(crate) struct Voice<'w> {
    reader: Res<'w, AccessibilityRequested>,
    unspoken: ResMut<'w, Unspoken>,
}

impl Voice<'_> {
    pub(crate) fn is_heard(&self) -> bool {
        self.reader.get()
    }

    /// Does nothing while no reader is running.
    pub(crate) fn say(&mut self, topic: Topic, words: impl Into<LocalizedText>) {
        if self.is_heard() {
            self.unspoken.0.push((topic, words.into()));
        }
    }
}

/// Whether two texts are the same message, perhaps with other values. A count of progress is such a
/// text, and changes many times a second.
pub(crate) fn is_same_message(a: &LocalizedText, b: &LocalizedText) -> bool {
    match (a, b) {
        (LocalizedText::Message(a, _), LocalizedText::Message(b, _)) => a == b,
        _ => a == b,
    }
}

/// The system parameter for a line that is shown in every frame, and spoken when it becomes another
/// message.
#[derive(SystemParam)]
pub(crate) struct SpokenLine<'w, 's> {
    voice: Voice<'w>,
    last: Local<'s, Option<LocalizedText>>,
}

impl SpokenLine<'_, '_> {
    pub(crate) fn update(&mut self, topic: Topic, words: Option<&LocalizedText>) {
        if !self.voice.is_heard() {
            return;
        }
        let last = std::mem::replace(&mut *self.last, words.cloned());
        if let Some(words) = words
            && !last.is_some_and(|last| is_same_message(&last, words))
        {
            self.voice.say(topic, words);
        }
    }
}

/// The parent of the latest announcements.
#[derive(Component)]
pub(super) struct AnnouncementLog;

/// Makes one live node of all that is unspoken. It is a new node each time, because a reader would
/// not notice that an old one is given the same words again.
pub(super) fn announce(
    mut unspoken: ResMut<Unspoken>,
    log: Query<(Entity, &Children), With<AnnouncementLog>>,
    focus: Res<InputFocus>,
    mut last_focus: Local<Option<Entity>>,
    locale: Res<Locale>,
    mut redraw: ResMut<Redraw>,
    mut commands: Commands,
) {
    let has_focus_moved = std::mem::replace(&mut *last_focus, focus.get()) != focus.get();
    if unspoken.0.is_empty() {
        return;
    }
    // A reader breaks off what it is saying when the focus moves, so the words wait for that.
    if has_focus_moved {
        redraw.request();
        return;
    }
    unspoken.0.sort_by_key(|&(topic, _)| topic);
    let words = LocalizedText::list(unspoken.0.drain(..).map(|(_, words)| words), " ");
    // Linux and Windows announce a live node's name and macOS its value. A label's value is both.
    let mut node = Node::new(Role::Label);
    node.set_value(without_direction_marks(&locale.text(&words)));
    node.set_live(Live::Polite);

    let mut log_node = Node::new(Role::Log);
    log_node.set_label(locale.text(&tr!("spoken-log").into()));
    let mut log = match log.single() {
        Ok((log, older)) => {
            if older.len() >= KEPT_ANNOUNCEMENTS {
                commands.entity(older[0]).despawn();
            }
            commands.entity(log)
        }
        Err(_) => commands.spawn((Name::new("Announcements"), AnnouncementLog)),
    };
    log.insert(AccessibilityNode(log_node))
        .with_child((Name::new("Announcement"), AccessibilityNode(node)));
}
