//! The rules, through the game's systems and against the naive checker.

use fastrand::Rng;
use tictactoe::prelude::*;

use super::CENTRE_IS_WON;
use crate::support::*;

#[test]
fn random_games_agree_with_the_naive_checker_at_every_move() {
    let (mut rng, mut game) = (Rng::with_seed(0), TestGame::new());
    for board in BOARDS.into_iter().chain(["19x19x4 gravity"]) {
        for _ in 0..8 {
            game.command(GameCommand::Load(position(board)));
            let positions = random_game(board, &mut rng);
            for next in &positions[1..] {
                game.play(&next.moves().last().unwrap().to_string());
                game.assert_shows(next);
                assert_eq!(
                    (next.status(), next.filled()),
                    (game.status(), game.filled())
                );
            }
            assert_eq!(game.heard::<GameEnded>().len(), 1);
            assert_eq!(position(&game.position().to_string()), game.position());
        }
    }
}

#[test]
fn a_fourth_mark_takes_the_oldest_before_lines_are_checked() {
    let mut game = TestGame::played("vanishing a1 a3 b1 b3 c2 a2");
    game.play("a1");
    assert_eq!(game.heard::<MoveRefused>()[0].reason, Refusal::Taken);
    game.play("c1");
    let removed = game.heard::<MarkRemoved>();
    assert_eq!(
        Vec::from_iter(removed.iter().map(|it| (it.cell, it.mark))),
        [(cell("a1"), Mark::X)]
    );
    assert_eq!((game.status(), game.filled()), (O_TURN, 6));

    game.command(GameCommand::Undo);
    game.assert_shows(&position("vanishing a1 a3 b1 b3 c2 a2"));
    game.command(GameCommand::NewGame);
    assert_eq!(game.heard::<MarkRemoved>().len(), 1 + 6);
}

#[test]
fn vanishing_is_a_tie_at_move_200_unless_that_makes_a_line() {
    let mut rng = Rng::with_seed(0);
    let mut endings = Vec::new();
    while endings.len() < 2 {
        let long = &long_game("vanishing", &mut rng)[199];
        for last in long.legal_moves() {
            let mut game = TestGame::new();
            game.command(GameCommand::Load(long.clone()));
            game.play(&last.to_string());
            game.assert_shows(&after(long, last));
            endings.extend(Some(game.status()).filter(|it| !endings.contains(it)));
        }
    }
    endings.sort();
    assert_eq!(endings, [O_WINS, TIED]);
}

#[test]
fn each_game_refuses_with_its_own_reason() {
    for (record, name, reason) in [
        ("gravity d1", "d3", Refusal::InTheAir),
        ("ultimate e5", "a1", Refusal::WrongBoard),
        (CENTRE_IS_WON, "d5", Refusal::ClosedBoard),
    ] {
        let mut game = TestGame::played(record);
        game.play(name);
        assert_eq!(game.heard::<MoveRefused>()[0].reason, reason);
        game.assert_shows(&position(record));
    }
}

#[test]
fn ultimates_line_holds_the_centres_of_three_won_boards() {
    let mut rng = Rng::with_seed(0);
    let ends = (0..20).map(|_| random_game("ultimate", &mut rng).pop().unwrap());
    let (wins, ties): (Vec<_>, Vec<_>) = ends.partition(|it| it.outcome() != Some(Outcome::Tie));
    assert!(!wins.is_empty() && ties.iter().any(|it| it.filled() < 81));
    for win in wins {
        let ended = TestGame::played(&win.to_string())
            .heard::<GameEnded>()
            .remove(0);
        let line = &ended.lines[0];
        assert_eq!(
            (Outcome::Win(line.mark()), line.cells().len()),
            (ended.outcome, 3)
        );
        assert!(
            line.cells()
                .iter()
                .all(|it| (it.column() % 3, it.row() % 3) == (1, 1))
        );
    }
}
