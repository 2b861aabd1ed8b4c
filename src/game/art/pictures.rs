//! The large pictures. Unlike a sprite, each takes memory only while something shows it.

use std::thread::JoinHandle;

use bevy::ecs::system::SystemParam;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use include_dir::{Dir, include_dir};

use super::decoding::{SpriteQuality, decode_png, with_mipmaps};
use super::device::Device;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/pictures");

/// The shape of a picture that fills the window.
const WIDE_SHAPE: Vec2 = Vec2::new(16.0, 9.0);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<DecodedPictures>().init_resource::<EarlyPictures>();
}

/// A file of `assets/pictures`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Picture {
    /// The floor, the walls and the rim of a board. `board.wgsl` says which tile is where.
    Tiles(Device),
    /// The tiles for the setting "High contrast".
    PlainTiles,
    /// What lies round the board.
    Scenery(Device),
    /// The motherboard behind the map.
    Map,
    Logo,
    /// The banners above the menus of Arcade and of the daily level.
    Arcade,
    Daily,
    Asleep(Device),
    /// One of the two frames, 1 and 2, of a device that runs.
    Awake(Device, u8),
}

impl Picture {
    /// The tiles of a board on `device`, with or without the setting "High contrast".
    pub(crate) fn tiles(device: Device, has_high_contrast: bool) -> Self {
        if has_high_contrast { Self::PlainTiles } else { Self::Tiles(device) }
    }

    pub(crate) fn fills_window(self) -> bool {
        matches!(self, Self::Scenery(_) | Self::Map)
    }

    fn file_name(self) -> String {
        match self {
            Self::Tiles(device) => format!("{}-tiles.png", device.file_prefix()),
            Self::PlainTiles => "plain-tiles.png".into(),
            Self::Scenery(device) => format!("{}-scenery.png", device.file_prefix()),
            Self::Map => "map.png".into(),
            Self::Logo => "logo.png".into(),
            Self::Arcade => "arcade.png".into(),
            Self::Daily => "daily.png".into(),
            Self::Asleep(device) => format!("{}-asleep.png", device.file_prefix()),
            Self::Awake(device, frame) => format!("{}-awake-{frame}.png", device.file_prefix()),
        }
    }

    fn decode(self) -> Image {
        let file = FILES.get_file(self.file_name()).expect("a test decodes every picture");
        // The board's shader mixes colours as they are in the files.
        let is_for_board = matches!(self, Self::Tiles(_) | Self::PlainTiles | Self::Scenery(_));
        decode_png(file.contents(), !is_for_board)
    }
}

/// The share of a wide picture's width and height that shows when it covers an area of this size.
pub(crate) fn share_shown_in(area: Vec2) -> Vec2 {
    let stretch = area / WIDE_SHAPE;
    stretch / stretch.max_element()
}

/// The image that each picture was last decoded to, at each [`SpriteQuality::side`]. These are no
/// handles, so Bevy frees an image when its last user lets go of it.
#[derive(Resource, Default)]
struct DecodedPictures(HashMap<(Picture, u32), AssetId<Image>>);

/// Pictures that are being decoded on another thread, before anything has asked for them.
#[derive(Resource, Default)]
pub(crate) struct EarlyPictures(HashMap<Picture, JoinHandle<Image>>);

impl EarlyPictures {
    /// Each takes memory until it is shown, so name only those that certainly will be.
    pub(crate) fn start(pictures: impl IntoIterator<Item = Picture>) -> Self {
        let start = |picture: Picture| (picture, std::thread::spawn(move || picture.decode()));
        Self(pictures.into_iter().map(start).collect())
    }
}

/// Hands out the images of pictures.
#[derive(SystemParam)]
pub(crate) struct Pictures<'w> {
    decoded: ResMut<'w, DecodedPictures>,
    early: ResMut<'w, EarlyPictures>,
    pub(crate) images: ResMut<'w, Assets<Image>>,
    pub(crate) quality: Res<'w, SpriteQuality>,
}

impl Pictures<'_> {
    /// Decodes the picture, unless something still holds its image.
    pub(crate) fn get(&mut self, picture: Picture) -> Handle<Image> {
        let key = (picture, self.quality.side);
        let held = self.decoded.0.get(&key).and_then(|&id| self.images.get_strong_handle(id));
        let handle = held.unwrap_or_else(|| {
            let early = self.early.0.remove(&picture).and_then(|thread| thread.join().ok());
            let image = early.unwrap_or_else(|| picture.decode());
            let is_square = image.width() == image.height();
            self.images.add(if is_square { with_mipmaps(image, *self.quality) } else { image })
        });
        self.decoded.0.insert(key, handle.id());
        handle
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_picture_has_its_file_and_every_file_is_a_picture() {
        use Device::*;
        let of_devices = [Mainboard, Power, Keyboard, Memory, Clock, Disk, Speaker, Fan, Screen]
            .into_iter()
            .flat_map(|device| {
                [
                    Picture::Tiles(device),
                    Picture::Scenery(device),
                    Picture::Asleep(device),
                    Picture::Awake(device, 1),
                    Picture::Awake(device, 2),
                ]
            });
        let others =
            [Picture::PlainTiles, Picture::Map, Picture::Logo, Picture::Arcade, Picture::Daily];
        let pictures: Vec<_> = of_devices.chain(others).collect();
        assert_eq!(pictures.len(), FILES.files().count());
        for picture in pictures {
            assert!(picture.decode().width() >= 512, "{picture:?}");
        }
    }
}
