//! Whether the person at this screen may move now.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::game::{Board, GameSystems, History, MarkPlaced, MoveEvent, Turn, Winner};
use crate::rules::{Cell, Mark, Position};
use crate::ui::{DismissNotice, Panel, PlayerActed};
use crate::view::{OpenToTries, Review, TryMove};

pub(super) fn plugin(app: &mut App) {
    let dismiss = DismissNotice.after(GameSystems::Outcome);
    let report = report_human_moves.after(GameSystems::Outcome);
    app.add_message::<OutOfTurn>()
        .configure_sets(Update, dismiss.before(GameSystems::Present))
        .add_systems(Update, report.before(DismissNotice));
}

/// Whether a person may move now. A `SystemParam` bundles several of a system's parameters as one.
#[derive(SystemParam)]
pub(crate) struct HumanTurn<'w> {
    board: Res<'w, Board>,
    turn: Res<'w, Turn>,
    winner: Res<'w, Winner>,
    history: Res<'w, History>,
    panel: Res<'w, State<Panel>>,
    review: Res<'w, State<Review>>,
    tries: Res<'w, OpenToTries>,
}

impl HumanTurn<'_> {
    /// Returns their mark, or `None` if it is not their turn, a panel is open or the game is over.
    pub(crate) fn mark(&self) -> Option<Mark> {
        if *self.panel != Panel::CLOSED {
            None
        } else if *self.review == Review::Open {
            self.tries.0.as_ref().map(Position::turn)
        } else {
            let is_allowed = self.history.allows().moves && self.winner.get().is_none();
            Some(self.turn.get())
                .filter(|&mark| is_allowed && self.history.players().is_human(mark))
        }
    }

    /// The position that their move would be played in: the game's, or one in a review.
    pub(crate) fn position(&self) -> &Position {
        self.tries.0.as_ref().unwrap_or(self.board.as_position())
    }

    /// Returns the move that a press on `cell` stands for, if it is a legal one.
    pub(crate) fn legal_aim(&self, cell: Cell) -> Option<Cell> {
        let cell = self.position().aim(cell);
        self.position().check(cell).is_ok().then_some(cell)
    }
}

/// A person tried to move when it was not their turn, or after the end of the game.
#[derive(Message)]
pub(crate) struct OutOfTurn;

/// Like [`HumanTurn`], for a system that acts on a press or a key.
#[derive(SystemParam)]
pub(crate) struct Mover<'w, 's> {
    human: HumanTurn<'w>,
    commands: Commands<'w, 's>,
}

impl Mover<'_, '_> {
    /// If the person may not move, this also sends [`OutOfTurn`].
    pub(crate) fn mark(&mut self) -> Option<Mark> {
        let mark = self.human.mark();
        if mark.is_none() && *self.human.panel == Panel::CLOSED {
            self.commands.write_message(OutOfTurn);
        }
        mark
    }

    pub(crate) fn position(&self) -> &Position {
        self.human.position()
    }

    /// If a review is open, passes the move to it and returns true.
    pub(crate) fn sends_to_review(&mut self, cell: Cell) -> bool {
        let is_reviewing = *self.human.review == Review::Open;
        if is_reviewing {
            self.commands.write_message(TryMove(cell));
        }
        is_reviewing
    }

    /// Asks for the move that a press on `cell` stands for, if the person may move.
    pub(crate) fn play(&mut self, cell: Cell) {
        let cell = self.position().aim(cell);
        if let Some(mark) = self.mark()
            && !self.sends_to_review(cell)
        {
            self.commands.write_message(MoveEvent { cell, mark });
        }
    }
}

/// A person's move dismisses a notice, as a press on a button does.
fn report_human_moves(
    mut placed: MessageReader<MarkPlaced>,
    history: Res<History>,
    mut acted: MessageWriter<PlayerActed>,
) {
    let is_human = |placed: &&MarkPlaced| history.players().is_human(placed.mark);
    acted.write_batch(placed.read().filter(is_human).map(|_| PlayerActed));
}
