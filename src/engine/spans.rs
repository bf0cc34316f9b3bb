//! The lines that a side could still complete, and proofs that it never will.

use super::cell_set::{CellIndex, bits};
use super::geometry::{Lane, MARGIN};
use super::search_board::{SearchBoard, Side};

/// The weight of a complete line. Each missing mark halves it.
const COMPLETE: u64 = 1 << 20;

/// The limit that lets a set of spans fit in one `u64`. More spans can seldom be paired anyway.
const MOST_PAIRED: usize = 64;

/// A place for a line that holds none of the opponent's marks.
struct Span {
    lane: Lane,
    gaps: u64,
}

impl Span {
    fn weight(&self) -> u64 {
        COMPLETE >> self.gaps.count_ones()
    }

    fn cells(&self) -> impl Iterator<Item = CellIndex> {
        bits(self.gaps).map(|bit| self.lane.cell(bit))
    }
}

/// All the spans that one side has time to fill.
pub(super) struct Spans {
    spans: Vec<Span>,
    is_to_move: bool,
}

impl Spans {
    /// Finds the spans that `side` could fill by the time the board holds `end` marks.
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

    /// Returns, for each cell, the total weight of both sides' spans through it.
    pub(super) fn weights(board: &SearchBoard, end: usize) -> Vec<u64> {
        let mut weights = vec![0; board.rules().cell_count()];
        for side in 0..2 {
            for span in Self::of(board, side, end).spans {
                let weight = span.weight();
                span.cells().for_each(|cell| weights[cell] += weight);
            }
        }
        weights
    }

    pub(super) fn count(&self) -> usize {
        self.spans.len()
    }

    /// Whether the opponent is sure to be able to block every span.
    pub(super) fn can_be_blocked(&self, board: &SearchBoard) -> bool {
        // Erdős and Selfridge: a blocker who always takes the heaviest cell removes as much weight
        // as the next move can add, so a total that is short of a complete line stays short.
        let total: u64 = self.spans.iter().map(Span::weight).sum();
        if total << u32::from(self.is_to_move) < COMPLETE {
            return true;
        } else if self.count() > MOST_PAIRED {
            return false;
        }
        let gaps = Vec::from_iter(self.spans.iter().map(|span| span.cells().collect()));
        can_be_paired(&gaps, board.rules().cell_count())
    }
}

/// Tries to give each span a pair of its empty cells, with no cell in two pairs. A blocker can then
/// answer a mark in one cell of a pair by taking the other. It is greedy and may miss a pairing.
fn can_be_paired(spans: &[Vec<CellIndex>], cell_count: usize) -> bool {
    // For each cell, the set of spans through it. The set is emptied once the cell is in a pair.
    let mut through = vec![0_u64; cell_count];
    let mut unpaired = 0;
    for (index, span) in spans.iter().enumerate() {
        unpaired |= 1 << index;
        span.iter().for_each(|&cell| through[cell] |= 1 << index);
    }
    loop {
        let is_free = |cell: &CellIndex| through[*cell] != 0;
        let free = |index: usize| spans[index].iter().copied().filter(is_free);
        let Some(tightest) = bits(unpaired).min_by_key(|&index| free(index).count()) else {
            return true;
        };
        // A good pair serves many spans, and takes a cell from few that it does not serve.
        let merit = |pair: &[CellIndex; 2]| {
            let [first, second] = pair.map(|cell| through[cell] & unpaired);
            3 * (first & second).count_ones() as i32 - (first ^ second).count_ones() as i32
        };
        let below = |high| free(tightest).filter(move |&low| low < high);
        let pairs = free(tightest).flat_map(|high| below(high).map(move |low| [high, low]));
        let Some([high, low]) = pairs.max_by_key(merit) else {
            return false;
        };
        unpaired &= !(through[high] & through[low]);
        through[high] = 0;
        through[low] = 0;
    }
}

#[cfg(test)]
mod tests {
    use super::can_be_paired;

    #[test]
    fn spans_may_share_a_whole_pair_but_not_half_of_one() {
        assert!(can_be_paired(&[vec![0, 1, 2], vec![1, 2, 3]], 4));
        assert!(can_be_paired(&[vec![0, 1], vec![1, 2, 3]], 4));
        assert!(!can_be_paired(&[vec![0, 1], vec![1, 2]], 4));
        assert!(!can_be_paired(&[vec![0]], 4));
    }
}
