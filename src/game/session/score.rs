//! Wins and ties, for each board and pair of players.

use bevy::{platform::collections::HashMap, prelude::*};

use super::{Game, History, Matchup, Origin};
use crate::rules::{Mark, Outcome};

/// The results of finished games. Undoing a game's last move takes its result back too, so each
/// game counts once however often it ends. A game does not count if it changed hands, or began
/// with [`GameCommand::TryAgain`](super::GameCommand::TryAgain). A game by links has no score, and
/// a series against a friend at another screen has its own.
#[derive(Resource, Debug, Reflect)]
#[reflect(Resource)]
pub struct Score(pub(crate) Tallies);

/// The first player's wins, the second's, and the ties.
pub(crate) type Tally = [u32; 3];

const TIES: usize = 2;

/// The tally of each matchup. Empty tallies are left out, so that equal scores compare equal.
#[derive(Clone, Debug, Default, PartialEq, Reflect)]
pub(crate) struct Tallies(HashMap<Matchup, Tally>);

impl Score {
    /// How often whoever now plays `mark` has won, on either side, on the present board against
    /// the present opponent.
    pub fn wins(&self, history: &History, mark: Mark) -> u32 {
        self.count(history, Outcome::Win(mark)).unwrap_or(0)
    }

    /// How often the present players have tied on the present board.
    pub fn ties(&self, history: &History) -> u32 {
        self.count(history, Outcome::Tie).unwrap_or(0)
    }

    /// How many of the present players' games have ended with `outcome`, if they have a score.
    pub(crate) fn count(&self, history: &History, outcome: Outcome) -> Option<u32> {
        let game = history.game();
        match history.control() {
            Some(control) => Some(control.count(outcome)),
            None if game.origin == Origin::Elsewhere => None,
            None => Some(self.0.get(game.matchup())[index_in_tally(game, outcome)]),
        }
    }

    /// Whether the present players have any result on the present board.
    pub(crate) fn has_results(&self, history: &History) -> bool {
        let wins = |mark| self.wins(history, mark);
        [wins(Mark::X), wins(Mark::O), self.ties(history)] != Tally::default()
    }
}

impl Tallies {
    pub(crate) fn get(&self, matchup: Matchup) -> Tally {
        self.0.get(&matchup).copied().unwrap_or_default()
    }

    pub(crate) fn set(&mut self, matchup: Matchup, tally: Tally) {
        if tally == Tally::default() {
            self.0.remove(&matchup);
        } else {
            self.0.insert(matchup, tally);
        }
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (Matchup, Tally)> {
        self.0.iter().map(|(&matchup, &tally)| (matchup, tally))
    }

    /// Adds the game's result (`step` is 1) or takes it out (-1), if the game is counted.
    pub(super) fn adjust(&mut self, game: &Game, step: i32) {
        if let Some(outcome) = game.outcome.filter(|_| game.counted) {
            let mut tally = self.get(game.matchup());
            let count = &mut tally[index_in_tally(game, outcome)];
            *count = count.saturating_add_signed(step);
            self.set(game.matchup(), tally);
        }
    }
}

fn index_in_tally(game: &Game, outcome: Outcome) -> usize {
    match outcome {
        Outcome::Win(mark) => game.players.number(mark),
        Outcome::Tie => TIES,
    }
}
