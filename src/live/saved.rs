//! Seats in live games, as the save holds them. These names are part of its format.

use bevy::prelude::Resource;
use ed25519_dalek::SigningKey;
use serde::{Deserialize, Serialize};

use super::invitation::{Invitation, from_hex, hex};
use super::party::Party;

/// Beyond this many, the seat that was used longest ago is forgotten.
const KEPT: usize = 20;

#[derive(Resource, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct LiveGames {
    /// The link of the game that a launch goes on with. The others open by their links.
    pub open: Option<String>,
    /// That of the game which the player has put aside, and which a button brings back.
    pub aside: Option<String>,
    /// That of a game which was left before the relay could be told.
    pub leaving: Option<String>,
    pub games: Vec<SavedLive>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct SavedLive {
    pub link: String,
    /// Whoever has this secret has the seat. It is made anew for each game.
    pub key: String,
    message: String,
}

impl LiveGames {
    pub(crate) fn is_empty(&self) -> bool {
        self.games.is_empty()
    }

    /// Saves a game as the newest.
    pub(crate) fn keep(&mut self, game: SavedLive) {
        self.forget(&game);
        self.games.push(game);
        self.games.drain(..self.games.len().saturating_sub(KEPT));
    }

    pub(crate) fn forget(&mut self, game: &SavedLive) {
        self.games.retain(|it| it.key != game.key);
    }

    /// Neither a launch nor the button leads to that game any more.
    pub(super) fn close(&mut self, invitation: &Invitation) {
        for link in [&mut self.open, &mut self.aside] {
            link.take_if(|it| *it == invitation.to_string());
        }
    }

    /// Our part in the game that one of the three links names.
    pub(super) fn find_by(&self, link: Option<&str>) -> Option<Party> {
        self.find(&Invitation::read(link?).ok()??)
    }

    /// Our part in that game, through whichever relay. Two tabs that opened the link at the same
    /// moment have a key each, and the one with the seat counts.
    pub(super) fn find(&self, invitation: &Invitation) -> Option<Party> {
        let parties = self.games.iter().filter_map(|it| it.party(invitation));
        parties.max_by_key(|it| it.seat().is_some())
    }

    /// What another window has saved of this party's game.
    pub(super) fn message_for(&self, party: &Party) -> Option<&str> {
        let key = hex(party.key.to_bytes());
        Some(&self.games.iter().find(|it| it.key == key)?.message)
    }
}

impl SavedLive {
    pub(super) fn of(party: &Party) -> Self {
        Self {
            link: party.invitation.to_string(),
            key: hex(party.key.to_bytes()),
            message: party.pair.write(),
        }
    }

    fn party(&self, wanted: &Invitation) -> Option<Party> {
        let invitation = Invitation::read(&self.link).ok()?;
        let invitation = invitation.filter(|it| it.name() == wanted.name())?;
        let mut party = Party::new(invitation, SigningKey::from_bytes(&from_hex(&self.key)?));
        party.hear(&self.message);
        Some(party)
    }
}
