//! The daily puzzle: a position in which X wins in a given number of moves.
//!
//! | file | job |
//! |---|---|
//! | `calendar.rs`, `collection.rs` | which day it is, and each day's puzzle |
//! | `opening.rs` | the Daily puzzle button, and links to a day |
//! | `attempt.rs` | puts a puzzle on the board, judges the player's moves and answers them |
//! | `progress.rs` | the days that are solved, the streak, and their part of the save |
//! | `screen.rs`, `words.rs` | the cards, the buttons, the texts and the line to share |

mod attempt;
mod calendar;
mod collection;
mod opening;
mod progress;
mod screen;
mod words;

use std::sync::Arc;

use bevy::prelude::*;

use crate::extras::opponent::{OpponentPlugin, OpponentStep};
use crate::{platform::Opened, save_parts::add_save_part};
use calendar::Clock;

/// A puzzle for every day, with a streak. It needs [`OpponentPlugin`], which must be added first.
#[derive(Default)]
pub struct PuzzlePlugin {
    clock: Clock,
    link: Option<String>,
}

impl PuzzlePlugin {
    /// Whether this text has a link to a day's puzzle.
    pub fn is_link(text: &str) -> bool {
        text.contains(opening::LINK_MARKER)
    }

    /// Opens such a link at launch, as if the player had pasted it.
    #[must_use]
    pub fn opening(mut self, link: impl Into<Option<String>>) -> Self {
        self.link = link.into();
        self
    }

    /// For a test: `now` replaces the system's clock. It returns the seconds since 1970, and how many
    /// seconds the local time is ahead of UTC.
    #[must_use]
    pub fn with_clock(mut self, now: impl Fn() -> (i64, i32) + Send + Sync + 'static) -> Self {
        self.clock = Clock(Arc::new(now));
        self
    }
}

impl Plugin for PuzzlePlugin {
    fn build(&self, app: &mut App) {
        if !app.is_plugin_added::<OpponentPlugin>() {
            return;
        }
        let steps = (PuzzleStep::Open, PuzzleStep::Play, PuzzleStep::Show).chain();
        app.insert_resource(self.clock.clone())
            .init_resource::<progress::Progress>()
            .add_message::<Opened>()
            .configure_sets(Update, steps.in_set(OpponentStep::Puzzle))
            .add_plugins(add_save_part::<progress::Progress>)
            .add_plugins((opening::plugin, attempt::plugin, screen::plugin));
        app.world_mut()
            .write_message_batch(self.link.clone().map(Opened));
    }
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum PuzzleStep {
    Open,
    Play,
    Show,
}
