//! Writes a level and the orders that were played on it as the text of a replay file.

use crate::formats::write_replay;
use crate::rules::Level;
use crate::sim::{Order, Simulation};

/// The file format has no teleports, so the replay starts after the last teleport that the player
/// survived.
pub(super) fn replay_file(level: &Level, orders: &[Order]) -> String {
    let mut replayed_level = Level { tip: None, par: None, ..level.clone() };
    let mut first_move = 0;
    if let Some(last_teleport) =
        orders.iter().rposition(|order| matches!(order, Order::Teleport(_)))
    {
        let mut game = Simulation::new(level);
        for (index, &order) in orders[..=last_teleport].iter().enumerate() {
            let survived = game.play(order).is_ok_and(|status| !status.outcome.is_lost());
            if survived && matches!(order, Order::Teleport(_)) {
                replayed_level.start = game.position();
                first_move = index + 1;
            }
        }
    }
    let moves: Vec<_> = orders[first_move..].iter().map_while(|order| order.key()).collect();
    write_replay(&replayed_level, &moves)
}
