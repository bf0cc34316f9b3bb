//! The texts of a review. A claim that is not proved is always worded as an estimate.

use std::time::Duration;

use super::hints::{because, first_that_fits};
use super::{capitalised_place, lost_by_line, place};
use crate::engine::{MistakeKind, Reason, Standing, Tactic, Value, Verdict};
use crate::rules::{Cell, Mark, Outcome, Position};

pub const BACK: &str = "Back";
pub const NEXT: &str = "Next";
pub const VALUES: &str = "Values";
pub const WHY: &str = "Why?";
/// The labels for a wide, a medium and a narrow button.
pub const TRY_AGAIN: [&str; 3] = ["Try again from here", "Try again", "Try\nagain"];
pub const DONE: &str = "Done";
pub const LOOKING_FOR_MISTAKES: &str = "Looking for mistakes…";
pub const THE_START: &str = "The start.";
pub const FLAWLESS: &str = "Nobody made a mistake.";
pub const PROVING: &str = "Proving…";
pub const NO_VALUES: &str = "No value here could be proved.";

pub fn progress(spent: Duration, limit: Duration) -> String {
    format!("Looking\n{} of {} s", spent.as_secs(), limit.as_secs())
}

fn played(before: &Position, cell: Cell) -> String {
    let number = before.moves().len() + 1;
    let place = place(before.rules(), cell);
    format!("Move {number}: {} played {place}", before.turn())
}

/// Whether the move loses a game of misère at once, by completing the mover's own line.
fn completes_own_line(before: &Position, cell: Cell) -> bool {
    let outcome = before.after(cell).and_then(|after| after.outcome());
    outcome == Some(Outcome::Win(before.turn().other()))
}

/// Adds a sentence to a note. The note's last sentences are dropped if there is no room for it.
pub fn followed_by(note: &str, sentence: &str) -> String {
    let shorter = note.rmatch_indices(". ").map(|(end, _)| &note[..=end]);
    let starts = std::iter::once(note).chain(shorter);
    first_that_fits(starts.map(|start| format!("{start} {sentence}")))
}

/// Describes a move that is not known to be a mistake. `end` is the outcome if it ends the game.
pub fn remark(
    before: &Position,
    cell: Cell,
    verdict: Verdict,
    standing: Standing,
    end: Option<Outcome>,
) -> String {
    let lost = "The game was already lost";
    let rest = match verdict {
        Verdict::Kept(Value::Win) if end.is_some() => ", and won.".into(),
        Verdict::Kept(Value::Win) => ", which keeps the win.".into(),
        Verdict::Kept(_) if end.is_some() => ", and it was a tie.".into(),
        Verdict::Kept(_) => ", which holds the draw.".into(),
        Verdict::AlreadyLost(None) => format!(". {lost}, from the start."),
        Verdict::AlreadyLost(Some(index)) => format!(". {lost}, at move {}.", index + 1),
        Verdict::LostBy(index) => format!(". {lost}, at move {} or before.", index + 1),
        Verdict::NoDefence => {
            ", which loses. No defence was found: it may have been too late.".into()
        }
        Verdict::Open | Verdict::Mistake(..) => format!(". {}", outlook(standing)),
    };
    match completes_own_line(before, cell) {
        true => format!("{} and completed its own line{rest}", played(before, cell)),
        false => played(before, cell) + &rest,
    }
}

/// Describes a mistake, and the `better` move with its `reason`.
pub fn mistake(
    before: &Position,
    cell: Cell,
    kind: MistakeKind,
    better: Cell,
    reason: &Reason,
    was_last_chance: bool,
) -> String {
    let loses = kind.left() == Some(Value::Loss);
    let had_win = kind.had() == Some(Value::Win);
    let harm = match kind {
        _ if completes_own_line(before, cell) => "completed its own line, which loses",
        MistakeKind::ThrewAway { .. } if had_win && loses => "turned a win into a loss",
        MistakeKind::ThrewAway { .. } if had_win => "threw away a win",
        _ if loses && reason.is_missed_by(cell, before) => "missed a fatal threat",
        MistakeKind::ThrewAway { .. } => "threw away a draw",
        MistakeKind::MissedWin => "may have missed a win",
        MistakeKind::Loses => "allowed a forced win",
        MistakeKind::Slip => "seems to have slipped",
    };
    let other = capitalised_place(before.rules(), better);
    let claim = match kind {
        MistakeKind::ThrewAway { .. } => format!("{other} was better"),
        MistakeKind::MissedWin => format!("{other} is proved to win"),
        _ if was_last_chance => format!("{other} looks like the last chance (estimated)"),
        _ => format!("{other} looks better (estimated)"),
    };
    let start = format!("{} and {harm}. {claim}", played(before, cell));
    let with_no_reason = format!("{start}.");
    if matches!(reason.tactic, Tactic::Quiet) && !matches!(kind, MistakeKind::ThrewAway { .. }) {
        return with_no_reason;
    }
    let [whole, brief] = because(before, reason).map(|why| format!("{start}: it {why}."));
    first_that_fits([whole, brief, with_no_reason])
}

/// Describes a move in the best play that would follow a mistake.
pub fn would_follow(before: &Position, cell: Cell, reason: &Reason) -> String {
    let mark = before.turn();
    let place = place(before.rules(), cell);
    let plays = reason.value.map_or("might play", |_| "plays");
    let wordings = because(before, reason);
    first_that_fits(wordings.map(|why| format!("Then {mark} {plays} {place}. It {why}.")))
}

/// Says how the side to move can win, after its opponent has made a losing move.
pub fn next_threat(position: &Position, cell: Cell, reason: &Reason) -> String {
    let mark = position.turn();
    let place = place(position.rules(), cell);
    match reason.tactic {
        Tactic::Wins => format!("{mark} can now win at {place}."),
        Tactic::Traps => format!("{mark} can now play {place}, and cannot be stopped."),
        _ => format!("{mark} can now fork at {place}."),
    }
}

fn outlook(standing: Standing) -> String {
    match standing {
        Standing::Proved(Some(mark)) => format!("{mark} can force a win."),
        Standing::Proved(None) => "Best play draws.".into(),
        Standing::Estimated(_, ..0.2) => "It looks even (estimated).".into(),
        Standing::Estimated(mark, ..1.0) => format!("{mark} seems ahead (estimated)."),
        Standing::Estimated(mark, _) => format!("{mark} seems to be winning (estimated)."),
        Standing::Unknown => "Nothing is known of it yet.".into(),
    }
}

/// Returns the sign over a move in the strip, and the move's name for a screen reader. Only a
/// mistake has a sign, which is `!` if another move is proved to be better, and otherwise `?`.
pub fn in_strip(
    game: &Position,
    index: usize,
    mistake: Option<MistakeKind>,
    standing: Standing,
) -> (&'static str, String) {
    let (sign, flaw) = match mistake {
        None => ("", ""),
        Some(MistakeKind::ThrewAway { .. }) => ("!", ", a mistake"),
        Some(_) => ("?", ", perhaps a mistake"),
    };
    let number = index + 1;
    let mark = Mark::after(index);
    let cell = game.moves()[index];
    let is_last = number == game.moves().len();
    let outlook = match is_last && game.outcome() == Some(Outcome::Win(mark.other())) {
        true => lost_by_line(mark),
        false => outlook(standing),
    };
    let name = format!("Move {number}, {mark} {cell}{flaw}. {outlook}");
    (sign, name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_note_gives_up_its_last_sentence_only_where_an_added_one_has_no_room() {
        let start = "Move 13: X played j12 and seems to have slipped.";
        let short = format!("{start} h10 looks better (estimated).");
        let long = format!("{start} h10 looks better (estimated): it stops O's fork on column g.");
        let extended = |note| followed_by(note, NO_VALUES);
        assert_eq!(extended(&short), format!("{short} {NO_VALUES}"));
        assert_eq!(extended(&long), format!("{start} {NO_VALUES}"));
    }
}
