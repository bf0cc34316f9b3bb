//! The lines that a side could still complete, and proofs that it never will.

use super::geometry::{Lane, MARGIN};
use super::pairing;
use super::search_board::{SearchBoard, Side};
use super::spots::{Spot, bits};

/// The weight of a complete line. Each missing mark halves it.
const COMPLETE: u64 = 1 << 20;

/// A place for a line that holds none of the opponent's marks.
struct Span {
    lane: Lane,
    gaps: u64,
}

impl Span {
    fn weight(&self) -> u64 {
        COMPLETE >> self.gaps.count_ones()
    }

    fn spots(&self) -> impl Iterator<Item = Spot> {
        bits(self.gaps).map(|bit| self.lane.spot(bit))
    }
}

/// All the spans that one side has time to fill.
pub(super) struct Spans {
    spans: Vec<Span>,
    is_to_move: bool,
}

impl Spans {
    /// The spans that `side` could fill by the time the board holds `end` marks.
    pub(super) fn of(board: &SearchBoard, side: Side, end: usize) -> Self {
        let line = usize::from(board.rules().line_length());
        let is_to_move = side == board.turn();
        let moves = (end.saturating_sub(board.filled()) + usize::from(is_to_move)) / 2;
        let mut spans = Vec::with_capacity(32);
        for (&lane, marks) in board.lanes() {
            for start in MARGIN..(MARGIN + lane.length + 1).saturating_sub(line) {
                let span = ((1 << line) - 1) << start;
                let gaps = span & !marks[side];
                if span & marks[1 - side] == 0 && gaps.count_ones() as usize <= moves {
                    spans.push(Span { lane, gaps });
                }
            }
        }
        Self { spans, is_to_move }
    }

    /// For each cell, the weight of both sides' spans through it. A cell of no weight is dead.
    pub(super) fn weights(board: &SearchBoard, end: usize) -> Vec<u64> {
        let mut weights = vec![0; board.rules().cell_count()];
        for side in 0..2 {
            for span in Self::of(board, side, end).spans {
                let weight = span.weight();
                span.spots().for_each(|spot| weights[spot] += weight);
            }
        }
        weights
    }

    pub(super) fn count(&self) -> usize {
        self.spans.len()
    }

    /// Whether the opponent is sure to be able to block them all.
    pub(super) fn can_be_blocked(&self, board: &SearchBoard) -> bool {
        self.are_too_light() || self.can_be_paired(board)
    }

    /// Erdős and Selfridge: a blocker who always takes the heaviest cell removes at least as much
    /// weight as the next move can add, so a total that is short of a complete line stays short.
    fn are_too_light(&self) -> bool {
        let total: u64 = self.spans.iter().map(Span::weight).sum();
        total << u32::from(self.is_to_move) < COMPLETE
    }

    fn can_be_paired(&self, board: &SearchBoard) -> bool {
        if self.count() > pairing::MOST_SPANS {
            return false;
        }
        let gaps = |span: &Span| span.spots().collect();
        let gaps: Vec<Vec<Spot>> = self.spans.iter().map(gaps).collect();
        pairing::exists(&gaps, board.rules().cell_count())
    }
}
