//! Checks reviews of games in which both sides make mistakes, on boards too large for a minimax.
//!
//! The games and the reviews come from the real plugins. The view is left out, since its frames
//! would take most of the time; `tests/game/review/` checks the screen.

use std::time::{Duration, Instant};

use bevy::{prelude::*, time::TimePlugin, time::TimeUpdateStrategy};

use crate::engine::{Engine, Level, Standing, Survey, Value};
use crate::extras::opponent::OpponentPlugin;
use crate::extras::study::{StudyPlugin, lesson, opening::start_review, reviewer::Reviewer, words};
use crate::{game::Player, game::Players, prelude::*};

const TIMEOUT: Duration = Duration::from_secs(300);

fn app_playing(game: Position, players: Players, seed: u64) -> App {
    let mut app = App::new();
    app.add_plugins((
        TimePlugin,
        GamePlugin,
        OpponentPlugin::seeded(seed).thinking_in_frame(),
        StudyPlugin,
    ));
    let start = GameCommand::Start(game, players);
    app.world_mut().write_message(start);
    run_frame(&mut app, Duration::ZERO);
    run_frame(&mut app, Duration::ZERO);
    app
}

fn run_frame(app: &mut App, length: Duration) {
    app.insert_resource(TimeUpdateStrategy::ManualDuration(length));
    app.update();
}

/// Runs frames while the game's clock stands still, so that no search is cut short.
fn think_until<R: Resource>(app: &mut App, is_done: impl Fn(&R) -> bool) {
    let start = Instant::now();
    while !app.world().get_resource().is_some_and(&is_done) {
        assert!(start.elapsed() < TIMEOUT, "the search took too long");
        run_frame(app, Duration::ZERO);
    }
}

/// Plays a game of Easy against Easy or Medium.
fn game_with_mistakes(board: &str, seed: u64) -> Position {
    let [easy, medium] = [Level::Easy, Level::Medium].map(Player::Computer);
    let (x, o) = [(easy, easy), (easy, medium), (medium, easy)][seed as usize % 3];
    let mut game: Position = board.parse().unwrap();
    let mut app = app_playing(game.clone(), Players::new(x, o), seed);
    while game.outcome().is_none() {
        // This is longer than the computer's pause, and shorter than its search limit.
        run_frame(&mut app, Duration::from_millis(500));
        think_until(&mut app, |board: &Board| board.moves() != game.moves());
        game = app.world().resource::<Board>().position();
    }
    game
}

/// What a review says of one move.
struct Step {
    note: String,
    better: Option<Cell>,
    /// What the strip shows over the move.
    sign: &'static str,
    standing: Standing,
}

/// Reviews a game until its findings are `enough`, and reads every step as it then stands.
fn review_until(game: &Position, enough: impl Fn(&Reviewer) -> bool) -> Vec<Step> {
    let mut app = app_playing(game.clone(), default(), 0);
    app.world_mut().run_system_cached(start_review).unwrap();
    think_until(&mut app, enough);
    steps_of(&app.world().resource::<Reviewer>().survey)
}

fn steps_of(survey: &Survey) -> Vec<Step> {
    let game = survey.game();
    let read = |index| {
        let advice = lesson::on_move(&default(), survey, index);
        let standing = survey.standing(index);
        Step {
            note: advice.text.unwrap().to_string(),
            better: advice.suggestion.map(|(cell, _)| cell),
            sign: words::in_strip(game, index, survey.mistake(index), standing).0,
            standing,
        }
    };
    (0..game.moves().len()).map(read).collect()
}

/// The search goes through the game from the end, so it reaches the first move last.
fn has_seen_every_move(reviewer: &Reviewer) -> bool {
    reviewer.survey.standing(0) != Standing::Unknown
}

/// Checks that each side has at most one last chance and no proved win after it, and counts them.
fn check_last_chances(game: &Position, steps: &[Step]) -> usize {
    let mut sides = Vec::new();
    for (index, step) in steps.iter().enumerate() {
        if step.note.contains("last chance") {
            let side = Mark::after(index);
            let is_won = |later: &Step| later.standing == Standing::Proved(Some(side));
            assert!(!sides.contains(&side), "{game}: {}", step.note);
            assert!(!steps[index..].iter().any(is_won), "{game}: {}", step.note);
            sides.push(side);
        }
    }
    sides.len()
}

/// Proves again, with a search of its own, that each `!` had a better move, and counts them.
fn check_definite_mistakes(game: &Position, steps: &[Step]) -> usize {
    let mut count = 0;
    for (index, step) in steps.iter().enumerate() {
        if step.sign == "!" {
            assert!(step.note.contains("was better"), "{game}: {}", step.note);
            let moves = [game.moves()[index], step.better.unwrap()];
            let [played, better] = moves.map(|cell| proved_value(&game.rewound_to(index), cell));
            assert!(better > played, "{game}: {}", step.note);
            count += 1;
        }
    }
    count
}

fn proved_value(before: &Position, cell: Cell) -> Value {
    let after = before.after(cell).unwrap();
    if let Some(outcome) = after.outcome() {
        return Value::of(outcome, before.turn());
    }
    let reply = Engine::new().analyse(&after, Level::Easy, TIMEOUT, 0);
    reply.value.expect("the proof is found again").flipped()
}

#[test]
fn a_side_that_survives_several_mistakes_has_one_last_chance_at_most() {
    for record in [
        "7x6x4 gravity f1 d1 e1 f2 c1 e2 f3 a1 g1 g2 a2 d2",
        "15x15x5 h8 g8 j10 k11 i9 g9 j11 g7 g11 h7 f12 j8 j12 j7 j9 j13 g5 g10 f9 g6",
    ] {
        let game = record.parse().unwrap();
        let steps = review_until(&game, has_seen_every_move);
        check_last_chances(&game, &steps);
        let mistakes_of_x = steps.iter().step_by(2).filter(|step| step.better.is_some());
        assert!(mistakes_of_x.count() > 1, "{game}");
    }
}

#[test]
fn a_move_that_loses_a_lost_game_is_no_definite_mistake() {
    // O is lost before the twelfth move, but the proof of that is far longer than the one after it.
    // So a search may know that the move loses, while it still has hopes for another.
    let record = "gravity 413555343345541314113662154776676767722";
    let mut survey = Survey::new(record.parse().unwrap());
    survey.findings[11].best = "d4".parse().ok();
    survey.findings[12].value = Some(Value::Win);
    let steps = steps_of(&survey);
    assert_eq!(steps[11].sign, "?", "{}", steps[11].note);
}

#[test]
fn every_claim_holds_in_games_where_both_sides_make_mistakes() {
    let boards = ["gravity", "7x7x4", "9x9x5", "gravity misere"];
    let games = std::env::var("REVIEWS").map_or(8, |number| number.parse().unwrap());
    let mut last_chances = 0;
    let mut definite_mistakes = 0;
    for (seed, board) in (0..games).zip(boards.into_iter().cycle()) {
        let game = game_with_mistakes(board, seed);
        let steps = review_until(&game, has_seen_every_move);
        last_chances += check_last_chances(&game, &steps);
        definite_mistakes += check_definite_mistakes(&game, &steps);
    }
    assert!(last_chances > 0 && definite_mistakes > 0);
}
