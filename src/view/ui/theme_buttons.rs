//! A button for each theme: on the Look page or, where a plugin adds many, in a panel of their own.

use bevy::prelude::*;

use super::{Area, ButtonBundle, Caption, Slot, button, choices, heading, open, spawn_panel};
use crate::options::{Options, ThemeChoice};
use crate::view::{Panel, Theme, ThemeList, words};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Panel::LookPage), spawn_on_look_page)
        .add_systems(OnEnter(Panel::Themes), spawn_themes_panel);
}

/// The Look page has one row for them on a phone that lies on its side. This is its width.
const ROW: f32 = 464.0;

fn spawn_on_look_page(mut commands: Commands, list: Res<ThemeList>) {
    let mut names = names(&list);
    let mut more = None;
    if names.iter().map(|&it| width(it) + 6.0).sum::<f32>() > ROW {
        names.truncate(3);
        names.retain(|it| it.is_none_or(|it| [words::LIGHT, words::DARK].contains(&it)));
        let is_there = |list: Res<ThemeList>, options: Res<Options>| {
            let chosen = list.chosen(&options);
            chosen.is_some_and(|it| ![words::LIGHT, words::DARK].contains(&it))
        };
        let caption = Caption::words(words::MORE, words::setting(words::THEME, words::MORE));
        more = Some(button(caption, open(Panel::Themes)).prominent_if(is_there));
    }
    let buttons = names.into_iter().map(theme_button).chain(more);
    commands.spawn((heading(words::THEME), Slot(Area::Panel, 0)));
    commands.spawn((choices(buttons), Slot(Area::Panel, 1)));
}

fn spawn_themes_panel(mut commands: Commands, list: Res<ThemeList>) {
    let buttons = choices(names(&list).into_iter().map(theme_button));
    spawn_panel(&mut commands, Panel::Themes, words::THEME).with_child(buttons);
}

/// `None` is the system's theme.
fn names(list: &ThemeList) -> Vec<Option<&str>> {
    let system = list.default().is_none().then_some(None);
    let named = list.themes.iter().map(|it| Some(it.0.as_str()));
    system.into_iter().chain(named).collect()
}

/// Room for the name, by the average width of a letter.
fn width(name: Option<&str>) -> f32 {
    let letters = name.map_or(0, |it| it.chars().count());
    (9.0 * letters as f32 + 16.0).max(76.0)
}

fn theme_button(name: Option<&str>) -> ButtonBundle {
    let shown = name.unwrap_or(words::SYSTEM);
    let caption = Caption::words(shown, words::setting(words::THEME, shown));
    let [to_choose, to_check, to_load] = [(); 3].map(|()| name.map(String::from));
    let choose = move |mut options: ResMut<Options>| {
        (options.theme, options.added_theme) = match to_choose.as_deref() {
            None => (ThemeChoice::System, None),
            Some(words::LIGHT) => (ThemeChoice::Light, None),
            Some(words::DARK) => (ThemeChoice::Dark, None),
            Some(added) => (options.theme, Some(added.into())),
        };
    };
    let is_chosen = move |list: Res<ThemeList>, options: Res<Options>| {
        list.chosen(&options) == to_check.as_deref()
    };
    let is_loaded = move |list: Res<ThemeList>, assets: Res<Assets<Theme>>| {
        let handle = to_load.as_ref().and_then(|name| list.get(name));
        handle.is_none_or(|it| assets.contains(it))
    };
    button(caption, choose)
        .checked_if(is_chosen)
        .enabled_if(is_loaded)
        .flex(width(name), 1.0)
}
