//! The search behind a review: what each position of a game is worth, proved or estimated.

use std::time::Duration;

use fastrand::Rng;

use super::searcher::{Searcher, searcher};
use super::task::{Shared, Task};
use super::value::{BEST_GUESS, Rating};
use super::{Engine, Value, spots::cell_at, thinker::Spent};
use crate::rules::{Cell, Outcome, Position, Rules};

/// The effort for a position in the first pass over the game. Each later pass has more.
const FIRST_EFFORT: u64 = 300;

/// How many times that effort goes to a position in which the game turns.
const AT_A_TURN: u64 = 32;

/// A side that is rated this far behind has hardly ever a defence.
pub(super) const HOPELESS: Rating = 600;

/// What is known of one position, for the side to move.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Finding {
    pub(super) value: Option<Value>,
    /// Without a value, these two are guesses.
    pub(super) rating: Option<Rating>,
    pub(super) best: Option<Cell>,
}

impl Finding {
    /// The same position, for the side that has just moved.
    pub(super) fn flipped(self) -> Self {
        Self {
            value: self.value.map(Value::flipped),
            rating: self.rating.map(|it| -it),
            best: None,
        }
    }

    pub(super) fn looks_lost(self) -> bool {
        self.rating.is_some_and(|it| it <= -HOPELESS)
    }

    fn proved(value: Value, best: Option<Cell>) -> Self {
        let rating = match value {
            Value::Win => BEST_GUESS,
            Value::Draw => 0,
            Value::Loss => -BEST_GUESS,
        };
        Self {
            value: Some(value),
            ..Self::guessed(Some(rating), best)
        }
    }

    fn guessed(rating: Option<Rating>, best: Option<Cell>) -> Self {
        let value = None;
        Self {
            value,
            rating,
            best,
        }
    }
}

/// The findings on a finished game, worked out a slice of time at a time.
pub(crate) struct Survey {
    pub(super) game: Position,
    /// One for each position of the game, from the empty board to the last.
    pub(super) findings: Vec<Finding>,
    task: Task<Vec<Finding>>,
}

impl Survey {
    pub(crate) fn new(engine: &Engine, game: &Position) -> Self {
        let mut findings = vec![Finding::default(); game.moves().len() + 1];
        let result = Value::of(game.outcome().unwrap_or(Outcome::Tie), game.turn());
        findings[game.moves().len()] = Finding::proved(result, None);
        let (copy, table) = (game.clone(), engine.memory.lend());
        let task = Task::new(findings.clone(), |clock, findings| async move {
            let mut searcher = searcher(&Position::new(copy.rules()), table, clock);
            survey(&mut *searcher, &copy, findings).await;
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

    /// Works on for `slice`. True once every position is proved, which on a large board is never.
    pub(crate) fn think(&mut self, slice: Duration) -> bool {
        let is_done = self.task.run(slice);
        self.findings = self.task.report();
        is_done
    }
}

/// Goes through the game again and again, from the end, where proofs are short and help the rest.
async fn survey(searcher: &mut dyn Searcher, game: &Position, findings: Shared<Vec<Finding>>) {
    let mut effort = FIRST_EFFORT;
    while findings.with(|all| all.iter().any(|finding| finding.value.is_none())) {
        for &cell in game.moves() {
            searcher.play(cell);
            searcher.allow(0).await;
        }
        for (index, &cell) in game.moves().iter().enumerate().rev() {
            searcher.undo();
            let [before, known, next] =
                findings.with(|all| [index.saturating_sub(1), index, index + 1].map(|it| all[it]));
            if known.value.is_none() {
                let played = next.flipped();
                let is_turn = played.looks_lost() || before.value.or(played.value).is_some();
                let times = if is_turn { AT_A_TURN } else { 1 };
                searcher.allow(effort.saturating_mul(times)).await;
                let finding = examine(searcher, game.rules(), cell, played).await;
                findings.with(|all| all[index] = finding);
            }
        }
        effort = effort.saturating_mul(3);
    }
}

/// Looks at the searcher's position, given the move played there and what is known of that move.
async fn examine(
    searcher: &mut dyn Searcher,
    rules: Rules,
    cell: Cell,
    played: Finding,
) -> Finding {
    let mut moves = searcher.first_impression(&mut Rng::with_seed(0));
    // What matters about a move that looks lost is whether another does better.
    if played.looks_lost() {
        moves.retain(|&spot| cell_at(rules, spot) != cell);
    }
    if played.value == Some(Value::Win) || moves.is_empty() {
        let best = Some(cell);
        return Finding { best, ..played };
    }
    let mut rating = None;
    let on_better = &mut |_, it| rating = Some(it);
    let value = searcher.deepen(&mut moves, on_better).await;
    let best = Some(cell_at(rules, moves[0]));
    match value {
        Ok(value) if value == Value::Win || played.value.is_some() || !played.looks_lost() => {
            Finding::proved(value, best)
        }
        // A move that was left out is not proved to be as bad as the others.
        Ok(Value::Draw) => Finding::guessed(Some(0), best),
        Ok(_) => Finding::guessed(played.rating, None),
        Err(Spent) => Finding::guessed(rating.max(played.rating), rating.and(best)),
    }
}
