//! What a plugin needs: `use tictactoe::prelude::*;`.

pub use crate::animation::{
    Animate, AnimateSystems, Animating, Animation, AnimationEnded, AnimatorPlugin,
    BuiltInAnimations, Effect, StopAnimation,
};
pub use crate::game::{
    Board, Cause, FilledCount, GameCommand, GameEnded, GamePlugin, GameState, GameSystems,
    MarkPlaced, MarkRemoved, MoveEvent, MoveRefused, PositionSet, Refusal, Turn, Winner,
};
pub use crate::rules::{Cell, Mark, Outcome, Position, Rules, Variant};
pub use crate::view::{
    AddButton, BoardCell, BoardView, Fill, GameButton, Ghost, GridLine, Leaving, MarkLook,
    NoteText, PlacedMark, Pose, ScoreCard, Shape, StatusText, Theme, Themes, ViewSystems,
    WinningLine, WonBoard,
};
pub use crate::{GameSounds, PlaySound, Sound};
pub use crate::{Muted, ReducedMotion, TicTacToePlugins, bevy_plugins};
