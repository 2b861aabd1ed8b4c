//! The fonts, embedded in the program.

use std::sync::Arc;

use bevy::prelude::*;
use bevy::text::FontCx;
use parley::GenericFamily;
use parley::fontique::{Blob, Collection, CollectionOptions};

pub(super) fn plugin(app: &mut App) {
    let mut fonts = app.world_mut().resource_mut::<FontCx>();
    // Only the game's own fonts are used, so that text has the same size on every machine.
    fonts.collection = Collection::new(CollectionOptions { system_fonts: false, ..default() });
    register_fonts(&mut fonts);
}

/// Makes "sans-serif" mean Inter, and Nanum for the Hangul that Inter lacks.
fn register_fonts(fonts: &mut FontCx) {
    let files: [&'static [u8]; 4] = [
        include_bytes!("../../../assets/fonts/Inter-Regular.otf"),
        include_bytes!("../../../assets/fonts/Inter-Bold.otf"),
        include_bytes!("../../../assets/fonts/NanumGothicCoding.ttf"),
        include_bytes!("../../../assets/fonts/NanumGothicCodingBold.ttf"),
    ];
    let register =
        |bytes: &'static [u8]| fonts.collection.register_fonts(Blob::new(Arc::new(bytes)), None);
    let mut families: Vec<_> =
        files.into_iter().flat_map(register).map(|(family, _)| family).collect();
    families.dedup();
    fonts.collection.set_generic_families(GenericFamily::SansSerif, families.into_iter());
}
