//! A hint shows the best move, the reason for it, and the other moves that are as good.

use std::{collections::BTreeMap, time::Duration};

use bevy::prelude::*;

use super::thinker::{Search, Thinker};
use super::{OpponentStep, SEARCH_LIMIT, pace::has_pause_button, words};
use crate::engine::{Proof, Reason, Wanted};
use crate::view::{Advice, HumanTurn, Review};
use crate::{game::History, prelude::*, ui::*};

/// The search for the best move, and the one for equally good moves, together take this at most.
const HINT_LIMIT: Duration = Duration::from_secs(1);

pub(super) fn plugin(app: &mut App) {
    let is_human = |history: Res<History>, turn: Res<Turn>| history.players().is_human(turn.get());
    let is_allowed = |history: Res<History>| history.allows().hints;
    let hint = icon_button(icons::BULB, phrase("hint"), ask_for_hint)
        .key("H", phrase("keys-hint"))
        .map_key(|key| key.listed_after("Ctrl+Y"))
        .enabled_if(is_human.and_then(in_state(Review::Closed)))
        .shown_if(
            in_state(GameState::Playing)
                .and_then(is_allowed)
                .and_then(not(has_pause_button)),
        );
    let show = show_hint.run_if(resource_changed::<FoundHint>.or_eager(resource_changed::<Words>));
    app.init_resource::<PendingHint>()
        .init_resource::<FoundHint>()
        .add_button(hint.at(Slot::HintOrReview, width(44, 25)))
        .add_systems(Update, (find_hint, show).chain().in_set(OpponentStep::Hint));
}

/// A hint that is being worked out.
#[derive(Resource, Default)]
pub(crate) enum PendingHint {
    #[default]
    None,
    BestMove(Search),
    /// The best move is proved, and the search is for the moves that are as good.
    OtherMoves(Hint, Search),
}

/// The hint on the screen. It is kept so that it can be worded again in another language.
#[derive(Resource, Default)]
pub(crate) struct FoundHint(Option<Hint>);

pub(crate) struct Hint {
    cell: Cell,
    reason: Reason,
    /// The moves that are as good.
    others: Vec<Cell>,
}

pub(crate) fn ask_for_hint(
    board: Res<Board>,
    human: HumanTurn,
    history: Res<History>,
    found: Res<FoundHint>,
    mut thinker: ResMut<Thinker>,
    mut pending: ResMut<PendingHint>,
    mut advice: ResMut<Advice>,
) {
    // A second search could find another move, so the hint that is on the screen stays.
    let is_new = matches!(*pending, PendingHint::None) && found.0.is_none();
    if is_new && human.mark().is_some() && history.allows().hints {
        let search = thinker.ask(board.position(), Wanted::MoveAndValue, SEARCH_LIMIT);
        *pending = PendingHint::BestMove(search);
        *advice = Advice::with_text(phrase("thinking"));
    }
}

fn find_hint(
    board: Res<Board>,
    review: Res<State<Review>>,
    mut thinker: ResMut<Thinker>,
    mut pending: ResMut<PendingHint>,
    mut found: ResMut<FoundHint>,
) {
    if board.is_changed() || review.is_changed() && *review == Review::Open {
        *pending = default();
        found.0 = None;
    }
    let (PendingHint::BestMove(search) | PendingHint::OtherMoves(_, search)) = &*pending else {
        return;
    };
    let Some(report) = search.take_report().filter(|report| report.is_final) else {
        return;
    };
    if let PendingHint::OtherMoves(mut hint, _) = std::mem::take(&mut *pending) {
        hint.others = equally_good(hint.cell, report.cell_values);
        found.0 = Some(hint);
    } else if let Some(cell) = report.best_move.best {
        let value = report.best_move.value;
        let hint = Hint {
            cell,
            reason: Reason::new(board.as_position(), cell, value),
            others: Vec::new(),
        };
        if value.is_some() {
            let time = HINT_LIMIT.saturating_sub(report.time_used);
            let search = thinker.ask(board.position(), Wanted::CellValues, time);
            *pending = PendingHint::OtherMoves(hint, search);
        } else {
            found.0 = Some(hint);
        }
    }
}

fn show_hint(
    board: Res<Board>,
    found: Res<FoundHint>,
    language: Res<Words>,
    mut advice: ResMut<Advice>,
) {
    let Some(Hint {
        cell,
        reason,
        others,
    }) = &found.0
    else {
        return;
    };
    let position = board.as_position();
    let text = words::hint(&language, position, *cell, reason, others);
    let (rules, threats) = (position.rules(), &reason.threats);
    *advice = Advice {
        spoken_detail: words::spoken_detail(&language, rules, &text, &[*cell], threats, others),
        suggestion: Some((*cell, position.turn())),
        best: others.clone(),
        ..Advice::explaining(text, position.turn(), reason)
    };
}

/// Returns the other moves that are proved to give the same result as `best`, and as quickly.
fn equally_good(best: Cell, proofs: Vec<(Cell, Proof)>) -> Vec<Cell> {
    let mut proofs = BTreeMap::from_iter(proofs);
    let best_proof = proofs.remove(&best);
    proofs.retain(|_, proof| proof.is_whole() && Some(*proof) == best_proof);
    proofs.into_keys().collect()
}
