//! The live games that this window follows, and the order of their systems within a frame.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{FollowedGame, RelayError};
use crate::{game::GameSystems, platform::open_text, ui::ViewSystems};

pub(super) fn plugin(app: &mut App) {
    use LiveStep::*;

    let early = (Load, Open, Receive, Follow).chain().after(open_text);
    let late = (Act, Send, Save, Show, List).chain().before(ViewSystems);
    // Each set checks the condition separately, since the game can be left between the two.
    let on_board = (Follow, Act).distributive_run_if(resource_exists::<LiveGame>);
    app.init_resource::<OffBoardGames>()
        .configure_sets(Update, early.in_set(GameSystems::Input))
        .configure_sets(Update, late.in_set(GameSystems::Present))
        .configure_sets(Update, on_board);
}

/// The first four are in `GameSystems::Input`, and the others come after the outcome.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum LiveStep {
    /// Games are loaded from the save, at launch and when another window has changed it.
    Load,
    /// Invitations are opened.
    Open,
    Receive,
    /// The board is updated to show the signed game.
    Follow,
    /// The player's move and commands are signed.
    Act,
    Send,
    Save,
    /// The note and the panels are updated.
    Show,
    /// The list of games is updated from the saved ones.
    List,
}

/// The live game on the board. This resource exists only while there is one.
#[derive(Resource, Deref, DerefMut)]
pub(super) struct LiveGame {
    #[deref]
    pub game: FollowedGame,
    pub error: Option<RelayError>,
}

/// The live games that are not on the board, but still need a connection.
#[derive(Resource, Default)]
pub(super) struct OffBoardGames(pub Vec<FollowedGame>);

#[derive(SystemParam)]
pub(super) struct FollowedGames<'w> {
    pub on_board: Option<ResMut<'w, LiveGame>>,
    pub off_board: ResMut<'w, OffBoardGames>,
}

impl FollowedGames<'_> {
    /// The game on the board comes first.
    pub(super) fn iter_mut(&mut self) -> impl Iterator<Item = &mut FollowedGame> {
        let on_board = self.on_board.as_mut().map(|live| &mut live.game);
        on_board.into_iter().chain(&mut self.off_board.0)
    }
}
