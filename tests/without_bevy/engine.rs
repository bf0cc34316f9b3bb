//! The engine, held against a plain minimax that shares none of its ideas.

use std::{
    collections::{HashMap, HashSet},
    time::Duration,
};

use fastrand::Rng;
use tictactoe::{
    engine::{Analysis, Engine, Level, Value},
    rules::{Mark, Outcome, Position},
};

use crate::common::{after, empty_cells, every_position, marks, position};

/// Long enough that the clock never cuts a search of a small board.
const AMPLE: Duration = Duration::from_secs(60);

/// For boards that cannot be solved, where `analyse` uses all the time that it is given.
const BRIEF: Duration = Duration::from_millis(20);

fn expert(record: &str) -> Analysis {
    Engine::new().analyse(&position(record), Level::Expert, AMPLE, 0)
}

fn best(record: &str, level: Level, seed: u64) -> String {
    let analysis = Engine::new().analyse(&position(record), level, BRIEF, seed);
    analysis.best.unwrap().to_string()
}

/// Tries every move, on boards of one kind.
#[derive(Default)]
struct Minimax(HashMap<Vec<Option<Mark>>, i32>);

impl Minimax {
    /// Above zero if the side to move wins, and the higher the sooner.
    fn score(&mut self, position: &Position) -> i32 {
        let win = 1000 - position.moves().len() as i32;
        match position.outcome() {
            Some(Outcome::Tie) => return 0,
            Some(Outcome::Win(mark)) => return if mark == position.turn() { win } else { -win },
            None => {}
        }
        let key = marks(position);
        if let Some(&score) = self.0.get(&key) {
            return score;
        }
        let cells = empty_cells(position).into_iter();
        let score = cells
            .map(|cell| -self.score(&after(position, cell)))
            .max()
            .unwrap();
        self.0.insert(key, score);
        score
    }

    /// The value is right, and the move keeps it. A loss is put off for as long as it can be.
    fn check(&mut self, engine: &mut Engine, position: &Position, seed: u64) {
        let analysis = engine.analyse(position, Level::Expert, AMPLE, seed);
        let score = self.score(position);
        let value = [Value::Loss, Value::Draw, Value::Win][(score.signum() + 1) as usize];
        assert_eq!(analysis.value, Some(value), "{position}");
        let best = analysis.best.unwrap();
        assert_eq!(
            -self.score(&after(position, best)),
            score,
            "{position}: {best}"
        );
    }
}

/// A random game that is still open with this many cells left.
fn random_position(board: &str, left: usize, rng: &mut Rng) -> Position {
    let mut game = position(board);
    while game.moves().len() + left < game.rules().cell_count() {
        let mut cells = empty_cells(&game);
        rng.shuffle(&mut cells);
        let mut next = cells.into_iter().map(|cell| after(&game, cell));
        let open = next.find(|next| next.outcome().is_none());
        game = open.unwrap_or_else(|| position(board));
    }
    game
}

fn play_out(board: &str, players: [Level; 2], seed: u64) -> Position {
    let (mut game, mut engine) = (position(board), Engine::new());
    while game.outcome().is_none() {
        let turn = game.moves().len();
        let analysis = engine.analyse(&game, players[turn % 2], AMPLE, 100 * seed + turn as u64);
        game.play(analysis.best.unwrap()).unwrap();
    }
    game
}

#[test]
fn expert_plays_every_position_of_3x3_perfectly() {
    for board in ["3x3x3", "3x3x3 misere"] {
        let (mut minimax, mut engine) = (Minimax::default(), Engine::new());
        for (seed, game) in (0..).zip(every_position(board)) {
            if game.outcome().is_none() {
                minimax.check(&mut engine, &game, seed);
            }
        }
    }
}

#[test]
fn expert_agrees_with_minimax_on_random_positions_of_small_boards() {
    let mut rng = Rng::with_seed(1);
    for size in [
        "4x3x3", "3x5x4", "4x4x3", "4x4x4", "5x4x4", "5x5x4", "7x3x6",
    ] {
        for board in [size.to_owned(), format!("{size} misere")] {
            let (mut minimax, mut engine) = (Minimax::default(), Engine::new());
            for seed in 0..6 {
                let game = random_position(&board, rng.usize(6..=8), &mut rng);
                minimax.check(&mut engine, &game, seed);
            }
        }
    }
}

#[test]
fn empty_boards_have_their_known_values() {
    for (board, value) in [
        ("4x3x3", Value::Win),
        ("4x4x3", Value::Win),
        ("4x4x4", Value::Draw),
        ("5x5x4", Value::Draw),
        ("5x5x5", Value::Draw),
        ("6x5x4", Value::Win),
        ("19x19x19", Value::Draw),
    ] {
        assert_eq!(expert(board).value, Some(value), "{board}");
    }
}

#[test]
fn expert_answers_opposite_corners_with_an_edge() {
    for seed in 0..20 {
        let analysis = Engine::new().analyse(&position("a3 b2 c1"), Level::Expert, AMPLE, seed);
        let reply = analysis.best.unwrap().to_string();
        assert!(
            ["a2", "b1", "b3", "c2"].contains(&reply.as_str()),
            "{reply}"
        );
    }
}

#[test]
fn every_level_wins_rather_than_blocks() {
    for &level in Level::ALL {
        for seed in 0..20 {
            assert_eq!(best("a3 a2 b3 b2", level, seed), "c3");
            assert_eq!(best("19x19x5 a1 a2 b1 b2 c1 c2 d1 d2", level, seed), "e1");
        }
    }
}

#[test]
fn no_level_completes_a_line_under_misere_while_it_has_a_choice() {
    for &level in Level::ALL {
        for seed in 0..20 {
            assert_ne!(best("misere a3 a2 b3 b2", level, seed), "c3");
        }
    }
}

#[test]
fn a_lost_expert_still_blocks_the_threat_in_sight() {
    let analysis = expert("a1 a2 b2");
    assert_eq!(analysis.value, Some(Value::Loss));
    assert_eq!(analysis.best, "c3".parse().ok());
}

#[test]
fn a_double_three_is_proved_to_win_at_gomoku() {
    let analysis = expert("15x15x5 h8 a1 i8 a15 j9 o1 j10 o15");
    assert_eq!(analysis.value, Some(Value::Win));
}

#[test]
fn expert_opens_gomoku_in_the_centre_or_next_to_it() {
    let openings = HashSet::<_>::from_iter((0..20).map(|seed| best("gomoku", Level::Expert, seed)));
    let middle = ["g7", "g8", "g9", "h7", "h8", "h9", "i7", "i8", "i9"];
    assert!(
        openings.iter().all(|cell| middle.contains(&cell.as_str())),
        "{openings:?}"
    );
    assert!(openings.len() > 3, "{openings:?}");
}

/// The search skips most moves, so its wins and losses are held against the solver, which skips none.
#[test]
fn what_the_search_proves_at_five_in_a_row_the_solver_proves_too() {
    let (mut engine, mut checked) = (Engine::new(), 0);
    for (seed, board) in (0..)
        .step_by(100)
        .zip(["7x7x5", "9x9x5", "13x13x5"].repeat(8))
    {
        let mut game = position(board);
        while game.outcome().is_none() {
            let seed = seed + game.filled() as u64;
            let analysis = engine.analyse(&game, Level::Easy, Duration::from_millis(2), seed);
            let winner = match analysis.value {
                Some(Value::Win) => Some(game.turn()),
                Some(Value::Loss) => Some(game.turn().other()),
                _ => None,
            };
            if let Some(mark) = winner {
                let wins = |moves| engine.can_win_within(&game, mark, moves, BRIEF);
                let answer = [4, 8, 50].map(wins);
                assert_ne!(answer[2], Some(false), "{game}");
                checked += usize::from(answer.contains(&Some(true)));
            }
            game = after(&game, analysis.best.unwrap());
        }
    }
    assert!(checked > 50, "{checked}");
}

#[test]
fn an_open_position_has_a_move_but_no_value() {
    for board in ["19x19x5 j10 k11", "19x19x7", "19x19x4 misere"] {
        let analysis = Engine::new().analyse(&position(board), Level::Expert, BRIEF, 0);
        assert!(analysis.best.is_some(), "{board}");
        assert_eq!(analysis.value, None, "{board}");
    }
}

#[test]
fn a_finished_game_or_no_time_gives_nothing() {
    assert_eq!(expert("c1 a3 b1 b3 a1"), Analysis::default());
    let hurried = Engine::new().analyse(&position("b2"), Level::Expert, Duration::ZERO, 0);
    assert_eq!(hurried, Analysis::default());
}

#[test]
fn every_level_proves_the_value() {
    for &level in Level::ALL {
        let analysis = Engine::new().analyse(&position("b2 b1"), level, Duration::MAX, 0);
        assert_eq!(analysis.value, Some(Value::Win));
    }
}

#[test]
fn an_answer_does_not_depend_on_what_was_asked_before() {
    let (mut used, mut rng) = (Engine::new(), Rng::with_seed(2));
    for seed in 0..10 {
        let game = random_position("5x4x4", 15, &mut rng);
        for &level in Level::ALL {
            let fresh = Engine::new().analyse(&game, level, AMPLE, seed);
            assert_eq!(used.analyse(&game, level, AMPLE, seed), fresh);
        }
    }
}

#[test]
fn a_search_does_not_allocate_for_each_position() {
    for record in [
        "15x15x5 h8 e11 e8 h11 e5 h5 b8",
        "6x6x5",
        "4x4x3 misere",
        "5x5x4 gravity",
    ] {
        let (game, mut engine) = (position(record), Engine::new());
        let search = || _ = engine.analyse(&game, Level::Expert, AMPLE, 0);
        let allocations = allocation_counter::measure(search).count_total;
        let positions = engine.positions_searched();
        assert!(
            allocations < positions / 100,
            "{record}: {allocations} for {positions}"
        );
    }
}

/// A page has a stack of 1 MiB. On these boards the solver plays on until nearly every cell is full.
#[test]
fn the_deepest_searches_fit_a_small_stack() {
    let search = || {
        for board in [
            "19x19x9 misere",
            "19x19x7",
            "19x19x19 gravity",
            "19x19x9 gravity misere",
        ] {
            let time = Duration::from_millis(200);
            let analysis = Engine::new().analyse(&position(board), Level::Expert, time, 0);
            assert!(analysis.best.is_some(), "{board}");
        }
    };
    let thread = std::thread::Builder::new().stack_size(768 << 10);
    thread.spawn(search).unwrap().join().unwrap();
}

#[test]
fn games_vary_with_the_seed() {
    for &level in Level::ALL {
        let play = |seed| play_out("3x3x3", [level; 2], seed).to_string();
        assert!(
            (0..20).map(play).collect::<HashSet<_>>().len() >= 8,
            "{level}"
        );
    }
}

#[test]
fn medium_usually_beats_easy() {
    let mut half_points = 0;
    for seed in 0..100 {
        for (players, medium) in [
            ([Level::Medium, Level::Easy], Mark::X),
            ([Level::Easy, Level::Medium], Mark::O),
        ] {
            half_points += match play_out("3x3x3", players, seed).outcome() {
                Some(Outcome::Win(mark)) => 2 * u32::from(mark == medium),
                _ => 1,
            };
        }
    }
    assert!(half_points >= 280, "{half_points} of 400");
}

#[test]
fn levels_print_and_parse() {
    for &level in Level::ALL {
        assert_eq!(level.to_string().to_uppercase().parse(), Ok(level));
    }
    let error = "grandmaster".parse::<Level>().unwrap_err().to_string();
    assert!(
        Level::ALL
            .iter()
            .all(|level| error.contains(&level.to_string()))
    );
}

#[test]
fn an_engine_can_be_a_resource() {
    fn is_shareable(_: impl Send + Sync + 'static) {}
    is_shareable(Engine::new());
}
