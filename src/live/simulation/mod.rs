//! Seeded games over a relay that drops, repeats, reorders and forgets, between players who come
//! and go.
//!
//! `SIMULATIONS` asks for more seeds. `tests/game/live/` meets each fault through the real plugins.

mod allowance;
mod world;

use std::{collections::HashSet, time::Duration};

use super::party::Party;
use super::table::Seat;
use world::{HOUR, World};

/// The time within which a lost message is made good.
const HEALING: Duration = Duration::from_secs(30);

/// What the host can do after two moves, and the guest must learn of.
const DEEDS: [(&str, fn(&mut World) -> bool); 4] = [
    ("a move", |world| world.play(0, true)),
    ("a request", |world| world.screens[0].act(Party::ask)),
    ("resigning", |world| world.screens[0].act(Party::resign)),
    ("leaving", |world| world.screens[0].act(Party::leave)),
];

fn meddle(world: &mut World) {
    let (index, now) = (world.rng.usize(..world.screens.len()), world.now);
    let (choice, agrees) = (world.rng.u8(..100), world.rng.bool());
    let screen = &mut world.screens[index];
    match choice {
        0..55 => _ = world.play(index, false),
        55..65 => _ = screen.act(Party::ask),
        65..80 => _ = screen.act(|party| party.answer(agrees)),
        80..83 => _ = screen.act(Party::withdraw),
        83 => _ = screen.act(Party::resign),
        84 => _ = screen.act(Party::free_seat),
        85..88 => screen.game.join(),
        88 => screen.is_hidden = agrees,
        89 => screen.fall_silent(now),
        90 => screen.restart(),
        91 if agrees => {
            world.topic.clear();
            (world.screens.iter_mut()).for_each(|screen| screen.break_stream(now));
        }
        92..95 => {
            if let Some((_, old)) = world.rng.choice(world.topic.clone()) {
                world.publish(old);
            }
        }
        _ => {}
    }
}

#[test]
fn whatever_the_relay_does_everyone_ends_at_the_same_position() {
    let seeds = std::env::var("SIMULATIONS").map_or(48, |seeds| seeds.parse().unwrap());
    let (mut steps, mut games) = (0, 0);
    for seed in 0..seeds {
        println!("seed {seed}");
        let board = ["3x3x3", "vanishing", "4x4x3 gravity"][seed as usize % 3];
        // Two players; with a rival for the seat; with a second device each; with both.
        let people = [&[0, 1][..], &[0, 1, 2], &[0, 0, 1, 1], &[0, 1, 1, 2]][seed as usize % 4];
        let mut world = World::new(seed, board, people);
        for _ in 0..3 {
            world.faults = 0.15;
            for _ in 0..100 {
                meddle(&mut world);
                world.tick();
            }
            world.faults = 0.0;
            for _ in 0..2 {
                world.wait(HOUR / 2);
                // A guest whose seat was freed has to ask again.
                (world.screens.iter_mut()).for_each(|screen| screen.game.join());
                // Nobody owes a watcher or a second device anything. They catch up with a new stream.
                if people.len() > 2 {
                    let now = world.now;
                    (world.screens.iter_mut()).for_each(|screen| screen.break_stream(now));
                }
            }
            world.settle();
            assert!(world.agrees() && world.party(0).pair.is_seat_given());
            assert!(!world.screens.iter().any(|it| it.game.party.is_owing()));
        }
        let table = world.party(0).table();
        (steps, games) = (steps + table.step, games + table.score.iter().sum::<u32>());
        let parties = world.screens.iter().map(|screen| &screen.game.party);
        let guests = parties.filter(|party| party.seat() == Some(Seat::Guest));
        let keys = HashSet::<_>::from_iter(guests.map(|party| party.key.to_bytes()));
        assert_eq!(keys.len(), 1);
    }
    println!("{steps} steps, {games} rematches");
    assert!(u64::from(steps) > 8 * seeds && u64::from(games) > seeds / 8);
}

/// Each moves as soon as they may. Every move is checked to be in the final game.
fn race(world: &mut World, length: usize) {
    let mut played = Vec::new();
    while played.len() < length {
        for index in [0, 1] {
            let has_seat = world.party(index).seat().is_some();
            if played.len() < length && has_seat && world.play(index, true) {
                played.extend(world.party(index).table().game.moves().last());
            }
        }
        world.tick();
        assert!(world.now < 2 * HOUR, "the game has stalled");
    }
    world.faults = 0.0;
    world.settle();
    assert!(world.agrees());
    assert_eq!(world.party(1).table().game.moves(), played);
}

#[test]
fn no_fault_loses_a_move() {
    for seed in 0..8 {
        let mut world = World::new(seed, "9x9x9", &[0, 1]);
        world.faults = 0.25;
        race(&mut world, 20);
    }
}

fn after_two_moves() -> World {
    let mut world = World::seated(0, "9x9x9");
    race(&mut world, 2);
    world
}

#[test]
fn a_message_that_is_lost_on_an_open_stream_is_made_good_within_30_seconds() {
    for (name, deed) in DEEDS {
        // How many messages in a row the sender loses, and how many the friend does.
        for losses in [[0, 1], [0, 2], [1, 1], [2, 0]] {
            let mut world = after_two_moves();
            [world.screens[0].losses, world.screens[1].losses] = losses;
            assert!(deed(&mut world));
            world.wait(HEALING);
            assert!(world.agrees(), "{name}, {losses:?}");
            assert!(!world.party(0).is_owing(), "{name}, {losses:?}");
        }
    }
}

#[test]
fn a_silent_stream_is_renewed_when_our_own_message_has_no_echo() {
    let mut world = after_two_moves();
    let now = world.now;
    world.screens[0].fall_silent(now);
    assert!(world.play(0, true));
    world.wait(Duration::from_secs(1));
    assert!(world.play(1, true));
    world.wait(Duration::from_secs(5));
    assert!(world.agrees());
}

#[test]
fn a_player_who_is_away_for_days_learns_all_although_the_relay_forgets() {
    for (name, deed) in DEEDS {
        let mut world = after_two_moves();
        world.screens[1].go_away();
        assert!(deed(&mut world));
        let before = world.messages;
        world.wait(5 * 24 * HOUR);
        assert!(world.messages - before < 45, "{name}");

        // The sender goes, too, so the relay's copy is all that there is.
        world.screens[0].go_away();
        world.wait(7 * HOUR);
        world.screens[1].restart();
        world.wait(HEALING);
        assert!(world.agrees(), "{name}");
    }
}

#[test]
fn what_is_owed_is_sent_again_at_a_later_launch() {
    for (name, deed) in DEEDS {
        let mut world = after_two_moves();
        assert!(deed(&mut world));
        world.screens[0].go_away();
        world.wait(3 * 24 * HOUR);
        assert!(!world.agrees());

        world.screens[0].restart();
        world.screens[0].game.is_on_board = false;
        world.wait(HEALING);
        assert!(world.agrees() && !world.party(0).is_owing(), "{name}");
    }
}

#[test]
fn two_who_are_never_online_within_a_day_of_each_other_finish_by_links() {
    let mut world = World::new(0, "3x3x3", &[0, 1]);
    world.screens.iter_mut().for_each(|screen| screen.go_away());
    let mut link = world.party(0).link();
    for index in [0, 1].into_iter().cycle().take(11) {
        let (screen, now) = (&mut world.screens[index], world.now);
        screen.restart();
        if let Some(message) = &link.message {
            screen.game.hear_directly(message, now);
        }
        world.play(index, false);
        world.wait(HEALING);
        link = world.party(index).link();
        world.screens[index].go_away();
        world.wait(24 * HOUR);
    }
    assert!(world.agrees() && world.party(0).is_over());
}
