//! What the board shows after a race: both routes, the first wasted command, and the rulers by
//! which the result names its cell.

use bevy::prelude::*;

use super::race::{commands, first_mistake};
use super::session::PlaySession;
use crate::game::art::Art;
use crate::game::frame::{GameSystems, OnScreen, Screen};
use crate::game::screens::route_lines::{RouteLine, RoutePen};
use crate::game::screens::rulers::draw_rulers;
use crate::game::ui::theme::{DANGER, INFO, ROUTE};
use crate::game::view::{Depth, Overlay, centre};
use crate::rules::Outcome;
use crate::sim::{GameStatus, History, Pathfinder};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (draw_routes, draw_rulers)
            .run_if(is_race_over)
            .in_set(GameSystems::Describe)
            .in_set(OnScreen(Screen::Play)),
    );
}

fn is_race_over(session: Option<Res<PlaySession>>, status: Res<GameStatus>) -> bool {
    session.is_some_and(|session| session.is_race()) && status.outcome == Outcome::Won
}

fn draw_routes(
    session: Res<PlaySession>,
    status: Res<GameStatus>,
    history: Res<History>,
    pathfinder: Res<Pathfinder>,
    mut pen: RoutePen,
) {
    let Some((distances, robot)) = pathfinder.distances().zip(session.level.start.robot) else {
        return;
    };
    let orders = &history.orders()[..status.turn];
    let shortest = distances.route(robot).map(|(command, _)| command);
    pen.draw_beside(&RouteLine::new(robot, shortest).stops, ROUTE);
    pen.draw(&RouteLine::new(robot, commands(orders)).stops, INFO);
    if let Some(mistake) = first_mistake(&session.level, distances, orders) {
        let target = Overlay::new(Art::Target, centre(mistake.from.cell), 1.0, Depth::Over);
        pen.overlays.push(target.tinted(DANGER));
    }
}
