//! What a survey's findings say about each move. Proofs and guesses have separate enum variants.

use super::survey::{Finding, HOPELESS, Survey};
use super::{Value, value::Rating};
use crate::rules::{Cell, Mark, Position};

/// The drop in rating that counts as a slip. A smaller one may be noise.
const SLIP: Rating = 250;

/// What a move did to its player's chances.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    /// The move kept a win, or a draw.
    Kept(Value),
    /// The move in this cell was better, or seems so.
    Mistake(MistakeKind, Cell),
    /// Every move loses. The move with this index lost the game; `None` if it began lost.
    AlreadyLost(Option<usize>),
    /// Every move loses. The game was lost by the move with this index, or perhaps earlier.
    LostBy(usize),
    /// The move loses, and no defence has been found.
    NoDefence,
    /// Nothing is known but the [`Standing`] after the move.
    Open,
}

/// What is wrong with a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MistakeKind {
    /// It is proved that the player `had` one value, and that the move `left` a lower one.
    ThrewAway { had: Value, left: Value },
    /// The better move is proved to win. The played move's value is not proved.
    MissedWin,
    /// The played move is proved to lose. The better move seems to hold, but that is not proved.
    Loses,
    /// The played move only seems worse than the better move.
    Slip,
}

/// Who is likely to win.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Standing {
    /// With best play this side wins or, for `None`, the game is drawn.
    Proved(Option<Mark>),
    /// This side seems ahead, by a lead from 0 to 1. At 1 the other side looks hopeless.
    Estimated(Mark, f32),
    Unknown,
}

impl MistakeKind {
    /// Whether another move is proved to be better.
    pub(crate) fn is_proved(self) -> bool {
        matches!(self, Self::ThrewAway { .. })
    }

    /// Returns the value of the better move, if it is proved.
    pub(crate) fn had(self) -> Option<Value> {
        match self {
            Self::ThrewAway { had, .. } => Some(had),
            Self::MissedWin => Some(Value::Win),
            Self::Loses | Self::Slip => None,
        }
    }

    /// Returns the value of the move that was played, if it is proved.
    pub(crate) fn left(self) -> Option<Value> {
        match self {
            Self::ThrewAway { left, .. } => Some(left),
            Self::Loses => Some(Value::Loss),
            Self::MissedWin | Self::Slip => None,
        }
    }
}

impl Finding {
    /// Returns how the game stands, if this is the finding for a position with `mover` to move.
    pub(crate) fn standing(self, mover: Mark) -> Standing {
        match (self.value, self.rating) {
            (Some(Value::Win), _) => Standing::Proved(Some(mover)),
            (Some(Value::Loss), _) => Standing::Proved(Some(mover.other())),
            (Some(Value::Draw), _) => Standing::Proved(None),
            (None, Some(rating)) => {
                let leader = if rating > 0 { mover } else { mover.other() };
                let lead = rating.abs().min(HOPELESS) as f32 / HOPELESS as f32;
                Standing::Estimated(leader, lead)
            }
            (None, None) => Standing::Unknown,
        }
    }
}

impl Survey {
    pub(crate) fn verdict(&self, index: usize) -> Verdict {
        use Value::*;

        let before = self.findings[index];
        let after = self.findings[index + 1].flipped();
        let played = self.game().moves()[index];
        let other = before.best.filter(|&best| best != played);
        let drop = before.rating.zip(after.rating).map(|(old, new)| old - new);
        let is_slip = after.looks_lost() || drop >= Some(SLIP) && after.rating < Some(HOPELESS);
        let has_defence = other.is_some() && !before.looks_lost();
        let kind = match (before.value, after.value) {
            (Some(Loss), _) => return self.when_lost(index),
            (Some(had), Some(left)) if had == left => return Verdict::Kept(had),
            (Some(had), Some(left)) => MistakeKind::ThrewAway { had, left },
            (Some(Win), None) => MistakeKind::MissedWin,
            (None, Some(Loss)) if !has_defence => return Verdict::NoDefence,
            (None, Some(Loss)) => MistakeKind::Loses,
            (_, None) if is_slip && !before.looks_lost() => MistakeKind::Slip,
            _ => return Verdict::Open,
        };
        other.map_or(Verdict::Open, |better| Verdict::Mistake(kind, better))
    }

    pub(crate) fn mistake(&self, index: usize) -> Option<MistakeKind> {
        match self.verdict(index) {
            Verdict::Mistake(kind, _) => Some(kind),
            _ => None,
        }
    }

    /// Returns how the game stands after this move.
    pub(crate) fn standing(&self, index: usize) -> Standing {
        self.findings[index + 1].standing(Mark::after(index + 1))
    }

    /// Returns the value of this move for its player, if it is proved.
    pub(crate) fn value_of(&self, index: usize) -> Option<Value> {
        self.findings[index + 1].flipped().value
    }

    /// Whether this move's player seems lost in every later position, whoever is to move in it. The
    /// player's own turns are checked too, since the opponent may have blundered just before. This
    /// is true of at most one mistake by each side, because a move in a game that already seems
    /// lost does not count as a mistake.
    pub(crate) fn was_last_chance(&self, index: usize) -> bool {
        let player = Mark::after(index);
        let mut later = self.findings.iter().enumerate().skip(index + 1);
        later.all(|(moves, finding)| match Mark::after(moves) == player {
            true => finding.looks_lost(),
            false => finding.flipped().looks_lost(),
        })
    }

    /// Returns a move that is proved to win in `position`, if the game passed through there.
    pub(crate) fn winning_move(&self, position: &Position) -> Option<Cell> {
        let is_in_game = self.game().moves().starts_with(position.moves());
        let finding = is_in_game.then(|| self.findings[position.moves().len()])?;
        finding.best.filter(|_| finding.value == Some(Value::Win))
    }

    fn when_lost(&self, index: usize) -> Verdict {
        let mut turns = (0..=index).rev().step_by(2);
        match turns.find(|&turn| self.findings[turn].value != Some(Value::Loss)) {
            Some(last) if self.findings[last].value.is_none() => Verdict::LostBy(last),
            last => Verdict::AlreadyLost(last),
        }
    }
}
