//! All that `serve` limits. `docs/live.md` states the same numbers.

use std::{net::IpAddr, time::Duration};

#[derive(Clone, Copy)]
pub(super) struct Limits {
    pub message_bytes: usize,
    /// A topic forgets its oldest messages beyond these. A game needs only the newest.
    pub topic_messages: usize,
    pub topic_bytes: usize,
    /// Of this, each topic has an equal share.
    pub all_topics_bytes: usize,
    pub age: Duration,
    pub topics: usize,
    /// Half of them may be subscriptions, so there is always room for a move.
    pub connections: usize,
    /// One address's share of the topics, and of the connections.
    pub each_address: usize,
    /// One address's requests to one topic: this many at once, and then one after each `pace`.
    pub burst: u32,
    pub pace: Duration,
    /// How long a request's head, and then its body, may take to arrive.
    pub patience: Duration,
    /// How often a quiet subscription gets a sign of life.
    pub keepalive: Duration,
}

impl Limits {
    pub(super) const USUAL: Self = Self {
        message_bytes: 4096,
        topic_messages: 256,
        topic_bytes: 64 * 1024,
        all_topics_bytes: 6 * 1024 * 1024,
        age: Duration::from_secs(12 * 60 * 60),
        topics: 4096,
        connections: 8192,
        each_address: 256,
        burst: 120,
        pace: Duration::from_millis(100),
        patience: Duration::from_secs(10),
        keepalive: Duration::from_secs(45),
    };

    /// There are fewer connections where the system allows a process fewer open files.
    pub(super) fn for_this_system() -> Self {
        const SPARE: u64 = 64;
        let wanted = Self::USUAL.connections as u64 + SPARE;
        let files = rlimit::increase_nofile_limit(wanted).unwrap_or(wanted);
        let connections = files.min(wanted).saturating_sub(SPARE) as usize;
        Self {
            connections,
            ..Self::USUAL
        }
    }

    /// Behind a proxy on this machine everyone comes from loopback, so that has no share.
    pub(super) fn share_of(&self, address: IpAddr) -> usize {
        if address == IpAddr::from([127, 0, 0, 1]) || address.is_ipv6() && address.is_loopback() {
            return usize::MAX;
        }
        self.each_address
    }
}
