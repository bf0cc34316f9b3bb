//! The buttons under the board during a review, and its keys.

use bevy::prelude::*;

use super::{opening::leave_review, review_is, reviewer::Reviewer, with_reviewer};
use crate::view::{CursorCell, Review, controls::is_players_own};
use crate::{prelude::*, ui::*};

/// In a column at least this wide, the buttons have room for their longest labels.
const WIDE_COLUMN: f32 = 560.0;

pub(super) fn plugin(app: &mut App) {
    let step = |by| with_reviewer(move |reviewer| reviewer.step_by(by));
    let go_to = |step| with_reviewer(move |reviewer| reviewer.go_to(step));
    let follow_arrow = |press: Res<KeyPress>, reviewer: Option<ResMut<Reviewer>>| {
        if let Some((mut reviewer, (right, _))) = reviewer.zip(press.arrow()) {
            reviewer.step_by(right);
        }
    };
    // Up and Down bring the cursor onto the board. While it is there, all four arrows move it.
    let is_step = |press: Res<KeyPress>, cursor: CursorCell| {
        cursor.get().is_none() && press.arrow().is_some_and(|(right, _)| right != 0)
    };
    let keys = [
        key("Arrows", follow_arrow).enabled_if(is_step).repeats(),
        // Undo and Redo step too, so that they cannot change the game.
        key("PageUp U Ctrl+Z", step(-1)).repeats(),
        key("PageDown Ctrl+Y Ctrl+Shift+Z", step(1)).repeats(),
        key("Home", go_to(0)),
        key("End", go_to(usize::MAX)),
        key("Esc Ctrl+Esc", leave_review),
        key("Esc", with_reviewer(Reviewer::leave_line)).enabled_if(review_is(Reviewer::is_in_line)),
    ];
    for key in keys {
        app.add_key(key.enabled_if(in_state(Review::Open).and_then(in_state(Panel::CLOSED))));
    }
    app.add_systems(OnEnter(Review::Open), spawn_buttons);
}

fn spawn_buttons(mut commands: Commands) {
    let back = button(
        phrase("review-back"),
        with_reviewer(|reviewer| reviewer.step_by(-1)),
    )
    .enabled_if(review_is(|reviewer| {
        reviewer.step > 0 || reviewer.is_in_line()
    }));
    let next = button(
        phrase("review-next"),
        with_reviewer(|reviewer| reviewer.step_by(1)),
    )
    .enabled_if(review_is(Reviewer::has_next));
    let toggle = with_reviewer(|reviewer| reviewer.wants_values = !reviewer.wants_values);
    let values = button(phrase("values"), toggle)
        .shown_if(review_is(Reviewer::has_values))
        .checked_if(review_is(Reviewer::shows_values));
    let why =
        button(phrase("why"), with_reviewer(Reviewer::refute)).shown_if(review_is(|reviewer| {
            reviewer.can_refute && !reviewer.is_in_line()
        }));
    let retry = button(Phrase::default(), try_again)
        .caption_from(fitted_caption([
            phrase("try-again-from-here"),
            phrase("try-again"),
            phrase("try-again-folded"),
        ]))
        .shown_if(is_players_own.and_then(review_is(Reviewer::can_try_again)));
    let leave_line = button(Phrase::default(), with_reviewer(Reviewer::leave_line))
        .caption_from(fitted_caption([
            phrase("back-to-game"),
            phrase("back-to-game-short"),
            phrase("back-to-game-folded"),
        ]))
        .shown_if(review_is(Reviewer::is_in_line))
        .prominent();

    let mut spawn = |button: GameButton, slot: Slot, size: Responsive| {
        commands.spawn((button.fitted(), slot, size, DespawnOnExit(Review::Open)));
    };
    for button in [back, next] {
        spawn(button, Slot::LessonStep, steady_width(false));
    }
    for button in [values, why, retry, leave_line] {
        spawn(
            button,
            Slot::LessonAction,
            responsive(|_, node| {
                node.flex_basis = auto();
                node.min_width = px(BUTTON);
            }),
        );
    }
    spawn(
        button(phrase("done"), leave_review),
        Slot::LessonDone,
        steady_width(true),
    );
}

/// Keeps Back, Next and Done in their places while the buttons between them come and go.
fn steady_width(is_last: bool) -> Responsive {
    responsive(move |layout, node| {
        let has_own_row = layout.has_two_rows && !is_last;
        node.flex_basis = match has_own_row {
            true => percent(45),
            false => px((layout.column.width() * 0.14).max(BUTTON).round()),
        };
        node.flex_grow = if has_own_row { 1.0 } else { 0.0 };
        node.flex_shrink = 0.0;
        node.margin.left = if is_last { auto() } else { px(0) };
    })
}

/// Chooses among a button's three labels, which are for a wide, a medium and a narrow column.
fn fitted_caption([whole, short, folded]: [Phrase; 3]) -> impl Fn(Res<Layout>) -> Caption {
    move |layout| {
        let words = match layout.column.width() {
            WIDE_COLUMN.. => &whole,
            _ if layout.is_narrow() => &folded,
            _ => &short,
        };
        Caption::words(words.clone(), whole.clone())
    }
}

fn try_again(mut commands: Commands, reviewer: Option<Res<Reviewer>>) {
    if let Some(reviewer) = reviewer {
        commands.write_message(GameCommand::TryAgain(reviewer.moves_to_keep()));
    }
}
