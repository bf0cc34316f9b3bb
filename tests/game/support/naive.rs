//! A second opinion on the rules. It tries every start and direction, and shares no code with them.

use std::collections::HashMap;

use tictactoe::rules::{Cell, Mark, Outcome, Rules, Variant};

type Place = (i32, i32);

pub struct Naive {
    rules: Rules,
    moves: Vec<Place>,
    marks: HashMap<Place, Mark>,
}

fn place(cell: Cell) -> Place {
    (cell.column().into(), cell.row().into())
}

fn line_in(marks: &HashMap<Place, Mark>, length: i32) -> Option<Mark> {
    for (&(x, y), &mark) in marks {
        for (dx, dy) in [(1, 0), (0, 1), (1, 1), (-1, 1)] {
            if (0..length).all(|step| marks.get(&(x + step * dx, y + step * dy)) == Some(&mark)) {
                return Some(mark);
            }
        }
    }
    None
}

fn nine() -> impl Iterator<Item = Place> {
    (0..9).map(|it| (it % 3, it / 3))
}

impl Naive {
    pub fn new(rules: Rules, moves: &[Cell]) -> Self {
        let (moves, mut marks) = (
            Vec::from_iter(moves.iter().copied().map(place)),
            HashMap::new(),
        );
        for (index, &place) in moves.iter().enumerate() {
            if rules.variant() == Variant::Vanishing && index >= 6 {
                marks.remove(&moves[index - 6]);
            }
            marks.insert(place, [Mark::X, Mark::O][index % 2]);
        }
        Self {
            rules,
            moves,
            marks,
        }
    }

    pub fn get(&self, cell: Cell) -> Option<Mark> {
        self.marks.get(&place(cell)).copied()
    }

    pub fn filled(&self) -> usize {
        self.marks.len()
    }

    pub fn turn(&self) -> Mark {
        [Mark::X, Mark::O][self.moves.len() % 2]
    }

    fn small_board(&self, (x, y): Place) -> HashMap<Place, Mark> {
        let marks =
            nine().filter_map(|it| Some((it, *self.marks.get(&(3 * x + it.0, 3 * y + it.1))?)));
        marks.collect()
    }

    fn open_boards(&self) -> Vec<Place> {
        let is_open = |marks: HashMap<_, _>| marks.len() < 9 && line_in(&marks, 3).is_none();
        nine().filter(|&it| is_open(self.small_board(it))).collect()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let length = self.rules.line_length().into();
        let (line, is_stuck) = match self.rules.variant() {
            Variant::Ultimate => {
                let won = nine().filter_map(|it| Some((it, line_in(&self.small_board(it), 3)?)));
                (line_in(&won.collect(), 3), self.open_boards().is_empty())
            }
            Variant::Vanishing => (line_in(&self.marks, length), self.moves.len() == 200),
            _ => (
                line_in(&self.marks, length),
                self.marks.len() == self.rules.cell_count(),
            ),
        };
        match line {
            Some(mark) if (mark == Mark::X) != self.rules.is_misere() => {
                Some(Outcome::Win(Mark::X))
            }
            Some(_) => Some(Outcome::Win(Mark::O)),
            None => is_stuck.then_some(Outcome::Tie),
        }
    }

    pub fn legal_moves(&self) -> Vec<Cell> {
        let is_over = self.outcome().is_some();
        let mut cells = Vec::from_iter(
            self.rules
                .cells()
                .filter(|&it| !is_over && self.get(it).is_none()),
        );
        match self.rules.variant() {
            Variant::Ultimate => {
                let mut boards = self.open_boards();
                let sent_to = self.moves.last().map(|it| (it.0 % 3, it.1 % 3));
                if let Some(board) = sent_to.filter(|it| boards.contains(it)) {
                    boards = vec![board];
                }
                cells.retain(|&it| boards.contains(&(place(it).0 / 3, place(it).1 / 3)));
            }
            Variant::Gravity => {
                let rests = |(x, y): Place| y == 0 || self.marks.contains_key(&(x, y - 1));
                cells.retain(|&it| rests(place(it)));
            }
            _ => {}
        }
        cells
    }

    pub fn status(&self) -> String {
        match self.outcome() {
            None => format!("Player {:?}'s Turn", self.turn()),
            Some(Outcome::Win(mark)) => format!("Player {mark:?} Wins!"),
            Some(Outcome::Tie) => "Tie Game! Game Over!".into(),
        }
    }
}
