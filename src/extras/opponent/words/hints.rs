//! The text of a hint, and of the reason for a move.

use super::place;
use crate::engine::{Reason, Tactic, ThreatLine, Value};
use crate::language::{Phrase, Words, list, phrase, sentences};
use crate::rules::{Cell, Mark, Position, Rules};
use crate::{ui::width_in_letters, view::view_of};

/// The number of letters that always fit the note's three lines at 320×480.
const NOTE_LENGTH: usize = 128;

/// Returns the hint to play `cell`. `others` are the moves that are as good.
pub fn hint(
    words: &Words,
    position: &Position,
    cell: Cell,
    reason: &Reason,
    others: &[Cell],
) -> String {
    let rules = position.rules();
    let others = match others {
        [] => None,
        [other] => Some(phrase("hint-one-other").with("place", place(rules, *other))),
        _ if others.len() + 1 == position.legal_moves().count() => Some(phrase("hint-any-other")),
        _ => Some(phrase("hint-others").with("count", others.len())),
    };
    let wordings = because(position, reason).map(|why| {
        let hint = phrase("hint-to-play").with("place", place(rules, cell));
        sentences([hint.with("reason", why)].into_iter().chain(others.clone()))
    });
    first_that_fits(words, NOTE_LENGTH, wordings)
}

/// Returns what a screen reader says after the `note`, to describe what is only drawn. It calls
/// cells by their coordinates, such as `b2`.
pub fn spoken_detail(
    words: &Words,
    rules: Rules,
    note: &str,
    named: &[Cell],
    threats: &[ThreatLine],
    dotted: &[Cell],
) -> Option<Phrase> {
    let mut all = Vec::new();
    for &cell in named {
        let place = place(rules, cell);
        if place != cell.into() {
            all.push(
                phrase("place-is-cell")
                    .with("place", place)
                    .with("cell", cell),
            );
        }
    }
    let lines = Vec::from_iter(threats.iter().map(|threat| match rules.has_coordinates() {
        true => {
            let [start, end] = threat.ends();
            phrase("line-from-to").with("start", start).with("end", end)
        }
        false => line(rules, threat),
    }));
    if !lines.is_empty() && !lines.iter().any(|name| note.contains(&words.say(name))) {
        all.push(phrase("lines-shown").with("lines", list(lines)));
    }
    if !dotted.is_empty() {
        all.push(phrase("cells-dotted").with("cells", list(dotted.iter().copied())));
    }
    (!all.is_empty()).then(|| sentences(all))
}

/// Returns the first wording that fits in this many letters, or else the last. Give the longest first.
pub fn first_that_fits(
    words: &Words,
    room: usize,
    wordings: impl IntoIterator<Item = Phrase>,
) -> String {
    let mut chosen = String::new();
    for wording in wordings {
        chosen = words.say(&wording);
        if width_in_letters(&chosen) <= room {
            break;
        }
    }
    chosen
}

/// Returns the reason for a move, in a full wording and in a brief one that names no lines.
pub fn because(position: &Position, reason: &Reason) -> [Phrase; 2] {
    let them = position.turn().other();
    let mentions_loss = matches!(reason.tactic, Tactic::BlocksOne | Tactic::CompletesOwnLine);
    [phrase("reason"), phrase("reason-brief")].map(|message| {
        let why = describe_tactic(message, position, reason);
        match reason.value {
            Some(Value::Loss) if !mentions_loss => phrase("reason-but-lost")
                .with("reason", why)
                .with("them", them),
            _ => why,
        }
    })
}

/// Tells `message` what a move does, and on which lines.
fn describe_tactic(message: Phrase, position: &Position, reason: &Reason) -> Phrase {
    let us = position.turn();
    let them = us.other();
    let [ours, theirs] = [us, them].map(|mark| lines_of(mark, position.rules(), reason));
    let tactic = match reason.tactic {
        Tactic::Wins => "wins",
        Tactic::CompletesOwnLine => "own-line",
        Tactic::Forks if theirs.is_empty() => "forks",
        Tactic::Forks => "blocks-and-forks",
        Tactic::Blocks => "blocks",
        Tactic::BlocksOne => "blocks-one",
        Tactic::Presses => "presses",
        Tactic::StopsFork => "stops-fork",
        Tactic::OutrunsFork => "outruns-fork",
        Tactic::Traps => "traps",
        Tactic::StopsTrap => "stops-trap",
        Tactic::TakesBoard => "takes-board",
        Tactic::SavesBoard => "saves-board",
        Tactic::Quiet => return describe_quiet_move(reason.value),
    };
    message
        .with("tactic", tactic)
        .with("us", us)
        .with("them", them)
        .with("ours", list(ours))
        .with("theirs", list(theirs))
}

/// Names the lines of one side that a reason draws.
pub fn lines_of(mark: Mark, rules: Rules, reason: &Reason) -> Vec<Phrase> {
    let threats = reason.threats.iter().filter(|threat| threat.mark == mark);
    let mut names = Vec::from_iter(threats.map(|threat| line(rules, threat)));
    names.dedup();
    names
}

fn describe_quiet_move(value: Option<Value>) -> Phrase {
    let value = match value {
        Some(Value::Win) => "win",
        Some(Value::Draw) => "draw",
        Some(Value::Loss) => "loss",
        None => "unknown",
    };
    phrase("reason-quiet").with("value", value)
}

fn line(rules: Rules, threat: &ThreatLine) -> Phrase {
    view_of(rules).line_name(rules, threat.ends())
}
