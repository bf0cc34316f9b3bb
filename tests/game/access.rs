//! What a screen reader is told and can do, through Bevy's AccessKit support.

use accesskit::{Action, NodeId, TreeId};
use bevy::a11y::{AccessibilityNode, ActionRequest};
use tictactoe::prelude::*;

use crate::support::*;

fn activate(game: &mut TestGame, name: &str) {
    let target_node = NodeId(game.find(name).node.to_bits());
    game.write(ActionRequest(accesskit::ActionRequest {
        action: Action::Click,
        target_tree: TreeId::ROOT,
        target_node,
        data: None,
    }));
    game.frame();
    game.frame();
}

#[test]
fn cells_are_named_in_reading_order() {
    let mut game = TestGame::windowed();
    game.play("b2 a3");
    let names = game.things().into_iter().map(|it| it.name);
    let cells: Vec<_> = names.skip_while(|it| it != "a3, O").take(9).collect();
    assert_eq!(
        cells[1..5],
        ["b3, empty", "c3, empty", "a2, empty", "b2, X"]
    );
    assert_eq!(cells[8], "c1, empty");
}

#[test]
fn a_screen_reader_plays_a_game_hears_its_end_and_starts_the_next() {
    let mut game = TestGame::windowed();
    for name in WIN.split(' ') {
        activate(&mut game, name);
    }
    let (result, next) = ("X leads 1–0.", "A rematch swaps the sides.");
    assert_eq!(game.screen().1, [X_WINS, "X played a1.", result, next]);
    activate(&mut game, "New game");
    assert_eq!((game.screen().1[0].as_str(), game.filled()), (X_TURN, 0));
}

#[test]
fn an_open_panel_is_a_dialog_with_nothing_else_in_it() {
    let mut game = TestGame::windowed();
    activate(&mut game, "O");
    let (title, _, things) = game.screen();
    let names: Vec<_> = things
        .iter()
        .filter(|it| it.is_button)
        .filter_map(|it| it.name.split(',').next())
        .collect();
    assert_eq!(title, "Who plays O?");
    assert_eq!(
        names,
        ["Close", "Human", "Easy", "Medium", "Hard", "Expert"]
    );
    assert!(game.find("Human").is_chosen && !game.find("Easy").is_chosen);
}

/// What a screen reader says after each step, but for the status: the words of each new live node.
fn heard_after(game: &mut TestGame, steps: &[&str]) -> Vec<String> {
    let live = |game: &mut TestGame| {
        let nodes = game.all::<AccessibilityNode>().into_iter();
        let nodes = nodes.filter(|it| it.1.live().is_some());
        let mut live = Vec::from_iter(nodes.map(|it| (it.0, it.1.value().unwrap().to_owned())));
        let in_order = game.screen().1;
        live.sort_by_key(|it| in_order.iter().position(|words| *words == it.1));
        live
    };
    let hear = |name: &&str| {
        let before = live(game);
        activate(game, name);
        game.final_note();
        let mut new = live(game);
        new.retain(|it| !before.contains(it) && it.1 != game.status());
        Vec::from_iter(new.into_iter().map(|it| it.1)).join("|")
    };
    steps.iter().map(hear).collect()
}

#[test]
fn each_move_and_refusal_is_announced_once_even_in_the_same_words() {
    let mut game = TestGame::windowed();
    game.play("c1 a3 b1");
    let (steps, said): (Vec<_>, Vec<_>) = [
        ("b3", "O played b3."),
        ("b3", "b3 is taken."),
        ("b3", "b3 is taken."),
        ("Undo", "Took back b3."),
        ("b3", "O played b3."),
        (
            "Hint",
            "Hint: play bottom left. It completes the bottom row. Bottom left is a1.",
        ),
        ("a1", "X played a1.|X leads 1–0.|A rematch swaps the sides."),
        ("c3", "The game is over."),
        ("c3", "The game is over."),
    ]
    .into_iter()
    .unzip();
    assert_eq!(heard_after(&mut game, &steps), said);
}

#[test]
fn a_move_on_the_computers_turn_is_refused_aloud() {
    let mut game = TestGame::windowed();
    game.command(GameCommand::SetPlayers(AGAINST_MEDIUM));
    game.click("b2 a1");
    assert_eq!(game.note(), "It is the computer's turn. Thinking…");
}
