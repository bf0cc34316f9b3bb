//! What each key does.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
    window::RequestRedraw,
};

use super::{Modifiers, Stroke, Strokes, SystemModifiers, focus::Cursor};
use crate::{
    game::{Board, History, MoveEvent, Winner},
    interface::{Action, Device, Focus, FocusedBy, Panel, Reviewing, Seat},
    rules::{Cell, Mark},
    view::{BoardCell, Control},
};

/// A key, with its modifiers as they were when it went down.
#[derive(Clone, Debug)]
pub(crate) struct KeyPress {
    pub key: Key,
    /// The digit on the key, whatever the layout or Num Lock makes of it.
    pub digit: Option<u8>,
    /// Ctrl, or Cmd on a Mac.
    pub command: bool,
    pub shift: bool,
    /// The key is being held.
    pub is_repeat: bool,
}

const DIGITS: [[KeyCode; 2]; 9] = [
    [KeyCode::Digit1, KeyCode::Numpad1],
    [KeyCode::Digit2, KeyCode::Numpad2],
    [KeyCode::Digit3, KeyCode::Numpad3],
    [KeyCode::Digit4, KeyCode::Numpad4],
    [KeyCode::Digit5, KeyCode::Numpad5],
    [KeyCode::Digit6, KeyCode::Numpad6],
    [KeyCode::Digit7, KeyCode::Numpad7],
    [KeyCode::Digit8, KeyCode::Numpad8],
    [KeyCode::Digit9, KeyCode::Numpad9],
];

impl KeyPress {
    fn character(&self) -> Option<char> {
        let Key::Character(text) = &self.key else {
            return None;
        };
        text.chars()
            .next()
            .map(|character| character.to_ascii_lowercase())
    }

    /// Columns to the right and rows up.
    fn arrow(&self) -> Option<(i8, i8)> {
        match self.key {
            Key::ArrowLeft => Some((-1, 0)),
            Key::ArrowRight => Some((1, 0)),
            Key::ArrowDown => Some((0, -1)),
            Key::ArrowUp => Some((0, 1)),
            _ => None,
        }
    }

    fn action(&self, panel: Panel, is_over: bool, is_reviewing: bool) -> Option<Action> {
        let toggle = |it| Action::Open(if panel == it { Panel::None } else { it });
        Some(match (self.character(), self.command) {
            (None, _) if self.key == Key::Escape && panel != Panel::None => {
                Action::Open(Panel::None)
            }
            (None, _) if self.key == Key::Escape => Action::EndReview,
            (Some('n'), false) => Action::NewGame,
            (Some('?'), false) => toggle(Panel::Help),
            (Some('o'), false) => toggle(Panel::Players),
            (Some('m'), false) => Action::ToggleSound,
            (Some('s'), false) | (Some('c'), true) => Action::Share,
            (Some('v'), true) => Action::Paste,
            _ if panel != Panel::None => return None,
            (Some('z'), true) if self.shift => Action::Redo,
            (Some('y'), true) => Action::Redo,
            (Some('u'), false) | (Some('z'), true) => Action::Undo,
            (Some('h'), false) if is_over => Action::Review,
            (Some('h'), false) => Action::Hint,
            (Some('r'), false) => Action::Rematch,
            _ if is_reviewing => Action::ReviewStep(self.arrow()?.0.into()),
            _ => return None,
        })
    }
}

/// On a Cyrillic or Greek keyboard, a letter goes by its place.
fn in_latin(key: Key, place: KeyCode) -> Key {
    match (&key, format!("{place:?}").strip_prefix("Key")) {
        (Key::Character(text), Some(letter)) if !text.is_ascii() => Key::Character(letter.into()),
        _ => key,
    }
}

pub(super) fn gather_keys(
    mut inputs: MessageReader<KeyboardInput>,
    device: Res<Device>,
    mut reported: ResMut<SystemModifiers>,
    mut held: Local<Vec<(KeyCode, Key)>>,
    mut strokes: ResMut<Strokes>,
) {
    // A page hands over the keys itself, since they do not all reach the canvas.
    for input in inputs.read().filter(|_| !device.is_browser) {
        // Modifiers are followed in order: one may go down and up again within a frame.
        let key = input.logical_key.clone();
        let reported = input
            .state
            .is_pressed()
            .then(|| reported.0.pop_front())
            .flatten();
        held.retain(|(code, _)| *code != input.key_code);
        if matches!(key, Key::Control | Key::Super | Key::Shift | Key::Alt) {
            held.extend(input.state.is_pressed().then_some((input.key_code, key)));
            continue;
        }
        let is_held = |modifier| held.iter().any(|(_, key)| *key == modifier);
        let modifiers = reported.unwrap_or(Modifiers {
            command: is_held(Key::Control) || is_held(Key::Super),
            shift: is_held(Key::Shift),
            alt: is_held(Key::Alt),
        });
        let press = KeyPress {
            key: in_latin(key, input.key_code),
            digit: (1..)
                .zip(DIGITS)
                .find(|it| it.1.contains(&input.key_code))
                .map(|it| it.0),
            command: modifiers.command,
            shift: modifiers.shift,
            is_repeat: input.repeat,
        };
        // A held key must not run on after it is let go.
        let counts = !input.repeat || strokes.0.is_empty();
        if input.state.is_pressed() && counts && !modifiers.alt {
            strokes.0.push_back(Stroke::Key(press));
        }
    }
}

/// Whether a key's press counts. A held key moves on through the board, the controls and one game's
/// moves, but never into another game, and does nothing else twice.
fn counts(
    key: &KeyPress,
    action: Option<Action>,
    history: &History,
    may_repeat: &mut bool,
) -> bool {
    let can_go_on = match action {
        Some(Action::Undo) => history.can_undo_a_move(),
        Some(Action::Redo) => history.can_redo_a_move(),
        _ => key.arrow().is_some() || key.key == Key::Tab,
    };
    *may_repeat = can_go_on && (*may_repeat || !key.is_repeat);
    *may_repeat || !key.is_repeat
}

pub(super) fn take_stroke(
    mut strokes: ResMut<Strokes>,
    history: Res<History>,
    mut may_repeat: Local<bool>,
    (board, winner, seat): (Res<Board>, Res<Winner>, Seat),
    (panel, reviewing): (Res<Panel>, Res<Reviewing>),
    mut cursor: Cursor,
    targets: Query<AnyOf<(&BoardCell, &Control)>>,
    mut moves: MessageWriter<MoveEvent>,
    mut actions: MessageWriter<Action>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let Some(stroke) = strokes.0.pop_front() else {
        return;
    };
    redraw.write(RequestRedraw);
    let mut play =
        |cell| _ = moves.write_batch(seat.mark().map(|mark: Mark| MoveEvent { cell, mark }));

    let mut pressed = None;
    match stroke {
        Stroke::Focus(entity) => {
            *cursor.focus = Focus {
                entity,
                by: FocusedBy::Keys,
            }
        }
        Stroke::Press(entity) => pressed = Some(entity),
        Stroke::Key(key) => {
            let is_three_by_three = board.rules().cell_count() == 9;
            let action = key.action(*panel, winner.get().is_some(), reviewing.step.is_some());
            if !counts(&key, action, &history, &mut may_repeat) {
                return;
            }
            if let Some(action) = action {
                actions.write(action);
            } else if key.command {
                // Not one of ours.
            } else if let Some(digit) = key.digit.filter(|_| is_three_by_three) {
                play(Cell::new((digit - 1) % 3, (digit - 1) / 3));
            } else if let Some(step) = key.arrow() {
                cursor.step(step);
            } else if key.key == Key::Tab {
                cursor.walk(key.shift);
            } else if matches!(key.key, Key::Enter | Key::Space) {
                pressed = cursor.confirm();
            }
        }
    }
    match pressed.and_then(|entity| targets.get(entity).ok()) {
        Some((Some(target), _)) => play(target.cell),
        Some((_, Some(control))) if control.is_enabled => _ = actions.write(control.action),
        _ => {}
    }
}
