//! The texts of a review. A claim that is not proved is always worded as an estimate.

use super::hints::{because, first_that_fits};
use super::{lost_by_line, place};
use crate::engine::{MistakeKind, Reason, Standing, Tactic, Value, Verdict};
use crate::language::{Phrase, Words, phrase, sentences};
use crate::rules::{Cell, Mark, Outcome, Position};

/// Tells a message who moves in this position, and where.
fn about_move(message: Phrase, before: &Position, cell: Cell) -> Phrase {
    let place = place(before.rules(), cell);
    message.with("mark", before.turn()).with("place", place)
}

/// `effect` is one of the variants of the message `review-move`.
fn played(before: &Position, cell: Cell, effect: &str) -> Phrase {
    let message = about_move(phrase("review-move"), before, cell);
    message
        .with("number", before.moves().len() + 1)
        .with("effect", effect)
}

/// Whether the move loses a game of misère at once, by completing the mover's own line.
fn completes_own_line(before: &Position, cell: Cell) -> bool {
    let outcome = before.after(cell).and_then(|after| after.outcome());
    outcome == Some(Outcome::Win(before.turn().other()))
}

/// Adds a sentence to a note. The note's last sentences are dropped if there is no room for it.
pub fn followed_by(words: &Words, note: &str, sentence: Phrase) -> String {
    let stops = note.rmatch_indices(['.', '。']);
    let shorter = stops.map(|(index, stop)| &note[..index + stop.len()]);
    let starts = std::iter::once(note).chain(shorter);
    first_that_fits(
        words,
        starts.map(|start| sentences([start.into(), sentence.clone()])),
    )
}

/// Describes a move that is not known to be a mistake. `end` is the outcome if it ends the game.
pub fn remark(
    before: &Position,
    cell: Cell,
    verdict: Verdict,
    standing: Standing,
    end: Option<Outcome>,
) -> Phrase {
    let effect = match (verdict, completes_own_line(before, cell)) {
        (Verdict::NoDefence, true) => "own-line-loses",
        (_, true) => "own-line",
        (Verdict::Kept(Value::Win), _) if end.is_some() => "won",
        (Verdict::Kept(Value::Win), _) => "keeps-win",
        (Verdict::Kept(_), _) if end.is_some() => "tied",
        (Verdict::Kept(_), _) => "holds-draw",
        (Verdict::NoDefence, _) => "loses",
        _ => "none",
    };
    let played = played(before, cell, effect);
    let comment = match verdict {
        Verdict::Kept(_) => return played,
        Verdict::AlreadyLost(None) => phrase("review-lost-from-start"),
        Verdict::AlreadyLost(Some(index)) => phrase("review-lost-at").with("number", index + 1),
        Verdict::LostBy(index) => phrase("review-lost-by").with("number", index + 1),
        Verdict::NoDefence => phrase("review-no-defence"),
        Verdict::Open | Verdict::Mistake(..) => outlook(standing),
    };
    sentences([played, comment])
}

/// Describes a mistake, and the `better` move with its `reason`.
pub fn mistake(
    words: &Words,
    before: &Position,
    cell: Cell,
    kind: MistakeKind,
    better: Cell,
    reason: &Reason,
    was_last_chance: bool,
) -> String {
    let loses = kind.left() == Some(Value::Loss);
    let had_win = kind.had() == Some(Value::Win);
    let effect = match kind {
        _ if completes_own_line(before, cell) => "own-line-loses",
        MistakeKind::ThrewAway { .. } if had_win && loses => "win-to-loss",
        MistakeKind::ThrewAway { .. } if had_win => "threw-win",
        _ if loses && reason.is_missed_by(cell, before) => "missed-threat",
        MistakeKind::ThrewAway { .. } => "threw-draw",
        MistakeKind::MissedWin => "missed-win",
        MistakeKind::Loses => "allowed-win",
        MistakeKind::Slip => "slipped",
    };
    let claim = match kind {
        MistakeKind::ThrewAway { .. } => "better",
        MistakeKind::MissedWin => "wins",
        _ if was_last_chance => "last-chance",
        _ => "looks-better",
    };
    let with_better = |message: Phrase| {
        let message = about_move(message, before, better).with("claim", claim);
        sentences([played(before, cell, effect), message])
    };
    let with_no_reason = with_better(phrase("review-better"));
    if matches!(reason.tactic, Tactic::Quiet) && !matches!(kind, MistakeKind::ThrewAway { .. }) {
        return words.say(&with_no_reason);
    }
    let with_reason = |why| with_better(phrase("review-better-because").with("reason", why));
    let [whole, brief] = because(before, reason).map(with_reason);
    first_that_fits(words, [whole, brief, with_no_reason])
}

/// Describes a move in the best play that would follow a mistake.
pub fn would_follow(words: &Words, before: &Position, cell: Cell, reason: &Reason) -> String {
    let message = match reason.value {
        Some(_) => phrase("review-then-plays"),
        None => phrase("review-then-might-play"),
    };
    let message = about_move(message, before, cell);
    first_that_fits(
        words,
        because(before, reason).map(|why| message.clone().with("reason", why)),
    )
}

/// Says how the side to move can win, after its opponent has made a losing move.
pub fn next_threat(position: &Position, cell: Cell, reason: &Reason) -> Phrase {
    let message = match reason.tactic {
        Tactic::Wins => phrase("review-can-win"),
        Tactic::Traps => phrase("review-can-trap"),
        _ => phrase("review-can-fork"),
    };
    about_move(message, position, cell)
}

fn outlook(standing: Standing) -> Phrase {
    match standing {
        Standing::Proved(Some(mark)) => phrase("outlook-won").with("mark", mark),
        Standing::Proved(None) => phrase("outlook-drawn"),
        Standing::Estimated(_, ..0.2) => phrase("outlook-even"),
        Standing::Estimated(mark, ..1.0) => phrase("outlook-ahead").with("mark", mark),
        Standing::Estimated(mark, _) => phrase("outlook-winning").with("mark", mark),
        Standing::Unknown => phrase("outlook-unknown"),
    }
}

/// Returns the sign over a move in the strip, and the move's name for a screen reader. Only a
/// mistake has a sign, which is `!` if another move is proved to be better, and otherwise `?`.
pub fn in_strip(
    game: &Position,
    index: usize,
    mistake: Option<MistakeKind>,
    standing: Standing,
) -> (&'static str, Phrase) {
    let (sign, flaw) = match mistake {
        None => ("", "none"),
        Some(MistakeKind::ThrewAway { .. }) => ("!", "proved"),
        Some(_) => ("?", "estimated"),
    };
    let number = index + 1;
    let mark = Mark::after(index);
    let is_last = number == game.moves().len();
    let outlook = match is_last && game.outcome() == Some(Outcome::Win(mark.other())) {
        true => lost_by_line(mark),
        false => outlook(standing),
    };
    let name = phrase("review-move-name")
        .with("number", number)
        .with("mark", mark)
        .with("cell", game.moves()[index])
        .with("flaw", flaw);
    (sign, sentences([name, outlook]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_note_gives_up_its_last_sentence_only_where_an_added_one_has_no_room() {
        let start = "Move 13: X played j12 and seems to have slipped.";
        let short = format!("{start} h10 looks better (estimated).");
        let long = format!("{start} h10 looks better (estimated): it stops O's fork on column g.");
        let added = phrase("no-values");
        let extended = |note| followed_by(&Words::default(), note, added.clone());
        assert_eq!(extended(&short), format!("{short} {added}"));
        assert_eq!(extended(&long), format!("{start} {added}"));
    }
}
