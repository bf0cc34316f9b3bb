//! Each limit, made small, over real sockets. `tests/game/live/serving.rs` runs the program itself.

use std::io::{BufRead, BufReader, ErrorKind, Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::{thread, time::Duration};

use serde_json::Value;

use super::{limits::Limits, serve};

/// No rate to speak of, unless a test sets one.
const ROOMY: Limits = Limits {
    pace: Duration::ZERO,
    ..Limits::USUAL
};

fn start(limits: Limits) -> SocketAddr {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    thread::spawn(move || serve(listener, None, limits));
    address
}

/// An answer whose head has been read. HTTP/1.0 keeps its body free of chunks.
struct Answer {
    status: u16,
    body: BufReader<TcpStream>,
}

fn connect(server: SocketAddr) -> TcpStream {
    let stream = TcpStream::connect(server).unwrap();
    stream
        .set_read_timeout(Some(Duration::from_secs(60)))
        .unwrap();
    stream
}

fn ask_on(mut stream: TcpStream, request: &str) -> Answer {
    stream.write_all(request.as_bytes()).unwrap();
    let mut body = BufReader::new(stream);
    let lines = body.by_ref().lines().map(Result::unwrap);
    let head = Vec::from_iter(lines.take_while(|it| !it.is_empty()));
    let status = head[0][9..12].parse().unwrap();
    Answer { status, body }
}

fn posting(topic: &str, text: &str) -> String {
    format!(
        "POST /{topic} HTTP/1.0\r\nContent-Length: {}\r\n\r\n{text}",
        text.len()
    )
}

fn post(server: SocketAddr, topic: &str, text: &str) -> u16 {
    ask_on(connect(server), &posting(topic, text)).status
}

fn get(server: SocketAddr, path: &str) -> Answer {
    ask_on(connect(server), &format!("GET /{path} HTTP/1.0\r\n\r\n"))
}

fn kept(server: SocketAddr, topic: &str) -> Vec<String> {
    get(server, &format!("{topic}/json?poll=1")).collect()
}

fn eventually(mut is_so: impl FnMut() -> bool) {
    assert!((0..3000).any(|_| is_so() || {
        thread::sleep(Duration::from_millis(20));
        false
    }));
}

/// Gives each event's message or, if it has none, its kind.
impl Iterator for Answer {
    type Item = String;

    fn next(&mut self) -> Option<String> {
        let line = self.body.by_ref().lines().next()?.unwrap();
        let event: Value = serde_json::from_str(&line).unwrap();
        Some(
            event
                .get("message")
                .unwrap_or(&event["event"])
                .as_str()?
                .into(),
        )
    }
}

#[test]
fn a_subscriber_gets_the_old_messages_if_it_asks_then_the_new_and_signs_of_life() {
    let keepalive = Duration::from_millis(200);
    let server = start(Limits { keepalive, ..ROOMY });
    post(server, "a", "one \"1\"\n");
    post(server, "b", "elsewhere");
    let [all, new] = ["a/json?since=all", "a/json"].map(|path| get(server, path));
    post(server, "a", "two");
    let [mut all, mut new] = [all, new];
    let first =
        |it: &mut Answer, count| Vec::from_iter(it.filter(|it| it != "keepalive").take(count));
    assert_eq!(first(&mut all, 3), ["open", "one \"1\"\n", "two"]);
    assert_eq!(first(&mut new, 2), ["open", "two"]);
    assert_eq!(new.next().unwrap(), "keepalive");
    for (path, status) in [
        ("a/json?since=5m", 400),
        ("a.b/json", 404),
        ("a/sse", 404),
        ("", 404),
    ] {
        assert_eq!(get(server, path).status, status, "{path}");
    }
}

#[test]
fn a_message_past_the_size_is_refused_without_being_read() {
    let server = start(ROOMY);
    assert_eq!(post(server, "a", &"x".repeat(4096)), 200);
    assert_eq!(post(server, "a", &"x".repeat(4097)), 413);
    let promised = "POST /a HTTP/1.1\r\nContent-Length: 9000000000\r\n\r\n";
    let chunk = format!(
        "POST /a HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n1001\r\n{}",
        "x".repeat(4097)
    );
    for request in [promised, &chunk] {
        assert_eq!(ask_on(connect(server), request).status, 413);
    }
    assert_eq!(kept(server, "a").len(), 1);
}

#[test]
fn a_topic_keeps_its_newest_messages_by_count_and_by_size() {
    let server = start(Limits {
        topic_messages: 3,
        ..ROOMY
    });
    (1..=5).for_each(|it| _ = post(server, "a", &it.to_string()));
    assert_eq!(kept(server, "a"), ["3", "4", "5"]);

    let server = start(Limits {
        topic_bytes: 17_000,
        all_topics_bytes: 20_000,
        ..ROOMY
    });
    (0..20).for_each(|it| _ = post(server, "a", &format!("{it:4000}")));
    assert_eq!(
        Vec::from_iter(kept(server, "a").iter().map(|it| it.trim())),
        ["16", "17", "18", "19"]
    );
    post(server, "b", "now there are two to share");
    assert_eq!(kept(server, "a").len(), 2);
}

#[test]
fn a_new_topic_past_the_limit_is_refused_until_an_old_one_has_aged() {
    let server = start(Limits { topics: 2, ..ROOMY });
    assert_eq!(
        ["a", "b", "c", "a"].map(|it| post(server, it, "move")),
        [200, 200, 503, 200]
    );
    assert_eq!(
        [get(server, "c/json").status, get(server, "b/json").status],
        [503, 200]
    );

    let age = Duration::from_millis(100);
    let server = start(Limits {
        topics: 2,
        age,
        ..ROOMY
    });
    let mut listening = get(server, "a/json");
    post(server, "b", "old");
    eventually(|| post(server, "c", "new") == 200);
    post(server, "a", "still here");
    assert_eq!(listening.nth(1).unwrap(), "still here");
}

#[test]
fn past_the_rate_one_topic_is_refused_and_others_go_on() {
    let (burst, pace) = (3, Duration::from_secs(3600));
    let server = start(Limits {
        burst,
        pace,
        ..ROOMY
    });
    assert_eq!(
        ["a", "a", "a", "a", "b"].map(|it| post(server, it, "move")),
        [200, 200, 200, 429, 200]
    );
    assert_eq!(get(server, "a/json").status, 429);

    let (burst, pace) = (1, Duration::from_millis(100));
    let server = start(Limits {
        burst,
        pace,
        ..ROOMY
    });
    (0..3).for_each(|_| eventually(|| post(server, "a", "move") == 200));
}

#[test]
fn a_full_server_refuses_subscriptions_and_still_passes_moves() {
    let patience = Duration::from_secs(3600);
    let server = start(Limits {
        connections: 6,
        patience,
        ..ROOMY
    });
    let mut listeners = Vec::from_iter((0..3).map(|_| get(server, "a/json")));
    assert_eq!(get(server, "a/json").status, 503);
    let mut silent = Vec::from_iter((0..20).map(|_| connect(server)));
    assert_eq!(
        silent[0].read(&mut [0]).unwrap(),
        0,
        "the oldest has made room"
    );
    assert_eq!(post(server, "a", "move"), 200);
    for listener in &mut listeners {
        assert_eq!(listener.nth(1).unwrap(), "move");
    }
    listeners.pop();
    eventually(|| get(server, "a/json").status == 200);
}

/// Only Linux has further addresses on loopback.
#[cfg(target_os = "linux")]
#[test]
fn one_address_has_only_its_share_of_topics_and_connections() {
    let server = start(Limits {
        each_address: 3,
        ..ROOMY
    });
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_io()
        .build()
        .unwrap();
    let from_afar = || {
        let socket = tokio::net::TcpSocket::new_v4().unwrap();
        socket.bind("127.0.0.2:0".parse().unwrap()).unwrap();
        let stream = runtime
            .block_on(socket.connect(server))
            .unwrap()
            .into_std()
            .unwrap();
        stream.set_nonblocking(false).unwrap();
        stream
    };
    let status = |topic| {
        let mut answer = ask_on(from_afar(), &posting(topic, "move"));
        answer.body.read_to_end(&mut Vec::new()).unwrap();
        answer.status
    };
    assert_eq!(
        ["a", "b", "c", "d", "a"].map(status),
        [200, 200, 200, 429, 200]
    );
    let _held = [(); 3].map(|()| ask_on(from_afar(), "GET /a/json HTTP/1.0\r\n\r\n"));
    assert_eq!(from_afar().read(&mut [0]).unwrap(), 0);
    assert_eq!(post(server, "d", "from another"), 200);
}

#[test]
fn a_request_that_never_arrives_is_given_up() {
    let patience = Duration::from_millis(500);
    let server = start(Limits { patience, ..ROOMY });
    let unfinished = "POST /a HTTP/1.1\r\nContent-Length: 9\r\n\r\nhalf";
    assert_eq!(ask_on(connect(server), unfinished).status, 408);
    let ending = connect(server).read_to_end(&mut Vec::new());
    assert!(ending.is_ok() || ending.is_err_and(|it| it.kind() == ErrorKind::ConnectionReset));
}

#[test]
fn a_slow_reader_holds_up_nobody_and_has_nothing_queued_for_it() {
    let server = start(ROOMY);
    let [slow, mut quick] = [(); 2].map(|()| get(server, "a/json"));
    quick.next();
    // Each is 24 kB once it is escaped, and all are far more than the system buffers for a socket.
    let count = 1000;
    for number in 0..count {
        let text = format!("{number:\x01<4000}");
        assert_eq!(post(server, "a", &text), 200);
        assert_eq!(quick.next().unwrap(), text);
    }
    assert!(slow.count() < count, "its stream ends where it fell behind");
}
