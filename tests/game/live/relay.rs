//! A relay on loopback that a test can watch, and make misbehave.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread;

use serde_json::json;

/// It has one topic, whatever a request calls it.
pub struct MockRelay {
    pub address: String,
    state: Arc<Mutex<State>>,
}

#[derive(Default)]
pub struct State {
    pub mood: Mood,
    /// Each request's method and path.
    pub requests: Vec<String>,
    pub kept: Vec<String>,
    /// What came while it was `Holding`.
    pub held: Vec<String>,
    pub subscribers: Vec<TcpStream>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Mood {
    #[default]
    Working,
    Refusing(u16),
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

    pub fn cut_streams(&self) {
        for stream in self.state().subscribers.drain(..) {
            _ = stream.shutdown(Shutdown::Both);
        }
    }

    pub fn publish(&self, text: &str) {
        self.state().publish(text);
    }
}

impl State {
    fn publish(&mut self, text: &str) {
        self.kept.push(text.into());
        self.subscribers
            .retain_mut(|it| it.write_all(line(text).as_bytes()).is_ok());
    }
}

pub fn line(message: &str) -> String {
    format!("{}\n", json!({ "event": "message", "message": message }))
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
    state.requests.push(request.clone());
    let status = match state.mood {
        Mood::Gone => return None,
        Mood::Refusing(status) => status,
        _ if request.starts_with("GET") => {
            let old = String::from_iter(state.kept.iter().map(|it| line(it)));
            write!(
                stream,
                "HTTP/1.0 200 OK\r\n\r\n{{\"event\":\"open\"}}\n{old}"
            )
            .ok()?;
            state.subscribers.push(stream);
            return None;
        }
        Mood::Curt => {
            state.publish(&body);
            return None;
        }
        Mood::Holding => {
            state.held.push(body);
            200
        }
        Mood::Working => {
            state.publish(&body);
            200
        }
    };
    write!(stream, "HTTP/1.0 {status} So\r\n\r\n").ok()
}
