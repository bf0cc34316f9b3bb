//! Connections: who is let in, and who makes room.

use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, Mutex};
use std::{convert::Infallible, net::IpAddr, time::Duration};

use hyper::{server::conn::http1, service::service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::{TcpListener, TcpStream};
use tokio::task::{AbortHandle, yield_now};

use super::limits::Limits;
use super::routes::Server;
use super::topics::lock;

/// The most that is buffered for a connection each way, and so the size of a request's head.
const BUFFER: usize = 16 * 1024;

/// A connection that waits for a further request takes as much memory as a subscription. Beyond
/// this many, new ones close after their first.
const REUSED: usize = 128;

#[derive(Default)]
struct Open {
    count: usize,
    by_address: HashMap<IpAddr, usize>,
    /// All but the subscriptions, oldest first.
    passing: BTreeMap<u64, AbortHandle>,
}

/// One connection's place among those that are open. Dropping it gives the place up.
struct Place {
    open: Arc<Mutex<Open>>,
    id: u64,
    address: IpAddr,
}

pub(super) async fn accept(listener: TcpListener, server: Arc<Server>) {
    let open = Arc::<Mutex<Open>>::default();
    for id in 0.. {
        let Ok((stream, peer)) = listener.accept().await else {
            // The system is short of something, for now.
            tokio::time::sleep(Duration::from_millis(50)).await;
            continue;
        };
        let address = peer.ip().to_canonical();
        if lock(&open).admit(address, &server.limits) {
            let place = Place {
                open: open.clone(),
                id,
                address,
            };
            let task = tokio::spawn(converse(stream, place, server.clone()));
            lock(&open).passing.insert(id, task.abort_handle());
        }
        // A connection that has made room closes before the next comes.
        yield_now().await;
    }
}

impl Open {
    /// In a full server the oldest that is no subscription makes room, so that connections which
    /// only sit there cannot keep a move out.
    fn admit(&mut self, address: IpAddr, limits: &Limits) -> bool {
        if self
            .by_address
            .get(&address)
            .is_some_and(|&it| it >= limits.share_of(address))
        {
            return false;
        }
        if self.count >= limits.connections {
            let Some((_, oldest)) = self.passing.pop_first() else {
                return false;
            };
            oldest.abort();
        }
        self.count += 1;
        *self.by_address.entry(address).or_default() += 1;
        true
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        let mut open = lock(&self.open);
        open.count -= 1;
        open.passing.remove(&self.id);
        if let Some(count @ 2..) = open.by_address.remove(&self.address) {
            open.by_address.insert(self.address, count - 1);
        }
    }
}

async fn converse(stream: TcpStream, place: Place, server: Arc<Server>) {
    _ = stream.set_nodelay(true);
    let answer = |request| async {
        let keep_open = || _ = lock(&place.open).passing.remove(&place.id);
        Ok::<_, Infallible>(server.answer(request, place.address, keep_open).await)
    };
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new())
        .header_read_timeout(server.limits.patience)
        .keep_alive(lock(&place.open).passing.len() <= REUSED)
        .max_buf_size(BUFFER);
    _ = http
        .serve_connection(TokioIo::new(stream), service_fn(answer))
        .await;
}
