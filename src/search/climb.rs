//! The hill climb that finds a good level: it makes one change at a time, and keeps the change
//! unless the level's penalty grows.
//!
//! The IDs of the modes `circuit` and `puzzle` depend on every step of it.

use super::dice::Dice;
use crate::rules::Level;
use crate::task::ProgressCallback;

/// The penalty with which a climb starts, before any level has been assessed.
const NOT_ASSESSED: u32 = 1000;

/// How good a level is.
pub(super) enum Assessment {
    /// It is all that was asked for. Here it is, with what was proved of it, such as its par.
    Good(Box<Level>),
    /// It has this penalty, which is the greater the further it is from good.
    Flawed(u32),
}

/// What the climbs of one search for a level share.
pub(super) struct Climber<'a> {
    pub(super) dice: &'a mut Dice,
    /// Is told the number of tries, and may call the search off.
    on_progress: ProgressCallback<'a>,
    tries: usize,
}

impl<'a> Climber<'a> {
    pub(super) fn new(dice: &'a mut Dice, on_progress: ProgressCallback<'a>) -> Self {
        Self { dice, on_progress, tries: 0 }
    }

    /// Reports the number of tries, and returns whether the search is to go on.
    pub(super) fn is_wanted(&self) -> bool {
        (self.on_progress)(self.tries).is_continue()
    }

    /// Climbs from `state`, and returns the first good level. It returns `None` when its patience
    /// runs out or the search is called off.
    ///
    /// - `change` makes the next state to try, or `None` if that try comes to nothing.
    /// - `assess` is also given the lowest penalty so far, so that it can stop early. It returns
    ///   `None` if it stops for that reason, and for a state that cannot be assessed.
    /// - `patience` says, for the lowest penalty so far, how many tries in a row may fail to lower
    ///   it.
    pub(super) fn climb<State>(
        &mut self,
        mut state: State,
        change: impl Fn(&State, &mut Dice) -> Option<State>,
        mut assess: impl FnMut(&State, u32) -> Option<Assessment>,
        patience: impl Fn(u32) -> usize,
    ) -> Option<Level> {
        let mut lowest = NOT_ASSESSED;
        let mut tries_without_gain = 0;
        while tries_without_gain < patience(lowest) && self.is_wanted() {
            self.tries += 1;
            tries_without_gain += 1;
            let Some(changed) = change(&state, self.dice) else { continue };
            match assess(&changed, lowest) {
                Some(Assessment::Good(level)) => return Some(*level),
                Some(Assessment::Flawed(penalty)) if penalty <= lowest => {
                    if penalty < lowest {
                        tries_without_gain = 0;
                    }
                    lowest = penalty;
                    state = changed;
                }
                // Until some level can be assessed, the climb wanders at random.
                _ if lowest == NOT_ASSESSED => state = changed,
                _ => {}
            }
        }
        None
    }
}
