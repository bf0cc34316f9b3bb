//! Stepping through a finished game, to see where it was won or lost.

use bevy::{prelude::*, window::RequestRedraw};

use super::{Brain, SLICE};
use crate::{
    engine::{CellValues, Proof, Survey, Value},
    game::{Board, History, Players, Winner},
    interface::{Action, Advice, Reviewing},
    rules::{Mark, Position},
};

pub(super) struct Review {
    game: Position,
    survey: Survey,
    is_surveyed: bool,
    /// The player has not stepped yet, so the review may jump to the mistake once it is found.
    is_untouched: bool,
    /// The values for one step, and whether they are complete.
    values: Option<(usize, CellValues, bool)>,
}

pub(super) fn review_game(
    mut actions: MessageReader<Action>,
    (board, winner, history): (Res<Board>, Res<Winner>, Res<History>),
    mut brain: ResMut<Brain>,
    mut reviewing: ResMut<Reviewing>,
    mut advice: ResMut<Advice>,
    mut open: Local<Option<Review>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let mut state = *reviewing;
    let last = board.moves().len();
    if board.is_changed() {
        (*open, state.step) = (None, None);
    }
    for action in actions.read() {
        match (action, open.as_mut()) {
            (Action::Review, None) if winner.get().is_some() => {
                (*open, state.step) = (Some(Review::new(board.position())), Some(last));
            }
            (Action::ReviewStep(by), Some(review)) => {
                review.is_untouched = false;
                state.step = state
                    .step
                    .map(|step| step.saturating_add_signed(*by).min(last));
            }
            (Action::ToggleValues, Some(_)) => state.shows_values = !state.shows_values,
            (Action::EndReview, Some(_)) => {
                (*open, state.step) = (None, None);
                *advice = Advice::default();
            }
            _ => {}
        }
    }

    if let (Some(review), Some(step)) = (open.as_mut(), state.step.as_mut()) {
        let has_worked = review.work(&mut brain, step, state.shows_values, history.players());
        let (step, shows_values) = (*step, state.shows_values);
        if has_worked || state != *reviewing {
            advice.set_if_neq(review.advice(step, shows_values));
            redraw.write(RequestRedraw);
        }
    }
    reviewing.set_if_neq(state);
}

impl Review {
    fn new(game: Position) -> Self {
        let survey = Survey::new(&game);
        Self {
            game,
            survey,
            is_surveyed: false,
            is_untouched: true,
            values: None,
        }
    }

    /// Thinks for one slice, if anything is left to think about.
    fn work(
        &mut self,
        brain: &mut Brain,
        step: &mut usize,
        values: bool,
        players: Players,
    ) -> bool {
        if !self.is_surveyed {
            self.is_surveyed = self.survey.think(brain, SLICE);
            if self.is_surveyed && self.is_untouched {
                *step = self.lesson(players).map_or(*step, |index| index + 1);
            }
            return true;
        }
        if !values || *step == self.game.moves().len() {
            return false;
        }
        self.values.take_if(|values| values.0 != *step);
        let fresh = || (*step, CellValues::new(&self.game.rewound_to(*step)), false);
        let (_, values, is_complete) = self.values.get_or_insert_with(fresh);
        let works = !*is_complete;
        *is_complete = *is_complete || values.think(brain, SLICE);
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

    fn advice(&self, step: usize, shows_values: bool) -> Advice {
        if !self.is_surveyed && (self.is_untouched || step == self.game.moves().len()) {
            return Advice::saying("Looking for mistakes…");
        }
        let mut advice = step
            .checked_sub(1)
            .map_or(Advice::saying("The start."), |it| self.verdict(it));
        if let Some((_, values, is_complete)) = self
            .values
            .as_ref()
            .filter(|it| shows_values && it.0 == step)
        {
            let label = |cell| {
                values
                    .get(cell)
                    .map(|proof| (cell, in_words(&proof), in_short(&proof)))
            };
            advice.values = self.game.rules().cells().filter_map(label).collect();
            advice.text += &match (advice.values.is_empty(), is_complete) {
                (false, _) => format!(" Values are for {}.", Mark::after(step)),
                (true, false) => " Proving…".into(),
                (true, true) => " No value here could be proved.".into(),
            };
        }
        advice
    }

    fn verdict(&self, index: usize) -> Advice {
        let (cell, mark) = (self.game.moves()[index], Mark::after(index));
        let played = format!("Move {}: {mark} {cell}", index + 1);
        let mistake = self
            .survey
            .mistakes()
            .iter()
            .find(|mistake| mistake.index == index);
        let (text, better) = if let Some(mistake) = mistake {
            let (had, better) = (mistake.had, mistake.better);
            (
                format!("{played} threw away a {had}. {better} was better."),
                better,
            )
        } else if let Some((_, better)) = self.survey.turning_point().filter(|it| it.0 == index) {
            (
                format!("{played} loses. {better} may be better, but that is a guess."),
                better,
            )
        } else if index + 1 == self.game.moves().len() && self.lesson(Players::default()).is_none()
        {
            let is_flawless = (0..=index).all(|index| self.survey.is_sound(index));
            let summary = if is_flawless {
                "Nobody made a mistake"
            } else {
                "No mistake was proved"
            };
            return Advice::saying(format!("{played} ends the game. {summary}."));
        } else if self.survey.is_sound(index) {
            return Advice::saying(format!("{played} gave nothing away."));
        } else {
            return Advice::saying(format!("{played}; its worth is not proved."));
        };
        Advice {
            mistake: Some(cell),
            suggestion: Some((better, mark)),
            ..Advice::saying(text)
        }
    }
}

fn in_words(proof: &Proof) -> String {
    let result = match proof.value {
        Value::Win => "Wins",
        Value::Draw => "Draws",
        Value::Loss => "Loses",
    };
    proof
        .moves
        .map_or(result.into(), |moves| format!("{result} in {moves}"))
}

fn in_short(proof: &Proof) -> String {
    in_words(proof)[..1].to_owned()
        + &proof
            .moves
            .map(|moves| moves.to_string())
            .unwrap_or_default()
}
