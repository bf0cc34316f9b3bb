//! What a `Wire` is told and what it tells. It makes a live game's HTTP requests beside the frames,
//! and wakes the window when there is news. A desktop and a page each have their own.
//!
//! It holds only a few reports, and reads no further until they are taken, so a flood cannot grow it.

use serde::Deserialize;

pub(crate) enum Request {
    /// Subscribes to a topic, by its address. The answer is a stream that has no end.
    Listen(String),
    /// Publishes a message: the topic's address, and the text.
    Post(String, String),
}

/// A status that is `None` means that no answer came, or that the stream broke off.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Report {
    /// The subscription has begun. The topic's messages follow, old ones first.
    Opened,
    Message(String),
    /// The subscription was refused, or has ended.
    Closed(Option<u16>),
    Posted(Option<u16>),
    /// The device is back from sleep, or online again.
    #[allow(dead_code, reason = "only a page is told")]
    Resumed,
}
