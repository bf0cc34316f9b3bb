//! A message: each player's latest statement. One of the two may be a step ahead, and must then
//! follow from the other by the rules. So anyone can check a pair with no memory of earlier ones.
//!
//! All pairs of a game stand in one order, and everyone keeps the greatest that they can make of
//! what they have heard. That is why messages may come twice, late or in any order.

use ed25519_dalek::{SigningKey, VerifyingKey};
use serde::{Deserialize, Serialize};

use super::invitation::Invitation;
use super::statement::{Receipt, Signed, SignedJson, Statement, Unread, Wishes};
use super::table::{Seat, Table};
use crate::rules::Outcome;

/// As in ntfy. A full 19×19 board, with both receipts, takes under 3.8 kB.
const LONGEST: usize = 4096;

#[derive(Clone)]
pub(super) struct Pair {
    /// The host's and the guest's.
    signed: [Option<Signed>; 2],
    /// Stands in for a player who has said nothing yet.
    silence: Statement,
}

#[derive(Serialize, Deserialize)]
struct PairJson {
    host: Option<SignedJson>,
    guest: Option<SignedJson>,
}

impl Pair {
    pub(super) fn new(invitation: &Invitation) -> Self {
        let silence = Statement {
            guest: None,
            seating: 0,
            table: Table::new(invitation.rules),
            sends_receipts: false,
            wishes: Wishes::default(),
        };
        let signed = [None, None];
        Self { signed, silence }
    }

    pub(super) fn read(invitation: &Invitation, text: &str) -> Result<Self, Unread> {
        Self::read_with(invitation, text, |json, seat| json.check(invitation, seat))
    }

    /// Reads a message from our own save, without checking its signatures.
    pub(super) fn read_unchecked(invitation: &Invitation, text: &str) -> Result<Self, Unread> {
        Self::read_with(invitation, text, |json, _| json.unchecked(invitation))
    }

    fn read_with(
        invitation: &Invitation,
        text: &str,
        check: impl Fn(SignedJson, Seat) -> Result<Signed, Unread>,
    ) -> Result<Self, Unread> {
        let json = (text.len() <= LONGEST).then(|| serde_json::from_str(text).ok());
        let PairJson { host, guest } = json.flatten().ok_or(Unread::Rubbish)?;
        let mut pair = Self::new(invitation);
        for (seat, json) in Seat::BOTH.into_iter().zip([host, guest]) {
            pair.signed[seat as usize] = json.map(|json| check(json, seat)).transpose()?;
        }
        let is_good = pair.is_sound() && !pair.is_empty();
        is_good.then_some(pair).ok_or(Unread::Rubbish)
    }

    pub(super) fn write(&self) -> String {
        let [host, guest] = self.signed.clone().map(|it| Some(it?.json));
        let json = serde_json::to_string(&PairJson { host, guest });
        json.expect("strings always serialise")
    }

    pub(super) fn is_empty(&self) -> bool {
        self.signed.iter().all(Option::is_none)
    }

    pub(super) fn with(&self, seat: Seat, signed: Option<Signed>) -> Self {
        let mut pair = self.clone();
        pair.signed[seat as usize] = signed;
        pair
    }

    pub(super) fn without_receipts(&self) -> Self {
        let mut pair = self.clone();
        pair.signed = pair.signed.map(|signed| Some(signed?.without_receipt()));
        pair
    }

    /// What the other player has confirmed of this player's statement.
    pub(super) fn receipt_for(&self, seat: Seat) -> Option<Receipt> {
        self.signed[seat as usize].as_ref()?.receipt()
    }

    /// Adds a receipt to this player's statement. `key` is the other player's.
    pub(super) fn confirm(
        &mut self,
        seat: Seat,
        receipt: Receipt,
        invitation: &Invitation,
        key: &SigningKey,
    ) {
        if let Some(signed) = &mut self.signed[seat as usize] {
            signed.confirm(receipt, invitation, key);
        }
    }

    /// Whether the other player has shown that they have all that this one has said.
    pub(super) fn has_arrived_from(&self, seat: Seat) -> bool {
        if self.signed[seat as usize].is_none() || self.receipt_for(seat).is_some() {
            return true;
        }
        // A later step shows that a move has come, but it may have crossed a farewell.
        let has_stopped = self.wishes(seat).left || self.resigner() == Some(seat);
        let (own, other) = (self.said_by(seat), self.said_by(seat.other()));
        // A version without receipts can confirm a table only by signing it.
        let is_answered = !own.wishes.refuses && (!own.wishes.asks || other.wishes.refuses);
        let is_signed = !other.sends_receipts && other.table == own.table && is_answered;
        self.is_seat_given() && !has_stopped && (other.table.step > own.table.step || is_signed)
    }

    pub(super) fn said_by(&self, seat: Seat) -> &Statement {
        let signed = self.signed[seat as usize].as_ref();
        signed.map_or(&self.silence, |it| &it.statement)
    }

    pub(super) fn guest(&self) -> Option<VerifyingKey> {
        self.said_by(Seat::Guest).guest
    }

    /// Until the host has named the guest, another may yet get the seat.
    pub(super) fn is_seat_given(&self) -> bool {
        self.said_by(Seat::Host).guest.is_some()
    }

    /// The later of the two statements' tables.
    pub(super) fn table(&self) -> &Table {
        &self.said_by(self.leader()).table
    }

    pub(super) fn has_signed_table(&self, seat: Seat) -> bool {
        self.said_by(seat).table == *self.table()
    }

    pub(super) fn seating(&self) -> u32 {
        self.said_by(Seat::Host).seating
    }

    /// A resignation outlasts a move that crossed it, unless that move has ended the game. If both
    /// resign at once, the guest's counts.
    pub(super) fn resigner(&self) -> Option<Seat> {
        let table = self.table();
        let resigner = Seat::BOTH.into_iter().rfind(|&seat| {
            let said = self.said_by(seat);
            said.wishes.resigned == Some(seat) && said.table.score == table.score
        });
        resigner.filter(|_| table.game.outcome().is_none())
    }

    pub(super) fn outcome(&self) -> Option<Outcome> {
        self.table().outcome(self.resigner())
    }

    /// A wish lapses when the table changes or a player resigns, but whoever has left stays gone.
    pub(super) fn wishes(&self, seat: Seat) -> Wishes {
        let (said, resigned) = (self.said_by(seat).wishes, self.resigner());
        match self.has_signed_table(seat) && said.resigned == resigned {
            true => said,
            false => Wishes {
                left: said.left,
                resigned,
                ..Wishes::default()
            },
        }
    }

    /// The greatest pair that can be made of this one and `heard`.
    pub(super) fn merged(&self, heard: &Self) -> Self {
        let mix = |seat: Seat| self.with(seat, heard.signed[seat as usize].clone());
        let others = [heard.clone(), mix(Seat::Host), mix(Seat::Guest)].into_iter();
        let others = others.filter(|it| it.is_sound() && self.lets_in(it));
        let greater = others.filter(|it| it.rank() > self.rank());
        let greatest = greater.max_by(|one, other| one.rank().cmp(&other.rank()));
        greatest.unwrap_or_else(|| self.clone())
    }

    fn leader(&self) -> Seat {
        let step = |seat| self.said_by(seat).table.step;
        match step(Seat::Guest) > step(Seat::Host) {
            true => Seat::Guest,
            false => Seat::Host,
        }
    }

    /// The player who is ahead has at most granted what the other asked, and made one move.
    fn is_sound(&self) -> bool {
        let (leader, table) = (self.leader(), self.table());
        let behind = self.said_by(leader.other());
        let asker = behind.wishes.asks.then_some(leader.other());
        let asked = asker.and_then(|seat| behind.table.asked_for_by(seat, behind.wishes.resigned));
        let mut starts = asked.iter().chain([&behind.table]);
        let named = self.said_by(Seat::Host).guest;
        starts.any(|start| start.leads_to(table, leader))
            && (named.is_none() || named == self.guest())
            && (self.guest().is_none() || self.said_by(Seat::Guest).seating == self.seating())
    }

    /// Whether the host has signed the guest's first move, after which the seat cannot be freed;
    /// and how often it was freed before that.
    fn stage_of_seat(&self) -> (bool, u32) {
        (self.said_by(Seat::Host).table.step >= 2, self.seating())
    }

    /// The first guest that is heard of keeps the seat, unless the host frees it or gives it to
    /// another. Two of the host's tabs could each give it away, so that is settled only by the
    /// guest's first move.
    fn lets_in(&self, other: &Self) -> bool {
        let is_settled = self.is_seat_given() && self.table().step >= 2;
        self.guest().is_none()
            || self.guest() == other.guest()
            || other.stage_of_seat() > self.stage_of_seat()
            || other.is_seat_given() && !is_settled
    }

    /// What both have signed beats what one has, and a move beats the take-back that crossed it.
    /// The rest only breaks ties, in the same way for everyone.
    fn rank(&self) -> impl Ord + use<'_> {
        let (table, said) = (self.table(), Seat::BOTH.map(|seat| self.said_by(seat)));
        let moves = table.game.moves();
        (
            self.stage_of_seat(),
            (self.is_seat_given(), self.guest().is_some(), table.step),
            said[0].table == said[1].table,
            said.map(|statement| statement.wishes.left),
            (moves.len(), moves, table.score),
            self.guest().map(|key| key.to_bytes()),
            said.map(|statement| {
                let table = &statement.table;
                let table = (table.step, table.game.moves(), table.score);
                (table, statement.wishes, statement.sends_receipts)
            }),
            Seat::BOTH.map(|seat| self.receipt_for(seat)),
        )
    }
}

/// Equal in what they say, and in their receipts.
impl PartialEq for Pair {
    fn eq(&self, other: &Self) -> bool {
        Seat::BOTH.into_iter().all(|seat| {
            self.said_by(seat) == other.said_by(seat)
                && self.receipt_for(seat) == other.receipt_for(seat)
        })
    }
}
