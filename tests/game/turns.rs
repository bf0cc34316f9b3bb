//! What placement refuses, and what the game announces.

use bevy::prelude::*;
use tictactoe::prelude::*;

use crate::support::*;

fn request(name: &str, mark: Mark) -> MoveEvent {
    let cell = cell(name);
    MoveEvent { cell, mark }
}

fn refusals(game: &mut TestGame) -> Vec<Refusal> {
    let refused = game.heard::<MoveRefused>();
    refused.iter().map(|it| it.reason).collect()
}

#[test]
fn a_refused_move_changes_nothing_and_says_why() {
    for (record, name, mark, reason) in [
        ("b2", "d1", Mark::O, Refusal::OffBoard),
        ("b2", "z255", Mark::O, Refusal::OffBoard),
        ("b2", "b2", Mark::O, Refusal::Taken),
        ("b2", "a1", Mark::X, Refusal::OutOfTurn),
        (WIN, "c3", Mark::O, Refusal::GameOver),
    ] {
        let mut game = TestGame::played(record);
        game.write(request(name, mark));
        game.frame();
        game.frame();
        game.assert_shows(&position(record));
        assert_eq!(refusals(&mut game), [reason]);
    }
}

#[test]
fn one_mark_is_placed_in_a_frame_and_the_rest_are_not_queued() {
    let mut game = TestGame::new();
    game.write(request("a1", Mark::X));
    game.write(request("b1", Mark::O));
    game.frame();
    game.frame();
    game.assert_shows(&position("a1"));
    assert_eq!(refusals(&mut game), [Refusal::TooSoon]);
}

#[test]
fn new_game_resets_everything_at_any_moment() {
    for record in ["", "b2", WIN, TIE, "4x4x3 misere b2"] {
        let mut game = TestGame::played(record);
        game.command(GameCommand::NewGame);
        game.assert_shows(&Position::new(position(record).rules()));
        game.frame();
        assert_eq!(game.state(), GameState::Playing);
    }
}

#[test]
fn a_move_written_in_the_frame_of_new_game_never_lands_in_the_next() {
    for phase in [GameSystems::Input, GameSystems::Present] {
        let write_move = |mut commands: MessageReader<GameCommand>, mut moves: MessageWriter<_>| {
            moves.write_batch(commands.read().map(|_| request("a1", Mark::X)));
        };
        let mut game = TestGame::played("b2 c3");
        game.app.add_systems(Update, write_move.in_set(phase));
        game.frame();
        game.frame();
        game.heard::<MoveRefused>();
        game.command(GameCommand::NewGame);
        game.frame();
        assert_eq!(game.filled(), 0, "{phase:?}");
        assert_eq!(refusals(&mut game), [Refusal::Stale]);
    }
}

#[test]
fn a_move_written_during_game_over_never_lands_in_the_next_game() {
    let mut game = TestGame::played(WIN);
    game.write(request("c3", Mark::X));
    game.frame();
    game.command(GameCommand::NewGame);
    game.frame();
    assert_eq!(game.filled(), 0);
}

#[test]
fn live_play_announces_each_mark() {
    let mut game = TestGame::new();
    game.play("b2 a1");
    let placed = game.heard::<MarkPlaced>();
    let placed: Vec<_> = placed.iter().map(|it| (it.cell, it.mark)).collect();
    assert_eq!(placed, [(cell("b2"), Mark::X), (cell("a1"), Mark::O)]);
    assert_eq!(game.heard::<PositionSet>(), []);
}

#[test]
fn opening_a_finished_game_sets_it_in_one_frame_with_no_fanfare() {
    let mut game = TestGame::new();
    game.command(GameCommand::Load(position(WIN)));
    game.assert_shows(&position(WIN));
    game.frame();
    assert_eq!(game.state(), GameState::GameOver);
    assert_eq!(game.heard::<PositionSet>()[0].cause, Cause::Load);
    assert_eq!(game.heard::<MarkPlaced>(), []);
    assert_eq!(game.heard::<GameEnded>(), []);
    assert_eq!(game.score(), [0; 3]);
}
