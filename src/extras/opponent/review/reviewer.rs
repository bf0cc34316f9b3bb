//! The state of a review, and the advice for its current step. The text, the better move and the
//! values of a step are all about the last move that is shown.

use std::time::Duration;

use bevy::prelude::*;

use super::refutation::Refutation;
use crate::engine::{CellValues, MistakeKind, Proof, Reason, Survey, Value, Verdict, Wanted};
use crate::extras::opponent::{thinker::Search, thinker::Thinker, words};
use crate::language::{Words, phrase};
use crate::{game::Players, prelude::*, view::Advice};

/// How long a review analyses the game, unless it proves everything sooner.
pub(super) const ANALYSIS_LIMIT: Duration = Duration::from_secs(30);

/// How long a review analyses the game before it jumps to the main mistake.
const JUMP_DELAY: Duration = Duration::from_secs(2);

/// How long the values of one position's moves are searched for.
const VALUES_LIMIT: Duration = Duration::from_secs(1);

/// Sorts mistakes by these fields, in order. The lowest is the one most worth showing.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct MistakeRank {
    is_by_computer: bool,
    is_by_winner: bool,
    /// 0 for a move that loses, 1 for a missed win, and 2 for a slip. 3 is for the move after which
    /// the game looks lost, though that move is not known to be a mistake.
    mildness: u8,
    index: usize,
}

#[derive(Resource)]
pub(crate) struct Reviewer {
    pub(super) survey: Survey,
    players: Players,
    /// The search for the survey's findings, until it has ended.
    survey_search: Option<Search>,
    /// How long that search has run, or `None` once it has ended.
    pub(super) analysis_time: Option<Duration>,
    /// How many of the game's moves are shown.
    pub(super) step: usize,
    /// Until the player steps, the review may jump to the main mistake by itself.
    may_jump: bool,
    refutation: Option<Refutation>,
    /// The value of each move that could have been played at this step.
    values: Option<CellValues>,
    /// The search for those values, until it has ended.
    values_search: Option<Search>,
}

impl Reviewer {
    pub(super) fn new(thinker: &mut Thinker, game: Position, players: Players) -> Self {
        Self {
            survey: Survey::new(game.clone()),
            players,
            survey_search: Some(thinker.ask(game.clone(), Wanted::Survey, ANALYSIS_LIMIT)),
            analysis_time: Some(Duration::ZERO),
            step: game.moves().len(),
            may_jump: true,
            refutation: None,
            values: None,
            values_search: None,
        }
    }

    pub(super) fn go_to(&mut self, step: usize) {
        self.step = step.min(self.last());
        self.may_jump = false;
        self.refutation = None;
    }

    pub(super) fn step_by(&mut self, by: i8) {
        match &mut self.refutation {
            Some(_) => _ = self.refutation.take_if(|line| !line.step_by(by)),
            None => self.go_to(self.step.saturating_add_signed(by.into())),
        }
    }

    pub(super) fn has_next(&self) -> bool {
        let refutation = self.refutation.as_ref();
        refutation.map_or(self.step < self.last(), Refutation::has_next)
    }

    pub(super) fn shows_refutation(&self) -> bool {
        self.refutation.is_some()
    }

    /// The game's last move cannot be refuted, since no move can follow it.
    pub(super) fn can_refute(&self) -> bool {
        self.shows_refutation()
            || self.step < self.last() && (self.is_at_mistake() || self.is_at_loss())
    }

    /// Returns how many moves Try again keeps. If a human plays, it is then a human's turn.
    pub(super) fn moves_to_keep(&self) -> usize {
        let index = self.step.saturating_sub(1);
        let mover = Mark::after(index);
        match [mover, mover.other()].map(|mark| self.players.is_human(mark)) {
            [false, true] if self.step < self.last() => self.step,
            [false, true] => index.saturating_sub(1),
            _ => index,
        }
    }

    pub(super) fn toggle_refutation(&mut self) {
        if self.refutation.take().is_none() && self.can_refute() {
            let value = self.survey.value_of(self.step - 1).map(Value::flipped);
            self.refutation = Some(Refutation::new(self.shown(), value));
            self.may_jump = false;
        }
    }

    /// Takes the engine's reports, and asks for what this step lacks. Returns true if anything came.
    pub(super) fn update(&mut self, thinker: &mut Thinker, shows_values: bool) -> bool {
        let has_findings = self.update_survey();
        let refutation = self.refutation.as_mut();
        let has_move = refutation.is_some_and(|line| line.update(thinker, &self.survey));
        let has_values = self.update_values(thinker, shows_values);
        has_findings || has_move || has_values
    }

    pub(super) fn advice(&self, language: &Words, shows_values: bool) -> Advice {
        let mut advice = match (&self.refutation, self.step) {
            (Some(refutation), _) => refutation.advice(language),
            _ if self.is_waiting() => Advice::with_text(phrase("looking-for-mistakes")),
            (_, 0) => Advice::with_text(phrase("the-start")),
            (_, step) => self.advice_on_move(language, step - 1),
        };
        advice.position = Some(self.shown());
        if shows_values
            && let Some(values) = &self.values
            && Some(&values.position) == self.before_move().as_ref()
        {
            self.add_values(language, &mut advice, values);
        }
        advice
    }

    fn update_values(&mut self, thinker: &mut Thinker, shows_values: bool) -> bool {
        let is_wanted = shows_values && !self.is_waiting();
        let position = is_wanted.then(|| self.before_move()).flatten();
        if position.as_ref() != self.values.as_ref().map(|values| &values.position) {
            let ask = |position| thinker.ask(position, Wanted::CellValues, VALUES_LIMIT);
            self.values_search = position.clone().map(ask);
            let proofs = Vec::new();
            self.values = position.map(|position| CellValues { position, proofs });
        }
        let report = self.values_search.as_ref().and_then(Search::take_report);
        let Some((report, values)) = report.zip(self.values.as_mut()) else {
            return false;
        };
        values.proofs = report.cell_values;
        self.values_search.take_if(|_| report.is_final);
        true
    }

    fn update_survey(&mut self) -> bool {
        let Some(report) = self.survey_search.as_ref().and_then(Search::take_report) else {
            return false;
        };
        self.survey.findings = report.survey;
        self.analysis_time = (!report.is_final).then_some(report.time_used);
        self.survey_search.take_if(|_| report.is_final);
        // After a jump, the review stays on that move for as long as it counts as a mistake.
        let has_jumped = self.step < self.last() && self.is_at_mistake();
        if self.may_jump && !self.is_waiting() && !has_jumped {
            self.step = self.main_mistake().map_or(self.last(), |index| index + 1);
        }
        true
    }

    fn last(&self) -> usize {
        self.survey.game().moves().len()
    }

    fn is_waiting(&self) -> bool {
        self.may_jump && self.analysis_time.is_some_and(|time| time < JUMP_DELAY)
    }

    fn is_at_mistake(&self) -> bool {
        self.step > 0 && self.survey.mistake(self.step - 1).is_some()
    }

    fn is_at_loss(&self) -> bool {
        self.step > 0 && self.survey.value_of(self.step - 1) == Some(Value::Loss)
    }

    fn shown(&self) -> Position {
        let in_game = || self.survey.game().rewound_to(self.step);
        (self.refutation.as_ref()).map_or_else(in_game, Refutation::position)
    }

    /// Returns the position in which the last move that is shown was played.
    fn before_move(&self) -> Option<Position> {
        self.shown().before_last_move()
    }

    /// Returns the index of the mistake that is most worth showing.
    fn main_mistake(&self) -> Option<usize> {
        let survey = &self.survey;
        let ranked = (0..self.last()).filter_map(|index| {
            let mark = Mark::after(index);
            let mildness = match (survey.verdict(index), survey.was_last_chance(index)) {
                (Verdict::Mistake(MistakeKind::Slip, _), false) => 2,
                (Verdict::Mistake(kind, _), false) if kind.left() != Some(Value::Loss) => 1,
                (Verdict::Mistake(..), _) => 0,
                (Verdict::AlreadyLost(None), _) | (_, false) => return None,
                (_, true) => 3,
            };
            Some(MistakeRank {
                is_by_computer: !self.players.is_human(mark),
                is_by_winner: survey.game().outcome() == Some(Outcome::Win(mark)),
                mildness,
                index,
            })
        });
        ranked.min().map(|rank| rank.index)
    }

    fn advice_on_move(&self, language: &Words, index: usize) -> Advice {
        let survey = &self.survey;
        let game = survey.game();
        let before = game.rewound_to(index);
        let cell = game.moves()[index];
        let spoken = |text: &str, cells: &[Cell], threats: &[_]| {
            words::spoken_detail(language, game.rules(), text, cells, threats, &[])
        };
        let verdict = survey.verdict(index);
        if let Verdict::Mistake(kind, better) = verdict {
            let reason = Reason::rather_than(Some(cell), &before, better, kind.had());
            let was_last_chance = survey.was_last_chance(index);
            let text = words::mistake(
                language,
                &before,
                cell,
                kind,
                better,
                &reason,
                was_last_chance,
            );
            return Advice {
                spoken_detail: spoken(&text, &[cell, better], &reason.threats),
                mistake: Some(cell),
                suggestion: Some((better, before.turn())),
                ..Advice::explaining(text, before.turn(), &reason)
            };
        }
        let end = game.outcome().filter(|_| index + 1 == self.last());
        let remark = words::remark(&before, cell, verdict, survey.standing(index), end);
        let mut text = language.say(&remark);
        let is_sound = |verdict| matches!(verdict, Verdict::Kept(_) | Verdict::AlreadyLost(None));
        if end.is_some() && (0..=index).all(|index| is_sound(survey.verdict(index))) {
            text = words::followed_by(language, &text, phrase("flawless"));
        }
        if end.is_none()
            && self.is_at_loss()
            && let after = game.rewound_to(index + 1)
            && let Some((next, reason)) = Reason::strongest(&after)
        {
            text = words::followed_by(language, &text, words::next_threat(&after, next, &reason));
            return Advice {
                spoken_detail: spoken(&text, &[cell, next], &reason.threats),
                danger: Some((next, after.turn())),
                ..Advice::explaining(text, after.turn(), &reason)
            };
        }
        Advice {
            spoken_detail: spoken(&text, &[cell], &[]),
            ..Advice::with_text(text)
        }
    }

    /// Shows the values in place of the reason's lines, which would be drawn across their labels.
    fn add_values(&self, language: &Words, advice: &mut Advice, values: &CellValues) {
        advice.values = values.proofs.clone();
        advice.best = values.best();
        advice.threats.clear();
        advice.danger = None;
        // The survey has spent longer on the played move and the better one, so it may know more.
        if !self.shows_refutation() {
            let index = self.step - 1;
            let played = Some(self.survey.game().moves()[index]).zip(self.survey.value_of(index));
            let better_value = self.survey.mistake(index).and_then(MistakeKind::had);
            let better = advice.suggestion.map(|(cell, _)| cell).zip(better_value);
            for (cell, value) in played.into_iter().chain(better) {
                if advice.value(cell).is_none() {
                    advice.values.push((cell, Proof { value, moves: None }));
                }
            }
        }
        if let Some(text) = advice.text.as_mut().filter(|_| advice.values.is_empty()) {
            let why_none = match self.values_search.is_none() {
                true => phrase("no-values"),
                false => phrase("proving"),
            };
            *text = words::followed_by(language, &language.say(text), why_none).into();
        }
    }
}
