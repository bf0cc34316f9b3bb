//! Draws the advice on the board: the cells that it points out, and the lines that explain it.

use bevy::prelude::*;

use crate::ui::{Layout, Theme, ThemeColor, ViewStep};
use crate::view::board::{Highlights, bar_along, layer};
use crate::view::{Advice, BoardView, Shape, view_of};
use crate::{engine::Value, game::Board};

pub(in crate::view) fn plugin(app: &mut App) {
    let has_changed = resource_changed::<Advice>
        .or_eager(resource_changed::<Theme>)
        .or_eager(resource_changed::<Layout>);
    let show = (show_threats, show_advised_cells).run_if(has_changed);
    app.add_systems(Update, show.in_set(ViewStep::Marks));
}

/// The width of the loop round a line, in cells.
const LOOP_WIDTH: f32 = 0.8;

#[derive(Component)]
struct DrawnThreat;

/// Draws a hollow loop round each threat, to differ from the solid band behind a winning line.
fn show_threats(
    mut commands: Commands,
    advice: Res<Advice>,
    theme: Res<Theme>,
    layout: Res<Layout>,
    view: BoardView,
    old: Query<Entity, With<DrawnThreat>>,
) {
    for entity in &old {
        commands.entity(entity).despawn();
    }
    let Some(root) = view.root() else { return };
    let stroke = (layout.cell * 0.025).max(1.5) / layout.cell;
    for threat in &advice.threats {
        let color = theme.mark(threat.mark);
        let (bar, mut place) = bar_along(layout.rules, threat.ends(), LOOP_WIDTH, color);
        place.translation.z = layer::THREAT + 0.1 * f32::from(threat.mark as u8);
        let line = (DrawnThreat, bar.with_stroke(stroke), place);
        commands.spawn((Name::new("Threat"), line, ChildOf(root)));
    }
}

#[derive(Component, Clone, Copy, PartialEq)]
struct AdviceHighlight;

pub(in crate::view) fn color_of(value: Value) -> ThemeColor {
    match value {
        Value::Win => ThemeColor::Good,
        Value::Draw => ThemeColor::Neutral,
        Value::Loss => ThemeColor::Bad,
    }
}

fn show_advised_cells(
    board: Res<Board>,
    advice: Res<Advice>,
    theme: Res<Theme>,
    layout: Res<Layout>,
    mut highlights: Highlights<AdviceHighlight>,
) {
    let mut wanted = Vec::new();
    let game = view_of(board.rules());
    let has_lines_through = game.grid_inset() > 0.0;
    let tint_layer = if has_lines_through {
        layer::OVER_GRID + 0.05
    } else {
        layer::TINT
    };
    let frame = |cell, color| {
        game.restyle(Shape::frame(color, layout.cell))
            .at(cell, layer::BAND)
    };
    let tint = |cell, color| game.restyle(Shape::tint(color, 0.16)).at(cell, tint_layer);

    // Where lines run through the cells, a patch fades them under each value.
    if has_lines_through {
        let patch = Shape::bar(1.0, 1.0, theme.surface.with_alpha(0.85));
        let cells = advice.values.iter().map(|&(cell, _)| cell);
        wanted.extend(cells.map(|cell| patch.at(cell, layer::OVER_GRID)));
    }
    if let Some(cell) = advice.mistake {
        // The mistake is boxed and struck out, and the better move is circled.
        let bad = ThemeColor::Bad.of(&theme);
        let stroke = (layout.cell * 0.035).max(2.0) / layout.cell;
        let square = Shape::tint(bad, 1.0).with_stroke(stroke);
        wanted.push(square.at(cell, layer::OVER_MARKS));
        if advice.values.is_empty() && !advice.has_numbers {
            wanted.push(Shape::bar(0.88, stroke, bad).at(cell, layer::OVER_MARKS + 0.1));
        }
        let circle = Shape::bar(0.96, 0.96, ThemeColor::Good.of(&theme)).with_stroke(stroke);
        let better = advice.suggestion.map(|(cell, _)| cell);
        wanted.extend(better.map(|cell| circle.at(cell, layer::OVER_MARKS)));
    } else if let Some((cell, mark)) = advice.suggestion
        && (advice.threats.is_empty() || layout.has_small_cells())
    {
        wanted.push(frame(cell, theme.mark(mark)));
    }
    for &(cell, proof) in &advice.values {
        if advice.best.contains(&cell) {
            wanted.push(tint(cell, color_of(proof.value).of(&theme)));
        }
    }
    // While values are shown, their signs take the place of the faint marks and the dots.
    if advice.values.is_empty() {
        let suggested = advice.suggestion.map(|(cell, _)| cell);
        if let Some((cell, mark)) = advice.danger
            && advice.shown(&board).get(cell).is_none()
            && suggested != Some(cell)
        {
            wanted.push(Shape::themed_mark(mark, &theme, 0.25).at(cell, layer::OVER_GRID + 0.1));
        }
        if let Some((cell, mark)) = advice.suggestion {
            wanted.extend(
                advice
                    .mistake
                    .is_none()
                    .then(|| tint(cell, theme.mark(mark))),
            );
            wanted.push(Shape::themed_mark(mark, &theme, 0.4).at(cell, layer::OVER_GRID + 0.2));
            // On a crossing, a dot must be larger than a star point.
            let size = f32::max(
                if has_lines_through { 0.45 } else { 0.12 },
                5.0 / layout.cell,
            );
            let dot = Shape::bar(size, size, theme.mark(mark));
            wanted.extend(
                advice
                    .best
                    .iter()
                    .map(|&cell| dot.at(cell, layer::OVER_GRID + 0.3)),
            );
        }
    }
    highlights.show(AdviceHighlight, wanted);
}
