//! A relay on loopback that a test can watch, and make misbehave.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread;

use serde_json::json;

pub struct MockRelay {
    pub address: String,
    state: Arc<Mutex<State>>,
}

#[derive(Default)]
pub struct State {
    pub mood: Mood,
    /// Each request's method and path.
    pub requests: Vec<String>,
    /// Each message, after its topic.
    kept: Vec<(String, String)>,
    /// What came while it was `Holding`.
    pub held: Vec<String>,
    /// Each stream, after its topics.
    pub subscribers: Vec<(String, TcpStream)>,
    /// The topic of the first request. The test's own messages go there.
    pub first_topic: Option<String>,
    /// It knows no lists of topics, like the `serve` of an earlier release.
    pub takes_one_topic: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Mood {
    #[default]
    Working,
    /// With ntfy's code, whose first three digits are the status.
    Refusing(u32),
    /// It hangs up on every request.
    Gone,
    /// It publishes a message, but hangs up before it answers.
    Curt,
    /// It accepts messages, and passes none on.
    Holding,
}

impl MockRelay {
    pub fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = format!("http://{}", listener.local_addr().unwrap());
        let state = Arc::<Mutex<State>>::default();
        let shared = state.clone();
        thread::spawn(move || {
            listener
                .incoming()
                .flatten()
                .for_each(|it| _ = answer(it, &shared))
        });
        Self { address, state }
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap()
    }

    pub fn turn(&self, mood: Mood) {
        self.state().mood = mood;
    }

    pub fn kept(&self) -> Vec<String> {
        self.state().kept.iter().map(|it| it.1.clone()).collect()
    }

    pub fn has(&self, words: &str) -> bool {
        self.kept().iter().any(|it| it.contains(words))
    }

    pub fn forget(&self) {
        self.state().kept.clear();
    }

    pub fn cut_streams(&self) {
        for (_, stream) in self.state().subscribers.drain(..) {
            _ = stream.shutdown(Shutdown::Both);
        }
    }

    /// The streams get nothing more, and stay open for as long as the result is kept.
    pub fn silence_streams(&self) -> impl Sized + use<> {
        std::mem::take(&mut self.state().subscribers)
    }

    pub fn publish(&self, text: &str) {
        let mut state = self.state();
        let topic = state.first_topic.clone().unwrap();
        state.publish(&topic, text);
    }
}

impl State {
    fn publish(&mut self, topic: &str, text: &str) {
        self.kept.push((topic.into(), text.into()));
        self.subscribers.retain_mut(|(topics, stream)| {
            !topics.contains(topic) || stream.write_all(line(topic, text).as_bytes()).is_ok()
        });
    }
}

pub fn line(topic: &str, message: &str) -> String {
    let event = json!({ "event": "message", "topic": topic, "message": message });
    format!("{event}\n")
}

fn answer(mut stream: TcpStream, state: &Mutex<State>) -> Option<()> {
    let mut reader = BufReader::new(&stream);
    let lines = reader.by_ref().lines().map_while(Result::ok);
    let head = Vec::from_iter(lines.take_while(|it| !it.is_empty()));
    let length = head
        .iter()
        .find_map(|it| it.strip_prefix("content-length: ")?.parse().ok());
    let mut body = String::new();
    reader
        .take(length.unwrap_or(0))
        .read_to_string(&mut body)
        .ok()?;

    let (mut state, request) = (state.lock().unwrap(), head.first()?);
    let topics = request.split(['/', '?']).nth(1)?;
    state.requests.push(request.clone());
    state.first_topic.get_or_insert(topics.into());
    let code = match state.mood {
        Mood::Gone => return None,
        Mood::Refusing(code) => code,
        _ if state.takes_one_topic && topics.contains(',') => 40401,
        _ if request.starts_with("GET") => {
            let old = state.kept.iter().filter(|it| topics.contains(&it.0));
            let old = String::from_iter(old.map(|(topic, text)| line(topic, text)));
            write!(
                stream,
                "HTTP/1.0 200 OK\r\n\r\n{{\"event\":\"open\"}}\n{old}"
            )
            .ok()?;
            state.subscribers.push((topics.into(), stream));
            return None;
        }
        Mood::Curt => {
            state.publish(topics, &body);
            return None;
        }
        Mood::Holding => {
            state.held.push(body);
            20000
        }
        Mood::Working => {
            state.publish(topics, &body);
            20000
        }
    };
    let (status, body) = (code / 100, json!({ "code": code }).to_string());
    write!(stream, "HTTP/1.0 {status} So\r\n\r\n{body}").ok()
}
