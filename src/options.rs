//! The player's choices of theme, motion and sound, and what the device prefers.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::game::GameSystems;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Options>()
        .init_resource::<Device>()
        .insert_resource(ReducedMotion(false))
        .insert_resource(Muted(false))
        .register_type::<ReducedMotion>()
        .register_type::<Muted>()
        .add_systems(Update, derive_wishes.before(GameSystems::Input));
}

/// These names are part of the save's format.
#[derive(Resource, Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Options {
    pub theme: ThemeChoice,
    /// A plugin's theme. A program that does not have it uses `theme`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub added_theme: Option<String>,
    pub motion: MotionChoice,
    pub sound: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum ThemeChoice {
    System,
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum MotionChoice {
    System,
    Full,
    Reduced,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            theme: ThemeChoice::System,
            added_theme: None,
            motion: MotionChoice::System,
            sound: true,
        }
    }
}

/// What the platform reports. The default is a silent desktop that states no preference.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Device {
    pub prefers_light: bool,
    pub prefers_contrast: bool,
    pub prefers_reduced_motion: bool,
    pub has_sound: bool,
    pub is_browser: bool,
}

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
pub struct Muted(bool);

impl Muted {
    /// True if nothing should be heard.
    pub fn get(&self) -> bool {
        self.0
    }
}

fn derive_wishes(
    options: Res<Options>,
    device: Res<Device>,
    mut reduced: ResMut<ReducedMotion>,
    mut muted: ResMut<Muted>,
) {
    muted.set_if_neq(Muted(!options.sound));
    reduced.set_if_neq(ReducedMotion(match options.motion {
        MotionChoice::System => device.prefers_reduced_motion,
        MotionChoice::Full => false,
        MotionChoice::Reduced => true,
    }));
}
