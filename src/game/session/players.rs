//! Who plays X and O.

use std::{fmt, str::FromStr};

use bevy::{ecs::intern::Interner, reflect::Reflect};
use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, utf8_percent_encode};

use crate::engine::Level;
use crate::rules::Mark;

/// The characters of a bot's name that are percent-encoded, so that a player prints as one word.
const ENCODED: &AsciiSet = &CONTROLS.add(b' ').add(b'%');

/// Who chooses one side's moves. It prints as `human`, a level's name, `bot:` and a bot's name, or
/// `friend`. Parsing accepts all of those but `friend`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Reflect)]
#[non_exhaustive]
pub enum Player {
    /// Someone with a pointer, keys or a screen reader.
    #[default]
    Human,
    /// The engine.
    Computer(Level),
    /// The bot that was added under this name. If there is none, its turn waits for another player.
    Bot(&'static str),
    /// Someone at another screen. A command that names one gets a human instead.
    #[non_exhaustive]
    Friend,
}

impl Player {
    /// Whether it is a level or a bot, and so no person.
    pub(crate) fn is_automatic(self) -> bool {
        matches!(self, Self::Computer(_) | Self::Bot(_))
    }
}

/// The text is not a player's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a player is human, easy, medium, hard or expert")]
#[non_exhaustive]
pub struct PlayerError;

/// The two players of a game. The default is two humans.
///
/// Two humans, or two equal computers, are told apart so that the score can follow them. So after a
/// rematch the value differs from the one before, although [`Self::get`] gives the same answers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Reflect)]
pub struct Players {
    x: Player,
    o: Player,
    /// Tells two humans, or two equal computers, apart: the first of them now plays O.
    swapped: bool,
}

impl Players {
    /// `x` against `o`.
    pub const fn new(x: Player, o: Player) -> Self {
        let swapped = false;
        Self { x, o, swapped }
    }

    /// Who plays this mark.
    pub const fn get(self, mark: Mark) -> Player {
        match mark {
            Mark::X => self.x,
            Mark::O => self.o,
        }
    }

    pub(crate) fn is_human(self, mark: Mark) -> bool {
        self.get(mark) == Player::Human
    }

    /// Whether no person plays either side.
    pub(crate) fn are_automatic(self) -> bool {
        self.x.is_automatic() && self.o.is_automatic()
    }

    /// Whether each side has the same kind of player.
    pub(crate) fn has_same_kinds(self, other: Self) -> bool {
        (self.x, self.o) == (other.x, other.o)
    }

    /// Whether X and O are the same kind of player, such as two humans.
    pub(crate) fn are_alike(self) -> bool {
        self.x == self.o
    }

    pub(crate) fn with(self, mark: Mark, player: Player) -> Self {
        match mark {
            Mark::X => Self::new(player, self.o),
            Mark::O => Self::new(self.x, player),
        }
    }

    /// Replaces each `Friend` with a `Human`, for a game that is played at this screen alone.
    pub(super) fn local(self) -> Self {
        let friends = [Mark::X, Mark::O].into_iter();
        let friends = friends.filter(|&mark| self.get(mark) == Player::Friend);
        friends.fold(self, |players, mark| players.with(mark, Player::Human))
    }

    /// Returns the same two players with their sides swapped.
    pub(crate) fn swap(self) -> Self {
        let (x, o) = (self.o, self.x);
        let swapped = self.are_alike() && !self.swapped;
        Self { x, o, swapped }
    }

    /// Returns 0 or 1 for whoever plays `mark`. A player keeps that number when sides are swapped.
    pub(crate) fn number(self, mark: Mark) -> usize {
        let first_plays_o = self.swapped || self.o < self.x;
        usize::from(first_plays_o == (mark == Mark::X))
    }

    pub(crate) fn has_friend(self) -> bool {
        self.sorted().contains(&Player::Friend)
    }

    /// The players in the order of their numbers.
    pub(crate) fn sorted(self) -> [Player; 2] {
        [self.x.min(self.o), self.x.max(self.o)]
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Human => f.write_str("human"),
            Self::Computer(level) => level.fmt(f),
            Self::Bot(name) => write!(f, "bot:{}", utf8_percent_encode(name, ENCODED)),
            Self::Friend => f.write_str("friend"),
        }
    }
}

impl FromStr for Player {
    type Err = PlayerError;

    fn from_str(name: &str) -> Result<Self, PlayerError> {
        if name.eq_ignore_ascii_case("human") {
            return Ok(Self::Human);
        }
        if let Some(bot) = name.strip_prefix("bot:") {
            // Each name is stored once and for good, which lets a `Player` be `Copy`.
            static NAMES: Interner<str> = Interner::new();
            let bot = percent_decode_str(bot).decode_utf8_lossy();
            return Ok(Self::Bot(NAMES.intern(&bot).0));
        }
        name.parse().map(Self::Computer).map_err(|_| PlayerError)
    }
}
