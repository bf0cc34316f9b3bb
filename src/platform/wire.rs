//! What a `Wire` is told and what it tells. It makes one relay's HTTP requests beside the frames,
//! and wakes the window when there is news. A desktop and a page each have their own.
//!
//! It holds only a few reports, and reads no further until they are taken, so a flood cannot grow it.

use bevy::prelude::Resource;
use serde::Deserialize;

pub(crate) enum Request {
    /// Subscribes at this address. The answer is a stream that has no end. It replaces the stream
    /// before it, of which nothing more is reported.
    Listen(String),
    /// Publishes a message: the topic's address, and the text.
    Post(String, String),
}

/// An answer that is `None` never came, or was a stream that broke off or fell silent. Times are
/// seconds by the relay's clock.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Report {
    /// The subscription has begun. The topics' messages follow, old ones first.
    Opened {
        time: u64,
    },
    Message {
        topic: String,
        text: String,
        time: u64,
    },
    /// The subscription was refused, or has ended.
    Closed(Option<Answer>),
    Posted(Option<Answer>),
    /// The device is back from sleep, or online again.
    #[allow(dead_code, reason = "only a page is told")]
    Resumed,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub(crate) struct Answer {
    pub status: u16,
    /// ntfy's own code for a refusal.
    pub code: Option<u32>,
}

/// Over plain HTTP all of a browser's tabs share six connections to a host. So only one tab listens
/// to the relays, and the others learn the news through the save.
#[derive(Resource, Default)]
pub(crate) struct AnotherTabListens(pub bool);
