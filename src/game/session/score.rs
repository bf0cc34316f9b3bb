//! Wins and ties, for each board and pair of players.

use bevy::{platform::collections::HashMap, prelude::*};

use super::{Game, History, Matchup};
use crate::rules::{Mark, Outcome};

/// The results of finished games. Undoing a game's last move takes its result back too, so each
/// game counts once however often it ends. A second try, or a game that changed hands, does not
/// count. A live series has a score of its own, which shows while it is played.
#[derive(Resource, Debug, Reflect)]
#[reflect(Resource)]
pub struct Score(pub(crate) Tallies);

/// The first player's wins, the second's, and the ties.
pub(crate) type Tally = [u32; 3];

const TIES: usize = 2;

/// It holds no empty tally, so that equal scores compare equal.
#[derive(Clone, Debug, Default, PartialEq, Reflect)]
pub(crate) struct Tallies(HashMap<Matchup, Tally>);

impl Score {
    /// How often whoever now plays `mark` has won, on either side, on the present board against
    /// the present opponent.
    pub fn wins(&self, history: &History, mark: Mark) -> u32 {
        match history.live() {
            Some(live) => live.count(Outcome::Win(mark)),
            None => self.0.get(history.game().matchup())[history.players().number(mark)],
        }
    }

    /// How often the present players have tied on the present board.
    pub fn ties(&self, history: &History) -> u32 {
        match history.live() {
            Some(live) => live.count(Outcome::Tie),
            None => self.0.get(history.game().matchup())[TIES],
        }
    }

    /// Whether the present players have any result on the present board.
    pub(crate) fn has_begun(&self, history: &History) -> bool {
        let wins = |mark| self.wins(history, mark);
        [wins(Mark::X), wins(Mark::O), self.ties(history)] != Tally::default()
    }

    /// Whether this is more than a first game between two people.
    pub(crate) fn is_series(&self, history: &History) -> bool {
        history.players() != default() || self.has_begun(history)
    }

    pub(super) fn take_back(&mut self, game: &mut Game) {
        if std::mem::take(&mut game.counted) {
            self.0.add(game, -1);
        }
    }

    pub(super) fn reset(&mut self, history: &mut History) {
        self.0.set(history.game().matchup(), Tally::default());
        self.0.uncount_missing(history.games_mut());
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

    pub(crate) fn matchups(&self) -> impl Iterator<Item = Matchup> {
        self.0.keys().copied()
    }

    /// Adds a finished game's result `step` times. Returns whether that changed anything.
    pub(crate) fn add(&mut self, game: &Game, step: i32) -> bool {
        let result = match game.line.outcome() {
            Some(Outcome::Win(mark)) => game.players.number(mark),
            Some(Outcome::Tie) => TIES,
            None => return false,
        };
        let before = self.get(game.matchup());
        let mut tally = before;
        tally[result] = tally[result].saturating_add_signed(step);
        self.set(game.matchup(), tally);
        tally != before
    }

    /// After a reset there are fewer results than games that say they were counted. Those that
    /// remain are the newest games'.
    pub(crate) fn uncount_missing(&self, games: &mut [Game]) {
        let mut left = self.clone();
        for game in games.iter_mut().rev().filter(|game| game.counted) {
            game.counted = left.add(game, -1);
        }
    }
}

pub(super) fn count_game(mut history: ResMut<History>, mut score: ResMut<Score>) {
    if !history.is_live() && !history.has_changed_hands() && !history.is_second_try() {
        while let Some(mut copy) = history.take_copy() {
            score.take_back(&mut copy);
        }
        score.0.add(history.game(), 1);
        history.game_mut().counted = true;
    }
}
