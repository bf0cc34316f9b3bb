//! A player's signed statement: the state of the series, and flags such as a request or a refusal.

use ed25519_dalek::{Signature, Signer, SigningKey, VerifyingKey};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::invitation::{VERSION, from_hex, hex, read_key};
use super::{Invitation, Seat, SeriesState};
use crate::rules::{Cell, Position};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Statement {
    /// The guest's own key or, from the host, the key that has been given the seat.
    pub guest: Option<VerifyingKey>,
    /// How often the host has freed the guest's seat. A guest's number must match the host's.
    pub seating: u32,
    pub series: SeriesState,
    pub flags: Flags,
    /// The author's version of the game supports receipts and resignations.
    pub sends_receipts: bool,
}

/// Flags are compared in field order. Within one step, each change makes them compare as greater.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Flags {
    #[serde(skip_serializing_if = "is_default")]
    pub left: bool,
    /// The player who has resigned this game. An author resigns by naming their own seat. Naming
    /// the other seat only accepts that the game is over, so that `asks` means a rematch.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub resigned: Option<Seat>,
    /// The author asks for a take-back or a rematch. See `SeriesState::asked_for_by`.
    #[serde(skip_serializing_if = "is_default")]
    pub asks: bool,
    /// How often the request has been withdrawn, and made again.
    #[serde(skip_serializing_if = "is_default")]
    pub changes_of_mind: u8,
    /// The author refuses the other player's request.
    #[serde(skip_serializing_if = "is_default")]
    pub refuses: bool,
}

impl Flags {
    pub(super) fn is_asking(self) -> bool {
        self.asks && self.changes_of_mind.is_multiple_of(2)
    }
}

/// What the other player has confirmed of a statement, under their own signature.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Receipt {
    /// Their device has it.
    Received,
    /// It has been on their screen.
    Seen,
}

/// A statement whose signatures have been checked, and the form in which it is passed on.
#[derive(Clone)]
pub(super) struct Signed {
    pub statement: Statement,
    pub json: SignedJson,
}

/// Every version keeps this form and `VersionHeader`, so that an older one can recognise a newer.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct SignedJson {
    says: Box<RawValue>,
    signature: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    receipt: Option<ReceiptJson>,
}

#[derive(Clone, Serialize, Deserialize)]
struct ReceiptJson {
    #[serde(rename = "is")]
    kind: Receipt,
    signature: String,
}

#[derive(Deserialize)]
struct VersionHeader {
    version: u64,
    guest: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct StatementJson {
    version: u64,
    guest: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    seating: u32,
    step: u32,
    score: [u32; 3],
    moves: String,
    #[serde(default)]
    receipts: bool,
    #[serde(flatten)]
    flags: Flags,
}

pub(super) enum MessageError {
    Invalid,
    /// The message is correctly signed by this key, but in a newer protocol version than ours.
    NewerVersion(Box<VerifyingKey>),
}

impl Statement {
    pub(super) fn sign(self, invitation: &Invitation, key: &SigningKey) -> Signed {
        let moves = Vec::from_iter(self.series.game.moves().iter().map(Cell::to_string));
        let json = StatementJson {
            version: VERSION,
            guest: self.guest.map(hex),
            seating: self.seating,
            step: self.series.step,
            score: self.series.score,
            moves: moves.join(" "),
            receipts: self.sends_receipts,
            flags: self.flags,
        };
        let says = serde_json::value::to_raw_value(&json);
        let says = says.expect("strings and numbers always serialise");
        let signature = hex(key.sign(&signed_bytes(invitation, None, &says)).to_bytes());
        let json = SignedJson {
            says,
            signature,
            receipt: None,
        };
        let statement = self;
        Signed { statement, json }
    }
}

impl Signed {
    pub(super) fn receipt(&self) -> Option<Receipt> {
        self.json.receipt.as_ref().map(|receipt| receipt.kind)
    }

    /// Adds a receipt. `key` belongs to the player who received the statement.
    pub(super) fn confirm(&mut self, kind: Receipt, invitation: &Invitation, key: &SigningKey) {
        let bytes = signed_bytes(invitation, Some(kind), &self.json.says);
        let signature = hex(key.sign(&bytes).to_bytes());
        self.json.receipt = Some(ReceiptJson { kind, signature });
    }

    pub(super) fn without_receipt(mut self) -> Self {
        self.json.receipt = None;
        self
    }
}

impl SignedJson {
    /// Checks that it is from whoever claims this seat, and plays its moves by our own rules.
    pub(super) fn check(self, invitation: &Invitation, seat: Seat) -> Result<Signed, MessageError> {
        match self.verify(invitation, seat).ok_or(MessageError::Invalid)? {
            (version, signer) if version > VERSION => {
                Err(MessageError::NewerVersion(signer.into()))
            }
            _ => self.parse(invitation).ok_or(MessageError::Invalid),
        }
    }

    /// Returns the protocol version and the signer, if this statement and its receipt are genuine.
    fn verify(&self, invitation: &Invitation, seat: Seat) -> Option<(u64, VerifyingKey)> {
        let VersionHeader { version, guest } = serde_json::from_str(self.says.get()).ok()?;
        let key_of = |seat| match seat {
            Seat::Host => Some(invitation.host),
            Seat::Guest => read_key(guest.as_ref()?).filter(|&key| key != invitation.host),
        };
        let verify = |key: VerifyingKey, receipt, signature: &str| {
            let signature = Signature::from_bytes(&from_hex(signature)?);
            let bytes = signed_bytes(invitation, receipt, &self.says);
            key.verify_strict(&bytes, &signature).ok()
        };
        let signer = key_of(seat)?;
        verify(signer, None, &self.signature)?;
        if let Some(ReceiptJson { kind, signature }) = &self.receipt {
            verify(key_of(seat.other())?, Some(*kind), signature)?;
        }
        Some((version, signer))
    }

    /// Replays its moves by our own rules, without checking the signatures.
    pub(super) fn parse(self, invitation: &Invitation) -> Option<Signed> {
        let fields: StatementJson = serde_json::from_str(self.says.get()).ok()?;
        let mut game = Position::new(invitation.rules);
        for name in fields.moves.split_whitespace() {
            game.play(name.parse().ok()?).ok()?;
        }
        let StatementJson { step, score, .. } = fields;
        let statement = Statement {
            guest: fields.guest.as_deref().and_then(read_key),
            seating: fields.seating,
            series: SeriesState { step, score, game },
            sends_receipts: fields.receipts,
            flags: fields.flags,
        };
        let json = self;
        Some(Signed { statement, json })
    }
}

/// These bytes include the game's name, so a signature cannot be reused in another game.
fn signed_bytes(invitation: &Invitation, receipt: Option<Receipt>, says: &RawValue) -> Vec<u8> {
    let kind = match receipt {
        None => "",
        Some(Receipt::Received) => "received\n",
        Some(Receipt::Seen) => "seen\n",
    };
    format!("{}\n{kind}{}", invitation.name(), says.get()).into_bytes()
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
