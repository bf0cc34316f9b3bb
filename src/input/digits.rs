//! The keys 1 to 9. They are a number pad on 3×3 and in ultimate, and the columns in gravity.

use bevy::prelude::*;

use super::{KeyPress, cursor};
use crate::game::{Board, MoveEvent};
use crate::rules::{Cell, SmallBoard, Variant};
use crate::view::{BoardView, Mover, Notice, words};

pub(super) fn are_a_pad(board: Res<Board>) -> bool {
    match board.rules().variant() {
        Variant::Gravity => false,
        Variant::Ultimate => true,
        _ => board.rules().cell_count() == 9,
    }
}

pub(super) fn are_columns(board: Res<Board>) -> bool {
    board.rules().variant() == Variant::Gravity
}

/// In ultimate a player may have a choice of small boards. A first key then chooses one, and
/// takes the cursor there, and a second plays in it.
pub(super) fn play_on_pad(
    mut commands: Commands,
    press: Res<KeyPress>,
    board: Res<Board>,
    view: BoardView,
    mut mover: Mover,
    mut notice: ResMut<Notice>,
    mut chosen: Local<Option<(Vec<Cell>, SmallBoard)>>,
) {
    let (Some(digit), Some(mark)) = (press.digit(), mover.mark()) else {
        return;
    };
    let mut cell = Cell::new((digit - 1) % 3, (digit - 1) / 3);
    if board.rules().variant() == Variant::Ultimate {
        let allowed = SmallBoard::allowed(board.as_position());
        let small = match (&allowed[..], chosen.take()) {
            (&[only], _) => only,
            (_, Some((moves, small))) if moves == board.moves() => small,
            _ => {
                let small = SmallBoard::after(cell);
                *chosen = allowed
                    .contains(&small)
                    .then(|| (board.moves().to_vec(), small));
                notice.show(words::board_chosen(small, chosen.is_some()));
                return commands
                    .run_system_cached_with(cursor::focus_on, view.cell(small.centre()));
            }
        };
        cell = small.cell(cell);
        commands.run_system_cached(cursor::hide);
    }
    commands.write_message(MoveEvent { cell, mark });
}

pub(super) fn play_column(
    press: Res<KeyPress>,
    board: Res<Board>,
    mut mover: Mover,
    mut moves: MessageWriter<MoveEvent>,
) {
    let digit = press.digit().filter(|&it| it <= board.rules().width());
    if let (Some(digit), Some(mark)) = (digit, mover.mark()) {
        let cell = board.aim(Cell::new(digit - 1, 0));
        moves.write(MoveEvent { cell, mark });
    }
}
