//! The games of the list, in their order: the player's own, and those that an extra keeps.

use std::{cmp::Reverse, sync::Arc};

use bevy::prelude::*;

use crate::game::session::{Game, KeptGames, Request, Tally};
use crate::view::{Callback, words};

/// The games that an extra keeps by itself.
#[derive(Resource, Default)]
pub(crate) struct ExtraGames {
    /// Oldest first.
    pub games: Vec<ExtraGame>,
    /// The scores of those that were deleted.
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
    /// What to say in place of the result, or of whose turn it is.
    pub standing: Option<&'static str>,
    pub is_over: bool,
    /// A friend waits for the player.
    pub is_waiting: bool,
    /// The player's wins, losses and ties against that friend.
    pub score: Tally,
    /// What else is lost when it is deleted.
    pub warning: Option<&'static str>,
    pub open: Callback,
    pub delete: Callback,
}

#[derive(Clone)]
pub(super) enum Entry {
    Own(Arc<Game>),
    Extra(ExtraGame),
}

/// Games in which a friend waits come first, then the other unfinished ones, and then the finished.
/// Within each group the game that was played last comes first.
pub(super) fn entries(kept: &KeptGames, extra: &ExtraGames) -> Vec<Entry> {
    let own = kept.iter().cloned().map(Entry::Own);
    let extra = extra.games.iter().cloned().map(Entry::Extra);
    let mut entries = Vec::from_iter(own.chain(extra).rev());
    entries.sort_by_key(|entry| {
        let newest_first = Reverse(entry.game().played_at);
        (!entry.is_waiting(), entry.is_over(), newest_first)
    });
    entries
}

impl Entry {
    pub(super) fn game(&self) -> &Arc<Game> {
        match self {
            Self::Own(game) | Self::Extra(ExtraGame { game, .. }) => game,
        }
    }

    pub(super) fn is_waiting(&self) -> bool {
        matches!(self, Self::Extra(extra) if extra.is_waiting)
    }

    fn is_over(&self) -> bool {
        match self {
            Self::Own(game) => game.is_finished(),
            Self::Extra(extra) => extra.is_over,
        }
    }

    pub(super) fn standing(&self) -> String {
        match self {
            Self::Extra(ExtraGame {
                standing: Some(standing),
                ..
            }) => (*standing).into(),
            _ if !self.game().is_possible() => words::DAMAGED_GAME.into(),
            _ => words::standing(self.game()),
        }
    }

    /// All that its row shows, in one line.
    pub(super) fn name(&self) -> String {
        let game = self.game();
        let board = words::board_name(game.rules, false);
        let (opponent, date) = (words::opponent(game), words::date(game.played_at));
        [board, opponent, self.standing(), date].join(", ")
    }

    /// The same, in two lines that are easier on the eye.
    pub(super) fn summary(&self) -> String {
        let game = self.game();
        let (board, standing) = (words::board_name(game.rules, false), self.standing());
        let (opponent, date) = (words::opponent(game), words::date(game.played_at));
        format!("{board} · {standing}\n{opponent} · {date}")
    }

    /// What the player should know before deleting it.
    pub(super) fn warning(&self) -> String {
        let (more, is_counted) = match self {
            Self::Own(game) => (None, game.counted),
            Self::Extra(extra) => (extra.warning, extra.score != Tally::default()),
        };
        let score = is_counted.then_some(words::SCORE_STAYS);
        let sentences = [Some(words::DELETE_WARNING), more, score];
        Vec::from_iter(sentences.into_iter().flatten()).join(" ")
    }

    pub(super) fn open(&self, world: &mut World) {
        match self {
            Self::Own(game) => _ = world.write_message(Request::Open(game.id)),
            Self::Extra(extra) => _ = extra.open.run(world),
        }
    }

    pub(super) fn delete(&self, world: &mut World) {
        match self {
            Self::Own(game) => _ = world.write_message(Request::Delete(game.id)),
            Self::Extra(extra) => _ = extra.delete.run(world),
        }
    }
}
