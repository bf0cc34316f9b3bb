//! Requests and their answers: a file of the site, `POST /TOPIC`, or `GET /TOPIC/json`.

use std::{convert::Infallible, net::IpAddr};

use futures_lite::{StreamExt, stream};
use http_body_util::combinators::UnsyncBoxBody;
use http_body_util::{BodyExt, Limited, StreamBody};
use hyper::body::{Body, Bytes, Frame, Incoming};
use hyper::header::{
    ACCESS_CONTROL_ALLOW_ORIGIN, CACHE_CONTROL, CONNECTION, CONTENT_TYPE, HeaderValue,
    X_CONTENT_TYPE_OPTIONS,
};
use hyper::{Method, Request, Response, StatusCode, Uri};
use serde_json::json;
use tokio::time::timeout;

use super::limits::Limits;
use super::site::Site;
use super::topics::{Full, Topics, event};

type Answer = Response<UnsyncBoxBody<Bytes, Infallible>>;

/// A status, and its cause.
struct Refusal(StatusCode, String);

pub(super) struct Server {
    site: Option<Site>,
    pub topics: Topics,
    pub limits: Limits,
}

impl Server {
    pub(super) fn new(site: Option<Site>, limits: Limits) -> Self {
        let topics = Topics::new(limits);
        Self {
            site,
            topics,
            limits,
        }
    }

    /// `keep_open` is called if the connection becomes a subscription.
    pub(super) async fn answer(
        &self,
        request: Request<Incoming>,
        from: IpAddr,
        keep_open: impl Fn(),
    ) -> Answer {
        let (head, body) = request.into_parts();
        if let Some(file) = self.site.as_ref().and_then(|it| it.answer(&head)) {
            return file.map(whole);
        }
        let path = Vec::from_iter(head.uri.path().split('/').skip(1));
        let answer = match (head.method, &path[..]) {
            (Method::POST | Method::PUT, [name]) if is_topic(name) => {
                self.publish(name, from, body).await
            }
            (Method::GET, [name, "json"]) if is_topic(name) => {
                self.subscribe(name, from, &head.uri, keep_open)
            }
            (Method::GET, [""]) => Err(Refusal(StatusCode::NOT_FOUND, NO_PAGE.into())),
            _ => Err(Refusal(
                StatusCode::NOT_FOUND,
                "there is no such page".into(),
            )),
        };
        let mut answer = answer.unwrap_or_else(Refusal::into_answer);
        for (name, value) in [
            // A page on any host may use the relay.
            (ACCESS_CONTROL_ALLOW_ORIGIN, "*"),
            (CACHE_CONTROL, "no-store"),
            (X_CONTENT_TYPE_OPTIONS, "nosniff"),
        ] {
            answer
                .headers_mut()
                .insert(name, HeaderValue::from_static(value));
        }
        answer
    }

    async fn publish(&self, name: &str, from: IpAddr, body: Incoming) -> Result<Answer, Refusal> {
        let most = self.limits.message_bytes;
        let too_large = || {
            Refusal(
                StatusCode::PAYLOAD_TOO_LARGE,
                format!("a message has {most} bytes at most"),
            )
        };
        if body.size_hint().lower() > most as u64 {
            return Err(too_large());
        }
        let body = timeout(self.limits.patience, Limited::new(body, most).collect()).await;
        let body = body.map_err(|_| {
            Refusal(
                StatusCode::REQUEST_TIMEOUT,
                "the message did not arrive".into(),
            )
        })?;
        let bytes = body.map_err(|_| too_large())?.to_bytes();
        let text = str::from_utf8(&bytes)
            .map_err(|_| Refusal(StatusCode::BAD_REQUEST, "a message is UTF-8 text".into()))?;
        let line = self.topics.publish(name, from, text)?;
        Ok(typed("application/json", whole(line)))
    }

    fn subscribe(
        &self,
        name: &str,
        from: IpAddr,
        uri: &Uri,
        keep_open: impl Fn(),
    ) -> Result<Answer, Refusal> {
        let query = form_urlencoded::parse(uri.query().unwrap_or_default().as_bytes());
        let field = |name: &str| query.into_iter().find(|it| it.0 == name).map(|it| it.1);
        let is_poll = field("poll").is_some_and(|it| it == "1");
        let with_old = match field("since").as_deref() {
            None => is_poll,
            Some("all") => true,
            Some(_) => {
                return Err(Refusal(
                    StatusCode::BAD_REQUEST,
                    "this relay knows only since=all".into(),
                ));
            }
        };
        let mut subscription = self.topics.subscribe(name, from, with_old)?;
        let kind = "application/x-ndjson; charset=utf-8";
        if is_poll {
            let lines = std::iter::from_fn(|| subscription.next_kept());
            return Ok(typed(kind, whole(lines.flatten().collect())));
        }
        keep_open();
        let lines = stream::unfold(subscription, |mut it| async {
            Some((it.next_line().await?, it))
        });
        let lines = stream::once(event("open", name, None)).chain(lines);
        let body = StreamBody::new(lines.map(|line| Ok(Frame::data(line))));
        Ok(closing(typed(kind, body.boxed_unsync())))
    }
}

const NO_PAGE: &str = "this relay hosts no page; paste the invitation into the game";

fn is_topic(name: &str) -> bool {
    let is_plain = |it: u8| it.is_ascii_alphanumeric() || b"-_".contains(&it);
    (1..=64).contains(&name.len()) && name.bytes().all(is_plain)
}

fn whole(bytes: Bytes) -> UnsyncBoxBody<Bytes, Infallible> {
    http_body_util::Full::new(bytes).boxed_unsync()
}

fn typed(kind: &'static str, body: UnsyncBoxBody<Bytes, Infallible>) -> Answer {
    let mut answer = Response::new(body);
    answer
        .headers_mut()
        .insert(CONTENT_TYPE, HeaderValue::from_static(kind));
    answer
}

/// The connection ends with this answer.
fn closing(mut answer: Answer) -> Answer {
    answer
        .headers_mut()
        .insert(CONNECTION, HeaderValue::from_static("close"));
    answer
}

impl From<Full> for Refusal {
    fn from(full: Full) -> Self {
        let (status, cause) = match full {
            Full::Rate => (
                StatusCode::TOO_MANY_REQUESTS,
                "too many requests to this topic",
            ),
            Full::OwnTopics => (
                StatusCode::TOO_MANY_REQUESTS,
                "too many topics from this address",
            ),
            Full::Topics => (
                StatusCode::SERVICE_UNAVAILABLE,
                "the relay has no room for another topic",
            ),
            Full::Subscriptions => (
                StatusCode::SERVICE_UNAVAILABLE,
                "the relay has no room for another subscription",
            ),
        };
        Self(status, cause.into())
    }
}

impl Refusal {
    fn into_answer(self) -> Answer {
        let body = json!({ "http": self.0.as_u16(), "error": self.1 });
        let mut answer = typed("application/json", whole(format!("{body}\n").into()));
        *answer.status_mut() = self.0;
        answer
    }
}
