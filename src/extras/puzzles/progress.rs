//! How the player has done on each day, and the streak that follows from it.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::calendar::{Clock, Day};
use crate::save_parts::{Fields, SavePart, Versions};

/// Someone whose clock has gone forward by more minutes than this has travelled east, and may have
/// jumped over a day. Summer time moves a clock by no more.
const SUMMER_TIME: i32 = 60;

#[derive(Resource, Default, PartialEq)]
pub(super) struct Progress(BTreeMap<Day, DayResult>);

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct DayResult {
    pub solved: bool,
    /// Whether it was opened after its day, from a link. It then adds nothing to the streak.
    pub late: bool,
    pub misses: u16,
    pub hints: u16,
    /// How many minutes the local time was ahead of UTC.
    pub utc_offset: i32,
}

impl Progress {
    pub fn on(&self, day: Day) -> DayResult {
        self.0.get(&day).copied().unwrap_or_default()
    }

    /// Changes a day's result. Once the puzzle is solved, playing it again changes nothing.
    pub fn record(&mut self, day: Day, change: impl FnOnce(&mut DayResult)) {
        let result = self.0.entry(day).or_default();
        if !result.solved {
            change(result);
        }
    }

    pub fn days_solved(&self) -> usize {
        self.0.values().filter(|result| result.solved).count()
    }

    /// Counts the days in a row that were solved, up to today or, while today's is open, yesterday.
    pub fn streak(&self, clock: &Clock) -> usize {
        let on_time = |(_, result): &(&Day, &DayResult)| result.solved && !result.late;
        let mut next_day = clock.today();
        let mut next_offset = clock.utc_offset();
        let mut streak = 0;
        for (&day, result) in self.0.range(..=clock.latest_day()).rev().filter(on_time) {
            let has_flown_east = next_offset.saturating_sub(result.utc_offset) > SUMMER_TIME;
            if day.plus(1 + i32::from(has_flown_east)) < next_day {
                break;
            }
            // A day that lies ahead was solved further east. Yesterday still joins on to it.
            next_day = day.min(next_day);
            next_offset = result.utc_offset;
            streak += 1;
        }
        streak
    }
}

impl SavePart for Progress {
    const FOLLOWS_OTHER_WINDOWS: bool = true;

    /// An entry that cannot be read counts as not played, and costs the player nothing else.
    fn read(save: &Fields) -> Option<Self> {
        let days = save.get("puzzles").and_then(|days| days.as_object());
        let read = |(day, result): (&String, &serde_json::Value)| {
            Some((day.parse().ok()?, DayResult::deserialize(result).ok()?))
        };
        Some(Self(days.into_iter().flatten().filter_map(read).collect()))
    }

    fn write(&self, save: &mut Fields) {
        let old = save.get("puzzles").and_then(|days| days.as_object());
        let mut days = old.cloned().unwrap_or_default();
        for (day, result) in &self.0 {
            days.insert(day.to_string(), json!(result));
        }
        if !days.is_empty() {
            save.insert("puzzles".into(), days.into());
        }
    }

    /// Each day keeps the result of the window that solved it first, or else the most that either has tried.
    fn merge(
        Versions {
            ours, mut theirs, ..
        }: Versions<Self>,
    ) -> Self {
        for (day, our_result) in ours.0 {
            theirs.record(day, |result| {
                *result = DayResult {
                    misses: result.misses.max(our_result.misses),
                    hints: result.hints.max(our_result.hints),
                    ..our_result
                }
            });
        }
        theirs
    }
}
