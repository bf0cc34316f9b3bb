//! One person's part in a live game: a key, the greatest pair so far, and what they can do.

use ed25519_dalek::{SigningKey, VerifyingKey};

use super::invitation::Invitation;
use super::pair::Pair;
use super::statement::{Receipt, Signed, Statement, Unread, Wishes};
use super::table::{Seat, Table};
use crate::game::session::{GameId, Tally};
use crate::rules::Cell;

/// A player can withdraw a request for a rematch and make it again, three times at most.
const MOST_CHANGES_OF_MIND: u8 = 6;

#[derive(Clone, PartialEq)]
pub(super) struct Party {
    pub invitation: Invitation,
    /// The invitation's id in the list of games. Each frame needs it, so it is worked out once.
    pub series_id: GameId,
    pub key: SigningKey,
    pub pair: Pair,
    /// The player has opened the link, but has not asked for the seat.
    pub is_looking: bool,
    /// The other player has last spoken in a version that came after ours.
    pub is_outdated: bool,
}

/// What a message was to whoever heard it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Heard {
    /// It is not a message of this game, or not one that we can read.
    Unreadable,
    /// It is from a rival for the seat, and neither of us will give way until the host decides.
    Rival,
    /// It has all that we know.
    UpToDate,
    /// We know more, or better.
    Behind,
    /// We have signed something in reply.
    Answered,
}

impl Party {
    /// Whoever has the invitation's own key is the host. Anyone else is only looking at first.
    pub(super) fn new(invitation: Invitation, key: SigningKey) -> Self {
        Self {
            pair: Pair::new(&invitation),
            series_id: invitation.game_id(None),
            is_looking: key.verifying_key() != invitation.host,
            invitation,
            key,
            is_outdated: false,
        }
    }

    /// A watcher has none.
    pub(super) fn seat(&self) -> Option<Seat> {
        match self.key.verifying_key() {
            key if key == self.invitation.host => Some(Seat::Host),
            key => (Some(key) == self.pair.guest()).then_some(Seat::Guest),
        }
    }

    /// Our seat or, while it is free, the guest's, which a move would take.
    pub(super) fn seat_to_move_from(&self) -> Option<Seat> {
        self.seat().or(self.has_free_seat().then_some(Seat::Guest))
    }

    /// Our wins, losses and ties in the series. A watcher has none.
    pub(super) fn score(&self) -> Tally {
        let Some(seat) = self.seat() else {
            return Tally::default();
        };
        let (table, outcome) = (self.table(), self.pair.outcome());
        let score = outcome.map_or(table.score, |outcome| table.score_with(outcome));
        [score[seat as usize], score[seat.other() as usize], score[2]]
    }

    /// The seat, until one of the two leaves.
    pub(super) fn active_seat(&self) -> Option<Seat> {
        self.seat().filter(|_| self.leaver().is_none())
    }

    pub(super) fn leaver(&self) -> Option<Seat> {
        let has_left = |&seat: &Seat| self.pair.said_by(seat).wishes.left;
        Seat::BOTH.into_iter().find(has_left)
    }

    pub(super) fn has_left(&self) -> bool {
        self.seat().is_some_and(|seat| self.pair.wishes(seat).left)
    }

    /// We have no seat, and could take the guest's.
    pub(super) fn has_free_seat(&self) -> bool {
        self.seat().is_none() && self.pair.guest().is_none() && self.leaver().is_none()
    }

    pub(super) fn is_applying(&self) -> bool {
        self.has_free_seat() && !self.is_looking
    }

    pub(super) fn table(&self) -> &Table {
        self.pair.table()
    }

    pub(super) fn is_over(&self) -> bool {
        self.pair.outcome().is_some()
    }

    /// Both seats are taken, and the present game goes on.
    pub(super) fn is_playing(&self) -> bool {
        self.active_seat().is_some() && self.pair.guest().is_some() && !self.is_over()
    }

    pub(super) fn is_our_turn(&self) -> bool {
        let table = self.table();
        self.is_playing() && self.seat() == Some(table.seat_of(table.game.turn()))
    }

    pub(super) fn own_statement(&self) -> Option<&Statement> {
        Some(self.pair.said_by(self.seat()?))
    }

    pub(super) fn friend_sends_receipts(&self) -> bool {
        let friend = self.seat().map(Seat::other);
        friend.is_some_and(|seat| self.pair.said_by(seat).sends_receipts)
    }

    /// We have said something that the friend has not shown to have.
    pub(super) fn is_owing(&self) -> bool {
        let Some(seat) = self.seat() else {
            return self.is_applying();
        };
        !self.pair.wishes(seat.other()).left && !self.pair.has_arrived_from(seat)
    }

    /// What to publish. An applicant takes the seat only on hearing this back, so that two who
    /// apply at once go by the order in which the relay got them.
    pub(super) fn message(&self) -> Option<String> {
        self.has_message().then(|| self.pair_to_send().write())
    }

    pub(super) fn has_message(&self) -> bool {
        self.is_applying() || self.seat().is_some() && !self.pair.is_empty()
    }

    /// The game's link, with the latest move in it. It leaves out the receipts, to be shorter.
    pub(super) fn link(&self) -> Invitation {
        let pair = self.pair_to_send().without_receipts();
        Invitation {
            message: (!pair.is_empty()).then(|| pair.write()),
            ..self.invitation.clone()
        }
    }

    fn pair_to_send(&self) -> Pair {
        if !self.is_applying() {
            return self.pair.clone();
        }
        let guest = Some(self.key.verifying_key());
        let application = self.sign(guest, self.pair.seating(), self.table(), Wishes::default());
        self.pair.with(Seat::Guest, Some(application))
    }

    pub(super) fn hear(&mut self, text: &str) -> Heard {
        let heard = match Pair::read(&self.invitation, text) {
            Ok(heard) => heard,
            Err(Unread::Rubbish) => return Heard::Unreadable,
            Err(Unread::Newer(signer)) => {
                let is_guest = self.pair.guest().is_none_or(|guest| guest == *signer);
                self.is_outdated |= is_guest || *signer == self.invitation.host;
                return Heard::Unreadable;
            }
        };
        let had_seat = self.seat().is_some();
        let holds_on = self.is_second_thought(&heard) && self.wish(|_| ());
        let merged = self.pair.merged(&heard);
        self.is_outdated &= merged.without_receipts() == self.pair.without_receipts();
        self.pair = merged;
        // Whoever has lost the seat does not apply again unasked.
        self.is_looking |= had_seat && self.seat().is_none();

        let has_applicant = self.pair.guest().is_some() && !self.pair.is_seat_given();
        let gives_seat = has_applicant && self.seat() == Some(Seat::Host) && self.wish(|_| ());
        // Both have asked for a rematch at once.
        let agrees = self.is_over() && self.is_asking() && self.answer(true);
        if holds_on || gives_seat || agrees {
            Heard::Answered
        } else if self.is_applying() || heard.merged(&self.pair) != heard {
            Heard::Behind
        } else if heard == self.pair {
            Heard::UpToDate
        } else {
            Heard::Rival
        }
    }

    /// The other player has made a second step in place of their last: from another tab, or to
    /// cheat. The first stands, and our signature on it says so to everyone.
    fn is_second_thought(&self, heard: &Pair) -> bool {
        let (ours, theirs) = (self.table(), heard.table());
        let is_others = |pair: &Pair| self.seat().is_some_and(|seat| !pair.has_signed_table(seat));
        let is_rival = ours.step == theirs.step && ours != theirs;
        is_rival && heard.guest() == self.pair.guest() && is_others(&self.pair) && is_others(heard)
    }

    /// The receipt that the friend's statement still lacks. Only a move that waits for our answer
    /// is worth a second one, to say that it has been seen.
    pub(super) fn receipt_to_give(&self, is_on_screen: bool) -> Option<Receipt> {
        let friend = self.seat()?.other();
        let receipt = match is_on_screen && self.is_our_turn() {
            true => Receipt::Seen,
            false => Receipt::Received,
        };
        let is_wanted = self.friend_sends_receipts() && self.pair.is_seat_given();
        (is_wanted && self.pair.receipt_for(friend) < Some(receipt)).then_some(receipt)
    }

    pub(super) fn give_receipt(&mut self, receipt: Receipt) {
        if let Some(friend) = self.seat().map(Seat::other) {
            self.pair
                .confirm(friend, receipt, &self.invitation, &self.key);
        }
    }

    /// This and the other deeds return whether they have signed anything. A move takes a free seat.
    pub(super) fn play(&mut self, cell: Cell) -> bool {
        let seat = self.seat_to_move_from().filter(|_| !self.is_over());
        let table = seat.and_then(|seat| self.table().after_move(seat, cell));
        table.is_some_and(|table| self.say(&table, Wishes::default()))
    }

    /// Asks for a take-back or, after the end, a rematch. Two who want a rematch have it.
    pub(super) fn ask(&mut self) -> bool {
        if self.is_over() && self.is_asked() {
            return self.answer(true);
        }
        self.may_ask()
            && self.wish(|wishes| {
                wishes.changes_of_mind += u8::from(wishes.asks);
                wishes.asks = true;
            })
    }

    /// Withdraws our request for a rematch.
    pub(super) fn withdraw(&mut self) -> bool {
        let withdraw = |wishes: &mut Wishes| wishes.changes_of_mind += 1;
        self.is_over() && self.is_asking() && self.wish(withdraw)
    }

    pub(super) fn answer(&mut self, agrees: bool) -> bool {
        let asker = self.seat().filter(|_| self.is_asked()).map(Seat::other);
        match asker.and_then(|asker| self.table().asked_for_by(asker, self.pair.resigner())) {
            Some(table) if agrees => self.say(&table, Wishes::default()),
            Some(_) => self.wish(|wishes| wishes.refuses = true),
            None => false,
        }
    }

    pub(super) fn may_resign(&self) -> bool {
        self.is_playing() && self.pair.is_seat_given()
    }

    /// A friend whose version knows no resignation can only be told that we have left.
    pub(super) fn resign(&mut self) -> bool {
        let wishes = Wishes {
            left: !self.friend_sends_receipts(),
            resigned: self.seat(),
            ..Wishes::default()
        };
        self.may_resign() && self.say(&self.table().clone(), wishes)
    }

    pub(super) fn leave(&mut self) -> bool {
        self.wish(|wishes| wishes.left = true)
    }

    /// The host may, until the guest's first move. That is the series' second step.
    pub(super) fn may_free_seat(&self) -> bool {
        let is_host = self.seat() == Some(Seat::Host) && !self.has_left();
        is_host && self.pair.guest().is_some() && self.table().step < 2 && !self.is_over()
    }

    pub(super) fn free_seat(&mut self) -> bool {
        if !self.may_free_seat() {
            return false;
        }
        let seating = self.pair.seating().saturating_add(1);
        let signed = self.sign(None, seating, self.table(), Wishes::default());
        self.pair = Pair::new(&self.invitation).with(Seat::Host, Some(signed));
        true
    }

    /// A request that was refused cannot be made again at that table, so that nobody can nag.
    pub(super) fn may_ask(&self) -> bool {
        self.active_seat().is_some_and(|seat| {
            let wishes = self.pair.wishes(seat);
            let may_ask_again = wishes.changes_of_mind < MOST_CHANGES_OF_MIND
                && !wishes.is_asking()
                && !self.pair.wishes(seat.other()).refuses;
            (!wishes.asks || may_ask_again) && self.pair.guest().is_some() && self.can_ask(seat)
        })
    }

    /// We wait for the other player's answer.
    pub(super) fn is_asking(&self) -> bool {
        self.active_seat()
            .is_some_and(|seat| self.awaits_answer(seat))
    }

    /// The other player waits for our answer.
    pub(super) fn is_asked(&self) -> bool {
        let friend = self.active_seat().map(Seat::other);
        friend.is_some_and(|seat| self.awaits_answer(seat))
    }

    fn awaits_answer(&self, asker: Seat) -> bool {
        let is_refused = self.pair.wishes(asker.other()).refuses;
        self.pair.wishes(asker).is_asking() && !is_refused && self.can_ask(asker)
    }

    /// Whether there is anything to ask for. Each frame asks this, so it replays no game.
    fn can_ask(&self, asker: Seat) -> bool {
        self.is_over() || self.table().last_move_by(asker).is_some()
    }

    /// Signs the table as it stands.
    fn wish(&mut self, change: fn(&mut Wishes)) -> bool {
        let Some(mut wishes) = self.seat().map(|seat| self.pair.wishes(seat)) else {
            return false;
        };
        change(&mut wishes);
        self.say(&self.table().clone(), wishes)
    }

    fn say(&mut self, table: &Table, wishes: Wishes) -> bool {
        let Some(seat) = self.seat_to_move_from().filter(|_| self.leaver().is_none()) else {
            return false;
        };
        let guest = match seat {
            Seat::Host => self.pair.guest(),
            Seat::Guest => Some(self.key.verifying_key()),
        };
        let signed = self.sign(guest, self.pair.seating(), table, wishes);
        self.pair = self.pair.with(seat, Some(signed));
        true
    }

    fn sign(
        &self,
        guest: Option<VerifyingKey>,
        seating: u32,
        table: &Table,
        wishes: Wishes,
    ) -> Signed {
        let statement = Statement {
            guest,
            seating,
            table: table.clone(),
            wishes,
            sends_receipts: true,
        };
        statement.sign(&self.invitation, &self.key)
    }
}
