//! What a screen reader is told and can do, through Bevy's AccessKit support.

use accesskit::{Action, NodeId, TreeId};
use bevy::a11y::ActionRequest;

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
    assert_eq!(game.screen().1, [X_WINS, "X played a1."]);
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
        .map(|it| it.name.as_str())
        .collect();
    assert_eq!(title, "Who plays O?");
    assert_eq!(
        names,
        ["Close", "Human", "Easy", "Medium", "Hard", "Expert"]
    );
    assert!(game.find("Human").is_chosen && !game.find("Easy").is_chosen);
}
