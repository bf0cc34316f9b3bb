//! Wins and ties, for each board and pair of players.

use bevy::prelude::*;

use super::{Game, GameEnded, History, Player, Restore};
use crate::rules::{Mark, Outcome, Rules};

/// The results of finished games. Undoing a game's last move takes its result back too, so each
/// game counts once however often it ends.
#[derive(Resource, Debug)]
pub struct Score(Vec<(Pairing, Tally)>);

/// A board, and the players in the order of their seats.
pub(crate) type Pairing = (Rules, [Player; 2]);

/// The first seat's wins, the second's, and the ties.
pub(crate) type Tally = [u32; 3];

const TIES: usize = 2;

impl Score {
    /// How often whoever now plays `mark` has won, on either side, on the present board against
    /// the present opponent.
    pub fn wins(&self, history: &History, mark: Mark) -> u32 {
        self.tally(pairing(history.game()))[history.players().seat(mark)]
    }

    /// How often the present players have tied on the present board.
    pub fn ties(&self, history: &History) -> u32 {
        self.tally(pairing(history.game()))[TIES]
    }

    pub(super) fn new(tallies: impl IntoIterator<Item = (Pairing, Tally)>) -> Self {
        Self(tallies.into_iter().collect())
    }

    pub(super) fn tallies(&self) -> &[(Pairing, Tally)] {
        &self.0
    }

    /// Takes in what another window has changed: the step from the `agreed` score to `theirs`.
    pub(crate) fn merge(&mut self, history: &mut History, agreed: &mut Restore, theirs: Restore) {
        let theirs = Self(theirs.score);
        for &(pairing, tally) in &theirs.0 {
            self.update(pairing, |column, count| count.saturating_add(tally[column]));
        }
        for (pairing, tally) in std::mem::replace(&mut agreed.score, theirs.0.clone()) {
            self.update(pairing, |column, count| count.saturating_sub(tally[column]));
            // They may have taken back a game that both windows hold. It must not go twice.
            if theirs
                .tally(pairing)
                .iter()
                .zip(&tally)
                .any(|(now, before)| now < before)
            {
                uncount(history.games_mut(), pairing);
                uncount(&mut agreed.games, pairing);
            }
        }
    }

    pub(super) fn take_back(&mut self, game: &mut Game) {
        if std::mem::take(&mut game.counted) {
            self.add(game, -1);
        }
    }

    pub(super) fn reset(&mut self, history: &mut History) {
        let present = pairing(history.game());
        self.update(present, |_, _| 0);
        uncount(history.games_mut(), present);
    }

    fn add(&mut self, game: &Game, step: i32) {
        let result = match game.line.outcome() {
            Some(Outcome::Win(mark)) => game.players.seat(mark),
            Some(Outcome::Tie) => TIES,
            None => return,
        };
        self.update(pairing(game), |column, count| {
            if column == result {
                count.saturating_add_signed(step)
            } else {
                count
            }
        });
    }

    fn tally(&self, pairing: Pairing) -> Tally {
        let entry = self.0.iter().find(|entry| entry.0 == pairing);
        entry.map(|entry| entry.1).unwrap_or_default()
    }

    fn update(&mut self, pairing: Pairing, change: impl Fn(usize, u32) -> u32) {
        let old = self.tally(pairing);
        let new: Tally = std::array::from_fn(|column| change(column, old[column]));
        self.0.retain(|entry| entry.0 != pairing);
        if new != Tally::default() {
            self.0.push((pairing, new));
            // One order, so that equal scores compare equal.
            self.0
                .sort_by_cached_key(|&((rules, players), _)| (rules.to_string(), players));
        }
    }
}

fn pairing(game: &Game) -> Pairing {
    (game.line.rules(), game.players.seated())
}

fn uncount(games: &mut [Game], of: Pairing) {
    for game in games {
        game.counted &= pairing(game) != of;
    }
}

pub(super) fn count_game(
    mut ended: MessageReader<GameEnded>,
    mut history: ResMut<History>,
    mut score: ResMut<Score>,
) {
    for _ in ended.read() {
        score.add(history.game(), 1);
        history.game_mut().counted = true;
    }
}
