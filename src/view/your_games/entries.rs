//! The games of the list, in their order: the player's own, and those that an extra keeps.

use std::{cmp::Reverse, sync::Arc};

use bevy::prelude::*;

use crate::game::session::{Game, KeptGames, Request, Tally};
use crate::language::{Phrase, phrase, sentences};
use crate::ui::Callback;
use crate::view::{view_of, words};

/// The games that an extra keeps by itself.
#[derive(Resource, Default)]
pub(crate) struct ExtraGames {
    /// The games, oldest first.
    pub games: Vec<ExtraGame>,
    /// The scores of the games that were deleted.
    pub deleted_scores: Vec<Tally>,
}

impl ExtraGames {
    pub(crate) fn is_anyone_waiting(&self) -> bool {
        self.games.iter().any(|game| game.is_waiting)
    }
}

#[derive(Clone)]
pub(crate) struct ExtraGame {
    pub game: Arc<Game>,
    /// Words to show in place of the result, or of whose turn it is.
    pub standing: Option<Phrase>,
    pub is_over: bool,
    /// Whether a friend is waiting for the player.
    pub is_waiting: bool,
    /// The player's wins, losses and ties against that friend.
    pub score: Tally,
    /// A sentence that says what else is lost if this game is deleted.
    pub warning: Option<Phrase>,
    pub open: Callback,
    pub delete: Callback,
}

/// A game in the list.
#[derive(Clone)]
pub(super) struct ListEntry {
    pub game: Arc<Game>,
    /// This is `None` for a game of the player's own.
    extra: Option<ExtraGame>,
}

/// Games in which a friend waits come first, then the other unfinished ones, and then the finished.
/// Within each group the game that was played last comes first.
pub(super) fn entries(kept: &KeptGames, extra: &ExtraGames) -> Vec<ListEntry> {
    let own = kept.iter().map(|game| (game.clone(), None));
    let others = extra.games.iter().cloned();
    let games = own.chain(others.map(|extra| (extra.game.clone(), Some(extra))));
    let mut entries = Vec::from_iter(games.rev().map(|(game, extra)| ListEntry { game, extra }));
    entries.sort_by_key(|entry| {
        let newest_first = Reverse(entry.game.played_at);
        (!entry.is_waiting(), entry.is_over(), newest_first)
    });
    entries
}

impl ListEntry {
    pub(super) fn is_waiting(&self) -> bool {
        self.extra.as_ref().is_some_and(|extra| extra.is_waiting)
    }

    fn is_over(&self) -> bool {
        let extra = self.extra.as_ref();
        extra.map_or(self.game.is_finished(), |extra| extra.is_over)
    }

    pub(super) fn board_name(&self) -> Phrase {
        view_of(self.game.rules)
            .board_name(self.game.rules)
            .in_full()
    }

    /// Returns the result, or whose turn it is.
    pub(super) fn status(&self) -> Phrase {
        match self.extra.as_ref().and_then(|extra| extra.standing.clone()) {
            Some(status) => status,
            None if !self.game.is_valid() => phrase("damaged-game"),
            None => words::game_status(&self.game),
        }
    }

    pub(super) fn opponent_and_date(&self) -> Phrase {
        phrase("listed-opponent-and-date")
            .with("opponent", words::opponent(&self.game))
            .with("date", words::date(self.game.played_at))
    }

    /// Returns what the player should know before deleting the game.
    pub(super) fn warning(&self) -> Phrase {
        let (more, is_counted) = match &self.extra {
            None => (None, self.game.counted),
            Some(extra) => (extra.warning.clone(), extra.score != Tally::default()),
        };
        let score = is_counted.then_some(phrase("score-stays"));
        let all = [Some(phrase("delete-warning")), more, score];
        sentences(all.into_iter().flatten())
    }

    pub(super) fn open(&self, world: &mut World) {
        match &self.extra {
            None => _ = world.write_message(Request::Open(self.game.id)),
            Some(extra) => _ = extra.open.run(world),
        }
    }

    pub(super) fn delete(&self, world: &mut World) {
        match &self.extra {
            None => _ = world.write_message(Request::Delete(self.game.id)),
            Some(extra) => _ = extra.delete.run(world),
        }
    }
}
