//! What each legal move is proved to lead to, and in how many moves.

use std::time::Duration;

use fastrand::Rng;

use super::task::{Shared, Task};
use super::{Engine, Value, cell_set::cell_at, searcher::Searcher};
use crate::rules::{Cell, Position};

const TIME_LIMIT: Duration = Duration::from_secs(1);

/// The effort for a cell in the first pass over the board. Each later pass has more.
const FIRST_EFFORT: u64 = 200;

/// What a move leads to under perfect play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

type Proofs = Vec<(Cell, Proof)>;

/// The proofs for one position, worked out a slice of time at a time.
pub(crate) struct CellValues {
    position: Position,
    task: Task<Proofs>,
}

impl CellValues {
    pub(crate) fn new(engine: &Engine, position: Position) -> Self {
        let table = engine.tables.lend();
        let copy = position.clone();
        let mut task = Task::new(Vec::new(), |clock, proofs| async move {
            if copy.outcome().is_none() {
                prove_all(Searcher::new(&copy, table, clock), &copy, proofs).await;
            }
        });
        // Unit tests must not depend on the machine's speed, so they have no time limit.
        if !cfg!(test) {
            task.time_left = TIME_LIMIT;
        }
        Self { position, task }
    }

    pub(crate) fn position(&self) -> &Position {
        &self.position
    }

    pub(crate) fn is_done(&self) -> bool {
        self.task.is_done()
    }

    /// Works for `slice`. Returns true once everything is proved or the time limit is reached.
    pub(crate) fn think(&mut self, slice: Duration) -> bool {
        self.task.run(slice)
    }

    /// Returns the moves whose values are proved so far.
    pub(crate) fn proofs(&self) -> Proofs {
        self.task.report()
    }

    /// Returns the best moves. While any move is unproved, only a win can be called best.
    pub(crate) fn best(&self) -> Vec<Cell> {
        let mut proofs = self.proofs();
        let is_complete = proofs.len() == self.position.legal_moves().count();
        proofs.retain(|(_, proof)| is_complete || proof.value == Value::Win);
        let top = proofs.iter().map(|(_, proof)| proof.merit()).max();
        proofs.retain(|(_, proof)| Some(proof.merit()) == top);
        proofs.into_iter().map(|(cell, _)| cell).collect()
    }
}

/// Passes over the moves with more effort each time, so that a hard move delays no easy one.
async fn prove_all(mut searcher: Searcher, position: &Position, proofs: Shared<Proofs>) {
    let likely = searcher.ordered_moves(&mut Rng::with_seed(0));
    let likely = Vec::from_iter(likely.iter().map(|&cell| cell_at(position.rules(), cell)));
    let others = position.legal_moves().filter(|cell| !likely.contains(cell));
    let moves = likely.iter().copied().chain(others);
    let mut unfinished: Vec<(Cell, Option<Value>)> = moves.map(|cell| (cell, None)).collect();
    let mut effort = FIRST_EFFORT;
    while !unfinished.is_empty() {
        for (cell, known) in std::mem::take(&mut unfinished) {
            searcher.allow(effort).await;
            let proof = prove(&mut searcher, position, cell, known).await;
            if !proof.is_some_and(Proof::is_whole) {
                unfinished.push((cell, proof.map(|proof| proof.value)));
            }
            proofs.with(|proofs| {
                proofs.retain(|&(other, _)| other != cell);
                proofs.extend(proof.map(|proof| (cell, proof)));
            });
        }
        effort = effort.saturating_mul(4);
    }
}

/// Proves the value of a move, unless that is `known`, and then tries to count the moves left.
async fn prove(
    searcher: &mut Searcher,
    position: &Position,
    cell: Cell,
    mut known: Option<Value>,
) -> Option<Proof> {
    if let Some(outcome) = position.after(cell)?.outcome() {
        let value = Value::of(outcome, position.turn());
        let moves = (value != Value::Draw).then_some(1);
        return Some(Proof { value, moves });
    }
    searcher.play(cell);
    if known.is_none() {
        let mut replies = searcher.ordered_moves(&mut Rng::with_seed(0));
        let reply = searcher.deepen(&mut replies, &mut |_, _| {}).await;
        known = reply.ok().map(Value::flipped);
    }
    let rest = match known {
        None | Some(Value::Draw) => None,
        Some(value) => searcher.moves_to_end(value.flipped()).await.ok(),
    };
    searcher.undo();
    let moves = rest.map(|rest| rest as u16 + 1);
    known.map(|value| Proof { value, moves })
}
