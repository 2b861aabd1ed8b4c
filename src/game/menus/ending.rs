//! The end of a world, at which its device wakes. The last one boots the machine, and the credits
//! follow.

use accesskit::Role;
use bevy::prelude::*;

use super::machine::{device_picture, motherboard};
use crate::game::art::Art;
use crate::game::art::palette::GREY;
use crate::game::audio::{Sound, SoundQueue};
use crate::game::levels::{Pack, PackProgress, Series};
use crate::game::navigation::{EndingPage, MapPage, OpenLevel, OpenTitle};
use crate::game::ui::theme::{ACCENT, BACKGROUND, DIM_TEXT, SUCCESS};
use crate::game::ui::{
    AddPage, Page, PageClock, Widget, back_button, button, column, heading, image, label,
    page_link, pop_in_scale, robot_says, row, spacer, trace,
};
use crate::localization::{LocalizedText, MessageId, tr};
use crate::storage::Settings;

/// The seconds in which the current reaches a device.
const WAKING_SECONDS: f32 = 0.8;
/// The seconds between one device's report and the next while the machine boots.
const BOOT_STEP_SECONDS: f32 = 0.45;
/// The room for the picture above the robot's words, in UI units.
const STAGE_SIZE: Vec2 = Vec2::new(900.0, 430.0);

/// Each is a heading and the names under it.
const CREDITS: [(MessageId, MessageId); 5] = [
    (tr!("credits-problems-heading"), tr!("credits-problems")),
    (tr!("credits-thanks-heading"), tr!("credits-thanks")),
    (tr!("credits-content-heading"), tr!("credits-content")),
    (tr!("credits-engine-heading"), tr!("credits-engine")),
    (tr!("credits-fonts-heading"), tr!("credits-fonts")),
];

pub(super) fn plugin(app: &mut App) {
    app.add_page(describe_ending).add_page(describe_credits);
}

/// The credits.
#[derive(Clone)]
struct CreditsPage;

impl Page for CreditsPage {
    fn fills_window(&self) -> bool {
        true
    }
}

fn describe_ending(
    In(page): In<EndingPage>,
    progress: PackProgress,
    settings: Res<Settings>,
    mut clock: PageClock,
    mut sounds: ResMut<SoundQueue>,
) -> Widget {
    let Some(pack) = progress.packs.get(&page.pack) else { return back_button() };
    let next = progress.packs.after(pack);
    let worlds: Vec<_> = progress.packs.series(pack.series).collect();
    let wakes_at =
        if next.is_some() { WAKING_SECONDS } else { BOOT_STEP_SECONDS * (worlds.len() + 2) as f32 };
    if clock.is_new() {
        sounds.play(Sound::PowerUp);
        if next.is_none() {
            sounds.play_in(Sound::Boot, if settings.reduced_motion { 0.0 } else { wakes_at });
        }
    }
    let age = clock.age(wakes_at + 1.0);
    let is_second_frame = clock.shows_second_frame();

    let (title, stage, mut buttons) = match next {
        Some(next) => {
            let first = next.levels.first().filter(|_| progress.wins_missing(next) == 0);
            let onward = first.map(|first| {
                button(
                    tr!("ending-next-world", world = next.name),
                    OpenLevel::new(first.with_origin()),
                )
            });
            let title = tr!("ending-device-awake", device = pack.theme.device.label());
            (title, waking_device(pack, age, is_second_frame), Vec::from_iter(onward))
        }
        None => {
            let stage = booting_machine(&progress, &worlds, age, is_second_frame);
            (
                tr!("ending-machine-boots").into(),
                stage,
                vec![page_link(tr!("common-next"), CreditsPage)],
            )
        }
    };
    buttons.push(page_link(tr!("common-worlds"), MapPage::of(&pack.id)));
    let farewell = (age >= wakes_at).then(|| robot_says(&pack.farewell).width(640.0));
    let content = column(10.0).centred().children([
        label(&title, 34.0).bold().colour(pack.theme.palette.light).heading_role(),
        stage,
        row(0.0).height(90.0).children(farewell),
        row(10.0).children(
            buttons.into_iter().map(|button| button.size(230.0, 44.0).fill(BACKGROUND, 8.0)),
        ),
    ]);
    motherboard(&settings).role(Role::Dialog, title).child(content)
}

/// The two characters side by side, glad or still waiting.
fn characters(are_glad: bool, side: f32) -> Widget {
    let player = if are_glad { Art::PlayerHappy } else { Art::Player };
    row(4.0).children([image(player, side), image(Art::RobotPortrait, side)])
}

/// The characters send a current to a device, which wakes when it arrives.
fn waking_device(pack: &Pack, age: f32, is_second_frame: bool) -> Widget {
    let start = Vec2::new(150.0, 310.0);
    let middle = Vec2::new(600.0, STAGE_SIZE.y / 2.0);
    let awake_for = age - WAKING_SECONDS;
    let is_awake = awake_for >= 0.0;
    let growth = if is_awake { 0.85 + 0.15 * pop_in_scale(awake_for) } else { 0.85 };
    let flash = (0.0..1.0).contains(&awake_for).then(|| {
        let tint = pack.theme.palette.light.with_alpha((1.0 - awake_for).powi(2));
        image(Art::Ring, 0.0).colour(tint).around(middle, Vec2::splat(300.0 + 130.0 * awake_for))
    });
    let device = device_picture(pack.theme.device, is_awake, is_second_frame);
    row(0.0)
        .size(STAGE_SIZE.x, STAGE_SIZE.y)
        .children(trace(start, middle, age / WAKING_SECONDS))
        .children(flash)
        .child(device.around(middle, Vec2::splat(360.0 * growth)))
        .child(characters(is_awake, 110.0).centred().around(start, Vec2::new(230.0, 110.0)))
}

/// The devices round a monitor. Each sends its current and is listed, and then the machine speaks.
fn booting_machine(
    progress: &PackProgress,
    worlds: &[&Pack],
    age: f32,
    is_second_frame: bool,
) -> Widget {
    let middle = STAGE_SIZE / 2.0;
    let rows = worlds.len().div_ceil(2);
    let mut stage = row(0.0).size(STAGE_SIZE.x, STAGE_SIZE.y);
    let mut screen =
        column(2.0).pad(30.0, 22.0).fill(Color::srgb_u8(0x04, 0x14, 0x0c), 22.0).outline(GREY);
    for (index, world) in worlds.iter().enumerate() {
        let side = if index < rows { -1.0 } else { 1.0 };
        let height = ((index % rows) as f32 + 0.5) / rows as f32 - 0.5;
        let place = middle + Vec2::new(side * 390.0, height * STAGE_SIZE.y);
        let socket = middle + Vec2::new(side * 220.0, height * STAGE_SIZE.y * 0.7);
        let share = age / BOOT_STEP_SECONDS - index as f32;
        let is_awake = progress.is_awake(world);
        let device = device_picture(world.theme.device, is_awake && share > 0.0, is_second_frame);
        stage = stage
            .children(trace(place, socket, if is_awake { share } else { 0.0 }))
            .child(device.around(place, Vec2::splat(100.0)));
        let (report, ink) = if is_awake {
            (tr!("ending-device-ok"), SUCCESS)
        } else {
            (tr!("ending-device-asleep"), DIM_TEXT)
        };
        let line = [
            label(world.theme.device.label(), 16.0).colour(ink),
            spacer(),
            label(report, 16.0).colour(ink),
        ];
        screen = screen.children((share >= 1.0).then(|| row(0.0).children(line)));
    }
    let has_booted = age >= BOOT_STEP_SECONDS * (worlds.len() + 2) as f32;
    let greeting = column(4.0)
        .centred()
        .grow()
        .child(label(tr!("ending-greeting"), 44.0).bold().colour(SUCCESS))
        .child(characters(true, 72.0));
    stage.child(
        screen.children(has_booted.then_some(greeting)).around(middle, Vec2::new(460.0, 400.0)),
    )
}

fn describe_credits(_: In<CreditsPage>, progress: PackProgress, settings: Res<Settings>) -> Widget {
    let credit = |(role, name): (MessageId, MessageId)| {
        column(1.0).centred().child(heading(role)).child(label(name, 17.0))
    };
    let buttons = [
        page_link(tr!("common-worlds"), MapPage::default()),
        button(tr!("common-main-menu"), OpenTitle),
    ];
    let content = column(18.0)
        .centred()
        .child(characters(true, 96.0))
        .child(label(tr!("credits-title"), 32.0).bold().colour(ACCENT).heading_role())
        .children(CREDITS.map(credit))
        .child(label(tally(&progress), 15.0).bold())
        .child(
            row(10.0)
                .children(buttons.map(|button| button.size(230.0, 44.0).fill(BACKGROUND, 8.0))),
        );
    motherboard(&settings).role(Role::Dialog, tr!("credits-title")).child(content)
}

/// Says how many levels of the campaign are won, how many in par, and how many are left.
fn tally(progress: &PackProgress) -> LocalizedText {
    let levels = progress.packs.levels(Series::Campaign);
    let won = progress.wins(levels.clone());
    let stars = progress.stars(levels.clone());
    let left = levels.count() - won;
    let remark = if left > 0 {
        tr!("ending-levels-left", left)
    } else {
        tr!("ending-no-levels-left").into()
    };
    tr!("ending-tally", won, levels = won + left, stars).and(Some(remark))
}
