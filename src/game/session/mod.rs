//! What outlives a position: the history, the players and the score, and the commands on them.

mod commands;
mod history;
mod one_game;
mod players;
mod score;

use bevy::prelude::*;

pub use commands::GameCommand;
pub(crate) use commands::{HeldCommand, Restore, ShowLive};
pub use history::History;
pub(crate) use history::{GAMES_KEPT, from_clock};
pub(crate) use one_game::{Game, LiveGame, Matchup};
pub use players::{Player, PlayerError, Players};
pub use score::Score;
pub(crate) use score::{Tallies, Tally};

use super::{GameEnded, GameSystems, MarkPlaced, outcome, placement};

pub(super) fn plugin(app: &mut App) {
    let obey = commands::run_commands.before(placement::refuse_stale_moves);
    let record = (
        history::record_move.run_if(on_message::<MarkPlaced>),
        score::count_game.run_if(on_message::<GameEnded>),
    );
    let record = record.chain().after(outcome::decide_outcome);
    app.insert_resource(History::new())
        .insert_resource(Score(default()))
        .register_type::<History>()
        .register_type::<Score>()
        .add_message::<GameCommand>()
        .add_message::<Restore>()
        .add_message::<ShowLive>()
        .add_message::<HeldCommand>()
        .add_systems(Update, obey.in_set(GameSystems::Place))
        .add_systems(Update, record.in_set(GameSystems::Outcome));
}
