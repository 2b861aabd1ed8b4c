//! A log of orders as a level file.

use crate::formats::write_replay;
use crate::rules::Level;
use crate::sim::{Order, Simulation};

/// A file has no teleports, so it starts after the last that was survived.
pub(super) fn replay_file(level: &Level, orders: &[Order]) -> String {
    let mut bare = Level { tip: None, par: None, ..level.clone() };
    let mut first = 0;
    if let Some(last) = orders.iter().rposition(|order| matches!(order, Order::Teleport(_))) {
        let mut game = Simulation::new(level);
        for (index, &order) in orders[..=last].iter().enumerate() {
            let survived = game.play(order).is_ok_and(|status| !status.outcome.is_lost());
            if survived && matches!(order, Order::Teleport(_)) {
                (bare.start, first) = (game.position(), index + 1);
            }
        }
    }
    let moves: Vec<_> = orders[first..].iter().map_while(|order| order.key()).collect();
    write_replay(&bare, &moves)
}
