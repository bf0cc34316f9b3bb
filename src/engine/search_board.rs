//! The classic game's position as the searches need it. Moves are quick to play and to take back,
//! and the board keeps track of the pattern that each empty cell would make for either side.

use super::cell_set::{CellIndex, CellSet, MOST_CELLS, bits, index_of};
use super::lane_marks::{LaneMarks, PatternFinder};
use super::pattern::{CellPatterns, Patterns};
use super::profile::{Profile, ThreatKind};
use super::{geometry::Geometry, geometry::Lane};
use crate::rules::{Position, Rules};

/// 0 for X and 1 for O, so that `1 - side` is the opponent.
pub(super) type Side = usize;

pub(super) struct SearchBoard {
    geometry: Geometry,
    finder: PatternFinder,
    /// The marks in each lane.
    marks: Vec<LaneMarks>,
    /// The state at the start, and after each move since. Copying it is faster than undoing it.
    states: Vec<State>,
    /// Each move since the empty board, and the key of the position that it led to.
    history: Vec<(CellIndex, u64)>,
}

/// All that follows from the marks. A move changes only a little of it.
#[derive(Clone, Copy, PartialEq)]
struct State {
    filled: usize,
    empty: CellSet,
    /// The cells, empty or not, that are around a mark.
    near: CellSet,
    /// The hashes of the position and of its seven rotated or reflected images.
    keys: [u64; 8],
    /// For each side, the cells that make a four, a fork and a win.
    threats: [[CellSet; 3]; 2],
    /// The patterns in each cell. A filled cell has none.
    patterns: [CellPatterns; MOST_CELLS],
}

impl State {
    /// Changes a cell's patterns, and the threats that follow from them.
    #[inline(always)]
    fn set_patterns(&mut self, cell: CellIndex, patterns: CellPatterns) {
        let before = std::mem::replace(&mut self.patterns[cell], patterns);
        for side in 0..2 {
            let [old, new] = [before, patterns].map(|both| Profile::of(both.of(side)).threat);
            if old != new {
                for threat in [old, new].into_iter().flatten() {
                    self.threats[side][threat as usize].toggle(cell);
                }
            }
        }
    }

    #[inline(always)]
    fn fill(&mut self, cell: CellIndex, geometry: &Geometry) {
        geometry.add_to_keys(&mut self.keys, cell, self.filled % 2);
        self.empty.toggle(cell);
        self.near = self.near | geometry.around(cell);
        self.filled += 1;
    }
}

impl SearchBoard {
    pub(super) fn new(position: &Position) -> Self {
        let rules = position.rules();
        let geometry = Geometry::new(rules);
        let mut board = Self {
            finder: PatternFinder::new(rules.line_length().into()),
            marks: geometry.lanes.iter().map(LaneMarks::new).collect(),
            states: Vec::new(),
            history: Vec::new(),
            geometry,
        };
        let mut state = State {
            filled: 0,
            empty: CellSet::default(),
            near: CellSet::default(),
            keys: [0; 8],
            threats: Default::default(),
            patterns: [CellPatterns::default(); MOST_CELLS],
        };
        state.empty.extend(0..rules.cell_count());
        for cell in position.moves().iter().map(|&cell| index_of(rules, cell)) {
            board.toggle_mark(cell, state.filled % 2);
            state.fill(cell, &board.geometry);
            board.history.push((cell, state.keys[0]));
        }
        for cell in state.empty.iter() {
            let mut patterns = CellPatterns::default();
            for direction in 0..4 {
                let (lane, bit) = board.geometry.place(cell, direction);
                patterns = patterns.with(direction, board.finder.patterns(board.marks[lane], bit));
            }
            state.set_patterns(cell, patterns);
        }
        board.states.push(state);
        board
    }

    /// Plays the next mark. Only cells in line with it, and within a line's length, can change.
    pub(super) fn play(&mut self, cell: CellIndex) {
        self.toggle_mark(cell, self.turn());
        let last = self.states.len() - 1;
        self.states.extend_from_within(last..);
        let state = &mut self.states[last + 1];
        state.fill(cell, &self.geometry);
        self.history.push((cell, state.keys[0]));

        state.set_patterns(cell, CellPatterns::default());
        self.update_lane::<0>(cell);
        self.update_lane::<1>(cell);
        self.update_lane::<2>(cell);
        self.update_lane::<3>(cell);
    }

    /// Updates the patterns near a new mark. With the direction as a constant, this is faster.
    #[inline(always)]
    fn update_lane<const DIRECTION: usize>(&mut self, cell: CellIndex) {
        let state = self.states.last_mut().expect("there is always a state");
        let (index, bit) = self.geometry.place(cell, DIRECTION);
        let (lane, marks, finder) = (self.geometry.lanes[index], self.marks[index], self.finder);
        for bit in bits(marks.empty_near(bit, finder.line)) {
            let neighbour = lane.cell(bit);
            let old = state.patterns[neighbour];
            let new = old.with(DIRECTION, finder.patterns(marks, bit));
            match old.has_four(DIRECTION) | new.has_four(DIRECTION) {
                true => state.set_patterns(neighbour, new),
                false => state.patterns[neighbour] = new,
            }
        }
    }

    /// Takes back the last move, which was in this cell.
    #[inline]
    pub(super) fn undo(&mut self, cell: CellIndex) {
        self.history.pop();
        self.states.pop();
        self.toggle_mark(cell, self.turn());
    }

    /// Adds a mark to the lanes through its cell, or takes it off again.
    #[inline(always)]
    fn toggle_mark(&mut self, cell: CellIndex, side: Side) {
        for direction in 0..4 {
            let (lane, bit) = self.geometry.place(cell, direction);
            self.marks[lane].toggle(bit, side);
        }
    }

    fn state(&self) -> &State {
        self.states.last().expect("the first state is never undone")
    }

    /// Returns the empty cells that could share a line with this one, in one direction.
    pub(super) fn neighbours(
        &self,
        cell: CellIndex,
        direction: usize,
    ) -> impl Iterator<Item = CellIndex> {
        let (index, bit) = self.geometry.place(cell, direction);
        let lane = self.geometry.lanes[index];
        bits(self.marks[index].empty_near(bit, self.finder.line)).map(move |bit| lane.cell(bit))
    }

    pub(super) fn lanes(&self) -> impl Iterator<Item = (&Lane, &[u64; 2])> {
        let marks = self.marks.iter().map(|marks| &marks.sides);
        self.geometry.lanes.iter().zip(marks)
    }

    pub(super) fn rules(&self) -> Rules {
        self.geometry.rules
    }

    pub(super) fn turn(&self) -> Side {
        self.state().filled % 2
    }

    pub(super) fn filled(&self) -> usize {
        self.state().filled
    }

    pub(super) fn empty(&self) -> CellSet {
        self.state().empty
    }

    pub(super) fn history(&self) -> &[(CellIndex, u64)] {
        &self.history
    }

    pub(super) fn last_move(&self) -> Option<CellIndex> {
        self.history.last().map(|&(cell, _)| cell)
    }

    /// Returns the sensible moves that are around a mark, or all of them if none is.
    pub(super) fn near_moves(&self) -> CellSet {
        let sensible = self.sensible_moves();
        (sensible & self.state().near).or(sensible)
    }

    pub(super) fn patterns(&self, cell: CellIndex, side: Side) -> Patterns {
        self.state().patterns[cell].of(side)
    }

    /// Returns the patterns of every cell, in the order of their indices.
    pub(super) fn all_patterns(&self) -> &[CellPatterns] {
        &self.state().patterns[..self.rules().cell_count()]
    }

    /// Returns the cells in which `side` would make this threat, and no greater one.
    pub(super) fn threats(&self, side: Side, threat: ThreatKind) -> CellSet {
        self.state().threats[side][threat as usize]
    }

    pub(super) fn key(&self) -> u64 {
        self.state().keys[0]
    }

    /// Returns a key that the position shares with its rotated and reflected images.
    pub(super) fn symmetric_key(&self) -> u64 {
        self.state().keys.into_iter().fold(u64::MAX, u64::min)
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
                board.undo(index);
                let fresh = SearchBoard::new(&position);
                assert!(board.state() == fresh.state(), "{position}");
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
