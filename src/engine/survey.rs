//! The search behind a review: what each position of a game is worth, proved or estimated.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::budget::{Budget, SearchResult};
use super::searcher::{Searcher, searcher_for};
use super::value::{BEST_GUESS, Rating};
use super::{Value, cell_set::cell_at, deepening::Deepening, table::TranspositionTable};
use crate::rules::{Cell, Position};

/// The effort for a position in the first pass over the game. Each later pass has more.
const FIRST_EFFORT: u64 = 300;

/// How many times more effort goes to a position that may be the game's turning point.
const TURNING_POINT_FACTOR: u64 = 32;

/// A side that is rated this far behind hardly ever has a defence.
pub(super) const HOPELESS: Rating = 600;

/// What is known of one position, for the side to move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Finding {
    /// The proved value. While there is none, `rating` and `best` are guesses.
    pub value: Option<Value>,
    pub(super) rating: Option<Rating>,
    pub best: Option<Cell>,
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

/// The findings on a game, which need not be over.
#[derive(Clone)]
pub(crate) struct Survey {
    game: Position,
    /// One finding for each position of the game, from the empty board to the last.
    pub findings: Vec<Finding>,
}

impl Survey {
    /// Makes a survey that knows nothing but the game's result, if it has one.
    pub(crate) fn new(game: Position) -> Self {
        let mut findings = vec![Finding::default(); game.moves().len() + 1];
        if let Some(outcome) = game.outcome() {
            findings[game.moves().len()].prove(Value::of(outcome, game.turn()));
        }
        Self { game, findings }
    }

    pub(crate) fn game(&self) -> &Position {
        &self.game
    }

    /// Returns the last position before `end` whose value is not proved.
    fn last_unproved(&self, end: usize) -> Option<usize> {
        (0..end).rfind(|&index| self.findings[index].value.is_none())
    }

    /// Returns the move with this index and its finding, unless the game stops before it.
    fn played(&self, index: usize) -> Option<(Cell, Finding)> {
        let cell = *self.game.moves().get(index)?;
        Some((cell, self.findings[index + 1].flipped()))
    }

    /// Whether the game may have been decided by the move with this index, or by the next to come.
    fn may_turn_at(&self, index: usize) -> bool {
        let Some((_, played)) = self.played(index) else {
            return true;
        };
        let before = self.findings[index.saturating_sub(1)];
        played.looks_lost() || played.value.or(before.value).is_some()
    }
}

/// Goes through a game again and again, from the end, where proofs are short and help the rest.
pub(super) struct SurveySearch {
    pub survey: Survey,
    /// The effort for a position in this pass.
    effort: u64,
    /// This pass has finished with the positions from this index on.
    reached: usize,
    /// The search of the position that the last step ended in.
    deepening: Option<Deepening>,
}

impl SurveySearch {
    pub fn new(game: Position) -> Self {
        Self {
            effort: FIRST_EFFORT,
            reached: game.moves().len() + 1,
            deepening: None,
            survey: Survey::new(game),
        }
    }

    /// Goes on until every position is proved. On a large board, that never happens.
    pub fn resume(
        &mut self,
        table: &mut TranspositionTable,
        budget: &mut Budget,
    ) -> SearchResult<()> {
        let length = self.survey.findings.len();
        while self.survey.last_unproved(length).is_some() {
            while let Some(index) = self.survey.last_unproved(self.reached) {
                let position = self.survey.game.rewound_to(index);
                let finding = self.examine(&mut *searcher_for(&position, table, budget), index)?;
                self.survey.findings[index] = finding;
                self.reached = index;
                self.deepening = None;
                budget.check_clock()?;
            }
            self.effort = self.effort.saturating_mul(3);
            self.reached = length;
        }
        Ok(())
    }

    /// Searches the position after this many moves.
    fn examine(&mut self, searcher: &mut dyn Searcher, index: usize) -> SearchResult<Finding> {
        let rules = self.survey.game.rules();
        let (cell, played) = self.survey.played(index).unzip();
        let played = played.unwrap_or_default();
        let deepening = self.deepening.get_or_insert_with(|| {
            let may_turn = self.survey.may_turn_at(index);
            let factor = if may_turn { TURNING_POINT_FACTOR } else { 1 };
            searcher.budget().allow(self.effort.saturating_mul(factor));
            let mut deepening = Deepening::new(searcher, &mut Rng::with_seed(0));
            // What matters about a move that looks lost is whether another does better.
            if played.looks_lost() {
                let is_another = |&other: &_| Some(cell_at(rules, other)) != cell;
                deepening.moves.retain(is_another);
            }
            deepening
        });
        if played.value == Some(Value::Win) || deepening.moves.is_empty() {
            return Ok(Finding {
                best: cell,
                ..played
            });
        }

        let value = deepening.resume(searcher).ok();
        let mut found = Finding {
            rating: searcher.budget().unless_out_of_time(deepening.rating())?,
            ..Finding::default()
        };
        if value.is_some() || found.rating.is_some() {
            found.best = Some(cell_at(rules, deepening.moves[0]));
        }
        // A played move that looks lost was not searched. Unless it is proved, it might still win.
        let is_complete = played.value.is_some() || !played.looks_lost();
        match value {
            Some(value) if value == Value::Win || is_complete => found.prove(value),
            Some(Value::Draw) => found.rating = Some(0),
            Some(_) => return Ok(played),
            None => found.rating = found.rating.max(played.rating),
        }
        Ok(found)
    }
}
