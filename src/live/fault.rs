//! Why a request to a relay has failed, and how long to leave the relay alone after that.

use std::time::Duration;

use crate::platform::wire::Answer;
use crate::view::words;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Fault {
    /// No answer came, or the stream broke off.
    Down,
    TooFast,
    DayUsedUp,
    TooManySubscriptions,
    NotAllowed,
    /// Any other status.
    Error(u16),
}

impl Fault {
    /// The codes are ntfy's.
    pub(super) fn of(answer: Option<Answer>) -> Self {
        match answer.map(|answer| (answer.status, answer.code)) {
            None => Self::Down,
            Some((429, Some(42908))) => Self::DayUsedUp,
            Some((429, Some(42903))) => Self::TooManySubscriptions,
            Some((429, _)) => Self::TooFast,
            Some((401 | 403, _)) => Self::NotAllowed,
            Some((status, _)) => Self::Error(status),
        }
    }

    /// The pause after a refusal that will not pass soon. Public relays ban those who keep asking.
    pub(super) fn long_pause(self) -> Option<Duration> {
        match self {
            Self::Down | Self::TooFast | Self::Error(408 | 500..) => None,
            Self::TooManySubscriptions | Self::Error(_) => Some(Duration::from_secs(5 * 60)),
            Self::DayUsedUp | Self::NotAllowed => Some(Duration::from_secs(60 * 60)),
        }
    }

    pub(super) fn sentence(self) -> String {
        match self {
            Self::Down => words::CONNECTION_IS_DOWN.into(),
            Self::TooFast => words::TOO_FAST.into(),
            Self::DayUsedUp => words::DAY_IS_USED_UP.into(),
            Self::TooManySubscriptions => words::TOO_MANY_SUBSCRIPTIONS.into(),
            Self::NotAllowed => words::NOT_ALLOWED.into(),
            Self::Error(status) => words::relay_error(status),
        }
    }
}
