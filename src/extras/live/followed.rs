//! A live game that this window keeps up to date, whether or not it is on the board. Changes to its
//! `LocalPlayer` go through here, so that they are sent and saved.

use std::time::Duration;

use super::{LocalPlayer, MessageStatus, invitation::hex, outbox::Outbox};
use crate::game::session::Timestamp;

/// A game counts as abandoned after this many seconds without activity.
const ABANDONED_AFTER: u64 = 30 * 24 * 60 * 60;

pub(super) struct FollowedGame {
    pub player: LocalPlayer,
    pub topic: String,
    pub outbox: Outbox,
    /// When a player last signed a statement. Saves before version 5 lack this.
    pub played_at: Option<Timestamp>,
    pub is_on_board: bool,
    /// The player has deleted the game. It is kept only until the friend knows that we have left.
    pub is_deleted: bool,
    pub is_unsaved: bool,
    /// The state before a rematch, kept until that game has been added to the list of games.
    pub finished: Option<LocalPlayer>,
}

impl FollowedGame {
    pub(super) fn new(player: LocalPlayer) -> Self {
        Self {
            topic: player.invitation.topic(),
            player,
            outbox: Outbox::default(),
            played_at: Some(Timestamp::now()),
            is_on_board: false,
            is_deleted: false,
            is_unsaved: true,
            finished: None,
        }
    }

    /// The secret key as text, which identifies this seat in the save.
    pub(super) fn save_key(&self) -> String {
        hex(self.player.key.to_bytes())
    }

    /// Performs an action. Returns whether it signed a statement, which is then sent at once.
    pub(super) fn act(&mut self, action: impl FnOnce(&mut LocalPlayer) -> bool) -> bool {
        let has_signed = self.change(action);
        self.outbox.is_urgent |= has_signed;
        has_signed
    }

    /// Asks for the guest's seat. The request goes out once the relay has shown that it is free.
    pub(super) fn join(&mut self) {
        self.change(|player| player.is_looking = false);
        self.outbox.forget_copies();
    }

    /// `age` is how long the relay has had the message.
    pub(super) fn receive_from_relay(&mut self, text: &str, age: Duration, now: Duration) {
        match self.change(|player| player.receive(text)) {
            MessageStatus::Answered => self.outbox.is_urgent = true,
            MessageStatus::UpToDate => self.outbox.note_copy(age, now),
            MessageStatus::Behind => self.outbox.plan_answer(now),
            MessageStatus::Rival | MessageStatus::Unreadable => {}
        }
    }

    /// Receives a message from a link or from another window's save. The relay may not have it.
    pub(super) fn receive_directly(&mut self, text: &str, now: Duration) -> MessageStatus {
        let before = self.player.pair.clone();
        let status = self.change(|player| player.receive(text));
        if self.player.pair != before {
            self.outbox.plan_receipt(now);
        }
        status
    }

    /// Gives the friend a receipt, if their statement lacks one.
    pub(super) fn confirm(&mut self, is_window_visible: bool, now: Duration) {
        let is_on_screen = self.is_on_board && is_window_visible;
        if let Some(receipt) = self.player.receipt_to_give(is_on_screen) {
            self.change(|player| player.give_receipt(receipt));
            self.outbox.plan_receipt(now);
        }
    }

    /// Whether the game still needs a connection to its relay.
    pub(super) fn is_worth_following(&self) -> bool {
        let player = &self.player;
        let is_open = !player.has_left() || player.is_unconfirmed();
        // A friend whose version sends no receipts may never confirm. A game with no date is from
        // an older save, and the friend may not have been told yet that we have left.
        let is_given_up =
            !player.friend_sends_receipts() && self.played_at.is_some() && self.is_abandoned();
        let must_resend = player.is_unconfirmed() && player.pair.guest().is_some() && !is_given_up;
        match self.is_deleted {
            true => player.is_unconfirmed() && player.seat().is_some() && !self.is_abandoned(),
            false => player.is_playing() || must_resend || is_open && !self.is_abandoned(),
        }
    }

    /// Whether a message still has to reach the relay.
    pub(super) fn has_unsent(&self) -> bool {
        self.outbox.is_waiting() && self.player.has_message()
    }

    /// How many copies of the present message the relay is to get.
    pub(super) fn wanted_copies(&self) -> usize {
        let pair = &self.player.pair;
        match pair.guest() {
            // The friend has our message. One copy is for watchers, if the game is on the board.
            _ if !self.player.is_unconfirmed() => usize::from(self.is_on_board),
            _ if self.is_abandoned() => 1,
            Some(_) => usize::MAX,
            // A removed guest sends no receipt, so they are told a fixed number of times.
            None if pair.seating() > 0 => 3,
            None => 1,
        }
    }

    fn is_abandoned(&self) -> bool {
        let age = |at: Timestamp| Timestamp::now().0.saturating_sub(at.0);
        self.played_at.is_none_or(|at| age(at) > ABANDONED_AFTER)
    }

    fn change<T>(&mut self, change: impl FnOnce(&mut LocalPlayer) -> T) -> T {
        let before = self.player.clone();
        let result = change(&mut self.player);
        let after = &self.player;
        if *after == before {
            return result;
        }
        self.is_unsaved = true;
        self.outbox.note_change();
        if after.pair.without_receipts() != before.pair.without_receipts() {
            self.played_at = Some(Timestamp::now());
        }
        if before.is_unconfirmed() && !after.is_unconfirmed() && after.friend_sends_receipts() {
            self.outbox.note_arrival();
        }
        if after.own_statement() != before.own_statement() {
            self.outbox.forget_copies();
        }
        if after.series().score != before.series().score && before.is_over() {
            self.finished = Some(before);
        }
        result
    }
}
