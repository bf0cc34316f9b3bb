//! The player's options, and what the device prefers.

use bevy::prelude::*;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Value, json};

use crate::game::GameSystems;
use crate::inspectors::ShowToInspectors;
use crate::save_parts::{Fields, SavePart, Versions, add_save_part};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Options>()
        .init_resource::<Device>()
        .init_resource::<UsesTouch>()
        .insert_resource(ReducedMotion(false))
        .insert_resource(Muted(false))
        .show_to_inspectors::<ReducedMotion>()
        .show_to_inspectors::<Muted>()
        .add_plugins(add_save_part::<Options>)
        .add_systems(Update, derive_reduced_motion.before(GameSystems::Input));
}

#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub(crate) struct Options {
    pub theme: ThemeChoice,
    /// The name of a plugin's theme. A program that lacks that plugin uses `theme` instead.
    pub added_theme: Option<String>,
    pub motion: MotionChoice,
    /// A language's tag, or `None` for the system's.
    pub language: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum ThemeChoice {
    #[default]
    System,
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum MotionChoice {
    #[default]
    System,
    Full,
    Reduced,
}

/// The system's preferences, as the platform reports them. The default is a desktop that has none.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Device {
    pub prefers_light: bool,
    pub prefers_contrast: bool,
    pub prefers_reduced_motion: bool,
    pub is_browser: bool,
}

/// Whether the last press was a finger's. Until there is one, it is whether the device is a phone
/// or a tablet.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct UsesTouch(pub bool);

/// Whether the player has asked for no motion, in the options or through the browser.
///
/// An [`Animation`](crate::animation::Animation) honours it by itself. Read it if you animate
/// with systems of your own.
#[derive(Resource, Debug, PartialEq, Eq, Reflect)]
#[reflect(Resource)]
pub struct ReducedMotion(bool);

impl ReducedMotion {
    /// True if nothing should move.
    pub fn get(&self) -> bool {
        self.0
    }
}

/// Whether the player has turned the sound off.
///
/// A [`PlaySound`](crate::PlaySound) honours it by itself. Read it if you use Bevy's audio.
#[derive(Resource, Debug, PartialEq, Eq, Reflect)]
#[reflect(Resource)]
pub struct Muted(pub(crate) bool);

impl Muted {
    /// True if nothing should be heard.
    pub fn get(&self) -> bool {
        self.0
    }
}

fn derive_reduced_motion(
    options: Res<Options>,
    device: Res<Device>,
    mut reduced: ResMut<ReducedMotion>,
) {
    reduced.set_if_neq(ReducedMotion(match options.motion {
        MotionChoice::System => device.prefers_reduced_motion,
        MotionChoice::Full => false,
        MotionChoice::Reduced => true,
    }));
}

impl SavePart for Options {
    fn read(save: &Fields) -> Option<Self> {
        let text_of = |name| Some(save.get("options")?[name].as_str()?.to_owned());
        Some(Self {
            theme: read_option(save, "theme").unwrap_or_default(),
            added_theme: text_of("added_theme"),
            motion: read_option(save, "motion").unwrap_or_default(),
            language: text_of("language"),
        })
    }

    fn write(&self, save: &mut Fields) {
        write_option(save, "theme", json!(self.theme));
        write_option(save, "added_theme", json!(self.added_theme));
        write_option(save, "motion", json!(self.motion));
        write_option(save, "language", json!(self.language));
    }

    fn merge(versions: Versions<Self>) -> Self {
        let themes = versions.map(|options| (options.theme, options.added_theme.clone()));
        let (theme, added_theme) = themes.pick();
        Self {
            theme,
            added_theme,
            motion: versions.map(|options| options.motion).pick(),
            language: versions.map(|options| options.language.clone()).pick(),
        }
    }
}

pub(crate) fn read_option<T: DeserializeOwned>(save: &Fields, name: &str) -> Option<T> {
    read_option_value(&save.get("options")?[name])
}

/// People edit the saved options by hand, so letter case and quotes do not matter.
pub(crate) fn read_option_value<T: DeserializeOwned>(value: &Value) -> Option<T> {
    let word = value.as_str().map_or(value.to_string(), str::to_lowercase);
    let word = word.trim();
    let bool_or_text = word.parse().map_or_else(|_| word.into(), Value::Bool);
    T::deserialize(bool_or_text).ok()
}

/// Sets one of the saved options and keeps the others. A null value removes the option.
pub(crate) fn write_option(save: &mut Fields, name: &str, value: Value) {
    let old = save.get("options").and_then(Value::as_object);
    let mut options = old.cloned().unwrap_or_default();
    match value {
        Value::Null => options.remove(name),
        value => options.insert(name.into(), value),
    };
    save.insert("options".into(), options.into());
}
