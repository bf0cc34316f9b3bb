//! The best play after a mistake. Each move is searched for when the player steps to it.

use std::time::Duration;

use crate::engine::{Level, Reason, Survey, Value, Wanted};
use crate::extras::opponent::thinker::{Search, Thinker};
use crate::extras::opponent::{SEARCH_LIMIT, words};
use crate::language::{Words, phrase};
use crate::{rules::Position, view::Advice};

/// The longer time limit for a side that is known to have a win, so that it finds the win again.
const WIN_SEARCH_LIMIT: Duration = Duration::from_secs(4);

#[derive(Default)]
pub(super) struct Refutation {
    /// The game up to the mistake, followed by the moves found so far.
    line: Position,
    /// The reason for each of the moves found.
    reasons: Vec<Reason>,
    /// How many moves past the mistake the player has stepped.
    step: usize,
    /// The value for the side that replies to the mistake, if it is proved.
    value: Option<Value>,
    /// The search for the next move.
    search: Option<Search>,
}

impl Refutation {
    pub(super) fn new(line: Position, value: Option<Value>) -> Self {
        Self {
            line,
            step: 1,
            value,
            ..Self::default()
        }
    }

    /// Returns false if the step goes back to the mistake itself.
    pub(super) fn step_by(&mut self, by: i8) -> bool {
        let last = self.reasons.len() + usize::from(self.line.outcome().is_none());
        self.step = self.step.saturating_add_signed(by.into()).min(last);
        self.step > 0
    }

    pub(super) fn has_next(&self) -> bool {
        self.step < self.reasons.len() || self.line.outcome().is_none()
    }

    /// Asks for the move that the player has stepped to, if it is missing. Returns true as it comes.
    pub(super) fn update(&mut self, thinker: &mut Thinker, survey: &Survey) -> bool {
        if self.step <= self.reasons.len() {
            self.search = None;
            return false;
        }
        // The survey may have proved, with more time, what this search cannot.
        let known_win = survey.winning_move(&self.line);
        let search = self.search.get_or_insert_with(|| {
            let has_win = self.value == Some(Value::Win) && self.reasons.len().is_multiple_of(2);
            let time = match known_win {
                None if has_win => WIN_SEARCH_LIMIT,
                _ => SEARCH_LIMIT,
            };
            let level = Level::Expert;
            thinker.ask(self.line.clone(), Wanted::Move { level, seed: 0 }, time)
        });
        let Some(found) = search.take_report().map(|report| report.best_move) else {
            return false;
        };
        let (best, value) = match known_win {
            Some(_) if found.value.is_none() => (known_win, Some(Value::Win)),
            _ => (found.best, found.value),
        };
        let cell = best.expect("a game that is not over has a move");
        self.reasons.push(Reason::new(&self.line, cell, value));
        self.line.play(cell).expect("the engine's move is legal");
        self.search = None;
        true
    }

    /// Returns the position that the player has stepped to.
    pub(super) fn position(&self) -> Position {
        let hidden = self.reasons.len().saturating_sub(self.step);
        self.line.rewound_to(self.line.moves().len() - hidden)
    }

    pub(super) fn advice(&self, language: &Words) -> Advice {
        let Some(reason) = self.reasons.get(self.step - 1) else {
            return Advice::with_text(phrase("thinking"));
        };
        let after = self.position();
        let index = after.moves().len() - 1;
        let before = after.rewound_to(index);
        let cell = after.moves()[index];
        let text = words::would_follow(language, &before, cell, reason);
        let spoken_detail = words::spoken_detail(
            language,
            before.rules(),
            &text,
            &[cell],
            &reason.threats,
            &[],
        );
        // The view already highlights a winning line, so the reason's lines are not drawn over it.
        let advice = match after.outcome() {
            Some(_) => Advice::with_text(text),
            None => Advice::explaining(text, before.turn(), reason),
        };
        Advice {
            spoken_detail,
            ..advice
        }
    }
}
