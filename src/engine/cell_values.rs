//! What each empty cell is proved to lead to, and in how many moves.

use std::time::Duration;

use fastrand::Rng;

use super::searcher::{Searcher, searcher};
use super::task::{Shared, Task};
use super::{Engine, Value, spots::cell_at};
use crate::rules::{Cell, Position};

const TIME: Duration = Duration::from_secs(1);

/// The effort for a cell in the first pass over the board. Each later pass has more.
const FIRST_EFFORT: u64 = 200;

/// What perfect play makes of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Proof {
    /// The result for the side that makes the move.
    pub value: Value,
    /// The moves of both sides to the end, this one included, if the winner hurries and the loser
    /// holds out. `None` for a draw, and where the exact number is not known.
    pub moves: Option<u16>,
}

impl Proof {
    /// Whether there is nothing more to learn of the move.
    pub(crate) fn is_whole(self) -> bool {
        self.value == Value::Draw || self.moves.is_some()
    }

    /// A quick win is better than a slow one, and a slow loss than a quick one.
    fn merit(self) -> (Value, i32) {
        let moves = i32::from(self.moves.unwrap_or(u16::MAX));
        (
            self.value,
            if self.value == Value::Win {
                -moves
            } else {
                moves
            },
        )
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
        let (copy, table) = (position.clone(), engine.memory.lend());
        let task = Task::new(Vec::new(), |clock, proofs| async move {
            if copy.outcome().is_none() {
                prove_all(&mut *searcher(&copy, table, clock), &copy, proofs).await;
            }
        });
        let task = task.limited_to(TIME);
        Self { position, task }
    }

    pub(crate) fn position(&self) -> &Position {
        &self.position
    }

    pub(crate) fn is_done(&self) -> bool {
        self.task.is_done()
    }

    /// Works on for `slice`. True once it has found all that it will.
    pub(crate) fn think(&mut self, slice: Duration) -> bool {
        self.task.run(slice)
    }

    /// The moves of which anything is proved so far.
    pub(crate) fn proofs(&self) -> Proofs {
        self.task.report()
    }

    /// The best of them. While a move is unproved, only a win can be called that.
    pub(crate) fn best(&self) -> Vec<Cell> {
        let proofs = self.proofs();
        let is_complete = proofs.len() == self.position.legal_moves().count();
        let top = proofs.iter().map(|it| it.1.merit()).max();
        let top = top.filter(|it| is_complete || it.0 == Value::Win);
        let best = proofs.iter().filter(|it| Some(it.1.merit()) == top);
        best.map(|it| it.0).collect()
    }
}

/// Comes back to the hard cells with more effort, so that none of them starves the easy ones.
async fn prove_all(searcher: &mut dyn Searcher, position: &Position, proofs: Shared<Proofs>) {
    let likely = searcher.first_impression(&mut Rng::with_seed(0));
    let likely = Vec::from_iter(likely.iter().map(|&it| cell_at(position.rules(), it)));
    let others = position.legal_moves().filter(|it| !likely.contains(it));
    let moves = likely.iter().copied().chain(others);
    let mut open: Vec<(Cell, Option<Value>)> = moves.map(|cell| (cell, None)).collect();
    let mut effort = FIRST_EFFORT;
    while !open.is_empty() {
        for (cell, known) in std::mem::take(&mut open) {
            searcher.allow(effort).await;
            let Some(proof) = prove(searcher, position, cell, known).await else {
                open.push((cell, None));
                continue;
            };
            if !proof.is_whole() {
                open.push((cell, Some(proof.value)));
            }
            proofs.with(|proofs| {
                proofs.retain(|&(other, _)| other != cell);
                proofs.push((cell, proof));
            });
        }
        effort = effort.saturating_mul(4);
    }
}

/// Proves the value of a move, unless that is `known`, and then tries for its length.
async fn prove(
    searcher: &mut dyn Searcher,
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
        let mut replies = searcher.first_impression(&mut Rng::with_seed(0));
        let reply = searcher.deepen(&mut replies, &mut |_, _| {}).await;
        known = reply.ok().map(Value::flipped);
    }
    let rest = match known {
        None | Some(Value::Draw) => None,
        Some(value) => searcher.length(value.flipped()).await.ok(),
    };
    searcher.undo();
    let moves = rest.map(|it| it as u16 + 1);
    known.map(|value| Proof { value, moves })
}
