//! The review of a game: which moves threw away a win or a draw.

use std::time::Duration;

use fastrand::Rng;

use super::task::{Shared, Task};
use super::{Engine, Value};
use super::{search_board::SearchBoard, thinker::Thinker};
use crate::rules::{Cell, Mark, Outcome, Position};

/// In slices of a frame, this takes about three times as long.
const TIME: Duration = Duration::from_secs(1);

/// The effort for a position in the first pass over the game. Each later pass has more.
const FIRST_EFFORT: u64 = 500;

/// A move that is proved to have made the position worse for its player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Mistake {
    /// Its place in the game's moves.
    pub index: usize,
    /// What it threw away: a win or a draw.
    pub had: Value,
    /// A move that would have kept that.
    pub better: Cell,
}

/// What is known of the position after some number of moves.
#[derive(Clone, Copy, Default)]
struct Finding {
    value: Option<Value>,
    best: Option<Cell>,
}

/// A review, worked out a slice of time at a time.
pub(crate) struct Survey {
    game: Position,
    task: Task<Vec<Finding>>,
    /// One for each position of the game, from the empty board to the last.
    findings: Vec<Finding>,
    mistakes: Vec<Mistake>,
}

impl Survey {
    pub(crate) fn new(engine: &Engine, game: &Position) -> Self {
        let mut findings = vec![Finding::default(); game.moves().len() + 1];
        findings[game.moves().len()].value = game.outcome().map(|outcome| match outcome {
            Outcome::Tie => Value::Draw,
            Outcome::Win(mark) if mark == game.turn() => Value::Win,
            Outcome::Win(_) => Value::Loss,
        });
        let (copy, table) = (game.clone(), engine.memory.lend());
        let task = Task::new(findings.clone(), |clock, findings| async move {
            let board = SearchBoard::new(&Position::new(copy.rules()));
            survey(Thinker::new(board, table, clock), copy.moves(), findings).await;
        });
        Self {
            game: game.clone(),
            task: task.limited_to(TIME),
            findings,
            mistakes: Vec::new(),
        }
    }

    /// Works on for `slice`. True once it has found all that it will.
    pub(crate) fn think(&mut self, slice: Duration) -> bool {
        let is_done = self.task.run(slice);
        self.findings = self.task.report();
        let indices = 0..self.game.moves().len();
        self.mistakes = indices.filter_map(|index| self.mistake(index)).collect();
        is_done
    }

    /// The mistakes proved so far, in the order in which they were made.
    pub(crate) fn mistakes(&self) -> &[Mistake] {
        &self.mistakes
    }

    /// Whether this move is proved to have kept the value.
    pub(crate) fn is_sound(&self, index: usize) -> bool {
        let had = self.value(index);
        had == Some(Value::Loss) || had.is_some() && had == self.value_left_by(index)
    }

    /// A guess at where the game was lost, if no proof says: the move from which the loser was
    /// proved lost to the end, and another that is not proved to lose.
    pub(crate) fn turning_point(&self) -> Option<(usize, Cell)> {
        let Some(Outcome::Win(winner)) = self.game.outcome() else {
            return None;
        };
        let index = (0..self.game.moves().len())
            .rev()
            .filter(|&index| Mark::after(index) != winner)
            .find(|&index| self.value(index) != Some(Value::Loss))?;
        let other = self.findings[index].best?;
        let is_guess = self.value(index).is_none() && other != self.game.moves()[index];
        (is_guess && self.value_left_by(index) == Some(Value::Loss)).then_some((index, other))
    }

    fn mistake(&self, index: usize) -> Option<Mistake> {
        let (had, better) = (self.value(index)?, self.findings[index].best?);
        (self.value_left_by(index)? < had).then_some(Mistake { index, had, better })
    }

    fn value(&self, index: usize) -> Option<Value> {
        self.findings.get(index)?.value
    }

    /// The value after a move, for the player who made it.
    fn value_left_by(&self, index: usize) -> Option<Value> {
        self.value(index + 1).map(Value::flipped)
    }
}

/// Goes through the game again and again, from the end, where proofs are short and help the rest.
async fn survey(mut thinker: Thinker, moves: &[Cell], findings: Shared<Vec<Finding>>) {
    let mut effort = FIRST_EFFORT;
    while findings.with(|all| all.iter().any(|finding| finding.value.is_none())) {
        for &cell in moves {
            thinker.board.play(thinker.board.spot(cell));
            thinker.make_way().await;
        }
        for index in (0..=moves.len()).rev() {
            let (known, next) = findings.with(|all| (all[index], all.get(index + 1).copied()));
            if known.value.is_none() {
                let played = moves.get(index).copied();
                let left = next.and_then(|next| next.value).map(Value::flipped);
                let finding = examine(&mut thinker, played.zip(left), effort).await;
                findings.with(|all| all[index] = finding);
            }
            if index > 0 {
                thinker.board.undo();
            }
        }
        effort = effort.saturating_mul(4);
    }
}

/// Looks at the thinker's position, given the move played there and its value, if that is proved.
async fn examine(thinker: &mut Thinker, played: Option<(Cell, Value)>, effort: u64) -> Finding {
    thinker.make_way().await;
    let mut moves = thinker.board.first_impression(&mut Rng::with_seed(0));
    let proved = |value, cell| Finding {
        value: Some(value),
        best: Some(cell),
    };
    match played {
        Some((cell, Value::Win)) => return proved(Value::Win, cell),
        Some((cell, Value::Loss)) => {
            moves.retain(|&spot| spot != thinker.board.spot(cell));
            if moves.is_empty() {
                return proved(Value::Loss, cell);
            }
        }
        _ => {}
    }
    // Only next to a proved position can a proof show up a mistake.
    thinker.allow(effort.saturating_mul(if played.is_some() { 16 } else { 1 }));
    Finding {
        value: thinker.deepen(&mut moves, |_| {}).await.ok(),
        best: Some(thinker.board.cell(moves[0])),
    }
}
