//! The link that leads to a live game.

use std::{borrow::Cow, fmt};

use data_encoding::{BASE64URL_NOPAD, HEXLOWER, HEXLOWER_PERMISSIVE};
use ed25519_dalek::{SigningKey, VerifyingKey};
use sha2::{Digest, Sha512};

use super::address::Relay;
use crate::game::session::GameId;
use crate::platform::INVITATION;
use crate::rules::Rules;
use crate::view::words;

/// Of links and of messages alike.
pub(super) const VERSION: u64 = 1;

/// What follows the `#` is never longer, even with the longest game and the longest address.
const LONGEST: usize = 8192;

/// The field that holds a seat's secret key. Its name is a warning to whoever reads the link.
const SEAT_FIELD: &str = "PRIVATE-never-share-this-link";

/// The way to a live game. It prints as the end of its link, from the `#`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub(super) rules: Rules,
    pub(super) relay: Relay,
    /// The inviter's public key. It is in no message, so it is also the secret that keeps out
    /// whoever lacks the link.
    pub(super) host: VerifyingKey,
    /// A private link has the secret key of a seat.
    pub(super) seat: Option<Box<SigningKey>>,
    /// The sender's latest message, so that a move can arrive without the relay. It is not yet checked.
    pub(super) message: Option<String>,
}

/// Why an invitation does not open.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct InvitationError(&'static str);

const DAMAGED: InvitationError = InvitationError(words::INVITATION_IS_DAMAGED);

impl Invitation {
    pub(super) fn new(rules: Rules, relay: Relay, host: VerifyingKey) -> Self {
        Self {
            rules,
            relay,
            host,
            seat: None,
            message: None,
        }
    }

    /// The way to the game, with no seat and no message.
    pub(super) fn bare(&self) -> Self {
        Self::new(self.rules, self.relay.clone(), self.host)
    }

    /// Reads the link in `text`, which may have a message round it. A text with none gives `None`.
    pub fn read(text: &str) -> Result<Option<Self>, InvitationError> {
        let Some(start) = text.find(INVITATION) else {
            return Ok(None);
        };
        let is_link = |it: &char| it.is_ascii_alphanumeric() || "%&=+-._~*:/;".contains(*it);
        let link = text[start + 1..].chars().take(LONGEST).take_while(is_link);
        // A link that is copied from a mail's source has its ampersands escaped.
        let link = String::from_iter(link).replace("&amp;", "&");
        let field = |name: &str| -> Result<Cow<str>, _> {
            let mut fields = form_urlencoded::parse(link.as_bytes());
            fields.find(|it| it.0 == name).map(|it| it.1).ok_or(DAMAGED)
        };
        match field("live")?.parse() {
            Ok(VERSION) => {}
            Ok(1..) => return Err(InvitationError(words::INVITATION_IS_NEWER)),
            _ => return Err(DAMAGED),
        }
        let host = read_key(first_word(&field("key")?)).ok_or(DAMAGED)?;
        let seat = match field(SEAT_FIELD) {
            Ok(secret) => Some(read_secret(first_word(&secret)).ok_or(DAMAGED)?.into()),
            Err(_) => None,
        };
        // A message that is cut short is found out later, and the game still opens.
        let message = field("game").ok().map(|text| {
            let bytes = BASE64URL_NOPAD.decode(text.as_bytes()).unwrap_or_default();
            String::from_utf8_lossy(&bytes).into_owned()
        });
        let relay = field("relay")?.parse().map_err(|_| DAMAGED)?;
        let rules = field("board")?.replace('-', " ").parse();
        let rules = rules.map_err(|_| InvitationError(words::INVITATION_IS_UNKNOWN))?;
        Ok(Some(Self {
            rules,
            relay,
            host,
            seat,
            message,
        }))
    }

    /// What makes this game this one, on any relay. Every signature covers it.
    pub(super) fn name(&self) -> String {
        format!("tictactoe {} {}", hex(self.host), self.rules)
    }

    /// The same in every window: the id of the series or, with a `number`, of one of its games.
    pub(super) fn game_id(&self, number: Option<u32>) -> GameId {
        let number = number.map(|number| number.to_string()).unwrap_or_default();
        let hash = Sha512::digest(format!("{} id {number}", self.name()));
        GameId::from_bits(u64::from_le_bytes(std::array::from_fn(|index| hash[index])))
    }

    /// The name of the game's topic on its relay.
    pub(super) fn topic(&self) -> String {
        hex(&Sha512::digest(self.name())[..24])
    }

    /// With no other `base`, it leads to the relay, where `tictactoe serve --site` has the page.
    pub(super) fn link(&self, base: Option<&str>) -> String {
        match base {
            Some(base) => format!("{base}{self}"),
            None => format!("{}/{self}", self.relay),
        }
    }
}

impl fmt::Display for Invitation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let board = self.rules.to_string().replace(' ', "-");
        let relay = self.relay.to_string();
        let relay = String::from_iter(form_urlencoded::byte_serialize(relay.as_bytes()));
        let key = hex(self.host);
        write!(
            f,
            "{INVITATION}{VERSION}&board={board}&relay={relay}&key={key}"
        )?;
        if let Some(secret) = &self.seat {
            write!(f, "&{SEAT_FIELD}={}", hex(secret.to_bytes()))?;
        }
        if let Some(message) = &self.message {
            // `&end` keeps any punctuation that follows the link out of the message.
            write!(
                f,
                "&game={}&end",
                BASE64URL_NOPAD.encode(message.as_bytes())
            )?;
        }
        Ok(())
    }
}

/// A key may end the link, and a sentence's full stop may follow it.
fn first_word(text: &str) -> &str {
    let mut words = text.split(|letter: char| !letter.is_ascii_alphanumeric());
    words.next().unwrap_or_default()
}

pub(super) fn hex(bytes: impl AsRef<[u8]>) -> String {
    HEXLOWER.encode(bytes.as_ref())
}

pub(super) fn from_hex<const N: usize>(text: &str) -> Option<[u8; N]> {
    HEXLOWER_PERMISSIVE
        .decode(text.as_bytes())
        .ok()?
        .try_into()
        .ok()
}

pub(super) fn read_key(text: &str) -> Option<VerifyingKey> {
    VerifyingKey::from_bytes(&from_hex(text)?).ok()
}

pub(super) fn read_secret(text: &str) -> Option<SigningKey> {
    Some(SigningKey::from_bytes(&from_hex(text)?))
}
