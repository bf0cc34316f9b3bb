//! Vanishing: the mark that goes next is drawn faint, and the note names it.

use bevy::prelude::*;

use super::{GameView, MarkStyle};
use crate::game::{Board, MoveRefused};
use crate::rules::{Cell, LAST_MOVE, Position, Rules, Variant};
use crate::ui::ViewStep;
use crate::view::{Advice, PlacedMark, words};

/// The note counts down to the tie once this many moves are left.
const FEW_MOVES: usize = 20;

pub(super) fn plugin(app: &mut App) {
    let has_changed = resource_changed::<Board>.or_eager(resource_changed::<Advice>);
    let tag = tag_oldest_mark.run_if(has_changed);
    app.register_type::<VanishesNext>()
        .add_systems(Update, tag.in_set(ViewStep::Show));
}

/// In vanishing, a [`PlacedMark`] has this component for as long as the next move would remove it.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Reflect)]
#[reflect(Component)]
#[non_exhaustive]
pub struct VanishesNext;

fn tag_oldest_mark(
    mut commands: Commands,
    board: Res<Board>,
    advice: Res<Advice>,
    marks: Query<(Entity, &PlacedMark, Has<VanishesNext>)>,
) {
    let leaving = advice.shown(&board).leaving();
    for (entity, placed, is_tagged) in &marks {
        match (leaving == Some(placed.cell), is_tagged) {
            (true, false) => _ = commands.entity(entity).insert(VanishesNext),
            (false, true) => _ = commands.entity(entity).remove::<VanishesNext>(),
            _ => {}
        }
    }
}

pub(super) struct VanishingView;

impl GameView for VanishingView {
    fn name(&self) -> &'static str {
        "Vanishing"
    }

    fn summary(&self) -> &'static str {
        "Your oldest mark vanishes."
    }

    fn picture(&self) -> &'static str {
        "vanishing a3 b3 b2 c1 c3 a1"
    }

    fn how_to_play(&self, rules: Rules) -> String {
        let wins = words::wins_or_loses(rules);
        format!(
            "Take turns to mark an empty cell. As you play a fourth mark, your oldest vanishes. It \
             is drawn thin, cannot be played on, and counts for no line. Three in a row {wins}. \
             {LAST_MOVE} moves with no line are a tie."
        )
    }

    fn usual_rules(&self) -> Rules {
        Rules::usual(Variant::Vanishing)
    }

    fn goal(&self, rules: Rules) -> String {
        words::goal(rules, "in a row") + " Old marks vanish."
    }

    fn what_is_next(&self, position: &Position) -> Option<String> {
        let place = words::place(position.rules(), position.leaving()?);
        let limit = match LAST_MOVE - position.moves().len() {
            1 => " This is the last move.".into(),
            left @ ..=FEW_MOVES => format!(" It is a tie in {left} moves."),
            _ => String::new(),
        };
        let mark = position.turn();
        Some(format!("The {mark} at {place} vanishes next.{limit}"))
    }

    fn explain_refusal(&self, position: &Position, refused: &MoveRefused) -> Option<String> {
        Some(match position.leaving() == Some(refused.cell) {
            true => "That mark is still there. Play elsewhere, and it vanishes.".into(),
            false => words::place_is_taken(position.rules(), refused.cell),
        })
    }

    fn side_effect(&self, _: &Position, _: Cell, removed: &[Cell]) -> Option<String> {
        Some(format!("{} vanished.", removed.last()?))
    }

    fn cell_state(&self, position: &Position, cell: Cell) -> Option<&'static str> {
        (position.leaving() == Some(cell)).then_some("vanishes next")
    }

    fn mark_style(&self, position: &Position, cell: Cell) -> MarkStyle {
        match position.leaving() == Some(cell) {
            true => MarkStyle::Fading,
            false => MarkStyle::Usual,
        }
    }
}
