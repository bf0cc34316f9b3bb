//! A second opinion on the rules. It tries every start and direction, and shares no code with them.

use std::collections::HashMap;

use tictactoe::rules::{Cell, Mark, Outcome, Rules};

pub struct Naive {
    rules: Rules,
    marks: HashMap<(i32, i32), Mark>,
}

fn place(cell: Cell) -> (i32, i32) {
    (cell.column().into(), cell.row().into())
}

impl Naive {
    pub fn new(rules: Rules, moves: &[Cell]) -> Self {
        let turns = [Mark::X, Mark::O].into_iter().cycle();
        let marks = moves.iter().copied().map(place).zip(turns).collect();
        Self { rules, marks }
    }

    pub fn get(&self, cell: Cell) -> Option<Mark> {
        self.marks.get(&place(cell)).copied()
    }

    pub fn turn(&self) -> Mark {
        [Mark::X, Mark::O][self.marks.len() % 2]
    }

    pub fn outcome(&self) -> Option<Outcome> {
        for (&(x, y), &mark) in &self.marks {
            for (dx, dy) in [(1, 0), (0, 1), (1, 1), (-1, 1)] {
                let holds = |step| self.marks.get(&(x + step * dx, y + step * dy)) == Some(&mark);
                if (0..i32::from(self.rules.line_length())).all(holds) {
                    let is_x = (mark == Mark::X) != self.rules.is_misere();
                    return Some(Outcome::Win(if is_x { Mark::X } else { Mark::O }));
                }
            }
        }
        (self.marks.len() == self.rules.cell_count()).then_some(Outcome::Tie)
    }

    pub fn legal_moves(&self) -> Vec<Cell> {
        let is_over = self.outcome().is_some();
        let cells = self.rules.cells();
        cells
            .filter(|&it| !is_over && self.get(it).is_none())
            .collect()
    }

    pub fn status(&self) -> String {
        match self.outcome() {
            None => format!("Player {:?}'s Turn", self.turn()),
            Some(Outcome::Win(mark)) => format!("Player {mark:?} Wins!"),
            Some(Outcome::Tie) => "Tie Game! Game Over!".into(),
        }
    }
}
