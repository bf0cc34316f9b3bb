//! The live games that this window follows, and the order of their systems within a frame.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::fault::Fault;
use super::followed::FollowedGame;
use crate::game::GameSystems;
use crate::platform::open_text;

pub(super) fn plugin(app: &mut App) {
    use LiveStep::*;

    let early = (Load, Open, Receive, Follow).chain().after(open_text);
    let late = (Act, Send, Save, Tell, List).chain();
    // Each is asked by itself, since the game can be left between the two.
    let on_board = (Follow, Act).distributive_run_if(resource_exists::<Live>);
    app.init_resource::<OffBoard>()
        .configure_sets(Update, early.in_set(GameSystems::Input))
        .configure_sets(
            Update,
            late.in_set(GameSystems::Present)
                .before(crate::view::ViewSystems),
        )
        .configure_sets(Update, on_board);
}

/// The first four are in `GameSystems::Input`, and the others come after the outcome.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum LiveStep {
    /// Games come in from the save, at launch and from other windows.
    Load,
    /// Invitations are opened.
    Open,
    Receive,
    /// The board follows the table.
    Follow,
    /// The player's move and commands change the table.
    Act,
    Send,
    Save,
    /// The note says how things stand.
    Tell,
    /// The list of games follows the saved ones.
    List,
}

/// It exists while a live game is on the board.
#[derive(Resource, Deref, DerefMut)]
pub(super) struct Live {
    #[deref]
    pub game: FollowedGame,
    pub fault: Option<Fault>,
}

/// The other live games that are worth following.
#[derive(Resource, Default)]
pub(super) struct OffBoard(pub Vec<FollowedGame>);

#[derive(SystemParam)]
pub(super) struct FollowedGames<'w> {
    pub on_board: Option<ResMut<'w, Live>>,
    pub off_board: ResMut<'w, OffBoard>,
}

impl FollowedGames<'_> {
    /// The game on the board comes first.
    pub(super) fn iter_mut(&mut self) -> impl Iterator<Item = &mut FollowedGame> {
        let on_board = self.on_board.as_mut().map(|live| &mut live.game);
        on_board.into_iter().chain(&mut self.off_board.0)
    }
}
