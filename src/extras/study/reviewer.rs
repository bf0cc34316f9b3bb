//! The state of a review: the step that is shown, what is known of the game, and the searches for more.

use std::time::Duration;

use bevy::prelude::*;

use super::{lesson, line::Line, words};
use crate::engine::{CellValues, MistakeKind, Proof, Standing, Survey, Wanted};
use crate::extras::opponent::thinker::{Search, Thinker};
use crate::language::{Words, phrase, sentences};
use crate::{game::Players, prelude::*, view::Advice};

/// How long a review analyses the game, unless it proves everything sooner.
pub(super) const ANALYSIS_LIMIT: Duration = Duration::from_secs(30);

/// How long a review analyses the game before it gives its first lesson.
const FIRST_LOOK: Duration = Duration::from_secs(2);

/// How long the values of one position's moves are searched for.
const VALUES_LIMIT: Duration = Duration::from_secs(1);

#[derive(Resource)]
pub(super) struct Reviewer {
    /// The latest findings, which the strip shows.
    pub survey: Survey,
    /// The findings as they were when the player came to this step. The lesson is made from these,
    /// so that it does not change while it is being read. There are none before the first look.
    findings_on_show: Option<Survey>,
    /// Whether the lesson leaves more to be shown by playing out the opponent's best moves.
    pub can_refute: bool,
    players: Players,
    /// The search for the survey's findings, until it has ended.
    survey_search: Option<Search>,
    /// How long that search has run, or `None` once it has ended.
    pub analysis_time: Option<Duration>,
    /// How many of the game's moves are shown, unless a line is.
    pub step: usize,
    /// Unless the player acts first, the review goes to the main mistake after its first look.
    may_jump: bool,
    line: Option<Line>,
    /// Whether the Values button is on.
    pub wants_values: bool,
    /// The value of each move that the player can try.
    values: Option<CellValues>,
    /// The search for those values, until it has ended.
    values_search: Option<Search>,
}

impl Reviewer {
    pub fn new(thinker: &mut Thinker, game: Position, players: Players) -> Self {
        Self {
            survey: Survey::new(game.clone()),
            findings_on_show: None,
            can_refute: false,
            players,
            survey_search: Some(thinker.ask(game.clone(), Wanted::Survey, ANALYSIS_LIMIT)),
            analysis_time: Some(Duration::ZERO),
            step: game.moves().len(),
            may_jump: true,
            line: None,
            wants_values: false,
            values: None,
            values_search: None,
        }
    }

    pub fn go_to(&mut self, step: usize) {
        self.step = step.min(self.last());
        self.may_jump = false;
        self.line = None;
        self.take_lesson();
    }

    pub fn step_by(&mut self, by: i8) {
        let step = self.step.saturating_add_signed(by.into()).min(self.last());
        if self.is_in_line() {
            self.line.take_if(|line| !line.step_by(by));
        } else if step != self.step {
            self.go_to(step);
        }
    }

    pub fn has_next(&self) -> bool {
        let line = self.line.as_ref();
        line.map_or(self.step < self.last(), Line::has_next)
    }

    pub fn is_in_line(&self) -> bool {
        self.line.is_some()
    }

    pub fn leave_line(&mut self) {
        self.line = None;
    }

    /// Returns the position in which a press on the board is tried. Where the screen is about other
    /// moves than the last one, or the game has ended, the try takes that move's place.
    pub fn open_position(&self) -> Option<Position> {
        if let Some(line) = &self.line {
            return line.open_position();
        }
        let shown = self.shown();
        match self.mistake().is_some() || self.shows_values() || shown.outcome().is_some() {
            true => shown.before_last_move(),
            false => Some(shown),
        }
    }

    /// Plays a legal move in the `open_position`.
    pub fn try_move(&mut self, open_position: Position, cell: Cell) {
        let start = || Line::new(open_position, Standing::Unknown);
        self.line.get_or_insert_with(start).try_move(cell);
        self.may_jump = false;
    }

    pub fn refute(&mut self) {
        if let Some((survey, index)) = self.move_on_show() {
            let mut line = Line::new(self.shown(), survey.standing(index));
            line.step_by(1);
            self.line = Some(line);
        }
    }

    /// A second try that keeps no move would be just a new game.
    pub fn can_try_again(&self) -> bool {
        !self.is_in_line() && self.moves_to_keep() > 0
    }

    /// Returns how many moves Try again keeps. If a human plays, it is then a human's turn.
    pub fn moves_to_keep(&self) -> usize {
        let index = self.step.saturating_sub(1);
        let mover = Mark::after(index);
        match [mover, mover.other()].map(|mark| self.players.is_human(mark)) {
            [false, true] if self.step < self.last() => self.step,
            [false, true] => index.saturating_sub(1),
            _ => index,
        }
    }

    /// Whether at least one value is proved here, so that Values has something to show.
    pub fn has_values(&self) -> bool {
        let is_played_proved = |(survey, index): (&Survey, usize)| survey.value_of(index).is_some();
        match &self.line {
            Some(line) => line.is_proved() && line.open_position().is_some(),
            None => {
                self.move_on_show().is_some_and(is_played_proved)
                    || self.mistake().and_then(MistakeKind::had).is_some()
            }
        }
    }

    pub fn shows_values(&self) -> bool {
        self.wants_values && self.has_values()
    }

    /// Takes the engine's reports, and asks for what this step lacks. Returns true if anything came.
    pub fn update(&mut self, thinker: &mut Thinker) -> bool {
        let has_findings = self.update_survey();
        let line = self.line.as_mut();
        let has_move = line.is_some_and(|line| line.update(thinker, &self.survey));
        let has_values = self.update_values(thinker);
        has_findings || has_move || has_values
    }

    pub fn advice(&self, language: &Words) -> Advice {
        let shown = self.shown();
        let mut advice = match (&self.line, self.move_on_show()) {
            (Some(line), _) => line.advice(language),
            (_, Some((survey, index))) => lesson::on_move(language, survey, index),
            _ if self.step == 0 => {
                Advice::with_text(sentences([phrase("the-start"), phrase("play-to-try")]))
            }
            _ => Advice::with_text(phrase("looking-for-mistakes")),
        };
        advice.headline = Some(words::headline(&shown, self.is_in_line(), self.mistake()));
        advice.position = Some(shown);
        if let Some(values) = &self.values {
            self.add_values(&mut advice, values);
        }
        advice
    }

    fn update_survey(&mut self) -> bool {
        let Some(report) = self.survey_search.as_ref().and_then(Search::take_report) else {
            return false;
        };
        self.survey.findings = report.survey;
        self.analysis_time = (!report.is_final).then_some(report.time_used);
        self.survey_search.take_if(|_| report.is_final);
        if self.findings_on_show.is_none() && self.has_had_first_look() {
            if self.may_jump
                && let Some(index) = lesson::main_mistake(&self.survey, self.players)
            {
                self.step = index + 1;
            }
            self.take_lesson();
        }
        true
    }

    /// Fixes what is said about the present step.
    fn take_lesson(&mut self) {
        self.findings_on_show = self.has_had_first_look().then(|| self.survey.clone());
        let is_refutable = |index| lesson::is_worth_refuting(&self.survey, index);
        self.can_refute =
            self.has_had_first_look() && self.step.checked_sub(1).is_some_and(is_refutable);
    }

    fn update_values(&mut self, thinker: &mut Thinker) -> bool {
        let position = self.shows_values().then(|| self.open_position()).flatten();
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

    fn last(&self) -> usize {
        self.survey.game().moves().len()
    }

    fn has_had_first_look(&self) -> bool {
        self.analysis_time.is_none_or(|time| time >= FIRST_LOOK)
    }

    /// Returns the findings and the index of the game's move that the lesson is about, if there is one.
    fn move_on_show(&self) -> Option<(&Survey, usize)> {
        let findings = self
            .findings_on_show
            .as_ref()
            .filter(|_| !self.is_in_line());
        findings.zip(self.step.checked_sub(1))
    }

    fn mistake(&self) -> Option<MistakeKind> {
        let (survey, index) = self.move_on_show()?;
        survey.mistake(index)
    }

    fn shown(&self) -> Position {
        let in_game = || self.survey.game().rewound_to(self.step);
        self.line.as_ref().map_or_else(in_game, Line::shown)
    }

    /// Shows the values in place of the reason's lines, which would be drawn across their labels.
    fn add_values(&self, advice: &mut Advice, values: &CellValues) {
        advice.values = values.proofs.clone();
        advice.best = values.best();
        advice.threats.clear();
        advice.danger = None;
        // The survey has spent longer on the played move and the better one, so it may know more.
        if let Some((survey, index)) = self.move_on_show() {
            let played = Some(survey.game().moves()[index]).zip(survey.value_of(index));
            let better_value = self.mistake().and_then(MistakeKind::had);
            let better = advice.suggestion.map(|(cell, _)| cell).zip(better_value);
            for (cell, value) in played.into_iter().chain(better) {
                if advice.value(cell).is_none() {
                    advice.values.push((cell, Proof { value, moves: None }));
                }
            }
        }
    }
}
