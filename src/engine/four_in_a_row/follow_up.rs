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
        let taken = self.empty() & followers_rows & !spare;
        let theirs = self.theirs | taken;
        let out_of_reach = above(self.their_threats & taken);
        let ours = self.ours | self.empty() & !followers_rows & !out_of_reach;

        // A line across is complete before any line that lies above it in all four columns.
        let in_time = !above(line_starts(theirs, RIGHT));
        let has_line = |cells| {
            let lowest_row_of_falling = line_starts(cells, FALLING) >> (3 * UP);
            let wide = line_starts(cells, RIGHT) | line_starts(cells, RISING);
            (wide | lowest_row_of_falling) & in_time | line_starts(cells, UP) != 0
        };
        // Of two spare cells we get only one. Of more, we are assumed to get them all.
        let first = spare & spare.wrapping_neg();
        let might_win = match (spare ^ first).is_power_of_two() {
            true => has_line(ours | first) || has_line(ours | spare ^ first),
            false => has_line(ours | spare),
        };
        if might_win {
            Value::Win
        } else if DIRECTIONS.iter().any(|&way| line_starts(theirs, way) != 0) {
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
