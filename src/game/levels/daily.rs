//! The daily levels, which are the same for every player on one date.

use jiff::civil::Date;

use super::origin::record_key_of_id;
use crate::localization::{LocalizedText, tr};
use crate::search::{Difficulty, LevelId, LevelMode};
use crate::storage::Progress;

/// The date where the player is.
pub(crate) fn today() -> Date {
    jiff::ZonedDateTime::now().date()
}

/// One daily level. Its ID follows from its mode and its date.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Daily {
    pub(crate) mode: LevelMode,
    pub(crate) date: Date,
}

impl Daily {
    /// The two daily levels of a date.
    pub(crate) fn all_on(date: Date) -> [Self; 2] {
        [LevelMode::Escort, LevelMode::Circuit].map(|mode| Self { mode, date })
    }

    /// The daily level that has this ID, if it is the ID of one.
    pub(crate) fn from_id(id: &LevelId) -> Option<Self> {
        Self::all_on(id.seed.strip_prefix("daily-")?.parse().ok()?)
            .into_iter()
            .find(|daily| daily.id() == *id)
    }

    pub(crate) fn id(self) -> LevelId {
        LevelId {
            mode: self.mode,
            difficulty: Difficulty::Medium,
            seed: format!("daily-{}", self.date),
        }
    }

    pub(crate) fn record_key(self) -> String {
        record_key_of_id(&self.id())
    }

    /// Its date as text, such as "26 December 2026".
    pub(crate) fn day(self) -> LocalizedText {
        tr!("daily-date", day = self.date.day(), month = self.date.month(), year = self.date.year())
    }

    /// The number of days in a row, up to `date`, on which a daily level was won. If `date` has no
    /// win yet, the count ends on the day before.
    pub(crate) fn streak(date: Date, progress: &Progress) -> usize {
        let is_won = |&date: &Date| {
            Self::all_on(date).iter().any(|daily| progress.record(&daily.record_key()).is_won())
        };
        let days = std::iter::successors(Some(date), |day| day.yesterday().ok());
        let skipped = if is_won(&date) { 0 } else { 1 };
        days.skip(skipped).take_while(is_won).count()
    }

    /// A line about the player's win, to be shared in a chat. It gives no move away.
    pub(crate) fn result(self, progress: &Progress) -> Option<LocalizedText> {
        let record = progress.record(&self.record_key());
        let turns = record.best.or(record.aided)?;
        let mode = self.mode.label();
        let day = self.day();
        let days = Self::streak(self.date, progress);
        Some(if record.unhelped {
            tr!("daily-share-without-help", mode, day, turns, days)
        } else {
            tr!("daily-share-with-help", mode, day, turns, days)
        })
    }
}
