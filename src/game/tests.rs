//! This test is inside the crate because it must write `Winner`, as an edited `decide_outcome` does.

use super::outcome::{announce_outcome, decide_outcome};
use super::*;
use crate::rules::{Cell, Mark, Outcome};

#[test]
fn the_status_the_state_and_the_score_go_by_what_the_outcome_system_decides() {
    fn centre_wins(board: Res<Board>, mut winner: ResMut<Winner>) {
        winner.0 = board.get(Cell::new(1, 1)).map(Outcome::Win);
    }
    let edit = centre_wins.after(decide_outcome).before(announce_outcome);
    let mut app = App::new();
    app.add_plugins(GamePlugin).add_systems(Update, edit);
    for (cell, mark) in [("a1", Mark::X), ("b2", Mark::O), ("c3", Mark::X)] {
        let cell = cell.parse().unwrap();
        app.world_mut().write_message(MoveEvent { cell, mark });
        app.update();
    }

    let world = app.world();
    let status = world.resource::<Winner>().status(world.resource());
    assert_eq!(status, "Player O Wins!");
    assert_eq!(*world.resource::<State<GameState>>(), GameState::GameOver);
    assert_eq!(world.resource::<Score>().wins(world.resource(), Mark::O), 1);
    assert_eq!(world.resource::<FilledCount>().get(), 2);
}
