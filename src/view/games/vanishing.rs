//! Vanishing: the mark that goes next is drawn faint, and the note names it.

use bevy::prelude::*;

use super::{GameView, MarkStyle};
use crate::game::{Board, MoveRefused};
use crate::inspectors::ShowToInspectors;
use crate::language::{Phrase, phrase, sentences};
use crate::rules::{Cell, LAST_MOVE, Position, Rules, Variant};
use crate::ui::ViewStep;
use crate::view::{Advice, PlacedMark, words};

/// The note counts down to the tie once this many moves are left.
const FEW_MOVES: usize = 20;

pub(super) fn plugin(app: &mut App) {
    let has_changed = resource_changed::<Board>.or_eager(resource_changed::<Advice>);
    let tag = tag_oldest_mark.run_if(has_changed);
    app.show_to_inspectors::<VanishesNext>()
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
    fn name(&self) -> Phrase {
        phrase("vanishing-name")
    }

    fn summary(&self) -> Phrase {
        phrase("vanishing-summary")
    }

    fn picture(&self) -> &'static str {
        "vanishing a3 b3 b2 c1 c3 a1"
    }

    fn how_to_play(&self, rules: Rules) -> Phrase {
        sentences([
            phrase("vanishing-how-to-play"),
            words::about_lines(phrase("goal"), rules),
            phrase("vanishing-move-limit").with("moves", LAST_MOVE),
        ])
    }

    fn usual_rules(&self) -> Rules {
        Rules::usual(Variant::Vanishing)
    }

    fn goal(&self, rules: Rules) -> Phrase {
        sentences([
            words::about_lines(phrase("goal"), rules),
            phrase("vanishing-goal"),
        ])
    }

    fn what_is_next(&self, position: &Position) -> Option<Phrase> {
        let place = words::place(position.rules(), position.leaving()?);
        let next = phrase("vanishing-next")
            .with("mark", position.turn())
            .with("place", place);
        Some(match LAST_MOVE - position.moves().len() {
            left @ ..=FEW_MOVES => {
                sentences([next, phrase("vanishing-moves-left").with("moves", left)])
            }
            _ => next,
        })
    }

    fn explain_refusal(&self, position: &Position, refused: &MoveRefused) -> Option<Phrase> {
        Some(match position.leaving() == Some(refused.cell) {
            true => phrase("vanishing-still-there"),
            false => words::place_is_taken(position.rules(), refused.cell),
        })
    }

    fn side_effect(&self, _: &Position, _: Cell, removed: &[Cell]) -> Option<Phrase> {
        Some(phrase("vanishing-vanished").with("cell", *removed.last()?))
    }

    fn cell_state(&self, position: &Position, cell: Cell) -> Option<Phrase> {
        (position.leaving() == Some(cell)).then_some(phrase("vanishing-cell-is-next"))
    }

    fn mark_style(&self, position: &Position, cell: Cell) -> MarkStyle {
        match position.leaving() == Some(cell) {
            true => MarkStyle::Fading,
            false => MarkStyle::Usual,
        }
    }
}
