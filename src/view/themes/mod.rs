//! The themes that the player can choose from, and which of them is in use.

mod file;

use bevy::{asset::AssetPath, ecs::system::SystemParam, prelude::*};

use crate::options::{Device, Options, ThemeChoice};
use crate::ui::{Theme, ViewStep};

/// The names under which the game's own themes are listed. The options show them translated.
pub(crate) const LIGHT_THEME: &str = "Light";
pub(crate) const DARK_THEME: &str = "Dark";

pub(super) fn plugin(app: &mut App) {
    app.init_asset::<Theme>();
    let mut assets = app.world_mut().resource_mut::<Assets<Theme>>();
    let built_in = [(LIGHT_THEME, Theme::light()), (DARK_THEME, Theme::dark())];
    let list = ThemeList {
        themes: Vec::from(built_in.map(|(name, theme)| (name.into(), assets.add(theme)))),
        default: None,
        has_loader: false,
    };
    let has_changed = resource_changed::<Options>
        .or_eager(resource_changed::<Device>)
        .or_eager(resource_changed::<ThemeList>)
        .or_eager(resource_changed::<Assets<Theme>>);
    let steps = (choose_theme.run_if(has_changed), file::report_errors);
    app.insert_resource(list)
        .add_systems(Update, steps.in_set(ViewStep::Prepare));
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
/// Adding a name again replaces that theme, so `Light` and `Dark` restyle the game's own themes.
/// To translate a name, [add a message](crate::AddWords) whose id is `theme-` and that name in small
/// letters, with dashes for spaces.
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
    /// Adds a theme that is made in code. The screen follows any later change to its asset.
    pub fn add(&mut self, name: impl Into<String>, theme: Theme) -> Handle<Theme> {
        let handle = self.assets.add(theme);
        self.list.insert(name.into(), handle)
    }

    /// Adds a theme from a JSON file in `assets/`. If the file has an error, the error is shown
    /// under the status and the colours stay as they were.
    pub fn load<'a>(
        &mut self,
        name: impl Into<String>,
        path: impl Into<AssetPath<'a>>,
    ) -> Handle<Theme> {
        // Registering the loader only here saves 130 kB in a web build that never loads a theme.
        if !std::mem::replace(&mut self.list.has_loader, true) {
            self.server.register_loader(file::ThemeLoader);
        }
        self.list.insert(name.into(), self.server.load(path))
    }

    /// Uses the theme of this name until the player picks another. It replaces the System choice.
    pub fn set_default(&mut self, name: impl Into<String>) {
        self.list.default = Some(name.into());
    }
}

impl ThemeList {
    fn insert(&mut self, name: String, handle: Handle<Theme>) -> Handle<Theme> {
        match self.themes.iter_mut().find(|(known, _)| *known == name) {
            Some((_, old)) => *old = handle.clone(),
            None => self.themes.push((name, handle.clone())),
        }
        handle
    }

    pub(crate) fn get(&self, name: &str) -> Option<&Handle<Theme>> {
        Some(&self.themes.iter().find(|(known, _)| known == name)?.1)
    }

    pub(crate) fn default(&self) -> Option<&str> {
        let name = self.default.as_deref();
        name.filter(|name| self.get(name).is_some())
    }

    /// The chosen theme's name, or `None` for the system's. An unknown name in a save is ignored.
    pub(crate) fn chosen<'a>(&'a self, options: &'a Options) -> Option<&'a str> {
        let added = options.added_theme.as_deref();
        match options.theme {
            _ if added.is_some_and(|name| self.get(name).is_some()) => added,
            ThemeChoice::System => self.default(),
            ThemeChoice::Light => Some(LIGHT_THEME),
            ThemeChoice::Dark => Some(DARK_THEME),
        }
    }
}

/// Writes `Theme` only when the choice or its colours change, so a plugin's own writes are kept.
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
    let system = match device.prefers_light {
        true => LIGHT_THEME,
        false => DARK_THEME,
    };
    // A theme that has not loaded leaves the colours as they are, which at first are the system's.
    let at_first = || loaded(system).filter(|_| last.is_none());
    let Some(colors) = loaded(name.unwrap_or(system)).or_else(at_first) else {
        return;
    };
    // High contrast replaces any theme, except an added theme that the player has picked.
    let is_picked = name.is_some() && name == options.added_theme.as_deref();
    let colors = match device.prefers_contrast && !is_picked {
        true => &Theme::high_contrast(colors.is_dark()),
        false => colors,
    };
    let was_set_at_startup = last.is_none() && *theme != Theme::dark();
    let now = Some((name.map(String::from), colors.clone()));
    if std::mem::replace(&mut *last, now) != *last && !was_set_at_startup {
        theme.set_if_neq(colors.clone());
    }
}
