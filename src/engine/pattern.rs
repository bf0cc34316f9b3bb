//! The pattern that a mark in an empty cell would make along one row, column or diagonal.

use Pattern::*;

/// The names are Gomoku's, but the meaning holds for any length of line: a `Five` is a complete
/// line, a `Four` lacks one mark, a `Three` two, and a `Two` more. An open pattern has room to grow
/// at either end, so an `OpenFour` cannot be blocked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Pattern {
    Nothing,
    Two,
    OpenTwo,
    Three,
    OpenThree,
    Four,
    OpenFour,
    Five,
}

const ALL_PATTERNS: [Pattern; 8] = [
    Nothing, Two, OpenTwo, Three, OpenThree, Four, OpenFour, Five,
];

impl Pattern {
    /// Returns the pattern that a new mark makes, where `line` marks in a row win. `own` and
    /// `blocked` have a bit for each of `2 * line - 1` cells in a row, centred on the new mark.
    #[inline(never)]
    fn find(own: u64, blocked: u64, line: usize) -> Self {
        let own = own | 1 << (line - 1);
        let mut fewest = u32::MAX;
        let mut is_open = false;
        let mut first_gaps = 0;
        for start in 0..line {
            let span = ((1 << line) - 1) << start;
            if span & blocked != 0 {
                continue;
            }
            let gaps = span & !own;
            if gaps.count_ones() < fewest {
                fewest = gaps.count_ones();
                is_open = false;
                first_gaps = gaps;
            } else if gaps.count_ones() == fewest {
                // A pattern is open if a second way to finish it needs different cells.
                is_open |= gaps != first_gaps;
            }
        }
        let is_alone = fewest as usize >= line - 1;
        match (fewest, is_open) {
            (0, _) => Five,
            (1, true) => OpenFour,
            (1, false) => Four,
            (2, true) => OpenThree,
            (2, false) => Three,
            (4.., _) if is_alone => Nothing,
            (_, true) => OpenTwo,
            (_, false) => Two,
        }
    }
}

/// A cell's patterns in the four directions, for one side, packed into three bits each.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Patterns(pub(super) u16);

impl Patterns {
    pub(super) const COUNT: usize = 1 << 12;

    pub(super) const fn along(self, direction: usize) -> Pattern {
        ALL_PATTERNS[(self.0 >> (3 * direction) & 7) as usize]
    }

    pub(super) fn with(self, direction: usize, pattern: Pattern) -> Self {
        Self(self.0 & !(7 << (3 * direction)) | (pattern as u16) << (3 * direction))
    }
}

/// Finds patterns. For lines of up to five it caches them, since so few arrangements are possible.
pub(super) struct PatternFinder {
    line: usize,
    /// The cache, indexed by the marks around a cell.
    known: Vec<Option<[Pattern; 2]>>,
}

impl PatternFinder {
    pub(super) fn new(line: usize) -> Self {
        let size = if line <= 5 { 1 << (4 * line - 4) } else { 0 };
        let known = vec![None; size];
        Self { line, known }
    }

    /// Returns each side's pattern at one bit of a lane. A bit off the board is set for both.
    #[inline]
    pub(super) fn patterns(&mut self, [x, o]: [u64; 2], bit: usize) -> [Pattern; 2] {
        let line = self.line;
        let reach = line - 1;
        let [x, o] = [x, o].map(|marks| marks >> (bit - reach));
        let find = || [Pattern::find(x, o, line), Pattern::find(o, x, line)];
        if self.known.is_empty() {
            return find();
        }
        // The cell itself is always empty, so the index leaves it out.
        let half = (1 << reach) - 1;
        let around = |marks: u64| marks & half | marks >> 1 & half << reach;
        *self.known[(around(x) << (2 * reach) | around(o)) as usize].get_or_insert_with(find)
    }
}
