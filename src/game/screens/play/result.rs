//! The card that ends a level: what happened, and where to go from here.

use bevy::prelude::*;

use super::{Session, race, start_campaign};
use crate::game::campaign::Campaign;
use crate::game::input::{self, Control};
use crate::game::menus::{self, Dialog, Menu, Menus};
use crate::game::screens::steering::Intents;
use crate::game::screens::{Screen, editor, watch};
use crate::game::ui::{count, or_dash};
use crate::game::{GameSystems, files};
use crate::rules::{Level, Outcome};
use crate::search::{LevelId, fresh_seed};
use crate::sim::{History, Pathfinder, Status};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        show_result.in_set(GameSystems::React).run_if(in_state(Screen::Play).and_then(is_over)),
    );
}

fn is_over(status: Res<Status>, intents: Res<Intents>, menus: Res<Menus>) -> bool {
    status.outcome != Outcome::Playing && intents.is_empty() && menus.top().is_none()
}

fn show_result(world: &mut World) {
    let control = |control: Control| move |world: &mut World| input::press(world, control);
    let dialog: Dialog = match world.resource::<Status>().outcome {
        Outcome::Caught => Dialog::new("Caught", "A crazy Arduino reached you.")
            .choice("Undo", control(Control::Undo)),
        Outcome::Wrecked => Dialog::new(
            "The robot is wrecked",
            "A crazy Arduino landed on it before it was docked.",
        )
        .choice("Undo", control(Control::Undo)),
        Outcome::Won | Outcome::Playing => with_next(world, praise(world)),
    };
    let dialog: Dialog =
        dialog.choice("Restart", control(Control::Restart)).choice("Menu", control(Control::Menu));
    menus::open(world, Menu::Result(dialog));
}

fn praise(world: &World) -> Dialog {
    let (session, turns) = (world.resource::<Session>(), world.resource::<Status>().turn);
    let aided: &str = if session.aided { " With help, so it is not a record." } else { "" };
    if let Some(distances) =
        world.resource::<Pathfinder>().distances().filter(|_| session.is_race())
    {
        let title: String =
            format!("You: {}. The search: {}.", count(turns, "command"), or_dash(session.par));
        let text: String = match race::first_slip(
            &session.level,
            distances,
            &world.resource::<History>().orders()[..turns],
        ) {
            Some(slip) => format!(
                "You first lost a command at number {}, on {}: {} instead of {}.",
                slip.index + 1,
                slip.from.cell,
                slip.given,
                slip.better
            ),
            None => "Nobody can do better.".into(),
        };
        return Dialog::new(title, text + aided);
    }
    let (title, par) = match session.par {
        Some(par) if turns <= par as usize => ("Won in par!", " Nobody can do better.".to_owned()),
        Some(par) => ("Won!", format!(" Par is {par}.")),
        None => ("Won!", String::new()),
    };
    let docked: &str = if session.level.dock.is_some() { " and the robot docked" } else { "" };
    Dialog::new(title, format!("Board cleared{docked} in {}.{par}{aided}", count(turns, "turn")))
}

fn with_next(world: &World, dialog: Dialog) -> Dialog {
    let (session, campaign) = (world.resource::<Session>(), world.resource::<Campaign>());
    let dialog: Dialog =
        match (session.key.as_deref().map(|key| campaign.index_of(key)), session.id()) {
            (None, _) => dialog.choice("Editor", editor::open),
            (Some(Some(index)), _) if index + 1 < campaign.len() => {
                dialog.choice("Next", move |world| start_campaign(world, index + 1))
            }
            (_, Some(id)) => dialog.choice("Next", move |world| {
                files::open_id(world, LevelId { seed: fresh_seed(), ..id.clone() })
            }),
            _ => dialog.choice("Levels", |world| menus::open(world, Menu::Levels)),
        };
    if !session.is_race() {
        return dialog;
    }
    dialog.choice("Watch", |world| {
        watch::start_autopilot(world, Level::clone(&world.resource::<Session>().level))
    })
}
