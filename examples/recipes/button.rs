//! A button with a key, which plays the first free cell.

use bevy::prelude::*;
use tictactoe::{
    game::{History, Player},
    prelude::*,
};

pub fn plugin(app: &mut App) {
    app.add_button(
        GameButton::new("First", play_first_cell)
            .key("F", "Play the first free cell")
            .shown_if(in_state(GameState::Playing))
            .enabled_if(is_humans_turn),
    );
}

fn is_humans_turn(history: Res<History>, turn: Res<Turn>) -> bool {
    history.players().get(turn.get()) == Player::Human
}

fn play_first_cell(board: Res<Board>, turn: Res<Turn>, mut moves: MessageWriter<MoveEvent>) {
    if let Some(cell) = board.legal_moves().next() {
        moves.write(MoveEvent {
            cell,
            mark: turn.get(),
        });
    }
}
