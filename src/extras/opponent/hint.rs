//! A hint shows the best move, the reason for it, and the other moves that are as good.

use std::{collections::BTreeMap, time::Duration};

use bevy::{prelude::*, window::RequestRedraw};

use super::{Opponent, OpponentStep, SEARCH_LIMIT, SLICE, words};
use crate::engine::{CellValues, Level, Proof, Reason};
use crate::view::{Advice, HumanTurn};
use crate::{game::History, prelude::*, ui::*};

/// The search for equally good moves is cut off this long after the player asked.
const HINT_LIMIT: Duration = Duration::from_secs(1);

pub(super) fn plugin(app: &mut App) {
    let is_human = |history: Res<History>, turn: Res<Turn>| history.players().is_human(turn.get());
    let is_allowed = |history: Res<History>| history.allows().hints;
    let hint = super::advice_button(icons::BULB, phrase("hint"))
        .enabled_if(is_human)
        .shown_if(in_state(GameState::Playing).and_then(is_allowed));
    let show = show_hint.run_if(resource_changed::<FoundHint>.or_eager(resource_changed::<Words>));
    app.init_resource::<PendingHint>()
        .init_resource::<FoundHint>()
        .add_button(hint.at(Slot::HintOrReview, width(44, 25)))
        .add_systems(Update, (find_hint, show).chain().in_set(OpponentStep::Hint));
}

/// A hint that is being worked out.
#[derive(Resource, Default)]
pub(super) struct PendingHint {
    asked_at: Option<Duration>,
    /// The search for equally good moves, which starts once the best move is proved.
    others: Option<CellValues>,
}

/// The hint on the screen. It is kept so that it can be worded again in another language.
#[derive(Resource, Default)]
struct FoundHint(Option<Hint>);

struct Hint {
    cell: Cell,
    reason: Reason,
    /// The moves that are as good.
    others: Vec<Cell>,
}

pub(super) fn ask_for_hint(
    board: Res<Board>,
    human: HumanTurn,
    history: Res<History>,
    time: Res<Time<Real>>,
    mut opponent: ResMut<Opponent>,
    mut pending: ResMut<PendingHint>,
    mut advice: ResMut<Advice>,
) {
    if pending.asked_at.is_none() && human.mark().is_some() && history.allows().hints {
        // The seed is fixed, so that asking twice gives the same hint.
        opponent.engine.begin(&board.position(), Level::Expert, 0);
        pending.asked_at = Some(time.elapsed());
        *advice = Advice::with_text(phrase("thinking"));
    }
}

fn find_hint(
    board: Res<Board>,
    time: Res<Time<Real>>,
    mut opponent: ResMut<Opponent>,
    mut pending: ResMut<PendingHint>,
    mut found: ResMut<FoundHint>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if board.is_changed() {
        *pending = default();
        found.0 = None;
    }
    let Some(since) = pending.asked_at else {
        return;
    };
    redraw.write(RequestRedraw);
    let engine = &mut opponent.engine;
    let waited = time.elapsed() - since;
    let is_ready = match &mut pending.others {
        Some(others) => others.think(SLICE) || waited >= HINT_LIMIT,
        None if !engine.think_through(SLICE) && waited < SEARCH_LIMIT => false,
        None if engine.analysis().value.is_none() => true,
        None => {
            pending.others = Some(CellValues::new(engine, board.position()));
            false
        }
    };
    if is_ready && let Some(cell) = engine.analysis().best {
        let reason = Reason::new(board.as_position(), cell, engine.analysis().value);
        let values = std::mem::take(&mut *pending).others;
        let others = values.map_or(Vec::new(), |values| equally_good(cell, values.proofs()));
        found.0 = Some(Hint {
            cell,
            reason,
            others,
        });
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
