//! Share on a desktop: the game record, through the clipboard.

use bevy::{clipboard::Clipboard, prelude::*, window::RequestRedraw};

use crate::{
    game::{Board, GameSystems},
    interface::{Action, Notice, Reviewing},
    platform::launch::Opened,
    view::ViewSystems,
};

pub(super) fn plugin(app: &mut App) {
    let share = share.run_if(resource_exists::<Clipboard>);
    app.add_systems(
        Update,
        share.in_set(GameSystems::Present).before(ViewSystems),
    );
}

fn share(
    mut actions: MessageReader<Action>,
    board: Res<Board>,
    reviewing: Res<Reviewing>,
    mut clipboard: ResMut<Clipboard>,
    mut notice: ResMut<Notice>,
    mut opened: MessageWriter<Opened>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    for action in actions.read() {
        match action {
            Action::Share => {
                notice.0 = match clipboard.set_text(reviewing.position(&board).to_string()) {
                    Ok(()) => "The game is copied. Send it to a friend.".into(),
                    Err(_) => "The clipboard cannot be reached.".into(),
                };
            }
            // On a desktop the clipboard answers at once.
            Action::Paste => match clipboard.fetch_text().poll_result() {
                Some(Ok(text)) => {
                    opened.write(Opened(text));
                    redraw.write(RequestRedraw);
                }
                _ => notice.0 = "The clipboard holds no text.".into(),
            },
            _ => {}
        }
    }
}
