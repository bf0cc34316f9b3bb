//! Who wins, and when. Moves go through placement and the outcome system.

use std::collections::HashMap;

use proptest::prelude::*;
use tictactoe::prelude::*;

use crate::support::*;

fn lines(game: &TestGame) -> Vec<String> {
    let names = |cells: &[Cell]| cells.iter().map(Cell::to_string).collect::<Vec<_>>();
    let lines = game.get::<Board>().lines();
    lines.iter().map(|it| names(it.cells()).join(" ")).collect()
}

#[test]
fn x_starts_on_an_empty_classic_board() {
    let game = TestGame::new();
    game.assert_shows(&position("3x3x3"));
    assert_eq!((game.status(), game.state()), (X_TURN, GameState::Playing));
}

#[test]
fn the_first_move_is_not_a_tie() {
    assert_eq!(TestGame::played("b2").status(), O_TURN);
}

#[test]
fn every_line_wins_for_either_player() {
    for line in [
        "a1 b1 c1", "a2 b2 c2", "a3 b3 c3", "a1 a2 a3", "b1 b2 b3", "c1 c2 c3", "a1 b2 c3",
        "a3 b2 c1",
    ] {
        let ours: Vec<Cell> = line.split(' ').map(cell).collect();
        let others = Rules::CLASSIC.cells().filter(|it| !ours.contains(it));
        let others: Vec<Cell> = others.collect();
        let ([a, b, c], [p, q, r]) = ([0, 1, 2].map(|i| ours[i]), [0, 1, 5].map(|i| others[i]));
        for (record, status) in [
            (format!("{a} {p} {b} {q} {c}"), X_WINS),
            (format!("{p} {a} {q} {b} {r} {c}"), O_WINS),
        ] {
            let game = TestGame::played(&record);
            assert_eq!((game.status(), lines(&game)), (status, vec![line.into()]));
        }
    }
}

#[test]
fn a_line_made_on_the_last_cell_is_a_win_not_a_tie() {
    let game = TestGame::played("a3 b3 c3 a2 b2 c2 b1 a1 c1");
    assert_eq!((game.filled(), game.status()), (9, X_WINS));
}

#[test]
fn a_tie_comes_when_the_board_is_full_and_not_a_move_sooner() {
    let mut game = TestGame::played("b2 a3 c3 a1 a2 c2 b3 b1");
    assert_eq!(game.status(), X_TURN);
    game.play("c1");
    assert_eq!((game.filled(), game.status()), (9, TIED));
}

#[test]
fn two_lines_at_once_win_once_and_are_both_announced() {
    let mut game = TestGame::played("a3 b3 c3 a2 a1 c2 c1 b1 b2");
    game.frame();
    let [ended] = &game.heard::<GameEnded>()[..] else {
        panic!("the game should end once");
    };
    assert_eq!(
        (ended.outcome, ended.lines.len()),
        (Outcome::Win(Mark::X), 2)
    );
    assert_eq!(lines(&game), ["a3 b2 c1", "a1 b2 c3"]);
    assert_eq!(game.score(), [1, 0, 0]);
}

#[test]
fn a_gap_breaks_a_line_and_five_in_a_row_contains_four() {
    let mut game = TestGame::played("7x7x4 a1 a7 b1 b7 d1 d7 e1");
    assert_eq!(game.status(), O_TURN);
    game.play("e7 c1");
    assert_eq!(game.status(), X_WINS);
    assert_eq!(lines(&game), ["a1 b1 c1 d1 e1"]);
}

#[test]
fn rows_do_not_wrap() {
    assert_eq!(TestGame::played("5x5x3 d3 a5 e3 c5 a2").status(), O_TURN);
}

#[test]
fn diagonals_reach_the_edges() {
    let game = TestGame::played("6x5x4 c5 a1 d4 a2 e3 b1 f2");
    assert_eq!(game.status(), X_WINS);
}

#[test]
fn under_misere_whoever_completes_a_line_loses() {
    assert_eq!(TestGame::played("misere a3 a2 b3 b2 c3").status(), O_WINS);
}

#[test]
fn the_state_follows_the_winner_one_frame_later() {
    let mut game = TestGame::played(WIN);
    assert_eq!((game.status(), game.state()), (X_WINS, GameState::Playing));
    game.frame();
    assert_eq!(game.state(), GameState::GameOver);
}

#[test]
fn the_game_agrees_with_a_naive_checker_on_all_5478_positions() {
    let (mut game, mut totals) = (TestGame::new(), HashMap::new());
    for expected in every_position("3x3x3") {
        if let Some((last, earlier)) = expected.moves().split_last() {
            let before = earlier
                .iter()
                .fold(Position::default(), |it, &cell| after(&it, cell));
            game.command(GameCommand::Load(before));
            game.play(&last.to_string());
        }
        game.assert_shows(&expected);
        *totals.entry(game.get::<Winner>().get()).or_insert(0) += 1;
    }
    let known = [
        (None, 5478 - 958),
        (Some(Outcome::Win(Mark::X)), 626),
        (Some(Outcome::Win(Mark::O)), 316),
        (Some(Outcome::Tie), 16),
    ];
    assert_eq!(totals, known.into());
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn any_board_agrees_with_a_naive_checker_after_every_move((rules, cells) in any_game()) {
        let (mut game, mut position) = (TestGame::played(&rules.to_string()), Position::new(rules));
        for (count, &cell) in (1..).zip(&cells) {
            game.play(&cell.to_string());
            position.play(cell).unwrap();
            let naive = Naive::new(rules, &cells[..count]);
            prop_assert_eq!(game.get::<Winner>().get(), naive.outcome());
            prop_assert_eq!(game.filled(), count);
            prop_assert_eq!(position.outcome(), naive.outcome());
            prop_assert_eq!(Vec::from_iter(position.legal_moves()), naive.legal_moves());
            if naive.outcome().is_some() {
                break;
            }
        }
        game.assert_shows(&position);
    }
}
