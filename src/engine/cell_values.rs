//! What each legal move is proved to lead to, and in how many moves.

use std::collections::VecDeque;

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::budget::{Budget, SearchResult};
use super::{Value, cell_set::cell_at, deepening::Deepening};
use super::{searcher::searcher_for, table::TranspositionTable};
use crate::rules::{Cell, Position};

/// The effort for a cell in the first pass over the board. Each later pass has more.
const FIRST_EFFORT: u64 = 200;

/// What a move leads to under perfect play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Proof {
    /// The result for the side that makes the move.
    pub value: Value,
    /// The moves of both sides to the end, this one included, if the winner hurries and the loser
    /// delays. `None` for a draw, and where the exact number is not known.
    pub moves: Option<u16>,
}

impl Proof {
    /// Whether there is nothing more to learn about the move.
    pub(crate) fn is_whole(self) -> bool {
        self.value == Value::Draw || self.moves.is_some()
    }

    /// Returns a sort key by which a quick win beats a slow one, and a slow loss beats a quick one.
    fn merit(self) -> (Value, i32) {
        let moves = i32::from(self.moves.unwrap_or(u16::MAX));
        (self.value, -self.value.sign() * moves)
    }
}

/// The moves of one position whose values are proved.
pub(crate) struct CellValues {
    pub position: Position,
    pub proofs: Vec<(Cell, Proof)>,
}

impl CellValues {
    /// Returns the best moves. While any move is unproved, only a win can be called best.
    pub(crate) fn best(&self) -> Vec<Cell> {
        let mut proofs = self.proofs.clone();
        let is_complete = proofs.len() == self.position.legal_moves().count();
        proofs.retain(|(_, proof)| is_complete || proof.value == Value::Win);
        let top = proofs.iter().map(|(_, proof)| proof.merit()).max();
        proofs.retain(|(_, proof)| Some(proof.merit()) == top);
        proofs.into_iter().map(|(cell, _)| cell).collect()
    }
}

/// Passes over the moves with more effort each time, so that a hard move delays no easy one.
pub(super) struct CellValueSearch {
    position: Position,
    pub proofs: Vec<(Cell, Proof)>,
    /// The moves that are waiting for another try. The first is being tried now.
    unfinished: VecDeque<Attempt>,
}

/// A try at proving what one move leads to.
struct Attempt {
    cell: Cell,
    effort: u64,
    /// The move's value, once it is proved. The count of the moves left may still be missing.
    value: Option<Value>,
    /// The search of the replies, once this try has begun.
    deepening: Option<Deepening>,
}

impl CellValueSearch {
    pub fn new(position: Position, budget: &mut Budget) -> Self {
        let mut table = TranspositionTable::default();
        let mut searcher = searcher_for(&position, &mut table, budget);
        let likely = searcher.ordered_moves(&mut Rng::with_seed(0));
        let likely = Vec::from_iter(likely.iter().map(|&cell| cell_at(position.rules(), cell)));
        let others = position.legal_moves().filter(|cell| !likely.contains(cell));
        let attempts = likely.iter().copied().chain(others).map(|cell| Attempt {
            cell,
            effort: FIRST_EFFORT,
            value: None,
            deepening: None,
        });
        Self {
            unfinished: attempts.collect(),
            position,
            proofs: Vec::new(),
        }
    }

    /// Goes on until there is nothing more to learn about any move.
    pub fn resume(
        &mut self,
        table: &mut TranspositionTable,
        budget: &mut Budget,
    ) -> SearchResult<()> {
        while let Some(attempt) = self.unfinished.front_mut() {
            let proof = attempt.prove(&self.position, table, budget)?;
            self.proofs.retain(|&(cell, _)| cell != attempt.cell);
            self.proofs.extend(proof.map(|proof| (attempt.cell, proof)));
            if proof.is_some_and(Proof::is_whole) {
                self.unfinished.pop_front();
            } else {
                attempt.effort = attempt.effort.saturating_mul(4);
                attempt.deepening = None;
                self.unfinished.rotate_left(1);
            }
            budget.check_clock()?;
        }
        Ok(())
    }
}

impl Attempt {
    /// Proves the move's value, and then tries to count the moves left. Returns `None` if the effort
    /// is not enough for the value.
    fn prove(
        &mut self,
        position: &Position,
        table: &mut TranspositionTable,
        budget: &mut Budget,
    ) -> SearchResult<Option<Proof>> {
        let after = position.after(self.cell).expect("the move is legal");
        if let Some(outcome) = after.outcome() {
            let value = Value::of(outcome, position.turn());
            let moves = (value != Value::Draw).then_some(1);
            return Ok(Some(Proof { value, moves }));
        }
        let searcher = &mut *searcher_for(&after, table, budget);
        let deepening = self.deepening.get_or_insert_with(|| {
            searcher.budget().allow(self.effort);
            Deepening::new(searcher, &mut Rng::with_seed(0))
        });
        if self.value.is_none() {
            self.value = deepening.resume(searcher).ok().map(Value::flipped);
        }
        let rest = match self.value {
            None | Some(Value::Draw) => None,
            Some(value) => searcher.moves_to_end(value.flipped()).ok(),
        };
        let moves = rest.map(|rest| rest as u16 + 1);
        let proof = self.value.map(|value| Proof { value, moves });
        searcher.budget().unless_out_of_time(proof)
    }
}
