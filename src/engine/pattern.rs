//! What a mark in an empty cell would make along one lane.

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

impl Pattern {
    pub(super) const ALL: [Self; 8] = [
        Self::Nothing,
        Self::Two,
        Self::OpenTwo,
        Self::Three,
        Self::OpenThree,
        Self::Four,
        Self::OpenFour,
        Self::Five,
    ];

    /// The pattern that a new mark makes in the middle of the lowest `2 * line - 1` bits.
    #[inline(never)]
    fn find(own: u64, blocked: u64, line: usize) -> Self {
        let own = own | 1 << (line - 1);
        let (mut fewest, mut is_open, mut last_gaps) = (u32::MAX, false, 0);
        for start in 0..line {
            let span = ((1 << line) - 1) << start;
            if span & blocked != 0 {
                continue;
            }
            let gaps = span & !own;
            if gaps.count_ones() < fewest {
                (fewest, is_open, last_gaps) = (gaps.count_ones(), false, gaps);
            } else if gaps.count_ones() == fewest {
                // A second way to finish, which needs another cell than the first.
                is_open |= gaps != last_gaps;
            }
        }
        let is_alone = fewest as usize >= line - 1;
        match (fewest, is_open) {
            (0, _) => Self::Five,
            (1, true) => Self::OpenFour,
            (1, false) => Self::Four,
            (2, true) => Self::OpenThree,
            (2, false) => Self::Three,
            (4.., _) if is_alone => Self::Nothing,
            (_, true) => Self::OpenTwo,
            (_, false) => Self::Two,
        }
    }
}

/// A cell's patterns in the four directions, for one side, packed into three bits each.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Patterns(pub(super) u16);

impl Patterns {
    pub(super) const COUNT: usize = 1 << 12;

    pub(super) const fn along(self, direction: usize) -> Pattern {
        Pattern::ALL[(self.0 >> (3 * direction) & 7) as usize]
    }

    pub(super) fn with(self, direction: usize, pattern: Pattern) -> Self {
        Self(self.0 & !(7 << (3 * direction)) | (pattern as u16) << (3 * direction))
    }
}

/// Finds patterns, and remembers them where lines are short enough to list every neighbourhood.
pub(super) struct PatternFinder {
    line: usize,
    /// By the marks around a cell.
    known: Vec<Option<[Pattern; 2]>>,
}

impl PatternFinder {
    pub(super) fn new(line: usize) -> Self {
        let size = if line <= 5 { 1 << (4 * line - 4) } else { 0 };
        let known = vec![None; size];
        Self { line, known }
    }

    /// Each side's pattern at one bit of a lane. A wall is a bit that is set for both sides.
    #[inline]
    pub(super) fn patterns(&mut self, [x, o]: [u64; 2], bit: usize) -> [Pattern; 2] {
        let (line, reach) = (self.line, self.line - 1);
        let (x, o) = (x >> (bit - reach), o >> (bit - reach));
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
