//! One game as a value: its moves, its players, when it was played, and its result.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use web_time::{SystemTime, UNIX_EPOCH};

use super::{Player, Players};
use crate::rules::{Cell, Mark, Outcome, Position, Rules};

/// The rules and the two players, sorted by `Players::sorted`. Each matchup has its own score.
pub(crate) type Matchup = (Rules, [Player; 2]);

/// Identifies a game across windows and launches. Two different games may have the same moves.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Reflect)]
pub(crate) struct GameId(pub u64);

/// Seconds since the start of 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Reflect, Serialize, Deserialize)]
pub(crate) struct Timestamp(pub u64);

/// Where a game's moves came from. Only a game that was played here counts in the score.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Reflect)]
pub(crate) enum Origin {
    #[default]
    Here,
    /// Its first moves were copied from another game.
    Branch,
    /// Some of its moves came from another device, whose score this device cannot know.
    Elsewhere,
}

/// How a game against a friend at another screen ended early, and which player ended it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Reflect)]
pub(crate) enum EarlyEnd {
    Resigned(Mark),
    Left(Mark),
}

/// A game. It holds moves and not a `Position`, so that a launch need not replay every kept game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Reflect)]
pub(crate) struct Game {
    pub id: GameId,
    pub rules: Rules,
    /// Every move, including those that were taken back.
    pub moves: Vec<Cell>,
    /// How many of them are on the board.
    pub played: usize,
    /// How many moves came with the link that was last opened for this game.
    pub opened_with: usize,
    /// Whether the players are known to send each other their moves as links: the game was started
    /// for that, or a link has answered it. A first link might be only a game to look at.
    pub is_correspondence: bool,
    /// How the game ended, if the moves on the board end it.
    pub outcome: Option<Outcome>,
    pub early_end: Option<EarlyEnd>,
    pub players: Players,
    /// Who made each move, up to the last change of players.
    pub played_by: Vec<Player>,
    pub origin: Origin,
    /// Whether the score holds this game's result.
    pub counted: bool,
    /// When it last changed. Saves before version 5 do not say.
    pub played_at: Option<Timestamp>,
}

impl GameId {
    /// Keeps 53 of the bits, so that any reader of JSON holds the id exactly.
    pub(crate) fn from_bits(bits: u64) -> Self {
        Self(bits >> 11)
    }

    pub(super) fn random() -> Self {
        Self::from_bits(getrandom::u64().unwrap_or_else(|_| super::seed_from_clock(0)))
    }
}

impl Timestamp {
    pub(crate) fn now() -> Self {
        let since_1970 = SystemTime::now().duration_since(UNIX_EPOCH);
        Self(since_1970.unwrap_or_default().as_secs())
    }
}

impl Game {
    /// A game that has reached `position`. It has no id and no date yet.
    pub(crate) fn new(position: &Position, players: Players) -> Self {
        Self {
            rules: position.rules(),
            moves: position.moves().to_vec(),
            played: position.moves().len(),
            outcome: position.outcome(),
            players,
            ..default()
        }
    }

    /// An empty game whose players will send each other their moves as links.
    pub(super) fn by_correspondence(rules: Rules) -> Self {
        Self {
            origin: Origin::Elsewhere,
            is_correspondence: true,
            ..Self::new(&Position::new(rules), Players::default())
        }
    }

    pub(crate) fn position(&self) -> Position {
        Position::replay(self.rules, self.played_moves())
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.outcome.is_some() || self.early_end.is_some()
    }

    /// Whether its two sides are played at two screens: live, or by sending links to and fro.
    pub(crate) fn is_by_link(&self) -> bool {
        self.origin == Origin::Elsewhere && !self.players.sorted()[1].is_automatic()
    }

    /// Whether the player has moved since the last link came, and the friend needs a link in return.
    pub(crate) fn has_move_to_send(&self) -> bool {
        let is_by_links = self.is_by_link() && !self.players.has_friend();
        match self.played.saturating_sub(self.opened_with) {
            0 => false,
            1 => is_by_links,
            _ => is_by_links && self.is_correspondence,
        }
    }

    pub(super) fn played_moves(&self) -> &[Cell] {
        &self.moves[..self.played]
    }

    /// The move that Redo would bring back.
    pub(super) fn next_move(&self) -> Option<Cell> {
        self.moves.get(self.played).copied()
    }

    /// Whether all its moves are legal. A save that was edited by hand may hold illegal ones.
    pub(crate) fn is_valid(&self) -> bool {
        Position::replay(self.rules, &self.moves).moves() == self.moves
    }

    pub(super) fn matchup(&self) -> Matchup {
        (self.rules, self.players.sorted())
    }

    /// Whether a move on the board was made by someone other than that side's present player.
    pub(crate) fn has_changed_hands(&self) -> bool {
        let mut moves = (0..self.played).zip(&self.played_by);
        moves.any(|(index, &player)| player != self.players.get(Mark::after(index)))
    }

    /// Whether its result goes into the score.
    pub(super) fn is_scored(&self) -> bool {
        self.origin == Origin::Here && !self.has_changed_hands()
    }

    /// Whether its only move is the computer's opening, which no human has answered yet.
    pub(super) fn is_unanswered_opening(&self) -> bool {
        let computer_starts = self.players.get(Mark::X).is_automatic();
        let is_for_a_human = computer_starts && self.players.is_human(Mark::O);
        is_for_a_human && self.moves.len() == 1 && self.is_scored()
    }

    /// Whether the moves on its board are the start of `position`, or all of it.
    pub(super) fn leads_to(&self, position: &Position) -> bool {
        self.rules == position.rules() && position.moves().starts_with(self.played_moves())
    }

    /// Leaves this many moves on the board. The later ones can be redone.
    pub(super) fn rewind_to(&mut self, moves: usize) {
        self.played = moves;
        self.outcome = None;
        self.counted = false;
    }

    /// Plays on to `position`. Moves that were taken back are forgotten if it departs from them.
    pub(super) fn advance_to(&mut self, position: &Position) {
        if !self.moves.starts_with(position.moves()) {
            self.moves = position.moves().to_vec();
            self.played_by.truncate(self.played);
        }
        self.played = position.moves().len();
        self.outcome = position.outcome();
    }

    /// Gives the game to other players, who cannot redo the moves that the old players took back.
    pub(super) fn hand_over(&mut self, players: Players) {
        self.moves.truncate(self.played);
        self.played_by.truncate(self.played);
        for index in self.played_by.len()..self.played {
            self.played_by.push(self.players.get(Mark::after(index)));
        }
        self.players = players;
        self.is_correspondence = false;
        if self.origin == Origin::Elsewhere && self.moves.is_empty() {
            self.origin = Origin::Here;
        }
    }
}
