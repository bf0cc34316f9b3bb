//! A `Wire` makes one relay's HTTP requests in the background, and wakes the window when it has
//! something to report. The desktop and the browser each have their own implementation.
//!
//! It queues only a few reports and then stops reading, so a flood cannot use up memory.

#[cfg_attr(target_arch = "wasm32", path = "browser.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "desktop.rs")]
mod host;

use serde::Deserialize;

pub(super) use host::Wire;

pub(crate) enum WireRequest {
    /// Subscribes at this address. The response is an endless stream. It replaces the previous
    /// stream, whose remaining messages are dropped.
    Listen(String),
    /// Publishes a message: the topic's address, and the text.
    Post(String, String),
}

/// What has happened on the connection to a relay. A status is `None` if no response came, or if
/// the stream broke off or fell silent. Times are seconds by the relay's clock.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum WireReport {
    /// The subscription has begun. The topics' messages follow, old ones first.
    Opened { time: u64 },
    /// A message on one of the topics.
    Message {
        topic: String,
        text: String,
        time: u64,
    },
    /// The subscription was refused, or has ended.
    Closed(Option<ResponseStatus>),
    /// A post has ended.
    Posted(Option<ResponseStatus>),
    /// The device is back from sleep, or online again.
    #[allow(dead_code, reason = "only a page is told")]
    Resumed,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub(crate) struct ResponseStatus {
    pub status: u16,
    /// ntfy's own code for a refusal.
    pub code: Option<u32>,
}
