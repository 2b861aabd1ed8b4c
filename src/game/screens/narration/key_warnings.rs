//! The marks on the cells round the player, in words: which keys lose, and which wake a sleeper.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::game::screens::steering::{MoveForecast, MoveOutcome};
use crate::localization::{LocalizedText, tr};
use crate::rules::{Keypad, Outcome};
use crate::storage::Settings;

/// The system parameter that warns of keys. It keeps to the setting for marks on losing moves.
#[derive(SystemParam)]
pub(super) struct KeyWarnings<'w> {
    forecast: Res<'w, MoveForecast>,
    settings: Res<'w, Settings>,
}

impl KeyWarnings<'_> {
    /// How a key loses, if it does.
    fn loss(&self, key: Keypad) -> Option<Outcome> {
        match self.forecast.of(key) {
            MoveOutcome::Loses(outcome) if self.settings.mark_losing_moves => Some(outcome),
            _ => None,
        }
    }

    /// The keys that lose, or the safe ones if those are fewer, and then the keys that wake.
    pub(super) fn clauses(&self) -> Vec<LocalizedText> {
        let losing = keys_where(|key| self.loss(key).is_some());
        let safe = keys_where(|key| self.forecast.of(key) == MoveOutcome::Safe);
        let mut clauses = match safe.len() {
            count if count >= losing.len() => {
                let warn = |loss| warning(loss, &keys_where(|key| self.loss(key) == Some(loss)));
                [Outcome::Caught, Outcome::Wrecked].into_iter().filter_map(warn).collect()
            }
            0 => vec![tr!("spoken-no-safe-key").into()],
            count => vec![tr!("spoken-safe-keys", keys = LocalizedText::list(safe, ", "), count)],
        };
        let waking = keys_where(|key| self.loss(key).is_none() && self.forecast.wakes(key));
        if !waking.is_empty() {
            let keys = LocalizedText::list(&waking, ", ");
            clauses.push(tr!("spoken-waking-keys", keys, count = waking.len()));
        }
        clauses
    }

    /// All the warnings as one sentence, if there are any.
    pub(super) fn sentence(&self) -> Option<LocalizedText> {
        LocalizedText::sentence(self.clauses())
    }

    /// The warning for one key, if it loses.
    pub(super) fn of_key(&self, key: Keypad) -> Option<LocalizedText> {
        LocalizedText::sentence(warning(self.loss(key)?, &[key.digit()]))
    }
}

/// Says that the keys with these digits lose in this way, if there are any.
fn warning(loss: Outcome, digits: &[char]) -> Option<LocalizedText> {
    let keys = LocalizedText::list(digits, ", ");
    match (digits.len(), loss) {
        (0, _) => None,
        (count, Outcome::Wrecked) => Some(tr!("spoken-wrecking-keys", keys, count)),
        (count, _) => Some(tr!("spoken-losing-keys", keys, count)),
    }
}

fn keys_where(is_wanted: impl Fn(Keypad) -> bool) -> Vec<char> {
    Keypad::ALL.into_iter().filter(|&key| is_wanted(key)).map(Keypad::digit).collect()
}
