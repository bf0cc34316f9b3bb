//! What one player says, under their signature: how the table stands, and what they wish.

use std::ops::Not;

use ed25519_dalek::{Signature, Signer, SigningKey, VerifyingKey};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::invitation::{Invitation, VERSION, from_hex, hex, read_key};
use super::table::{Seat, Table};
use crate::rules::{Cell, Position};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Statement {
    /// The guest's own key or, from the host, the key that has been given the seat.
    pub guest: Option<VerifyingKey>,
    /// How often the host has freed the guest's seat. A guest speaks for one seating only.
    pub seating: u32,
    pub table: Table,
    pub wishes: Wishes,
    /// Its author's version of the game knows receipts and resignations.
    pub sends_receipts: bool,
}

/// At one table these only grow, in the order of their fields, so the later of two is the greater.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Wishes {
    #[serde(skip_serializing_if = "Not::not")]
    pub left: bool,
    /// The player who has resigned this game. It is a resignation only from that player. From the
    /// other it shows that `asks` means a rematch.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub resigned: Option<Seat>,
    /// For what `Table::asked_for_by` gives.
    #[serde(skip_serializing_if = "Not::not")]
    pub asks: bool,
    /// How often the request has been withdrawn, and made again.
    #[serde(skip_serializing_if = "is_default")]
    pub changes_of_mind: u8,
    /// What the other player asks.
    #[serde(skip_serializing_if = "Not::not")]
    pub refuses: bool,
}

impl Wishes {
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

/// Every version keeps this form and `Header`, so that an older one can tell who is newer.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct SignedJson {
    says: Box<RawValue>,
    signature: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    receipt: Option<ReceiptJson>,
}

#[derive(Clone, Serialize, Deserialize)]
struct ReceiptJson {
    is: Receipt,
    signature: String,
}

#[derive(Deserialize)]
struct Header {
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
    wishes: Wishes,
}

pub(super) enum Unread {
    Rubbish,
    /// It is truly from this key, in a version that came after ours.
    Newer(Box<VerifyingKey>),
}

impl Statement {
    pub(super) fn sign(self, invitation: &Invitation, key: &SigningKey) -> Signed {
        let moves = Vec::from_iter(self.table.game.moves().iter().map(Cell::to_string));
        let json = StatementJson {
            version: VERSION,
            guest: self.guest.map(hex),
            seating: self.seating,
            step: self.table.step,
            score: self.table.score,
            moves: moves.join(" "),
            receipts: self.sends_receipts,
            wishes: self.wishes,
        };
        let says = serde_json::value::to_raw_value(&json);
        let says = says.expect("strings and numbers always serialise");
        let signature = hex(key.sign(&signed_bytes(invitation, None, &says)).to_bytes());
        Signed {
            statement: self,
            json: SignedJson {
                says,
                signature,
                receipt: None,
            },
        }
    }
}

impl Signed {
    pub(super) fn receipt(&self) -> Option<Receipt> {
        self.json.receipt.as_ref().map(|receipt| receipt.is)
    }

    /// `key` is that of the player to whom this was said.
    pub(super) fn confirm(&mut self, receipt: Receipt, invitation: &Invitation, key: &SigningKey) {
        let bytes = signed_bytes(invitation, Some(receipt), &self.json.says);
        self.json.receipt = Some(ReceiptJson {
            is: receipt,
            signature: hex(key.sign(&bytes).to_bytes()),
        });
    }

    pub(super) fn without_receipt(mut self) -> Self {
        self.json.receipt = None;
        self
    }
}

impl SignedJson {
    /// Checks that it is from whoever claims this seat, and plays its moves by our own rules.
    pub(super) fn check(self, invitation: &Invitation, seat: Seat) -> Result<Signed, Unread> {
        match self.verify(invitation, seat).ok_or(Unread::Rubbish)? {
            (version, signer) if version > VERSION => Err(Unread::Newer(signer.into())),
            _ => self.unchecked(invitation),
        }
    }

    /// Takes the signature for good, and plays its moves by our own rules.
    pub(super) fn unchecked(self, invitation: &Invitation) -> Result<Signed, Unread> {
        let statement = self.statement(invitation).ok_or(Unread::Rubbish)?;
        Ok(Signed {
            statement,
            json: self,
        })
    }

    /// Its version and its signer, if its signature and that of its receipt are good.
    fn verify(&self, invitation: &Invitation, seat: Seat) -> Option<(u64, VerifyingKey)> {
        let Header { version, guest } = serde_json::from_str(self.says.get()).ok()?;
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
        if let Some(receipt) = &self.receipt {
            verify(key_of(seat.other())?, Some(receipt.is), &receipt.signature)?;
        }
        Some((version, signer))
    }

    fn statement(&self, invitation: &Invitation) -> Option<Statement> {
        let json: StatementJson = serde_json::from_str(self.says.get()).ok()?;
        let mut game = Position::new(invitation.rules);
        for name in json.moves.split_whitespace() {
            game.play(name.parse().ok()?).ok()?;
        }
        let (step, score) = (json.step, json.score);
        Some(Statement {
            guest: json.guest.as_deref().and_then(read_key),
            seating: json.seating,
            table: Table { step, score, game },
            sends_receipts: json.receipts,
            wishes: json.wishes,
        })
    }
}

/// With the game's name in it, a signature is worth nothing in any other game.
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
