//! The link that leads to a live game.

use std::{borrow::Cow, fmt};

use data_encoding::{BASE64URL_NOPAD, HEXLOWER, HEXLOWER_PERMISSIVE};
use ed25519_dalek::{SigningKey, VerifyingKey};
use sha2::{Digest, Sha512};

use super::Relay;
use crate::language::{Phrase, phrase};
use crate::{game::session::GameId, rules::Rules};

/// A link that contains this leads to a live game.
pub(super) const LINK_MARKER: &str = "#live=";

/// The protocol version, of both links and messages.
pub(super) const VERSION: u64 = 1;

/// The limit for the part after `#`. The longest game with the longest address fits it.
const MAX_LENGTH: usize = 8192;

/// The field that holds a seat's secret key. Its name is a warning to whoever reads the link.
const SEAT_FIELD: &str = "PRIVATE-never-share-this-link";

/// An invitation to a live game. It prints as the end of its link, starting with the `#`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub(super) rules: Rules,
    pub(super) relay: Relay,
    /// The inviter's public key. No message contains it, so it also serves as the secret that keeps
    /// out anyone who lacks the link.
    pub(super) host: VerifyingKey,
    /// A private link has the secret key of a seat.
    pub(super) seat: Option<Box<SigningKey>>,
    /// The sender's latest message, still unchecked. With it a move can arrive without the relay.
    pub(super) message: Option<String>,
}

/// Why an invitation does not open.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct InvitationError(pub(super) Phrase);

const DAMAGED: InvitationError = InvitationError(phrase("invitation-damaged"));
const NEWER: InvitationError = InvitationError(phrase("invitation-newer"));
const UNKNOWN: InvitationError = InvitationError(phrase("invitation-unknown-game"));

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

    /// The same invitation without a seat or a message.
    pub(super) fn bare(&self) -> Self {
        Self::new(self.rules, self.relay.clone(), self.host)
    }

    /// Reads the link in `text`, which may have words around it. Returns `None` if there is none.
    pub fn read(text: &str) -> Result<Option<Self>, InvitationError> {
        let Some(start) = text.find(LINK_MARKER) else {
            return Ok(None);
        };
        let is_link = |&next: &char| next.is_ascii_alphanumeric() || "%&=+-._~*:/;".contains(next);
        let fragment = &text[start + 1..];
        let link = fragment.chars().take(MAX_LENGTH).take_while(is_link);
        // A link that is copied from a mail's source has its ampersands escaped.
        let link = String::from_iter(link).replace("&amp;", "&");
        let field = |name: &str| -> Result<Cow<str>, InvitationError> {
            let mut fields = form_urlencoded::parse(link.as_bytes());
            let (_, value) = fields.find(|(key, _)| key == name).ok_or(DAMAGED)?;
            Ok(value)
        };
        match field("live")?.parse() {
            Ok(VERSION) => {}
            Ok(1..) => return Err(NEWER),
            _ => return Err(DAMAGED),
        }
        let host = read_key(first_word(&field("key")?)).ok_or(DAMAGED)?;
        let seat = match field(SEAT_FIELD) {
            Ok(secret) => Some(read_secret(first_word(&secret)).ok_or(DAMAGED)?.into()),
            Err(_) => None,
        };
        // A truncated message is detected later, and the game still opens.
        let message = field("game").ok().map(|text| {
            let bytes = BASE64URL_NOPAD.decode(text.as_bytes()).unwrap_or_default();
            String::from_utf8_lossy(&bytes).into_owned()
        });
        let relay = field("relay")?.parse().map_err(|_| DAMAGED)?;
        let rules = field("board")?.replace('-', " ").parse();
        let rules = rules.map_err(|_| UNKNOWN)?;
        Ok(Some(Self {
            rules,
            relay,
            host,
            seat,
            message,
        }))
    }

    /// Identifies the game, whichever relay it uses. Every signature covers this name.
    pub(super) fn name(&self) -> String {
        format!("tictactoe {} {}", hex(self.host), self.rules)
    }

    /// The id of the series or, with a `number`, of one of its games. All windows get the same id.
    pub(super) fn game_id(&self, number: Option<u32>) -> GameId {
        let number = number.map(|number| number.to_string()).unwrap_or_default();
        let hash = Sha512::digest(format!("{} id {number}", self.name()));
        GameId::from_bits(u64::from_le_bytes(std::array::from_fn(|index| hash[index])))
    }

    /// The name of the game's topic on its relay.
    pub(super) fn topic(&self) -> String {
        hex(&Sha512::digest(self.name())[..24])
    }

    /// The full link. Without a `base` it leads to the relay, where `serve --site` has the page.
    pub(super) fn url(&self, base: Option<&str>) -> String {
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
        write!(f, "{LINK_MARKER}{VERSION}&board={board}&relay={relay}")?;
        write!(f, "&key={}", hex(self.host))?;
        if let Some(secret) = &self.seat {
            write!(f, "&{SEAT_FIELD}={}", hex(secret.to_bytes()))?;
        }
        if let Some(message) = &self.message {
            // `&end` keeps any punctuation that follows the link out of the message.
            let encoded = BASE64URL_NOPAD.encode(message.as_bytes());
            write!(f, "&game={encoded}&end")?;
        }
        Ok(())
    }
}

/// Cuts off punctuation, such as a full stop after a link that ends in a key.
fn first_word(text: &str) -> &str {
    let mut words = text.split(|letter: char| !letter.is_ascii_alphanumeric());
    words.next().unwrap_or_default()
}

pub(super) fn hex(bytes: impl AsRef<[u8]>) -> String {
    HEXLOWER.encode(bytes.as_ref())
}

pub(super) fn from_hex<const N: usize>(text: &str) -> Option<[u8; N]> {
    let bytes = HEXLOWER_PERMISSIVE.decode(text.as_bytes()).ok()?;
    bytes.try_into().ok()
}

pub(super) fn read_key(text: &str) -> Option<VerifyingKey> {
    VerifyingKey::from_bytes(&from_hex(text)?).ok()
}

pub(super) fn read_secret(text: &str) -> Option<SigningKey> {
    Some(SigningKey::from_bytes(&from_hex(text)?))
}
