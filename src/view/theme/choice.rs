//! The themes that the player can choose from, and which of them is in use.

use bevy::{asset::AssetPath, ecs::system::SystemParam, prelude::*};

use super::{Theme, file::ThemeLoader};
use crate::options::{Device, Options, ThemeChoice};
use crate::view::{ViewStep, words};

pub(super) fn plugin(app: &mut App) {
    let mut assets = app.world_mut().resource_mut::<Assets<Theme>>();
    let own = [(words::LIGHT, Theme::light()), (words::DARK, Theme::dark())];
    let own = own.map(|(name, theme)| (name.into(), assets.add(theme)));
    let has_changed = resource_changed::<Options>
        .or_eager(resource_changed::<Device>)
        .or_eager(resource_changed::<ThemeList>)
        .or_eager(resource_changed::<Assets<Theme>>);
    app.insert_resource(ThemeList {
        themes: own.into(),
        default: None,
        has_loader: false,
    })
    .add_systems(
        Update,
        choose_theme.run_if(has_changed).in_set(ViewStep::Prepare),
    );
}

/// Adds themes to the options. The player's choice is saved by its name.
///
/// ```
/// # use tictactoe::prelude::*;
/// fn add_forest(mut themes: Themes) {
///     themes.load("Forest", "themes/forest.json");
/// }
/// ```
///
/// A name that is taken replaces that theme, so `Light` and `Dark` restyle the game's own.
#[derive(SystemParam)]
pub struct Themes<'w> {
    list: ResMut<'w, ThemeList>,
    assets: ResMut<'w, Assets<Theme>>,
    server: Res<'w, AssetServer>,
}

#[derive(Resource)]
pub(crate) struct ThemeList {
    /// Light and Dark come first.
    pub themes: Vec<(String, Handle<Theme>)>,
    default: Option<String>,
    has_loader: bool,
}

impl Themes<'_> {
    /// Adds a theme that is made in code. It follows any change to its asset.
    pub fn add(&mut self, name: impl Into<String>, theme: Theme) -> Handle<Theme> {
        let handle = self.assets.add(theme);
        self.list.insert(name.into(), handle)
    }

    /// Adds a theme from a JSON file in `assets/`. A fault in it is shown under the status, and the
    /// colours stay as they were.
    pub fn load<'a>(
        &mut self,
        name: impl Into<String>,
        path: impl Into<AssetPath<'a>>,
    ) -> Handle<Theme> {
        // Only here, so that a site with no theme file is spared the decoder's 130 kB.
        if !std::mem::replace(&mut self.list.has_loader, true) {
            self.server.register_loader(ThemeLoader);
        }
        self.list.insert(name.into(), self.server.load(path))
    }

    /// Uses the theme of this name until the player picks another. It takes System's place.
    pub fn set_default(&mut self, name: impl Into<String>) {
        self.list.default = Some(name.into());
    }
}

impl ThemeList {
    fn insert(&mut self, name: String, handle: Handle<Theme>) -> Handle<Theme> {
        match self.themes.iter_mut().find(|it| it.0 == name) {
            Some(old) => old.1 = handle.clone(),
            None => self.themes.push((name, handle.clone())),
        }
        handle
    }

    pub(crate) fn get(&self, name: &str) -> Option<&Handle<Theme>> {
        Some(&self.themes.iter().find(|it| it.0 == name)?.1)
    }

    pub(crate) fn default(&self) -> Option<&str> {
        self.default.as_deref().filter(|it| self.get(it).is_some())
    }

    /// The chosen theme's name, or `None` for the system's. A save may name one that is not here.
    pub(crate) fn chosen<'a>(&'a self, options: &'a Options) -> Option<&'a str> {
        let added = options.added_theme.as_deref();
        added
            .filter(|it| self.get(it).is_some())
            .or(match options.theme {
                ThemeChoice::System => self.default(),
                ThemeChoice::Light => Some(words::LIGHT),
                ThemeChoice::Dark => Some(words::DARK),
            })
    }
}

/// It writes `Theme` only when the choice or the chosen colours change, so a plugin may write too.
fn choose_theme(
    options: Res<Options>,
    device: Res<Device>,
    list: Res<ThemeList>,
    assets: Res<Assets<Theme>>,
    mut theme: ResMut<Theme>,
    mut last: Local<Option<(Option<String>, Theme)>>,
) {
    let loaded = |name| assets.get(list.get(name)?);
    let name = list.chosen(&options);
    let system = if device.prefers_light {
        words::LIGHT
    } else {
        words::DARK
    };
    // A theme that has not loaded leaves the colours as they are, which at first are the system's.
    let at_first = || loaded(system).filter(|_| last.is_none());
    let Some(colors) = loaded(name.unwrap_or(system)).or_else(at_first) else {
        return;
    };
    // A plugin's theme gives way to the wish for contrast, unless the player has picked it.
    let is_picked = name.is_some() && name == options.added_theme.as_deref();
    let colors = match device.prefers_contrast && !is_picked {
        true => &Theme::high_contrast(colors.is_dark()),
        false => colors,
    };
    let is_written = last.is_none() && *theme != Theme::dark();
    let now = Some((name.map(String::from), colors.clone()));
    if std::mem::replace(&mut *last, now) != *last && !is_written {
        theme.set_if_neq(colors.clone());
    }
}
