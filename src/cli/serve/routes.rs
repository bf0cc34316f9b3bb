//! Requests and their answers: `POST /TOPIC`, `GET /TOPIC,TOPIC/json`, or a file of the site.

use std::convert::Infallible;

use axum::body::Body;
use axum::extract::{Path, Query, State};
use axum::http::header::{CACHE_CONTROL, CONNECTION, CONTENT_TYPE, X_CONTENT_TYPE_OPTIONS};
use axum::http::{HeaderName, HeaderValue, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::{any_service, get, post};
use axum::{Extension, Json, Router};
use futures_lite::{StreamExt, stream};
use serde::Deserialize;
use serde_json::json;
use tower_http::cors::{Any, CorsLayer};
use tower_http::limit::RequestBodyLimitLayer;
use tower_http::set_header::SetResponseHeaderLayer;
use tower_http::timeout::TimeoutLayer;

use super::connections::Connection;
use super::site::Site;
use super::topics::{Exceeded, Topics, event_line};

const LINES: (HeaderName, &str) = (CONTENT_TYPE, "application/x-ndjson; charset=utf-8");

pub(super) fn routes(topics: Topics, site: Option<Site>) -> Router {
    let limits = topics.limits;
    let header =
        |name, value| SetResponseHeaderLayer::if_not_present(name, HeaderValue::from_static(value));
    let files = match site {
        Some(site) => any_service(site.into_service()).layer(header(CACHE_CONTROL, "no-cache")),
        None => get(async || Refusal::NO_PAGE),
    };
    // A file at the top of the site has a path of the same form as a topic's.
    let topic = post(publish).put(publish).fallback_service(files.clone());
    Router::new()
        .route("/{topic}", topic)
        .route("/{topic}/json", get(subscribe))
        .fallback_service(files)
        .layer((
            // A page on any host may use the relay.
            CorsLayer::new().allow_origin(Any),
            header(CACHE_CONTROL, "no-store"),
            header(X_CONTENT_TYPE_OPTIONS, "nosniff"),
            RequestBodyLimitLayer::new(limits.message_bytes),
            TimeoutLayer::with_status_code(StatusCode::REQUEST_TIMEOUT, limits.patience),
        ))
        .with_state(topics)
}

async fn publish(
    State(topics): State<Topics>,
    Extension(connection): Extension<Connection>,
    Path(name): Path<String>,
    text: String,
) -> Result<Response, Refusal> {
    if !is_topic(&name) {
        return Err(Refusal::NO_TOPIC);
    }
    let line = topics.publish(&name, connection.client, &text)?;
    Ok(([(CONTENT_TYPE, "application/json")], line).into_response())
}

#[derive(Deserialize)]
struct SubscribeQuery {
    since: Option<Since>,
    poll: Option<u8>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Since {
    All,
}

async fn subscribe(
    State(topics): State<Topics>,
    Extension(connection): Extension<Connection>,
    Path(list): Path<String>,
    Query(query): Query<SubscribeQuery>,
) -> Result<Response, Refusal> {
    let names = Vec::from_iter(list.split(','));
    if !names.iter().all(|name| is_topic(name)) {
        return Err(Refusal::NO_TOPIC);
    }
    if names.len() > topics.limits.topics_per_subscription {
        return Err(Refusal::TOO_MANY_TOPICS);
    }
    let is_poll = query.poll == Some(1);
    let with_old = is_poll || query.since.is_some();
    let mut subscription = topics.subscribe(&names, connection.client, with_old)?;
    if is_poll {
        let lines = std::iter::from_fn(move || subscription.next_kept());
        let body = Body::from_stream(stream::iter(lines).map(Ok::<_, Infallible>));
        return Ok(([LINES], body).into_response());
    }

    connection.keep_open();
    let keepalive = topics.limits.keepalive.as_secs();
    let open = event_line(json!({ "event": "open", "topic": list, "keepalive": keepalive }));
    let lines = stream::unfold(subscription, |mut subscription| async {
        Some((subscription.next_line().await?, subscription))
    });
    let body = Body::from_stream(stream::once(open).chain(lines).map(Ok::<_, Infallible>));
    Ok(([LINES, (CONNECTION, "close")], body).into_response())
}

fn is_topic(name: &str) -> bool {
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"-_".contains(&byte);
    (1..=64).contains(&name.len()) && name.bytes().all(is_plain)
}

/// A code and its cause. As in ntfy, the code's first three digits are the HTTP status.
struct Refusal(u16, &'static str);

impl Refusal {
    const NO_PAGE: Self = Self(
        40401,
        "this relay hosts no page; paste the invitation into the game",
    );
    const NO_TOPIC: Self = Self(40401, "a topic has up to 64 letters, digits, - and _");
    const TOO_MANY_TOPICS: Self = Self(40000, "too many topics for one subscription");
}

impl From<Exceeded> for Refusal {
    fn from(limit: Exceeded) -> Self {
        match limit {
            Exceeded::Size => Self(41300, "the message is too large once it is escaped"),
            Exceeded::Rate => Self(42901, "too many messages to this topic"),
            Exceeded::OwnSubscriptions => Self(42903, "too many subscriptions from this address"),
            Exceeded::Subscriptions => Self(50300, "the relay has no room for a subscription"),
        }
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let Self(code, cause) = self;
        let status = StatusCode::from_u16(code / 100).unwrap_or(StatusCode::BAD_REQUEST);
        let body = json!({ "code": code, "http": status.as_u16(), "error": cause });
        (status, Json(body)).into_response()
    }
}
