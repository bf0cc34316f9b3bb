//! Seeded games over a relay that drops, repeats, reorders and forgets, between players who come
//! and go.
//!
//! Set `SIMULATIONS` to run more seeds. `tests/game/live/` tests each fault with the real plugins.

mod allowance;
mod harness;

use std::{collections::HashSet, time::Duration};

use super::{LocalPlayer, Seat};
use harness::{HOUR, SILENCE_TIMEOUT, Simulation};

/// The time within which a lost message must be sent again and arrive.
const RECOVERY_TIME: Duration = Duration::from_secs(30);

/// What the host can do after two moves, and the guest must learn of.
const ACTIONS: [(&str, fn(&mut Simulation) -> bool); 4] = [
    ("a move", |sim| sim.play(0, true)),
    ("a request", |sim| sim.act(0, LocalPlayer::ask)),
    ("resigning", |sim| sim.act(0, LocalPlayer::resign)),
    ("leaving", |sim| sim.act(0, LocalPlayer::leave)),
];

fn do_something_random(sim: &mut Simulation) {
    let index = sim.rng.usize(..sim.screens.len());
    let choice = sim.rng.u8(..100);
    let coin = sim.rng.bool();
    let screen = &mut sim.screens[index];
    match choice {
        0..55 => _ = sim.play(index, false),
        55..65 => _ = sim.act(index, LocalPlayer::ask),
        65..80 if coin => _ = sim.act(index, LocalPlayer::accept),
        65..80 => _ = sim.act(index, LocalPlayer::refuse),
        80..83 => _ = sim.act(index, LocalPlayer::withdraw),
        83 => _ = sim.act(index, LocalPlayer::resign),
        84 => _ = sim.act(index, LocalPlayer::free_seat),
        85..88 => screen.game.join(),
        88 => screen.is_hidden = coin,
        89 => screen.end_stream(sim.now + SILENCE_TIMEOUT),
        90 => screen.restart(),
        91 if coin => {
            sim.topic.clear();
            sim.break_streams();
        }
        92..95 => {
            if let Some((_, old)) = sim.rng.choice(sim.topic.clone()) {
                sim.publish(old);
            }
        }
        _ => {}
    }
}

#[test]
fn whatever_the_relay_does_everyone_ends_at_the_same_position() {
    let seeds = std::env::var("SIMULATIONS").map_or(48, |seeds| seeds.parse().unwrap());
    let mut steps = 0;
    let mut games = 0;
    for seed in 0..seeds {
        println!("seed {seed}");
        let board = ["3x3x3", "vanishing", "4x4x3 gravity"][seed as usize % 3];
        // The cases are two players, plus a rival for the seat, second devices, or both.
        let people = [&[0, 1][..], &[0, 1, 2], &[0, 0, 1, 1], &[0, 1, 1, 2]][seed as usize % 4];
        let mut sim = Simulation::new(seed, board, people);
        for _ in 0..3 {
            sim.faults = 0.15;
            for _ in 0..100 {
                do_something_random(&mut sim);
                sim.tick();
            }
            sim.faults = 0.0;
            for _ in 0..2 {
                sim.wait(HOUR / 2);
                // A guest whose seat was freed has to ask again.
                (sim.screens.iter_mut()).for_each(|screen| screen.game.join());
                // Watchers and second devices get no resends, and catch up on a new stream.
                if people.len() > 2 {
                    sim.break_streams();
                }
            }
            sim.settle();
            assert!(sim.agrees() && sim.player(0).pair.is_seat_given());
            assert!(!(0..people.len()).any(|index| sim.player(index).is_unconfirmed()));
        }
        let series = sim.player(0).series();
        steps += series.step;
        games += series.score.iter().sum::<u32>();
        let players = sim.screens.iter().map(|screen| &screen.game.player);
        let guests = players.filter(|player| player.seat() == Some(Seat::Guest));
        let keys = HashSet::<_>::from_iter(guests.map(|player| player.key.to_bytes()));
        assert_eq!(keys.len(), 1);
    }
    println!("{steps} steps, {games} rematches");
    assert!(u64::from(steps) > 8 * seeds && u64::from(games) > seeds / 8);
}

/// Plays `length` moves as fast as possible, and checks that all are in the final game.
fn race(sim: &mut Simulation, length: usize) {
    let mut played = Vec::new();
    while played.len() < length {
        for index in [0, 1] {
            let has_seat = sim.player(index).seat().is_some();
            if played.len() < length && has_seat && sim.play(index, true) {
                played.extend(sim.player(index).series().game.moves().last());
            }
        }
        sim.tick();
        assert!(sim.now < 2 * HOUR, "the game has stalled");
    }
    sim.faults = 0.0;
    sim.settle();
    assert!(sim.agrees());
    assert_eq!(sim.player(1).series().game.moves(), played);
}

#[test]
fn no_fault_loses_a_move() {
    for seed in 0..8 {
        let mut sim = Simulation::new(seed, "9x9x9", &[0, 1]);
        sim.faults = 0.25;
        race(&mut sim, 20);
    }
}

fn after_two_moves() -> Simulation {
    let mut sim = Simulation::new(0, "9x9x9", &[0, 1]);
    sim.settle();
    race(&mut sim, 2);
    sim
}

#[test]
fn a_message_that_is_lost_on_an_open_stream_is_made_good_within_30_seconds() {
    for (name, action) in ACTIONS {
        // How many messages in a row the sender loses, and how many the friend does.
        for losses in [[0, 1], [0, 2], [1, 1], [2, 0]] {
            let mut sim = after_two_moves();
            sim.screens[0].losses = losses[0];
            sim.screens[1].losses = losses[1];
            assert!(action(&mut sim));
            sim.wait(RECOVERY_TIME);
            assert!(sim.agrees(), "{name}, {losses:?}");
            assert!(!sim.player(0).is_unconfirmed(), "{name}, {losses:?}");
        }
    }
}

#[test]
fn a_silent_stream_is_renewed_when_our_own_message_has_no_echo() {
    let mut sim = after_two_moves();
    sim.screens[0].end_stream(sim.now + SILENCE_TIMEOUT);
    assert!(sim.play(0, true));
    sim.wait(Duration::from_secs(1));
    assert!(sim.play(1, true));
    sim.wait(Duration::from_secs(5));
    assert!(sim.agrees());
}

#[test]
fn a_player_who_is_away_for_days_learns_all_although_the_relay_forgets() {
    for (name, action) in ACTIONS {
        let mut sim = after_two_moves();
        sim.screens[1].go_away();
        assert!(action(&mut sim));
        let before = sim.messages;
        sim.wait(5 * 24 * HOUR);
        assert!(sim.messages - before < 45, "{name}");

        // The sender closes the game too, so only the relay still has the message.
        sim.screens[0].go_away();
        sim.wait(7 * HOUR);
        sim.screens[1].restart();
        sim.wait(RECOVERY_TIME);
        assert!(sim.agrees(), "{name}");
    }
}

#[test]
fn what_is_owed_is_sent_again_at_a_later_launch() {
    for (name, action) in ACTIONS {
        let mut sim = after_two_moves();
        assert!(action(&mut sim));
        sim.screens[0].go_away();
        sim.wait(3 * 24 * HOUR);
        assert!(!sim.agrees());

        sim.screens[0].restart();
        sim.screens[0].game.is_on_board = false;
        sim.wait(RECOVERY_TIME);
        assert!(sim.agrees() && !sim.player(0).is_unconfirmed(), "{name}");
    }
}

#[test]
fn two_who_are_never_online_within_a_day_of_each_other_finish_by_links() {
    let mut sim = Simulation::new(0, "3x3x3", &[0, 1]);
    sim.screens.iter_mut().for_each(|screen| screen.go_away());
    let mut link = sim.player(0).link();
    for index in [0, 1].into_iter().cycle().take(11) {
        let screen = &mut sim.screens[index];
        screen.restart();
        if let Some(message) = &link.message {
            screen.game.receive_directly(message, sim.now);
        }
        sim.play(index, false);
        sim.wait(RECOVERY_TIME);
        link = sim.player(index).link();
        sim.screens[index].go_away();
        sim.wait(24 * HOUR);
    }
    assert!(sim.agrees() && sim.player(0).is_over());
}
