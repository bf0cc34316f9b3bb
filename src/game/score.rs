//! Wins and ties, for each board and pair of players.

use bevy::{platform::collections::HashMap, prelude::*};

use super::{Game, GameEnded, History, Player};
use crate::rules::{Mark, Outcome, Rules};

/// The results of finished games. Undoing a game's last move takes its result back too, so each
/// game counts once however often it ends. A game that changed hands does not count.
#[derive(Resource, Debug)]
pub struct Score(pub(crate) Tallies);

/// A board, and the players in the order of their seats.
pub(crate) type Pairing = (Rules, [Player; 2]);

/// The first seat's wins, the second's, and the ties.
pub(crate) type Tally = [u32; 3];

const TIES: usize = 2;

/// It holds no empty tally, so that equal scores compare equal.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Tallies(HashMap<Pairing, Tally>);

impl Score {
    /// How often whoever now plays `mark` has won, on either side, on the present board against
    /// the present opponent.
    pub fn wins(&self, history: &History, mark: Mark) -> u32 {
        self.0.get(pairing(history.game()))[history.players().seat(mark)]
    }

    /// How often the present players have tied on the present board.
    pub fn ties(&self, history: &History) -> u32 {
        self.0.get(pairing(history.game()))[TIES]
    }

    pub(super) fn take_back(&mut self, game: &mut Game) {
        if std::mem::take(&mut game.counted) {
            self.0.add(game, -1);
        }
    }

    pub(super) fn reset(&mut self, history: &mut History) {
        self.0.set(pairing(history.game()), Tally::default());
        self.0.uncount_missing(history.games_mut());
    }
}

impl Tallies {
    pub(crate) fn get(&self, pairing: Pairing) -> Tally {
        self.0.get(&pairing).copied().unwrap_or_default()
    }

    pub(crate) fn set(&mut self, pairing: Pairing, tally: Tally) {
        if tally == Tally::default() {
            self.0.remove(&pairing);
        } else {
            self.0.insert(pairing, tally);
        }
    }

    pub(crate) fn pairings(&self) -> impl Iterator<Item = Pairing> {
        self.0.keys().copied()
    }

    /// Adds a finished game's result `step` times. Returns whether that changed anything.
    pub(crate) fn add(&mut self, game: &Game, step: i32) -> bool {
        let result = match game.line.outcome() {
            Some(Outcome::Win(mark)) => game.players.seat(mark),
            Some(Outcome::Tie) => TIES,
            None => return false,
        };
        let before = self.get(pairing(game));
        let mut tally = before;
        tally[result] = tally[result].saturating_add_signed(step);
        self.set(pairing(game), tally);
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

fn pairing(game: &Game) -> Pairing {
    (game.line.rules(), game.players.seated())
}

pub(super) fn count_game(
    mut ended: MessageReader<GameEnded>,
    mut history: ResMut<History>,
    mut score: ResMut<Score>,
) {
    for _ in ended.read() {
        if !history.has_changed_hands() {
            while let Some(mut copy) = history.take_copy() {
                score.take_back(&mut copy);
            }
            score.0.add(history.game(), 1);
            history.game_mut().counted = true;
        }
    }
}
