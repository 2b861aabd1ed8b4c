//! The list of what was deleted from My levels.

use std::sync::Arc;

use bevy::prelude::*;
use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::rows::{RowFace, picture};
use crate::game::events::{AnyEvent, Jobs};
use crate::game::levels::Palette;
use crate::game::library::{ListedLevel, RestoreToLibrary, pack_name};
use crate::game::saving::Saves;
use crate::game::ui::{
    AddPage, GoBack, OpenPage, Page, ReplacePage, Widget, back_button, label, paged, row, text,
    titled_card,
};
use crate::localization::{LocalizedText, tr};
use crate::rules::Level;
use crate::storage::{DeletedFile, read_pack_file};

pub(super) fn plugin(app: &mut App) {
    app.add_page(describe_deleted).add_observer(list_deleted);
}

/// The deleted files, as they were read when the page opened.
#[derive(Clone)]
struct DeletedPage {
    entries: Arc<[DeletedEntry]>,
    /// Which page of the list is shown, from 0.
    page: usize,
}

impl Page for DeletedPage {}

/// What the list shows of one deleted file.
struct DeletedEntry {
    file: DeletedFile,
    name: LocalizedText,
    /// Its level, or a pack's first.
    level: Option<Arc<Level>>,
    /// How many levels it has, if it is a pack.
    pack_size: Option<usize>,
    /// When it was deleted, in local time.
    time: String,
}

impl DeletedEntry {
    fn read(file: DeletedFile) -> Self {
        let time = Timestamp::from_microsecond(file.time).unwrap_or_default();
        let time = time.to_zoned_datetime(TimeZone::system()).strftime("%F %R").to_string();
        if let Ok(pack) = read_pack_file(&file.path) {
            let (level, pack_size) = (pack.levels().next().cloned(), Some(pack.entries.len()));
            return Self { file, name: pack_name(&pack), level, pack_size, time };
        }
        let ListedLevel { name, level, .. } =
            ListedLevel::new(file.original.clone(), ListedLevel::read(file.path.clone()).level);
        Self { file, name: name.into(), level: level.ok(), pack_size: None, time }
    }
}

/// Reads the deleted files in the background, and then opens their list.
#[derive(Event, Clone)]
pub(super) struct ListDeleted;

fn list_deleted(_: On<ListDeleted>, saves: Res<Saves>, mut jobs: Jobs) {
    let folder = saves.folder.clone();
    jobs.start(tr!("busy-reading-file"), move || {
        let entries = DeletedFile::list(&folder).into_iter().map(DeletedEntry::read).collect();
        OpenPage::new(DeletedPage { entries, page: 0 })
    });
}

fn describe_deleted(In(DeletedPage { entries, page }): In<DeletedPage>) -> Widget {
    let entry = |entry: &DeletedEntry| {
        let size = entry.pack_size.map(|levels| tr!("pack-size", levels));
        let face = RowFace {
            picture: picture(entry.level.as_deref(), Palette::default()),
            name: entry.name.clone(),
            detail: LocalizedText::list(size.into_iter().chain([entry.time.clone().into()]), " · "),
            marks: vec![label(tr!("unfinished-restore"), 15.0).bold()],
        };
        let restore = AnyEvent::from(GoBack).then(RestoreToLibrary(entry.file.clone()));
        row(0.0).keyed(&entry.file.path).child(face.pressable(restore))
    };
    let all = entries.clone();
    let go_to_page = move |page| ReplacePage::new(DeletedPage { entries: all.clone(), page });
    titled_card(tr!("library-deleted-title"), 640.0)
        .children(entries.is_empty().then(|| text(tr!("library-nothing-deleted"), 15.0)))
        .children(paged(entries.iter().map(entry), page, go_to_page))
        .child(back_button())
}
