//! What games cost on an ntfy server with its default limits, with both players on one address.
//! `docs/relay.md` gives these figures.

use std::time::Duration;

use super::{Simulation, race};

const PAUSE: Duration = Duration::from_secs(600);

/// What the public ntfy server allows one address in a day.
const MESSAGES_A_DAY: usize = 250;

fn rate_limited(board: &str) -> Simulation {
    let mut sim = Simulation::new(0, board, &[0, 1]);
    sim.allowance = Some(60.0);
    sim
}

/// Plays 60 moves, ten minutes apart, and gives the requests and the messages among them. `leave`
/// is what a player does a minute after their move, and `come_back` what they do before the next.
fn slow_game(
    leave: fn(&mut Simulation, usize),
    come_back: fn(&mut Simulation, usize),
) -> [usize; 2] {
    let moment = Duration::from_secs(60);
    let mut sim = rate_limited("15x15x5");
    sim.settle();
    for index in [0, 1].into_iter().cycle().take(60) {
        come_back(&mut sim, index);
        sim.wait(moment);
        assert!(sim.play(index, true));
        sim.wait(moment);
        leave(&mut sim, index);
        sim.wait(PAUSE - 2 * moment);
    }
    assert_eq!(sim.refusals, 0);
    assert!(sim.messages < MESSAGES_A_DAY, "{}", sim.messages);
    [sim.requests, sim.messages]
}

#[test]
fn sixty_moves_with_ten_minute_pauses_fit_a_days_allowance() {
    let in_sight = slow_game(|_, _| (), |_, _| ());
    let hidden = slow_game(
        |sim, index| sim.screens[index].is_hidden = true,
        |sim, index| sim.screens[index].is_hidden = false,
    );
    let closed = slow_game(
        |sim, index| sim.screens[index].go_away(),
        |sim, index| sim.screens[index].restart(),
    );
    assert_eq!(in_sight, [125, 123]);
    assert_eq!(hidden, [183, 181]);
    assert_eq!(closed, [302, 240]);
}

#[test]
fn forty_quick_moves_are_never_refused() {
    let mut sim = rate_limited("15x15x5");
    race(&mut sim, 40);
    let counts = [sim.requests, sim.messages, sim.refusals];
    assert_eq!(counts, [45, 43, 0]);
}

#[test]
fn the_longest_game_is_slowed_by_the_limits_and_fits_a_message() {
    let mut sim = rate_limited("19x19x19");
    race(&mut sim, 360);
    assert!(sim.refusals > 0);
    assert!(sim.longest_message < 3800, "{}", sim.longest_message);
}

#[test]
fn replaying_old_messages_cannot_use_up_a_players_allowance() {
    let mut sim = Simulation::new(0, "3x3x3", &[0, 1]);
    race(&mut sim, 4);
    let old = sim.topic[0].1.clone();
    let before = sim.requests;
    for _ in 0..1200 {
        sim.publish(old.clone());
        sim.tick();
    }
    // In two minutes ntfy allows 24 more requests, so the game must have made fewer.
    assert!(sim.requests - before < 24, "{}", sim.requests - before);

    for _ in 0..24 * 6 {
        sim.publish(old.clone());
        sim.wait(PAUSE);
    }
    assert!(sim.requests - before < 100, "{}", sim.requests - before);
}
