//! The page on which a pack is named, and its levels are ordered.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use accesskit::Role;
use bevy::prelude::*;

use super::adding::AddLevelsPage;
use super::rows::{LibraryView, RowFace, row_button};
use super::sharing::SharePack;
use crate::game::events::AnyEvent;
use crate::game::files::{OpenFile, OpenPurpose};
use crate::game::library::{
    ChangePack, EditPackLevel, PackChange, RenameInLibrary, pack_id, pack_name,
};
use crate::game::navigation::{MapPage, OpenLevel};
use crate::game::ui::{
    AddPage, Dialog, OpenPage, Page, ROWS_PER_PAGE, ReplacePage, TextPrompt, Toast, Widget,
    back_button, button, grid, label, page_link, paged, row, shorten, text,
};
use crate::localization::{LocalizedText, MessageId, tr};
use crate::storage::KeptPack;

pub(super) fn plugin(app: &mut App) {
    app.add_page(describe_pack);
}

/// The pack that is kept at `path`.
#[derive(Clone)]
pub(super) struct PackPage {
    path: PathBuf,
    /// Which page of its levels is shown, from 0.
    page: usize,
}

impl Page for PackPage {}

impl PackPage {
    pub(super) fn of(path: &Path) -> Self {
        Self { path: path.into(), page: 0 }
    }
}

/// The event that asks for a new name for the level or the pack at `path`.
pub(super) fn rename_prompt(path: &Path, name: &str) -> OpenPage {
    let path = path.to_owned();
    let rename = move |name| RenameInLibrary { path: path.clone(), name };
    OpenPage::new(
        TextPrompt::new(tr!("library-name-prompt"), shorten(name, 150), rename).selected(),
    )
}

fn describe_pack(In(PackPage { path, page }): In<PackPage>, view: LibraryView) -> Widget {
    let Some(pack) = view.listing.pack(&path) else {
        return view.card(tr!("common-my-levels")).child(back_button());
    };
    let file = &pack.file;
    let set_author = {
        let path = path.clone();
        move |author| ChangePack(path.clone(), PackChange::Author(author))
    };
    let author = shorten(file.author.as_deref().unwrap_or_default(), 150);
    let play = match view.progress.packs.get(&pack_id(pack)) {
        Some(world) => AnyEvent::from(OpenPage::new(MapPage::of(&world.id))),
        None => Toast::warning(tr!("pack-has-no-levels")).into(),
    };
    let byline =
        file.author.as_ref().map(|author| tr!("play-author", author = shorten(author, 60)));
    let buttons = [
        page_link(tr!("pack-add-levels"), AddLevelsPage::of(&path)),
        button(tr!("library-rename"), rename_prompt(&path, &file.name)),
        page_link(
            tr!("pack-author"),
            TextPrompt::new(tr!("pack-author"), author, set_author).selected(),
        ),
        button(tr!("pack-play"), play),
        button(tr!("common-share"), SharePack(pack.clone())),
        back_button(),
    ];
    let rows = (0..file.entries.len()).map(|index| entry_row(pack, index, &view));
    let go_to_page = move |page| ReplacePage::new(PackPage { path: path.clone(), page });
    view.card(pack_name(file))
        .children(file.entries.is_empty().then(|| text(tr!("pack-has-no-levels"), 15.0)))
        .children(paged(rows, page, go_to_page))
        .children(byline.map(|byline| label(byline, 12.0).dim()))
        .child(grid(6, 6.0, buttons).keyed("buttons"))
}

fn entry_row(pack: &KeptPack, index: usize, view: &LibraryView) -> Widget {
    let (entries, number) = (&pack.file.entries, index + 1);
    let change = |change| AnyEvent::from(ChangePack(pack.path.clone(), change));
    // The list turns its page if the level leaves it.
    let mover = |arrow: &str, meaning: MessageId, to: usize| {
        let to = to.min(entries.len() - 1);
        let page = PackPage { path: pack.path.clone(), page: to / ROWS_PER_PAGE };
        let event = change(PackChange::Swap(index, to)).then(ReplacePage::new(page));
        row_button(arrow, event).width(48.0).role(Role::Button, meaning)
    };
    let world = view.progress.packs.get(&pack_id(pack));
    let in_world = world.and_then(|world| {
        Some((world.theme.palette, world.levels.iter().find(|level| level.number == number)?))
    });
    let (key, face, edit): (_, _, AnyEvent) = if let Some((palette, found)) = in_world {
        let record = view.progress.record(found);
        let face =
            RowFace::level(&found.texts.name, &found.level, palette, found.level.par, record);
        let then = Arc::new(|path| OpenFile(path, OpenPurpose::Edit).into());
        let edit = EditPackLevel { pack: pack.path.clone(), index, then };
        (found.key.to_string(), face.pressable(OpenLevel::new(found.with_origin())), edit.into())
    } else {
        let error =
            entries[index].level.as_ref().err().map(LocalizedText::from).unwrap_or_default();
        let explain = AnyEvent::from(Dialog::tell(tr!("open-failed-title"), error));
        let face = RowFace::damaged(tr!("pack-unnamed-level", number));
        (entries[index].to_level_file(), face.pressable(explain.clone()), explain)
    };
    // The key goes along when the level moves, and so does the focus.
    row(6.0).keyed(key).children([
        label(number.to_string(), 15.0).bold().dim().width(34.0),
        face,
        mover("↑", tr!("pack-move-up"), index.saturating_sub(1)),
        mover("↓", tr!("pack-move-down"), index + 1),
        row_button(tr!("common-edit"), edit),
        row_button(tr!("pack-remove"), change(PackChange::Remove(index))),
    ])
}
