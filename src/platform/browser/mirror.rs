//! Hands the outline to the page, which mirrors it in HTML for screen readers.

use bevy::{prelude::*, window::PrimaryWindow};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::{
    input::Strokes,
    interface::{Focus, FocusedBy},
    platform::frames::Drawn,
    view::{Item, ItemKind, Outline, Theme},
};

#[wasm_bindgen(module = "/web/bridge/mirror.js")]
extern "C" {
    #[wasm_bindgen(js_name = prepareCanvas)]
    pub(super) fn prepare_canvas() -> String;
    fn present(json: &str);
}

#[derive(Serialize)]
struct Screen<'a> {
    title: &'a str,
    status: &'a str,
    note: &'a str,
    background: String,
    dark: bool,
    panel: Option<&'a str>,
    focus: Option<String>,
    items: Vec<Element>,
}

#[derive(Serialize)]
struct Element {
    id: String,
    kind: &'static str,
    label: String,
    x: f32,
    y: f32,
    width: f32,
    height: f32,
    disabled: bool,
    selected: Option<bool>,
}

pub(super) fn plugin(app: &mut App) {
    let is_ready = resource_exists::<Drawn>.and_then(resource_exists::<Theme>);
    app.add_systems(
        PostUpdate,
        mirror.after(crate::view::OutlineSystems).run_if(is_ready),
    );
}

fn mirror(
    (outline, focus, theme): (Res<Outline>, Res<Focus>, Res<Theme>),
    window: Single<&Window, With<PrimaryWindow>>,
    strokes: Option<Res<Strokes>>,
    mut was_behind: Local<bool>,
) {
    // While strokes wait, the game's focus is an old one. The page must not go back to it.
    let is_behind = strokes.is_some_and(|strokes| !strokes.0.is_empty());
    let has_caught_up = std::mem::replace(&mut *was_behind, is_behind) && !is_behind;
    if !outline.is_changed() && !focus.is_changed() && !theme.is_changed() && !has_caught_up {
        return;
    }
    let leads = focus.by == FocusedBy::Keys && !is_behind;
    let screen = Screen {
        title: &window.title,
        status: outline.status,
        note: &outline.note,
        background: theme.background.to_srgba().to_hex().to_lowercase(),
        dark: theme.is_dark(),
        panel: outline.panel,
        focus: focus.entity.filter(|_| leads).map(id),
        items: outline.items.iter().map(element).collect(),
    };
    present(&serde_json::to_string(&screen).expect("strings and numbers always serialise"));
}

fn id(entity: Entity) -> String {
    entity.to_bits().to_string()
}

fn element(item: &Item) -> Element {
    Element {
        id: id(item.entity),
        kind: match item.kind {
            ItemKind::Cell => "cell",
            ItemKind::Button => "button",
            ItemKind::Text => "text",
        },
        label: item.name.to_string(),
        x: item.rect.min.x,
        y: item.rect.min.y,
        width: item.rect.width(),
        height: item.rect.height(),
        disabled: item.is_disabled,
        selected: item.is_selected,
    }
}
