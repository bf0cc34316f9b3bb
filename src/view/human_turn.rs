//! Whether the person at this screen may move now.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::game::{GameSystems, History, MarkPlaced, Turn, Winner};
use crate::rules::Mark;
use crate::ui::{DismissNotice, Panel, PlayerActed};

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
    turn: Res<'w, Turn>,
    winner: Res<'w, Winner>,
    history: Res<'w, History>,
    panel: Res<'w, State<Panel>>,
}

impl HumanTurn<'_> {
    /// Returns their mark, or `None` if it is not their turn, a panel is open or the game is over.
    pub(crate) fn mark(&self) -> Option<Mark> {
        let is_allowed = self.history.allows().moves && self.winner.get().is_none();
        let is_open = *self.panel == Panel::CLOSED && is_allowed;
        Some(self.turn.get()).filter(|&mark| is_open && self.history.players().is_human(mark))
    }
}

/// A person tried to move when it was not their turn, or after the end of the game.
#[derive(Message)]
pub(crate) struct OutOfTurn;

/// Like [`HumanTurn`], but it also sends [`OutOfTurn`] if the person may not move.
#[derive(SystemParam)]
pub(crate) struct Mover<'w> {
    human: HumanTurn<'w>,
    refusals: MessageWriter<'w, OutOfTurn>,
}

impl Mover<'_> {
    pub(crate) fn mark(&mut self) -> Option<Mark> {
        let mark = self.human.mark();
        if mark.is_none() && *self.human.panel == Panel::CLOSED {
            self.refusals.write(OutOfTurn);
        }
        mark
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
