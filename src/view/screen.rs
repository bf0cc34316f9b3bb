//! What is on the screen besides the game: a panel, the review and news.
//!
//! Input, the extras and the platform write these, and the view shows them. They exist whichever
//! of those plugins the app has.

use bevy::ecs::system::SystemParam;
use bevy::input_focus::{InputFocus, InputFocusVisible};
use bevy::prelude::*;
use bevy::state::app::StatesPlugin;
use bevy::state::state::FreelyMutableState;
use bevy::window::RequestRedraw;

use super::Advice;
use crate::game::{GameState, GameSystems, History, MarkPlaced, Player, Turn, Winner};
use crate::options;
use crate::rules::{Cell, Mark, SmallBoard};

/// Every plugin that uses this module or the options calls this; the first call adds them.
pub(crate) fn require(app: &mut App) {
    if !app.is_plugin_added::<StatesPlugin>() {
        app.add_plugins(StatesPlugin);
    }
    if !app.world().contains_resource::<Advice>() {
        app.add_plugins((plugin, options::plugin));
    }
}

fn plugin(app: &mut App) {
    let wake = (wake::<GameState>, wake::<Panel>, wake::<Review>);
    let dismiss = dismiss_notice.after(GameSystems::Outcome);
    app.init_state::<Panel>()
        .add_sub_state::<Review>()
        .init_resource::<Advice>()
        .init_resource::<Notice>()
        .init_resource::<LiveNote>()
        .init_resource::<FirstTap>()
        .init_resource::<ChosenBoard>()
        .init_resource::<Touched>()
        .init_resource::<InputFocus>()
        .init_resource::<InputFocusVisible>()
        .insert_resource(PlayerChoices(vec![Player::Human]))
        .add_message::<PlayerActed>()
        .add_message::<OutOfTurn>()
        .add_message::<RequestRedraw>()
        .add_systems(Update, dismiss.before(GameSystems::Present))
        .add_systems(Last, wake);
}

/// The panel that lies over the game.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Panel {
    #[default]
    Closed,
    Help,
    /// Who plays one side; choosing closes it.
    WhoPlays(Mark),
    /// The computer's levels, for a newcomer.
    Levels,
    PlayersPage,
    GamesPage,
    BoardPage,
    LookPage,
    /// All the themes, when the Look page has no room for them.
    Themes,
    ConfirmReset,
    YourGames,
    ConfirmDelete,
    /// A live game's link, as a QR code.
    Invitation,
    /// Whether to join a game through a relay that is not this game's own.
    ConfirmJoin,
    ConfirmLeave,
    /// What else a player can do with their seat in a live game.
    Seat,
    PrivateLink,
    ConfirmResign,
    RematchQuestion,
}

/// Whether a finished game is being looked through. This state exists only within `GameOver`.
#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(GameState = GameState::GameOver)]
pub(crate) enum Review {
    #[default]
    Closed,
    Open,
}

/// News about the save, a link or the clipboard. It stays until the player next does something.
#[derive(Resource, Debug, Default, PartialEq)]
pub(crate) struct Notice {
    pub text: Option<String>,
    /// It goes sooner if a save succeeds.
    pub is_until_saved: bool,
}

impl Notice {
    pub(crate) fn show(&mut self, text: impl Into<String>) {
        (self.text, self.is_until_saved) = (Some(text.into()), false);
    }
}

/// How a live game stands: whose turn it is, what the friend asks, or what is wrong.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct LiveNote(pub Option<String>);

/// The player did something other than move: pressed a button or its key, or opened a link.
#[derive(Message)]
pub(crate) struct PlayerActed;

/// A small cell that was tapped once, and waits for the tap that confirms it.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct FirstTap(pub Option<Cell>);

/// In ultimate, the small board that a digit has chosen, and that the next digit plays in.
#[derive(Resource, Default)]
pub(crate) struct ChosenBoard(pub Option<SmallBoard>);

/// The cell or the button that a finger is down on, and will press if it lifts.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct Touched(pub Option<Entity>);

/// Whom the player can choose for a side. The opponent adds its levels.
#[derive(Resource)]
pub(crate) struct PlayerChoices(pub Vec<Player>);

/// Whether a person may move now. A `SystemParam` bundles several of a system's parameters as one.
#[derive(SystemParam)]
pub(crate) struct HumanTurn<'w> {
    turn: Res<'w, Turn>,
    winner: Res<'w, Winner>,
    history: Res<'w, History>,
    panel: Res<'w, State<Panel>>,
}

impl HumanTurn<'_> {
    /// The mark that they would play: none on another's turn, under a panel, or after the end.
    pub(crate) fn mark(&self) -> Option<Mark> {
        let is_allowed = self.history.allows().moves && self.winner.get().is_none();
        let is_open = *self.panel == Panel::Closed && is_allowed;
        Some(self.turn.get()).filter(|&mark| is_open && self.history.players().is_human(mark))
    }
}

/// A person tried to move on another's turn, or after the end.
#[derive(Message)]
pub(crate) struct OutOfTurn;

/// [`HumanTurn`] for a person who is trying to move, and must be told if they may not.
#[derive(SystemParam)]
pub(crate) struct Mover<'w> {
    human: HumanTurn<'w>,
    refusals: MessageWriter<'w, OutOfTurn>,
}

impl Mover<'_> {
    pub(crate) fn mark(&mut self) -> Option<Mark> {
        let mark = self.human.mark();
        if mark.is_none() && *self.human.panel == Panel::Closed {
            self.refusals.write(OutOfTurn);
        }
        mark
    }
}

fn dismiss_notice(
    mut acted: MessageReader<PlayerActed>,
    mut placed: MessageReader<MarkPlaced>,
    history: Res<History>,
    mut notice: ResMut<Notice>,
) {
    let is_human = |placed: &&MarkPlaced| history.players().is_human(placed.mark);
    let deeds = placed.read().filter(is_human).count() + acted.read().count();
    // The player has yet to see a notice that is new.
    if deeds > 0 && !notice.is_changed() {
        notice.set_if_neq(Notice::default());
    }
}

/// A state changes at the start of the next frame, which a sleeping window would never draw.
fn wake<S: FreelyMutableState>(next: Res<NextState<S>>, mut redraw: MessageWriter<RequestRedraw>) {
    if !matches!(*next, NextState::Unchanged) {
        redraw.write(RequestRedraw);
    }
}
