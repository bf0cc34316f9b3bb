//! What the page tells the game: keys, presses in the mirror, links and settings.

use std::sync::{Arc, Mutex};

use bevy::prelude::*;
use serde::Deserialize;
use wasm_bindgen::prelude::*;

use crate::input::queue::QueuedInput::{Focus, Press};
use crate::input::queue::{GatherInput, InputQueue};
use crate::input::{KeyPress, keys};
use crate::options::Device;
use crate::platform::SavedElsewhere;
use crate::platform::frames::waker;
use crate::platform::launch::Opened;
use crate::platform::wire::AnotherTabListens;
use crate::view::Notice;

#[wasm_bindgen(module = "/web/bridge/page.js")]
extern "C" {
    #[wasm_bindgen(js_name = connectPage)]
    fn connect_page(send: &JsValue);
    #[wasm_bindgen(js_name = prefersDark)]
    fn prefers_dark() -> bool;
    #[wasm_bindgen(js_name = prefersContrast)]
    fn prefers_contrast() -> bool;
    #[wasm_bindgen(js_name = prefersReducedMotion)]
    fn prefers_reduced_motion() -> bool;
    #[wasm_bindgen(js_name = takeLink)]
    fn take_link() -> Option<String>;
}

#[wasm_bindgen(module = "/web/bridge/mirror.js")]
extern "C" {
    #[wasm_bindgen(js_name = connectMirror)]
    fn connect_mirror(send: &JsValue, name_key: &JsValue);
}

/// An id is an entity's bits, in a string because they do not fit a JavaScript number.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum PageEvent {
    Press(String),
    Focus(Option<String>),
    Key(KeyPress),
    Open(String),
    /// It has the sentence that says what was copied.
    Copied(String),
    /// Whether this tab is to leave the relays to another.
    Rest(bool),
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
        super::storage::connect_storage(&send);
        let name_key = Closure::<dyn Fn(String) -> Option<String>>::new(|json: String| {
            keys::name_in_page(&serde_json::from_str(&json).ok()?).map(String::from)
        });
        connect_mirror(&send, &name_key.into_js_value());
    }
    app.world_mut().write_message_batch(take_link().map(Opened));
    app.insert_resource(inbox)
        .insert_resource(device())
        .add_systems(PreUpdate, receive.in_set(GatherInput::Platform));
}

fn device() -> Device {
    Device {
        prefers_light: !prefers_dark(),
        prefers_contrast: prefers_contrast(),
        prefers_reduced_motion: prefers_reduced_motion(),
        has_sound: true,
        is_browser: true,
    }
}

fn receive(
    inbox: Res<Inbox>,
    mut queue: Option<ResMut<InputQueue>>,
    mut preferences: ResMut<Device>,
    mut notice: ResMut<Notice>,
    mut another_tab_listens: ResMut<AnotherTabListens>,
    mut opened: MessageWriter<Opened>,
    mut saved: MessageWriter<SavedElsewhere>,
) {
    let events = inbox.0.lock().map(|mut it| std::mem::take(&mut *it));
    let entity = |id: String| Entity::try_from_bits(id.parse().ok()?);
    for event in events.unwrap_or_default() {
        match (event, &mut queue) {
            (PageEvent::Open(text), _) => _ = opened.write(Opened(text)),
            (PageEvent::Copied(sentence), _) => notice.show(sentence),
            (PageEvent::Rest(rests), _) => another_tab_listens.0 = rests,
            (PageEvent::Stored, _) => _ = saved.write(SavedElsewhere),
            (PageEvent::System, _) => *preferences = device(),
            (_, None) => {}
            // A page's frames can be slow, and one may bring many repeats.
            (PageEvent::Key(press), Some(queue)) => queue.push_key(press, 16),
            (PageEvent::Press(id), Some(queue)) => queue.0.extend(entity(id).map(Press)),
            (PageEvent::Focus(id), Some(queue)) => queue.0.push_back(Focus(id.and_then(entity))),
        }
    }
}
