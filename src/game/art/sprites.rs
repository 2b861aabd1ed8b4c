//! The sprites, embedded in the program and decoded when they are first shown.

use std::sync::atomic::{AtomicBool, Ordering};

use bevy::asset::AssetEventSystems;
use bevy::prelude::*;
use bevy::tasks::ComputeTaskPool;
use bevy::ui::UiSystems;

use super::decoding::{SpriteQuality, decode_png, with_mipmaps};
use super::embedded::embedded;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SpriteImages>().init_resource::<SpriteQuality>().add_systems(
        PostUpdate,
        decode_requested_sprites.before(UiSystems::Content).before(AssetEventSystems),
    );
}

embedded! {
    /// A sprite. Those drawn in white are meant to be tinted, and arrows point up.
    Art in "sprites" {
        Select = "select.png",
        Blast = "blast.png", Bulb = "bulb.png", Check = "check.png", Chevron = "chevron.png",
        Wall = "chip.png", Crazy = "crazy.png", Dock = "dock.png", Dot = "dot.png",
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
        Unhelped = "unhelped.png", Siding = "siding.png", Lamp = "lamp.png",
        PlayerAfraid = "player-afraid.png", PlayerRelieved = "player-relieved.png",
        PlayerHappy = "player-happy.png", RobotPortrait = "robot-portrait.png",
        FaceCalm = "face-calm.png", FaceAfraid = "face-afraid.png", FaceHappy = "face-happy.png",
        FaceRelieved = "face-relieved.png", FaceWrecked = "face-wrecked.png",
        PartBoard = "part-board.png", PartEye = "part-eye.png", PartChip = "part-chip.png",
        PartSpring = "part-spring.png", Tail = "tail.png", Spark = "spark.png",
        Danger = "danger.png", PadOpen = "pad-open.png", PadWon = "pad-won.png",
        PadLocked = "pad-locked.png", Teleport = "teleport.png",
        MenuMap = "menu-map.png", MenuDaily = "menu-daily.png", MenuArcade = "menu-arcade.png",
        MenuWatch = "menu-watch.png", MenuNewLevel = "menu-new-level.png",
        MenuEditor = "menu-editor.png", MenuMyLevels = "menu-my-levels.png",
        MenuOpen = "menu-open.png", MenuUnfinished = "menu-unfinished.png",
        MenuHelp = "menu-help.png", MenuArchive = "menu-archive.png",
    }
}

impl Art {
    pub(crate) fn decode(self) -> Image {
        decode_png(self.bytes(), true)
    }
}

/// The image of every [`Art`], in the order of its variants. A sprite is decoded only once it has
/// been asked for, and is ready by the end of that frame.
#[derive(Resource)]
pub(crate) struct SpriteImages(Vec<LazySprite>);

/// A handle whose image may not be decoded yet.
struct LazySprite {
    handle: Handle<Image>,
    /// It is atomic so that systems can ask for sprites through a shared `Res`.
    is_requested: AtomicBool,
}

impl SpriteImages {
    pub(crate) fn get(&self, art: Art) -> Handle<Image> {
        let sprite = &self.0[art as usize];
        sprite.is_requested.store(true, Ordering::Relaxed);
        sprite.handle.clone()
    }
}

impl FromWorld for SpriteImages {
    fn from_world(world: &mut World) -> Self {
        let images = world.resource::<Assets<Image>>();
        let reserve =
            |_| LazySprite { handle: images.reserve_handle(), is_requested: false.into() };
        Self(Art::ALL.iter().map(reserve).collect())
    }
}

/// Decodes the requested sprites that are missing, or smaller than the quality now asks for.
fn decode_requested_sprites(
    sprite_images: Res<SpriteImages>,
    quality: Res<SpriteQuality>,
    mut images: ResMut<Assets<Image>>,
) {
    let is_due = |(_, LazySprite { handle, is_requested }): &(&Art, &LazySprite)| {
        is_requested.load(Ordering::Relaxed)
            && images.get(handle).is_none_or(|image| image.width() < quality.side)
    };
    let due: Vec<_> = Art::ALL.iter().zip(&sprite_images.0).filter(is_due).collect();
    if due.is_empty() {
        return;
    }
    // A screen that opens asks for many at once.
    let quality = *quality;
    let decoded = ComputeTaskPool::get().scope(|scope| {
        for (art, sprite) in due {
            scope.spawn(async move { (sprite.handle.id(), with_mipmaps(art.decode(), quality)) });
        }
    });
    for (id, image) in decoded {
        images.insert(id, image).expect("`SpriteImages` keeps its handles alive");
    }
}
