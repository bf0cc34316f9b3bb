//! Each limit, made small, over real sockets. `tests/game/live/serving.rs` runs the program itself.

use std::io::{BufRead, BufReader, ErrorKind, Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::{thread, time::Duration};

use serde_json::Value;

use super::{limits::Limits, serve, site::Site};

/// No rate to speak of, unless a test sets one.
const ROOMY: Limits = Limits {
    pace: Duration::ZERO,
    ..Limits::USUAL
};

fn start(limits: Limits) -> SocketAddr {
    start_with(limits, None, false)
}

fn start_with(limits: Limits, site: Option<Site>, is_behind_proxy: bool) -> SocketAddr {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    thread::spawn(move || serve(listener, site, limits, is_behind_proxy));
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

/// The request as a proxy passes it on for the client at `address`, which has claimed another.
fn forwarded(server: SocketAddr, address: &str, request: &str) -> Answer {
    let header = format!("\r\nX-Forwarded-For: 192.0.2.99, {address}\r\n");
    ask_on(connect(server), &request.replacen("\r\n", &header, 1))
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

    // A control character is kept as six bytes, and those are what counts.
    let server = start(ROOMY);
    (0..20).for_each(|it| _ = post(server, "a", &format!("{it:\x01<600}")));
    assert_eq!(kept(server, "a").len(), 2);
    assert!(kept(server, "a")[1].starts_with("19"));
    assert_eq!(post(server, "a", &"\x01".repeat(4096)), 413);
}

#[test]
fn one_stream_follows_several_topics() {
    let server = start(Limits {
        topics_per_subscription: 2,
        ..ROOMY
    });
    (["b", "a", "c"].iter()).for_each(|it| _ = post(server, it, &format!("old {it}")));
    let stream = get(server, "a,b/json?since=all");
    (["c", "a", "b"].iter()).for_each(|it| _ = post(server, it, &format!("new {it}")));
    assert_eq!(
        Vec::from_iter(stream.take(5)),
        ["open", "old b", "old a", "new a", "new b"]
    );
    assert_eq!(get(server, "a,b,c/json").status, 400);
}

#[test]
fn messages_age_and_their_subscribers_stay() {
    let age = Duration::from_millis(100);
    let server = start(Limits { age, ..ROOMY });
    let mut listening = get(server, "a/json");
    post(server, "a", "old");
    assert_eq!(listening.nth(1).unwrap(), "old");
    eventually(|| kept(server, "a").is_empty());
    post(server, "a", "new");
    assert_eq!(listening.next().unwrap(), "new");
}

#[test]
fn a_flood_of_topics_makes_room_for_new_games_and_takes_none_from_old_ones() {
    let server = start(Limits { topics: 8, ..ROOMY });
    let _listening = get(server, "followed/json");
    post(server, "followed", "move");
    post(server, "waiting", "move");
    drop(get(server, "waiting/json"));
    for number in 0..50 {
        assert_eq!(post(server, &format!("flood{number}"), "x"), 200);
    }
    assert_eq!(post(server, "new", "move"), 200);
    for topic in ["followed", "waiting", "new"] {
        assert_eq!(kept(server, topic), ["move"], "{topic}");
    }
    assert!(kept(server, "flood0").is_empty());
}

#[test]
fn in_a_full_relay_idle_topics_make_room_for_a_household_with_several_games() {
    let server = start_with(
        Limits {
            topics: 64,
            ..ROOMY
        },
        None,
        true,
    );
    for number in 0..64 {
        let request = posting(&format!("idle{number}"), "x");
        forwarded(server, &format!("203.0.113.{number}"), &request);
    }
    let games = ["a", "b", "c", "d"];
    let _listening = get(server, "a,b,c,d/json");
    for game in games {
        forwarded(server, "192.0.2.1", &posting(game, "move"));
    }
    assert_eq!(games.map(|game| kept(server, game).len()), [1; 4]);
    assert!(kept(server, "idle3").is_empty() && !kept(server, "idle4").is_empty());
}

#[test]
fn behind_a_proxy_each_limit_goes_by_the_forwarded_address() {
    let limits = Limits {
        topics: 8,
        subscriptions_per_client: 2,
        burst: 2,
        pace: Duration::from_secs(3600),
        ..ROOMY
    };
    let subscribing = |topic: &str| format!("GET /{topic}/json HTTP/1.0\r\n\r\n");
    // One IPv6 host has a whole network of addresses.
    let flooder = |number| format!("2001:db8::{number}");
    let server = start_with(limits, None, true);
    forwarded(server, "192.0.2.1", &posting("game", "move"));
    for topic in (0..50).map(|number| number.to_string()) {
        forwarded(server, &flooder(topic.clone()), &posting(&topic, "x"));
        kept(server, &topic);
    }
    assert_eq!(kept(server, "game"), ["move"]);

    let addresses = ["1", "2", "3"].map(|number| flooder(number.into()));
    for request in [subscribing("game"), posting("game", "x")] {
        let answers = (addresses.each_ref()).map(|address| forwarded(server, address, &request));
        assert_eq!(answers.each_ref().map(|it| it.status), [200, 200, 429]);
        assert_eq!(forwarded(server, "192.0.2.1", &request).status, 200);
    }

    // Without the flag anyone could claim any address, so the header counts for nothing.
    let server = start(limits);
    let status = |address| forwarded(server, address, &posting("game", "x")).status;
    assert_eq!(
        ["192.0.2.1", "192.0.2.2", "192.0.2.3"].map(status),
        [200, 200, 429]
    );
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
        subscriptions: 3,
        other_connections: 3,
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

#[test]
fn a_download_that_is_not_read_is_closed() {
    let folder = std::env::temp_dir().join(format!("tictactoe-site-{}", std::process::id()));
    std::fs::create_dir_all(&folder).unwrap();
    let page = include_str!("../../../web/index.html");
    std::fs::write(folder.join("index.html"), page).unwrap();
    // It is far more than the system buffers for a socket.
    std::fs::write(folder.join("large.wasm"), vec![0; 16 << 20]).unwrap();
    let site = Site::read(&folder).unwrap();
    std::fs::remove_dir_all(folder).unwrap();

    let unread = Duration::from_millis(200);
    let server = start_with(Limits { unread, ..ROOMY }, Some(site), false);
    let mut download = get(server, "large.wasm");
    assert_eq!(download.status, 200);
    // Writing fails once the server has closed its end.
    eventually(|| download.body.get_mut().write(b"\n").is_err());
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
    // Together they are far more than the system buffers for a socket.
    let count = 4000;
    for number in 0..count {
        let text = format!("{number:4000}");
        assert_eq!(post(server, "a", &text), 200);
        assert_eq!(quick.next().unwrap(), text);
    }
    assert!(slow.count() < count, "its stream ends where it fell behind");
}
