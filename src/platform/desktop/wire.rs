//! A live game's requests, on a thread of their own. It ends when the `Wire` is dropped.

use std::{thread, time::Duration};

use http_body_util::{BodyExt, Full};
use hyper::body::{Bytes, Incoming};
use hyper::{Method, Response};
use hyper_rustls::{HttpsConnector, HttpsConnectorBuilder};
use hyper_util::client::legacy::{Client, connect::HttpConnector};
use hyper_util::rt::{TokioExecutor, TokioTimer};
use rustls::crypto::ring;
use serde::Deserialize;
use tokio::sync::mpsc;
use tokio::time::{sleep, timeout};

use crate::platform::wire::{Report, Request};

/// How long a relay may take to answer.
const PATIENCE: Duration = Duration::from_secs(15);

/// A relay sends a sign of life every 45 seconds. A stream that misses two is dead.
const SILENCE: Duration = Duration::from_secs(100);

/// The largest message fits this, even if all of it is escaped. Longer lines are skipped.
const LONGEST_LINE: usize = 32 * 1024;

pub(crate) struct Wire {
    jobs: mpsc::UnboundedSender<Job>,
    reports: mpsc::Receiver<Report>,
}

enum Job {
    Request(Request),
    WakeAfter(Option<Duration>),
}

impl Wire {
    pub(crate) fn new(wake: impl Fn() + Clone + Send + Sync + 'static) -> Self {
        let ((jobs, to_do), (done, reports)) = (mpsc::unbounded_channel(), mpsc::channel(32));
        thread::spawn(move || {
            let mut runtime = tokio::runtime::Builder::new_current_thread();
            if let Ok(runtime) = runtime.enable_all().build() {
                let client = client();
                runtime.block_on(Caller { client, done, wake }.work(to_do));
            }
        });
        Self { jobs, reports }
    }

    pub(crate) fn send(&self, request: Request) {
        _ = self.jobs.send(Job::Request(request));
    }

    /// Each call cancels the one before.
    pub(crate) fn wake_after(&self, pause: Option<Duration>) {
        _ = self.jobs.send(Job::WakeAfter(pause));
    }

    pub(crate) fn next_report(&mut self) -> Option<Report> {
        self.reports.try_recv().ok()
    }
}

type Http = Client<HttpsConnector<HttpConnector>, Full<Bytes>>;

/// It trusts the system's certificates, and follows no redirect.
#[allow(
    deprecated,
    reason = "`ring` lacks post-quantum ciphers, but is far quicker to build"
)]
fn client() -> Http {
    let mut roots = rustls::RootCertStore::empty();
    roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
    let tls = rustls::ClientConfig::builder_with_provider(ring::default_provider().into());
    let tls = tls.with_safe_default_protocol_versions();
    let tls = tls
        .expect("ring has them all")
        .with_root_certificates(roots);
    let mut tcp = HttpConnector::new();
    tcp.enforce_http(false);
    tcp.set_nodelay(true);
    // After a laptop's sleep, this finds a dead connection sooner than the silence would.
    tcp.set_keepalive(Some(Duration::from_secs(20)));
    let https = HttpsConnectorBuilder::new().with_tls_config(tls.with_no_client_auth());
    Client::builder(TokioExecutor::new())
        .pool_timer(TokioTimer::new())
        // Sooner than a relay would close it, so that no move sets out on a closing connection.
        .pool_idle_timeout(Duration::from_secs(5))
        .build(https.https_or_http().enable_http1().wrap_connector(tcp))
}

#[derive(Clone)]
struct Caller<W> {
    client: Http,
    done: mpsc::Sender<Report>,
    wake: W,
}

/// A line of ntfy's stream.
#[derive(Deserialize)]
#[serde(tag = "event", rename_all = "lowercase")]
enum Event {
    Open,
    Message { message: String },
}

impl<W: Fn() + Clone + Send + Sync + 'static> Caller<W> {
    async fn work(self, mut jobs: mpsc::UnboundedReceiver<Job>) {
        let mut alarm = None;
        while let Some(job) = jobs.recv().await {
            let caller = self.clone();
            match job {
                Job::Request(request) => _ = tokio::spawn(caller.answer(request)),
                Job::WakeAfter(pause) => {
                    let next = pause.map(|pause| tokio::spawn(caller.ring(pause)));
                    std::mem::replace(&mut alarm, next).inspect(|it| it.abort());
                }
            }
        }
    }

    async fn ring(self, pause: Duration) {
        sleep(pause).await;
        (self.wake)();
    }

    async fn answer(self, request: Request) {
        let report = match request {
            Request::Listen(address) => Report::Closed(self.listen(address).await),
            Request::Post(address, text) => {
                let response = self.ask(Method::POST, address, text).await;
                Report::Posted(response.map(|it| it.status().as_u16()))
            }
        };
        self.report(report).await;
    }

    async fn ask(&self, method: Method, url: String, text: String) -> Option<Response<Incoming>> {
        let request = hyper::Request::builder().method(method).uri(url);
        let response = self.client.request(request.body(text.into()).ok()?);
        timeout(PATIENCE, response).await.ok()?.ok()
    }

    /// Reads the stream for as long as it lasts. Returns the status of a refusal.
    async fn listen(&self, address: String) -> Option<u16> {
        let mut response = self.ask(Method::GET, address, String::new()).await?;
        if !response.status().is_success() {
            return Some(response.status().as_u16());
        }
        let mut line = Vec::new();
        loop {
            let frame = timeout(SILENCE, response.frame()).await.ok()??.ok()?;
            let bytes = frame.into_data().unwrap_or_default();
            for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
                // What is cut here does not parse.
                line.extend(piece.iter().take(LONGEST_LINE - line.len()));
                if piece.ends_with(b"\n") {
                    match serde_json::from_slice(&std::mem::take(&mut line)) {
                        Ok(Event::Open) => self.report(Report::Opened).await,
                        Ok(Event::Message { message }) => {
                            self.report(Report::Message(message)).await
                        }
                        Err(_) => {}
                    }
                }
            }
        }
    }

    async fn report(&self, report: Report) {
        _ = self.done.send(report).await;
        (self.wake)();
    }
}
