//! The classic game's position as the searches need it. Moves are quick to play and to take back,
//! and the board keeps track of the pattern that each empty cell would make for either side.

use super::cell_set::{CellIndex, CellSet, bits, index_of};
use super::pattern::{PatternFinder, Patterns};
use super::profile::{Profile, ThreatKind};
use super::{geometry::Geometry, geometry::Lane, value::Rating};
use crate::rules::{Position, Rules};

/// 0 for X and 1 for O, so that `1 - side` is the opponent.
pub(super) type Side = usize;

pub(super) struct SearchBoard {
    geometry: Geometry,
    finder: PatternFinder,
    /// Each side's marks in each lane. The bits that are off the board are set for both sides.
    marks: Vec<[u64; 2]>,
    /// Each side's patterns in each cell. A filled cell has none.
    patterns: Vec<[Patterns; 2]>,
    summary: Summary,
    history: Vec<PlayedMove>,
    /// The patterns that the moves have overwritten, for `undo` to restore.
    old_patterns: Vec<(CellIndex, [Patterns; 2])>,
}

/// What `undo` needs to take a move back.
struct PlayedMove {
    cell: CellIndex,
    old_summary: Summary,
    /// The length of `old_patterns` before the move.
    old_count: usize,
}

/// Totals over the whole board, which a move changes only a little.
#[derive(Clone, Copy, Default, PartialEq)]
struct Summary {
    filled: usize,
    empty: CellSet,
    /// The hashes of the position and of its seven rotated or reflected images.
    keys: [u64; 8],
    /// For each side, the cells that make a four, a fork and a win.
    threats: [[CellSet; 3]; 2],
    /// For each side, what its patterns are worth if it is to move, and if it is not.
    worth: [[Rating; 2]; 2],
}

impl SearchBoard {
    pub(super) fn new(position: &Position) -> Self {
        let rules = position.rules();
        let geometry = Geometry::new(rules);
        let mut board = Self {
            finder: PatternFinder::new(rules.line_length().into()),
            marks: Vec::from_iter(geometry.lanes.iter().map(|lane| [lane.off_board(); 2])),
            patterns: vec![Default::default(); rules.cell_count()],
            summary: Summary::default(),
            history: Vec::new(),
            old_patterns: Vec::new(),
            geometry,
        };
        board.summary.empty.extend(0..rules.cell_count());
        for &cell in position.moves() {
            board.put_mark(index_of(rules, cell));
        }
        for cell in board.empty().iter() {
            let mut patterns = [Patterns::default(); 2];
            for direction in 0..4 {
                let (lane, bit) = board.geometry.place(cell, direction);
                let [x, o] = board.finder.patterns(board.marks[lane], bit);
                patterns[0] = patterns[0].with(direction, x);
                patterns[1] = patterns[1].with(direction, o);
            }
            board.set_patterns(cell, patterns);
        }
        board
    }

    /// Plays the next mark. Only cells in line with it, and within a line's length, can change.
    pub(super) fn play(&mut self, cell: CellIndex) {
        self.history.push(PlayedMove {
            cell,
            old_summary: self.summary,
            old_count: self.old_patterns.len(),
        });
        self.put_mark(cell);
        self.set_patterns(cell, Default::default());
        for direction in 0..4 {
            let (index, bit) = self.geometry.place(cell, direction);
            let lane = self.geometry.lanes[index];
            let marks = self.marks[index];
            for bit in bits(self.empty_near(marks, bit)) {
                let neighbour = lane.cell(bit);
                let [x, o] = self.finder.patterns(marks, bit);
                let old = self.patterns[neighbour];
                let new = [old[0].with(direction, x), old[1].with(direction, o)];
                if new != old {
                    self.set_patterns(neighbour, new);
                }
            }
        }
    }

    pub(super) fn undo(&mut self) {
        let last = self.history.pop().expect("a move was played");
        self.summary = last.old_summary;
        let side = self.turn();
        for direction in 0..4 {
            let (lane, bit) = self.geometry.place(last.cell, direction);
            self.marks[lane][side] &= !(1 << bit);
        }
        for (cell, patterns) in self.old_patterns.drain(last.old_count..) {
            self.patterns[cell] = patterns;
        }
    }

    fn put_mark(&mut self, cell: CellIndex) {
        let side = self.turn();
        for direction in 0..4 {
            let (lane, bit) = self.geometry.place(cell, direction);
            self.marks[lane][side] |= 1 << bit;
        }
        let summary = &mut self.summary;
        self.geometry.add_to_keys(&mut summary.keys, cell, side);
        summary.empty.remove(cell);
        summary.filled += 1;
    }

    fn set_patterns(&mut self, cell: CellIndex, patterns: [Patterns; 2]) {
        let before = std::mem::replace(&mut self.patterns[cell], patterns);
        self.old_patterns.push((cell, before));
        for side in 0..2 {
            let [old, new] = [before[side], patterns[side]].map(Profile::of);
            let worth = &mut self.summary.worth[side];
            worth[0] += Rating::from(new.worth[0] - old.worth[0]);
            worth[1] += Rating::from(new.worth[1] - old.worth[1]);
            if old.threat != new.threat {
                if let Some(threat) = old.threat {
                    self.summary.threats[side][threat as usize].remove(cell);
                }
                if let Some(threat) = new.threat {
                    self.summary.threats[side][threat as usize].insert(cell);
                }
            }
        }
    }

    /// Returns the empty bits of a lane that are less than a line's length from `bit`.
    fn empty_near(&self, [x, o]: [u64; 2], bit: usize) -> u64 {
        let line = usize::from(self.rules().line_length());
        !(x | o) & ((1 << (2 * line - 1)) - 1) << (bit + 1 - line)
    }

    /// Returns the empty cells that could share a line with this one, in one direction.
    pub(super) fn neighbours(
        &self,
        cell: CellIndex,
        direction: usize,
    ) -> impl Iterator<Item = CellIndex> {
        let (index, bit) = self.geometry.place(cell, direction);
        let lane = self.geometry.lanes[index];
        bits(self.empty_near(self.marks[index], bit)).map(move |bit| lane.cell(bit))
    }

    pub(super) fn lanes(&self) -> impl Iterator<Item = (&Lane, &[u64; 2])> {
        self.geometry.lanes.iter().zip(&self.marks)
    }

    pub(super) fn rules(&self) -> Rules {
        self.geometry.rules
    }

    pub(super) fn turn(&self) -> Side {
        self.summary.filled % 2
    }

    pub(super) fn filled(&self) -> usize {
        self.summary.filled
    }

    pub(super) fn empty(&self) -> CellSet {
        self.summary.empty
    }

    pub(super) fn patterns(&self, cell: CellIndex, side: Side) -> Patterns {
        self.patterns[cell][side]
    }

    /// Returns the cells in which `side` would make this threat, and no greater one.
    pub(super) fn threats(&self, side: Side, threat: ThreatKind) -> CellSet {
        self.summary.threats[side][threat as usize]
    }

    /// Returns what the patterns of `side` are worth, given whose turn it is.
    pub(super) fn worth(&self, side: Side) -> Rating {
        self.summary.worth[side][usize::from(side != self.turn())]
    }

    pub(super) fn key(&self) -> u64 {
        self.summary.keys[0]
    }

    /// Returns a key that the position shares with its rotated and reflected images.
    pub(super) fn symmetric_key(&self) -> u64 {
        self.summary.keys.into_iter().fold(u64::MAX, u64::min)
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;
    use crate::rules::{Cell, Mark};

    fn completes_line(position: &Position, cell: Cell, mark: Mark) -> bool {
        let mut grid = position.grid().clone();
        grid.set(cell, Some(mark));
        grid.has_line_through(cell)
    }

    #[test]
    fn playing_and_undoing_agree_with_the_rules_and_with_a_fresh_board() {
        let mut rng = Rng::with_seed(0);
        for record in ["3x3x3", "7x4x4", "9x9x5", "3x19x6", "19x3x19"] {
            let mut position: Position = record.parse().unwrap();
            let mut board = SearchBoard::new(&position);
            let mut cells = Vec::from_iter(position.rules().cells());
            rng.shuffle(&mut cells);
            while let Some(cell) = cells.pop() {
                let index = index_of(position.rules(), cell);
                for (side, mark) in [(0, Mark::X), (1, Mark::O)] {
                    let mut lines = board.threats(side, ThreatKind::Line).iter();
                    let is_line = lines.any(|other| other == index);
                    assert_eq!(is_line, completes_line(&position, cell, mark));
                }
                board.play(index);
                board.undo();
                let fresh = SearchBoard::new(&position);
                assert!(board.patterns == fresh.patterns, "{position}");
                assert!(board.summary == fresh.summary, "{position}");
                if !completes_line(&position, cell, position.turn()) {
                    board.play(index);
                    position.play(cell).unwrap();
                }
            }
        }
    }

    #[test]
    fn only_true_images_share_a_key() {
        let key = |record: &str| SearchBoard::new(&record.parse().unwrap()).symmetric_key();
        assert_eq!(key("a1 a2"), key("c3 b3"));
        assert_ne!(key("a1 a2"), key("a2 a1"));
        assert_eq!(key("4x3x3 a1 a2"), key("4x3x3 d3 d2"));
        assert_ne!(key("4x3x3 a1 a2"), key("4x3x3 a1 b1"));
    }
}
