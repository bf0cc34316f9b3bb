//! What games cost on an ntfy server with its default limits, with both players on one address.
//! `docs/relay.md` gives these figures.

use std::time::Duration;

use super::race;
use super::world::World;

const PAUSE: Duration = Duration::from_secs(600);

/// What the public ntfy server allows one address in a day.
const MESSAGES_A_DAY: usize = 250;

fn counting(board: &str) -> World {
    let mut world = World::new(0, board, &[0, 1]);
    world.allowance = Some(60.0);
    world
}

/// Plays 60 moves, ten minutes apart, and gives the requests and the messages among them. `leave`
/// is what a player does a minute after their move, and `come_back` what they do before the next.
fn slow_game(leave: fn(&mut World, usize), come_back: fn(&mut World, usize)) -> [usize; 2] {
    let moment = Duration::from_secs(60);
    let mut world = counting("15x15x5");
    world.settle();
    for index in [0, 1].into_iter().cycle().take(60) {
        come_back(&mut world, index);
        world.wait(moment);
        assert!(world.play(index, true));
        world.wait(moment);
        leave(&mut world, index);
        world.wait(PAUSE - 2 * moment);
    }
    assert_eq!(world.refusals, 0);
    assert!(world.messages < MESSAGES_A_DAY, "{}", world.messages);
    [world.requests, world.messages]
}

#[test]
fn sixty_moves_with_ten_minute_pauses_fit_a_days_allowance() {
    let in_sight = slow_game(|_, _| (), |_, _| ());
    let hidden = slow_game(
        |world, index| world.screens[index].is_hidden = true,
        |world, index| world.screens[index].is_hidden = false,
    );
    let closed = slow_game(
        |world, index| world.screens[index].go_away(),
        |world, index| world.screens[index].restart(),
    );
    assert_eq!(
        [in_sight, hidden, closed],
        [[125, 123], [183, 181], [302, 240]]
    );
}

#[test]
fn forty_quick_moves_are_never_refused() {
    let mut world = counting("15x15x5");
    race(&mut world, 40);
    assert_eq!(
        [world.requests, world.messages, world.refusals],
        [45, 43, 0]
    );
}

#[test]
fn the_longest_game_is_slowed_by_the_limits_and_fits_a_message() {
    let mut world = counting("19x19x19");
    race(&mut world, 360);
    assert!(world.refusals > 0);
    assert!(world.longest_message < 3800, "{}", world.longest_message);
}

#[test]
fn replaying_old_messages_cannot_use_up_a_players_allowance() {
    let mut world = World::new(0, "3x3x3", &[0, 1]);
    race(&mut world, 4);
    let (old, before) = (world.topic[0].1.clone(), world.requests);
    for _ in 0..1200 {
        world.publish(old.clone());
        world.tick();
    }
    // In those two minutes ntfy has allowed 24 more.
    assert!(world.requests - before < 24, "{}", world.requests - before);

    for _ in 0..24 * 6 {
        world.publish(old.clone());
        world.wait(PAUSE);
    }
    assert!(world.requests - before < 100, "{}", world.requests - before);
}
