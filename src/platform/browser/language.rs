//! The browser's languages, and the download of a language's pack from the site.

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use crate::language::{AwaitedLanguage, ChooseLanguage, SystemLanguages, Words, phrase};
use crate::ui::{Notice, Panel};
use crate::view::options::language::LANGUAGE_PANEL;
use crate::{game::GameSystems, platform::waker};

#[wasm_bindgen(module = "/web/bridge/language.js")]
extern "C" {
    #[wasm_bindgen(js_name = connectLanguage)]
    fn connect_language(wake: &JsValue);
    #[wasm_bindgen(js_name = browserLanguages)]
    fn browser_languages() -> Vec<String>;
    #[wasm_bindgen(js_name = pollPack)]
    fn poll_pack(tag: &str) -> Option<Vec<u8>>;
}

pub(super) fn plugin(app: &mut App) {
    let wake = Closure::<dyn Fn()>::new(waker(app.world().get_resource()));
    connect_language(&wake.into_js_value());
    let system_languages = || SystemLanguages(browser_languages());
    app.world_mut()
        .get_resource_or_insert_with(system_languages);
    app.add_systems(
        Update,
        download.after(ChooseLanguage).before(GameSystems::Input),
    );
}

/// If the pack does not come, the game stays in the language that it has, and says so.
fn download(
    mut commands: Commands,
    mut awaited: ResMut<AwaitedLanguage>,
    mut words: ResMut<Words>,
    mut notice: ResMut<Notice>,
    panel: Res<State<Panel>>,
) {
    if let Some(language) = awaited.0
        && let Some(pack) = poll_pack(language.tag)
    {
        awaited.0 = None;
        if !words.switch_to(language, &pack) {
            notice.show(phrase("language-not-loaded").with("name", language.name));
            // That panel would cover the notice.
            if *panel == LANGUAGE_PANEL {
                commands.set_state(Panel::CLOSED);
            }
        }
    }
}
