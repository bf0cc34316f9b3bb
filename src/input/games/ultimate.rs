//! In ultimate, a digit plays in the small board that the player was sent to. If the player has a
//! choice of boards, a first digit chooses one and a second plays in it.

use bevy::picking::pointer::{PointerAction, PointerInput};
use bevy::{picking::PickingSystems, prelude::*};

use crate::game::Board;
use crate::input::{cursor, digits::cell_on_pad, digits::digit_keys};
use crate::language::phrase;
use crate::rules::SmallBoard;
use crate::ui::{AddKey, KeyPress, Notice};
use crate::view::games::ultimate::{board_chosen, is_ultimate};
use crate::view::{BoardView, ChosenArea, CursorCell, Mover};

pub(super) fn plugin(app: &mut App) {
    app.add_key(digit_keys(phrase("keys-digits"), choose_or_play).available_if(is_ultimate))
        // This runs before the frame's key is answered.
        .add_systems(PreUpdate, end_choice.in_set(PickingSystems::Last));
}

fn choose_or_play(
    mut commands: Commands,
    press: Res<KeyPress>,
    view: BoardView,
    mut mover: Mover,
    mut notice: ResMut<Notice>,
    mut chosen: ResMut<ChosenArea>,
) {
    let (Some(place), Some(_)) = (press.digit().map(cell_on_pad), mover.mark()) else {
        return;
    };
    let allowed = SmallBoard::allowed(mover.position());
    let small = match (&allowed[..], chosen.0.take()) {
        (&[only], _) => only,
        (_, Some(centre)) => SmallBoard::of(centre),
        _ => {
            let small = SmallBoard::after(place);
            chosen.0 = allowed.contains(&small).then(|| small.centre());
            notice.show(board_chosen(small, chosen.0.is_some()));
            return commands.run_system_cached_with(cursor::focus_on, view.cell(small.centre()));
        }
    };
    commands.run_system_cached(cursor::hide);
    mover.play(small.cell(place));
}

/// Cancels the choice of a small board, and its prompt, as soon as anything else happens.
fn end_choice(
    mut commands: Commands,
    mut inputs: MessageReader<PointerInput>,
    board: Res<Board>,
    cursor: CursorCell,
    mut notice: ResMut<Notice>,
    mut chosen: ResMut<ChosenArea>,
) {
    // A browser reports a move of no length whenever the page changes under the mouse.
    let is_real =
        |input: &&PointerInput| !matches!(input.action, PointerAction::Move { delta: Vec2::ZERO });
    let has_pointer_acted = inputs.read().filter(is_real).count() > 0;
    let Some(centre) = chosen.0 else {
        return;
    };
    let is_prompt_shown = notice.text == Some(board_chosen(SmallBoard::of(centre), true));
    let has_cursor_left = cursor.get() != Some(centre);
    if is_prompt_shown && !has_pointer_acted && !has_cursor_left && !board.is_changed() {
        return;
    }
    chosen.0 = None;
    if is_prompt_shown {
        *notice = Notice::default();
    }
    // The choice made the cursor visible. It stays visible only if the player has moved it since.
    if !has_cursor_left {
        commands.run_system_cached(cursor::hide);
    }
}
