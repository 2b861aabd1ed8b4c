//! The levels that everyone gets on one date.

use jiff::civil::Date;

use super::origin::record_key_of_id;
use crate::search::{Difficulty, LevelId, Mode};
use crate::storage::Progress;
use crate::words::{Words, say};

/// The date where the player is.
pub(crate) fn today() -> Date {
    jiff::ZonedDateTime::now().date()
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Daily {
    pub(crate) mode: Mode,
    pub(crate) date: Date,
}

impl Daily {
    pub(crate) fn both(date: Date) -> [Self; 2] {
        [Mode::Escort, Mode::Circuit].map(|mode| Self { mode, date })
    }

    pub(crate) fn of(id: &LevelId) -> Option<Self> {
        Self::both(id.seed.strip_prefix("daily-")?.parse().ok()?)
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

    /// As in "26 December 2026".
    pub(crate) fn day(self) -> Words {
        say!(
            "daily-date",
            day = self.date.day(),
            month = self.date.month(),
            year = self.date.year()
        )
    }

    /// The days in a row on which a daily level was won. The day of `date` may still be to come.
    pub(crate) fn streak(date: Date, progress: &Progress) -> usize {
        let is_won = |&date: &Date| {
            Self::both(date).iter().any(|daily| progress.record(&daily.record_key()).is_won())
        };
        let days = std::iter::successors(Some(date), |day| day.yesterday().ok());
        days.skip(usize::from(!is_won(&date))).take_while(is_won).count()
    }

    /// A line for a chat, which gives no move away. There is none before a win.
    pub(crate) fn result(self, progress: &Progress) -> Option<Words> {
        let record = progress.record(&self.record_key());
        let (turns, mode, day, days) = (
            record.best.or(record.aided)?,
            self.mode.label(),
            self.day(),
            Self::streak(self.date, progress),
        );
        Some(match record.unhelped {
            true => say!("daily-crazy-arduino-daily", mode, day, turns, days),
            false => say!("daily-crazy-arduino-daily-won", mode, day, turns, days),
        })
    }
}
