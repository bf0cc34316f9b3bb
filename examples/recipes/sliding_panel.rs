//! A panel slides in as it opens, and not again at its tabs.

use bevy::prelude::*;
use tictactoe::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, slide_in.in_set(AnimateSystems));
}

fn slide_in(mut commands: Commands, mut opened: MessageReader<PanelOpened>) {
    for panel in opened.read() {
        let rise = Animation::new(0.25, |pose, t| pose.offset.y -= 120.0 * (1.0 - t));
        let rise = rise.ease(EaseFunction::CubicOut);
        commands.entity(panel.sheet).queue(rise);
        // The shade is the sheet's parent, so this fades both in.
        let fade = Animation::new(0.15, |pose, t| pose.opacity *= t);
        commands.entity(panel.shade).queue(fade);
    }
}
