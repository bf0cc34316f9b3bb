//! Makes a relay's requests on a separate thread, which ends when the `Wire` is dropped.

use std::{thread, time::Duration};

use reqwest::{Client, RequestBuilder, Response, redirect};
use serde::Deserialize;
use tokio::time::{sleep, timeout};
use tokio::{sync::mpsc, task::JoinHandle};

use super::{ResponseStatus, WireReport, WireRequest};

const RESPONSE_TIMEOUT: Duration = Duration::from_secs(15);

/// A relay sends a keepalive this often, in seconds, unless it names another interval.
const USUAL_KEEPALIVE: u16 = 45;

/// A stream is dead when its keepalive is this late.
const GRACE: Duration = Duration::from_secs(8);

/// The largest message fits this, even if all of it is escaped. Longer lines are skipped.
const LONGEST_LINE: usize = 32 * 1024;

pub(crate) struct Wire {
    jobs: mpsc::UnboundedSender<WireJob>,
    reports: mpsc::Receiver<WireReport>,
}

enum WireJob {
    Send(WireRequest),
    WakeAfter(Option<Duration>),
}

impl Wire {
    pub(crate) fn new(wake: impl Fn() + Clone + Send + Sync + 'static) -> Self {
        let (jobs, to_do) = mpsc::unbounded_channel();
        let (done, reports) = mpsc::channel(32);
        thread::spawn(move || {
            let mut runtime = tokio::runtime::Builder::new_current_thread();
            if let (Ok(runtime), Ok(client)) = (runtime.enable_all().build(), client()) {
                runtime.block_on(HttpWorker { client, done, wake }.work(to_do));
            }
        });
        Self { jobs, reports }
    }

    pub(crate) fn send(&self, request: WireRequest) {
        _ = self.jobs.send(WireJob::Send(request));
    }

    /// Wakes the window after `pause`. Each call cancels the one before.
    pub(crate) fn wake_after(&self, pause: Option<Duration>) {
        _ = self.jobs.send(WireJob::WakeAfter(pause));
    }

    pub(crate) fn next_report(&mut self) -> Option<WireReport> {
        self.reports.try_recv().ok()
    }
}

/// The client uses the system's proxy settings and certificates, and follows no redirect. Its TLS
/// comes from `ring`, which rustls marks as deprecated because it lacks post-quantum ciphers.
#[allow(deprecated, reason = "`ring` is far quicker to build")]
fn client() -> reqwest::Result<Client> {
    _ = rustls::crypto::ring::default_provider().install_default();
    let builder = || {
        Client::builder()
            .redirect(redirect::Policy::none())
            // This is shorter than a relay's timeout, so no move is sent on a closing connection.
            .pool_idle_timeout(Duration::from_secs(5))
    };
    // A system that has no certificates can still reach a relay over plain HTTP.
    let without_certificates = |_| builder().tls_certs_only([]).build();
    builder().build().or_else(without_certificates)
}

#[derive(Clone)]
struct HttpWorker<W> {
    client: Client,
    done: mpsc::Sender<WireReport>,
    wake: W,
}

/// A line of ntfy's stream.
#[derive(Deserialize)]
#[serde(tag = "event", rename_all = "lowercase")]
enum StreamLine {
    Open {
        #[serde(default)]
        time: u64,
        keepalive: Option<u16>,
    },
    Message {
        topic: String,
        #[serde(rename = "message")]
        text: String,
        #[serde(default)]
        time: u64,
    },
}

#[derive(Deserialize)]
struct ErrorBody {
    code: u32,
}

impl<W: Fn() + Clone + Send + Sync + 'static> HttpWorker<W> {
    async fn work(self, mut jobs: mpsc::UnboundedReceiver<WireJob>) {
        let mut stream = None;
        let mut alarm = None;
        while let Some(job) = jobs.recv().await {
            let worker = self.clone();
            match job {
                WireJob::Send(WireRequest::Listen(address)) => {
                    replace_task(&mut stream, Some(tokio::spawn(worker.listen(address))));
                }
                WireJob::Send(WireRequest::Post(address, text)) => {
                    tokio::spawn(worker.post(address, text));
                }
                WireJob::WakeAfter(pause) => {
                    let next = pause.map(|pause| tokio::spawn(worker.wake_after(pause)));
                    replace_task(&mut alarm, next);
                }
            }
        }
    }

    async fn wake_after(self, pause: Duration) {
        sleep(pause).await;
        (self.wake)();
    }

    async fn post(self, address: String, text: String) {
        let response = send(self.client.post(address).body(text)).await;
        let status = status_of(response).await;
        self.report(WireReport::Posted(status)).await;
    }

    async fn listen(self, address: String) {
        let mut refusal = None;
        match send(self.client.get(address)).await {
            Some(response) if response.status().is_success() => self.read_stream(response).await,
            response => refusal = status_of(response).await,
        }
        self.report(WireReport::Closed(refusal)).await;
    }

    /// Reads the stream until it ends or falls silent.
    async fn read_stream(&self, mut response: Response) {
        let mut line = Vec::new();
        let mut time_limit = RESPONSE_TIMEOUT;
        while let Ok(Ok(Some(bytes))) = timeout(time_limit, response.chunk()).await {
            for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
                // A line that is truncated here fails to parse, and so is skipped.
                line.extend(piece.iter().take(LONGEST_LINE - line.len()));
                if !piece.ends_with(b"\n") {
                    continue;
                }
                match serde_json::from_slice(&std::mem::take(&mut line)) {
                    Ok(StreamLine::Open { time, keepalive }) => {
                        let seconds = keepalive.unwrap_or(USUAL_KEEPALIVE);
                        time_limit = Duration::from_secs(seconds.into()) + GRACE;
                        self.report(WireReport::Opened { time }).await;
                    }
                    Ok(StreamLine::Message { topic, text, time }) => {
                        self.report(WireReport::Message { topic, text, time }).await;
                    }
                    Err(_) => {}
                }
            }
        }
    }

    async fn report(&self, report: WireReport) {
        _ = self.done.send(report).await;
        (self.wake)();
    }
}

async fn send(request: RequestBuilder) -> Option<Response> {
    timeout(RESPONSE_TIMEOUT, request.send()).await.ok()?.ok()
}

/// Only a short body is read, since a relay could send one without end.
async fn status_of(response: Option<Response>) -> Option<ResponseStatus> {
    let mut response = response?;
    let mut body = Vec::new();
    let read = async {
        while body.len() < LONGEST_LINE
            && let Ok(Some(bytes)) = response.chunk().await
        {
            body.extend(bytes);
        }
    };
    _ = timeout(RESPONSE_TIMEOUT, read).await;
    let status = response.status().as_u16();
    let error = serde_json::from_slice::<ErrorBody>(&body).ok();
    let code = error.map(|error| error.code);
    Some(ResponseStatus { status, code })
}

fn replace_task(task: &mut Option<JoinHandle<()>>, next: Option<JoinHandle<()>>) {
    if let Some(old) = std::mem::replace(task, next) {
        old.abort();
    }
}
