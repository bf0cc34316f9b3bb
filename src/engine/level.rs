//! The four levels, and how the lower three fall short of the best play.

use std::{fmt, str::FromStr};

use bevy::reflect::Reflect;
use fastrand::Rng;

use super::Value;
use super::profile::Threat;
use super::search::MOVE;
use super::search_board::SearchBoard;
use super::spots::Spot;
use super::thinker::{Spent, Thinker};

/// How often, in a hundred, easy sees that the opponent is about to complete a line.
pub(super) const EASY_BLOCKS: u8 = 50;

/// How often, in a hundred, medium is as careless as easy, once no line is at stake.
const MEDIUM_LAPSES: u8 = 30;

/// How many of the best-looking moves a careless player picks from, and an attentive one.
const CARELESS_CHOICES: usize = 9;
const ATTENTIVE_CHOICES: usize = 4;

/// How well the computer plays. Every level takes a win in one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Reflect)]
#[non_exhaustive]
pub enum Level {
    /// Plays more or less where the action is, and often forgets to block.
    Easy,
    /// Always blocks a line and knows a good shape, but does not look ahead.
    Medium,
    /// Plays by shape, but sees a forced win or loss a few moves ahead.
    Hard,
    /// Searches for as long as it may, and plays perfectly where it can prove the value.
    Expert,
}

/// The text is not a level's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("that is not a level; the levels are easy, medium, hard and expert")]
#[non_exhaustive]
pub struct LevelError;

impl Level {
    /// Every level, weakest first.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard, Self::Expert];
}

fn easy_move(board: &SearchBoard, rng: &mut Rng) -> Spot {
    let can_win = !board.threats(board.turn(), Threat::Line).is_empty();
    let overlooks = !can_win && board.faces(Threat::Line) && rng.u8(..100) >= EASY_BLOCKS;
    let moves = if overlooks {
        board.empty()
    } else {
        board.unhurried_moves()
    };
    careless(board, &board.ranked(moves, rng), rng)
}

fn medium_move(board: &SearchBoard, rng: &mut Rng) -> Spot {
    let moves = board.ranked(board.unhurried_moves(), rng);
    let lapses = rng.u8(..100) < MEDIUM_LAPSES;
    let pick = if lapses { careless } else { attentive };
    pick(board, &moves, rng)
}

fn careless(board: &SearchBoard, ranked: &[Spot], rng: &mut Rng) -> Spot {
    // Under misère the best-looking moves are too good: nearly any safe cell will do.
    let choices = if board.rules().is_misere() {
        ranked.len()
    } else {
        ranked.len().min(CARELESS_CHOICES)
    };
    ranked[rng.u32(..choices as u32) as usize]
}

/// The best-looking move, unless another looks nearly as good.
fn attentive(board: &SearchBoard, ranked: &[Spot], rng: &mut Rng) -> Spot {
    let blurred = |&&spot: &&Spot| -board.appeal(spot) * rng.i32(25..=100);
    let choices = ranked.iter().take(ATTENTIVE_CHOICES);
    *choices.min_by_key(blurred).unwrap_or(&ranked[0])
}

impl Thinker {
    /// A lower level's move in the classic game.
    pub(super) async fn play_as(
        &mut self,
        level: Level,
        moves: &[Spot],
        rng: &mut Rng,
    ) -> Result<Spot, Spent> {
        match level {
            Level::Easy => Ok(easy_move(&self.board, rng)),
            Level::Medium => Ok(medium_move(&self.board, rng)),
            Level::Hard | Level::Expert => self.look_ahead(moves.to_vec(), rng).await,
        }
    }

    /// Hard's move: a good-looking one, unless a shallow search finds a win, or shows it to lose.
    async fn look_ahead(&mut self, mut moves: Vec<Spot>, rng: &mut Rng) -> Result<Spot, Spent> {
        let mut choice = attentive(&self.board, &moves, rng);
        if self.board.verdict().is_none() {
            let best = self.search_root(&mut moves, 2 * MOVE, |_, _| {}).await?;
            let own = self.search_root(&mut [choice], MOVE, |_, _| {}).await?;
            if Value::proved_by(best) == Some(Value::Win)
                || Value::proved_by(own) == Some(Value::Loss)
            {
                choice = moves[0];
            }
        }
        Ok(choice)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
        })
    }
}

impl FromStr for Level {
    type Err = LevelError;

    fn from_str(name: &str) -> Result<Self, LevelError> {
        let is_named = |level: &Self| level.to_string().eq_ignore_ascii_case(name);
        Self::ALL.iter().copied().find(is_named).ok_or(LevelError)
    }
}
