//! Why a request to a relay has failed, and how long to wait before the next.

use std::time::Duration;

use super::wire::ResponseStatus;
use crate::language::{Phrase, phrase};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum RelayError {
    /// No response came, or the stream broke off.
    Down,
    TooFast,
    DailyLimit,
    StreamLimit,
    NotAllowed,
    Status(u16),
}

impl RelayError {
    /// The five-digit codes are defined by ntfy.
    pub(super) fn from_response(response: Option<ResponseStatus>) -> Self {
        match response.map(|response| (response.status, response.code)) {
            None => Self::Down,
            Some((429, Some(42908))) => Self::DailyLimit,
            Some((429, Some(42903))) => Self::StreamLimit,
            Some((429, _)) => Self::TooFast,
            Some((401 | 403, _)) => Self::NotAllowed,
            Some((status, _)) => Self::Status(status),
        }
    }

    pub(super) fn message(self) -> Phrase {
        match self {
            Self::Down => phrase("relay-down"),
            Self::TooFast => phrase("relay-too-fast"),
            Self::DailyLimit => phrase("relay-daily-limit"),
            Self::StreamLimit => phrase("relay-stream-limit"),
            Self::NotAllowed => phrase("relay-not-allowed"),
            Self::Status(status) => phrase("relay-status").with("status", status),
        }
    }

    /// The pause after a lasting error. Public relays ban clients that keep asking.
    pub(super) fn long_pause(self) -> Option<Duration> {
        match self {
            Self::Down | Self::TooFast | Self::Status(408 | 500..) => None,
            Self::StreamLimit | Self::Status(_) => Some(Duration::from_secs(5 * 60)),
            Self::DailyLimit | Self::NotAllowed => Some(Duration::from_secs(60 * 60)),
        }
    }
}
