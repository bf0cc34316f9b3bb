//! What the tests of the Bevy game share, on top of `tests/common/`.

mod game;
mod languages;
mod list;
mod naive;
mod picture;
mod undrawn;
mod window;

use bevy::{app::PluginGroupBuilder, asset::AssetPlugin};
use tictactoe::{
    SavePlugin, Store,
    engine::Level,
    game::{Player, Players},
};

pub use crate::common::*;
pub use game::TestGame;
pub use languages::language_files;
pub use naive::Naive;
pub use picture::{A_WHILE, at_rest, contrast, drawn_color, looped, mark, picture, unanimated};
pub use undrawn::undrawn;
pub use window::{Thing, press_each};

pub const HAS_SOUND: bool = cfg!(any(feature = "sound", windows, target_os = "macos"));

pub const HUMAN: Player = Player::Human;
pub const MEDIUM: Player = Player::Computer(Level::Medium);
pub const AGAINST_MEDIUM: Players = Players::new(HUMAN, MEDIUM);

pub fn against(level: Level) -> Players {
    Players::new(HUMAN, Player::Computer(level))
}

impl Folder {
    /// Bevy, with this as its `assets/` folder.
    pub fn as_assets(&self, is_watched: bool) -> PluginGroupBuilder {
        undrawn().set(AssetPlugin {
            file_path: self.0.to_str().unwrap().into(),
            watch_for_changes_override: Some(is_watched),
            ..Default::default()
        })
    }

    pub fn saver(&self) -> SavePlugin {
        SavePlugin::new(Store::in_folder(&self.0))
    }
}
