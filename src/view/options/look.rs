//! The Look page: a button for each theme, and the choice of motion.

use bevy::prelude::*;

use super::{LOOK_PAGE, spawn_page};
use crate::options::{MotionChoice, Options, ThemeChoice};
use crate::ui::{Caption, GameButton, Panel, Theme, button, choices, heading, open, spawn_panel};
use crate::view::{ThemeList, words};

/// If plugins add more themes than the page has room for, this panel lists them all.
const THEMES: Panel = Panel::named("themes");

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(LOOK_PAGE), spawn_look_page)
        .add_systems(OnEnter(THEMES), spawn_themes_panel);
}

/// The width of the one row that the theme buttons get on a phone that is held sideways.
const ROW: f32 = 464.0;

fn spawn_look_page(mut commands: Commands, list: Res<ThemeList>) {
    let mut names = names(&list);
    let mut more = None;
    let widths = names.iter().map(|&name| button_width(name) + 6.0);
    if widths.sum::<f32>() > ROW {
        let is_added = |name: &str| ![words::LIGHT, words::DARK].contains(&name);
        names.truncate(3);
        names.retain(|name| !name.is_some_and(is_added));
        let is_chosen = move |list: Res<ThemeList>, options: Res<Options>| {
            list.chosen(&options).is_some_and(is_added)
        };
        let caption = Caption::words(words::MORE, words::setting(words::THEME, words::MORE));
        more = Some(button(caption, open(THEMES)).prominent_if(is_chosen));
    }
    let buttons = names.into_iter().map(theme_button).chain(more);
    let motions = [
        motion_button(MotionChoice::System, words::SYSTEM),
        motion_button(MotionChoice::Full, words::FULL),
        motion_button(MotionChoice::Reduced, words::REDUCED),
    ];
    spawn_page(&mut commands, LOOK_PAGE)
        .with_child(heading(words::THEME))
        .with_child(choices(buttons))
        .with_child(heading(words::MOTION))
        .with_child(choices(motions));
}

fn motion_button(motion: MotionChoice, name: &str) -> GameButton {
    let caption = Caption::words(name, words::setting(words::MOTION, name));
    let choose = move |mut options: ResMut<Options>| options.motion = motion;
    button(caption, choose).checked_if(move |options: Res<Options>| options.motion == motion)
}

fn spawn_themes_panel(mut commands: Commands, list: Res<ThemeList>) {
    let buttons = choices(names(&list).into_iter().map(theme_button));
    spawn_panel(&mut commands, THEMES, words::THEME).with_child(buttons);
}

/// Returns the names of the themes to choose from. `None` stands for the system's theme.
fn names(list: &ThemeList) -> Vec<Option<&str>> {
    let system = list.default().is_none().then_some(None);
    let named = list.themes.iter().map(|(name, _)| Some(name.as_str()));
    system.into_iter().chain(named).collect()
}

/// Estimates how wide a theme's button must be, from the average width of a letter.
fn button_width(name: Option<&str>) -> f32 {
    let letters = name.map_or(0, |name| name.chars().count());
    (9.0 * letters as f32 + 16.0).max(76.0)
}

fn theme_button(name: Option<&str>) -> GameButton {
    let shown = name.unwrap_or(words::SYSTEM);
    let caption = Caption::words(shown, words::setting(words::THEME, shown));
    // Each of the three closures below needs its own copy of the name.
    let [to_choose, to_check, to_load] = [name; 3].map(|name| name.map(String::from));
    let choose = move |mut options: ResMut<Options>| {
        options.added_theme = None;
        match to_choose.as_deref() {
            None => options.theme = ThemeChoice::System,
            Some(words::LIGHT) => options.theme = ThemeChoice::Light,
            Some(words::DARK) => options.theme = ThemeChoice::Dark,
            Some(added) => options.added_theme = Some(added.into()),
        }
    };
    let is_chosen = move |list: Res<ThemeList>, options: Res<Options>| {
        list.chosen(&options) == to_check.as_deref()
    };
    let is_loaded = move |list: Res<ThemeList>, assets: Res<Assets<Theme>>| {
        let handle = to_load.as_ref().and_then(|name| list.get(name));
        handle.is_none_or(|handle| assets.contains(handle))
    };
    button(caption, choose)
        .checked_if(is_chosen)
        .enabled_if(is_loaded)
        .flex(button_width(name), 1.0)
}
