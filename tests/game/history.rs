//! Undo, Redo and the score.

use tictactoe::{
    engine::Level,
    game::{History, Player, Players},
    prelude::*,
};

use crate::support::*;

/// No `OpponentPlugin` runs here: the test writes the computer's moves too.
fn played_by(players: Players, moves: &str) -> TestGame {
    let mut game = TestGame::new();
    game.command(GameCommand::SetPlayers(players));
    game.play(moves);
    game
}

#[test]
fn undo_after_the_end_puts_back_all_four_resources_and_the_state() {
    let mut game = TestGame::played(WIN);
    game.command(GameCommand::Undo);
    game.assert_shows(&position("c1 a3 b1 b3"));
    game.frame();
    assert_eq!(game.state(), GameState::Playing);
}

#[test]
fn redo_goes_through_placement_like_any_move() {
    let mut game = TestGame::played(WIN);
    game.command(GameCommand::Undo);
    game.heard::<MarkPlaced>();
    game.heard::<GameEnded>();
    game.command(GameCommand::Redo);
    game.assert_shows(&position(WIN));
    assert_eq!(game.heard::<MarkPlaced>()[0].cell, cell("a1"));
    assert_eq!(game.heard::<GameEnded>().len(), 1);
}

#[test]
fn another_move_drops_what_was_undone() {
    let mut game = TestGame::played("b2 a1");
    game.command(GameCommand::Undo);
    game.play("c3");
    assert!(!game.get::<History>().can_redo());
    game.command(GameCommand::Redo);
    assert_eq!(game.moves(), "b2 c3");
}

#[test]
fn undo_and_redo_stay_inside_the_game() {
    for (command, moves) in [
        (GameCommand::NewGame, 0),
        (GameCommand::Load(position("4x4x4 a1 b1 c1")), 3),
    ] {
        let mut game = TestGame::played("b2 a1");
        game.command(command);
        let opened = game.position();
        game.heard::<PositionSet>();
        (0..6).for_each(|_| game.command(GameCommand::Undo));
        game.assert_shows(&Position::new(opened.rules()));
        assert_eq!(game.heard::<PositionSet>().len(), moves);
        (0..6).for_each(|_| game.command(GameCommand::Redo));
        game.assert_shows(&opened);
        assert!(!game.get::<History>().can_redo());
    }
}

#[test]
fn start_goes_back_to_a_game_that_was_left_with_what_was_undone_in_it() {
    let mut game = TestGame::played("b2 a1 c3");
    game.command(GameCommand::Undo);
    let (left, players) = (game.position(), game.get::<History>().players());
    game.command(GameCommand::NewGame);
    game.command(GameCommand::Start(left, players));
    game.command(GameCommand::Redo);
    game.assert_shows(&position("b2 a1 c3"));
}

#[test]
fn against_the_computer_undo_returns_to_the_humans_turn_or_does_nothing() {
    let computer_first = Players::new(MEDIUM, HUMAN);
    for (players, moves, left) in [
        (AGAINST_MEDIUM, "a1 b2 c3 b1", "a1 b2"),
        (AGAINST_MEDIUM, "a1 b2 c3", "a1 b2"),
        (AGAINST_MEDIUM, "a1 b2 c3 b1 a2 b3", "a1 b2 c3 b1"),
        (computer_first, "b2 a1 c3", "b2"),
        (computer_first, "b2", "b2"),
    ] {
        let mut game = played_by(players, moves);
        game.command(GameCommand::Undo);
        assert_eq!(game.moves(), left, "{moves}");
    }
}

#[test]
fn against_the_computer_redo_brings_back_its_answer_too() {
    let mut game = played_by(AGAINST_MEDIUM, "a1 b2 c3 b1");
    game.command(GameCommand::Undo);
    game.command(GameCommand::Undo);
    game.command(GameCommand::Redo);
    game.wait(1.0);
    assert_eq!(game.moves(), "a1 b2");
}

#[test]
fn a_game_counts_once_however_often_it_ends() {
    let mut game = TestGame::played(WIN);
    for _ in 0..3 {
        game.command(GameCommand::Undo);
        assert_eq!(game.score(), [0, 0, 0]);
        game.command(GameCommand::Redo);
        assert_eq!(game.score(), [1, 0, 0]);
    }
    game.command(GameCommand::Undo);
    game.play("b2 c3");
    assert_eq!(game.score(), [0, 0, 1]);
}

#[test]
fn the_score_follows_the_players_when_they_swap_sides() {
    for players in [Players::default(), AGAINST_MEDIUM] {
        let mut game = played_by(players, WIN);
        game.command(GameCommand::Rematch);
        assert_eq!(game.get::<History>().players().get(Mark::O), HUMAN);
        assert_eq!(game.score(), [0, 0, 1]);
        game.play(TIE);
        game.command(GameCommand::Rematch);
        assert_eq!(game.score(), [1, 1, 0]);
    }
}

#[test]
fn each_board_and_pair_of_players_has_a_score_of_its_own_to_reset() {
    let mut game = TestGame::played(WIN);
    game.command(GameCommand::SetPlayers(AGAINST_MEDIUM));
    game.play(TIE);
    assert_eq!(game.score(), [0, 1, 0]);
    game.command(GameCommand::ResetScore);
    assert_eq!(game.score(), [0, 0, 0]);
    game.command(GameCommand::Start(position("4x4x4"), Players::default()));
    assert_eq!(game.score(), [0, 0, 0]);
    game.command(GameCommand::Load(Position::default()));
    assert_eq!(game.score(), [1, 0, 0]);
}

#[test]
fn a_new_player_does_not_inherit_the_moves_that_were_taken_back() {
    let mut game = TestGame::played("b2 b1");
    game.command(GameCommand::Undo);
    game.command(GameCommand::SetPlayers(AGAINST_MEDIUM));
    assert!(!game.get::<History>().can_redo());
}

#[test]
fn start_leaves_two_humans_on_the_sides_that_a_rematch_gave_them() {
    let mut game = TestGame::played(WIN);
    game.command(GameCommand::Rematch);
    game.command(GameCommand::Start(position("b2"), Players::default()));
    game.command(GameCommand::SetPlayers(Players::default()));
    assert_eq!(game.score(), [0, 0, 1]);
}

#[test]
fn a_game_that_changed_hands_is_not_scored() {
    let [easy, expert] = [Level::Easy, Level::Expert].map(against);
    let swapped = Players::new(Player::Computer(Level::Expert), HUMAN);
    for (first, before, then, after, wins) in [
        (easy, "c1 a3 b1 b3", &[expert][..], "a1", 0),
        (Players::default(), "c1 a3", &[expert], "b1 b3 a1", 0),
        (swapped, "c1 a3 b1 b3", &[expert], "a1", 0),
        // The side that changed hands has not moved yet; or its player came straight back.
        (easy, "c1", &[expert], "a3 b1 b3 a1", 1),
        (easy, "c1 a3 b1 b3", &[expert, easy], "a1", 1),
    ] {
        let mut game = played_by(first, before);
        for &players in then {
            game.command(GameCommand::SetPlayers(players));
        }
        game.play(after);
        assert_eq!((game.status(), game.score()), (X_WINS, [wins, 0, 0]));
    }
}

#[test]
fn redo_does_not_make_a_move_the_new_players_own_but_playing_it_again_does() {
    let mut game = played_by(Players::default(), "c1 a3 b1 b3");
    game.command(GameCommand::SetPlayers(AGAINST_MEDIUM));
    game.play("a1");
    (0..3).for_each(|_| game.command(GameCommand::Undo));
    for _ in 0..3 {
        game.command(GameCommand::Redo);
        game.frame();
    }
    assert_eq!((game.status(), game.score()), (X_WINS, [0, 0, 0]));
    (0..3).for_each(|_| game.command(GameCommand::Undo));
    game.play(WIN);
    assert_eq!(game.score(), [1, 0, 0]);
}

#[test]
fn the_player_is_told_that_a_game_will_not_be_scored() {
    let mut game = TestGame::windowed();
    game.click("c1 a3");
    game.press("O");
    game.press("Expert");
    game.press("Keep this game");
    assert!(
        game.note().ends_with("so it is not scored."),
        "{}",
        game.note()
    );
}

#[test]
fn reset_score_asks_first() {
    let mut game = TestGame::windowed();
    game.click(WIN);
    game.press("Options");
    let place = game.place_of("Reset score");
    game.click_at(place);
    game.click_at(place);
    game.wait(0.35);
    assert_eq!(game.screen().0, "Reset the score?");
    game.press("Keep it");
    assert_eq!(game.score(), [1, 0, 0]);
    game.press("Reset score");
    game.press("Reset it");
    assert_eq!(game.score(), [0, 0, 0]);
    assert!(!game.find("Reset score").is_enabled);
}
