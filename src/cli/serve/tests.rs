//! Tests each limit, set low, over real sockets. `tests/without_bevy/serve.rs` runs the program.

use std::io::{BufRead, BufReader, ErrorKind, Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::{fs, thread, time::Duration, time::Instant};

use serde_json::Value;

use super::{limits::Limits, serve, site::Site};

fn start(adjust: impl FnOnce(&mut Limits)) -> SocketAddr {
    start_with_site(None, adjust)
}

/// Starts a server with no rate limit. `adjust` sets the limits that the test is about.
fn start_with_site(site: Option<Site>, adjust: impl FnOnce(&mut Limits)) -> SocketAddr {
    let mut limits = Limits::DEFAULT;
    limits.post_interval = Duration::ZERO;
    adjust(&mut limits);
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    thread::spawn(move || serve(listener, site, limits));
    address
}

/// A response whose head has been read. The requests use HTTP/1.0, so the body is not chunked.
struct TestResponse {
    status: u16,
    body: BufReader<TcpStream>,
}

/// Yields each event's message or, if the event has none, its kind.
impl Iterator for TestResponse {
    type Item = String;

    fn next(&mut self) -> Option<String> {
        let line = self.body.by_ref().lines().next()?.unwrap();
        let event: Value = serde_json::from_str(&line).unwrap();
        let text = event.get("message").unwrap_or(&event["event"]);
        text.as_str().map(String::from)
    }
}

fn connect(server: SocketAddr) -> TcpStream {
    let stream = TcpStream::connect(server).unwrap();
    let timeout = Duration::from_secs(60);
    stream.set_read_timeout(Some(timeout)).unwrap();
    stream
}

fn send(server: SocketAddr, request: &str) -> TestResponse {
    let mut stream = connect(server);
    stream.write_all(request.as_bytes()).unwrap();
    let mut body = BufReader::new(stream);
    let lines = body.by_ref().lines().map(Result::unwrap);
    let head = Vec::from_iter(lines.take_while(|line| !line.is_empty()));
    let status = head[0][9..12].parse().unwrap();
    TestResponse { status, body }
}

fn post_request(topic: &str, text: &str) -> String {
    let length = text.len();
    format!("POST /{topic} HTTP/1.0\r\nContent-Length: {length}\r\n\r\n{text}")
}

fn post(server: SocketAddr, topic: &str, text: &str) -> u16 {
    send(server, &post_request(topic, text)).status
}

/// Sends a request as a proxy would for the client at `address`, which has forged another address.
fn forward(server: SocketAddr, address: &str, request: &str) -> TestResponse {
    let header = format!("\r\nX-Forwarded-For: 192.0.2.99, {address}\r\n");
    send(server, &request.replacen("\r\n", &header, 1))
}

fn get(server: SocketAddr, path: &str) -> TestResponse {
    send(server, &format!("GET /{path} HTTP/1.0\r\n\r\n"))
}

fn stored(server: SocketAddr, topic: &str) -> Vec<String> {
    get(server, &format!("{topic}/json?poll=1")).collect()
}

/// Waits up to a minute for `condition` to hold.
fn eventually(mut condition: impl FnMut() -> bool) {
    let start = Instant::now();
    while !condition() {
        assert!(start.elapsed().as_secs() < 60);
        thread::sleep(Duration::from_millis(20));
    }
}

#[test]
fn a_subscriber_gets_the_old_messages_if_it_asks_then_the_new_and_signs_of_life() {
    let server = start(|limits| limits.keepalive = Duration::from_millis(200));
    post(server, "a", "one \"1\"\n");
    post(server, "b", "elsewhere");
    let [mut all, mut new] = ["a/json?since=all", "a/json"].map(|path| get(server, path));
    post(server, "a", "two");
    let first = |events: &mut TestResponse, count| {
        Vec::from_iter(events.filter(|event| event != "keepalive").take(count))
    };
    assert_eq!(first(&mut all, 3), ["open", "one \"1\"\n", "two"]);
    assert_eq!(first(&mut new, 2), ["open", "two"]);
    assert_eq!(new.next().unwrap(), "keepalive");
    assert_eq!(get(server, "a/json?since=5m").status, 400);
    for path in ["a.b/json", "a/sse", ""] {
        assert_eq!(get(server, path).status, 404, "{path}");
    }
}

#[test]
fn a_message_past_the_size_is_refused_without_being_read() {
    let server = start(|_| {});
    assert_eq!(post(server, "a", &"x".repeat(4096)), 200);
    assert_eq!(post(server, "a", &"x".repeat(4097)), 413);
    let promised = "POST /a HTTP/1.1\r\nContent-Length: 9000000000\r\n\r\n";
    assert_eq!(send(server, promised).status, 413);
    let chunked = "POST /a HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n1001\r\n".to_owned();
    assert_eq!(send(server, &(chunked + &"x".repeat(4097))).status, 413);
    assert_eq!(stored(server, "a").len(), 1);
}

#[test]
fn a_topic_keeps_its_newest_messages_by_count_and_by_size() {
    let server = start(|limits| limits.topic_messages = 3);
    (1..=5).for_each(|number| _ = post(server, "a", &number.to_string()));
    assert_eq!(stored(server, "a"), ["3", "4", "5"]);

    // A control character is stored as a six-byte escape, and all six bytes count.
    let server = start(|_| {});
    (0..20).for_each(|number| _ = post(server, "a", &format!("{number:\x01<600}")));
    assert_eq!(stored(server, "a").len(), 2);
    assert!(stored(server, "a")[1].starts_with("19"));
    assert_eq!(post(server, "a", &"\x01".repeat(4096)), 413);
}

#[test]
fn one_stream_follows_several_topics() {
    let server = start(|limits| limits.topics_per_subscription = 2);
    for topic in ["b", "a", "c"] {
        post(server, topic, &format!("old {topic}"));
    }
    let stream = get(server, "a,b/json?since=all");
    for topic in ["c", "a", "b"] {
        post(server, topic, &format!("new {topic}"));
    }
    let events = Vec::from_iter(stream.take(5));
    assert_eq!(events, ["open", "old b", "old a", "new a", "new b"]);
    assert_eq!(get(server, "a,b,c/json").status, 400);
}

#[test]
fn messages_age_and_their_subscribers_stay() {
    let server = start(|limits| limits.message_age = Duration::from_millis(100));
    let mut listening = get(server, "a/json");
    post(server, "a", "old");
    assert_eq!(listening.nth(1).unwrap(), "old");
    eventually(|| stored(server, "a").is_empty());
    post(server, "a", "new");
    assert_eq!(listening.next().unwrap(), "new");
}

#[test]
fn a_flood_of_topics_makes_room_for_new_games_and_takes_none_from_old_ones() {
    let server = start(|limits| limits.topics = 8);
    let _listening = get(server, "followed/json");
    post(server, "followed", "move");
    post(server, "waiting", "move");
    drop(get(server, "waiting/json"));
    for number in 0..50 {
        assert_eq!(post(server, &format!("flood{number}"), "x"), 200);
    }
    assert_eq!(post(server, "new", "move"), 200);
    for topic in ["followed", "waiting", "new"] {
        assert_eq!(stored(server, topic), ["move"], "{topic}");
    }
    assert!(stored(server, "flood0").is_empty());
}

#[test]
fn in_a_full_relay_idle_topics_make_room_for_a_household_with_several_games() {
    let server = start(|limits| {
        limits.topics = 64;
        limits.is_behind_proxy = true;
    });
    for number in 0..64 {
        let request = post_request(&format!("idle{number}"), "x");
        forward(server, &format!("203.0.113.{number}"), &request);
    }
    let games = ["a", "b", "c", "d"];
    let _listening = get(server, "a,b,c,d/json");
    for game in games {
        forward(server, "192.0.2.1", &post_request(game, "move"));
    }
    assert_eq!(games.map(|game| stored(server, game).len()), [1; 4]);
    assert!(stored(server, "idle3").is_empty() && !stored(server, "idle4").is_empty());
}

#[test]
fn behind_a_proxy_each_limit_goes_by_the_forwarded_address() {
    let adjust = |limits: &mut Limits| {
        limits.topics = 8;
        limits.subscriptions_per_client = 2;
        limits.burst = 2;
        limits.post_interval = Duration::from_hours(1);
    };
    // One IPv6 host has a whole network of addresses.
    let flooder = |number: u32| format!("2001:db8::{number}");
    let server = start(|limits| {
        adjust(limits);
        limits.is_behind_proxy = true;
    });
    forward(server, "192.0.2.1", &post_request("game", "move"));
    for number in 0..50 {
        let topic = number.to_string();
        forward(server, &flooder(number), &post_request(&topic, "x"));
        stored(server, &topic);
    }
    assert_eq!(stored(server, "game"), ["move"]);

    let subscribe = "GET /game/json HTTP/1.0\r\n\r\n";
    for request in [subscribe, &post_request("game", "x")] {
        let responses = [1, 2, 3].map(|number| forward(server, &flooder(number), request));
        let statuses = responses.each_ref().map(|response| response.status);
        assert_eq!(statuses, [200, 200, 429]);
        assert_eq!(forward(server, "192.0.2.1", request).status, 200);
    }

    // Without the flag anyone could claim any address, so the header is ignored.
    let server = start(adjust);
    let status = |address| forward(server, address, &post_request("game", "x")).status;
    let statuses = ["192.0.2.1", "192.0.2.2", "192.0.2.3"].map(status);
    assert_eq!(statuses, [200, 200, 429]);
}

#[test]
fn past_the_rate_one_topic_is_refused_and_others_go_on() {
    let server = start(|limits| {
        limits.burst = 3;
        limits.post_interval = Duration::from_hours(1);
    });
    let statuses = ["a", "a", "a", "a", "b"].map(|topic| post(server, topic, "move"));
    assert_eq!(statuses, [200, 200, 200, 429, 200]);

    let server = start(|limits| {
        limits.burst = 1;
        limits.post_interval = Duration::from_millis(100);
    });
    (0..3).for_each(|_| eventually(|| post(server, "a", "move") == 200));
}

#[test]
fn a_full_server_refuses_subscriptions_and_still_passes_moves() {
    let server = start(|limits| {
        limits.subscriptions = 3;
        limits.other_connections = 3;
        limits.request_timeout = Duration::from_hours(1);
    });
    let mut listeners = Vec::from_iter((0..3).map(|_| get(server, "a/json")));
    assert_eq!(get(server, "a/json").status, 503);
    let mut silent = Vec::from_iter((0..20).map(|_| connect(server)));
    let bytes_read = silent[0].read(&mut [0]).unwrap();
    assert_eq!(bytes_read, 0, "the oldest connection should be closed");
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
    fs::create_dir_all(&folder).unwrap();
    let page = include_str!("../../../web/index.html");
    fs::write(folder.join("index.html"), page).unwrap();
    // This file is far larger than a socket's buffers.
    fs::write(folder.join("large.wasm"), vec![0; 16 << 20]).unwrap();
    let site = Site::read(&folder).unwrap();
    fs::remove_dir_all(folder).unwrap();

    let timeout = Duration::from_millis(200);
    let server = start_with_site(Some(site), |limits| limits.write_timeout = timeout);
    let mut download = get(server, "large.wasm");
    assert_eq!(download.status, 200);
    // Writing fails once the server has closed its end.
    eventually(|| download.body.get_mut().write(b"\n").is_err());
}

#[test]
fn a_request_that_never_arrives_is_given_up() {
    let server = start(|limits| limits.request_timeout = Duration::from_millis(500));
    let unfinished = "POST /a HTTP/1.1\r\nContent-Length: 9\r\n\r\nhalf";
    assert_eq!(send(server, unfinished).status, 408);
    let ending = connect(server).read_to_end(&mut Vec::new());
    assert!(ending.is_ok() || ending.unwrap_err().kind() == ErrorKind::ConnectionReset);
}

#[test]
fn a_slow_reader_holds_up_nobody_and_has_nothing_queued_for_it() {
    let server = start(|_| {});
    let [slow, mut quick] = [(); 2].map(|()| get(server, "a/json"));
    quick.next();
    // Together these messages are far larger than a socket's buffers.
    let count = 4000;
    for number in 0..count {
        let text = format!("{number:4000}");
        assert_eq!(post(server, "a", &text), 200);
        assert_eq!(quick.next().unwrap(), text);
    }
    assert!(slow.count() < count, "its stream ends where it fell behind");
}
