//! Why a request to a relay has failed, and how long to wait before the next.

use std::time::Duration;

use super::wire::ResponseStatus;

/// The error's text is shown to the player.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub(super) enum RelayError {
    /// No response came, or the stream broke off.
    #[error("The connection is down. Trying again…")]
    Down,
    #[error("The relay says that this is too fast. Trying again…")]
    TooFast,
    #[error("The relay takes no more messages from here today. Show link sends your move.")]
    DailyLimit,
    #[error("The relay has too many listeners from this network. Next try in 5 minutes.")]
    StreamLimit,
    #[error("The relay does not allow this game. Show link sends your move.")]
    NotAllowed,
    #[error("The relay answers with error {0}. Trying again later…")]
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

    /// The pause after a lasting error. Public relays ban clients that keep asking.
    pub(super) fn long_pause(self) -> Option<Duration> {
        match self {
            Self::Down | Self::TooFast | Self::Status(408 | 500..) => None,
            Self::StreamLimit | Self::Status(_) => Some(Duration::from_secs(5 * 60)),
            Self::DailyLimit | Self::NotAllowed => Some(Duration::from_secs(60 * 60)),
        }
    }
}
