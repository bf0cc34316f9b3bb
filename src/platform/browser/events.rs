//! What the page tells the game: keys, presses in the mirror, links, Back and settings.

use std::sync::mpsc;

use bevy::{platform::cell::SyncCell, prelude::*};
use serde::{Deserialize, de::DeserializeOwned};
use wasm_bindgen::prelude::*;

use crate::input::queue::QueuedInput::{Focus, Press};
use crate::input::queue::{GatherInput, InputQueue};
use crate::options::{Device, UsesTouch};
use crate::platform::{Opened, waker};
use crate::ui::{KeyPress, KeyTable, Notice, Panel};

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
    #[wasm_bindgen(js_name = isTouchScreen)]
    fn is_touch_screen() -> bool;
}

#[wasm_bindgen(module = "/web/bridge/history.js")]
extern "C" {
    #[wasm_bindgen(js_name = connectHistory)]
    fn connect_history(send: &JsValue);
    #[wasm_bindgen(js_name = takeLink)]
    fn take_link() -> Option<String>;
    #[wasm_bindgen(js_name = followPanel)]
    fn follow_panel(is_open: bool);
}

#[wasm_bindgen(module = "/web/bridge/mirror.js")]
extern "C" {
    #[wasm_bindgen(js_name = connectMirror)]
    fn connect_mirror(send: &JsValue, name_key: &JsValue);
}

/// An id is an entity's bits, in a string because they do not fit a JavaScript number.
#[derive(Message, Deserialize)]
#[serde(rename_all = "lowercase")]
enum PageEvent {
    Press(String),
    Focus(Option<String>),
    Key(KeyPress),
    Open(String),
    /// The page has copied a link. The text is the notice to show.
    Copied(String),
    /// The player has pressed the browser's Back button while a panel was open.
    Back,
    /// The system's preferences have changed.
    System,
}

pub(super) fn plugin(app: &mut App) {
    let send = page_sender::<PageEvent>(app);
    connect_page(&send);
    connect_history(&send);
    let report_panel = |panel: Res<State<Panel>>| follow_panel(*panel != Panel::CLOSED);
    // By `Startup`, every plugin has added its keys.
    let connect_keys = move |table: Res<KeyTable>| {
        let table = table.clone();
        let name_key = Closure::<dyn Fn(String) -> Option<String>>::new(move |json: String| {
            name_in_page(&table, &serde_json::from_str(&json).ok()?).map(String::from)
        });
        connect_mirror(&send, &name_key.into_js_value());
    };
    app.world_mut().write_message_batch(take_link().map(Opened));
    app.insert_resource(device())
        .insert_resource(UsesTouch(is_touch_screen()))
        .add_systems(Startup, connect_keys)
        .add_systems(Last, report_panel.run_if(state_changed::<Panel>))
        .add_systems(PreUpdate, receive.in_set(GatherInput::Platform));
}

/// Returns a JavaScript function that takes an `M` as JSON, wakes the game, and has the next frame
/// write it as a message.
pub(crate) fn page_sender<M: Message + DeserializeOwned>(app: &mut App) -> JsValue {
    let (sender, receiver) = mpsc::channel::<M>();
    let mut receiver = SyncCell::new(receiver);
    let deliver = move |mut messages: MessageWriter<M>| {
        messages.write_batch(receiver.get().try_iter());
    };
    app.add_message::<M>()
        .add_systems(PreUpdate, deliver.before(GatherInput::Platform));
    let wake = waker(app.world().get_resource());
    let send = Closure::<dyn Fn(String)>::new(move |json: String| {
        _ = serde_json::from_str(&json).map(|message| sender.send(message));
        wake();
    });
    send.into_js_value()
}

/// Returns the table's name for a key that the page should hand to the game. A browser does its own
/// tabbing, copying and pasting.
fn name_in_page(table: &KeyTable, press: &KeyPress) -> Option<&'static str> {
    let find = |name: &String| table.0.iter().find_map(|key| key.find(name));
    let name = press.names().iter().find_map(find);
    name.filter(|name| !["Tab", "Ctrl+C", "Ctrl+V"].contains(name))
}

fn device() -> Device {
    Device {
        prefers_light: !prefers_dark(),
        prefers_contrast: prefers_contrast(),
        prefers_reduced_motion: prefers_reduced_motion(),
        is_browser: true,
    }
}

fn receive(
    mut commands: Commands,
    mut events: ResMut<Messages<PageEvent>>,
    mut queue: Option<ResMut<InputQueue>>,
    mut preferences: ResMut<Device>,
    mut notice: ResMut<Notice>,
    mut opened: MessageWriter<Opened>,
) {
    let entity = |id: String| Entity::try_from_bits(id.parse().ok()?);
    for event in events.drain() {
        match (event, &mut queue) {
            (PageEvent::Open(text), _) => _ = opened.write(Opened(text)),
            (PageEvent::Copied(sentence), _) => notice.show(sentence.into()),
            (PageEvent::Back, _) => commands.set_state_if_neq(Panel::CLOSED),
            (PageEvent::System, _) => *preferences = device(),
            (_, None) => {}
            // A page's frames can be slow, and one may bring many repeats.
            (PageEvent::Key(press), Some(queue)) => queue.push_key(press, 16),
            (PageEvent::Press(id), Some(queue)) => queue.0.extend(entity(id).map(Press)),
            (PageEvent::Focus(id), Some(queue)) => queue.0.push_back(Focus(id.and_then(entity))),
        }
    }
}
