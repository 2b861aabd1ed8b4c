//! The list of the player's packs and levels.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy::prelude::*;

use super::adding::AddLevelsPage;
use super::deleted::ListDeleted;
use super::pack::{PackPage, rename_prompt};
use super::rows::{LibraryView, RowFace, picture, row_button};
use super::sharing::{ShareLevel, SharePack};
use crate::game::events::AnyEvent;
use crate::game::files::{ChooseFile, OpenFile, OpenPurpose, Paste};
use crate::game::library::{
    CreatePack, DeleteFromLibrary, DuplicateInLibrary, ListedLevel, ReadLibrary, pack_id, pack_name,
};
use crate::game::locale::Locale;
use crate::game::navigation::MapPage;
use crate::game::saving::Saves;
use crate::game::ui::{
    AddPage, Medal, OpenPage, Page, ReplacePage, TextPrompt, Widget, back_button, button, grid,
    label, page_link, paged, row, shorten, text,
};
use crate::localization::{LocalizedText, tr};
use crate::storage::KeptPack;

pub(super) fn plugin(app: &mut App) {
    app.add_page(describe_my_levels).add_observer(list_my_levels);
}

/// The list, with the number of the page that is shown, from 0.
#[derive(Clone)]
struct MyLevelsPage(usize);

impl Page for MyLevelsPage {}

/// Reads the player's packs and levels, and then opens their list.
#[derive(Event, Clone)]
pub(in crate::game::menus) struct ListMyLevels;

fn list_my_levels(_: On<ListMyLevels>, mut commands: Commands) {
    commands.trigger(ReadLibrary(OpenPage::new(MyLevelsPage(0)).into()));
}

fn describe_my_levels(
    In(MyLevelsPage(page)): In<MyLevelsPage>,
    view: LibraryView,
    saves: Res<Saves>,
    locale: Res<Locale>,
) -> Widget {
    let (packs, levels) = (&view.listing.packs, &view.listing.levels);
    let entry = |index: usize| match packs.get(index) {
        Some(pack) => pack_row(pack, &view),
        None => level_row(&levels[index - packs.len()], &view),
    };
    let entries = 0..packs.len() + levels.len();
    let name = locale.text(&tr!("pack-default-name").into());
    let buttons = [
        page_link(
            tr!("pack-new"),
            TextPrompt::new(tr!("pack-name-prompt"), name, new_pack).selected(),
        ),
        button(tr!("common-paste"), Paste),
        button(tr!("common-open"), ChooseFile::to_open()),
        button(tr!("library-deleted-title"), ListDeleted),
        back_button(),
    ];
    view.card(tr!("common-my-levels"))
        .children(entries.is_empty().then(|| text(tr!("library-empty"), 15.0)))
        .children(paged(entries.map(entry), page, |page| ReplacePage::new(MyLevelsPage(page))))
        .child(label(shorten(&saves.folder.0.to_string_lossy(), 110), 12.0).dim())
        .child(grid(5, 6.0, buttons).keyed("buttons"))
}

/// A new pack opens with the choice of its levels.
fn new_pack(name: String) -> CreatePack {
    let open = |path: PathBuf| {
        AnyEvent::from(OpenPage::new(PackPage::of(&path)))
            .then(OpenPage::new(AddLevelsPage::of(&path)))
    };
    CreatePack { name, then: Arc::new(open) }
}

fn pack_row(pack: &KeptPack, view: &LibraryView) -> Widget {
    let world = view.progress.packs.get(&pack_id(pack));
    let levels = world.map_or(&[][..], |world| &world.levels);
    let palette = world.map(|world| world.theme.palette).unwrap_or_default();
    let author = pack.file.author.as_ref().map(|author| tr!("play-author", author));
    let size = tr!("pack-size", levels = pack.file.entries.len());
    let tally =
        [(Medal::Won, view.progress.wins(levels)), (Medal::Par, view.progress.stars(levels))];
    let marks = tally.into_iter().flat_map(|(medal, count)| {
        [medal.picture(18.0, f32::from(count > 0)), label(count.to_string(), 13.0).bold()]
    });
    let face = RowFace {
        picture: picture(levels.first().map(|first| &*first.level), palette),
        name: pack_name(&pack.file),
        detail: LocalizedText::list([size].into_iter().chain(author), " · "),
        marks: marks.collect(),
    };
    let edit = OpenPage::new(PackPage::of(&pack.path));
    let open = world.map_or(edit.clone(), |world| OpenPage::new(MapPage::of(&world.id)));
    let face = face.pressable(open).fill(palette.floor, 8.0);
    entry_row(face, &pack.path, &pack.file.name, edit.into(), SharePack(pack.clone()).into())
}

fn level_row(listed: &ListedLevel, view: &LibraryView) -> Widget {
    let path = &listed.path;
    let open = |purpose| OpenFile(path.clone(), purpose);
    let face = view.face_of(listed);
    match &listed.level {
        Ok(level) => {
            let (edit, share) = (open(OpenPurpose::Edit), ShareLevel(level.clone()));
            let face = face.pressable(open(OpenPurpose::Play));
            entry_row(face, path, &listed.name, edit.into(), share.into())
        }
        // Choosing it reads it again, and says what is wrong.
        Err(_) => row(6.0)
            .keyed(path)
            .child(face.pressable(open(OpenPurpose::Play)))
            .child(row_button(tr!("library-delete"), DeleteFromLibrary(path.clone()))),
    }
}

fn entry_row(face: Widget, path: &Path, name: &str, edit: AnyEvent, share: AnyEvent) -> Widget {
    row(6.0).keyed(path).children([
        face,
        row_button(tr!("common-edit"), edit),
        row_button(tr!("common-share"), share),
        row_button(tr!("library-duplicate"), DuplicateInLibrary(path.into())),
        row_button(tr!("library-rename"), rename_prompt(path, name)),
        row_button(tr!("library-delete"), DeleteFromLibrary(path.into())),
    ])
}
