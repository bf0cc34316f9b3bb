//! Accepts connections, and closes those that stall or that exceed the limit on their number.
//!
//! `axum::serve` has no such limits, so [`accept`] hands each connection to the routes itself.

use std::sync::{Arc, Mutex};
use std::{collections::BTreeMap, time::Duration};

use axum::Router;
use axum::http::{HeaderMap, Request};
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::task::{AbortHandle, yield_now};
use tokio_io_timeout::TimeoutWriter;

use super::limits::{Client, Limits};
use super::topics::lock;

/// The size of a connection's buffer in each direction, which also limits a request's head.
const BUFFER_BYTES: usize = 16 * 1024;

/// With more connections than this, a new one closes after its first request, since a connection
/// that waits for another request takes as much memory as a subscription.
const MAX_KEPT_ALIVE: usize = 128;

/// The connections that may be closed to make room, oldest first: all but the subscriptions.
type Closable = Arc<Mutex<BTreeMap<u64, (Client, AbortHandle)>>>;

/// The connection that a request came on. A route gets it from the request's extensions.
#[derive(Clone)]
pub(super) struct HttpConnection {
    pub client: Client,
    number: u64,
    closable: Closable,
}

impl HttpConnection {
    /// Stops this connection from being closed to make room.
    pub(super) fn keep_open(&self) {
        lock(&self.closable).remove(&self.number);
    }

    /// Counts this connection as `client`'s. A proxy may use one connection for many clients.
    fn assign_to(&mut self, client: Client) {
        self.client = client;
        if let Some((owner, _)) = lock(&self.closable).get_mut(&self.number) {
            *owner = client;
        }
    }
}

pub(super) async fn accept(listener: TcpListener, routes: Router, limits: Limits) {
    let closable = Closable::default();
    for number in 0.. {
        let Ok((stream, peer)) = listener.accept().await else {
            // The system has run out of files or memory, which may pass.
            tokio::time::sleep(Duration::from_millis(50)).await;
            continue;
        };
        if lock(&closable).len() >= limits.other_connections {
            close_one(&closable);
        }
        let client = Client::at(peer.ip());
        let connection = HttpConnection {
            client,
            number,
            closable: closable.clone(),
        };
        let task = tokio::spawn(handle(stream, connection, routes.clone(), limits));
        lock(&closable).insert(number, (client, task.abort_handle()));
        // Let an aborted task close its socket before the next connection is accepted.
        yield_now().await;
    }
}

/// Closes the oldest connection of the client that has the most, so that idle connections
/// cannot stop a move from being posted.
fn close_one(closable: &Closable) {
    let mut closable = lock(closable);
    let busiest = Client::most_frequent(closable.values().map(|&(client, _)| client));
    let busiest = busiest.map(|(client, _)| client);
    let mut own = closable.extract_if(.., |_, (client, _)| Some(*client) == busiest);
    if let Some((_, (_, task))) = own.next() {
        task.abort();
    }
}

async fn handle(stream: TcpStream, connection: HttpConnection, routes: Router, limits: Limits) {
    _ = stream.set_nodelay(true);
    let mut stream = TimeoutWriter::new(stream);
    stream.set_timeout(Some(limits.write_timeout));
    let routes = TowerToHyperService::new(routes);
    let service = service_fn(|mut request: Request<_>| {
        let forwarded = forwarded_client(request.headers()).filter(|_| limits.is_behind_proxy);
        let mut connection = connection.clone();
        connection.assign_to(forwarded.unwrap_or(connection.client));
        request.extensions_mut().insert(connection);
        // Boxed, the route's future is freed once the response begins, not when the stream ends.
        Box::pin(routes.call(request))
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new())
        .header_read_timeout(limits.request_timeout)
        .keep_alive(lock(&connection.closable).len() <= MAX_KEPT_ALIVE)
        .max_buf_size(BUFFER_BYTES);
    let stream = TokioIo::new(Box::pin(stream));
    _ = http.serve_connection(stream, service).await;
    lock(&connection.closable).remove(&connection.number);
}

/// Reads the last address in `X-Forwarded-For`. The proxy adds that one; the rest can be forged.
fn forwarded_client(headers: &HeaderMap) -> Option<Client> {
    let header = headers.get_all("x-forwarded-for").iter().next_back()?;
    let last = header.as_bytes().rsplit(|&byte| byte == b',').next()?;
    Some(Client::at(str::from_utf8(last).ok()?.trim().parse().ok()?))
}
