//! What the searches share: a board to try moves on, a table, and a count of the effort spent.

use super::{search_board::SearchBoard, table::Table, task::Clock};

/// Effort between two looks at the clock: well under a millisecond, even in a browser.
const CLOCK_INTERVAL: u64 = 32;

/// The search used up the effort that it was allowed.
pub(super) struct Spent;

/// `search.rs`, `proof.rs` and `choice.rs` each add their methods to this.
pub(super) struct Thinker {
    pub(super) board: SearchBoard,
    pub(super) table: Table,
    /// Work done, counted roughly in moves tried. Unlike time, it is the same on every machine.
    pub(super) effort: u64,
    /// The effort at which a search gives up.
    pub(super) limit: u64,
    clock: Clock,
    next_look: u64,
}

impl Thinker {
    pub(super) fn new(board: SearchBoard, table: Table, clock: Clock) -> Self {
        Self {
            board,
            table,
            effort: 0,
            limit: u64::MAX,
            clock,
            next_look: 0,
        }
    }

    /// Lets the searches that follow spend this much more effort.
    pub(super) fn allow(&mut self, effort: u64) {
        self.limit = self.effort.saturating_add(effort);
    }

    /// Counts effort. This is where a search pauses for the next frame, or learns to give up.
    pub(super) async fn spend(&mut self, effort: u64) -> Result<(), Spent> {
        self.effort += effort;
        if self.effort >= self.next_look {
            self.next_look = self.effort + CLOCK_INTERVAL;
            self.clock.make_way().await;
        }
        if self.effort > self.limit {
            return Err(Spent);
        }
        Ok(())
    }

    /// Pauses for the next frame if it is due, in work that is not a search.
    pub(super) async fn make_way(&self) {
        self.clock.make_way().await;
    }
}
