//! The lines that a side could still complete, and proofs that it never will.

use arrayvec::ArrayVec;

use super::cell_set::{CellIndex, MOST_CELLS, bits};
use super::geometry::{Lane, MARGIN};
use super::search_board::{SearchBoard, Side};

/// The weight of a complete line. Each missing mark halves it.
const COMPLETE: u32 = 1 << 20;

/// The limit that lets a set of spans fit in one `u64`. More spans can seldom be paired anyway.
const MOST_PAIRED: usize = 64;

/// A place for a line that holds none of the opponent's marks.
struct Span {
    lane: Lane,
    gaps: u64,
}

impl Span {
    fn weight(&self) -> u32 {
        COMPLETE >> self.gaps.count_ones()
    }

    fn cells(&self) -> impl Iterator<Item = CellIndex> {
        bits(self.gaps).map(|bit| self.lane.cell(bit))
    }
}

/// All the spans that one side has time to fill.
pub(super) struct Spans<'a> {
    board: &'a SearchBoard,
    side: Side,
    /// How many more marks the side can play.
    moves: usize,
}

impl<'a> Spans<'a> {
    /// Stands for the spans that `side` could fill by the time the board holds `end` marks.
    pub(super) fn of(board: &'a SearchBoard, side: Side, end: usize) -> Self {
        let is_to_move = side == board.turn();
        let moves = (end.saturating_sub(board.filled()) + usize::from(is_to_move)) / 2;
        Self { board, side, moves }
    }

    fn for_each(&self, mut visit: impl FnMut(Span)) {
        let line = usize::from(self.board.rules().line_length());
        for (&lane, marks) in self.board.lanes() {
            for start in MARGIN..(MARGIN + lane.length + 1).saturating_sub(line) {
                let span = ((1 << line) - 1) << start;
                let gaps = span & !marks[self.side];
                if span & marks[1 - self.side] == 0 && gaps.count_ones() as usize <= self.moves {
                    visit(Span { lane, gaps });
                }
            }
        }
    }

    /// Returns, for each cell, the total weight of both sides' spans through it.
    pub(super) fn weights(board: &SearchBoard, end: usize) -> [u32; MOST_CELLS] {
        let mut weights = [0; MOST_CELLS];
        for side in 0..2 {
            Spans::of(board, side, end).for_each(|span| {
                let weight = span.weight();
                span.cells().for_each(|cell| weights[cell] += weight);
            });
        }
        weights
    }

    pub(super) fn count(&self) -> usize {
        let mut count = 0;
        self.for_each(|_| count += 1);
        count
    }

    /// Whether the opponent is sure to be able to block every span. It is not inlined, which keeps
    /// its arrays off the stack while the solver goes deeper.
    #[inline(never)]
    pub(super) fn can_be_blocked(&self) -> bool {
        let mut total = 0;
        let mut spans = ArrayVec::<Span, MOST_PAIRED>::new();
        let mut has_too_many = false;
        self.for_each(|span| {
            total += span.weight();
            has_too_many |= spans.try_push(span).is_err();
        });
        // Erdős and Selfridge: a blocker who always takes the heaviest cell removes as much weight
        // as the next move can add, so a total that is short of a complete line stays short.
        let is_to_move = self.side == self.board.turn();
        total << u32::from(is_to_move) < COMPLETE
            || !has_too_many && can_be_paired(spans.len(), |index| spans[index].cells())
    }
}

/// Tries to give each span a pair of its empty cells, with no cell in two pairs. A blocker can then
/// answer a mark in one cell of a pair by taking the other. It is greedy and may miss a pairing.
fn can_be_paired<Cells>(span_count: usize, cells_of: impl Fn(usize) -> Cells) -> bool
where
    Cells: Iterator<Item = CellIndex>,
{
    // For each cell, the set of spans through it. The set is emptied once the cell is in a pair.
    let mut through = [0_u64; MOST_CELLS];
    let mut unpaired = 0;
    for index in 0..span_count {
        unpaired |= 1 << index;
        cells_of(index).for_each(|cell| through[cell] |= 1 << index);
    }
    loop {
        let is_free = |cell: &CellIndex| through[*cell] != 0;
        let free = |index: usize| cells_of(index).filter(is_free);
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
    fn can_be_paired(spans: &[&[usize]]) -> bool {
        super::can_be_paired(spans.len(), |index| spans[index].iter().copied())
    }

    #[test]
    fn spans_may_share_a_whole_pair_but_not_half_of_one() {
        assert!(can_be_paired(&[&[0, 1, 2], &[1, 2, 3]]));
        assert!(can_be_paired(&[&[0, 1], &[1, 2, 3]]));
        assert!(!can_be_paired(&[&[0, 1], &[1, 2]]));
        assert!(!can_be_paired(&[&[0]]));
    }
}
