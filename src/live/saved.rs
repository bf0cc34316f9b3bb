//! Seats in live games, as the save holds them. These names are part of its format.

use std::{collections::BTreeMap, ops::Not};

use bevy::prelude::Resource;
use ed25519_dalek::SigningKey;
use serde::{Deserialize, Serialize};

use super::followed::FollowedGame;
use super::invitation::{Invitation, hex, read_secret};
use super::pair::Pair;
use super::party::Party;
use crate::game::session::{GameId, Tally, Timestamp};

/// A seat stays here until the player deletes its game, and the friend has been told.
#[derive(Resource, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct LiveGames {
    /// The link of the game that a launch goes on with.
    pub open: Option<String>,
    /// The one in which something last happened comes last.
    pub games: Vec<SavedLive>,
    /// The player's wins, losses and ties in each series that was deleted. They are not summed,
    /// so that a series which two windows delete counts once.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub deleted_scores: BTreeMap<GameId, Tally>,
}

/// What the player still owes the friend is in `message`: a statement that has no receipt.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct SavedLive {
    pub link: String,
    /// Whoever has this secret has the seat. It is made anew for each game.
    pub key: String,
    pub(super) message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) played_at: Option<Timestamp>,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(super) looking: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(super) deleted: bool,
}

impl LiveGames {
    pub(crate) fn is_empty(&self) -> bool {
        self.games.is_empty() && self.deleted_scores.is_empty()
    }

    pub(crate) fn get(&self, key: &str) -> Option<&SavedLive> {
        self.games.iter().find(|saved| saved.key == key)
    }

    /// Saves a game as the newest, if it has changed.
    pub(crate) fn keep(&mut self, game: SavedLive) {
        if !self.games.contains(&game) {
            self.forget(&game.key);
            self.games.push(game);
        }
    }

    pub(crate) fn forget(&mut self, key: &str) {
        self.games.retain(|saved| saved.key != key);
    }

    /// Forgets every key that we have for that game.
    pub(super) fn forget_game(&mut self, invitation: &Invitation) {
        self.games.retain(|saved| !saved.is_for(invitation));
    }

    /// A launch no longer leads to that game.
    pub(super) fn close(&mut self, invitation: &Invitation) {
        self.open.take_if(|link| *link == invitation.to_string());
    }

    /// The game that a launch goes on with.
    pub(super) fn opened(&self) -> Option<&SavedLive> {
        let is_open = |saved: &&SavedLive| Some(&saved.link) == self.open.as_ref();
        self.games
            .iter()
            .filter(|saved| !saved.deleted)
            .find(is_open)
    }

    /// Our part in that game, through whichever relay. Two tabs that opened the link at the same
    /// moment have a key each, and the one with the seat counts.
    pub(super) fn find(&self, invitation: &Invitation) -> Option<FollowedGame> {
        let saved = self.games.iter().filter(|saved| saved.is_for(invitation));
        let games = saved.filter_map(SavedLive::game);
        games.max_by_key(|game| game.party.seat().is_some())
    }
}

impl SavedLive {
    pub(super) fn of(game: &FollowedGame) -> Self {
        Self {
            link: game.party.invitation.to_string(),
            key: Self::write_key(&game.party.key),
            message: game.party.pair.write(),
            played_at: game.played_at,
            looking: game.party.is_looking && game.party.seat().is_none(),
            deleted: game.is_deleted,
        }
    }

    pub(super) fn write_key(key: &SigningKey) -> String {
        hex(key.to_bytes())
    }

    /// Two windows have each saved this seat. The result has all that either has heard or said.
    pub(crate) fn merged(&self, other: &Self) -> Self {
        let Some(mut game) = self.game() else {
            return other.clone();
        };
        game.party.hear(&other.message);
        game.played_at = self.played_at.max(other.played_at);
        game.is_deleted |= other.deleted;
        Self::of(&game)
    }

    pub(super) fn invitation(&self) -> Option<Invitation> {
        Invitation::read(&self.link).ok()?
    }

    pub(super) fn game(&self) -> Option<FollowedGame> {
        let mut game = self.game_at_start()?;
        game.party.hear(&self.message);
        Some(game)
    }

    /// The game for a quick look, as in a list. Its signatures are not checked, which is slow.
    pub(super) fn unchecked_game(&self) -> Option<FollowedGame> {
        let mut game = self.game_at_start()?;
        if let Ok(pair) = Pair::read_unchecked(&game.party.invitation, &self.message) {
            game.party.pair = pair;
        }
        Some(game)
    }

    fn game_at_start(&self) -> Option<FollowedGame> {
        let party = Party {
            is_looking: self.looking,
            ..Party::new(self.invitation()?, read_secret(&self.key)?)
        };
        Some(FollowedGame {
            played_at: self.played_at,
            is_deleted: self.deleted,
            is_unsaved: false,
            ..FollowedGame::new(party)
        })
    }

    fn is_for(&self, wanted: &Invitation) -> bool {
        let invitation = self.invitation().filter(|_| !self.deleted);
        invitation.is_some_and(|invitation| invitation.name() == wanted.name())
    }
}
