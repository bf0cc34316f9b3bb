//! Ultimate as nine bits for each side in each small board, and nine more for the large one.

use super::bits::{NINE, completing, touched};
use super::{Move, SearchPosition};
use crate::engine::table::mixed;
use crate::engine::{cell_set::bits, value::Rating, value::misere_sign, value::win_in};
use crate::rules::{Position, Rules, SmallBoard};

// The weights of a guess, fitted to the results of the engine's own games. The first three make a
// side's strength in a small board, where a tie has a strength of one.
const UNBLOCKED_LINE: f32 = 0.033;
const BEGUN_LINE: f32 = 0.104;
const WAYS_TO_WIN: [f32; 4] = [0.0, 0.41, 0.65, 0.74];
const BOARDS: [f32; 9] = [42.0, 33.0, 42.0, 33.0, 55.0, 33.0, 42.0, 33.0, 42.0];
const LARGE_LINE: f32 = 750.0;
/// The worth of having the move, and what it adds for each large line that the mover may make.
const TURN: (f32, f32) = (9.0, 150.0);
/// The same two weights, for a mover who may choose the small board.
const FREE_TURN: (f32, f32) = (59.0, 890.0);

/// Each pair holds X's and then O's. A [`Move`] is 9 × its small board + its place in that board.
#[derive(Clone, Copy, Default)]
pub(super) struct UltimatePosition {
    marks: [[u16; 9]; 2],
    won: [u16; 2],
    /// A guess at each side's chance of winning each small board.
    chances: [[f32; 9]; 2],
    open: u16,
    /// The small boards in which the next move may be made.
    allowed: u16,
    /// The number of empty cells in the open boards.
    left: u8,
    turn: usize,
    hash: u64,
    rules: Rules,
}

impl UltimatePosition {
    pub(super) fn new(position: &Position) -> Self {
        let mut start = Self {
            open: NINE,
            allowed: NINE,
            left: 81,
            rules: position.rules(),
            ..Self::default()
        };
        (0..9).for_each(|board| start.update_chances(board));
        let number = |board: SmallBoard| 3 * board.place().row() + board.place().column();
        position.moves().iter().fold(start, |game, &cell| {
            let played = 9 * number(SmallBoard::of(cell)) + number(SmallBoard::after(cell));
            game.after(played.into())
        })
    }

    fn empty(&self, board: usize) -> u16 {
        NINE & !(self.marks[0][board] | self.marks[1][board])
    }

    /// Returns the cells in which a side would win a small board.
    fn wins(&self, side: usize, board: usize) -> u16 {
        completing(self.marks[side][board]) & self.empty(board)
    }

    /// Returns the cells of a small board in which the side to move would complete the large line.
    fn endings(&self, board: usize) -> u16 {
        let is_last = completing(self.won[self.turn]) >> board & 1;
        is_last * self.wins(self.turn, board)
    }

    fn allowed(&self) -> impl Iterator<Item = usize> {
        bits(self.allowed.into())
    }

    /// Scores what a move gains in its own board, less what the opponent gains in the next board.
    fn priority(&self, board: usize, place: usize) -> i32 {
        let us = self.turn;
        let them = 1 - us;
        let is_in = |cells: u16| i32::from(cells >> place & 1);
        let threatens = completing(self.marks[us][board] | 1 << place) & self.empty(board) != 0;
        let gain = 6 * is_in(self.wins(us, board)) + 2 * is_in(self.wins(them, board));
        let concession = match is_in(self.open) {
            1 => 3 * i32::from(self.wins(them, place) != 0),
            _ => 5,
        };
        gain + i32::from(threatens) - concession
    }

    /// Scores how well a side stands in an open small board.
    fn strength(&self, side: usize, board: usize) -> f32 {
        let unblocked = !touched(self.marks[1 - side][board]);
        let begun = unblocked & touched(self.marks[side][board]);
        let ways = self.wins(side, board).count_ones().min(3) as usize;
        let ones = |lines: u8| lines.count_ones() as f32;
        UNBLOCKED_LINE * ones(unblocked) + BEGUN_LINE * ones(begun) + WAYS_TO_WIN[ways]
    }

    fn update_chances(&mut self, board: usize) {
        let strengths = [0, 1].map(|side| self.strength(side, board));
        for side in 0..2 {
            self.chances[side][board] = match self.open >> board & 1 {
                1 => strengths[side] / (strengths[0] + strengths[1] + 1.0),
                _ => (self.won[side] >> board & 1).into(),
            };
        }
    }
}

/// Adds up one side's chance of each large line, as if the small boards were independent.
fn line_chances(chances: &[f32; 9]) -> f32 {
    let line = |one: usize, two: usize, last: usize| chances[one] * chances[two] * chances[last];
    let rows = line(0, 1, 2) + line(3, 4, 5) + line(6, 7, 8);
    rows + line(0, 3, 6) + line(1, 4, 7) + line(2, 5, 8) + line(0, 4, 8) + line(2, 4, 6)
}

impl SearchPosition for UltimatePosition {
    fn moves_left(&self) -> i32 {
        self.left.into()
    }

    fn exact_rating(&self) -> Option<Rating> {
        let can_end = |board| self.endings(board) != 0;
        let must_end = |board| self.endings(board) == self.empty(board);
        match self.rules.is_misere() {
            true => self.allowed().all(must_end).then_some(-win_in(1)),
            false => self.allowed().any(can_end).then_some(win_in(1)),
        }
    }

    fn moves(&self, mut add: impl FnMut(Move, i32)) {
        for board in self.allowed() {
            for place in bits((self.empty(board) & !self.endings(board)).into()) {
                let priority = misere_sign(self.rules) * self.priority(board, place);
                add((9 * board + place) as Move, priority);
            }
        }
    }

    fn after(&self, played: Move) -> Self {
        let board = usize::from(played / 9);
        let place = played % 9;
        let us = self.turn;
        let mut next = *self;
        next.marks[us][board] |= 1 << place;
        next.hash ^= mixed(1 + 2 * u64::from(played) + us as u64);
        next.left -= 1;
        let is_won = self.wins(us, board) >> place & 1;
        next.won[us] |= is_won << board;
        if is_won == 1 || next.empty(board) == 0 {
            next.open &= !(1 << board);
            next.left -= next.empty(board).count_ones() as u8;
        }
        next.update_chances(board);
        next.allowed = match next.open & 1 << place {
            0 => next.open,
            sent_to => sent_to,
        };
        next.turn = 1 - us;
        next
    }

    fn key(&self) -> u64 {
        self.hash ^ u64::from(self.allowed)
    }

    fn evaluate(&self) -> Rating {
        let [ours, theirs] = [self.turn, 1 - self.turn].map(|side| &self.chances[side]);
        let [our_lines, their_lines] = [ours, theirs].map(line_chances);
        let board_lead = |board: usize| (ours[board] - theirs[board]) * BOARDS[board];
        let boards: f32 = (0..9).map(board_lead).sum();
        let has_choice = !self.allowed.is_power_of_two();
        let (turn, per_line) = if has_choice { FREE_TURN } else { TURN };
        let lead = LARGE_LINE * (our_lines - their_lines) + boards + turn + per_line * our_lines;
        misere_sign(self.rules) * lead as Rating
    }
}
