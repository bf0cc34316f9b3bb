//! Connections: whom each counts for, how long it may stall, and which one makes room.
//!
//! `axum::serve` has no such limits, so this loop hands each connection to the routes itself.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};
use std::{net::IpAddr, time::Duration};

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

/// The most that is buffered for a connection each way, and so the size of a request's head.
const BUFFER: usize = 16 * 1024;

/// A connection that waits for a further request takes as much memory as a subscription. Beyond
/// this many, new ones close after their first.
const REUSED: usize = 128;

pub(super) struct Server {
    pub routes: Router,
    pub limits: Limits,
    pub is_behind_proxy: bool,
}

/// All connections but the subscriptions, by their numbers, and so oldest first.
type Closable = Arc<Mutex<BTreeMap<u64, (Client, AbortHandle)>>>;

/// Each request carries this to its route.
#[derive(Clone)]
pub(super) struct Connection {
    pub client: Client,
    number: u64,
    closable: Closable,
}

impl Connection {
    /// From now on it is not closed to make room.
    pub(super) fn keep_open(&self) {
        lock(&self.closable).remove(&self.number);
    }

    /// A proxy may use one connection for one client after another.
    fn on_behalf_of(&self, client: Client) -> Self {
        if let Some((counted_for, _)) = lock(&self.closable).get_mut(&self.number) {
            *counted_for = client;
        }
        Self {
            client,
            ..self.clone()
        }
    }
}

pub(super) async fn accept(listener: TcpListener, server: Arc<Server>) {
    let closable = Closable::default();
    for number in 0.. {
        let Ok((stream, peer)) = listener.accept().await else {
            // The system is short of something, for now.
            tokio::time::sleep(Duration::from_millis(50)).await;
            continue;
        };
        if lock(&closable).len() >= server.limits.other_connections {
            close_one(&closable);
        }
        let client = Client::at(peer.ip());
        let connection = Connection {
            client,
            number,
            closable: closable.clone(),
        };
        let task = tokio::spawn(converse(stream, connection, server.clone()));
        lock(&closable).insert(number, (client, task.abort_handle()));
        // A connection that has made room closes before the next comes.
        yield_now().await;
    }
}

/// Closes the oldest connection of the client that has the most, so that connections which only
/// sit there cannot keep a move out.
fn close_one(closable: &Closable) {
    let mut closable = lock(closable);
    let busiest = Client::most_frequent(closable.values().map(|&(client, _)| client));
    let busiest = busiest.map(|(client, _)| client);
    let mut own = closable.extract_if(.., |_, (client, _)| Some(*client) == busiest);
    if let Some((_, (_, task))) = own.next() {
        task.abort();
    }
}

async fn converse(stream: TcpStream, connection: Connection, server: Arc<Server>) {
    _ = stream.set_nodelay(true);
    let mut stream = TimeoutWriter::new(stream);
    stream.set_timeout(Some(server.limits.unread));
    let routes = TowerToHyperService::new(server.routes.clone());
    let answer = service_fn(|mut request: Request<_>| {
        let forwarded = forwarded_client(request.headers()).filter(|_| server.is_behind_proxy);
        let connection = connection.on_behalf_of(forwarded.unwrap_or(connection.client));
        request.extensions_mut().insert(connection);
        // The box is freed once the answer has begun, so a subscription does not keep its memory.
        Box::pin(routes.call(request))
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new())
        .header_read_timeout(server.limits.patience)
        .keep_alive(lock(&connection.closable).len() <= REUSED)
        .max_buf_size(BUFFER);
    let stream = TokioIo::new(Box::pin(stream));
    _ = http.serve_connection(stream, answer).await;
    lock(&connection.closable).remove(&connection.number);
}

/// The proxy adds the last address. A client can put whatever it likes before that.
fn forwarded_client(headers: &HeaderMap) -> Option<Client> {
    let header = headers.get_all("x-forwarded-for").iter().next_back()?;
    let last = header.as_bytes().rsplit(|&byte| byte == b',').next()?;
    let address: IpAddr = str::from_utf8(last).ok()?.trim().parse().ok()?;
    Some(Client::at(address))
}
