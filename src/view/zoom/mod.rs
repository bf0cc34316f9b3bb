//! A board with small cells can be enlarged inside its frame, the part of the window that the
//! layout gives it. Nothing else on the screen moves.

mod auto_scroll;
mod framing;
mod overlay;

use bevy::{prelude::*, window::RequestRedraw};

use crate::options::ReducedMotion;
use crate::ui::{Layout, ViewStep};
pub(crate) use framing::Zoom;

pub(super) fn plugin(app: &mut App) {
    let fit = fit_zoom.run_if(resource_changed::<Layout>);
    let steps = (fit, auto_scroll::keep_in_view, glide).chain();
    app.init_resource::<Zoom>()
        .add_plugins(overlay::plugin)
        .add_systems(Update, steps.in_set(ViewStep::Zoom));
}

const GLIDE_SECONDS: f32 = 0.25;

fn fit_zoom(layout: Res<Layout>, mut zoom: ResMut<Zoom>) {
    zoom.fit(&layout);
}

fn glide(
    time: Res<Time>,
    reduced: Res<ReducedMotion>,
    mut zoom: ResMut<Zoom>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if zoom.is_gliding() {
        // The step is capped, because the first frame after an idle spell has a long delta.
        let step = time.delta_secs().min(0.06) / GLIDE_SECONDS;
        zoom.advance(if reduced.get() { 1.0 } else { step });
        redraw.write(RequestRedraw);
    }
}
