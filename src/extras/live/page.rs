//! The web page around the game: its settings, its address, and the browser's other tabs. On a
//! desktop there is no page, and these functions do nothing.

use bevy::prelude::*;

pub(super) use host::*;

/// Over plain HTTP all of a browser's tabs share six connections to a host. So only one tab listens
/// to the relays, and the others get the changes through the save.
#[derive(Resource, Message, Clone, Copy, Default, serde::Deserialize)]
pub(super) struct AnotherTabListens(pub bool);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<AnotherTabListens>();
    #[cfg(target_arch = "wasm32")]
    {
        watch_listener(&crate::platform::page_sender::<AnotherTabListens>(app));
        let follow = |mut messages: MessageReader<AnotherTabListens>,
                      mut listens: ResMut<AnotherTabListens>| {
            *listens = messages.read().last().copied().unwrap_or(*listens);
        };
        app.add_systems(Update, follow.in_set(super::session::LiveStep::Load));
    }
}

#[cfg(target_arch = "wasm32")]
mod host {
    use wasm_bindgen::prelude::*;

    pub(crate) use crate::platform::link_base;

    #[wasm_bindgen(module = "/web/bridge/page.js")]
    extern "C" {
        pub fn relay() -> Option<String>;
    }

    #[wasm_bindgen(module = "/web/bridge/history.js")]
    extern "C" {
        #[wasm_bindgen(js_name = showInAddress)]
        pub fn show_in_address(fragment: &str);
    }

    #[wasm_bindgen(module = "/web/bridge/storage.js")]
    extern "C" {
        #[wasm_bindgen(js_name = watchListener)]
        pub fn watch_listener(send: &JsValue);
        #[wasm_bindgen(js_name = tellOtherTabsToRest)]
        pub fn tell_other_tabs_to_rest();
    }

    #[wasm_bindgen(module = "/web/bridge/frames.js")]
    extern "C" {
        #[wasm_bindgen(js_name = isHidden)]
        pub fn is_hidden() -> bool;
    }
}

#[cfg(not(target_arch = "wasm32"))]
mod host {
    pub fn relay() -> Option<String> {
        None
    }

    pub fn link_base() -> Option<String> {
        None
    }

    pub fn show_in_address(_fragment: &str) {}

    pub fn tell_other_tabs_to_rest() {}

    pub fn is_hidden() -> bool {
        false
    }
}
