//! A line of play that leaves the game: moves that the player tries, and the engine's best moves.
//!
//! The engine answers each move that is tried. Any further move is searched for when the player steps to it.

use std::time::Duration;

use super::{lesson::explained, words};
use crate::engine::{Reason, Standing, Survey, Value, Wanted};
use crate::extras::opponent::SEARCH_LIMIT;
use crate::extras::opponent::thinker::{Search, Thinker};
use crate::language::{Words, phrase};
use crate::rules::{Cell, Position};
use crate::view::Advice;

/// The longer time limit for a side that is known to have a win, so that it finds the win again.
const WIN_SEARCH_LIMIT: Duration = Duration::from_secs(4);

pub(super) struct Line {
    /// The game up to where the line leaves it, followed by the line's moves.
    position: Position,
    /// How the game stands where the line leaves it.
    standing_at_start: Standing,
    moves: Vec<LineMove>,
    /// How many of those moves the player has stepped to. It is one more while a move is searched for.
    step: usize,
    search: Option<Search>,
}

struct LineMove {
    /// Why the engine plays it, or `None` if the player has tried it.
    reason: Option<Reason>,
    /// How the game stands after it.
    standing: Standing,
}

impl Line {
    pub fn new(position: Position, standing: Standing) -> Self {
        Self {
            position,
            standing_at_start: standing,
            moves: Vec::new(),
            step: 0,
            search: None,
        }
    }

    /// Returns false if the step goes back to the game.
    pub fn step_by(&mut self, by: i8) -> bool {
        let last = self.moves.len() + usize::from(self.position.outcome().is_none());
        self.step = self.step.saturating_add_signed(by.into()).min(last);
        self.step > 0
    }

    pub fn has_next(&self) -> bool {
        self.step < self.moves.len() || self.position.outcome().is_none()
    }

    /// Plays a legal move in place of any later ones, and steps on to the engine's answer.
    pub fn try_move(&mut self, cell: Cell) {
        self.position = self.shown();
        self.position.play(cell).expect("the move was checked");
        self.moves.truncate(self.step);
        self.moves.push(LineMove {
            reason: None,
            standing: Standing::Unknown,
        });
        self.search = None;
        self.step_by(2);
    }

    /// Returns the position on show, unless the game has ended there or the engine is about to move.
    pub fn open_position(&self) -> Option<Position> {
        Some(self.shown()).filter(|shown| shown.outcome().is_none() && !self.is_thinking())
    }

    pub fn is_proved(&self) -> bool {
        matches!(self.standing(), Standing::Proved(_))
    }

    /// Asks for the move that the player has stepped to, if it is missing. Returns true as it comes.
    pub fn update(&mut self, thinker: &mut Thinker, survey: &Survey) -> bool {
        if !self.is_thinking() {
            self.search = None;
            return false;
        }
        // The survey may have proved, with more time, what this search cannot.
        let known_win = survey.winning_move(&self.position);
        let has_win = self.standing() == Standing::Proved(Some(self.position.turn()));
        let time = match known_win {
            None if has_win => WIN_SEARCH_LIMIT,
            _ => SEARCH_LIMIT,
        };
        let ask = || thinker.ask(self.position.clone(), Wanted::MoveAndValue, time);
        let Some(report) = self.search.get_or_insert_with(ask).take_report() else {
            return false;
        };
        let mut found = report.best_move;
        if known_win.is_some() && found.value.is_none() {
            found.best = known_win;
            found.value = Some(Value::Win);
        }
        let cell = found.best.expect("a game that is not over has a move");
        let standing = found.standing(self.position.turn());
        if let Some(tried) = self.moves.last_mut().filter(|last| last.reason.is_none()) {
            tried.standing = standing;
        }
        let reason = Some(Reason::new(&self.position, cell, found.value));
        self.moves.push(LineMove { reason, standing });
        self.position
            .play(cell)
            .expect("the engine's move is legal");
        self.search = None;
        true
    }

    /// Returns the position that the player has stepped to.
    pub fn shown(&self) -> Position {
        let hidden = self.moves.len().saturating_sub(self.step);
        self.position
            .rewound_to(self.position.moves().len() - hidden)
    }

    pub fn advice(&self, language: &Words) -> Advice {
        let Some(last) = self.moves.get(self.step - 1) else {
            return Advice::with_text(phrase("thinking"));
        };
        let shown = self.shown();
        let is_answer = self.step > 1 && self.moves[self.step - 2].reason.is_none();
        let text = match &last.reason {
            Some(reason) => words::engines_move(language, &shown, is_answer, reason, last.standing),
            None => language.say(&words::tried_move(&shown, last.standing)),
        };
        // The view already highlights a winning line, so the reason's lines are not drawn over it.
        let drawn = last.reason.as_ref().filter(|_| shown.outcome().is_none());
        let named = &shown.moves()[shown.moves().len() - 1..];
        explained(language, shown.rules(), text, named, drawn)
    }

    fn is_thinking(&self) -> bool {
        self.step > self.moves.len()
    }

    /// Returns how the game stands in the position on show.
    fn standing(&self) -> Standing {
        let last = self.moves.iter().take(self.step).next_back();
        last.map_or(self.standing_at_start, |last| last.standing)
    }
}
