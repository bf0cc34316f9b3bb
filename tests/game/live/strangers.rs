//! Watchers, rubbish, and a friend who cheats. The messages are made from `docs/live.md` alone.

use std::io::Write;

use data_encoding::HEXLOWER;
use ed25519_dalek::{Signer, SigningKey};
use serde_json::{json, value::RawValue};

use super::*;

/// Whoever has a device's key and the link.
struct Forger {
    key: SigningKey,
    name: String,
}

impl Forger {
    fn of(device: &Device, game: &mut TestGame, link: &str) -> Self {
        game.fall_asleep();
        let save = device.save();
        let key = HEXLOWER.decode(save["live"]["games"][0]["key"].as_str().unwrap().as_bytes());
        let key = SigningKey::from_bytes(&key.unwrap().try_into().unwrap());
        let name = format!("tictactoe {} 3x3x3", link.rsplit('=').next().unwrap());
        Self { key, name }
    }

    /// The guest's statement, with these fields changed, beside the host's from the message `after`.
    fn as_guest(&self, after: &str, changes: Value) -> String {
        let guest = HEXLOWER.encode(self.key.verifying_key().as_bytes());
        let mut says = json!({ "version": 1, "guest": guest, "score": [0, 0, 0] });
        says.as_object_mut()
            .unwrap()
            .extend(changes.as_object().unwrap().clone());
        let signature = self.key.sign(format!("{}\n{says}", self.name).as_bytes());
        let guest = json!({ "says": says, "signature": HEXLOWER.encode(&signature.to_bytes()) });
        let after: std::collections::HashMap<&str, &RawValue> =
            serde_json::from_str(after).unwrap();
        format!(r#"{{"host":{},"guest":{guest}}}"#, after["host"])
    }

    /// The message, with a receipt for the host's statement.
    fn confirming(&self, message: &str, is: &str) -> String {
        type Fields<'a> = std::collections::HashMap<&'a str, &'a RawValue>;
        let pair: Fields = serde_json::from_str(message).unwrap();
        let host: Fields = serde_json::from_str(pair["host"].get()).unwrap();
        let (says, signature, guest) = (host["says"], host["signature"], pair["guest"]);
        let signed = self
            .key
            .sign(format!("{}\n{is}\n{says}", self.name).as_bytes());
        let receipt = json!({ "is": is, "signature": HEXLOWER.encode(&signed.to_bytes()) });
        let host = format!(r#"{{"says":{says},"signature":{signature},"receipt":{receipt}}}"#);
        format!(r#"{{"host":{host},"guest":{guest}}}"#)
    }
}

fn last_with(relay: &MockRelay, moves: &str) -> String {
    let moves = format!("\"{moves}\"");
    let mut kept = relay.kept().into_iter();
    kept.rfind(|it| it.contains(&moves)).unwrap()
}

#[test]
fn of_two_who_join_at_one_moment_one_plays_and_one_watches() {
    let relay = MockRelay::start();
    let devices = [(); 3].map(|()| Device::with(&relay.address));
    let mut x = devices[0].launch();
    let link = invite(&mut x);
    relay.turn(Mood::Holding);
    let mut applications = Vec::new();
    let mut guests = [1, 2].map(|number| {
        let mut guest = devices[number].join(&link);
        let held = || relay.state().held.last().cloned();
        until(&mut [&mut guest], |_| {
            held().is_some_and(|it| !applications.contains(&it))
        });
        applications.extend(held());
        guest
    });
    relay.turn(Mood::Working);
    applications.iter().rev().for_each(|it| relay.publish(it));

    let [watcher, o] = &mut guests;
    until_note(&mut x, "Your turn");
    until_note(watcher, "watching");
    x.frame();
    x.click("b2");
    until_moves(&mut [&mut x, o, watcher], "b2");
    watcher.click("c3");
    o.click("a1");
    until_moves(&mut [&mut x, o, watcher], "b2 a1");
    assert!(!watcher.find("Undo").is_enabled);

    // A watcher's leaving ends nothing.
    watcher.keys("n");
    watcher.frame();
    x.click("c3");
    until_moves(&mut [&mut x, o], "b2 a1 c3");
    assert_eq!(watcher.filled(), 0);
}

#[test]
fn a_watchers_moves_and_replays_change_nothing() {
    let relay = MockRelay::start();
    let mut table = Table::at(&relay.address);
    let device = Device::with(&relay.address);
    let mut watcher = device.open(&table.link);
    table.play("b2 a1 c3");
    until_moves(&mut [&mut watcher], "b2 a1 c3");
    let forger = Forger::of(&device, &mut watcher, &table.link);

    let last = last_with(&relay, "b2 a1 c3");
    let seated = serde_json::from_str::<Value>(&last).unwrap()["guest"]["says"]["guest"].clone();
    for forgery in [
        forger.as_guest(&last, json!({ "step": 4, "moves": "b2 a1 c3 a2" })),
        forger.as_guest(
            &last,
            json!({ "step": 4, "moves": "b2 a1 c3 a2", "guest": seated }),
        ),
        forger.as_guest(
            r#"{"host":null}"#,
            json!({ "step": 0, "moves": "", "left": true }),
        ),
        forger.as_guest(&last, json!({ "version": 2 })),
        last.replace("\"b2 a1\"", "\"b2 a1 c3 a2\"")
            .replace("\"step\":2", "\"step\":4"),
    ] {
        relay.publish(&forgery);
    }
    let old = relay.kept();
    old.iter().for_each(|it| relay.publish(it));

    table.play("a3");
    until_moves(&mut [&mut watcher], "b2 a1 c3 a3");
    assert_eq!(
        table.both().map(|it| it.heard::<MarkPlaced>().len()),
        [4; 2]
    );
    assert!(table.x.note().contains("Your turn"));
}

#[test]
fn a_friend_can_make_a_legal_move_and_nothing_else() {
    let relay = MockRelay::start();
    let mut table = Table::at(&relay.address);
    table.play("b2 a1 c3");
    let forger = Forger::of(&table.devices[1], &mut table.o, &table.link);
    let [first, last] = ["b2", "b2 a1 c3"].map(|moves| {
        let mut kept = relay.kept().into_iter();
        kept.find(|it| it.contains(&format!("\"{moves}\"")))
            .unwrap()
    });
    let says = |after: &str, changes| relay.publish(&forger.as_guest(after, changes));
    for (step, moves) in [
        (4, "b2 a1 c3 b2"),
        (4, "b2 a1 c3 d4"),
        (5, "b2 a1 c3 a2 c1"),
        (6, "b2 a1 c3 a2 c1 a3"),
        (4, "b2 a1 c1 a2"),
        (4, "b2"),
        (4, ""),
        (u32::MAX, "b2 a1 c3 a2"),
        (4, "<b>b2</b>"),
    ] {
        says(&last, json!({ "step": step, "moves": moves }));
    }
    says(
        &last,
        json!({ "step": 4, "moves": "b2 a1 c3 a2", "score": [0, 2, 0] }),
    );
    says(&first, json!({ "step": 2, "moves": "b2 c1" }));

    says(&last, json!({ "step": 4, "moves": "b2 a1 c3 a3" }));
    // Second thoughts, on either side of it in any order of cells.
    says(&last, json!({ "step": 4, "moves": "b2 a1 c3 a2" }));
    says(&last, json!({ "step": 4, "moves": "b2 a1 c3 c2" }));
    says(
        &last,
        json!({ "step": 4, "moves": "b2 a1 c3 a3", "asks": true }),
    );
    until_note(&mut table.x, "asks");
    assert_eq!(
        (table.x.moves().as_str(), table.x.score()),
        ("b2 a1 c3 a3", [0; 3])
    );
    assert_eq!(table.x.heard::<MarkPlaced>().len(), 4);
}

#[test]
fn rubbish_a_huge_message_and_a_flood_are_ignored() {
    let relay = MockRelay::start();
    let mut table = Table::at(&relay.address);
    table.play("b2");
    table.x.fall_asleep();
    let (save, last) = (table.devices[0].save(), last_with(&relay, "b2"));
    let mut rng = fastrand::Rng::with_seed(1);
    let mut rubbish = vec![
        "<script>alert(1)</script>".into(),
        "{}".into(),
        "[".repeat(4000),
        "x".repeat(5 << 20),
    ];
    rubbish.extend((0..2000).map(|_| {
        let mut text = last.clone();
        let at = rng.usize(..text.len());
        text.replace_range(at..=at, &rng.char(..).to_string());
        text
    }));
    let topic = relay.state().first_topic.clone().unwrap();
    let lines = String::from_iter(rubbish.iter().map(|it| relay::line(&topic, it)));
    let flood = [lines.as_bytes(), b"\xff\x00 no JSON\n{\"event\":7}\n"].concat();
    let streams = Vec::from_iter(
        relay
            .state()
            .subscribers
            .iter()
            .map(|it| it.1.try_clone().unwrap()),
    );
    // Nothing else is written meanwhile, or it could land within a line.
    let flooding = std::thread::spawn(move || {
        streams
            .iter()
            .for_each(|mut it| it.write_all(&flood).unwrap())
    });
    run(&mut table.both(), Duration::ZERO, |_| {
        flooding.is_finished()
    });

    assert_eq!(table.devices[0].save(), save);
    table.play("a1");
    assert_eq!(table.x.note(), "O played a1. Your turn. You are X.");
}

#[test]
fn nobody_but_the_friend_can_confirm_a_move() {
    let relay = MockRelay::start();
    let mut table = Table::at(&relay.address);
    let device = Device::with(&relay.address);
    let stranger = Forger::of(&device, &mut device.open(&table.link), &table.link);
    let friend = Forger::of(&table.devices[1], &mut table.o, &table.link);
    table.x.click("b2");
    until_note(&mut table.x, "have not seen your move");

    let last = last_with(&relay, "b2");
    relay.publish(&stranger.confirming(&last, "seen"));
    relay.publish(
        &friend
            .confirming(&last, "received")
            .replace("received", "seen"),
    );
    let mut frames = 0..50;
    until(&mut [&mut table.x], |_| frames.next().is_none());
    assert!(table.x.note().contains("have not seen your move"));
    relay.publish(&friend.confirming(&last, "seen"));
    until_note(&mut table.x, "They have seen your move");
}

#[test]
fn a_friend_whose_version_sends_no_receipts_plays_and_is_told_of_a_resignation() {
    let relay = MockRelay::start();
    let [anna, ben] = [(); 2].map(|()| Device::with(&relay.address));
    let mut x = anna.launch();
    let link = invite(&mut x);
    let friend = Forger::of(&ben, &mut ben.open(&link), &link);
    until(&mut [&mut x], |_| relay.state().first_topic.is_some());
    relay.publish(&friend.as_guest(r#"{"host":null}"#, json!({ "step": 0, "moves": "" })));
    until(&mut [&mut x], |it| it.screen().0 == "Game");
    x.wait(0.5);
    x.click("b2");

    // The move goes out again, but its silence is not taken to mean that the friend is away.
    let copies = || {
        relay
            .kept()
            .iter()
            .filter(|it| it.contains("\"b2\""))
            .count()
    };
    until(&mut [&mut x], |_| copies() == 3);
    assert!(x.note().contains("Your friend's turn. You are X."));
    let answer = json!({ "step": 2, "moves": "b2 a1" });
    relay.publish(&friend.as_guest(&last_with(&relay, "b2"), answer));
    until_moves(&mut [&mut x], "b2 a1");

    press_each(&mut x, &["More", "Resign"]);
    assert!(x.names().iter().any(|it| it.contains("older version")));
    x.press("Resign");
    until(&mut [&mut x], |_| relay.has("\"left\":true"));
    assert_eq!(x.score(), [0, 0, 1]);
}

#[test]
fn a_friend_with_a_newer_version_gets_a_sentence() {
    let relay = MockRelay::start();
    let mut table = Table::at(&relay.address);
    table.play("b2");
    let forger = Forger::of(&table.devices[1], &mut table.o, &table.link);
    relay.publish(&forger.as_guest(
        &last_with(&relay, "b2"),
        json!({ "version": 2, "moves": [4, 0] }),
    ));
    until_note(&mut table.x, "Your friend has a newer version");
    crate::layout::assert_tidy(&mut table.x, "newer");
    table.play("a1");
    assert!(table.x.note().contains("Your turn"));
}
