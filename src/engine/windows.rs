//! The lines that a side could still complete, and proofs that it never will.

use super::{
    board::{Board, Side},
    geometry::{Lane, MARGIN},
    pairing,
    spots::{Spot, bits},
};

/// The weight of a complete line. Each missing mark halves it.
const COMPLETE: u64 = 1 << 20;

/// A place for a line that holds none of the opponent's marks.
struct Window {
    lane: Lane,
    gaps: u64,
}

impl Window {
    fn weight(&self) -> u64 {
        COMPLETE >> self.gaps.count_ones()
    }

    fn spots(&self) -> impl Iterator<Item = Spot> {
        bits(self.gaps).map(|bit| self.lane.spot(bit))
    }
}

/// All the windows that one side has time to fill.
pub(super) struct Windows {
    windows: Vec<Window>,
    is_to_move: bool,
}

impl Windows {
    /// The windows that `side` could fill by the time the board holds `end` marks.
    pub(super) fn of(board: &Board, side: Side, end: usize) -> Self {
        let line = usize::from(board.rules().line_length());
        let is_to_move = side == board.turn();
        let moves = (end.saturating_sub(board.filled()) + usize::from(is_to_move)) / 2;
        let mut windows = Vec::with_capacity(32);
        for (&lane, marks) in board.lanes() {
            for start in MARGIN..(MARGIN + lane.length + 1).saturating_sub(line) {
                let window = ((1 << line) - 1) << start;
                let gaps = window & !marks[side];
                if window & marks[1 - side] == 0 && gaps.count_ones() as usize <= moves {
                    windows.push(Window { lane, gaps });
                }
            }
        }
        Self {
            windows,
            is_to_move,
        }
    }

    /// For each cell, the weight of both sides' windows through it. A cell of no weight is dead.
    pub(super) fn weights(board: &Board, end: usize) -> Vec<u64> {
        let mut weights = vec![0; board.rules().cell_count()];
        for side in 0..2 {
            for window in Self::of(board, side, end).windows {
                let weight = window.weight();
                window.spots().for_each(|spot| weights[spot] += weight);
            }
        }
        weights
    }

    pub(super) fn count(&self) -> usize {
        self.windows.len()
    }

    /// Whether the opponent is sure to be able to block them all.
    pub(super) fn can_be_blocked(&self, board: &Board) -> bool {
        self.are_too_light() || self.can_be_paired(board)
    }

    /// Erdős and Selfridge: a blocker who always takes the heaviest cell removes at least as much
    /// weight as the next move can add, so a total that is short of a complete line stays short.
    fn are_too_light(&self) -> bool {
        let total: u64 = self.windows.iter().map(Window::weight).sum();
        total << u32::from(self.is_to_move) < COMPLETE
    }

    fn can_be_paired(&self, board: &Board) -> bool {
        if self.count() > pairing::MOST_WINDOWS {
            return false;
        }
        let gaps = |window: &Window| window.spots().collect();
        let gaps: Vec<Vec<Spot>> = self.windows.iter().map(gaps).collect();
        pairing::exists(&gaps, board.rules().cell_count())
    }
}
