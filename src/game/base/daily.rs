//! The levels that everyone gets on one date.

use jiff::civil::Date;

use crate::search::{Difficulty, LevelId, Mode};
use crate::storage::Progress;
use crate::words::{Words, say};

/// The date where the player is.
pub(in crate::game) fn today() -> Date {
    jiff::ZonedDateTime::now().date()
}

#[derive(Clone, Copy, PartialEq)]
pub(in crate::game) struct Daily {
    pub(in crate::game) mode: Mode,
    pub(in crate::game) date: Date,
}

impl Daily {
    pub(in crate::game) fn both(date: Date) -> [Self; 2] {
        [Mode::Escort, Mode::Circuit].map(|mode| Self { mode, date })
    }

    pub(in crate::game) fn of(id: &LevelId) -> Option<Self> {
        Self::both(id.seed.strip_prefix("daily-")?.parse().ok()?)
            .into_iter()
            .find(|daily| daily.id() == *id)
    }

    pub(in crate::game) fn id(self) -> LevelId {
        LevelId {
            mode: self.mode,
            difficulty: Difficulty::Medium,
            seed: format!("daily-{}", self.date),
        }
    }

    pub(in crate::game) fn key(self) -> String {
        format!("id/{}", self.id())
    }

    /// As in "26 December 2026".
    pub(in crate::game) fn day(self) -> Words {
        say!(
            "daily-date",
            day = self.date.day(),
            month = self.date.month(),
            year = self.date.year()
        )
    }

    /// The days in a row on which a daily level was won. The day of `date` may still be to come.
    pub(in crate::game) fn streak(date: Date, progress: &Progress) -> usize {
        let is_won = |&date: &Date| {
            Self::both(date).iter().any(|daily| progress.record(&daily.key()).is_won())
        };
        let days = std::iter::successors(Some(date), |day| day.yesterday().ok());
        days.skip(usize::from(!is_won(&date))).take_while(is_won).count()
    }

    /// A line for a chat, which gives no move away. There is none before a win.
    pub(in crate::game) fn result(self, progress: &Progress) -> Option<Words> {
        let record = progress.record(&self.key());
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
