//! A relay's requests, on a thread of their own. It ends when the `Wire` is dropped.

use std::{thread, time::Duration};

use reqwest::{Client, RequestBuilder, Response, redirect};
use serde::Deserialize;
use tokio::sync::mpsc;
use tokio::task::JoinHandle;
use tokio::time::{sleep, timeout};

use crate::platform::wire::{Answer, Report, Request};

/// How long a relay may take to answer.
const PATIENCE: Duration = Duration::from_secs(15);

/// A relay sends a sign of life this often, in seconds, unless it names another pace.
const USUAL_KEEPALIVE: u16 = 45;

/// A stream is dead when its sign of life is this late.
const GRACE: Duration = Duration::from_secs(8);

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
            if let (Ok(runtime), Ok(client)) = (runtime.enable_all().build(), client()) {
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

/// It obeys the system's proxy settings, trusts the system's certificates, and follows no redirect.
#[allow(
    deprecated,
    reason = "`ring` lacks post-quantum ciphers, but is far quicker to build"
)]
fn client() -> reqwest::Result<Client> {
    _ = rustls::crypto::ring::default_provider().install_default();
    let builder = || {
        Client::builder()
            .redirect(redirect::Policy::none())
            // Sooner than a relay would close it, so that no move sets out on a closing connection.
            .pool_idle_timeout(Duration::from_secs(5))
    };
    // A system that has no certificates can still reach a relay over plain HTTP.
    let without_certificates = |_| builder().tls_certs_only([]).build();
    builder().build().or_else(without_certificates)
}

#[derive(Clone)]
struct Caller<W> {
    client: Client,
    done: mpsc::Sender<Report>,
    wake: W,
}

/// A line of ntfy's stream.
#[derive(Deserialize)]
#[serde(tag = "event", rename_all = "lowercase")]
enum Event {
    Open {
        #[serde(default)]
        time: u64,
        keepalive: Option<u16>,
    },
    Message {
        topic: String,
        message: String,
        #[serde(default)]
        time: u64,
    },
}

/// The body of a refusal.
#[derive(Deserialize)]
struct Refusal {
    code: u32,
}

impl<W: Fn() + Clone + Send + Sync + 'static> Caller<W> {
    async fn work(self, mut jobs: mpsc::UnboundedReceiver<Job>) {
        let (mut stream, mut alarm) = (None, None);
        while let Some(job) = jobs.recv().await {
            let caller = self.clone();
            match job {
                Job::Request(Request::Listen(address)) => {
                    replace_task(&mut stream, Some(tokio::spawn(caller.listen(address))));
                }
                Job::Request(Request::Post(address, text)) => {
                    tokio::spawn(caller.post(address, text));
                }
                Job::WakeAfter(pause) => {
                    let next = pause.map(|pause| tokio::spawn(caller.ring(pause)));
                    replace_task(&mut alarm, next);
                }
            }
        }
    }

    async fn ring(self, pause: Duration) {
        sleep(pause).await;
        (self.wake)();
    }

    async fn post(self, address: String, text: String) {
        let answer = match send(self.client.post(address).body(text)).await {
            Some(response) => Some(answer_of(response).await),
            None => None,
        };
        self.report(Report::Posted(answer)).await;
    }

    async fn listen(self, address: String) {
        let mut refusal = None;
        match send(self.client.get(address)).await {
            Some(response) if response.status().is_success() => self.read_stream(response).await,
            Some(response) => refusal = Some(answer_of(response).await),
            None => {}
        }
        self.report(Report::Closed(refusal)).await;
    }

    /// Reads the stream until it ends or falls silent.
    async fn read_stream(&self, mut response: Response) {
        let (mut line, mut silence) = (Vec::new(), PATIENCE);
        while let Ok(Ok(Some(bytes))) = timeout(silence, response.chunk()).await {
            for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
                // What is cut here does not parse.
                line.extend(piece.iter().take(LONGEST_LINE - line.len()));
                if !piece.ends_with(b"\n") {
                    continue;
                }
                match serde_json::from_slice(&std::mem::take(&mut line)) {
                    Ok(Event::Open { time, keepalive }) => {
                        let seconds = keepalive.unwrap_or(USUAL_KEEPALIVE);
                        silence = Duration::from_secs(seconds.into()) + GRACE;
                        self.report(Report::Opened { time }).await;
                    }
                    Ok(Event::Message {
                        topic,
                        message: text,
                        time,
                    }) => {
                        self.report(Report::Message { topic, text, time }).await;
                    }
                    Err(_) => {}
                }
            }
        }
    }

    async fn report(&self, report: Report) {
        _ = self.done.send(report).await;
        (self.wake)();
    }
}

async fn send(request: RequestBuilder) -> Option<Response> {
    timeout(PATIENCE, request.send()).await.ok()?.ok()
}

/// Only a short body is read, since a relay could send one without end.
async fn answer_of(mut response: Response) -> Answer {
    let mut body = Vec::new();
    let read = async {
        while body.len() < LONGEST_LINE
            && let Ok(Some(bytes)) = response.chunk().await
        {
            body.extend(bytes);
        }
    };
    _ = timeout(PATIENCE, read).await;
    let refusal = serde_json::from_slice::<Refusal>(&body).ok();
    Answer {
        status: response.status().as_u16(),
        code: refusal.map(|refusal| refusal.code),
    }
}

fn replace_task(task: &mut Option<JoinHandle<()>>, next: Option<JoinHandle<()>>) {
    if let Some(old) = std::mem::replace(task, next) {
        old.abort();
    }
}
