//! A message: each player's latest statement. One of the two may be a step ahead, and must then
//! follow from the other by the rules. So anyone can check a pair with no memory of earlier ones.
//!
//! All pairs of a game are ranked, and everyone keeps the highest that they can make from what they
//! have received. That is why messages may come twice, late or in any order.

use ed25519_dalek::VerifyingKey;
use serde::{Deserialize, Serialize};

use super::*;
use crate::rules::Outcome;

/// This is ntfy's limit. A full 19×19 board, with both receipts, takes under 3.8 kB.
const MAX_LENGTH: usize = 4096;

#[derive(Clone)]
pub(super) struct StatementPair {
    /// The host's statement and the guest's.
    signed: [Option<Signed>; 2],
    /// The statement that is assumed for a player who has signed none yet.
    blank: Statement,
}

#[derive(Serialize, Deserialize)]
struct PairJson {
    host: Option<SignedJson>,
    guest: Option<SignedJson>,
}

impl StatementPair {
    pub(super) fn new(invitation: &Invitation) -> Self {
        let blank = Statement {
            guest: None,
            seating: 0,
            series: SeriesState::new(invitation.rules),
            sends_receipts: false,
            flags: Flags::default(),
        };
        let signed = [None, None];
        Self { signed, blank }
    }

    pub(super) fn read(invitation: &Invitation, text: &str) -> Result<Self, MessageError> {
        Self::read_with(invitation, text, |json, seat| json.check(invitation, seat))
    }

    /// Reads a message from our own save, without checking its signatures.
    pub(super) fn read_unchecked(
        invitation: &Invitation,
        text: &str,
    ) -> Result<Self, MessageError> {
        let parse = |json: SignedJson, _| json.parse(invitation).ok_or(MessageError::Invalid);
        Self::read_with(invitation, text, parse)
    }

    fn read_with(
        invitation: &Invitation,
        text: &str,
        check: impl Fn(SignedJson, Seat) -> Result<Signed, MessageError>,
    ) -> Result<Self, MessageError> {
        let json = (text.len() <= MAX_LENGTH).then(|| serde_json::from_str(text).ok());
        let PairJson { host, guest } = json.flatten().ok_or(MessageError::Invalid)?;
        let mut pair = Self::new(invitation);
        for (seat, json) in Seat::BOTH.into_iter().zip([host, guest]) {
            pair.signed[seat as usize] = json.map(|json| check(json, seat)).transpose()?;
        }
        let is_good = pair.is_valid() && !pair.is_empty();
        is_good.then_some(pair).ok_or(MessageError::Invalid)
    }

    pub(super) fn write(&self) -> String {
        let [host, guest] = self.signed.clone().map(|signed| Some(signed?.json));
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

    /// The other player's receipt for this player's statement.
    pub(super) fn receipt_for(&self, seat: Seat) -> Option<Receipt> {
        self.signed[seat as usize].as_ref()?.receipt()
    }

    pub(super) fn signed_mut(&mut self, seat: Seat) -> Option<&mut Signed> {
        self.signed[seat as usize].as_mut()
    }

    /// Whether the other player is known to have this player's latest statement.
    pub(super) fn has_arrived_from(&self, seat: Seat) -> bool {
        if self.signed[seat as usize].is_none() || self.receipt_for(seat).is_some() {
            return true;
        }
        // A later step proves that a move has arrived, but not that a leave or resignation has.
        let has_stopped = self.flags(seat).left || self.resigner() == Some(seat);
        let [own, other] = [seat, seat.other()].map(|seat| self.said_by(seat));
        // A version without receipts can confirm a step only by signing it.
        let is_answered = !own.flags.refuses && (!own.flags.asks || other.flags.refuses);
        let is_signed = !other.sends_receipts && other.series == own.series && is_answered;
        self.is_seat_given() && !has_stopped && (other.series.step > own.series.step || is_signed)
    }

    pub(super) fn said_by(&self, seat: Seat) -> &Statement {
        let signed = self.signed[seat as usize].as_ref();
        signed.map_or(&self.blank, |signed| &signed.statement)
    }

    pub(super) fn guest(&self) -> Option<VerifyingKey> {
        self.said_by(Seat::Guest).guest
    }

    /// Until the host has named the guest, someone else may still get the seat.
    pub(super) fn is_seat_given(&self) -> bool {
        self.said_by(Seat::Host).guest.is_some()
    }

    /// The series as the later of the two statements has it.
    pub(super) fn series(&self) -> &SeriesState {
        &self.said_by(self.leader()).series
    }

    pub(super) fn has_signed_latest(&self, seat: Seat) -> bool {
        self.said_by(seat).series == *self.series()
    }

    pub(super) fn seating(&self) -> u32 {
        self.said_by(Seat::Host).seating
    }

    /// A resignation still counts after a move that was made at the same time, unless that move has
    /// ended the game. If both resign at once, the guest's resignation counts.
    pub(super) fn resigner(&self) -> Option<Seat> {
        let series = self.series();
        let resigner = Seat::BOTH.into_iter().rfind(|&seat| {
            let said = self.said_by(seat);
            said.flags.resigned == Some(seat) && said.series.score == series.score
        });
        resigner.filter(|_| series.game.outcome().is_none())
    }

    pub(super) fn outcome(&self) -> Option<Outcome> {
        self.series().outcome(self.resigner())
    }

    /// A player's current flags. All but `left` expire at the next step, or when a player resigns.
    pub(super) fn flags(&self, seat: Seat) -> Flags {
        let said = self.said_by(seat).flags;
        let resigned = self.resigner();
        match self.has_signed_latest(seat) && said.resigned == resigned {
            true => said,
            false => Flags {
                left: said.left,
                resigned,
                ..Flags::default()
            },
        }
    }

    /// The highest-ranking valid pair that can be made from this one and `received`.
    pub(super) fn merged(&self, received: &Self) -> Self {
        let mix = |seat: Seat| self.with(seat, received.signed[seat as usize].clone());
        let others = [received.clone(), mix(Seat::Host), mix(Seat::Guest)].into_iter();
        let others = others.filter(|pair| pair.is_valid() && self.accepts_guest_of(pair));
        let greater = others.filter(|pair| pair.rank() > self.rank());
        let greatest = greater.max_by(|one, other| one.rank().cmp(&other.rank()));
        greatest.unwrap_or_else(|| self.clone())
    }

    fn leader(&self) -> Seat {
        let step = |seat| self.said_by(seat).series.step;
        let guest_leads = step(Seat::Guest) > step(Seat::Host);
        if guest_leads { Seat::Guest } else { Seat::Host }
    }

    /// Checks that the player who is ahead has at most granted the other's request and moved once.
    fn is_valid(&self) -> bool {
        let leader = self.leader();
        let behind = self.said_by(leader.other());
        let asker = behind.flags.asks.then_some(leader.other());
        let asked = asker.and_then(|seat| behind.series.asked_for_by(seat, behind.flags.resigned));
        let mut starts = asked.iter().chain([&behind.series]);
        let named = self.said_by(Seat::Host).guest;
        starts.any(|start| start.leads_to(self.series(), leader))
            && (named.is_none() || named == self.guest())
            && (self.guest().is_none() || self.said_by(Seat::Guest).seating == self.seating())
    }

    /// Returns whether the guest's seat is settled, which it is once the host has signed the
    /// guest's first move. Also returns how often the host has freed that seat.
    fn stage_of_seat(&self) -> (bool, u32) {
        (self.said_by(Seat::Host).series.step >= 2, self.seating())
    }

    /// Whether `other` may replace this pair, judging by its guest. The first guest keeps the seat,
    /// unless the host frees it or gives it to another. Two of the host's tabs could each give it
    /// away, so only the guest's first move settles it.
    fn accepts_guest_of(&self, other: &Self) -> bool {
        let is_settled = self.is_seat_given() && self.series().step >= 2;
        self.guest().is_none()
            || self.guest() == other.guest()
            || other.stage_of_seat() > self.stage_of_seat()
            || other.is_seat_given() && !is_settled
    }

    /// A step that both have signed outranks one that only one has, and a move outranks a take-back
    /// made at the same time. The rest only breaks ties, in the same way for everyone.
    fn rank(&self) -> impl Ord + use<'_> {
        let series = self.series();
        let said = Seat::BOTH.map(|seat| self.said_by(seat));
        let moves = series.game.moves();
        (
            self.stage_of_seat(),
            (self.is_seat_given(), self.guest().is_some(), series.step),
            said[0].series == said[1].series,
            said.map(|statement| statement.flags.left),
            (moves.len(), moves, series.score),
            self.guest().map(|key| key.to_bytes()),
            said.map(|statement| {
                let series = &statement.series;
                let progress = (series.step, series.game.moves(), series.score);
                (progress, statement.flags, statement.sends_receipts)
            }),
            Seat::BOTH.map(|seat| self.receipt_for(seat)),
        )
    }
}

/// Two pairs are equal if their statements and receipts are. Signatures are not compared.
impl PartialEq for StatementPair {
    fn eq(&self, other: &Self) -> bool {
        Seat::BOTH.into_iter().all(|seat| {
            self.said_by(seat) == other.said_by(seat)
                && self.receipt_for(seat) == other.receipt_for(seat)
        })
    }
}
