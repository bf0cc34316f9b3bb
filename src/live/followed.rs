//! A live game that this window follows, on the board or off it. Every change to its party goes
//! through here, so that the outbox and the save learn of it.

use std::time::Duration;

use super::outbox::Outbox;
use super::party::{Heard, Party};
use crate::game::session::Timestamp;

/// After this many seconds with nothing happening, a game is given less effort.
const ABANDONED_AFTER: u64 = 30 * 24 * 60 * 60;

pub(super) struct FollowedGame {
    pub party: Party,
    pub topic: String,
    pub outbox: Outbox,
    /// When a player last said something. Saves before version 5 do not tell.
    pub played_at: Option<Timestamp>,
    pub is_on_board: bool,
    /// The player has deleted it, and it is kept only until the friend has our farewell.
    pub is_deleted: bool,
    pub is_unsaved: bool,
    /// The party as it was before a rematch, until its game has been added to the list.
    pub finished: Option<Party>,
}

impl FollowedGame {
    pub(super) fn new(party: Party) -> Self {
        Self {
            topic: party.invitation.topic(),
            party,
            outbox: Outbox::default(),
            played_at: Some(Timestamp::now()),
            is_on_board: false,
            is_deleted: false,
            is_unsaved: true,
            finished: None,
        }
    }

    /// Does one of the party's deeds, and has it sent.
    pub(super) fn act(&mut self, deed: impl FnOnce(&mut Party) -> bool) {
        if self.change(deed) {
            self.outbox.hurry();
        }
    }

    /// Asks for the guest's seat. The request goes out once the relay has shown that it is free.
    pub(super) fn join(&mut self) {
        self.change(|party| party.is_looking = false);
        self.outbox.forget_copies();
    }

    /// `age` is how long the relay has had the message.
    pub(super) fn hear_from_relay(&mut self, text: &str, age: Duration, now: Duration) {
        match self.change(|party| party.hear(text)) {
            Heard::Answered => self.outbox.hurry(),
            Heard::UpToDate => self.outbox.note_copy(age, now),
            Heard::Behind => self.outbox.plan_answer(now),
            Heard::Rival | Heard::Unreadable => {}
        }
    }

    /// Hears a message from a link or from another window's save. The relay may not have had it.
    pub(super) fn hear_directly(&mut self, text: &str, now: Duration) -> Heard {
        let before = self.party.pair.clone();
        let heard = self.change(|party| party.hear(text));
        if self.party.pair != before {
            self.outbox.plan_receipt(now);
        }
        heard
    }

    /// Gives the friend a receipt, if their statement lacks one.
    pub(super) fn confirm(&mut self, is_window_in_sight: bool, now: Duration) {
        let is_on_screen = self.is_on_board && is_window_in_sight;
        if let Some(receipt) = self.party.receipt_to_give(is_on_screen) {
            self.change(|party| party.give_receipt(receipt));
            self.outbox.plan_receipt(now);
        }
    }

    /// Whether anything can still happen in it that is worth a connection.
    pub(super) fn is_worth_following(&self) -> bool {
        let party = &self.party;
        let is_open = !party.has_left() || party.is_owing();
        // A friend whose version sends no receipts may never confirm. A game with no date is from
        // an older save, and may hold a farewell that was not sent.
        let is_given_up =
            !party.friend_sends_receipts() && self.played_at.is_some() && self.is_abandoned();
        let is_owed_to_friend = party.is_owing() && party.pair.guest().is_some() && !is_given_up;
        match self.is_deleted {
            true => party.is_owing() && party.seat().is_some() && !self.is_abandoned(),
            false => party.is_playing() || is_owed_to_friend || is_open && !self.is_abandoned(),
        }
    }

    /// When its next message is due, apart from an urgent one.
    pub(super) fn next_message(&self) -> Option<Duration> {
        let at = self.outbox.next_message(self.wanted_copies());
        at.filter(|_| self.party.has_message())
    }

    /// How many copies of the present message the relay is to get.
    fn wanted_copies(&self) -> usize {
        let pair = &self.party.pair;
        if !self.party.is_owing() {
            // A watcher, or the player's other device, may come to a relay that has forgotten.
            usize::from(self.is_on_board)
        } else if self.is_abandoned() {
            1
        } else if pair.guest().is_some() {
            usize::MAX
        } else if pair.seating() > 0 {
            // The guest whose seat was freed should hear of it, but gives no receipt.
            3
        } else {
            1
        }
    }

    fn is_abandoned(&self) -> bool {
        let age = |at: Timestamp| Timestamp::now().0.saturating_sub(at.0);
        self.played_at.is_none_or(|at| age(at) > ABANDONED_AFTER)
    }

    fn change<T>(&mut self, change: impl FnOnce(&mut Party) -> T) -> T {
        let before = self.party.clone();
        let result = change(&mut self.party);
        let after = &self.party;
        if *after == before {
            return result;
        }
        self.is_unsaved = true;
        self.outbox.note_news();
        if after.pair.without_receipts() != before.pair.without_receipts() {
            self.played_at = Some(Timestamp::now());
        }
        if before.is_owing() && !after.is_owing() && after.friend_sends_receipts() {
            self.outbox.note_arrival();
        }
        if after.own_statement() != before.own_statement() {
            self.outbox.forget_copies();
        }
        if after.table().score != before.table().score && before.is_over() {
            self.finished = Some(before);
        }
        result
    }
}
