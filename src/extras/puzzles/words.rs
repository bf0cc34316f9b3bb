//! The texts of a puzzle.

use chrono::Datelike;

use super::attempt::{Attempt, Stage};
use super::calendar::{Clock, Day};
use super::progress::{DayResult, Progress};
use super::{collection::Puzzle, opening::LINK_MARKER};
use crate::engine::{Reason, Tactic, Value};
use crate::extras::opponent::words::{because, hint, place, spoken_detail};
use crate::language::{Phrase, Words, phrase, sentences};
use crate::rules::{Mark, Outcome, Position};
use crate::view::{Advice, view_of};

#[derive(Clone, Copy)]
pub enum CardKind {
    Date,
    Streak,
    Solved,
}

/// Returns a card's title and its value.
pub fn card(kind: CardKind, attempt: &Attempt, progress: &Progress, clock: &Clock) -> [Phrase; 2] {
    match (kind, attempt.extra) {
        (CardKind::Date, None) => [
            phrase("daily-puzzle"),
            date(phrase("date-this-year"), attempt.day),
        ],
        (CardKind::Date, Some(_)) => [phrase("puzzle"), phrase("puzzle-extra")],
        (CardKind::Streak, _) => [phrase("streak"), progress.streak(clock).into()],
        (CardKind::Solved, _) => [phrase("days-solved"), progress.days_solved().into()],
    }
}

/// Returns the headline, the note and the drawing for the puzzle as it stands on the board.
pub fn advice(words: &Words, attempt: &Attempt, board: &Position, progress: &Progress) -> Advice {
    let result = attempt.counted_day().map(|day| progress.on(day));
    let goal = (
        phrase("puzzle-goal").with("moves", attempt.moves_left()),
        Some(Mark::X),
    );
    let (headline, advice) = match attempt.stage {
        Stage::Arriving | Stage::ToMove => (goal, Advice::with_text(task(attempt, result))),
        Stage::FindingHint(_) | Stage::Judging(..) | Stage::Answering(..) => {
            (goal, Advice::with_text(phrase("thinking")))
        }
        Stage::Hinted(cell) => {
            let reason = Reason::new(&attempt.position, cell, Some(Value::Win));
            let text = hint(words, &attempt.position, cell, &reason, &[]);
            let advice = Advice {
                spoken_detail: spoken_detail(
                    words,
                    board.rules(),
                    &text,
                    &[cell],
                    &reason.threats,
                    &[],
                ),
                suggestion: Some((cell, Mark::X)),
                ..Advice::explaining(text, Mark::X, &reason)
            };
            (goal, advice)
        }
        Stage::Refuted => (
            (phrase("puzzle-wrong"), None),
            refutation(words, attempt, board),
        ),
        Stage::Solved => (
            (phrase("puzzle-solved"), None),
            Advice::with_text(praise(result)),
        ),
    };
    let headline = Some(headline);
    Advice { headline, ..advice }
}

fn task(attempt: &Attempt, result: Option<DayResult>) -> Phrase {
    let rules = attempt.position.rules();
    let game = view_of(rules);
    let is_start = attempt.position == attempt.puzzle.start;
    let mut all = match is_start {
        true if result.is_some_and(|result| result.solved) => vec![phrase("puzzle-is-done")],
        true => vec![
            game.goal(rules),
            phrase("puzzle-task").with("moves", attempt.puzzle.moves),
        ],
        false => vec![phrase("puzzle-go-on")],
    };
    all.extend(game.what_is_next(&attempt.position));
    sentences(all)
}

/// Shows the player's wrong move, and the answer that stops the win.
fn refutation(words: &Words, attempt: &Attempt, board: &Position) -> Advice {
    let played = attempt.position.moves().len();
    let mistake = board.moves().get(played).copied();
    let Some(&answer) = board.moves().get(played + 1) else {
        return Advice {
            mistake,
            ..Advice::with_text(phrase("result-tie"))
        };
    };
    let before = board.rewound_to(played + 1);
    let reason = Reason::new(&before, answer, None);
    let [_, why] = because(&before, &reason);
    let answers = phrase("line-answer").with("mark", Mark::O);
    let mut all = vec![answers.with("place", place(board.rules(), answer))];
    all.extend((reason.tactic != Tactic::Quiet).then(|| phrase("line-reason").with("reason", why)));
    if board.outcome() != Some(Outcome::Win(Mark::O)) {
        all.push(phrase("puzzle-too-slow"));
    }
    let text = words.say(&sentences(all));
    let threats = if board.outcome().is_some() {
        Vec::new()
    } else {
        reason.threats
    };
    Advice {
        spoken_detail: spoken_detail(words, board.rules(), &text, &[answer], &threats, &[]),
        mistake,
        threats,
        ..Advice::with_text(text)
    }
}

fn praise(result: Option<DayResult>) -> Phrase {
    match result {
        Some(result) if result.late => sentences([how_it_went(result), phrase("puzzle-was-late")]),
        Some(result) => sentences([how_it_went(result), phrase("puzzle-tomorrow")]),
        None => phrase("puzzle-extra-solved"),
    }
}

fn how_it_went(result: DayResult) -> Phrase {
    phrase("puzzle-result")
        .with("tries", u32::from(result.misses) + 1)
        .with("hints", result.hints)
}

/// Returns a line that says how the player did and names no move, with a link to that day's puzzle.
pub fn line_to_share(
    words: &Words,
    day: Day,
    progress: &Progress,
    clock: &Clock,
    address: &str,
) -> String {
    let puzzle = Puzzle::of(day);
    let title = phrase("puzzle-shared")
        .with("date", date(phrase("date-with-year"), day))
        .with("game", view_of(puzzle.start.rules()).name())
        .with("moves", puzzle.moves);
    let result = progress.on(day);
    let streak = progress.streak(clock);
    let mut all = vec![title];
    all.extend(result.solved.then(|| how_it_went(result)));
    all.extend((result.solved && streak > 1).then(|| phrase("puzzle-streak").with("days", streak)));
    format!("{} {address}{LINK_MARKER}{day}", words.say(&sentences(all)))
}

fn date(message: Phrase, day: Day) -> Phrase {
    let date = day.date();
    message
        .with("day", date.day())
        .with("month", date.month())
        .with("year", date.year())
}
