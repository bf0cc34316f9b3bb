//! When to subscribe and when to publish. It is told the time, and makes no request itself.
//!
//! A player owes the relay a message until it has shown one that is up to date. That one rule sends
//! a move, sends it again if it was lost, restores a relay that has forgotten, and answers a friend
//! who is behind. Nothing is acknowledged, so a move costs one request.

use std::time::Duration;

use super::party::{Heard, Party};
use crate::platform::wire::{Report, Request};

/// Each try in a row doubles the pause before the next. The first lets old messages arrive.
const FIRST_PAUSE: Duration = Duration::from_millis(500);
const LONGEST_PAUSE: Duration = Duration::from_secs(24);

/// A subscription that has lasted this long was no failed try.
const STEADY: Duration = Duration::from_secs(10);

#[derive(Default)]
pub(super) struct Connection {
    listening: Tries,
    posting: Tries,
    opened_at: Option<Duration>,
    is_owing: bool,
    /// What is owed is our own news, and has not been tried yet.
    is_urgent: bool,
}

/// One kind of request, of which one is under way at a time.
#[derive(Default)]
struct Tries {
    is_under_way: bool,
    in_a_row: u32,
    next_at: Duration,
    /// The last one failed, with this status or with none.
    fault: Option<Option<u16>>,
}

impl Tries {
    /// Up to a quarter longer for some keys, so that a classroom does not come back all at once.
    fn pause(&mut self, party: &Party, now: Duration) {
        let pause = (FIRST_PAUSE * (1 << self.in_a_row.min(8))).min(LONGEST_PAUSE);
        self.next_at = now + pause + pause * party.key.verifying_key().as_bytes()[0].into() / 1024;
    }
}

impl Connection {
    /// The party has signed something.
    pub(super) fn hurry(&mut self) {
        (self.is_owing, self.is_urgent, self.posting.in_a_row) = (true, true, 0);
    }

    pub(super) fn is_owing(&self) -> bool {
        self.is_owing
    }

    pub(super) fn fault(&self) -> Option<Option<u16>> {
        let posting = self.posting.fault.filter(|_| self.is_owing);
        self.listening.fault.or(posting)
    }

    pub(super) fn take(&mut self, report: Report, party: &mut Party, now: Duration) {
        match report {
            Report::Opened if self.opened_at.is_some() => {}
            Report::Opened => {
                (self.opened_at, self.listening.fault) = (Some(now), None);
                (self.is_owing, self.posting.in_a_row) = (true, 0);
                self.posting.pause(party, now);
            }
            Report::Message(text) => self.hear(&text, party, now),
            Report::Closed(status) => {
                if self.opened_at.take().is_some_and(|it| now - it > STEADY) {
                    self.listening.in_a_row = 0;
                }
                (self.listening.is_under_way, self.listening.fault) = (false, Some(status));
                self.listening.pause(party, now);
            }
            Report::Posted(status) => {
                let is_taken = matches!(status, Some(200..300));
                self.posting.is_under_way = false;
                self.posting.fault = (!is_taken).then_some(status);
                self.posting.pause(party, now);
                // With no subscription there is no echo to wait for, and the relay may be back.
                if is_taken && self.opened_at.is_none() {
                    (self.is_owing, self.listening.next_at) = (self.is_urgent, now);
                }
            }
            Report::Resumed => {
                (self.listening.in_a_row, self.listening.next_at) = (0, now);
                self.posting.next_at = now;
            }
        }
    }

    fn hear(&mut self, text: &str, party: &mut Party, now: Duration) {
        let before = party.pair.clone();
        let heard = party.hear(text);
        // Only news shortens the pauses, so replayed messages cannot use up a player's allowance.
        if party.pair != before {
            (self.posting.in_a_row, self.listening.in_a_row) = (0, 0);
        }
        match heard {
            Heard::Answered => self.hurry(),
            Heard::UpToDate => {
                (self.is_owing, self.is_urgent, self.posting.fault) = (false, false, None)
            }
            Heard::Behind if !self.is_owing => {
                self.is_owing = true;
                self.posting.pause(party, now);
            }
            Heard::Behind | Heard::Nothing => {}
        }
    }

    /// The requests to make now.
    pub(super) fn requests(&mut self, party: &Party, now: Duration) -> Vec<Request> {
        let mut requests = Vec::new();
        if self.next_listen().is_some_and(|it| it <= now) {
            self.listening.is_under_way = true;
            self.listening.in_a_row += 1;
            let topic = party.invitation.topic();
            requests.push(Request::Listen(format!("{topic}/json?since=all")));
        }
        if self.next_post().is_some_and(|it| it <= now) {
            let message = party.message();
            (self.is_owing, self.is_urgent) = (message.is_some(), false);
            if let Some(message) = message {
                self.posting.is_under_way = true;
                self.posting.in_a_row += 1;
                // An ntfy server may otherwise pass each message on to a service for phones' alerts.
                let topic = party.invitation.topic();
                requests.push(Request::Post(format!("{topic}?firebase=no"), message));
            }
        }
        requests
    }

    /// When there will be a request to make, unless a report comes first.
    pub(super) fn next_request(&self) -> Option<Duration> {
        self.next_listen().into_iter().chain(self.next_post()).min()
    }

    fn next_listen(&self) -> Option<Duration> {
        (!self.listening.is_under_way).then_some(self.listening.next_at)
    }

    fn next_post(&self) -> Option<Duration> {
        let at = if self.is_urgent {
            Duration::ZERO
        } else {
            self.posting.next_at
        };
        (self.is_owing && !self.posting.is_under_way).then_some(at)
    }
}
