//! The position as the search needs it: quick to play on and to take back, and always knowing what
//! each empty cell would make for either side.

use super::geometry::{Geometry, Lane};
use super::pattern::{PatternFinder, Patterns};
use super::profile::{Profile, Threat};
use super::spots::{Spot, Spots, bits, cell_at, spot_of};
use super::value::Rating;
use crate::rules::{Cell, Position, Rules};

/// 0 for X and 1 for O, so that `1 - side` is the opponent.
pub(super) type Side = usize;

pub(super) struct SearchBoard {
    geometry: Geometry,
    finder: PatternFinder,
    /// Each side's marks in each lane. The walls count as marks of both.
    marks: Vec<[u64; 2]>,
    /// Each side's patterns in each cell. A filled cell has none.
    patterns: Vec<[Patterns; 2]>,
    summary: Summary,
    /// For each move: where it was, the summary before it, and how long `old_patterns` was.
    history: Vec<(Spot, Summary, usize)>,
    old_patterns: Vec<(Spot, [Patterns; 2])>,
}

/// Totals over the whole board, which a move changes only a little.
#[derive(Clone, Copy, Default, PartialEq)]
struct Summary {
    filled: usize,
    empty: Spots,
    /// The hash of the position and of its seven other images.
    keys: [u64; 8],
    /// For each side, the cells that make a four, a fork and a win.
    threats: [[Spots; 3]; 2],
    /// For each side, what its patterns are worth if it is to move, and if it is not.
    worth: [[Rating; 2]; 2],
}

impl SearchBoard {
    pub(super) fn new(position: &Position) -> Self {
        let rules = position.rules();
        let geometry = Geometry::new(rules);
        let mut board = Self {
            finder: PatternFinder::new(rules.line_length().into()),
            marks: Vec::from_iter(geometry.lanes.iter().map(|it| [it.walls(); 2])),
            patterns: vec![Default::default(); rules.cell_count()],
            summary: Summary::default(),
            history: Vec::new(),
            old_patterns: Vec::new(),
            geometry,
        };
        (0..rules.cell_count()).for_each(|spot| board.summary.empty.insert(spot));
        for &cell in position.moves() {
            board.put_mark(board.spot(cell));
        }
        for spot in board.empty().iter() {
            let mut patterns = [Patterns::default(); 2];
            for direction in 0..4 {
                let (lane, bit) = board.geometry.place(spot, direction);
                let [x, o] = board.finder.patterns(board.marks[lane], bit);
                patterns[0] = patterns[0].with(direction, x);
                patterns[1] = patterns[1].with(direction, o);
            }
            board.set_patterns(spot, patterns);
        }
        board
    }

    /// Plays the next mark. Only cells in line with it, and within a line's length, can change.
    pub(super) fn play(&mut self, spot: Spot) {
        self.history
            .push((spot, self.summary, self.old_patterns.len()));
        self.put_mark(spot);
        self.set_patterns(spot, Default::default());
        for direction in 0..4 {
            let (index, bit) = self.geometry.place(spot, direction);
            let (lane, marks) = (self.geometry.lanes[index], self.marks[index]);
            for bit in bits(self.empty_near(marks, bit)) {
                let neighbour = lane.spot(bit);
                let [x, o] = self.finder.patterns(marks, bit);
                let old = self.patterns[neighbour];
                let new = [old[0].with(direction, x), old[1].with(direction, o)];
                if new != old {
                    self.set_patterns(neighbour, new);
                }
            }
        }
    }

    /// Takes back the last [`Self::play`].
    pub(super) fn undo(&mut self) {
        let (spot, summary, changes) = self.history.pop().expect("a move was played");
        self.summary = summary;
        let side = self.turn();
        for direction in 0..4 {
            let (lane, bit) = self.geometry.place(spot, direction);
            self.marks[lane][side] &= !(1 << bit);
        }
        for (spot, patterns) in self.old_patterns.drain(changes..) {
            self.patterns[spot] = patterns;
        }
    }

    fn put_mark(&mut self, spot: Spot) {
        let side = self.turn();
        for direction in 0..4 {
            let (lane, bit) = self.geometry.place(spot, direction);
            self.marks[lane][side] |= 1 << bit;
        }
        self.geometry
            .add_to_keys(&mut self.summary.keys, spot, side);
        self.summary.empty.remove(spot);
        self.summary.filled += 1;
    }

    fn set_patterns(&mut self, spot: Spot, patterns: [Patterns; 2]) {
        let before = std::mem::replace(&mut self.patterns[spot], patterns);
        self.old_patterns.push((spot, before));
        for side in 0..2 {
            let (old, new) = (Profile::of(before[side]), Profile::of(patterns[side]));
            let worth = &mut self.summary.worth[side];
            worth[0] += Rating::from(new.worth[0] - old.worth[0]);
            worth[1] += Rating::from(new.worth[1] - old.worth[1]);
            if old.threat != new.threat {
                if let Some(threat) = old.threat {
                    self.summary.threats[side][threat as usize].remove(spot);
                }
                if let Some(threat) = new.threat {
                    self.summary.threats[side][threat as usize].insert(spot);
                }
            }
        }
    }

    fn empty_near(&self, [x, o]: [u64; 2], bit: usize) -> u64 {
        let line = usize::from(self.rules().line_length());
        !(x | o) & ((1 << (2 * line - 1)) - 1) << (bit + 1 - line)
    }

    /// The empty cells that could share a line with this one, in one direction.
    pub(super) fn neighbours(&self, spot: Spot, direction: usize) -> impl Iterator<Item = Spot> {
        let (index, bit) = self.geometry.place(spot, direction);
        let lane = self.geometry.lanes[index];
        bits(self.empty_near(self.marks[index], bit)).map(move |bit| lane.spot(bit))
    }

    /// Every lane, with each side's marks in it.
    pub(super) fn lanes(&self) -> impl Iterator<Item = (&Lane, &[u64; 2])> {
        self.geometry.lanes.iter().zip(&self.marks)
    }

    pub(super) fn rules(&self) -> Rules {
        self.geometry.rules
    }

    pub(super) fn spot(&self, cell: Cell) -> Spot {
        spot_of(self.rules(), cell)
    }

    pub(super) fn cell(&self, spot: Spot) -> Cell {
        cell_at(self.rules(), spot)
    }

    pub(super) fn turn(&self) -> Side {
        self.summary.filled % 2
    }

    pub(super) fn filled(&self) -> usize {
        self.summary.filled
    }

    pub(super) fn empty(&self) -> Spots {
        self.summary.empty
    }

    pub(super) fn patterns(&self, spot: Spot, side: Side) -> Patterns {
        self.patterns[spot][side]
    }

    /// The cells in which `side` would make this threat, and no greater one.
    pub(super) fn threats(&self, side: Side, threat: Threat) -> Spots {
        self.summary.threats[side][threat as usize]
    }

    /// What the patterns of `side` are worth, given whose turn it is.
    pub(super) fn worth(&self, side: Side) -> Rating {
        self.summary.worth[side][usize::from(side != self.turn())]
    }

    pub(super) fn key(&self) -> u64 {
        self.summary.keys[0]
    }

    /// A key that the position shares with its turned and reflected images.
    pub(super) fn symmetric_key(&self) -> u64 {
        self.summary.keys.into_iter().fold(u64::MAX, u64::min)
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;
    use crate::rules::Mark;

    fn assert_same(board: &SearchBoard, position: &Position) {
        let fresh = SearchBoard::new(position);
        assert!(board.patterns == fresh.patterns, "{position}");
        assert!(board.summary == fresh.summary, "{position}");
    }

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
            let mut cells: Vec<Cell> = position.rules().cells().collect();
            rng.shuffle(&mut cells);
            while let Some(cell) = cells.pop() {
                for (side, mark) in [(0, Mark::X), (1, Mark::O)] {
                    let mut lines = board.threats(side, Threat::Line).iter();
                    let is_line = lines.any(|spot| spot == board.spot(cell));
                    assert_eq!(is_line, completes_line(&position, cell, mark));
                }
                board.play(board.spot(cell));
                board.undo();
                assert_same(&board, &position);
                if !completes_line(&position, cell, position.turn()) {
                    board.play(board.spot(cell));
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
