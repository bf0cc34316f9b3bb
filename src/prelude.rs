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
    AddButton, AddOption, BoardCell, BoardView, Fill, GameButton, GameOption, Ghost, GridLine,
    Leaving, MarkLook, NoteText, PanelOpened, PlacedMark, PlayableBoard, Pose, ScoreCard,
    ScoreNumber, Shape, StatusText, Theme, Themes, Thinking, VanishesNext, ViewSystems,
    WinningLine, WonBoard, option_is_on,
};
pub use crate::{AddBot, Bot};
pub use crate::{AddWords, Phrase, Words};
pub use crate::{GameSounds, PlaySound, Sound};
pub use crate::{Muted, ReducedMotion, TicTacToePlugins, bevy_plugins};
