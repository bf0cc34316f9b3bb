//! Tic-tac-toe as a Bevy ECS game.
//!
//! ```no_run
//! use bevy::prelude::*;
//! use tictactoe::prelude::*;
//!
//! App::new().add_plugins((bevy_plugins(), TicTacToePlugins)).run();
//! ```
//!
//! A move takes this way through the source:
//!
//! | step | file |
//! |---|---|
//! | a press on a cell's entity writes a [`MoveEvent`](game::MoveEvent) | `input/press.rs` |
//! | placement puts the mark on the [`Board`](game::Board) | `game/placement.rs` |
//! | the outcome system sets the [`Winner`](game::Winner) | `game/outcome.rs` |
//! | the status text follows | `view/ui/status.rs` |
//!
//! To add animations of your own, start at [`animation`].

pub mod animation;
pub mod engine;
pub mod game;
mod input;
mod live;
mod opponent;
mod options;
mod platform;
pub mod rules;
mod save;
mod sound;
pub mod view;

use bevy::{app::PluginGroupBuilder, prelude::*};

pub use input::PlayerInputPlugin;
pub use live::{AddressError, Invitation, InvitationError, LinkBase, LivePlugin, Relay};
pub use opponent::OpponentPlugin;
pub use options::{Muted, ReducedMotion};
pub use platform::{Launch, PlatformPlugin, Store, bevy_plugins, standalone_plugins};
pub use save::SavePlugin;
pub use sound::{GameSounds, PlaySound, Sound, SoundPlugin};

/// The whole game. Add it after [`bevy_plugins`] or Bevy's `DefaultPlugins`.
///
/// The extras can each be disabled, and take their buttons and keys with them: the opponent, live
/// play, the animations, the sound and the save. So can the view, the input and the platform, though nobody
/// can then see the game, play it by hand, or share it. Only [`GamePlugin`](game::GamePlugin) must
/// stay.
///
/// A plugin of yours can move for a computer player, animate, restyle, or draw the game. It cannot
/// add to the game's buttons, panels or save. Nothing is saved unless [`SavePlugin`] is given a [`Store`].
pub struct TicTacToePlugins;

impl PluginGroup for TicTacToePlugins {
    fn build(self) -> PluginGroupBuilder {
        PluginGroupBuilder::start::<Self>()
            .add(game::GamePlugin)
            .add(PlayerInputPlugin)
            .add(OpponentPlugin::default())
            .add(view::ViewPlugin)
            .add(animation::AnimatorPlugin)
            .add(animation::BuiltInAnimations::default())
            .add(SoundPlugin)
            .add(PlatformPlugin)
            .add(LivePlugin::default())
            .add(SavePlugin::default())
    }
}

/// What a plugin needs: `use tictactoe::prelude::*;`.
pub mod prelude {
    pub use crate::{
        GameSounds, Muted, PlaySound, ReducedMotion, Sound, TicTacToePlugins,
        animation::{
            Animate, AnimateSystems, Animating, Animation, AnimationEnded, AnimatorPlugin,
            BuiltInAnimations, Effect, StopAnimation,
        },
        bevy_plugins,
        game::{
            Board, Cause, FilledCount, GameCommand, GameEnded, GamePlugin, GameState, GameSystems,
            MarkPlaced, MarkRemoved, MoveEvent, MoveRefused, PositionSet, Refusal, Turn, Winner,
        },
        rules::{Cell, Mark, Outcome, Position, Rules, Variant},
        view::{
            BoardCell, BoardView, Fill, Ghost, GridLine, Leaving, MarkLook, NoteText, PlacedMark,
            Pose, ScoreCard, Shape, StatusText, Theme, Themes, ViewSystems, WinningLine, WonBoard,
        },
    };
}
