//! Hands the screen's description to the page, which mirrors it in HTML for screen readers.

use bevy::input_focus::{InputFocus, InputFocusVisible};
use bevy::{prelude::*, window::PrimaryWindow};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::input::queue::InputQueue;
use crate::language::{AwaitedLanguage, Words, phrase};
use crate::platform::frames::Drawn;
use crate::ui::{Theme, ViewStep};
use crate::view::{Announcement, ExtraGames, Item, ItemKind, ScreenDescription};

#[wasm_bindgen(module = "/web/bridge/mirror.js")]
extern "C" {
    #[wasm_bindgen(js_name = prepareCanvas)]
    pub(super) fn prepare_canvas() -> String;
    fn present(json: &str);
}

pub(super) fn plugin(app: &mut App) {
    let is_ready = resource_exists::<Drawn>.and_then(resource_exists::<Theme>);
    // The page keeps its cover on until the first scene, so that a player never sees English first.
    let has_had_words = |awaited: Res<AwaitedLanguage>, mut has_had: Local<bool>| {
        *has_had |= awaited.0.is_none();
        *has_had
    };
    let mirror = mirror.after(ViewStep::Describe).run_if(has_had_words);
    app.add_systems(PostUpdate, mirror.run_if(is_ready));
}

fn mirror(
    screen: Res<ScreenDescription>,
    focus: Res<InputFocus>,
    is_focus_visible: Res<InputFocusVisible>,
    theme: Res<Theme>,
    window: Single<&Window, With<PrimaryWindow>>,
    queue: Option<Res<InputQueue>>,
    extra: Res<ExtraGames>,
    words: Res<Words>,
    mut was_behind: Local<bool>,
) {
    // While input is queued, the game's focus is out of date, so the page must not follow it.
    let is_behind = queue.is_some_and(|queue| !queue.0.is_empty());
    let has_caught_up = std::mem::replace(&mut *was_behind, is_behind) && !is_behind;
    let has_changed = screen.is_changed() || extra.is_changed();
    if !has_changed && !focus.is_changed() && !theme.is_changed() && !has_caught_up {
        return;
    }
    let should_move_focus = is_focus_visible.0 && !is_behind;
    // `Scene`, in `mirror.js`, describes these fields.
    let scene = json!({
        "language": screen.language,
        "canvas": words.say(&phrase("canvas")),
        "title": window.title,
        "isAwaited": extra.is_anyone_waiting(),
        "status": screen.status,
        "announcements": Value::from_iter(screen.announcements.iter().map(announcement)),
        "seen": rectangle(screen.seen),
        "canZoom": screen.can_zoom,
        "background": theme.background.to_srgba().to_hex().to_lowercase(),
        "dark": theme.is_dark(),
        "panel": screen.panel,
        "focus": focus.get().filter(|_| should_move_focus).map(id),
        "items": Value::from_iter(screen.items.iter().map(|item| element(item, &words))),
    });
    present(&scene.to_string());
}

fn id(entity: Entity) -> String {
    entity.to_bits().to_string()
}

fn announcement(announcement: &Announcement) -> Value {
    json!({ "number": announcement.number, "text": announcement.text })
}

fn rectangle(rect: Rect) -> Value {
    json!({ "x": rect.min.x, "y": rect.min.y, "width": rect.width(), "height": rect.height() })
}

fn element(item: &Item, words: &Words) -> Value {
    json!({
        "id": id(item.entity),
        "kind": match item.kind {
            ItemKind::Cell(..) => "cell",
            ItemKind::Button(_) => "button",
            ItemKind::Text(_) => "text",
        },
        "label": item.name(words),
        "rect": rectangle(item.rect),
        "clipped": item.is_clipped,
        "disabled": item.is_disabled,
        "skipped": item.is_skipped,
        "selected": item.is_checked,
    })
}
