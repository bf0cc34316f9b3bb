//! When one game's message is next to be published. It is told the time, and makes no request.
//!
//! A message goes out for four reasons: we have signed something; we have a receipt to give; someone
//! has shown that they know less; or the friend has yet to confirm what we said.

use std::time::Duration;

const SECOND: Duration = Duration::from_secs(1);
const MINUTE: Duration = Duration::from_secs(60);
const HOUR: Duration = Duration::from_secs(3600);

/// The pauses after the first two copies of an unconfirmed message. A message that the relay has
/// not shown at all is also sent again after the first of them.
const QUICK_PAUSES: [Duration; 2] = [Duration::from_secs(10), Duration::from_secs(15)];

/// A friend who confirmed our last message quickly is likely to be there, and gets more quick copies.
const FURTHER_QUICK_PAUSES: [Duration; 6] = [Duration::from_secs(25); 6];

/// The last is repeated. It is short enough to keep a copy on a relay that forgets after 12 hours.
const SLOW_PAUSES: [Duration; 3] = [MINUTE.saturating_mul(15), HOUR, HOUR.saturating_mul(4)];

/// A receipt is sent at least one second after its message, and six at most.
const RECEIPT_DELAYS: [Duration; 2] = [SECOND, Duration::from_secs(6)];

/// Within that, it waits until this long after our last message. So in a quick game the next move
/// carries it, and it costs no request.
const RECEIPT_SPACING: Duration = Duration::from_secs(12);

/// An answer waits this long, since another message may make it needless. Each further answer with
/// no news between waits twice as long, up to an hour.
const ANSWER_DELAY: Duration = Duration::from_millis(500);

#[derive(Default)]
pub(super) struct Outbox {
    /// We have signed something that has not been tried yet.
    is_urgent: bool,
    /// When to send, unless the relay shows an up-to-date message first.
    due_at: Option<Duration>,
    /// How many up-to-date messages the relay has shown, and when it should get another.
    copies: usize,
    next_copy_at: Duration,
    is_friend_quick: bool,
    is_answer_planned: bool,
    /// The answers since the last news, and the earliest time for the next.
    answers: u32,
    next_answer_at: Duration,
    last_sent_at: Option<Duration>,
}

impl Outbox {
    pub(super) fn hurry(&mut self) {
        self.is_urgent = true;
    }

    pub(super) fn is_urgent(&self) -> bool {
        self.is_urgent
    }

    /// Whether a message waits for the relay, not counting further copies.
    pub(super) fn is_waiting(&self) -> bool {
        self.is_urgent || self.due_at.is_some()
    }

    /// Whether a friend who is there would have confirmed our message by now.
    pub(super) fn is_overdue(&self) -> bool {
        self.copies >= 2
    }

    /// Our statement has changed, or a new stream is about to show what the relay has.
    pub(super) fn forget_copies(&mut self) {
        self.copies = 0;
        self.next_copy_at = Duration::ZERO;
    }

    /// Only news shortens the pauses between answers, so that a replay of old messages cannot use up
    /// a player's allowance.
    pub(super) fn note_news(&mut self) {
        self.answers = 0;
        self.next_answer_at = Duration::ZERO;
    }

    /// The friend has confirmed our message.
    pub(super) fn note_arrival(&mut self) {
        self.is_friend_quick = self.copies <= self.quick_pauses().count();
    }

    /// The relay has an up-to-date message, which it got `age` ago.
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

    /// Someone knows less than we do.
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
        QUICK_PAUSES
            .into_iter()
            .chain(further.into_iter().flatten())
    }
}
