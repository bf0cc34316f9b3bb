//! Ultimate as nine bits for each side in each small board, and nine more for the large one.

use super::bits::{LINES, NINE, completing};
use super::search::mixed;
use super::{Compact, Move, win_in};
use crate::engine::{spots::bits, value::Rating};
use crate::rules::{Cell, Position, SmallBoard};

// The weights of a guess, fitted to the results of the engine's own games. The first three make a
// side's strength in a small board, where a tie has a strength of one.
const LIVE_LINE: f32 = 0.033;
const BEGUN_LINE: f32 = 0.104;
const WAYS_TO_TAKE: [f32; 4] = [0.0, 0.41, 0.65, 0.74];
const BOARDS: [f32; 9] = [42.0, 33.0, 42.0, 33.0, 55.0, 33.0, 42.0, 33.0, 42.0];
const LARGE_LINE: f32 = 750.0;
/// What it is worth to have the move, by itself and for each large line.
const TURN: [f32; 2] = [9.0, 150.0];
const FREE_TURN: [f32; 2] = [59.0, 890.0];

/// Pairs are X's and O's. A move is nine times its small board, plus its place within that.
#[derive(Clone, Copy)]
pub(super) struct Ultimate {
    marks: [[u16; 9]; 2],
    won: [u16; 2],
    /// A guess at each side's chance of winning each small board.
    chances: [[f32; 9]; 2],
    open: u16,
    /// The small boards in which the next move may be made.
    allowed: u16,
    /// The empty cells of the open boards.
    left: u8,
    turn: usize,
    hash: u64,
    is_misere: bool,
}

impl Ultimate {
    fn empty(&self, board: usize) -> u16 {
        NINE & !(self.marks[0][board] | self.marks[1][board])
    }

    /// The cells in which a side would win a small board.
    fn takes(&self, side: usize, board: usize) -> u16 {
        completing(self.marks[side][board]) & self.empty(board)
    }

    /// The cells of a small board in which the side to move would complete the large line.
    fn ends(&self, board: usize) -> u16 {
        let is_last = completing(self.won[self.turn]) >> board & 1;
        is_last * self.takes(self.turn, board)
    }

    fn allowed(&self) -> impl Iterator<Item = usize> {
        bits(self.allowed.into())
    }

    /// What a move does in its own board, less what it gives away by where it sends the other side.
    fn appeal(&self, board: usize, place: usize) -> i32 {
        let (us, them) = (self.turn, 1 - self.turn);
        let is_in = |cells: u16| i32::from(cells >> place & 1);
        let threatens = completing(self.marks[us][board] | 1 << place) & self.empty(board) != 0;
        let gain = 6 * is_in(self.takes(us, board)) + 2 * is_in(self.takes(them, board));
        let gift = match is_in(self.open) {
            1 => 3 * i32::from(self.takes(them, place) != 0),
            _ => 5,
        };
        gain + i32::from(threatens) - gift
    }

    /// How well a side stands in an open small board.
    fn strength(&self, side: usize, board: usize) -> f32 {
        let live = !touched(self.marks[1 - side][board]);
        let begun = live & touched(self.marks[side][board]);
        let takes = self.takes(side, board).count_ones().min(3) as usize;
        let ones = |lines: u8| lines.count_ones() as f32;
        LIVE_LINE * ones(live) + BEGUN_LINE * ones(begun) + WAYS_TO_TAKE[takes]
    }

    fn refresh(&mut self, board: usize) {
        let strengths = [0, 1].map(|side| self.strength(side, board));
        for side in 0..2 {
            self.chances[side][board] = match self.open >> board & 1 {
                1 => strengths[side] / (strengths[0] + strengths[1] + 1.0),
                _ => (self.won[side] >> board & 1).into(),
            };
        }
    }
}

/// A bit for each line that has one of these marks.
fn touched(marks: u16) -> u8 {
    static TOUCHED: [u8; 512] = {
        let (mut lines, mut index) = ([0; 512], 0);
        while index < 512 * LINES.len() {
            let is_touched = LINES[index / 512] & (index % 512) as u16 != 0;
            lines[index % 512] |= (is_touched as u8) << (index / 512);
            index += 1;
        }
        lines
    };
    TOUCHED[usize::from(marks & NINE)]
}

/// [`LINES`], as the places of their cells.
const TRIPLES: [[usize; 3]; 8] = [
    [0, 1, 2],
    [3, 4, 5],
    [6, 7, 8],
    [0, 3, 6],
    [1, 4, 7],
    [2, 5, 8],
    [0, 4, 8],
    [2, 4, 6],
];

impl Compact for Ultimate {
    fn new(position: &Position) -> Self {
        let mut start = Self {
            marks: [[0; 9]; 2],
            won: [0; 2],
            chances: [[0.0; 9]; 2],
            open: NINE,
            allowed: NINE,
            left: 81,
            turn: 0,
            hash: 0,
            is_misere: position.rules().is_misere(),
        };
        (0..9).for_each(|board| start.refresh(board));
        let number = |it: SmallBoard| 3 * it.place().row() + it.place().column();
        let code = |&it: &Cell| 9 * number(SmallBoard::of(it)) + number(SmallBoard::after(it));
        let moves = position.moves().iter().map(code);
        moves.fold(start, |game, it| game.after(it))
    }

    fn moves_left(&self) -> i32 {
        self.left.into()
    }

    fn verdict(&self) -> Option<Rating> {
        let mut boards = self.allowed();
        match self.is_misere {
            true => boards
                .all(|it| self.ends(it) == self.empty(it))
                .then_some(-win_in(1)),
            false => boards.any(|it| self.ends(it) != 0).then_some(win_in(1)),
        }
    }

    fn moves(&self, mut add: impl FnMut(Move, i32)) {
        for board in self.allowed() {
            for place in bits((self.empty(board) & !self.ends(board)).into()) {
                let appeal = self.appeal(board, place);
                add(
                    (9 * board + place) as Move,
                    if self.is_misere { -appeal } else { appeal },
                );
            }
        }
    }

    fn after(&self, played: Move) -> Self {
        let (board, place, us) = (usize::from(played / 9), played % 9, self.turn);
        let mut next = *self;
        next.marks[us][board] |= 1 << place;
        next.hash ^= mixed(1 + 2 * u64::from(played) + us as u64);
        next.left -= 1;
        let is_won = self.takes(us, board) >> place & 1;
        next.won[us] |= is_won << board;
        if is_won == 1 || next.empty(board) == 0 {
            next.open &= !(1 << board);
            next.left -= next.empty(board).count_ones() as u8;
        }
        next.refresh(board);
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

    /// Most of it is each side's chance of each large line, as if the boards were independent.
    fn evaluate(&self) -> Rating {
        let [ours, theirs] = [self.turn, 1 - self.turn].map(|side| &self.chances[side]);
        let lines = |it: &[f32; 9]| TRIPLES.map(|[a, b, c]| it[a] * it[b] * it[c]).iter().sum();
        let [our_lines, their_lines]: [f32; 2] = [ours, theirs].map(lines);
        let boards: f32 = (0..9).map(|it| (ours[it] - theirs[it]) * BOARDS[it]).sum();
        let [turn, per_line] = if self.allowed.is_power_of_two() {
            TURN
        } else {
            FREE_TURN
        };
        let lead = LARGE_LINE * (our_lines - their_lines) + boards + turn + per_line * our_lines;
        (if self.is_misere { -lead } else { lead }) as Rating
    }
}
