//! Days as the player's own calendar has them.

use std::{fmt, str::FromStr, sync::Arc};

use bevy::prelude::*;
use chrono::{Datelike, Local, NaiveDate};

const SECONDS_IN_A_DAY: i64 = 24 * 60 * 60;

/// A date, as the number of days since the start of 1970. It prints and parses as `2027-01-31`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Day(pub i32);

/// Gives the seconds since 1970, and how many seconds the local time is ahead of UTC.
#[derive(Resource, Clone)]
pub(super) struct Clock(pub Arc<dyn Fn() -> (i64, i32) + Send + Sync>);

impl Default for Clock {
    fn default() -> Self {
        Self(Arc::new(|| {
            let now = Local::now();
            (now.timestamp(), now.offset().local_minus_utc())
        }))
    }
}

impl Clock {
    pub fn today(&self) -> Day {
        let (seconds, offset) = self.0();
        Day((seconds + i64::from(offset)).div_euclid(SECONDS_IN_A_DAY) as i32)
    }

    /// How many minutes the local time is ahead of UTC.
    pub fn utc_offset(&self) -> i32 {
        self.0().1 / 60
    }

    /// The latest date that it is anywhere on Earth, where clocks are 14 hours ahead of UTC.
    pub fn latest_day(&self) -> Day {
        Day((self.0().0 + 14 * 60 * 60).div_euclid(SECONDS_IN_A_DAY) as i32)
    }
}

impl Day {
    pub fn plus(self, days: i32) -> Self {
        Self(self.0 + days)
    }

    pub fn date(self) -> NaiveDate {
        NaiveDate::from_epoch_days(self.0).unwrap_or_default()
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let date = self.date();
        write!(
            f,
            "{:04}-{:02}-{:02}",
            date.year(),
            date.month(),
            date.day()
        )
    }
}

impl FromStr for Day {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let numbers = Vec::from_iter(text.split('-').map(|part| part.parse::<u16>().ok()));
        let [Some(year), Some(month), Some(day)] = numbers[..] else {
            return Err(());
        };
        let date = NaiveDate::from_ymd_opt(year.into(), month.into(), day.into());
        // A link that was cut short in its last digit must not open another day's puzzle.
        let day = date.map(|date| Self(date.to_epoch_days()));
        day.filter(|day| day.to_string() == text).ok_or(())
    }
}
