//! What a player can ask for besides a move. Every button and every key stands for one action.

use bevy::prelude::*;

use super::{MotionChoice, ThemeChoice};
use crate::{
    game::{Board, GameCommand, History, Player, Winner},
    rules::{Mark, Position, Rules},
};

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    NewGame,
    Rematch,
    Undo,
    Redo,
    Hint,
    Review,
    ReviewStep(isize),
    ToggleValues,
    EndReview,
    Open(Panel),
    SetPlayer(Mark, Player),
    ResetScore,
    KeepScore,
    SetBoard(Rules),
    Resize(Dimension, i8),
    ToggleMisere,
    SetTheme(ThemeChoice),
    SetMotion(MotionChoice),
    ToggleSound,
    /// Copies the game, as a link or a record.
    Share,
    Paste,
}

/// The panel that lies over the game.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Panel {
    #[default]
    None,
    Help,
    /// Who plays one side; choosing closes it.
    Side(Mark),
    Players,
    Board,
    Look,
    /// Asks before the score is reset.
    Reset,
}

impl Panel {
    /// The pages of the options.
    pub(crate) const OPTIONS: [Self; 3] = [Self::Players, Self::Board, Self::Look];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dimension {
    Width,
    Height,
    Line,
}

impl Dimension {
    pub(crate) fn of(self, rules: Rules) -> u8 {
        match self {
            Self::Width => rules.width(),
            Self::Height => rules.height(),
            Self::Line => rules.line_length(),
        }
    }

    /// The rules one step on, if there are such. A shrinking board shortens its line to fit.
    pub(crate) fn step(self, rules: Rules, step: i8) -> Option<Rules> {
        let value = self.of(rules).checked_add_signed(step)?;
        let (width, height, line) = (rules.width(), rules.height(), rules.line_length());
        let stepped = match self {
            Self::Width => Rules::new(value, height, line.min(value.max(height))),
            Self::Height => Rules::new(width, value, line.min(value.max(width))),
            Self::Line => Rules::new(width, height, value),
        };
        Some(stepped.ok()?.with_misere(rules.is_misere()))
    }
}

pub(super) fn command_game(
    mut actions: MessageReader<Action>,
    board: Res<Board>,
    winner: Res<Winner>,
    history: Res<History>,
    mut commands: MessageWriter<GameCommand>,
) {
    let rules = board.rules();
    let change_to = |new: Rules| (new != rules).then(|| GameCommand::Load(Position::new(new)));
    commands.write_batch(actions.read().filter_map(|&action| match action {
        Action::NewGame => Some(GameCommand::NewGame),
        Action::Rematch => winner.get().map(|_| GameCommand::Rematch),
        Action::Undo => Some(GameCommand::Undo),
        Action::Redo => Some(GameCommand::Redo),
        Action::ResetScore => Some(GameCommand::ResetScore),
        Action::SetPlayer(mark, player) => Some(GameCommand::SetPlayers(
            history.players().with(mark, player),
        )),
        Action::SetBoard(size) => change_to(size.with_misere(rules.is_misere())),
        Action::Resize(dimension, step) => change_to(dimension.step(rules, step)?),
        Action::ToggleMisere => change_to(rules.with_misere(!rules.is_misere())),
        _ => None,
    }));
}

pub(super) fn switch_panel(mut actions: MessageReader<Action>, mut panel: ResMut<Panel>) {
    for action in actions.read() {
        let next = match (action, *panel) {
            (Action::Open(next), _) => *next,
            (Action::NewGame | Action::Share | Action::Paste, _)
            | (Action::SetPlayer(..), Panel::Side(_)) => Panel::None,
            (Action::ResetScore | Action::KeepScore, _) => Panel::Players,
            _ => continue,
        };
        panel.set_if_neq(next);
    }
}
