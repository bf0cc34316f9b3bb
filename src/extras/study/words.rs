//! The texts of a review. A claim that is not proved is always worded as an estimate.

pub(super) use crate::extras::opponent::words::spoken_detail;

use crate::engine::{MistakeKind, Reason, Standing, Tactic, Value, Verdict};
use crate::extras::opponent::words::{because, first_that_fits, lines_of, lost_by_line, place};
use crate::language::{Phrase, Words, list, phrase, sentences};
use crate::rules::{Cell, Mark, Outcome, Position};

/// The number of letters that always fit a lesson's four lines in the narrowest column.
const LESSON_LENGTH: usize = 136;

/// The best answer to a move.
pub struct Reply {
    pub cell: Cell,
    /// What it is proved to lead to.
    pub value: Option<Value>,
    pub reason: Reason,
    /// Where a fork follows, once the threat that it makes has been blocked.
    pub later_fork: Option<Cell>,
}

pub struct Mistake {
    pub cell: Cell,
    pub kind: MistakeKind,
    pub better: Cell,
    /// What the better move does, if that is worth saying.
    pub reason: Option<Reason>,
    pub reply: Option<Reply>,
    pub has_missed_threat: bool,
    pub was_last_chance: bool,
}

/// Returns the first wording that fits a lesson, or else the last.
pub fn fitted(words: &Words, wordings: impl IntoIterator<Item = Phrase>) -> String {
    first_that_fits(words, LESSON_LENGTH, wordings)
}

/// Returns the headline for the last move of `shown`, and the side that it names.
pub fn headline(
    shown: &Position,
    is_in_line: bool,
    mistake: Option<MistakeKind>,
) -> (Phrase, Option<Mark>) {
    let mover = shown.turn().other();
    let (kind, side) = match (mistake, shown.outcome()) {
        _ if shown.moves().is_empty() => return (phrase("headline-start"), None),
        (Some(kind), _) if kind.is_proved() => ("mistake", Some(mover)),
        (Some(_), _) => ("doubt", Some(mover)),
        (_, Some(Outcome::Win(mark))) => ("win", Some(mark)),
        (_, Some(Outcome::Tie)) => ("tie", None),
        _ => ("move", Some(mover)),
    };
    let message = match is_in_line {
        true => phrase("headline-in-line"),
        false => phrase("headline"),
    };
    let message = message
        .with("number", shown.moves().len())
        .with("kind", kind);
    (message.with("mark", side.unwrap_or(mover)), side)
}

/// Tells a message who moves in this position, and where.
fn about_move(message: Phrase, before: &Position, cell: Cell) -> Phrase {
    let place = place(before.rules(), cell);
    message.with("mark", before.turn()).with("place", place)
}

/// `effect` is one of the variants of the message `review-move`.
fn played(before: &Position, cell: Cell, effect: &str) -> Phrase {
    about_move(phrase("review-move"), before, cell).with("effect", effect)
}

/// Whether the move loses a game of misère at once, by completing the mover's own line.
fn completes_own_line(before: &Position, cell: Cell) -> bool {
    let outcome = before.after(cell).and_then(|after| after.outcome());
    outcome == Some(Outcome::Win(before.turn().other()))
}

/// Describes a move that is not known to be a mistake.
pub fn remark(before: &Position, cell: Cell, verdict: Verdict, standing: Standing) -> Phrase {
    let end = before.after(cell).and_then(|after| after.outcome());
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

/// Describes a mistake: what it did, what the opponent can now do, and what was better.
pub fn mistake(words: &Words, before: &Position, mistake: &Mistake) -> String {
    let &Mistake { cell, kind, .. } = mistake;
    let loses = kind.left() == Some(Value::Loss);
    let had_win = kind.had() == Some(Value::Win);
    let effect = match kind {
        _ if completes_own_line(before, cell) => "own-line-loses",
        MistakeKind::ThrewAway { .. } if had_win && loses => "win-to-loss",
        MistakeKind::ThrewAway { .. } if had_win => "threw-win",
        _ if loses && mistake.has_missed_threat => "missed-threat",
        MistakeKind::ThrewAway { .. } => "threw-draw",
        MistakeKind::MissedWin => "missed-win",
        MistakeKind::Loses => "allowed-win",
        MistakeKind::Slip => "slipped",
    };
    let claim = match kind {
        MistakeKind::ThrewAway { .. } => "better",
        MistakeKind::MissedWin => "wins",
        _ if mistake.was_last_chance => "last-chance",
        _ => "looks-better",
    };
    let about_better = |message| about_move(message, before, mistake.better).with("claim", claim);
    let better = about_better(phrase("review-better"));
    let after = before.after(cell).expect("the move was played");
    let replies = mistake.reply.as_ref().map(|answer| reply(&after, answer));

    // These are the sentences after the first, in the fullest wording and then in shorter ones.
    let endings = match (&mistake.reason, replies) {
        (Some(reason), _) => {
            let with_reason =
                |why| about_better(phrase("review-better-because").with("reason", why));
            let [whole, brief] = because(before, reason).map(with_reason);
            vec![whole, brief, better]
        }
        (None, Some(replies)) => Vec::from(replies.map(|reply| sentences([reply, better.clone()]))),
        (None, None) => vec![better],
    };
    let shortest = endings
        .last()
        .map(|ending| sentences([played(before, cell, "none"), ending.clone()]));
    let in_full = |ending| sentences([played(before, cell, effect), ending]);
    fitted(words, endings.into_iter().map(in_full).chain(shortest))
}

/// Says what the side to move can now do, in a full wording and in a brief one.
pub fn reply(position: &Position, reply: &Reply) -> [Phrase; 2] {
    let kind = match (reply.reason.tactic, reply.value) {
        (Tactic::Wins, _) => "wins",
        (Tactic::Forks, _) => "forks",
        (Tactic::Traps, _) => "traps",
        (_, Some(Value::Win)) => "forces",
        (_, Some(Value::Draw)) => "draws",
        (_, Some(Value::Loss)) => "resists",
        (_, None) => "guess",
    };
    let rules = position.rules();
    let brief = about_move(phrase("review-reply"), position, reply.cell).with("kind", kind);
    let lines = list(lines_of(position.turn(), rules, &reply.reason));
    let whole = match (reply.reason.tactic, reply.later_fork) {
        (_, Some(fork)) => phrase("review-reply-then-forks")
            .with("them", position.turn().other())
            .with("fork", place(rules, fork)),
        (Tactic::Forks, _) => phrase("review-reply-forks-on").with("lines", lines),
        (Tactic::Presses, _) => phrase("review-reply-presses").with("lines", lines),
        _ => return [brief.clone(), brief],
    };
    [about_move(whole, position, reply.cell), brief]
}

/// Describes the last move of `shown`, which the player has tried.
pub fn tried_move(shown: &Position, standing: Standing) -> Phrase {
    sentences([
        last_move(phrase("line-tried"), shown),
        result_or_outlook(shown, standing),
    ])
}

/// Describes the last move of `shown`, which the engine plays. It may answer a move that was tried.
pub fn engines_move(
    words: &Words,
    shown: &Position,
    is_answer: bool,
    reason: &Reason,
    standing: Standing,
) -> String {
    let before = shown.before_last_move().expect("the engine has moved");
    let start = match is_answer {
        true => sentences([
            last_move(phrase("line-tried"), &before),
            last_move(phrase("line-answer"), shown),
        ]),
        false if reason.value.is_some() => last_move(phrase("line-then-plays"), shown),
        false => last_move(phrase("line-then-might-play"), shown),
    };
    let end = result_or_outlook(shown, standing);
    // The last sentence gives the value, so the reason leaves it out.
    let reason = Reason {
        value: None,
        ..reason.clone()
    };
    let with_reason = |why| {
        sentences([
            start.clone(),
            phrase("line-reason").with("reason", why),
            end.clone(),
        ])
    };
    let reasons =
        (reason.tactic != Tactic::Quiet).then(|| because(&before, &reason).map(with_reason));
    fitted(
        words,
        reasons
            .into_iter()
            .flatten()
            .chain([sentences([start, end])]),
    )
}

/// Tells a message who made the last move of `shown`, and where.
fn last_move(message: Phrase, shown: &Position) -> Phrase {
    let cell = *shown.moves().last().expect("a line has a move");
    let place = place(shown.rules(), cell);
    message
        .with("mark", shown.turn().other())
        .with("place", place)
}

fn result_or_outlook(shown: &Position, standing: Standing) -> Phrase {
    match shown.outcome() {
        Some(Outcome::Win(mark)) => phrase("who-wins").with("who", "mark").with("name", mark),
        Some(Outcome::Tie) => phrase("result-tie"),
        None => outlook(standing),
    }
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
        Some(kind) if kind.is_proved() => ("!", "proved"),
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
