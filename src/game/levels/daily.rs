//! The daily level, which is the same for every player on one date.

use jiff::civil::{Date, Weekday};

use super::origin::record_key_of_id;
use crate::localization::{LocalizedText, tr};
use crate::search::{Difficulty, LevelId, LevelMode};
use crate::storage::Progress;

/// The date where the player is.
pub(crate) fn today() -> Date {
    jiff::ZonedDateTime::now().date()
}

/// The daily level of one date.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Daily(pub(crate) Date);

impl Daily {
    /// The daily level that has this ID, if it is the ID of one.
    pub(crate) fn from_id(id: &LevelId) -> Option<Self> {
        let daily = Self(id.seed.strip_prefix("daily-")?.parse().ok()?);
        (daily.id() == *id).then_some(daily)
    }

    /// It rises through the week.
    pub(crate) fn difficulty(self) -> Difficulty {
        match self.0.weekday() {
            Weekday::Monday | Weekday::Tuesday => Difficulty::Easy,
            Weekday::Wednesday | Weekday::Thursday | Weekday::Friday => Difficulty::Medium,
            Weekday::Saturday | Weekday::Sunday => Difficulty::Hard,
        }
    }

    pub(crate) fn id(self) -> LevelId {
        LevelId { mode: LevelMode::Puzzle, difficulty: self.difficulty(), seed: self.seed() }
    }

    fn seed(self) -> String {
        format!("daily-{}", self.0)
    }

    pub(crate) fn record_key(self) -> String {
        record_key_of_id(&self.id())
    }

    /// Whether its day counts for a streak. Players also have records of a medium `escort` and a
    /// medium `circuit` level with the day's seed, which were the daily levels when they won them.
    pub(crate) fn is_won(self, progress: &Progress) -> bool {
        let medium = |mode| LevelId { mode, difficulty: Difficulty::Medium, seed: self.seed() };
        [self.id(), medium(LevelMode::Escort), medium(LevelMode::Circuit)]
            .iter()
            .any(|id| progress.record(&record_key_of_id(id)).is_won())
    }

    /// Its date as text, such as "26 December 2026".
    pub(crate) fn day(self) -> LocalizedText {
        tr!("daily-date", day = self.0.day(), month = self.0.month(), year = self.0.year())
    }

    /// The number of days in a row, up to `date`, on which a daily level was won. If `date` has no
    /// win yet, the count ends on the day before.
    pub(crate) fn streak(date: Date, progress: &Progress) -> usize {
        let is_won = |&date: &Date| Self(date).is_won(progress);
        let days = std::iter::successors(Some(date), |day| day.yesterday().ok());
        let skipped = if is_won(&date) { 0 } else { 1 };
        days.skip(skipped).take_while(is_won).count()
    }

    /// A line about the player's win, to be shared in a chat. It gives no move away.
    pub(crate) fn result(self, progress: &Progress) -> Option<LocalizedText> {
        let record = progress.record(&self.record_key());
        let turns = record.best.or(record.aided)?;

        let day = self.day();
        let days = Self::streak(self.0, progress);
        Some(if record.unhelped {
            tr!("daily-share-without-help", day, turns, days)
        } else {
            tr!("daily-share-with-help", day, turns, days)
        })
    }
}
