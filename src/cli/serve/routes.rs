//! The HTTP routes: `POST /TOPIC`, `GET /TOPIC,TOPIC/json`, or a file of the site.

use std::convert::Infallible;

use axum::body::Body;
use axum::extract::{Path, Query, State};
use axum::http::header::{CACHE_CONTROL, CONNECTION, CONTENT_TYPE, X_CONTENT_TYPE_OPTIONS};
use axum::http::{HeaderName, HeaderValue, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::{any_service, get, post};
use axum::{Extension, Router};
use futures_lite::{StreamExt, stream};
use serde::Deserialize;
use serde_json::json;
use tower_http::cors::{Any, CorsLayer};
use tower_http::limit::RequestBodyLimitLayer;
use tower_http::set_header::SetResponseHeaderLayer;
use tower_http::timeout::TimeoutLayer;

use super::topics::{Topics, event_line};
use super::{connections::HttpConnection, error::HttpError, site::Site};

const JSON_LINES: (HeaderName, &str) = (CONTENT_TYPE, "application/x-ndjson; charset=utf-8");

pub(super) fn routes(topics: Topics, site: Option<Site>) -> Router {
    let limits = topics.limits;
    let header =
        |name, value| SetResponseHeaderLayer::if_not_present(name, HeaderValue::from_static(value));
    let files = match site {
        Some(site) => any_service(site.into_service()).layer(header(CACHE_CONTROL, "no-cache")),
        None => get(async || HttpError::NoPage),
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
            TimeoutLayer::with_status_code(StatusCode::REQUEST_TIMEOUT, limits.request_timeout),
        ))
        .with_state(topics)
}

async fn publish(
    State(topics): State<Topics>,
    Extension(connection): Extension<HttpConnection>,
    Path(name): Path<String>,
    text: String,
) -> Result<Response, HttpError> {
    if !is_topic(&name) {
        return Err(HttpError::BadTopic);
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
    Extension(connection): Extension<HttpConnection>,
    Path(list): Path<String>,
    Query(query): Query<SubscribeQuery>,
) -> Result<Response, HttpError> {
    let names = Vec::from_iter(list.split(','));
    if !names.iter().all(|name| is_topic(name)) {
        return Err(HttpError::BadTopic);
    }
    if names.len() > topics.limits.topics_per_subscription {
        return Err(HttpError::TooManyTopics);
    }
    let is_poll = query.poll == Some(1);
    let with_old = is_poll || query.since.is_some();
    let mut subscription = topics.subscribe(&names, connection.client, with_old)?;
    if is_poll {
        let lines = std::iter::from_fn(move || subscription.next_stored());
        let body = Body::from_stream(stream::iter(lines).map(Ok::<_, Infallible>));
        return Ok(([JSON_LINES], body).into_response());
    }

    connection.keep_open();
    let keepalive = topics.limits.keepalive.as_secs();
    let open = event_line(json!({ "event": "open", "topic": list, "keepalive": keepalive }));
    let lines = stream::unfold(subscription, |mut subscription| async {
        Some((subscription.next_line().await?, subscription))
    });
    let body = Body::from_stream(stream::once(open).chain(lines).map(Ok::<_, Infallible>));
    Ok(([JSON_LINES, (CONNECTION, "close")], body).into_response())
}

fn is_topic(name: &str) -> bool {
    let is_allowed = |byte: u8| byte.is_ascii_alphanumeric() || b"-_".contains(&byte);
    (1..=64).contains(&name.len()) && name.bytes().all(is_allowed)
}
