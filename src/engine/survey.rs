//! The search behind a review: what each position of a game is worth, proved or estimated.

use std::time::Duration;

use fastrand::Rng;

use super::task::{Shared, Task};
use super::value::{BEST_GUESS, Rating};
use super::{Engine, Value, cell_set::cell_at, searcher::Searcher};
use crate::rules::{Cell, Outcome, Position, Rules};

/// The effort for a position in the first pass over the game. Each later pass has more.
const FIRST_EFFORT: u64 = 300;

/// How many times more effort goes to a position that may be the game's turning point.
const TURNING_POINT_FACTOR: u64 = 32;

/// A side that is rated this far behind hardly ever has a defence.
pub(super) const HOPELESS: Rating = 600;

/// What is known of one position, for the side to move.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Finding {
    /// The proved value. While there is none, `rating` and `best` are guesses.
    pub(super) value: Option<Value>,
    pub(super) rating: Option<Rating>,
    pub(super) best: Option<Cell>,
}

impl Finding {
    /// Returns the same finding as the side that has just moved sees it.
    pub(super) fn flipped(self) -> Self {
        Self {
            value: self.value.map(Value::flipped),
            rating: self.rating.map(|rating| -rating),
            best: None,
        }
    }

    pub(super) fn looks_lost(self) -> bool {
        self.rating.is_some_and(|rating| rating <= -HOPELESS)
    }

    fn prove(&mut self, value: Value) {
        self.value = Some(value);
        self.rating = Some(value.sign() * BEST_GUESS);
    }
}

/// The findings on a finished game, worked out a slice of time at a time.
pub(crate) struct Survey {
    game: Position,
    /// One finding for each position of the game, from the empty board to the last.
    pub(super) findings: Vec<Finding>,
    task: Task<Vec<Finding>>,
}

impl Survey {
    pub(crate) fn new(engine: &Engine, game: &Position) -> Self {
        let mut findings = vec![Finding::default(); game.moves().len() + 1];
        let outcome = game.outcome().unwrap_or(Outcome::Tie);
        findings[game.moves().len()].prove(Value::of(outcome, game.turn()));
        let table = engine.tables.lend();
        let copy = game.clone();
        let task = Task::new(findings.clone(), |clock, findings| async move {
            let searcher = Searcher::new(&Position::new(copy.rules()), table, clock);
            survey(searcher, &copy, findings).await;
        });
        Self {
            game: game.clone(),
            findings,
            task,
        }
    }

    pub(crate) fn game(&self) -> &Position {
        &self.game
    }

    /// Works for `slice`. Returns true once every position is proved: on a large board, never.
    pub(crate) fn think(&mut self, slice: Duration) -> bool {
        let is_done = self.task.run(slice);
        self.findings = self.task.report();
        is_done
    }
}

/// Goes through the game again and again, from the end, where proofs are short and help the rest.
async fn survey(mut searcher: Searcher, game: &Position, findings: Shared<Vec<Finding>>) {
    let finding = |index: usize| findings.with(|all| all[index]);
    let mut effort = FIRST_EFFORT;
    while findings.with(|all| all.iter().any(|finding| finding.value.is_none())) {
        for &cell in game.moves() {
            searcher.play(cell);
            searcher.allow(0).await;
        }
        for (index, &cell) in game.moves().iter().enumerate().rev() {
            searcher.undo();
            if finding(index).value.is_none() {
                let played = finding(index + 1).flipped();
                let neighbours_value = finding(index.saturating_sub(1)).value.or(played.value);
                let may_turn = played.looks_lost() || neighbours_value.is_some();
                let factor = if may_turn { TURNING_POINT_FACTOR } else { 1 };
                searcher.allow(effort.saturating_mul(factor)).await;
                let found = examine(&mut searcher, game.rules(), cell, played).await;
                findings.with(|all| all[index] = found);
            }
        }
        effort = effort.saturating_mul(3);
    }
}

/// Searches the position in which `cell` was played. `played` is what is known of that move.
async fn examine(searcher: &mut Searcher, rules: Rules, cell: Cell, played: Finding) -> Finding {
    let mut moves = searcher.ordered_moves(&mut Rng::with_seed(0));
    // What matters about a move that looks lost is whether another does better.
    if played.looks_lost() {
        moves.retain(|&other| cell_at(rules, other) != cell);
    }
    if played.value == Some(Value::Win) || moves.is_empty() {
        let best = Some(cell);
        return Finding { best, ..played };
    }
    let mut found = Finding::default();
    let on_better = &mut |_, rating| found.rating = Some(rating);
    let result = searcher.deepen(&mut moves, on_better).await;
    if result.is_ok() || found.rating.is_some() {
        found.best = Some(cell_at(rules, moves[0]));
    }
    // A played move that looks lost was not searched. Unless it is proved, it might still win.
    let is_complete = played.value.is_some() || !played.looks_lost();
    match result {
        Ok(value) if value == Value::Win || is_complete => found.prove(value),
        Ok(Value::Draw) => found.rating = Some(0),
        Ok(_) => return played,
        Err(_) => found.rating = found.rating.max(played.rating),
    }
    found
}
