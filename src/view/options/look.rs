//! The Look page: a button for each theme, the choice of motion, and the way to the languages.

use bevy::prelude::*;

use super::{LOOK_PAGE, language::language_button, spawn_page};
use crate::language::setting;
use crate::options::{MotionChoice, Options, ThemeChoice};
use crate::ui::*;
use crate::view::{DARK_THEME, LIGHT_THEME, ThemeList};

/// If plugins add more themes than the page has room for, this panel lists them all.
const THEMES: Panel = Panel::named("themes");

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(LOOK_PAGE), spawn_look_page)
        .add_systems(OnEnter(THEMES), spawn_themes_panel);
}

/// The width of the one row that the theme buttons get on a phone that is held sideways.
const ROW: f32 = 464.0;

pub(crate) fn spawn_look_page(mut commands: Commands, list: Res<ThemeList>, words: Res<Words>) {
    let mut names = names(&list);
    let mut more = None;
    let widths = names.iter().map(|&name| button_width(name, &words) + 6.0);
    if widths.sum::<f32>() > ROW {
        let is_added = |name: &str| ![LIGHT_THEME, DARK_THEME].contains(&name);
        names.truncate(3);
        names.retain(|name| !name.is_some_and(is_added));
        let is_chosen = move |list: Res<ThemeList>, options: Res<Options>| {
            list.chosen(&options).is_some_and(is_added)
        };
        let caption = Caption::words(phrase("more"), setting(phrase("theme"), phrase("more")));
        more = Some(button(caption, open(THEMES)).prominent_if(is_chosen));
    }
    let buttons = names
        .into_iter()
        .map(|name| theme_button(name, &words))
        .chain(more);
    let motions = [
        motion_button(MotionChoice::System, phrase("system")),
        motion_button(MotionChoice::Full, phrase("full")),
        motion_button(MotionChoice::Reduced, phrase("reduced")),
    ];
    spawn_page(&mut commands, LOOK_PAGE)
        .with_child(heading(phrase("theme")))
        .with_child(choices(buttons))
        .with_child(heading(phrase("motion")))
        .with_child(choices(motions))
        .with_child((Row::LookPage, wrapping_row(PANEL_GAP, PANEL_GAP)))
        .commands()
        .spawn(in_last_row(phrase("language"), language_button()));
}

/// A button under its own heading, in the Look page's last row. Spawn it as that page opens.
pub(crate) fn in_last_row(title: Phrase, button: GameButton) -> impl Bundle {
    let node = responsive(|layout, node| {
        *node = column();
        node.flex_basis = px(0);
        node.flex_grow = 1.0;
        node.row_gap = sheet_gap(layout);
    });
    (
        Slot::LookPage,
        node,
        children![heading(title), choices([button])],
    )
}

fn motion_button(motion: MotionChoice, name: Phrase) -> GameButton {
    let caption = Caption::words(name.clone(), setting(phrase("motion"), name));
    let choose = move |mut options: ResMut<Options>| options.motion = motion;
    button(caption, choose).checked_if(move |options: Res<Options>| options.motion == motion)
}

fn spawn_themes_panel(mut commands: Commands, list: Res<ThemeList>, words: Res<Words>) {
    let buttons = choices(
        names(&list)
            .into_iter()
            .map(|name| theme_button(name, &words)),
    );
    spawn_panel(&mut commands, THEMES, phrase("theme")).with_child(buttons);
}

/// Returns the names of the themes to choose from. `None` stands for the system's theme.
fn names(list: &ThemeList) -> Vec<Option<&str>> {
    let system = list.default().is_none().then_some(None);
    let named = list.themes.iter().map(|(name, _)| Some(name.as_str()));
    system.into_iter().chain(named).collect()
}

/// A theme's name is translated if there is a message for it, as there is for Light and Dark.
fn label(name: Option<&str>) -> Phrase {
    let id = |name: &str| format!("theme-{}", name.to_lowercase().replace(' ', "-"));
    name.map_or(phrase("system"), |name| Phrase::name(id(name), name))
}

/// Estimates how wide a theme's button must be, from the average width of a letter.
fn button_width(name: Option<&str>, words: &Words) -> f32 {
    let letters = width_in_letters(&words.say(&label(name)));
    (9.0 * letters as f32 + 16.0).max(76.0)
}

fn theme_button(name: Option<&str>, words: &Words) -> GameButton {
    let shown = label(name);
    let caption = Caption::words(shown.clone(), setting(phrase("theme"), shown));
    // Each of the three closures below needs its own copy of the name.
    let [to_choose, to_check, to_load] = [name; 3].map(|name| name.map(String::from));
    let choose = move |mut options: ResMut<Options>| {
        options.added_theme = None;
        match to_choose.as_deref() {
            None => options.theme = ThemeChoice::System,
            Some(LIGHT_THEME) => options.theme = ThemeChoice::Light,
            Some(DARK_THEME) => options.theme = ThemeChoice::Dark,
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
        .flex(button_width(name, words), 1.0)
}
