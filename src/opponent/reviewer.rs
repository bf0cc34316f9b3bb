//! What a review has to say at each step: where the game was won or lost.

use bevy::prelude::*;

use super::shared::SLICE;
use crate::engine::{CellValues, Engine, Survey, Value};
use crate::game::Players;
use crate::rules::{Mark, Position};
use crate::view::Advice;
use crate::view::words::{self, Verdict};

#[derive(Resource)]
pub(crate) struct Reviewer {
    game: Position,
    /// How many moves are shown.
    step: usize,
    survey: Survey,
    is_surveyed: bool,
    /// The player has not stepped yet, so the review may jump to the mistake once it is found.
    is_untouched: bool,
    /// The values for one step, and whether they are complete.
    values: Option<(usize, CellValues, bool)>,
}

impl Reviewer {
    pub(super) fn new(engine: &Engine, game: Position) -> Self {
        Self {
            step: game.moves().len(),
            survey: Survey::new(engine, &game),
            game,
            is_surveyed: false,
            is_untouched: true,
            values: None,
        }
    }

    pub(super) fn step_by(&mut self, by: i8) {
        let step = self.step.saturating_add_signed(by.into());
        (self.step, self.is_untouched) = (step.min(self.game.moves().len()), false);
    }

    /// Thinks for one slice, if anything is left to think about.
    pub(super) fn work(&mut self, engine: &Engine, values: bool, players: Players) -> bool {
        let step = self.step;
        if !self.is_surveyed {
            self.is_surveyed = self.survey.think(SLICE);
            if self.is_surveyed && self.is_untouched {
                self.step = self.lesson(players).map_or(step, |index| index + 1);
            }
            return true;
        }
        if !values || step == self.game.moves().len() {
            return false;
        }
        self.values.take_if(|values| values.0 != step);
        let position = self.game.rewound_to(step);
        let fresh = || (step, CellValues::new(engine, position), false);
        let (_, values, is_complete) = self.values.get_or_insert_with(fresh);
        let works = !*is_complete;
        *is_complete = *is_complete || values.think(SLICE);
        works
    }

    /// The move most worth seeing: a human's first mistake, else anyone's.
    fn lesson(&self, players: Players) -> Option<usize> {
        let proved = self.survey.mistakes().iter().map(|mistake| mistake.index);
        let mut all = proved.chain(self.survey.turning_point().map(|(index, _)| index));
        all.clone()
            .find(|&index| players.is_human(Mark::after(index)))
            .or(all.next())
    }

    pub(super) fn advice(&self, shows_values: bool) -> Advice {
        let step = self.step;
        let is_looking =
            !self.is_surveyed && (self.is_untouched || step == self.game.moves().len());
        let mut advice = match step {
            _ if is_looking => Advice::saying(words::LOOKING_FOR_MISTAKES),
            0 => Advice::saying(words::THE_START),
            _ => self.judge(step - 1),
        };
        advice.step = Some(step);
        if let Some((_, values, is_complete)) = self.values.as_ref().filter(|it| it.0 == step)
            && shows_values
        {
            advice.values = values.proofs();
            let more = match (advice.values.is_empty(), is_complete) {
                (false, _) => &words::values_are_for(Mark::after(step)),
                (true, false) => words::PROVING,
                (true, true) => words::NO_VALUES,
            };
            advice.text = advice.text.map(|text| format!("{text} {more}"));
        }
        advice
    }

    fn judge(&self, index: usize) -> Advice {
        let (survey, cell, mark) = (&self.survey, self.game.moves()[index], Mark::after(index));
        let mistake = survey.mistakes().iter().find(|it| it.index == index);
        let guess = survey.turning_point().filter(|it| it.0 == index);
        let is_last = index + 1 == self.game.moves().len();
        let sums_up = is_last && self.lesson(Players::default()).is_none();
        let verdict = match (mistake, guess) {
            (Some(it), _) if it.had == Value::Win => Verdict::ThrewAwayWin(it.better),
            (Some(it), _) => Verdict::ThrewAwayDraw(it.better),
            (_, Some((_, better))) => Verdict::MayHaveLost(better),
            _ if sums_up && (0..=index).all(|it| survey.is_sound(it)) => Verdict::EndsFlawlessGame,
            _ if sums_up => Verdict::EndsGame,
            _ if survey.is_sound(index) => Verdict::Sound,
            _ => Verdict::Unproved,
        };
        let better = mistake.map(|it| it.better).or(guess.map(|it| it.1));
        Advice {
            mistake: better.and(Some(cell)),
            suggestion: better.map(|better| (better, mark)),
            ..Advice::saying(words::verdict(index + 1, mark, cell, verdict))
        }
    }
}
