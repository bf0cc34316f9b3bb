//! What a review says and draws about one of the game's moves, and which mistake it shows first.

use super::words::{self, Mistake, Reply};
use crate::engine::{MistakeKind, Reason, Survey, Tactic, Value, Verdict};
use crate::language::{Words, phrase, sentences};
use crate::{game::Players, prelude::*, view::Advice};

/// Sorts mistakes by these fields, in order. The lowest is the one most worth showing.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct MistakeRank {
    is_guess: bool,
    is_by_computer: bool,
    is_by_winner: bool,
    /// 0 for a move that loses, 1 for a missed win, and 2 for a slip. 3 is for the move after which
    /// the game looks lost, though that move is not known to be a mistake.
    mildness: u8,
    index: usize,
}

/// Returns the index of the mistake that is most worth showing.
pub(super) fn main_mistake(survey: &Survey, players: Players) -> Option<usize> {
    let ranked = (0..survey.game().moves().len()).filter_map(|index| {
        let mark = Mark::after(index);
        let mildness = match (survey.verdict(index), survey.was_last_chance(index)) {
            (Verdict::Mistake(MistakeKind::Slip, _), false) => 2,
            (Verdict::Mistake(kind, _), false) if kind.left() != Some(Value::Loss) => 1,
            (Verdict::Mistake(..), _) => 0,
            (Verdict::AlreadyLost(None), _) | (_, false) => return None,
            (_, true) => 3,
        };
        Some(MistakeRank {
            is_guess: !survey.mistake(index).is_some_and(MistakeKind::is_proved),
            is_by_computer: !players.is_human(mark),
            is_by_winner: survey.game().outcome() == Some(Outcome::Win(mark)),
            mildness,
            index,
        })
    });
    ranked.min().map(|rank| rank.index)
}

/// Whether the move is a mistake or loses, and its punishment is more than a single winning move.
pub(super) fn is_worth_refuting(survey: &Survey, index: usize) -> bool {
    let is_bad = survey.mistake(index).is_some() || survey.value_of(index) == Some(Value::Loss);
    let after = survey.game().rewound_to(index + 1);
    let wins = |end: Position| end.outcome() == Some(Outcome::Win(after.turn()));
    is_bad && after.outcome().is_none() && !after.endings().any(wins)
}

pub(super) fn on_move(language: &Words, survey: &Survey, index: usize) -> Advice {
    let game = survey.game();
    let verdict = survey.verdict(index);
    if let Verdict::Mistake(kind, better) = verdict {
        return on_mistake(language, survey, index, kind, better);
    }
    let (before, after) = (game.rewound_to(index), game.rewound_to(index + 1));
    let cell = game.moves()[index];
    let mut text = vec![words::remark(
        &before,
        cell,
        verdict,
        survey.standing(index),
    )];
    let is_sound = |verdict| matches!(verdict, Verdict::Kept(_) | Verdict::AlreadyLost(None));
    let is_last = index + 1 == game.moves().len();
    if is_last && (0..=index).all(|index| is_sound(survey.verdict(index))) {
        text.push(phrase("flawless"));
    }
    // What can be played next matters after a move that loses, and where an unfinished game stops.
    let reply = reply_to(survey, index).filter(|reply| is_last || reply.value == Some(Value::Win));
    let Some(reply) = reply else {
        return explained(
            language,
            game.rules(),
            language.say(&sentences(text)),
            &[cell],
            None,
        );
    };
    let with_reply = |reply| sentences(text.iter().cloned().chain([reply]));
    let wordings = words::reply(&after, &reply).map(with_reply);
    let text = words::fitted(
        language,
        wordings.into_iter().chain([sentences(text.clone())]),
    );
    Advice {
        danger: Some((reply.cell, after.turn())),
        ..explained(
            language,
            game.rules(),
            text,
            &[cell, reply.cell],
            Some(&reply.reason),
        )
    }
}

fn on_mistake(
    language: &Words,
    survey: &Survey,
    index: usize,
    kind: MistakeKind,
    better: Cell,
) -> Advice {
    let before = survey.game().rewound_to(index);
    let cell = survey.game().moves()[index];
    let reply = reply_to(survey, index);
    // If the move turned a draw into a loss, what the opponent can now do says it all.
    let is_punished =
        reply.is_some() && kind.left() == Some(Value::Loss) && kind.had() != Some(Value::Win);
    let reason = Reason::rather_than(Some(cell), &before, better, kind.had());
    let mistake = Mistake {
        cell,
        kind,
        better,
        has_missed_threat: reason.is_missed_by(cell, &before),
        was_last_chance: survey.was_last_chance(index),
        reason: (!is_punished && reason.tactic != Tactic::Quiet).then_some(reason),
        reply,
    };
    let text = words::mistake(language, &before, &mistake);

    let mut named = vec![cell, better];
    let (drawn, danger) = match (&mistake.reason, &mistake.reply) {
        (Some(reason), _) => (Some(reason), reason.fork),
        (_, Some(reply)) => {
            named.extend((reply.cell != better).then_some(reply.cell));
            (Some(&reply.reason), Some(reply.cell))
        }
        _ => (None, None),
    };
    Advice {
        mistake: Some(cell),
        suggestion: Some((better, before.turn())),
        danger: danger.map(|cell| (cell, before.turn().other())),
        ..explained(language, before.rules(), text, &named, drawn)
    }
}

/// Returns the opponent's best answer to the move with this index, if one is known.
fn reply_to(survey: &Survey, index: usize) -> Option<Reply> {
    let after = survey.game().rewound_to(index + 1);
    let finding = survey.findings[index + 1];
    if after.outcome().is_some() {
        return None;
    }
    let is_won = finding.value == Some(Value::Win);
    let (cell, mut reason) = match is_won.then(|| Reason::strongest(&after)).flatten() {
        Some(strongest) => strongest,
        None => finding
            .best
            .map(|best| (best, Reason::new(&after, best, finding.value)))?,
    };
    // A lesson speaks of what the answer threatens, so a line that it also blocks is not drawn.
    reason.threats.retain(|line| line.mark == after.turn());
    let is_pressing = reason.tactic == Tactic::Presses;
    Some(Reply {
        cell,
        value: finding.value,
        later_fork: is_pressing
            .then(|| Reason::fork_after_block(&after, cell))
            .flatten(),
        reason,
    })
}

/// Returns advice that shows `text` and draws a reason's lines, and describes both to a screen reader.
pub(super) fn explained(
    language: &Words,
    rules: Rules,
    text: String,
    named: &[Cell],
    reason: Option<&Reason>,
) -> Advice {
    let threats = reason
        .map(|reason| reason.threats.clone())
        .unwrap_or_default();
    Advice {
        spoken_detail: words::spoken_detail(language, rules, &text, named, &threats, &[]),
        threats,
        ..Advice::with_text(text)
    }
}
