//! The lines that a hint or a review gives as its reason.

use bevy::prelude::*;

use super::BoardView;
use super::cells::{bar_along, layer};
use crate::view::{Advice, Layout, Theme, ViewStep};

pub(super) fn plugin(app: &mut App) {
    let has_changed = resource_changed::<Advice>
        .or_eager(resource_changed::<Theme>)
        .or_eager(resource_changed::<Layout>);
    let show = show_threats.run_if(has_changed);
    app.add_systems(Update, show.in_set(ViewStep::Marks));
}

/// The breadth of the loop round a line, in cells.
const BREADTH: f32 = 0.8;

#[derive(Component)]
struct ThreatLine;

/// A hollow loop, so that it is not taken for the solid band of a complete line.
fn show_threats(
    mut commands: Commands,
    advice: Res<Advice>,
    theme: Res<Theme>,
    layout: Res<Layout>,
    view: BoardView,
    old: Query<Entity, With<ThreatLine>>,
) {
    old.iter().for_each(|it| commands.entity(it).despawn());
    let Some(root) = view.root() else { return };
    let pen = (layout.cell * 0.025).max(1.5) / layout.cell;
    for threat in &advice.threats {
        let color = theme.mark(threat.mark);
        let (bar, mut place) = bar_along(layout.rules, threat.ends(), BREADTH, color);
        place.translation.z = layer::THREAT + 0.1 * f32::from(threat.mark as u8);
        let line = (ThreatLine, bar.hollow(pen), place);
        commands.spawn((Name::new("Threat"), line, ChildOf(root)));
    }
}
