//! Proofs without a search, by the strategy of always playing on top of the opponent's last mark.
//!
//! O can follow X like this to the end of the game, and so take the second, fourth and sixth rows.
//! X can do the same once it has a threat on an odd row, and then takes the odd rows of that column.
//! Some columns' next cell is on one of the follower's rows. There is an even number of these spare
//! cells, so the follower answers a mark in one of them by taking another.

use super::board::*;
use crate::engine::Value;

const EVEN_ROWS: u64 = BOTTOM_ROW * 0b101010;

impl Board {
    /// Returns the most that the side to move can get if the opponent follows it.
    #[inline]
    pub(super) fn most_against_follower(self) -> Value {
        let Some(followers_rows) = self.followers_rows() else {
            return Value::Win;
        };
        let spare = self.playable() & followers_rows;
        let claimed = self.empty() & followers_rows & !spare;
        let theirs_at_end = self.theirs | claimed;
        // The game is over once the follower has taken one of its threats.
        let out_of_reach = above(self.their_threats & claimed);
        let ours_at_end = self.ours | (self.empty() & !followers_rows & !out_of_reach);

        let has_line_with = |spare| has_line_first(ours_at_end | spare, theirs_at_end);
        // Of two spare cells we get only one. Of more, we are assumed to get them all.
        let first = spare & spare.wrapping_neg();
        let might_win = match (spare ^ first).is_power_of_two() {
            true => has_line_with(first) || has_line_with(spare ^ first),
            false => has_line_with(spare),
        };
        let has_their_line = |&way| line_starts(theirs_at_end, way) != 0;
        if might_win {
            Value::Win
        } else if DIRECTIONS.iter().any(has_their_line) {
            Value::Loss
        } else {
            Value::Draw
        }
    }

    /// Returns the cells that the opponent can claim by following, unless it cannot follow.
    fn followers_rows(self) -> Option<u64> {
        if self.filled.is_multiple_of(2) {
            return Some(EVEN_ROWS);
        }
        let odd_threats = self.their_threats & !EVEN_ROWS & !self.playable();
        let column = odd_threats.trailing_zeros() as usize / RIGHT;
        (odd_threats != 0).then(|| EVEN_ROWS ^ column_cells(column))
    }
}

/// Whether `ours` has a line that might be complete before all of the lines in `theirs`. A line
/// across is complete before any line that lies above it in all four columns.
#[inline]
fn has_line_first(ours: u64, theirs: u64) -> bool {
    let too_late = above(line_starts(theirs, RIGHT));
    let lowest_row_of_falling = line_starts(ours, FALLING) >> (3 * UP);
    let wide = line_starts(ours, RIGHT) | line_starts(ours, RISING) | lowest_row_of_falling;
    ((wide & !too_late) | line_starts(ours, UP)) != 0
}
