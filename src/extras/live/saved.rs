//! Seats in live games, as the save holds them. These names are part of its format.

use std::{collections::BTreeMap, ops::Not};

use bevy::prelude::Resource;
use serde::{Deserialize, Serialize};

use super::{FollowedGame, Invitation, LocalPlayer, StatementPair, invitation::read_secret};
use crate::game::session::{GameId, Tally, Timestamp};
use crate::save_parts::{Fields, SavePart, Versions};

/// The saved live games. Each stays until the player deletes it and the friend has been told.
#[derive(Resource, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct SavedSeats {
    /// The link of the game that the next launch resumes.
    pub open: Option<String>,
    /// The most recently changed game comes last.
    pub games: Vec<SavedSeat>,
    /// The player's wins, losses and ties in each series that was deleted. They are not summed,
    /// so that a series which two windows delete counts once.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub deleted_scores: BTreeMap<GameId, Tally>,
}

/// One seat in one game. No outbox is saved: a statement in `message` with no receipt is resent.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct SavedSeat {
    pub link: String,
    /// Whoever has this secret has the seat. It is made anew for each game.
    pub key: String,
    pub message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub played_at: Option<Timestamp>,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub looking: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub deleted: bool,
}

impl SavePart for SavedSeats {
    const FOLLOWS_OTHER_WINDOWS: bool = true;

    fn read(save: &Fields) -> Option<Self> {
        save.get("live")
            .map_or(Some(Self::default()), |live| Self::deserialize(live).ok())
    }

    fn write(&self, save: &mut Fields) {
        match self.games.is_empty() && self.deleted_scores.is_empty() {
            true => save.remove("live"),
            false => save.insert("live".into(), serde_json::json!(self)),
        };
    }

    /// The next launch opens the game in which something last happened. A seat that either window
    /// has deleted stays deleted.
    fn merge(versions: Versions<Self>) -> Self {
        let mut merged = versions.theirs.clone();
        merged.open = versions.map(|games| games.open.clone()).pick();
        let Versions { base, ours, theirs } = versions;
        merged.deleted_scores.extend(&ours.deleted_scores);
        let is_removed = |key: &str| base.get(key).is_some() && ours.get(key).is_none();
        merged.games.retain(|seat| !is_removed(&seat.key));
        for seat in ours.games.iter().filter(|seat| !base.games.contains(seat)) {
            match (base.get(&seat.key), theirs.get(&seat.key)) {
                (Some(_), None) => continue,
                (known, Some(stored)) if known != Some(stored) => merged.keep(seat.merged(stored)),
                _ => merged.keep(seat.clone()),
            }
            if ours.open.as_ref() == Some(&seat.link) {
                merged.open.clone_from(&ours.open);
            }
        }
        merged
    }
}

impl SavedSeats {
    pub(super) fn get(&self, key: &str) -> Option<&SavedSeat> {
        self.games.iter().find(|saved| saved.key == key)
    }

    /// Saves a game as the newest, if it has changed.
    pub(super) fn keep(&mut self, game: SavedSeat) {
        if !self.games.contains(&game) {
            self.forget(&game.key);
            self.games.push(game);
        }
    }

    pub(super) fn forget(&mut self, key: &str) {
        self.games.retain(|saved| saved.key != key);
    }

    /// Forgets every key that we have for that game.
    pub(super) fn forget_game(&mut self, invitation: &Invitation) {
        self.games.retain(|saved| !saved.is_for(invitation));
    }

    /// Stops the next launch from resuming that game.
    pub(super) fn close(&mut self, invitation: &Invitation) {
        self.open.take_if(|link| *link == invitation.to_string());
    }

    pub(super) fn opened(&self) -> Option<&SavedSeat> {
        let mut kept = self.games.iter().filter(|saved| !saved.deleted);
        kept.find(|saved| Some(&saved.link) == self.open.as_ref())
    }

    /// Loads that game, whichever relay it uses. Two tabs that opened the link at the same moment
    /// have a key each, and the key with the seat is preferred.
    pub(super) fn find(&self, invitation: &Invitation) -> Option<FollowedGame> {
        let saved = self.games.iter().filter(|saved| saved.is_for(invitation));
        let games = saved.filter_map(SavedSeat::game);
        games.max_by_key(|game| game.player.seat().is_some())
    }
}

impl SavedSeat {
    pub(super) fn of(game: &FollowedGame) -> Self {
        Self {
            link: game.player.invitation.to_string(),
            key: game.save_key(),
            message: game.player.pair.write(),
            played_at: game.played_at,
            looking: game.player.is_looking && game.player.seat().is_none(),
            deleted: game.is_deleted,
        }
    }

    /// Merges two windows' copies of this seat. The result has all that either knows.
    pub(super) fn merged(&self, other: &Self) -> Self {
        let Some(mut game) = self.game() else {
            return other.clone();
        };
        game.player.receive(&other.message);
        game.played_at = self.played_at.max(other.played_at);
        game.is_deleted |= other.deleted;
        Self::of(&game)
    }

    pub(super) fn invitation(&self) -> Option<Invitation> {
        Invitation::read(&self.link).ok()?
    }

    pub(super) fn game(&self) -> Option<FollowedGame> {
        let mut game = self.game_at_start()?;
        game.player.receive(&self.message);
        Some(game)
    }

    /// Loads the game for display in a list. It skips checking the signatures, which is slow.
    pub(super) fn unchecked_game(&self) -> Option<FollowedGame> {
        let mut game = self.game_at_start()?;
        if let Ok(pair) = StatementPair::read_unchecked(&game.player.invitation, &self.message) {
            game.player.pair = pair;
        }
        Some(game)
    }

    fn game_at_start(&self) -> Option<FollowedGame> {
        let player = LocalPlayer {
            is_looking: self.looking,
            ..LocalPlayer::new(self.invitation()?, read_secret(&self.key)?)
        };
        Some(FollowedGame {
            played_at: self.played_at,
            is_deleted: self.deleted,
            is_unsaved: false,
            ..FollowedGame::new(player)
        })
    }

    fn is_for(&self, wanted: &Invitation) -> bool {
        let invitation = self.invitation().filter(|_| !self.deleted);
        invitation.is_some_and(|invitation| invitation.name() == wanted.name())
    }
}
