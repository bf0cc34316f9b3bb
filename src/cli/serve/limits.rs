//! Every limit that `serve` enforces. `docs/relay.md` states the same numbers.

use std::net::{IpAddr, Ipv6Addr};
use std::{collections::HashMap, time::Duration};

#[derive(Clone, Copy)]
pub(super) struct Limits {
    pub message_bytes: usize,
    /// How many messages a topic keeps. The oldest are dropped, since a game needs only the newest.
    pub topic_messages: usize,
    /// How many bytes a topic keeps, counting each message as its escaped line of JSON.
    pub topic_bytes: usize,
    pub message_age: Duration,
    pub topics: usize,
    pub subscriptions: usize,
    pub subscriptions_per_client: usize,
    pub topics_per_subscription: usize,
    /// How many connections there may be besides the subscriptions.
    pub other_connections: usize,
    /// How many messages a client may post to a topic at once. One more is allowed each interval.
    pub burst: u32,
    pub post_interval: Duration,
    /// How long a request's head, and then its body, may take to arrive.
    pub request_timeout: Duration,
    /// How long a client may leave a response unread.
    pub write_timeout: Duration,
    /// How often a quiet subscription gets a `keepalive` event.
    pub keepalive: Duration,
    /// Whether clients are told apart by `X-Forwarded-For` rather than by their sockets' addresses.
    pub is_behind_proxy: bool,
}

impl Limits {
    pub(super) const DEFAULT: Self = Self {
        message_bytes: 4096,
        topic_messages: 32,
        topic_bytes: 8 * 1024,
        message_age: Duration::from_secs(30 * 24 * 60 * 60),
        topics: 4096,
        subscriptions: 4096,
        subscriptions_per_client: 256,
        topics_per_subscription: 64,
        other_connections: 2048,
        burst: 120,
        post_interval: Duration::from_millis(100),
        request_timeout: Duration::from_secs(10),
        write_timeout: Duration::from_secs(30),
        keepalive: Duration::from_secs(15),
        is_behind_proxy: false,
    };

    /// Returns the default limits, with fewer connections if the system allows too few open files.
    pub(super) fn for_this_system() -> Self {
        const SPARE_FILES: u64 = 64;
        let wanted = (Self::DEFAULT.subscriptions + Self::DEFAULT.other_connections) as u64;
        let files = rlimit::increase_nofile_limit(wanted + SPARE_FILES).unwrap_or(u64::MAX);
        let connections = files.saturating_sub(SPARE_FILES).min(wanted) as usize;
        Self {
            subscriptions: connections * 2 / 3,
            other_connections: connections / 3,
            ..Self::DEFAULT
        }
    }
}

/// What the limits count as one client: an IPv4 address, or the /64 network of one IPv6 host.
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

    /// Whether the client is on this machine, and so may be a proxy that carries every player.
    pub(super) fn is_this_machine(self) -> bool {
        self.0.is_loopback()
    }

    /// Returns the client that occurs most often, and how often.
    pub(super) fn most_frequent(clients: impl Iterator<Item = Self>) -> Option<(Self, usize)> {
        let mut counts = HashMap::<Self, usize>::new();
        for client in clients {
            *counts.entry(client).or_default() += 1;
        }
        counts.into_iter().max_by_key(|&(_, count)| count)
    }
}
