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
    pub(super) fn find(own: u64, blocked: u64, line: usize) -> Self {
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
}

/// Both sides' [`Patterns`] in one cell: X's in the low half, and O's in the high half.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct CellPatterns(u32);

impl CellPatterns {
    pub(super) fn of(self, side: usize) -> Patterns {
        Patterns((self.0 >> (16 * side)) as u16)
    }

    /// Whether either side has a `Four` or more in one direction. Adding three to such a pattern
    /// carries into a fourth bit.
    pub(super) fn has_four(self, direction: usize) -> bool {
        ((self.0 >> (3 * direction) & 0x7_0007) + 0x3_0003) & 0x8_0008 != 0
    }

    /// Replaces both sides' patterns in one direction.
    pub(super) fn with(self, direction: usize, PatternPair(pair): PatternPair) -> Self {
        let pair = u32::from(pair);
        let both = (pair | pair << 13) & 0x7_0007;
        Self(self.0 & !(0x7_0007 << (3 * direction)) | both << (3 * direction))
    }
}

/// Both sides' patterns in one cell and one direction: X's in the low three bits, and O's above.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct PatternPair(u8);

impl PatternPair {
    pub(super) fn new(x: Pattern, o: Pattern) -> Self {
        Self(x as u8 | (o as u8) << 3)
    }
}
