//! The relay's topics, each a short list of messages. A subscriber has no queue, only its place in
//! those lists, so a slow subscriber delays nobody and takes no extra memory.

use std::collections::{BTreeSet, HashMap, VecDeque};
use std::hash::{BuildHasher, RandomState};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant, SystemTime};

use axum::body::Bytes;
use serde_json::{Value, json};
use tokio::sync::Notify;
use tokio::time::{sleep, timeout};

use super::error::HttpError;
use super::limits::{Client, Limits};

#[derive(Clone)]
pub(super) struct Topics {
    state: Arc<Mutex<State>>,
    hasher: RandomState,
    pub limits: Limits,
}

/// A hash of a topic's name, with a secret key. The hash takes less memory than the name.
type TopicId = u64;

#[derive(Default)]
struct State {
    topics: HashMap<TopicId, Topic>,
    /// The number of the newest message or subscriber. Both are numbered from this one counter.
    last_number: u64,
    /// Each subscriber's client, and the signal that wakes the subscriber, by its number.
    subscribers: HashMap<u64, (Client, Arc<Notify>)>,
    /// Pairs of a topic and the number of one of its subscribers. The topic need not exist yet.
    listeners: BTreeSet<(TopicId, u64)>,
}

struct Topic {
    creator: Client,
    /// The stored messages, oldest first.
    messages: VecDeque<Message>,
    /// The number of the newest message that has been dropped.
    last_dropped: u64,
    /// For each client that has posted recently, the time at which it may post a full burst again.
    refilled_at: HashMap<Client, Instant>,
    /// Whether anyone has ever subscribed, as every real game does. Other topics are evicted first.
    had_subscriber: bool,
}

struct Message {
    number: u64,
    line: Bytes,
    posted_at: Instant,
}

pub(super) struct Subscription {
    topics: Topics,
    topic_ids: Vec<TopicId>,
    number: u64,
    wake: Arc<Notify>,
    /// The number of the last message that was sent to this subscriber.
    last_sent: u64,
}

pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Returns a line of ntfy's stream: the fields of `event`, plus an id and the time.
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

    /// Stores a message, wakes the topic's subscribers, and returns the message's line of JSON.
    pub(super) fn publish(&self, name: &str, from: Client, text: &str) -> Result<Bytes, HttpError> {
        let line = event_line(json!({ "event": "message", "topic": name, "message": text }));
        if line.len() > self.limits.topic_bytes {
            return Err(HttpError::TooLarge);
        }
        let id = self.hasher.hash_one(name);
        let state = &mut *lock(&self.state);
        if state.topics.len() >= self.limits.topics && !state.topics.contains_key(&id) {
            state.evict_a_topic(self.limits.topics / 16);
        }
        let topic = state.topics.entry(id).or_insert_with(|| Topic {
            creator: from,
            messages: VecDeque::new(),
            last_dropped: 0,
            refilled_at: HashMap::new(),
            had_subscriber: false,
        });
        topic.count_post(from, &self.limits)?;
        state.last_number += 1;
        topic.messages.push_back(Message {
            number: state.last_number,
            line: line.clone(),
            posted_at: Instant::now(),
        });
        topic.trim(&self.limits);
        for (_, subscriber) in state.listeners.range((id, 0)..=(id, u64::MAX)) {
            topic.had_subscriber = true;
            let (_, wake) = &state.subscribers[subscriber];
            wake.notify_one();
        }
        Ok(line)
    }

    pub(super) fn subscribe(
        &self,
        names: &[&str],
        from: Client,
        with_old: bool,
    ) -> Result<Subscription, HttpError> {
        let state = &mut *lock(&self.state);
        let clients = state.subscribers.values().map(|&(client, _)| client);
        let own = clients.filter(|&client| client == from);
        if !from.is_this_machine() && own.count() >= self.limits.subscriptions_per_client {
            return Err(HttpError::TooManySubscriptions);
        }
        if state.subscribers.len() >= self.limits.subscriptions {
            return Err(HttpError::RelayFull);
        }
        state.last_number += 1;
        let number = state.last_number;
        let wake = Arc::new(Notify::new());
        state.subscribers.insert(number, (from, wake.clone()));
        let topic_ids = Vec::from_iter(names.iter().map(|name| self.hasher.hash_one(name)));
        for &id in &topic_ids {
            state.listeners.insert((id, number));
            if let Some(topic) = state.topics.get_mut(&id) {
                topic.had_subscriber = true;
            }
        }
        Ok(Subscription {
            topics: self.clone(),
            topic_ids,
            number,
            wake,
            last_sent: if with_old { 0 } else { number },
        })
    }

    /// Drops old messages, expired rate limits and empty topics, for as long as the server runs.
    pub(super) async fn clean_up_regularly(self) {
        loop {
            sleep(self.limits.message_age.min(Duration::from_secs(10))).await;
            let now = Instant::now();
            lock(&self.state).topics.retain(|_, topic| {
                topic.trim(&self.limits);
                topic.refilled_at.retain(|_, time| *time > now);
                topic.refilled_at.shrink_to_fit();
                !topic.messages.is_empty()
            });
        }
    }
}

impl State {
    /// Removes the topic that has been idle longest, sparing those with subscribers if it can. If
    /// one client has created more than `fair_share` topics, only that client's are considered.
    fn evict_a_topic(&mut self, fair_share: usize) {
        let creators = self.topics.values().map(|topic| topic.creator);
        let greedy = Client::most_frequent(creators).filter(|&(_, count)| count > fair_share);
        let may_go = |topic: &Topic| greedy.is_none_or(|(client, _)| topic.creator == client);
        let candidates = self.topics.iter().filter(|(_, topic)| may_go(topic));
        let idlest = candidates.min_by_key(|&(&id, topic)| {
            let first_listener = || self.listeners.range((id, 0)..=(id, u64::MAX)).next();
            let newest = topic.messages.back().map(|message| message.number);
            let is_in_use = topic.had_subscriber && first_listener().is_some();
            (is_in_use, topic.had_subscriber, newest)
        });
        if let Some((&id, _)) = idlest {
            self.topics.remove(&id);
        }
    }
}

impl Topic {
    /// Counts one message against the client's rate limit, or refuses the message.
    fn count_post(&mut self, from: Client, limits: &Limits) -> Result<(), HttpError> {
        let now = Instant::now();
        let refilled_at = self.refilled_at.entry(from).or_insert(now);
        let later = now.max(*refilled_at) + limits.post_interval;
        if later - now > limits.post_interval * limits.burst {
            return Err(HttpError::TooFast);
        }
        *refilled_at = later;
        Ok(())
    }

    /// Drops the oldest messages until the rest are within the limits.
    fn trim(&mut self, limits: &Limits) {
        let mut bytes: usize = self.messages.iter().map(|message| message.line.len()).sum();
        while let Some(oldest) = self.messages.front() {
            let fits = self.messages.len() <= limits.topic_messages && bytes <= limits.topic_bytes;
            if fits && oldest.posted_at.elapsed() < limits.message_age {
                break;
            }
            bytes -= oldest.line.len();
            self.last_dropped = oldest.number;
            self.messages.pop_front();
        }
    }
}

impl Subscription {
    /// Waits for the next message, or returns a `keepalive` event after a long silence. Returns
    /// `None` if a message was dropped unread: the stream then ends, which makes the game catch up.
    pub(super) async fn next_line(&mut self) -> Option<Bytes> {
        while !self.has_missed_a_message() {
            if let Some(line) = self.next_stored() {
                return Some(line);
            }
            let woken = timeout(self.topics.limits.keepalive, self.wake.notified());
            if woken.await.is_err() {
                return Some(event_line(json!({ "event": "keepalive" })));
            }
        }
        None
    }

    /// Returns the oldest message in the subscribed topics that has not been sent yet.
    pub(super) fn next_stored(&mut self) -> Option<Bytes> {
        let state = lock(&self.topics.state);
        let topics = self.topic_ids.iter().filter_map(|id| state.topics.get(id));
        let messages = topics.flat_map(|topic| &topic.messages);
        let unsent = messages.filter(|message| message.number > self.last_sent);
        let next = unsent.min_by_key(|message| message.number)?;
        self.last_sent = next.number;
        Some(next.line.clone())
    }

    fn has_missed_a_message(&self) -> bool {
        let state = lock(&self.topics.state);
        let mut topics = self.topic_ids.iter().filter_map(|id| state.topics.get(id));
        topics.any(|topic| topic.last_dropped > self.last_sent.max(self.number))
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        let mut state = lock(&self.topics.state);
        state.subscribers.remove(&self.number);
        for &id in &self.topic_ids {
            state.listeners.remove(&(id, self.number));
        }
    }
}
