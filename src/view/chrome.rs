//! What surrounds the board: the top bar, the score, the status, the note and the game's buttons.

use bevy::prelude::*;

use super::{
    Control,
    button::{button, tile},
    faces::Readout,
    layout::{BUTTON, Layout, place},
    status::{NoteText, StatusText},
    text::{bold, regular, text, word},
    theme::Ink,
};
use crate::{
    interface::{Action, Panel},
    rules::Mark,
};

/// In reading order. The board comes before the last.
#[derive(Component, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Row {
    Top,
    Score,
    Status,
    Note,
    Controls,
}

/// The buttons under the board. Their faces hide those that do not apply.
const CONTROLS: [Action; 10] = [
    Action::Undo,
    Action::Redo,
    Action::Hint,
    Action::Review,
    Action::Rematch,
    Action::NewGame,
    Action::ReviewStep(-1),
    Action::ReviewStep(1),
    Action::ToggleValues,
    Action::EndReview,
];

pub(super) fn spawn_chrome(mut commands: Commands) {
    let row = |row: Row| {
        let is_text = matches!(row, Row::Status | Row::Note);
        let justify_content = if is_text {
            JustifyContent::Center
        } else {
            JustifyContent::Start
        };
        let align_items = if row == Row::Status {
            AlignItems::Center
        } else {
            AlignItems::Stretch
        };
        let node = Node {
            justify_content,
            align_items,
            ..default()
        };
        (Name::new("Row"), row, node, Pickable::IGNORE)
    };
    let square = |action| button(action, px(BUTTON), 0.0);
    let card = |mark| button(Action::Open(Panel::Side(mark)), px(0), 1.0);

    commands.spawn((
        row(Row::Top),
        children![
            square(Action::Open(Panel::Board)),
            square(Action::ToggleSound),
            square(Action::Share),
            square(Action::Open(Panel::Help)),
            square(Action::Open(Panel::Players)),
        ],
    ));
    let ties = (Name::new("Ties"), Readout::Ties, tile(px(0), 0.7));
    commands.spawn((
        row(Row::Score),
        children![card(Mark::X), ties, card(Mark::O)],
    ));

    let span = || (TextSpan::default(), bold(28.0), Ink::Text);
    let status = (
        StatusText,
        word("", bold(28.0), Ink::Text),
        children![span(), span()],
    );
    commands.spawn((row(Row::Status), children![(Name::new("Status"), status)]));
    let note = (
        NoteText,
        text("", regular(14.0), Ink::Muted),
        TextLayout::justify(Justify::Center),
    );
    commands.spawn((row(Row::Note), children![(Name::new("Note"), note)]));
    commands.spawn((
        row(Row::Controls),
        Children::spawn(SpawnIter(CONTROLS.map(square).into_iter())),
    ));
}

pub(super) fn place_chrome(
    layout: Res<Layout>,
    mut rows: Query<(Entity, &Row, &mut Node)>,
    mut buttons: Query<(&Control, &mut Node), Without<Row>>,
    mut fonts: Query<&mut TextFont>,
    children: Query<&Children>,
) {
    for (entity, &row, mut node) in &mut rows {
        let status_size = (layout.status.height() * 0.72).min(layout.status.width() / 11.0);
        let (rect, font_size) = match row {
            Row::Top => (layout.top, None),
            Row::Score => (layout.score, None),
            Row::Status => (layout.status, Some(status_size.round())),
            Row::Note => (
                layout.note,
                Some(if layout.is_narrow() { 13.0 } else { 15.0 }),
            ),
            Row::Controls => (layout.controls, None),
        };
        place(&mut node, rect);
        (node.column_gap, node.row_gap) = (px(layout.gap), px(layout.gap));
        let wraps = row == Row::Controls && layout.is_sideways;
        node.flex_wrap = if wraps {
            FlexWrap::Wrap
        } else {
            FlexWrap::NoWrap
        };

        for child in children.iter_descendants(entity) {
            if let (Some(size), Ok(mut font)) = (font_size, fonts.get_mut(child)) {
                font.font_size = FontSize::Px(size);
            } else if let Ok((control, mut node)) = buttons.get_mut(child) {
                size_button(&mut node, row, control.action, &layout);
            }
        }
    }
}

fn size_button(node: &mut Node, row: Row, action: Action, layout: &Layout) {
    let width = layout.top.width();
    (node.flex_basis, node.flex_grow) = match (row, action) {
        (Row::Top, Action::Open(Panel::Board)) => {
            // It keeps to the left, and the rest of the bar to the right.
            (node.max_width, node.margin) = (px(264), UiRect::right(Val::Auto));
            (px(BUTTON), 1.0)
        }
        (Row::Top, Action::Open(Panel::Players)) if !layout.is_narrow() => (px(96), 0.0),
        (Row::Top, _) => (px(BUTTON), if width < 300.0 { 1.0 } else { 0.0 }),
        // Beside the board these widths wrap the buttons into two rows, whichever are hidden.
        (Row::Controls, Action::NewGame | Action::EndReview) if layout.is_sideways => {
            (percent(55), 1.0)
        }
        (Row::Controls, Action::Rematch) if layout.is_sideways => (percent(40), 1.0),
        (Row::Controls, _) if layout.is_sideways => (percent(25), 1.0),
        (Row::Controls, Action::NewGame) => (px(76), 1.0),
        (Row::Controls, Action::Rematch) => (px(64), 1.0),
        (Row::Controls, Action::Review) => (px(52), 1.0),
        (Row::Controls, _) => (px(BUTTON), 1.0),
        _ => return,
    };
}
