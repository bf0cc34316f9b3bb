//! The text of a hint, and of the reason for a move.

use super::{capitalised_place, list, number, place};
use crate::engine::{Reason, Tactic, ThreatLine, Value};
use crate::rules::{Cell, Position, Rules};
use crate::view::view_of;

pub const THINKING: &str = "Thinking…";

/// The number of characters that always fit the note's three lines at 320×480.
const NOTE_LENGTH: usize = 128;

/// Returns the hint to play `cell`. `others` are the moves that are as good.
pub fn hint(position: &Position, cell: Cell, reason: &Reason, others: &[Cell]) -> String {
    let rules = position.rules();
    let place = place(rules, cell);
    let others = match others {
        [] => String::new(),
        [other] => format!(" {} is as good.", capitalised_place(rules, *other)),
        _ if others.len() + 1 == position.legal_moves().count() => " Any move is as good.".into(),
        _ => format!(" The {} dotted cells are as good.", number(others.len())),
    };
    let wordings = because(position, reason);
    first_that_fits(wordings.map(|why| format!("Hint: play {place}. It {why}.{others}")))
}

/// Returns what a screen reader says after the `note`, to describe what is only drawn. It calls
/// cells by their coordinates, such as `b2`.
pub fn spoken_detail(
    rules: Rules,
    note: &str,
    named: &[Cell],
    threats: &[ThreatLine],
    dotted: &[Cell],
) -> String {
    let mut sentences = Vec::new();
    for &cell in named {
        let name = capitalised_place(rules, cell);
        sentences.extend((name != cell.to_string()).then(|| format!("{name} is {cell}.")));
    }
    if !rules.has_coordinates() {
        let lines = Vec::from_iter(threats.iter().map(|threat| line(rules, threat)));
        if !lines.is_empty() && !lines.iter().any(|name| note.contains(name)) {
            sentences.push(format!("Shown: {}.", list(lines)));
        }
    } else if !threats.is_empty() {
        let ends = threats.iter().map(ThreatLine::ends);
        let lines = ends.map(|[start, end]| format!("{start} to {end}"));
        sentences.push(format!("Shown: {}.", list(lines)));
    }
    if !dotted.is_empty() {
        let cells = list(dotted.iter().map(Cell::to_string));
        sentences.push(format!("Dotted: {cells}."));
    }
    sentences.join(" ")
}

/// Returns the first wording that fits the note, or else the last. Give the longest one first.
pub(super) fn first_that_fits(wordings: impl IntoIterator<Item = String>) -> String {
    let mut chosen = String::new();
    for wording in wordings {
        chosen = wording;
        if chosen.chars().count() <= NOTE_LENGTH {
            break;
        }
    }
    chosen
}

/// Returns the reason for a move as a clause to follow "it", in a full and a brief wording.
pub(super) fn because(position: &Position, reason: &Reason) -> [String; 2] {
    let them = position.turn().other();
    let mentions_loss = matches!(reason.tactic, Tactic::BlocksOne | Tactic::CompletesOwnLine);
    let clauses = [false, true].map(|is_brief| describe_tactic(position, reason, is_brief));
    match reason.value {
        Some(Value::Loss) if !mentions_loss => {
            clauses.map(|clause| format!("{clause}, but {them} can force a win"))
        }
        _ => clauses,
    }
}

/// Says what a move does. The brief wording leaves out the names of the lines.
fn describe_tactic(position: &Position, reason: &Reason, is_brief: bool) -> String {
    let us = position.turn();
    let them = us.other();
    let [ours, theirs] = [us, them].map(|mark| {
        let threats = reason.threats.iter().filter(|threat| threat.mark == mark);
        let mut names = Vec::from_iter(threats.map(|threat| line(position.rules(), threat)));
        names.dedup();
        list(names)
    });
    match reason.tactic {
        Tactic::Wins if is_brief => "completes a line".into(),
        Tactic::Wins => format!("completes {ours}"),
        Tactic::CompletesOwnLine if is_brief => format!("completes {us}'s own line, and loses"),
        Tactic::CompletesOwnLine => format!("completes {us}'s own line on {ours}, and loses"),
        Tactic::Forks if theirs.is_empty() && is_brief => "makes a fork: two threats".into(),
        Tactic::Forks if theirs.is_empty() => format!("makes a fork: two threats, on {ours}"),
        Tactic::Forks if is_brief => format!("blocks {them}, and makes a fork"),
        Tactic::Forks => format!("blocks {them}, and makes a fork on {ours}"),
        Tactic::Blocks if is_brief => format!("blocks {them}"),
        Tactic::Blocks => format!("blocks {them} on {theirs}"),
        Tactic::BlocksOne if is_brief => format!("blocks only one of {them}'s threats"),
        Tactic::BlocksOne => format!("blocks only one of {them}'s threats, on {theirs}"),
        Tactic::Presses if is_brief => format!("makes {them} block, and goes on to win"),
        Tactic::Presses => format!("makes {them} block {ours}, and goes on to win"),
        Tactic::StopsFork if is_brief => format!("stops {them}'s fork"),
        Tactic::StopsFork => format!("stops {them}'s fork on {theirs}"),
        Tactic::OutrunsFork if is_brief => format!("makes {them} block, with no time to fork"),
        Tactic::OutrunsFork => format!("makes {them} block {ours}, with no time to fork"),
        Tactic::Traps if is_brief => format!("sets a trap that {them} cannot escape"),
        Tactic::Traps => format!("sets a trap on {ours} that {them} cannot escape"),
        Tactic::StopsTrap if is_brief => format!("stops {them}'s trap"),
        Tactic::StopsTrap => format!("stops {them}'s trap on {theirs}"),
        Tactic::TakesBoard if is_brief => "wins a small board".into(),
        Tactic::TakesBoard => format!("wins {ours}"),
        Tactic::SavesBoard if is_brief => "saves a small board".into(),
        Tactic::SavesBoard => format!("blocks {them} in {theirs}"),
        Tactic::Quiet => match reason.value {
            Some(Value::Win) => "forces a win".into(),
            Some(Value::Draw) => "holds the draw".into(),
            Some(Value::Loss) => "holds out longest".into(),
            None => "looks best, though that is not proved".into(),
        },
    }
}

fn line(rules: Rules, threat: &ThreatLine) -> String {
    view_of(rules).line_name(rules, threat.ends())
}
