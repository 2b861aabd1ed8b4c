//! The sprites and fonts, embedded in the binary.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use bevy::asset::{AssetEventSystems, RenderAssetUsages};
use bevy::image::{
    CompressedImageFormats, ImageFilterMode, ImageSampler, ImageSamplerDescriptor, ImageType,
    ToExtents,
};
use bevy::prelude::*;
use bevy::text::FontCx;
use bevy::ui::UiSystems;
use parley::GenericFamily;
use parley::fontique::{Blob, FamilyId};

pub(in crate::game) fn plugin(app: &mut App) {
    app.init_resource::<Gallery>().add_systems(
        PostUpdate,
        decode_wanted.before(UiSystems::Content).before(AssetEventSystems),
    );
    register_fonts(&mut app.world_mut().resource_mut::<FontCx>());
}

/// Declares an enum with a variant for each embedded file, `ALL` and `bytes`.
macro_rules! embedded {
    ($(#[$doc:meta])* $name:ident in $folder:literal { $($variant:ident = $file:literal),+ $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(in crate::game) enum $name { $($variant),+ }

        impl $name {
            #[allow(dead_code, reason = "not every kind of file is needed all at once")]
            const ALL: &[Self] = &[$(Self::$variant),+];

            fn bytes(self) -> &'static [u8] {
                match self {
                    $(Self::$variant => include_bytes!(concat!("../../../assets/", $folder, "/", $file))),+
                }
            }
        }
    };
}
pub(super) use embedded;

embedded! {
    /// A sprite. Those drawn in white are meant to be tinted, and arrows point up.
    Art in "sprites" {
        Blast = "blast.png", Bulb = "bulb.png", Check = "check.png", Chevron = "chevron.png",
        Chip = "chip.png", Crazy = "crazy.png", Dock = "dock.png", Dot = "dot.png",
        Frame = "frame.png", Hatch = "hatch.png", Icon = "icon.png", Player = "player.png",
        PlayerCaught = "player-caught.png", Ring = "ring.png", Robot = "robot.png",
        Shield = "shield.png", Star = "star.png", Stop = "stop.png", Target = "target.png",
        Wreck = "wreck.png", Angry = "angry.png", Fast = "fast.png", FastAngry = "fast-angry.png",
        Sleeper = "sleeper.png", Snore = "snore.png", Alarm = "alarm.png", Crate = "crate.png",
        Button = "button.png", ButtonHeld = "button-held.png", Gate = "gate.png",
        Gateway = "gateway.png", Wire1 = "wire-1.png", Wire2 = "wire-2.png", Wire3 = "wire-3.png",
        TurnLeft = "turn-left.png", TurnRight = "turn-right.png", Broken = "broken.png",
        Cross = "cross.png",
        Lock = "lock.png",
        Unhelped = "unhelped.png",
    }
}

impl Art {
    pub(in crate::game) fn decode(self) -> Image {
        let (kind, formats) = (ImageType::Extension("png"), CompressedImageFormats::NONE);
        Image::from_buffer(
            self.bytes(),
            kind,
            formats,
            true,
            ImageSampler::linear(),
            RenderAssetUsages::default(),
        )
        .expect("the embedded sprites are valid")
    }
}

/// The sprites. One is decoded only when it has been asked for, and is there by the end of that frame.
#[derive(Resource)]
pub(in crate::game) struct Gallery(Vec<(Handle<Image>, AtomicBool)>);

impl Gallery {
    pub(in crate::game) fn get(&self, art: Art) -> Handle<Image> {
        let (handle, is_wanted) = &self.0[art as usize];
        is_wanted.store(true, Ordering::Relaxed);
        handle.clone()
    }
}

impl FromWorld for Gallery {
    fn from_world(world: &mut World) -> Self {
        let images = world.resource::<Assets<Image>>();
        Self(Art::ALL.iter().map(|_| (images.reserve_handle(), false.into())).collect())
    }
}

fn decode_wanted(
    gallery: Res<Gallery>,
    window: Single<&Window>,
    mut images: ResMut<Assets<Image>>,
) {
    // A cell is at most a fifth of the window high, so a small window has no use for the full size.
    let side = if window.physical_height() <= 800 { 128 } else { 256 };
    for (art, (handle, is_wanted)) in Art::ALL.iter().zip(&gallery.0) {
        if is_wanted.load(Ordering::Relaxed)
            && images.get(handle).is_none_or(|image| image.width() < side)
        {
            images
                .insert(handle, with_mipmaps(art.decode(), side))
                .expect("the gallery keeps its handles alive");
        }
    }
}

/// One square sprite serves cells from 4 to 300 pixels wide. Without smaller copies it would shimmer.
/// Those above `largest` are left out.
fn with_mipmaps(mut image: Image, largest: u32) -> Image {
    let mut side = image.width() as usize;
    let mut data: Vec<u8> = image.data.take().unwrap_or_default();
    while side > 1 {
        let larger: usize = data.len() - side * side * 4;
        for (y, x) in (0..side).step_by(2).flat_map(|y| (0..side).step_by(2).map(move |x| (y, x))) {
            let pixels: [[u32; 4]; 4] = [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(dy, dx)| {
                std::array::from_fn(|channel| {
                    data[larger + ((y + dy) * side + x + dx) * 4 + channel].into()
                })
            });
            // Weighing by alpha keeps the black of transparent pixels out of the edges.
            let alpha: u32 = pixels.iter().map(|pixel| pixel[3]).sum();
            let colour = |channel: usize| {
                pixels.iter().map(|pixel| pixel[channel] * pixel[3]).sum::<u32>() / alpha.max(1)
            };
            data.extend([colour(0), colour(1), colour(2), alpha / 4].map(|value| value as u8));
        }
        side /= 2;
        if side >= largest as usize {
            data.drain(..larger + side * side * 16);
        }
    }
    image.texture_descriptor.size = UVec2::splat(largest).to_extents();
    image.texture_descriptor.mip_level_count = largest.ilog2() + 1;
    // Blending two sizes would double the work of a driver that draws in software.
    let sampler = ImageSamplerDescriptor {
        mipmap_filter: ImageFilterMode::Nearest,
        ..ImageSamplerDescriptor::linear()
    };
    Image {
        data: Some(data),
        sampler: ImageSampler::Descriptor(sampler),
        asset_usage: RenderAssetUsages::RENDER_WORLD,
        ..image
    }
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
    let mut families: Vec<FamilyId> =
        files.into_iter().flat_map(register).map(|(family, _)| family).collect();
    families.dedup();
    fonts.collection.set_generic_families(GenericFamily::SansSerif, families.into_iter());
}
