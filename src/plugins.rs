//! The plugin group that makes up the game, and the other items at the crate's root.

use bevy::{app::PluginGroupBuilder, prelude::*};

pub use crate::extras::live::{AddressError, Invitation, InvitationError};
pub use crate::extras::live::{LinkBase, LivePlugin, Relay};
pub use crate::extras::opponent::{AddBot, Bot, OpponentPlugin};
pub use crate::extras::puzzles::PuzzlePlugin;
pub use crate::extras::save::{SavePlugin, Store};
pub use crate::extras::sound::{GameSounds, PlaySound, Sound, SoundPlugin};
pub use crate::extras::study::{DownloadFolder, StudyPlugin};
pub use crate::input::PlayerInputPlugin;
pub use crate::language::{AddWords, Phrase, SystemLanguages, Words};
pub use crate::options::{Muted, ReducedMotion};
pub use crate::platform::{Launch, PlatformPlugin, bevy_plugins, standalone_plugins};
use crate::{animation, game, view};

/// The whole game. Add it after [`bevy_plugins`] or Bevy's `DefaultPlugins`.
///
/// Every plugin but [`GamePlugin`](game::GamePlugin) can be disabled, and takes its buttons and keys
/// with it. Nothing is saved unless [`SavePlugin`] is given a [`Store`].
pub struct TicTacToePlugins;

impl PluginGroup for TicTacToePlugins {
    fn build(self) -> PluginGroupBuilder {
        PluginGroupBuilder::start::<Self>()
            .add(game::GamePlugin)
            .add(PlayerInputPlugin)
            .add(view::ViewPlugin)
            .add(animation::AnimatorPlugin)
            .add(animation::BuiltInAnimations::default())
            .add(PlatformPlugin)
            .add(OpponentPlugin::default())
            .add(StudyPlugin)
            .add(PuzzlePlugin::default())
            .add(SoundPlugin)
            .add(LivePlugin::default())
            .add(SavePlugin::default())
    }
}
