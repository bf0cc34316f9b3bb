//! Animations around the computer's turn.

use tictactoe::{OpponentPlugin, game::Players};

use super::*;

#[path = "../../../examples/recipes/slow_entrance.rs"]
mod slow_entrance;
#[path = "../../../examples/recipes/thinking_card.rs"]
mod thinking_card;

/// The human has just played the centre against the computer.
fn thinking(plugin: impl Plugin) -> TestGame {
    let mut game = TestGame::extended_by(plugin);
    game.command(GameCommand::SetPlayers(AGAINST_MEDIUM));
    game.wait(A_WHILE);
    game.play("b2");
    game
}

fn wiggling(game: &mut TestGame) -> Vec<Outcome> {
    let cards = game.animating::<ScoreCard>().into_iter();
    cards.map(|card| card.outcome).collect()
}

/// Runs frames of 10 ms until the computer has replied, and returns how many seconds that took.
fn time_to_reply(game: &mut TestGame) -> f32 {
    let frames = (1..1000).find(|_| {
        game.frame();
        game.filled() == 2
    });
    frames.expect("the computer never moved") as f32 / 100.0
}

#[test]
fn the_computers_card_wiggles_in_exactly_the_frames_in_which_it_thinks() {
    let mut game = thinking(thinking_card::plugin);
    for _ in 0..100 {
        let expected = (game.filled() == 1).then_some(Outcome::Win(Mark::O));
        assert_eq!(wiggling(&mut game), expected.as_slice());
        game.frame();
    }
    assert_eq!(game.filled(), 2);
    game.keys("h");
    assert_eq!(wiggling(&mut game), [], "a hint is not the computer's turn");

    game.keys("n 5 o");
    game.frame();
    assert_eq!(wiggling(&mut game), [], "it waits while a panel is open");
    game.keys("Esc");
    game.frame();
    assert_eq!(wiggling(&mut game), [Outcome::Win(Mark::O)]);
    game.keys("u");
    assert_eq!(wiggling(&mut game), []);
}

#[test]
fn between_two_computers_the_wiggle_follows_the_turn_and_ends_with_the_game() {
    let mut game = TestGame::extended_by(thinking_card::plugin);
    game.command(GameCommand::SetPlayers(Players::new(MEDIUM, MEDIUM)));
    for _ in 0..50 {
        let is_playing = game.get::<Winner>().get().is_none();
        let expected = is_playing.then_some(Outcome::Win(game.get::<Turn>().get()));
        assert_eq!(wiggling(&mut game), expected.as_slice());
        game.wait(0.2);
    }
    assert_eq!(game.state(), GameState::GameOver);
}

#[test]
fn with_no_opponent_plugin_nobody_thinks() {
    let plugins = TestGame::plugins().disable::<OpponentPlugin>();
    let mut game = TestGame::windowed_with((plugins, thinking_card::plugin));
    game.command(GameCommand::Start(position("b2"), AGAINST_MEDIUM));
    assert_eq!(game.get::<Thinking>().get(), None);
}

#[test]
fn the_computer_waits_for_a_long_animation_unless_motion_is_reduced() {
    let mut game = thinking(slow_entrance::plugin);
    assert!((1.5..1.55).contains(&time_to_reply(&mut game)));

    game.keys("n");
    game.choose("Motion: Reduced");
    game.play("b2");
    assert!((0.4..0.45).contains(&time_to_reply(&mut game)));
}

#[test]
fn no_animation_can_stall_the_computer() {
    let lasting = |seconds| Animation::new(seconds, |_, _| ());
    let awaited = |seconds| lasting(seconds).delay_computer();
    let mut game = thinking(|_: &mut App| ());
    for (animation, seconds) in [
        (lasting(3.0), 0.4),
        (awaited(1.0).repeat(), 0.4),
        (awaited(1.0).hold(), 1.0),
        (awaited(1.0).times(2), 2.0),
        (
            lasting(1.0).then(awaited(1.0)).then(lasting(1.0).repeat()),
            2.0,
        ),
        (awaited(1e9), 5.0),
        (awaited(1.0).times(u32::MAX), 5.0),
    ] {
        game.keys("n 5");
        let mark = mark(&mut game, "b2");
        game.queue(mark, animation);
        let taken = time_to_reply(&mut game);
        assert!(
            (seconds..seconds + 0.05).contains(&taken),
            "{taken}, not {seconds}"
        );
    }
}

#[test]
fn an_animation_that_starts_another_as_it_ends_is_awaited_for_five_seconds() {
    let again = |mut commands: Commands, mut ended: MessageReader<AnimationEnded>| {
        for ended in ended
            .read()
            .filter(|end| ["again", Effect::Mark.name()].contains(&end.name))
        {
            let next = Animation::new(0.5, |_, _| ()).named("again");
            commands.entity(ended.entity).queue(next.delay_computer());
        }
    };
    let mut game = thinking(move |app: &mut App| {
        app.add_systems(Update, again.in_set(AnimateSystems));
    });
    assert!((5.0..5.05).contains(&time_to_reply(&mut game)));
}

#[test]
fn the_rules_never_wait_and_nor_does_the_computer_once_the_animation_is_gone() {
    let mut game = TestGame::extended_by(slow_entrance::plugin);
    game.play(WIN);
    assert_eq!((game.status(), game.score()), (X_WINS, [1, 0, 0]));

    let mut game = thinking(slow_entrance::plugin);
    game.keys("u");
    assert_eq!(game.filled(), 0);
    game.play("b2");
    let mark = mark(&mut game, "b2");
    game.stop(mark);
    assert!(time_to_reply(&mut game) < 0.45);
}
