//! What the page tells the game: keys, presses in the mirror, links and settings.

use std::sync::{Arc, Mutex};

use bevy::{input::keyboard::Key, prelude::*};
use serde::Deserialize;
use wasm_bindgen::prelude::*;

use crate::{
    input::{KeyPress, Stroke, Strokes},
    interface::{Device, InputSystems, Notice},
    platform::{frames::waker, launch::Opened, save::SavedElsewhere},
};

#[wasm_bindgen(module = "/web/bridge/page.js")]
extern "C" {
    #[wasm_bindgen(js_name = connectPage)]
    fn connect_page(send: &JsValue);
    #[wasm_bindgen(js_name = prefersDark)]
    fn prefers_dark() -> bool;
    #[wasm_bindgen(js_name = prefersReducedMotion)]
    fn prefers_reduced_motion() -> bool;
    #[wasm_bindgen(js_name = takeLink)]
    fn take_link() -> Option<String>;
}

#[wasm_bindgen(module = "/web/bridge/mirror.js")]
extern "C" {
    #[wasm_bindgen(js_name = connectMirror)]
    fn connect_mirror(send: &JsValue);
}

/// An id is an entity's bits, in a string because they do not fit a JavaScript number.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum PageEvent {
    Press(String),
    Focus(Option<String>),
    Key {
        key: String,
        code: String,
        command: bool,
        shift: bool,
        repeat: bool,
    },
    Open(String),
    Copied,
    Stored,
    System,
}

#[derive(Resource, Clone, Default)]
struct Inbox(Arc<Mutex<Vec<PageEvent>>>);

pub(super) fn plugin(app: &mut App) {
    let inbox = Inbox::default();
    if let Some(wake) = app.world().get_resource().map(waker) {
        let inbox = inbox.clone();
        let send = Closure::<dyn Fn(String)>::new(move |json: String| {
            if let Ok(mut events) = inbox.0.lock() {
                events.extend(serde_json::from_str::<PageEvent>(&json));
            }
            wake();
        });
        let send = send.into_js_value();
        connect_page(&send);
        connect_mirror(&send);
    }
    app.world_mut().write_message_batch(take_link().map(Opened));
    app.insert_resource(inbox)
        .insert_resource(device())
        .add_systems(Update, receive.in_set(InputSystems::Gather));
}

fn device() -> Device {
    Device {
        prefers_light: !prefers_dark(),
        prefers_reduced_motion: prefers_reduced_motion(),
        has_sound: true,
        is_browser: true,
    }
}

fn receive(
    inbox: Res<Inbox>,
    mut strokes: Option<ResMut<Strokes>>,
    mut preferences: ResMut<Device>,
    mut notice: ResMut<Notice>,
    mut opened: MessageWriter<Opened>,
    mut saved: MessageWriter<SavedElsewhere>,
) {
    let events = inbox
        .0
        .lock()
        .map(|mut events| std::mem::take(&mut *events));
    let entity = |id: String| Entity::try_from_bits(id.parse().ok()?);
    let mut strike = |stroke| _ = strokes.as_mut().map(|strokes| strokes.0.extend(stroke));
    for event in events.unwrap_or_default() {
        match event {
            PageEvent::Press(id) => strike(entity(id).map(Stroke::Press)),
            PageEvent::Focus(id) => strike(Some(Stroke::Focus(id.and_then(entity)))),
            PageEvent::Key {
                key,
                code,
                command,
                shift,
                repeat,
            } => {
                let digit = code
                    .strip_prefix("Digit")
                    .or(code.strip_prefix("Numpad"))
                    .unwrap_or(&key);
                let digit = digit.parse().ok().filter(|digit| (1..=9).contains(digit));
                strike(Some(Stroke::Key(KeyPress {
                    key: named_key(&key),
                    digit,
                    command,
                    shift,
                    is_repeat: repeat,
                })));
            }
            PageEvent::Open(text) => _ = opened.write(Opened(text)),
            PageEvent::Copied => notice.0 = "The link is copied. Send it to a friend.".into(),
            PageEvent::Stored => _ = saved.write(SavedElsewhere),
            PageEvent::System => *preferences = device(),
        }
    }
}

fn named_key(name: &str) -> Key {
    match name {
        "ArrowLeft" => Key::ArrowLeft,
        "ArrowRight" => Key::ArrowRight,
        "ArrowUp" => Key::ArrowUp,
        "ArrowDown" => Key::ArrowDown,
        "Enter" => Key::Enter,
        " " => Key::Space,
        "Escape" => Key::Escape,
        _ if name.chars().count() == 1 => Key::Character(name.into()),
        _ => Key::Dead(None),
    }
}
