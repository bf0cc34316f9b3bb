//! Random presses, fingers, keys, held keys, resizes and option changes, through the whole plugin group.
//!
//! `MONKEY_STEPS` and `MONKEY_SEED` ask for a longer run, or another.

use std::{collections::HashSet, time::Duration};

use bevy::{input::touch::TouchPhase::*, prelude::*};
use fastrand::Rng;
use tictactoe::prelude::*;

use crate::support::*;

const KEYS: &str = "1 2 3 4 5 6 7 8 9 1 2 3 4 5 6 7 8 9 Left Right Up Down Space Enter Tab Shift+Tab \
                    Esc Esc Esc n u u Ctrl+z Ctrl+y Ctrl+y h v r o p s m ? Ctrl+v = = - 0";

const WAYS_IN: [&str; 14] = [
    "X",
    "O",
    "Review",
    "Review,Why?,Next",
    "Game,Daily puzzle",
    "Help",
    "Options,Look",
    "Options,Reset score",
    "Game,Vanishing,Someone beside you",
    "Game,Ultimate,Someone beside you",
    "Game,Four in a row,Easy",
    "Game,Custom,Width: one more,Choose the opponent,A friend by link",
    "Game,Tic-tac-toe,Someone beside you",
    "Options,X: Human,O: Human,Close",
];

/// The least that a run must see of moves, finished games, boards and screens.
const FLOORS: [usize; 4] = [150, 10, 4, 8];

pub fn meddle(game: &mut TestGame, rng: &mut Rng) {
    let size = game.window().1.size();
    let anywhere = Vec2::new(rng.f32(), rng.f32()) * (size + 20.0) - 10.0;
    let thing = rng.choice(game.things()).unwrap().rect.center();
    let keys: Vec<_> = KEYS.split_whitespace().collect();
    match rng.u8(..100) {
        0..12 => crowd_a_corner(game, rng),
        12..18 => follow_a_way_in(game, rng),
        18..40 => game.mouse(thing, &[MouseButton::Left]),
        40..50 => game.tap_at(thing),
        50..54 => game.mouse(anywhere, &[MouseButton::Left]),
        54..56 => game.mouse(thing, &[MouseButton::Right, MouseButton::Middle]),
        56..60 => game.mouse(anywhere, &[]),
        60..66 => {
            let phase = rng
                .choice([Started, Moved, Moved, Ended, Canceled])
                .unwrap();
            game.finger(rng.u64(..3), phase, anywhere);
        }
        66..92 => game.chord(rng.choice(keys).unwrap()),
        92..98 => game.hold(rng.choice(keys).unwrap(), rng.usize(1..12)),
        _ => {
            let [width, height] = [(); 2].map(|()| rng.u16(1..1600).into());
            game.resize(width, height, rng.choice([1.0, 1.25, 1.5, 2.0]).unwrap());
        }
    }
}

/// Clicks that are spread over a large board would never end a game.
fn crowd_a_corner(game: &mut TestGame, rng: &mut Rng) {
    game.keys("Esc");
    let side = game.position().rules().line_length();
    let is_near = |cell: Cell| cell.column() < side && cell.row() < side;
    let mut targets = game.things();
    targets.retain(|it| {
        let empty = it.name.split_once(", empty");
        empty.is_some_and(|it| {
            is_near(cell(it.0)) || game.position().rules().variant() == Variant::Ultimate
        })
    });
    rng.shuffle(&mut targets);
    for target in targets.iter().take(rng.usize(1..10)) {
        game.click_at(target.rect.center());
    }
}

/// The buttons are few among the cells, and some panels lie several presses deep.
fn follow_a_way_in(game: &mut TestGame, rng: &mut Rng) {
    game.keys("Esc Esc");
    for name in rng.choice(WAYS_IN).unwrap().split(',') {
        let is_it = |it: &Thing| {
            it.is_button && (it.name == name || it.name.split([',', ':']).next() == Some(name))
        };
        if let Some(button) = game.things().into_iter().find(is_it) {
            game.click_at(button.rect.center());
            game.wait(0.35);
        }
    }
}

/// The options' pages share a title, and the review has the game's.
fn screen_name(game: &mut TestGame) -> (String, Option<String>) {
    let (title, _, things) = game.screen();
    let is_page = |it: &Thing| it.is_chosen && ["Players", "Look", "Sharing"].contains(&&*it.name);
    let page = things
        .into_iter()
        .find(|it| is_page(it) || it.name == "Done");
    (title, page.map(|it| it.name))
}

/// The naive checker replays the board's moves, as a second opinion on all the rest.
fn assert_agrees_with_the_board(game: &mut TestGame, was_over: bool) {
    let position = game.position();
    let naive = Naive::new(position.rules(), position.moves());
    game.assert_shows(&position);
    assert_eq!(game.state() == GameState::GameOver, was_over);
    let headline = game.status_text();
    let starts_with_any = |starts: &[&str]| starts.iter().any(|it| headline.starts_with(it));
    let is_review = starts_with_any(&["Move ", "The Start"]);
    let is_line = starts_with_any(&["What If"]);
    let is_puzzle = starts_with_any(&["X to win in", "Not That Move", "Solved!"]);
    assert!(
        headline == naive.status() || is_review || is_line || is_puzzle,
        "{headline}"
    );

    let shown = game.all::<PlacedMark>();
    for (entity, placed) in &shown {
        let parent = game.on::<ChildOf>(*entity).parent();
        assert_eq!(game.on::<BoardCell>(parent).cell, placed.cell);
    }
    // Such a line has moves that were never played.
    if is_line {
        return;
    }
    let shows = |moves: usize| {
        let naive = Naive::new(position.rules(), &position.moves()[..moves]);
        let cells: HashSet<Cell> = shown.iter().map(|it| it.1.cell).collect();
        let is_there = |it: &(Entity, PlacedMark)| naive.get(it.1.cell) == Some(it.1.mark);
        [cells.len(), shown.len()] == [naive.filled(); 2] && shown.iter().all(is_there)
    };
    // A review shows the game up to one of its moves.
    let last = position.moves().len();
    let first = if is_review { 0 } else { last };
    assert!((first..=last).rev().any(shows), "{position}: {shown:?}");
}

#[test]
fn a_monkey_cannot_break_the_game() {
    let mut rng = Rng::with_seed(setting("MONKEY_SEED", 0).into());
    let mut game = TestGame::windowed();
    let (mut boards, mut screens) = (HashSet::new(), HashSet::new());
    for _ in 0..setting("MONKEY_STEPS", 1500) {
        meddle(&mut game, &mut rng);
        let was_over = game.get::<Winner>().get().is_some();
        game.frame_of(Duration::from_millis(rng.u64(1..250)));
        assert_agrees_with_the_board(&mut game, was_over);
        boards.insert(game.position().rules());
        screens.insert(screen_name(&mut game));
    }
    let games = game.heard::<GameEnded>().len();
    let moves = game.heard::<MarkPlaced>().len();
    let seen = [moves, games, boards.len(), screens.len()];
    println!("moves, finished games, boards and screens: {seen:?}");
    let is_enough = seen.iter().zip(FLOORS).all(|(&seen, floor)| seen >= floor);
    assert!(is_enough, "the monkey saw {seen:?}, less than {FLOORS:?}");
}
