//! Says which computer is thinking. The extra that plays the computer's moves writes it.

use bevy::prelude::*;

use crate::rules::Mark;

/// Which side the computer is choosing a move for. It changes only when that answer does.
///
/// The computer stops thinking when it moves, when its turn is taken back, and while a panel is
/// open. The search for a hint or a review does not count.
#[derive(Resource, Debug, PartialEq, Eq, Reflect)]
#[reflect(Resource)]
pub struct Thinking(pub(crate) Option<Mark>);

impl Thinking {
    /// The computer's side, or `None` if it is not thinking.
    pub fn get(&self) -> Option<Mark> {
        self.0
    }
}
