//! What the searches share: a board to try moves on, a table, and a count of the effort spent.

use super::{search_board::SearchBoard, table::Table, task::Clock};

/// Effort between two looks at the clock: well under a millisecond, even in a browser.
const CLOCK_INTERVAL: u64 = 32;

/// The search used up the effort that it was allowed.
pub(super) struct Spent;

/// Each search adds its methods to this, for its own kind of board.
pub(super) struct Thinker<Board = SearchBoard> {
    pub(super) board: Board,
    pub(super) table: Table,
    /// Work done, counted roughly in moves tried. Unlike time, it is the same on every machine.
    pub(super) effort: u64,
    /// The effort at which a search gives up.
    pub(super) limit: u64,
    clock: Clock,
    next_look: u64,
}

impl<Board> Thinker<Board> {
    pub(super) fn new(board: Board, table: Table, clock: Clock) -> Self {
        Self {
            board,
            table,
            effort: 0,
            limit: u64::MAX,
            clock,
            next_look: 0,
        }
    }

    /// Lets the searches that follow spend this much more effort, and pauses if a frame is due.
    pub(super) async fn allow(&mut self, effort: u64) {
        self.limit = self.effort.saturating_add(effort);
        self.clock.make_way().await;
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
}
