//! All the player's games, and the changes that can be made to them.
//!
//! A window applies each `Change` to its own games at once. The save applies the same change to
//! the games in the store, which other windows may have changed meanwhile. So the rules for two
//! windows are all in this file.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Game, GameId, Matchup, Tallies, Tally};
use crate::rules::Position;

/// Older finished games are dropped. Their results stay in the score.
pub(crate) const FINISHED_GAMES_KEPT: usize = 1000;

#[derive(Resource, Clone, Default, PartialEq)]
pub(crate) struct KeptGames {
    /// The least recently played game comes first. Its id is copied beside it for quick searches.
    games: Vec<(GameId, Arc<Game>)>,
    /// The game that a launch opens. It is one of `games`, unless it has no moves.
    last: Arc<Game>,
}

#[derive(Message, Clone)]
pub(crate) enum Change {
    /// This game is put on the board.
    Open(Arc<Game>),
    /// This game joins the list, unless it is there already.
    Add(Arc<Game>),
    /// The game on the board has gone from `before` to `after`.
    Play {
        before: Arc<Game>,
        after: Arc<Game>,
        /// The id for `after`, if another window has gone on from `before` in another way.
        spare_id: GameId,
    },
    /// This game leaves the list. Its result stays in the score.
    Delete(GameId),
    ResetScore(Matchup),
}

impl KeptGames {
    /// `games` are oldest first, and `last` must be the index of one.
    pub(crate) fn new(games: Vec<Arc<Game>>, last: usize) -> Self {
        let last = games[last].clone();
        let games = games.into_iter().map(|game| (game.id, game)).collect();
        let mut kept = Self { games, ..default() };
        kept.open(last);
        kept
    }

    /// Returns the games, oldest first.
    pub(crate) fn iter(&self) -> impl DoubleEndedIterator<Item = &Arc<Game>> {
        self.games.iter().map(|(_, game)| game)
    }

    pub(crate) fn index_of(&self, id: GameId) -> Option<usize> {
        self.games.iter().rposition(|(other, _)| *other == id)
    }

    pub(crate) fn get(&self, id: GameId) -> Option<&Arc<Game>> {
        Some(&self.games[self.index_of(id)?].1)
    }

    pub(crate) fn last(&self) -> &Arc<Game> {
        self.get(self.last.id).unwrap_or(&self.last)
    }

    /// Returns `game` and the run of earlier games with the same board and players, newest first.
    /// Unscored games are left out. If `game` itself is unscored, nothing is returned.
    pub(crate) fn series_up_to(&self, game: &Game) -> impl Iterator<Item = &Arc<Game>> {
        let index = self.index_of(game.id);
        let index = index.filter(|&index| self.games[index].1.counted);
        let earlier = self.games[..index.map_or(0, |index| index + 1)].iter();
        let newest_first = earlier.rev().map(|(_, game)| game);
        newest_first
            .take_while(|other| other.matchup() == game.matchup())
            .filter(|other| other.counted)
    }

    pub(crate) fn apply(&mut self, change: &Change, score: &mut Tallies) {
        match change {
            Change::Open(game) => self.open(game.clone()),
            Change::Add(game) if self.get(game.id).is_some() => {}
            Change::Add(game) => self.push(game.clone()),
            Change::Play {
                before,
                after,
                spare_id,
            } => self.play(before, after, *spare_id, score),
            Change::Delete(id) => self.delete(*id),
            Change::ResetScore(matchup) => self.reset_score(*matchup, score),
        }
    }

    /// Sets `last`. A game with no moves is not listed, so it is gone once another is opened.
    fn open(&mut self, game: Arc<Game>) {
        let has_no_moves = |game: &Arc<Game>| game.moves.is_empty();
        if self.get(game.id).is_some_and(has_no_moves) {
            self.remove(game.id);
        }
        if has_no_moves(&game) || self.get(game.id).is_some() {
            self.last = game;
        }
    }

    fn play(&mut self, before: &Game, after: &Arc<Game>, spare_id: GameId, score: &mut Tallies) {
        let mut game = after.clone();
        // An earlier change has already split this window's version off, under the spare id.
        if self.get(spare_id).is_some() {
            Arc::make_mut(&mut game).id = spare_id;
        }
        let is_unchanged =
            |kept: &Game| is_same_position(kept, before) && kept.moves == before.moves;
        match self.get(game.id).cloned() {
            // The game is new, or it was deleted while it was on this window's board.
            None => score.adjust(before, -1),
            Some(kept) if is_unchanged(&kept) || is_ahead(&game, &kept) => {
                score.adjust(&kept, -1);
                self.remove(kept.id);
            }
            // This window only repeats moves that the list has already.
            Some(kept) if is_ahead(&kept, &game) || is_same_position(&kept, &game) => {
                return self.open(kept);
            }
            // Two windows have gone on in different ways, and both are kept.
            Some(kept) => {
                let game = Arc::make_mut(&mut game);
                game.id = spare_id;
                game.counted &= !(kept.counted && differ_in_last_move_only(&kept, game));
            }
        }
        score.adjust(&game, 1);
        self.last = game.clone();
        if !game.moves.is_empty() {
            self.push(game);
        }
    }

    /// Adds a game, and drops the oldest finished games if there are now too many.
    fn push(&mut self, game: Arc<Game>) {
        self.games.push((game.id, game.clone()));
        if !game.is_finished() {
            return;
        }
        let finished = self.iter().rev().filter(|game| game.is_finished());
        let too_old = finished.skip(FINISHED_GAMES_KEPT).map(|game| game.id);
        for id in Vec::from_iter(too_old.filter(|&id| id != self.last.id)) {
            self.remove(id);
        }
    }

    fn delete(&mut self, id: GameId) {
        self.remove(id);
        if self.last.id == id {
            let empty = Position::new(self.last.rules);
            self.last = Arc::new(Game::new(&empty, self.last.players.local()));
        }
    }

    fn reset_score(&mut self, matchup: Matchup, score: &mut Tallies) {
        score.set(matchup, Tally::default());
        for (_, game) in &mut self.games {
            if game.counted && game.matchup() == matchup {
                Arc::make_mut(game).counted = false;
            }
        }
    }

    fn remove(&mut self, id: GameId) {
        if let Some(index) = self.index_of(id) {
            self.games.remove(index);
        }
    }
}

/// Whether two copies of a game have the same moves on the board, and the same players.
fn is_same_position(one: &Game, other: &Game) -> bool {
    one.players == other.players && one.played_moves() == other.played_moves()
}

/// Whether `one` has all the moves that `other` has on the board, and more.
fn is_ahead(one: &Game, other: &Game) -> bool {
    let has_its_moves = one.played_moves().starts_with(other.played_moves());
    one.players == other.players && one.played > other.played && has_its_moves
}

fn differ_in_last_move_only(one: &Game, other: &Game) -> bool {
    let [one, other] = [one, other].map(|game| game.played_moves().split_last());
    one.map(|(_, earlier)| earlier) == other.map(|(_, earlier)| earlier)
}
