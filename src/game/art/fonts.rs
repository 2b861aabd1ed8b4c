//! The fonts that are embedded in the program, and the system's for the letters that those lack.

use std::sync::{Arc, LazyLock};

use bevy::prelude::*;
use bevy::text::{EditableText, FontCx, detect_text_needs_rerender};
use parley::GenericFamily;
use parley::fontique::{Blob, Collection, CollectionOptions, FontInfo};
use unicode_width::UnicodeWidthChar;

/// A glyph's picture is kept under the ID of its font's blob, so every collection gets the same.
static FILES: LazyLock<[Blob<u8>; 4]> = LazyLock::new(|| {
    let files: [&'static [u8]; 4] = [
        include_bytes!("../../../assets/fonts/Inter-Regular.otf"),
        include_bytes!("../../../assets/fonts/Inter-Bold.otf"),
        include_bytes!("../../../assets/fonts/NanumGothicCoding.ttf"),
        include_bytes!("../../../assets/fonts/NanumGothicCodingBold.ttf"),
    ];
    files.map(|bytes| Blob::new(Arc::new(bytes)))
});

pub(super) fn plugin(app: &mut App) {
    // Bevy has listed the system's fonts. They are set aside, so that no file of theirs is opened
    // and no text is matched against them, until a text needs one.
    let mut own = Collection::new(CollectionOptions { system_fonts: false, ..default() });
    let own_fonts = register_fonts(&mut own);
    let system = std::mem::replace(&mut app.world_mut().resource_mut::<FontCx>().collection, own);
    app.insert_resource(SpareFonts { system: Some(system), own_fonts });
    app.add_systems(PostUpdate, add_system_fonts_if_needed.before(detect_text_needs_rerender));
}

/// The system's fonts until they are in use, and what tells when they are needed.
#[derive(Resource)]
struct SpareFonts {
    system: Option<Collection>,
    own_fonts: Vec<FontInfo>,
}

/// Makes "sans-serif" mean Inter, then Nanum for the Hangul that Inter lacks, and only then any
/// fonts of the system. Returns the fonts that it has added.
fn register_fonts(collection: &mut Collection) -> Vec<FontInfo> {
    let added: Vec<_> =
        FILES.iter().flat_map(|file| collection.register_fonts(file.clone(), None)).collect();
    let mut families: Vec<_> = added.iter().map(|&(family, _)| family).collect();
    families.dedup();
    collection.set_generic_families(GenericFamily::SansSerif, families.into_iter());
    added.into_iter().flat_map(|(_, fonts)| fonts).collect()
}

fn has_glyph(font: &FontInfo, letter: char) -> bool {
    let glyph = || font.charmap_index().charmap(font.load(None)?.as_ref())?.map(letter);
    glyph().is_some_and(|glyph| glyph != 0)
}

/// Runs before the layout, so the text that needs them is never drawn without them.
fn add_system_fonts_if_needed(
    texts: Query<&Text, Changed<Text>>,
    fields: Query<&EditableText, Changed<EditableText>>,
    mut styles: Query<&mut TextFont>,
    mut spare: ResMut<SpareFonts>,
    mut fonts: ResMut<FontCx>,
) {
    let SpareFonts { system, own_fonts } = &mut *spare;
    let is_missing = |letter: char| {
        let is_drawn = !letter.is_ascii() && letter.width().is_some_and(|width| width > 0);
        is_drawn && !own_fonts.iter().any(|font| has_glyph(font, letter))
    };
    let typed = fields.iter().map(|field| field.editor().raw_text());
    let mut letters = texts.iter().map(|text| text.as_str()).chain(typed).flat_map(str::chars);
    if let Some(mut collection) = system.take_if(|_| letters.any(is_missing)) {
        register_fonts(&mut collection);
        fonts.collection = collection;
        // A text field has laid its text out already.
        styles.iter_mut().for_each(|mut style| style.set_changed());
    }
}
