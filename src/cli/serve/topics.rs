//! Topics: each is a short list of messages. A subscriber only keeps its place in that list, so a
//! slow one holds up nobody, and has nothing queued for it.

use std::collections::{HashMap, VecDeque};
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant, SystemTime};

use hyper::body::Bytes;
use serde_json::json;
use tokio::sync::watch;
use tokio::time::{sleep, timeout};

use super::limits::Limits;

#[derive(Clone)]
pub(super) struct Topics {
    shelf: Arc<Mutex<Shelf>>,
    limits: Limits,
}

#[derive(Default)]
struct Shelf {
    topics: HashMap<String, Topic>,
    subscriptions: usize,
}

struct Topic {
    founder: IpAddr,
    /// Each is a line of the stream, and when it came. The oldest is first.
    messages: VecDeque<(Bytes, Instant)>,
    /// How many there have ever been. Subscribers wait for this to change.
    count: watch::Sender<usize>,
    /// When each address that has asked of late will have its whole burst again.
    rested_at: HashMap<IpAddr, Instant>,
}

/// The limit that a request has met.
pub(super) enum Full {
    Rate,
    OwnTopics,
    Topics,
    Subscriptions,
}

pub(super) struct Subscription {
    topics: Topics,
    name: String,
    count: watch::Receiver<usize>,
    /// The number of the next message to send.
    next: usize,
}

pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A line of ntfy's stream.
pub(super) fn event(kind: &str, topic: &str, message: Option<&str>) -> Bytes {
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    let id = format!("{:012x}", now.as_nanos() as u64 & 0xffff_ffff_ffff);
    let mut event = json!({ "id": id, "time": now.as_secs(), "event": kind, "topic": topic });
    if let Some(message) = message {
        event["message"] = message.into();
    }
    Bytes::copy_from_slice(format!("{event}\n").as_bytes())
}

impl Topics {
    pub(super) fn new(limits: Limits) -> Self {
        let shelf = Arc::default();
        Self { shelf, limits }
    }

    /// Returns the message's line.
    pub(super) fn publish(&self, name: &str, from: IpAddr, message: &str) -> Result<Bytes, Full> {
        let mut shelf = lock(&self.shelf);
        let topic_count = shelf.topics.len();
        let topic = shelf.visit(name, from, &self.limits)?;
        let line = event("message", name, Some(message));
        topic.messages.push_back((line.clone(), Instant::now()));
        topic.count.send_modify(|count| *count += 1);
        topic.trim(&self.limits, topic_count);
        Ok(line)
    }

    pub(super) fn subscribe(
        &self,
        name: &str,
        from: IpAddr,
        with_old: bool,
    ) -> Result<Subscription, Full> {
        let mut shelf = lock(&self.shelf);
        if shelf.subscriptions >= self.limits.connections / 2 {
            return Err(Full::Subscriptions);
        }
        let topic_count = shelf.topics.len();
        let topic = shelf.visit(name, from, &self.limits)?;
        topic.trim(&self.limits, topic_count);
        let next = if with_old {
            topic.oldest()
        } else {
            *topic.count.borrow()
        };
        let (topics, name, count) = (self.clone(), name.into(), topic.count.subscribe());
        shelf.subscriptions += 1;
        Ok(Subscription {
            topics,
            name,
            count,
            next,
        })
    }

    /// Forgets old messages, rested addresses and empty topics, for as long as the server runs.
    pub(super) async fn sweep(self) {
        loop {
            sleep(self.limits.age.min(Duration::from_secs(10))).await;
            let (mut shelf, now) = (lock(&self.shelf), Instant::now());
            let topic_count = shelf.topics.len();
            shelf.topics.retain(|_, topic| {
                topic.trim(&self.limits, topic_count);
                topic.rested_at.retain(|_, at| *at > now);
                !topic.messages.is_empty() || topic.count.receiver_count() > 0
            });
        }
    }
}

impl Shelf {
    /// The topic, which is made if need be, unless this address has asked too often.
    fn visit(&mut self, name: &str, from: IpAddr, limits: &Limits) -> Result<&mut Topic, Full> {
        if !self.topics.contains_key(name) {
            if self.topics.len() >= limits.topics {
                return Err(Full::Topics);
            }
            let own = self.topics.values().filter(|it| it.founder == from);
            if own.count() >= limits.share_of(from) {
                return Err(Full::OwnTopics);
            }
        }
        let topic = self.topics.entry(name.into()).or_insert_with(|| Topic {
            founder: from,
            messages: VecDeque::new(),
            count: watch::Sender::new(0),
            rested_at: HashMap::new(),
        });
        let now = Instant::now();
        let rested_at = topic.rested_at.entry(from).or_insert(now);
        let later = now.max(*rested_at) + limits.pace;
        if later - now > limits.pace * limits.burst {
            return Err(Full::Rate);
        }
        *rested_at = later;
        Ok(topic)
    }
}

impl Topic {
    fn oldest(&self) -> usize {
        *self.count.borrow() - self.messages.len()
    }

    fn trim(&mut self, limits: &Limits, topic_count: usize) {
        let room = (limits.all_topics_bytes / topic_count.max(1)).min(limits.topic_bytes);
        let mut bytes: usize = self.messages.iter().map(|it| it.0.len()).sum();
        while let Some((line, since)) = self.messages.front() {
            let count = self.messages.len();
            let is_long = count > limits.topic_messages || count > 1 && bytes > room;
            if !is_long && since.elapsed() < limits.age {
                break;
            }
            bytes -= line.len();
            self.messages.pop_front();
        }
    }
}

impl Subscription {
    /// The next message, or a sign of life after a long silence. It ends for a reader so slow that
    /// its next message is forgotten: a stream that ends tells a game to catch up.
    pub(super) async fn next_line(&mut self) -> Option<Bytes> {
        let news = self.count.wait_for(|&count| count > self.next);
        let has_news = timeout(self.topics.limits.keepalive, news).await.is_ok();
        match has_news {
            true => self.next_kept(),
            false => Some(event("keepalive", &self.name, None)),
        }
    }

    /// The next message, if the topic has it.
    pub(super) fn next_kept(&mut self) -> Option<Bytes> {
        let shelf = lock(&self.topics.shelf);
        let topic = shelf.topics.get(&self.name)?;
        let (line, _) = topic.messages.get(self.next.checked_sub(topic.oldest())?)?;
        self.next += 1;
        Some(line.clone())
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        lock(&self.topics.shelf).subscriptions -= 1;
    }
}
