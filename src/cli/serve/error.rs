//! The reasons for which the relay refuses a request, and the response for each.

use axum::response::{IntoResponse, Response};
use axum::{Json, http::StatusCode};
use serde_json::json;

const NO_PAGE: &str = "this relay hosts no page; paste the invitation into the game";

pub(super) enum HttpError {
    NoPage,
    BadTopic,
    TooManyTopics,
    TooLarge,
    TooFast,
    TooManySubscriptions,
    RelayFull,
}

impl IntoResponse for HttpError {
    fn into_response(self) -> Response {
        // As in ntfy, the code's first three digits are the HTTP status.
        let (code, cause) = match self {
            Self::NoPage => (40401, NO_PAGE),
            Self::BadTopic => (40401, "a topic has up to 64 letters, digits, - and _"),
            Self::TooManyTopics => (40000, "too many topics for one subscription"),
            Self::TooLarge => (41300, "the message is too large once it is escaped"),
            Self::TooFast => (42901, "too many messages to this topic"),
            Self::TooManySubscriptions => (42903, "too many subscriptions from this address"),
            Self::RelayFull => (50300, "the relay has no room for a subscription"),
        };
        let status = StatusCode::from_u16(code / 100).unwrap_or(StatusCode::BAD_REQUEST);
        let body = json!({ "code": code, "http": status.as_u16(), "error": cause });
        (status, Json(body)).into_response()
    }
}
