//! The one way in which the games change, so that the board's game, the list, the score and the
//! save always agree.

use std::sync::Arc;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Change, Game, GameId, History, KeptGames, Score, Timestamp};
use crate::game::{Board, MarkPlaced, Winner};

#[derive(SystemParam)]
pub(super) struct Editor<'w> {
    pub history: ResMut<'w, History>,
    pub kept: ResMut<'w, KeptGames>,
    score: ResMut<'w, Score>,
    changes: MessageWriter<'w, Change>,
}

impl Editor<'_> {
    /// Makes a change to the list and the score, and tells the save.
    pub(super) fn commit(&mut self, change: Change) {
        let mut tallies = self.score.0.clone();
        self.kept.apply(&change, &mut tallies);
        if tallies != self.score.0 {
            self.score.0 = tallies;
        }
        self.changes.write(change);
    }

    /// Puts a kept game on the board.
    pub(super) fn open(&mut self, game: Arc<Game>) {
        self.history.set_own(Game::clone(&game));
        self.commit(Change::Open(game));
    }

    /// Puts a new game on the board. It joins the list once it has a move.
    pub(super) fn start(&mut self, mut game: Game) {
        game.id = GameId::random();
        game.played_at = Some(Timestamp::now());
        let game = Arc::new(game);
        if !game.moves.is_empty() {
            self.commit(Change::Add(game.clone()));
        }
        self.open(game);
    }

    /// Changes the player's game on the board.
    pub(super) fn edit(&mut self, edit: impl FnOnce(&mut Game)) {
        let before = Arc::new(self.history.own.clone());
        edit(&mut self.history.own);
        self.history.own.played_at = Some(Timestamp::now());
        self.commit(Change::Play {
            before,
            after: Arc::new(self.history.own.clone()),
            spare_id: self.history.spare_id,
        });
        self.adopt_spare_id_if_forked();
    }

    /// When two windows play different moves in one game, the list keeps this window's version
    /// under the spare id. If that has happened, the game on the board takes that id too.
    pub(super) fn adopt_spare_id_if_forked(&mut self) {
        if self.kept.get(self.history.spare_id).is_some() {
            self.history.own.id = self.history.spare_id;
            self.history.spare_id = GameId::random();
        }
    }
}

/// Adds the move just played to the game, and counts the result if the outcome system found one.
pub(super) fn record_move(
    mut placed: MessageReader<MarkPlaced>,
    board: Res<Board>,
    winner: Res<Winner>,
    mut editor: Editor,
) {
    let Some(placed) = placed.read().last() else {
        return;
    };
    if let Some(control) = &mut editor.history.control {
        return control.game.advance_to(&board.0);
    }

    let is_redone = editor.history.is_redoing;
    editor.edit(|game| {
        // A move that is played again, rather than redone, is the present player's own.
        if !is_redone && let Some(player) = game.played_by.get_mut(game.played) {
            *player = game.players.get(placed.mark);
        }
        game.advance_to(&board.0);
        game.outcome = winner.get();
        game.counted = game.outcome.is_some() && game.is_scored();
    });
    let history = &mut editor.history;
    let players = history.players();
    let computer_answers = !players.is_human(placed.mark.other()) && !players.are_automatic();
    history.is_redoing = computer_answers && history.move_to_redo().is_some();
}

/// An opened game has a result from its record or the save. This corrects it if `Winner` differs.
pub(super) fn correct_result(winner: Res<Winner>, mut editor: Editor) {
    if editor.history.control.is_none() && editor.history.own.outcome != winner.get() {
        editor.edit(|game| {
            game.outcome = winner.get();
            game.counted &= game.outcome.is_some();
        });
    }
}
