//! The search of the three games, against plain solvers that share none of its ideas.

use std::{collections::HashMap, time::Duration};

use fastrand::Rng;
use tictactoe::engine::{Engine, Level, Value};
use tictactoe::rules::{Cell, Outcome, Position};

use crate::common::*;

const AMPLE: Duration = Duration::from_secs(120);

/// For the side to move: above zero for a win, and the higher the
/// sooner. `None` if it takes more positions than the `budget`.
fn minimax(game: &Position, budget: &mut u32) -> Option<i32> {
    *budget = budget.checked_sub(1)?;
    let win = 1000 - game.moves().len() as i32;
    match game.outcome() {
        Some(Outcome::Tie) => Some(0),
        Some(Outcome::Win(mark)) => Some(if mark == game.turn() { win } else { -win }),
        None => game.legal_moves().try_fold(-1000, |best, cell| {
            Some(best.max(-minimax(&after(game, cell), budget)?))
        }),
    }
}

fn value(score: i32) -> Option<Value> {
    Some([Value::Loss, Value::Draw, Value::Win][(score.signum() + 1) as usize])
}

#[test]
fn end_games_have_the_value_and_the_best_move_of_a_plain_minimax() {
    let (mut rng, mut engine) = (Rng::with_seed(0), Engine::new());
    for board in BOARDS {
        let mut checked = 0;
        for _ in 0..5 {
            for game in long_game(board, &mut rng).iter().rev() {
                let Some(score) = minimax(game, &mut 1500) else {
                    break;
                };
                let analysis = engine.analyse(game, Level::Expert, AMPLE, rng.u64(..));
                assert_eq!(analysis.value, value(score), "{game}");
                let next = after(game, analysis.best.unwrap());
                assert_eq!(minimax(&next, &mut 1500), Some(-score), "{next}");
                checked += 1;
            }
        }
        assert!(checked >= 10, "{board}: {checked}");
    }
}

/// Works back from vanishing's ends. For each position that is no draw: in how many moves it ends,
/// and whether the side to move wins.
fn solve_vanishing(all: &[Position]) -> HashMap<Vec<Cell>, (usize, bool)> {
    let mut solved = HashMap::new();
    let mut open = Vec::new();
    for game in all {
        let next = Vec::from_iter(game.legal_moves().map(|cell| standing(&after(game, cell))));
        match game.outcome() {
            Some(end) => _ = solved.insert(standing(game), (0, end == Outcome::Win(game.turn()))),
            None => open.push((standing(game), next)),
        }
    }
    for moves in 1.. {
        let found = Vec::from_iter(open.iter().filter_map(|(key, next)| {
            let mover_wins = |reply| solved.get(reply).map(|&(_, wins)| wins);
            let replies = Vec::from_iter(next.iter().map(mover_wins));
            let wins = replies.contains(&Some(false));
            (wins || !replies.contains(&None)).then(|| (key.clone(), (moves, wins)))
        }));
        if found.is_empty() {
            break;
        }
        solved.extend(found);
        open.retain(|(key, _)| !solved.contains_key(key));
    }
    solved
}

#[test]
fn vanishing_agrees_with_a_backward_solver_also_near_the_limit_on_moves() {
    let (mut rng, mut engine) = (Rng::with_seed(0), Engine::new());
    for board in ["vanishing", "vanishing misere"] {
        let solved = solve_vanishing(&every_position(board));
        let score = |game: &Position| {
            let end = solved
                .get(&standing(game))
                .map(|&(moves, wins)| (game.moves().len() + moves, wins));
            let end = end.filter(|&(end, _)| end <= 200);
            end.map_or(0, |(end, wins)| {
                (1000 - end as i32) * if wins { 1 } else { -1 }
            })
        };
        if board == "vanishing" {
            let first =
                ["b1", "b2", "a1"].map(|name| -score(&position(&format!("vanishing {name}"))));
            assert_eq!(first, [1000 - 13, 0, 0]);
        }
        for _ in 0..6 {
            let game = long_game(board, &mut rng);
            for game in game[..8].iter().chain(&game[180..]) {
                let analysis = engine.analyse(game, Level::Expert, AMPLE, rng.u64(..));
                assert_eq!(analysis.value, value(score(game)), "{game}");
                assert_eq!(
                    -score(&after(game, analysis.best.unwrap())),
                    score(game),
                    "{game}"
                );
            }
        }
    }
}

#[test]
fn every_level_takes_a_win_and_all_but_easy_leave_none() {
    let (mut rng, mut engine) = (Rng::with_seed(0), Engine::new());
    let wins =
        |game: &Position, cell| after(game, cell).outcome() == Some(Outcome::Win(game.turn()));
    let can_win = |game: &Position| game.legal_moves().any(|cell| wins(game, cell));
    for board in ["vanishing", "ultimate", "gravity", "19x19x4 gravity"] {
        let mut cases = 0;
        while cases < 6 {
            for game in random_game(board, &mut rng).iter().rev().skip(1).take(2) {
                let is_safe = |cell| !can_win(&after(game, cell));
                // Beyond a win or a block, `analyse` would use all its time.
                let safe = game.legal_moves().filter(|&cell| is_safe(cell)).count();
                if !can_win(game) && (safe != 1 || board != "vanishing") {
                    continue;
                }
                for &level in Level::ALL {
                    let best = engine
                        .analyse(game, level, AMPLE, rng.u64(..))
                        .best
                        .unwrap();
                    match can_win(game) {
                        true => assert!(wins(game, best), "{game}: {level}"),
                        false => assert!(level == Level::Easy || is_safe(best), "{game}: {level}"),
                    }
                }
                cases += 1;
            }
        }
    }
}

#[test]
fn under_misere_only_easy_ever_completes_a_line_that_it_could_avoid() {
    let game = position("vanishing misere a1 a3 b1 b3");
    let mut engine = Engine::new();
    for &level in Level::ALL {
        let mut moves = (0..100).map(|seed| engine.analyse(&game, level, AMPLE, seed).best);
        assert_eq!(
            moves.any(|best| best == Some(cell("c1"))),
            level == Level::Easy
        );
    }
}
