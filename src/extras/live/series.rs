//! The state of a series of games between two players, and the steps that change it.

use serde::{Deserialize, Serialize};

use crate::rules::{Cell, Mark, Outcome, Position, Rules};

/// The host is the player who sent the invitation, and the guest is the one who accepted it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Seat {
    Host,
    Guest,
}

impl Seat {
    pub(super) const BOTH: [Self; 2] = [Self::Host, Self::Guest];

    pub(super) fn other(self) -> Self {
        match self {
            Self::Host => Self::Guest,
            Self::Guest => Self::Host,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct SeriesState {
    /// How many moves, take-backs and rematches there have been. It only ever grows.
    pub step: u32,
    /// The earlier games: the host's wins, the guest's, and the ties.
    pub score: [u32; 3],
    pub game: Position,
}

impl SeriesState {
    pub(super) fn new(rules: Rules) -> Self {
        Self {
            step: 0,
            score: [0; 3],
            game: Position::new(rules),
        }
    }

    /// The host is X in the first game, and each rematch swaps the sides.
    pub(super) fn seat_of(&self, mark: Mark) -> Seat {
        let is_swapped = self.score.iter().filter(|&games| games % 2 == 1).count() % 2 == 1;
        let is_host = (mark == Mark::X) != is_swapped;
        if is_host { Seat::Host } else { Seat::Guest }
    }

    pub(super) fn mark_of(&self, seat: Seat) -> Mark {
        let is_x = self.seat_of(Mark::X) == seat;
        if is_x { Mark::X } else { Mark::O }
    }

    /// The state after a move, if it is that player's turn and the rules allow it.
    pub(super) fn after_move(&self, mover: Seat, cell: Cell) -> Option<Self> {
        let game = self.game.after(cell);
        let game = game.filter(|_| self.seat_of(self.game.turn()) == mover)?;
        self.next(self.score, game)
    }

    /// How the present game has ended: on the board, or else by this player's resignation.
    pub(super) fn outcome(&self, resigner: Option<Seat>) -> Option<Outcome> {
        let winner = resigner.map(|seat| self.mark_of(seat.other()));
        self.game.outcome().or(winner.map(Outcome::Win))
    }

    /// The state that a player can ask for: their last move undone or, after the end, a rematch.
    pub(super) fn asked_for_by(&self, asker: Seat, resigner: Option<Seat>) -> Option<Self> {
        match self.outcome(resigner) {
            Some(outcome) => self.next(self.score_with(outcome), Position::new(self.game.rules())),
            None => self.next(self.score, self.game.rewound_to(self.last_move_by(asker)?)),
        }
    }

    /// The score once the present game has ended like this.
    pub(super) fn score_with(&self, outcome: Outcome) -> [u32; 3] {
        let mut score = self.score;
        let count = match outcome {
            Outcome::Win(mark) => &mut score[self.seat_of(mark) as usize],
            Outcome::Tie => &mut score[2],
        };
        *count = count.saturating_add(1);
        score
    }

    /// Returns the index of the last move that the player in `seat` made.
    pub(super) fn last_move_by(&self, seat: Seat) -> Option<usize> {
        (0..self.game.moves().len()).rfind(|&index| self.seat_of(Mark::after(index)) == seat)
    }

    /// Whether `later` is this state, or this state after one move by `mover`.
    pub(super) fn leads_to(&self, later: &Self, mover: Seat) -> bool {
        let last = later.game.moves().last();
        let after = last.and_then(|&cell| self.after_move(mover, cell));
        self == later || after.as_ref() == Some(later)
    }

    fn next(&self, score: [u32; 3], game: Position) -> Option<Self> {
        let step = self.step.checked_add(1)?;
        Some(Self { step, score, game })
    }
}
