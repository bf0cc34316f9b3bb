//! All that `serve` limits. `docs/relay.md` states the same numbers.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::time::Duration;

#[derive(Clone, Copy)]
pub(super) struct Limits {
    pub message_bytes: usize,
    /// A topic forgets its oldest messages beyond these. A game needs only the newest.
    pub topic_messages: usize,
    /// This counts the bytes that are kept, which are each message's escaped line of the stream.
    pub topic_bytes: usize,
    pub age: Duration,
    pub topics: usize,
    pub subscriptions: usize,
    pub subscriptions_per_client: usize,
    pub topics_per_subscription: usize,
    /// How many connections there may be besides the subscriptions.
    pub other_connections: usize,
    /// One client may post this many messages to a topic at once, and then one after each `pace`.
    pub burst: u32,
    pub pace: Duration,
    /// How long a request's head, and then its body, may take to arrive.
    pub patience: Duration,
    /// How long a client may leave an answer unread.
    pub unread: Duration,
    /// How often a quiet subscription gets a sign of life.
    pub keepalive: Duration,
}

impl Limits {
    pub(super) const USUAL: Self = Self {
        message_bytes: 4096,
        topic_messages: 32,
        topic_bytes: 8 * 1024,
        age: Duration::from_secs(30 * 24 * 60 * 60),
        topics: 4096,
        subscriptions: 4096,
        subscriptions_per_client: 256,
        topics_per_subscription: 64,
        other_connections: 2048,
        burst: 120,
        pace: Duration::from_millis(100),
        patience: Duration::from_secs(10),
        unread: Duration::from_secs(30),
        keepalive: Duration::from_secs(15),
    };

    /// There are fewer connections where the system allows a process fewer open files.
    pub(super) fn for_this_system() -> Self {
        const SPARE_FILES: u64 = 64;
        let wanted = (Self::USUAL.subscriptions + Self::USUAL.other_connections) as u64;
        let files = rlimit::increase_nofile_limit(wanted + SPARE_FILES).unwrap_or(u64::MAX);
        let connections = files.saturating_sub(SPARE_FILES).min(wanted) as usize;
        Self {
            subscriptions: connections * 2 / 3,
            other_connections: connections / 3,
            ..Self::USUAL
        }
    }
}

/// Whom a limit counts as one: an IPv4 address, or the 64-bit network that one IPv6 host is given.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Client(IpAddr);

impl Client {
    pub(super) fn at(address: IpAddr) -> Self {
        match address.to_canonical() {
            IpAddr::V6(address) if !address.is_loopback() => {
                Self(Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into())
            }
            address => Self(address),
        }
    }

    /// Such a client may be a proxy, through which everyone comes.
    pub(super) fn is_this_machine(self) -> bool {
        self.0.is_loopback()
    }

    /// The client that occurs most often, and how often. When room is short, it gives way first.
    pub(super) fn most_frequent(clients: impl Iterator<Item = Self>) -> Option<(Self, usize)> {
        let mut counts = HashMap::<Self, usize>::new();
        for client in clients {
            *counts.entry(client).or_default() += 1;
        }
        counts.into_iter().max_by_key(|&(_, count)| count)
    }
}
