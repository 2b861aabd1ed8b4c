//! Reads My levels, and takes in a pack that was opened, dropped or pasted.

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;

use super::following::{follow_files, without_links};
use super::listing::{MyLevels, pack_name};
use super::store::Library;
use super::worlds::pack_id;
use crate::formats::{PackEntry, PackFile, write_pack};
use crate::game::events::{AnyEvent, Jobs};
use crate::game::navigation::MapPage;
use crate::game::saving::Saves;
use crate::game::ui::{Dialog, OpenPage, Toast};
use crate::localization::{LocalizedText, tr};
use crate::storage::{KeptPack, add_to_deleted, board_key, fresh_pack_id};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(read_library).add_observer(take_listing);
    app.add_observer(receive).add_observer(compare).add_observer(keep);
}

/// Reads the folders of My levels in the background, and then triggers the event that it holds.
#[derive(Event, Clone)]
pub(crate) struct ReadLibrary(pub(crate) AnyEvent);

/// The folders have been read.
#[derive(Event, Clone)]
struct LibraryRead(MyLevels);

fn read_library(request: On<ReadLibrary>, saves: Res<Saves>, mut jobs: Jobs) {
    let (folder, then) = (saves.folder.clone(), request.0.clone());
    jobs.start(tr!("busy-reading-file"), move || {
        AnyEvent::from(LibraryRead(MyLevels::read(&folder))).then(then)
    });
}

fn take_listing(read: On<LibraryRead>, mut library: Library) {
    library.change(|library| {
        library.replace_listing(read.0.clone());
        follow_files(library).map(drop)
    });
}

/// Keeps a pack under My levels, and opens its map. If it could be another copy of a kept pack,
/// the player is asked first.
#[derive(Event, Clone)]
pub(crate) struct ReceivePack(pub(crate) Arc<PackFile>);

/// Goes on with [`ReceivePack`] once the kept packs have been read again.
#[derive(Event, Clone)]
struct ComparePack(Arc<PackFile>);

/// Keeps a pack that has come in.
#[derive(Event, Clone)]
struct KeepPack {
    pack: Arc<PackFile>,
    /// The kept pack whose place and records it takes.
    replaces: Option<PathBuf>,
}

fn receive(received: On<ReceivePack>, mut commands: Commands) {
    let pack = &received.0;
    if pack.levels().next().is_some() {
        commands.trigger(ReadLibrary(ComparePack(without_links(pack).into()).into()));
    } else {
        let why = first_damage(pack).unwrap_or(tr!("pack-has-no-levels").into());
        commands.trigger(Dialog::tell(tr!("open-failed-title"), why));
    }
}

fn compare(event: On<ComparePack>, listing: Res<MyLevels>, mut commands: Commands) {
    let pack = &event.0;
    let name = pack_name(pack);
    let keep = |replaces| KeepPack { pack: pack.clone(), replaces };
    if let Some(kept) = listing.packs.iter().find(|kept| has_same_content(&kept.file, pack)) {
        show_map(kept, pack, tr!("pack-already-kept", name), &mut commands);
    } else if let Some((kept, same)) = other_copy(pack, &listing) {
        let new = pack.levels().count() - same;
        let gone = kept.file.levels().count() - shared_boards(&kept.file, pack);
        let text = tr!("pack-replace-text", name = pack_name(&kept.file), same, new, gone);
        let dialog = Dialog::new(tr!("pack-replace-title"), text)
            .choice(tr!("pack-replace"), keep(Some(kept.path.clone())))
            .choice(tr!("pack-keep-both"), keep(None))
            .choice(tr!("common-cancel"), AnyEvent::nothing());
        commands.trigger(OpenPage::new(dialog));
    } else {
        commands.trigger(keep(None));
    }
}

fn has_same_title(one: &PackFile, other: &PackFile) -> bool {
    one.name == other.name && one.author == other.author
}

fn has_same_content(one: &PackFile, other: &PackFile) -> bool {
    let [these, those] = [one, other].map(|pack| pack.entries.iter().map(PackEntry::to_level_file));
    has_same_title(one, other) && these.eq(those)
}

/// How many levels of `pack` have a board that `other` has too.
fn shared_boards(pack: &PackFile, other: &PackFile) -> usize {
    let boards: HashSet<_> = other.levels().map(|level| board_key(level)).collect();
    pack.levels().filter(|level| boards.contains(&board_key(level))).count()
}

/// The kept pack that `pack` is most likely a copy of, and how many boards they share. An ID is
/// proof. A name is not, since anyone may call a pack "My pack", so it needs a shared board too.
fn other_copy<'a>(pack: &PackFile, listing: &'a MyLevels) -> Option<(&'a KeptPack, usize)> {
    let has_its_id = |kept: &KeptPack| pack.id.as_ref() == Some(&kept.id);
    let alike =
        listing.packs.iter().filter(|kept| has_its_id(kept) || has_same_title(&kept.file, pack));
    alike
        .map(|kept| (kept, shared_boards(pack, &kept.file)))
        .filter(|&(kept, shared)| shared > 0 || has_its_id(kept))
        .max_by_key(|&(kept, shared)| (has_its_id(kept), shared))
}

fn keep(event: On<KeepPack>, mut library: Library) {
    let KeepPack { pack, replaces } = &*event;
    library.change(|library| {
        let file = PackFile::clone(pack);
        let name = pack_name(pack);
        let old = replaces.as_ref().and_then(|path| library.listing.pack(path)).cloned();
        let (kept, news) = if let Some(old) = old {
            add_to_deleted(&old.path, write_pack(&old.file).as_bytes(), library.folder())?;
            (library.rewrite_pack(&old, file)?, tr!("pack-replaced", name))
        } else {
            // A pack without an ID gets a fresh one, since its name tells it from no other.
            let free_id = pack
                .id
                .clone()
                .filter(|id| library.listing.packs.iter().all(|kept| kept.id != *id));
            let id = free_id.unwrap_or_else(fresh_pack_id);
            (library.add_pack(id, file)?, tr!("library-kept", name))
        };
        show_map(&kept, pack, news, &mut library.commands);
        Ok(())
    });
}

/// Opens the map of `kept`. Damage is reported at its place in the text that was `received`.
fn show_map(kept: &KeptPack, received: &PackFile, news: LocalizedText, commands: &mut Commands) {
    commands.trigger(OpenPage::new(MapPage::of(&pack_id(kept))));
    commands.trigger(Toast::news(news));
    if let Some(damage) = first_damage(received) {
        let damaged = received.entries.len() - received.levels().count();
        let text = LocalizedText::list([tr!("pack-damaged-text", damaged), damage], "\n\n");
        commands.trigger(Dialog::tell(tr!("pack-damaged-title"), text));
    }
}

fn first_damage(pack: &PackFile) -> Option<LocalizedText> {
    pack.entries.iter().zip(1_usize..).find_map(|(entry, number)| {
        entry.level.as_ref().err().map(|error| tr!("pack-level-error", number, error))
    })
}
