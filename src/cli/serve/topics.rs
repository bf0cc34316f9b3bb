//! Topics: each is a short list of messages. A subscriber only keeps its place among them, so a
//! slow one holds up nobody, and has nothing queued for it.

use std::collections::{BTreeSet, HashMap, VecDeque};
use std::hash::{BuildHasher, RandomState};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant, SystemTime};

use axum::body::Bytes;
use serde_json::{Value, json};
use tokio::sync::Notify;
use tokio::time::{sleep, timeout};

use super::limits::{Client, Limits};

#[derive(Clone)]
pub(super) struct Topics {
    state: Arc<Mutex<State>>,
    hasher: RandomState,
    pub limits: Limits,
}

/// A hash of a topic's name, with a secret key. It takes less memory than the name.
type TopicId = u64;

#[derive(Default)]
struct State {
    topics: HashMap<TopicId, Topic>,
    /// Messages and subscribers are numbered together, in the order in which they come.
    last_number: u64,
    subscribers: HashMap<u64, (Client, Arc<Notify>)>,
    /// Each topic with the number of each of its subscribers. A topic need not exist to have them.
    listeners: BTreeSet<(TopicId, u64)>,
}

struct Topic {
    founder: Client,
    /// The oldest is first.
    messages: VecDeque<Message>,
    /// The number of the last message that it has forgotten.
    last_forgotten: u64,
    /// When each client that has posted of late will have its whole burst again.
    rested_at: HashMap<Client, Instant>,
    /// Every game's topic has had a subscriber, so a topic that has had none is forgotten first.
    was_followed: bool,
}

struct Message {
    number: u64,
    line: Bytes,
    came_at: Instant,
}

/// The limit that a request has met.
pub(super) enum Exceeded {
    Size,
    Rate,
    OwnSubscriptions,
    Subscriptions,
}

pub(super) struct Subscription {
    topics: Topics,
    followed: Vec<TopicId>,
    number: u64,
    news: Arc<Notify>,
    /// The number of the last message that it was given.
    last_sent: u64,
}

pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A line of ntfy's stream: these fields, with an id and the time.
pub(super) fn event_line(mut event: Value) -> Bytes {
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    event["id"] = format!("{:012x}", now.as_nanos() as u64 & 0xffff_ffff_ffff).into();
    event["time"] = now.as_secs().into();
    // A copy has no spare capacity, so its length is the memory that it takes.
    Bytes::copy_from_slice(format!("{event}\n").as_bytes())
}

impl Topics {
    pub(super) fn new(limits: Limits) -> Self {
        Self {
            state: Arc::default(),
            hasher: RandomState::new(),
            limits,
        }
    }

    /// Returns the message's line.
    pub(super) fn publish(&self, name: &str, from: Client, text: &str) -> Result<Bytes, Exceeded> {
        let line = event_line(json!({ "event": "message", "topic": name, "message": text }));
        if line.len() > self.limits.topic_bytes {
            return Err(Exceeded::Size);
        }
        let id = self.hasher.hash_one(name);
        let state = &mut *lock(&self.state);
        if state.topics.len() >= self.limits.topics && !state.topics.contains_key(&id) {
            state.forget_a_topic(self.limits.topics / 16);
        }
        let topic = state.topics.entry(id).or_insert_with(|| Topic::new(from));
        topic.count_post(from, &self.limits)?;
        state.last_number += 1;
        topic.messages.push_back(Message {
            number: state.last_number,
            line: line.clone(),
            came_at: Instant::now(),
        });
        topic.trim(&self.limits);
        for (_, subscriber) in state.listeners.range((id, 0)..=(id, u64::MAX)) {
            topic.was_followed = true;
            state.subscribers[subscriber].1.notify_one();
        }
        Ok(line)
    }

    pub(super) fn subscribe(
        &self,
        names: &[&str],
        from: Client,
        with_old: bool,
    ) -> Result<Subscription, Exceeded> {
        let state = &mut *lock(&self.state);
        if !from.is_this_machine() {
            let clients = state.subscribers.values().map(|&(client, _)| client);
            let own = clients.filter(|&client| client == from);
            if own.count() >= self.limits.subscriptions_per_client {
                return Err(Exceeded::OwnSubscriptions);
            }
        }
        if state.subscribers.len() >= self.limits.subscriptions {
            return Err(Exceeded::Subscriptions);
        }
        state.last_number += 1;
        let (number, news) = (state.last_number, Arc::new(Notify::new()));
        state.subscribers.insert(number, (from, news.clone()));
        let followed = Vec::from_iter(names.iter().map(|name| self.hasher.hash_one(name)));
        for &id in &followed {
            state.listeners.insert((id, number));
            if let Some(topic) = state.topics.get_mut(&id) {
                topic.was_followed = true;
            }
        }
        Ok(Subscription {
            topics: self.clone(),
            followed,
            number,
            news,
            last_sent: if with_old { 0 } else { number },
        })
    }

    /// Forgets old messages, rested clients and empty topics, for as long as the server runs.
    pub(super) async fn sweep(self) {
        loop {
            sleep(self.limits.age.min(Duration::from_secs(10))).await;
            let now = Instant::now();
            lock(&self.state).topics.retain(|_, topic| {
                topic.trim(&self.limits);
                topic.rested_at.retain(|_, at| *at > now);
                topic.rested_at.shrink_to_fit();
                !topic.messages.is_empty()
            });
        }
    }
}

impl State {
    /// Forgets the longest idle topic. If a client has begun more than `fair_share` of them, it is
    /// one of that client's.
    fn forget_a_topic(&mut self, fair_share: usize) {
        let founders = self.topics.values().map(|topic| topic.founder);
        let greedy = Client::most_frequent(founders).filter(|&(_, count)| count > fair_share);
        let may_go = |topic: &Topic| greedy.is_none_or(|(client, _)| topic.founder == client);
        let candidates = self.topics.iter().filter(|(_, topic)| may_go(topic));
        let idlest = candidates.min_by_key(|&(&id, topic)| {
            let is_followed = || self.listeners.range((id, 0)..=(id, u64::MAX)).next();
            let newest = topic.messages.back().map(|message| message.number);
            let is_in_use = topic.was_followed && is_followed().is_some();
            (is_in_use, topic.was_followed, newest)
        });
        if let Some((&id, _)) = idlest {
            self.topics.remove(&id);
        }
    }
}

impl Topic {
    fn new(founder: Client) -> Self {
        Self {
            founder,
            messages: VecDeque::new(),
            last_forgotten: 0,
            rested_at: HashMap::new(),
            was_followed: false,
        }
    }

    fn count_post(&mut self, from: Client, limits: &Limits) -> Result<(), Exceeded> {
        let now = Instant::now();
        let rested_at = self.rested_at.entry(from).or_insert(now);
        let later = now.max(*rested_at) + limits.pace;
        if later - now > limits.pace * limits.burst {
            return Err(Exceeded::Rate);
        }
        *rested_at = later;
        Ok(())
    }

    fn trim(&mut self, limits: &Limits) {
        let mut bytes: usize = self.messages.iter().map(|message| message.line.len()).sum();
        while let Some(oldest) = self.messages.front() {
            let fits = self.messages.len() <= limits.topic_messages && bytes <= limits.topic_bytes;
            if fits && oldest.came_at.elapsed() < limits.age {
                break;
            }
            bytes -= oldest.line.len();
            self.last_forgotten = oldest.number;
            self.messages.pop_front();
        }
    }
}

impl Subscription {
    /// The next message, or a sign of life after a long silence. It ends for a reader so slow that
    /// its next message is forgotten: a stream that ends tells a game to catch up.
    pub(super) async fn next_line(&mut self) -> Option<Bytes> {
        while !self.has_missed_a_message() {
            if let Some(line) = self.next_kept() {
                return Some(line);
            }
            let news = timeout(self.topics.limits.keepalive, self.news.notified());
            if news.await.is_err() {
                return Some(event_line(json!({ "event": "keepalive" })));
            }
        }
        None
    }

    /// The oldest message of any of its topics that it has not been given.
    pub(super) fn next_kept(&mut self) -> Option<Bytes> {
        let state = lock(&self.topics.state);
        let topics = self.followed.iter().filter_map(|id| state.topics.get(id));
        let messages = topics.flat_map(|topic| &topic.messages);
        let unsent = messages.filter(|message| message.number > self.last_sent);
        let next = unsent.min_by_key(|message| message.number)?;
        self.last_sent = next.number;
        Some(next.line.clone())
    }

    fn has_missed_a_message(&self) -> bool {
        let state = lock(&self.topics.state);
        let mut topics = self.followed.iter().filter_map(|id| state.topics.get(id));
        topics.any(|topic| topic.last_forgotten > self.last_sent.max(self.number))
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        let mut state = lock(&self.topics.state);
        state.subscribers.remove(&self.number);
        for &id in &self.followed {
            state.listeners.remove(&(id, self.number));
        }
    }
}
