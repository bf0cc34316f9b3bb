//! Plays a game with no window, by writing `MoveEvent`s: each side takes the first empty cell.

use bevy::prelude::*;
use tictactoe::prelude::*;

fn main() -> AppExit {
    App::new()
        .add_plugins((MinimalPlugins, GamePlugin))
        .add_systems(Update, take_first_empty_cell.in_set(GameSystems::Input))
        .add_systems(Update, narrate.in_set(GameSystems::Present))
        .add_systems(OnEnter(GameState::GameOver), finish)
        .run()
}

fn take_first_empty_cell(board: Res<Board>, turn: Res<Turn>, mut moves: MessageWriter<MoveEvent>) {
    let mut cells = board.rules().cells();
    if let Some(cell) = cells.find(|&cell| board.get(cell).is_none()) {
        let mark = turn.get();
        moves.write(MoveEvent { cell, mark });
    }
}

fn narrate(mut placed: MessageReader<MarkPlaced>) {
    for placed in placed.read() {
        println!("{} plays {}", placed.mark, placed.cell);
    }
}

fn finish(winner: Res<Winner>, turn: Res<Turn>, mut exit: MessageWriter<AppExit>) {
    println!("{}", winner.status(&turn));
    exit.write(AppExit::Success);
}
