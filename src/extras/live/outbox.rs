//! Decides when one game's message is next sent. The caller passes in the time and sends it.
//!
//! A message is sent for four reasons: we have signed something; we have a receipt to give; someone
//! has sent an outdated message; or the friend has yet to confirm our statement.

use std::time::Duration;

const HOUR: Duration = Duration::from_hours(1);

/// The pauses after the first two copies of an unconfirmed message. A message that the relay has
/// not shown at all is also sent again after the first of them.
const QUICK_PAUSES: [Duration; 2] = [Duration::from_secs(10), Duration::from_secs(15)];

/// A friend who confirmed our last message quickly is probably online, and gets more quick copies.
const FURTHER_QUICK_PAUSES: [Duration; 6] = [Duration::from_secs(25); 6];

/// The pauses after that. The last one repeats, often enough for a relay that stores 12 hours.
const SLOW_PAUSES: [Duration; 3] = [Duration::from_mins(15), HOUR, Duration::from_hours(4)];

/// A receipt is sent at least one second after its message, and six at most.
const RECEIPT_DELAYS: [Duration; 2] = [Duration::from_secs(1), Duration::from_secs(6)];

/// Within those limits, a receipt waits until this long after our last message. In a quick game the
/// next move then carries it, which saves a request.
const RECEIPT_SPACING: Duration = Duration::from_secs(12);

/// An answer to an outdated message waits this long, since another message may make it unnecessary.
/// The delay doubles with each answer, up to an hour, until the game changes.
const ANSWER_DELAY: Duration = Duration::from_millis(500);

#[derive(Default)]
pub(super) struct Outbox {
    /// We have signed a statement, and have not tried to send it yet.
    pub is_urgent: bool,
    /// When to send, unless the relay shows an up-to-date message first.
    due_at: Option<Duration>,
    /// How many up-to-date messages the relay has shown, and when it should get another.
    copies: usize,
    next_copy_at: Duration,
    is_friend_quick: bool,
    is_answer_planned: bool,
    /// The answers sent since the game last changed, and the earliest time for the next.
    answers: u32,
    next_answer_at: Duration,
    last_sent_at: Option<Duration>,
}

impl Outbox {
    /// Whether a message waits for the relay, not counting further copies.
    pub(super) fn is_waiting(&self) -> bool {
        self.is_urgent || self.due_at.is_some()
    }

    /// Whether a friend who is online would have confirmed our message by now.
    pub(super) fn is_overdue(&self) -> bool {
        self.copies >= 2
    }

    /// Called when our statement changes, or a new stream is about to show what the relay has.
    pub(super) fn forget_copies(&mut self) {
        self.copies = 0;
        self.next_copy_at = Duration::ZERO;
    }

    /// Only a change to the game resets the delay of answers, so that replaying old messages cannot
    /// use up a player's rate limit.
    pub(super) fn note_change(&mut self) {
        self.answers = 0;
        self.next_answer_at = Duration::ZERO;
    }

    /// Records that the friend has confirmed our message.
    pub(super) fn note_arrival(&mut self) {
        self.is_friend_quick = self.copies <= self.quick_pauses().count();
    }

    /// Records that the relay has an up-to-date message, which it got `age` ago.
    pub(super) fn note_copy(&mut self, age: Duration, now: Duration) {
        let mut pauses = self.quick_pauses().chain(SLOW_PAUSES);
        let pause = pauses.nth(self.copies).unwrap_or(SLOW_PAUSES[2]);
        self.next_copy_at = now + pause.saturating_sub(age);
        self.copies += 1;
        self.is_urgent = false;
        self.is_answer_planned = false;
        self.due_at = None;
    }

    pub(super) fn note_sent(&mut self, now: Duration) {
        self.is_urgent = false;
        self.due_at = Some(now + QUICK_PAUSES[0]);
        self.next_copy_at = now + QUICK_PAUSES[0];
        self.last_sent_at = Some(now);
        if std::mem::take(&mut self.is_answer_planned) {
            self.answers += 1;
            self.next_answer_at = now + (ANSWER_DELAY * (1 << self.answers.min(13))).min(HOUR);
        }
    }

    /// Schedules an answer to an outdated message.
    pub(super) fn plan_answer(&mut self, now: Duration) {
        self.is_answer_planned = true;
        self.send_by(self.next_answer_at.max(now + ANSWER_DELAY));
    }

    pub(super) fn plan_receipt(&mut self, now: Duration) {
        let spaced = self.last_sent_at.map_or(now, |at| at + RECEIPT_SPACING);
        let [soonest, latest] = RECEIPT_DELAYS.map(|delay| now + delay);
        self.send_by(spaced.clamp(soonest, latest));
    }

    pub(super) fn send_by(&mut self, at: Duration) {
        self.due_at = Some(self.due_at.map_or(at, |due_at| due_at.min(at)));
    }

    /// When the next message is due, if the relay is to get this many copies.
    pub(super) fn next_message(&self, wanted_copies: usize) -> Option<Duration> {
        let copy_at = (self.copies < wanted_copies).then_some(self.next_copy_at);
        self.due_at.into_iter().chain(copy_at).min()
    }

    fn quick_pauses(&self) -> impl Iterator<Item = Duration> + use<> {
        let further = self.is_friend_quick.then_some(FURTHER_QUICK_PAUSES);
        let further = further.into_iter().flatten();
        QUICK_PAUSES.into_iter().chain(further)
    }
}
