//! Invitations, and the addresses in them.

use proptest::prelude::*;
use sha2::{Digest, Sha512};
use tictactoe::{LinkBase, Relay};

use super::*;

const KEY: &str = "3b6a27bcceb6a42d62a3a8d02a6f0d73653215771de243a63ac048a18b59da29";

fn link() -> String {
    format!(
        "https://example.org/play/#live=1&board=7x6x4-gravity-misere&relay=https%3A%2F%2Fntfy.example.org&key={KEY}"
    )
}

#[test]
fn an_invitation_opens_as_people_send_it() {
    let (link, clean) = (link(), Invitation::read(&link()).unwrap().unwrap());
    assert!(link.ends_with(&clean.to_string()));
    for text in [
        format!("Play me: {link}. Now!"),
        format!("({link})"),
        format!("[here]({link}), or <{link}>"),
        format!("\u{feff}“{link}”\r\n"),
        format!("_{link}_"),
        format!("{link}&utm_source=chat"),
        link.replace('&', "&amp;"),
        link.replace("%3A%2F%2F", "://"),
        link.replace(KEY, &KEY.to_uppercase()),
    ] {
        assert_eq!(Invitation::read(&text), Ok(Some(clean.clone())), "{text}");
    }
    assert_eq!(Invitation::read("https://example.org/#3x3x3,b2"), Ok(None));
}

#[test]
fn a_link_with_a_move_or_a_seat_opens_as_people_send_it() {
    let seat = format!("&PRIVATE-never-share-this-link={}", "ab".repeat(32));
    for end in [&seat, "&game=e30&end", &format!("{seat}&game=e30&end")] {
        let link = link() + end;
        let clean = Invitation::read(&link).unwrap().unwrap();
        assert!(link.ends_with(&clean.to_string()));
        for text in [
            format!("{link}."),
            format!("_{link}_"),
            link.replace('&', "&amp;"),
        ] {
            assert_eq!(Invitation::read(&text), Ok(Some(clean.clone())), "{text}");
        }
    }
}

#[test]
fn an_invitation_that_does_not_open_says_why() {
    let link = link();
    for (text, cause) in [
        (link.replace("live=1", "live=2"), "newer version"),
        (
            link.replace("gravity", "quantum"),
            "a game that this version does not have",
        ),
        (
            link.replace("7x6x4", "25x25x5"),
            "a game that this version does not have",
        ),
        (link[..link.len() - 1].into(), "cut short"),
        (link.replace("https%3A", "javascript%3A"), "damaged"),
    ] {
        let error = Invitation::read(&text).unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn the_reader_of_invitations_never_panics_and_reads_what_it_writes(at in 0..160_usize, text in ".{0,6}") {
        let mut link = link();
        link.replace_range(at..at + 2, &text);
        if let Ok(Some(read)) = Invitation::read(&link) {
            prop_assert_eq!(Invitation::read(&read.to_string()), Ok(Some(read)));
        }
    }
}

#[test]
fn a_relay_has_one_spelling_and_a_host_that_is_what_it_seems() {
    let relay = |text: &str| text.parse::<Relay>().map(|it| it.to_string());
    assert_eq!(
        relay(" HTTPS://Ntfy.Example.org:443/ ").unwrap(),
        "https://ntfy.example.org"
    );
    assert_eq!(
        relay("http://[::1]:8080/relay/").unwrap(),
        "http://[::1]:8080/relay"
    );
    let long = format!("https://{}", "a".repeat(200));
    for bad in [
        "",
        "example.org",
        "ftp://example.org",
        "https://example.org@other.example",
        "https://example.org\\@other.example",
        "https://example.org:99999",
        "https://ехample.org",
        "https://example.org/?a",
        "https://example.org/#a",
        &long,
    ] {
        assert!(relay(bad).is_err(), "{bad}");
    }
}

#[test]
fn each_invitation_has_a_new_topic_and_the_relay_never_sees_the_links_key() {
    let relay = MockRelay::start();
    let mut table = Table::at(&relay.address);
    table.play("b2");
    let key = table.link.rsplit('=').next().unwrap();
    let hash = Sha512::digest(format!("tictactoe {key} 3x3x3"));
    let topic = data_encoding::HEXLOWER.encode(&hash[..24]);
    let seen = relay.state().requests.clone();
    assert!(seen.iter().all(|it| it.contains(&topic)), "{seen:?}");
    let kept = relay.kept();
    assert!(!seen.iter().chain(&kept).any(|it| it.contains(key)));
    assert_ne!(
        invite(&mut Device::with(&relay.address).launch()),
        table.link
    );
}

#[test]
fn an_invitation_leads_to_the_link_base_or_else_to_the_relay() {
    let relay = MockRelay::start();
    let start = format!("{}/#live=1&board=3x3x3&", relay.address);
    assert!(invite(&mut Device::with(&relay.address).launch()).starts_with(&start));
    let live = LivePlugin::default()
        .with_relay(relay.address.parse::<Relay>().unwrap())
        .with_link_base("https://example.org/play/".parse::<LinkBase>().unwrap());
    let link = invite(&mut TestGame::windowed_with(TestGame::plugins().set(live)));
    assert!(
        link.starts_with("https://example.org/play/#live=1&"),
        "{link}"
    );
}

#[test]
fn another_relay_is_named_and_hears_nothing_until_join_is_pressed() {
    let [theirs, own] = [(); 2].map(|()| MockRelay::start());
    let inviter = Device::with(&theirs.address);
    let link = invite(&mut inviter.launch());
    for relay in [None, Some(own.address.clone())] {
        let theirs = MockRelay::start();
        let port = theirs.address.rsplit(':').next().unwrap();
        let (start, end) = link.split_once("127.0.0.1%3A").unwrap();
        let link = format!(
            "{start}127.0.0.1%3A{port}&{}",
            end.split_once('&').unwrap().1
        );
        let device = Device {
            folder: Folder::new(),
            relay,
        };

        let mut game = device.open(&link);
        game.wait(5.0);
        assert!(
            game.names()
                .iter()
                .any(|it| it.contains(&format!("relay at 127.0.0.1:{port},")))
        );
        game.press("Not now");
        game.click("b2");
        assert_eq!(game.moves(), "b2");
        drop(game);
        assert!(theirs.state().requests.is_empty());

        let mut game = device.open(&link);
        game.wait(0.5);
        game.press("Join");
        until_note(&mut game, "Waiting for your friend");
        drop(game);
        // The question is not asked twice.
        until(&mut [&mut device.open(&link)], |it| {
            it.screen().0 == "Game" && it.note().contains("You are O")
        });
    }
    assert!(own.state().requests.is_empty());
}
