//! The person at this device in a live game: their key, the best pair so far, and their actions.

use ed25519_dalek::{SigningKey, VerifyingKey};

use super::{
    Flags, Invitation, MessageError, Receipt, Seat, SeriesState, Statement, StatementPair,
};
use crate::game::session::{GameId, Tally};
use crate::rules::Cell;

/// Something that the player does. It returns whether a new statement was signed.
pub(super) type Action = fn(&mut LocalPlayer) -> bool;

/// How often a request for a rematch can be withdrawn or made again: three times each.
const MAX_CHANGES_OF_MIND: u8 = 6;

#[derive(Clone, PartialEq)]
pub(super) struct LocalPlayer {
    pub invitation: Invitation,
    /// The invitation's id in the list of games. Each frame needs it, so it is worked out once.
    pub series_id: GameId,
    pub key: SigningKey,
    pub pair: StatementPair,
    /// The player has opened the link, but has not pressed Join.
    pub is_looking: bool,
    /// The other player's last message had a newer protocol version than ours.
    pub is_outdated: bool,
}

/// How a received message compares with what we know.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum MessageStatus {
    /// It is not a message of this game, or not one that we can read.
    Unreadable,
    /// It is from someone else who wants the guest's seat. The host will decide who gets it.
    Rival,
    /// It has all that we know.
    UpToDate,
    /// It is out of date, so we should send ours.
    Behind,
    /// We have signed something in reply.
    Answered,
}

impl LocalPlayer {
    /// Whoever has the invitation's own key is the host. Anyone else starts without a seat.
    pub(super) fn new(invitation: Invitation, key: SigningKey) -> Self {
        Self {
            pair: StatementPair::new(&invitation),
            series_id: invitation.game_id(None),
            is_looking: key.verifying_key() != invitation.host,
            invitation,
            key,
            is_outdated: false,
        }
    }

    /// Our seat. A watcher has none.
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
        let series = self.series();
        let outcome = self.pair.outcome();
        let score = outcome.map_or(series.score, |outcome| series.score_with(outcome));
        [score[seat as usize], score[seat.other() as usize], score[2]]
    }

    /// Our seat, until one of the two players leaves.
    pub(super) fn active_seat(&self) -> Option<Seat> {
        self.seat().filter(|_| self.leaver().is_none())
    }

    pub(super) fn leaver(&self) -> Option<Seat> {
        let has_left = |&seat: &Seat| self.pair.said_by(seat).flags.left;
        Seat::BOTH.into_iter().find(has_left)
    }

    pub(super) fn has_left(&self) -> bool {
        self.seat().is_some_and(|seat| self.pair.flags(seat).left)
    }

    /// Whether we have no seat, and could take the guest's.
    pub(super) fn has_free_seat(&self) -> bool {
        self.seat().is_none() && self.pair.guest().is_none() && self.leaver().is_none()
    }

    pub(super) fn is_joining(&self) -> bool {
        self.has_free_seat() && !self.is_looking
    }

    pub(super) fn series(&self) -> &SeriesState {
        self.pair.series()
    }

    pub(super) fn is_over(&self) -> bool {
        self.pair.outcome().is_some()
    }

    /// Whether both seats are taken, and the current game is still being played.
    pub(super) fn is_playing(&self) -> bool {
        self.active_seat().is_some() && self.pair.guest().is_some() && !self.is_over()
    }

    pub(super) fn is_our_turn(&self) -> bool {
        let series = self.series();
        self.is_playing() && self.seat() == Some(series.seat_of(series.game.turn()))
    }

    pub(super) fn own_statement(&self) -> Option<&Statement> {
        Some(self.pair.said_by(self.seat()?))
    }

    pub(super) fn friend_sends_receipts(&self) -> bool {
        let friend = self.seat().map(Seat::other);
        friend.is_some_and(|seat| self.pair.said_by(seat).sends_receipts)
    }

    /// Whether we have signed something that the friend has not confirmed yet.
    pub(super) fn is_unconfirmed(&self) -> bool {
        let Some(seat) = self.seat() else {
            return self.is_joining();
        };
        !self.pair.flags(seat.other()).left && !self.pair.has_arrived_from(seat)
    }

    pub(super) fn has_message(&self) -> bool {
        self.is_joining() || self.seat().is_some() && !self.pair.is_empty()
    }

    /// The game's link, with the latest move in it. It leaves out the receipts, to be shorter.
    pub(super) fn link(&self) -> Invitation {
        let pair = self.pair_to_send().without_receipts();
        Invitation {
            message: (!pair.is_empty()).then(|| pair.write()),
            ..self.invitation.clone()
        }
    }

    /// The pair to publish. A guest takes the seat only when the relay echoes this, so if two
    /// join at once, the first to reach the relay gets it.
    pub(super) fn pair_to_send(&self) -> StatementPair {
        if !self.is_joining() {
            return self.pair.clone();
        }
        let statement = self.new_statement(Some(self.key.verifying_key()));
        self.pair_with(Seat::Guest, statement)
    }

    pub(super) fn receive(&mut self, text: &str) -> MessageStatus {
        let theirs = match StatementPair::read(&self.invitation, text) {
            Ok(theirs) => theirs,
            Err(MessageError::Invalid) => return MessageStatus::Unreadable,
            Err(MessageError::NewerVersion(signer)) => {
                let is_guest = self.pair.guest().is_none_or(|guest| guest == *signer);
                self.is_outdated |= is_guest || *signer == self.invitation.host;
                return MessageStatus::Unreadable;
            }
        };
        let had_seat = self.seat().is_some();
        let keeps_first = self.is_conflicting_step(&theirs) && self.sign_flags(|_| ());
        let merged = self.pair.merged(&theirs);
        self.is_outdated &= merged.without_receipts() == self.pair.without_receipts();
        self.pair = merged;
        // A player who has lost the seat must press Join to ask again.
        self.is_looking |= had_seat && self.seat().is_none();

        let has_request = self.pair.guest().is_some() && !self.pair.is_seat_given();
        let gives_seat = has_request && self.seat() == Some(Seat::Host) && self.sign_flags(|_| ());
        // Both have asked for a rematch at once.
        let agrees = self.is_over() && self.is_asking() && self.accept();
        if keeps_first || gives_seat || agrees {
            MessageStatus::Answered
        } else if self.is_joining() || theirs.merged(&self.pair) != theirs {
            MessageStatus::Behind
        } else if theirs == self.pair {
            MessageStatus::UpToDate
        } else {
            MessageStatus::Rival
        }
    }

    /// Whether the friend has signed two different versions of one step, from another tab or to
    /// cheat. The first one counts, and we sign it so that everyone agrees.
    fn is_conflicting_step(&self, theirs: &StatementPair) -> bool {
        let ours = &self.pair;
        let is_unsigned = |seat| !ours.has_signed_latest(seat) && !theirs.has_signed_latest(seat);
        let is_same_step = ours.series().step == theirs.series().step;
        let differs = is_same_step && ours.series() != theirs.series();
        differs && theirs.guest() == ours.guest() && self.seat().is_some_and(is_unsigned)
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
        let friend = self.seat().map(Seat::other);
        if let Some(signed) = friend.and_then(|friend| self.pair.signed_mut(friend)) {
            signed.confirm(receipt, &self.invitation, &self.key);
        }
    }

    /// Plays a move, which also takes a free seat. Returns whether a statement was signed.
    pub(super) fn play(&mut self, cell: Cell) -> bool {
        let seat = self.seat_to_move_from().filter(|_| !self.is_over());
        let series = seat.and_then(|seat| self.series().after_move(seat, cell));
        series.is_some_and(|series| self.commit(series, Flags::default()))
    }

    /// Asks for a take-back or, after the end, a rematch, which starts if both have asked.
    pub(super) fn ask(&mut self) -> bool {
        if self.is_over() && self.is_asked() {
            return self.accept();
        }
        let ask = |flags: &mut Flags| {
            flags.changes_of_mind += u8::from(flags.asks);
            flags.asks = true;
        };
        self.may_ask() && self.sign_flags(ask)
    }

    /// Withdraws our request for a rematch.
    pub(super) fn withdraw(&mut self) -> bool {
        let withdraw = |flags: &mut Flags| flags.changes_of_mind += 1;
        self.is_over() && self.is_asking() && self.sign_flags(withdraw)
    }

    pub(super) fn accept(&mut self) -> bool {
        let requested = self.requested_by_friend();
        requested.is_some_and(|series| self.commit(series, Flags::default()))
    }

    pub(super) fn refuse(&mut self) -> bool {
        self.requested_by_friend().is_some() && self.sign_flags(|flags| flags.refuses = true)
    }

    fn requested_by_friend(&self) -> Option<SeriesState> {
        let friend = self.seat().filter(|_| self.is_asked())?.other();
        self.series().asked_for_by(friend, self.pair.resigner())
    }

    pub(super) fn may_resign(&self) -> bool {
        self.is_playing() && self.pair.is_seat_given()
    }

    /// If the friend's version does not support resigning, this also leaves the game.
    pub(super) fn resign(&mut self) -> bool {
        let flags = Flags {
            left: !self.friend_sends_receipts(),
            resigned: self.seat(),
            ..Flags::default()
        };
        self.may_resign() && self.commit(self.series().clone(), flags)
    }

    pub(super) fn leave(&mut self) -> bool {
        self.sign_flags(|flags| flags.left = true)
    }

    /// The host may free the seat until the guest's first move, which is step 2 of the series.
    pub(super) fn may_free_seat(&self) -> bool {
        let is_host = self.seat() == Some(Seat::Host) && !self.has_left();
        is_host && self.pair.guest().is_some() && self.series().step < 2 && !self.is_over()
    }

    pub(super) fn free_seat(&mut self) -> bool {
        if !self.may_free_seat() {
            return false;
        }
        let mut statement = self.new_statement(None);
        statement.seating = statement.seating.saturating_add(1);
        self.pair = StatementPair::new(&self.invitation);
        self.pair = self.pair_with(Seat::Host, statement);
        true
    }

    /// A request that was refused cannot be repeated at the same step, so that nobody can nag.
    pub(super) fn may_ask(&self) -> bool {
        self.active_seat().is_some_and(|seat| {
            let flags = self.pair.flags(seat);
            let may_ask_again = flags.changes_of_mind < MAX_CHANGES_OF_MIND
                && !flags.is_asking()
                && !self.pair.flags(seat.other()).refuses;
            (!flags.asks || may_ask_again) && self.pair.guest().is_some() && self.can_ask(seat)
        })
    }

    /// Whether we are waiting for the friend's answer.
    pub(super) fn is_asking(&self) -> bool {
        let own = self.active_seat();
        own.is_some_and(|seat| self.awaits_answer(seat))
    }

    /// Whether the friend is waiting for our answer.
    pub(super) fn is_asked(&self) -> bool {
        let friend = self.active_seat().map(Seat::other);
        friend.is_some_and(|seat| self.awaits_answer(seat))
    }

    fn awaits_answer(&self, asker: Seat) -> bool {
        let is_refused = self.pair.flags(asker.other()).refuses;
        self.pair.flags(asker).is_asking() && !is_refused && self.can_ask(asker)
    }

    /// Whether there is anything to ask for. Each frame asks this, so it replays no game.
    fn can_ask(&self, asker: Seat) -> bool {
        self.is_over() || self.series().last_move_by(asker).is_some()
    }

    /// Changes our flags, and signs them together with the series as it is now.
    fn sign_flags(&mut self, change: fn(&mut Flags)) -> bool {
        let Some(mut flags) = self.seat().map(|seat| self.pair.flags(seat)) else {
            return false;
        };
        change(&mut flags);
        self.commit(self.series().clone(), flags)
    }

    fn commit(&mut self, series: SeriesState, flags: Flags) -> bool {
        let Some(seat) = self.seat_to_move_from().filter(|_| self.leaver().is_none()) else {
            return false;
        };
        let guest = match seat {
            Seat::Host => self.pair.guest(),
            Seat::Guest => Some(self.key.verifying_key()),
        };
        let mut statement = self.new_statement(guest);
        statement.series = series;
        statement.flags = flags;
        self.pair = self.pair_with(seat, statement);
        true
    }

    /// A statement of the series as it is now, with no flags set.
    fn new_statement(&self, guest: Option<VerifyingKey>) -> Statement {
        Statement {
            guest,
            seating: self.pair.seating(),
            series: self.series().clone(),
            flags: Flags::default(),
            sends_receipts: true,
        }
    }

    fn pair_with(&self, seat: Seat, statement: Statement) -> StatementPair {
        let signed = statement.sign(&self.invitation, &self.key);
        self.pair.with(seat, Some(signed))
    }
}
