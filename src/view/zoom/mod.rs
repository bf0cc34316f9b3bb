//! A board with small cells can be enlarged within its frame. All else on the screen stays put.

mod attention;
mod frame;
mod framing;

use bevy::{prelude::*, window::RequestRedraw};

use super::{Layout, ViewStep};
use crate::options::ReducedMotion;
pub(crate) use framing::Zoom;

pub(super) fn plugin(app: &mut App) {
    let fit = fit_zoom.run_if(resource_changed::<Layout>);
    let steps = (fit, attention::keep_in_view, glide).chain();
    app.init_resource::<Zoom>()
        .add_plugins(frame::plugin)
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
        // The first frame after a sleep has a long delta.
        let step = time.delta_secs().min(0.06) / GLIDE_SECONDS;
        zoom.advance(if reduced.get() { 1.0 } else { step });
        redraw.write(RequestRedraw);
    }
}
