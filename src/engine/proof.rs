//! The classic game's solver. It asks one question at a time: can this side force a win by this
//! move? Nothing is guessed, and a move is skipped only if it cannot change the answer.

use std::cmp::Reverse;

use super::cell_set::{CellIndex, PerCell};
use super::{Value, budget::SearchResult, search::ClassicSearch, search_board::Side};
use super::{spans::Spans, table::TableEntry, value::win_in};

/// A win for the `winner`, with at most `by` marks on the board at the end.
#[derive(Clone, Copy)]
pub(super) struct Goal {
    winner: Side,
    pub(super) by: usize,
}

impl ClassicSearch<'_> {
    /// Returns two goals with no limit on the moves: the mover's win, and the opponent's.
    pub fn goals(&self) -> [Goal; 2] {
        let by = self.board.rules().cell_count();
        [self.board.turn(), 1 - self.board.turn()].map(|winner| Goal { winner, by })
    }

    /// Proves the value, and brings the first move that keeps that value to the front.
    pub fn prove_value(&mut self, moves: &mut [CellIndex]) -> SearchResult<Value> {
        let [our_win, their_win] = self.goals();
        if self.can_force(our_win)? && self.promote(moves, our_win)? {
            return Ok(Value::Win);
        }
        let can_draw = self.promote(moves, their_win)?;
        Ok(if can_draw { Value::Draw } else { Value::Loss })
    }

    pub fn count_moves_to_end(&mut self, value: Value) -> SearchResult<usize> {
        let mut goal = self.goals()[usize::from(value == Value::Loss)];
        let latest = goal.by;
        goal.by = self.board.filled() + 1;
        while goal.by < latest && !self.can_force(goal)? {
            goal.by += 1;
        }
        Ok(goal.by - self.board.filled())
    }

    /// Brings to the front the first move that forces the goal or, if the goal is the opponent's,
    /// prevents it. Returns whether there is such a move.
    pub fn promote(&mut self, moves: &mut [CellIndex], goal: Goal) -> SearchResult<bool> {
        let is_attacking = self.board.turn() == goal.winner;
        for rank in 0..moves.len() {
            if self.forces_after(moves[rank], goal)? == is_attacking {
                moves[..=rank].rotate_right(1);
                return Ok(true);
            }
        }
        Ok(false)
    }

    pub fn forces_after(&mut self, cell: CellIndex, goal: Goal) -> SearchResult<bool> {
        self.board.play(cell);
        let answer = self.can_force(goal);
        self.board.undo(cell);
        answer
    }

    pub fn can_force(&mut self, goal: Goal) -> SearchResult<bool> {
        self.budget.spend(1)?;
        let is_attacking = self.board.turn() == goal.winner;
        if let Some(rating) = self.board.exact_rating() {
            return Ok(if is_attacking { rating } else { -rating } >= win_in(goal.by));
        }
        // The goal is part of the key, which also keeps these entries apart from `search.rs`'s.
        let goal_number = (2 * goal.by + goal.winner + 1) as u64;
        let key = self.board.symmetric_key() ^ goal_number.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        if let Some(entry) = self.table.get(key) {
            return Ok(entry.rating != 0);
        }

        let start = self.budget.effort;
        let cell_count = self.board.rules().cell_count();
        self.budget.spend(cell_count as u64 / 8)?;
        let is_impossible = match self.board.rules().is_misere() {
            true => Spans::of(&self.board, 1 - goal.winner, goal.by).count() == 0,
            false => Spans::of(&self.board, goal.winner, goal.by).can_be_blocked(),
        };
        let answer = !is_impossible && self.has_deciding_move(goal)? == is_attacking;
        // The effort takes the place of a depth, so that the table keeps the costliest answers.
        let depth = 8 * (self.budget.effort - start).ilog2() as i32;
        let entry = TableEntry::new(key, depth, (0, 1), answer.into(), 0);
        self.table.put(entry);
        Ok(answer)
    }

    /// The attacker needs one move that wins, and the defender one that does not lose.
    fn has_deciding_move(&mut self, goal: Goal) -> SearchResult<bool> {
        let is_attacking = self.board.turn() == goal.winner;
        let mut moves = PerCell::new();
        self.list_relevant_moves(goal, &mut moves);
        for &cell in &moves {
            if self.forces_after(cell.into(), goal)? == is_attacking {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Lists the moves that could decide whether the goal is reached, likeliest first.
    ///
    /// The solver may go hundreds of moves deep. If this were inlined, its arrays would take room on
    /// the stack for each of those moves.
    #[inline(never)]
    fn list_relevant_moves(&self, goal: Goal, moves: &mut PerCell<u16>) {
        let weights = Spans::weights(&self.board, goal.by);
        let weight = |cell: u16| weights[usize::from(cell)];
        moves.extend(self.board.sensible_moves().iter().map(|cell| cell as u16));
        if self.board.rules().is_misere() {
            moves.sort_unstable_by_key(|&cell| (weight(cell), cell));
        } else {
            // A mark that is in no span amounts to a pass, and any other mark is at least as good.
            moves.retain(|&mut cell| weight(cell) > 0);
            moves.sort_unstable_by_key(|&cell| (Reverse(weight(cell)), cell));
        }
    }
}
