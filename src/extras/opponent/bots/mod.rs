//! Bots are players that somebody else has written: a plugin's function, or a program.

mod function;
#[cfg(not(target_arch = "wasm32"))]
mod process;
#[cfg(not(target_arch = "wasm32"))]
mod program;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{OpponentStep, ThinksInFrame, thinker::Search, words};
use crate::game::{History, Player};
use crate::{platform::Alarm, prelude::*, ui::Notice, view::options::PlayerChoices};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<AddedBots>()
        .add_systems(PreStartup, offer_bots)
        .add_systems(Update, report_absent_bot.in_set(OpponentStep::Bots));
}

/// A player of your own making. Give it to [`AddBot::add_bot`].
///
/// ```
/// use bevy::prelude::*;
/// use tictactoe::prelude::*;
///
/// async fn first_cell(position: Position) -> Option<Cell> {
///     position.legal_moves().next()
/// }
///
/// App::new().add_bot(Bot::new("First", first_cell));
/// ```
pub struct Bot {
    name: &'static str,
    mind: Box<dyn Mind>,
}

/// Gives Bevy's [`App`] a method that adds a bot to the game.
pub trait AddBot {
    /// Offers the bot beside the levels, as [`Player::Bot`]. It replaces any bot of the same name.
    fn add_bot(&mut self, bot: Bot) -> &mut Self;
}

impl Bot {
    /// A bot that plays the cell that `choose` returns, in a game that is not over. The `name` is on
    /// its card, and its score and its games are saved under it.
    ///
    /// On a desktop `choose` runs on a thread of its own, and may take as long as it likes. A page
    /// has only one thread, so a slow bot should await Bevy's `yield_now` every millisecond or so.
    /// That is also where a bot is stopped once its move is no longer wanted.
    pub fn new<F>(
        name: &'static str,
        choose: impl Fn(Position) -> F + Send + Sync + 'static,
    ) -> Self
    where
        F: Future<Output = Option<Cell>> + Send + 'static,
    {
        let mind = Box::new(function::Function::new(choose));
        Self { name, mind }
    }

    /// A bot that is a program, which the system's shell starts with `command` at its first turn.
    /// `docs/bots.md` says what the program reads and writes.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn program(name: &'static str, command: &str) -> Self {
        let mind = Box::new(program::Program::new(command));
        Self { name, mind }
    }
}

impl AddBot for App {
    fn add_bot(&mut self, bot: Bot) -> &mut Self {
        let mut added = self.world_mut().get_resource_or_init::<AddedBots>();
        added.0.retain(|other| other.name != bot.name);
        added.0.push(bot);
        self
    }
}

/// What chooses a bot's moves.
trait Mind: Send + Sync {
    /// Asks for a move. `in_frame` says that a function is not to get a thread.
    fn ask(&self, position: Position, alarm: &Alarm, in_frame: bool) -> Box<dyn Reply>;
}

/// The answer to one turn, which comes later. Dropping it withdraws the question.
pub(super) trait Reply: Send + Sync {
    /// Returns the answer once there is one, and is not called again after that.
    fn poll(&mut self) -> Option<Result<Cell, BotFailure>>;

    /// Whether it must be polled in every frame. If not, it wakes the window when it has the answer.
    fn needs_frames(&self) -> bool {
        false
    }
}

impl Reply for Search {
    fn poll(&mut self) -> Option<Result<Cell, BotFailure>> {
        self.take_report()?.best_move.best.map(Ok)
    }
}

#[cfg_attr(
    target_arch = "wasm32",
    allow(dead_code, reason = "a page has no programs")
)]
pub(super) enum BotFailure {
    /// A function returned `None` or panicked, or a program was ended by a signal.
    NoMove,
    Illegal(Cell),
    NotFound,
    CannotStart,
    Exited(i32),
    NotACell(String),
    WritesTooMuch,
}

#[derive(Resource, Default)]
struct AddedBots(Vec<Bot>);

#[derive(SystemParam)]
pub(super) struct Bots<'w> {
    added: Res<'w, AddedBots>,
    in_frame: Option<Res<'w, ThinksInFrame>>,
}

impl Bots<'_> {
    /// Whether the player is a bot that this program lacks. A save may name one.
    pub(super) fn lacks(&self, player: Player) -> bool {
        matches!(player, Player::Bot(name) if self.find(name).is_none())
    }

    pub(super) fn ask(
        &self,
        name: &str,
        position: Position,
        alarm: &Alarm,
    ) -> Option<Box<dyn Reply>> {
        let in_frame = self.in_frame.is_some();
        Some(self.find(name)?.mind.ask(position, alarm, in_frame))
    }

    fn find(&self, name: &str) -> Option<&Bot> {
        self.added.0.iter().find(|bot| bot.name == name)
    }
}

fn offer_bots(added: Res<AddedBots>, mut choices: ResMut<PlayerChoices>) {
    let bots = added.0.iter().map(|bot| Player::Bot(bot.name));
    choices.0.extend(bots);
}

fn report_absent_bot(
    history: Res<History>,
    bots: Bots,
    mut set: MessageReader<PositionSet>,
    mut notice: ResMut<Notice>,
) {
    let is_another_game = |set: &&PositionSet| !matches!(set.cause, Cause::Undo | Cause::Review);
    let mut players = history.players().sorted().into_iter();
    if set.read().filter(is_another_game).count() > 0
        && let Some(absent) = players.find(|&player| bots.lacks(player))
    {
        notice.show(words::absent_bot(absent));
    }
}
