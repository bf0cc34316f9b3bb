//! A finger acts when it lifts. Each tap then becomes a `Pointer<Tap>` on the entity under it.
//! A click on an enlarged board is a tap too, since the mouse can drag that board as a finger can.
//!
//! For Bevy's picking to find that entity, we put a pointer of our own where the next tap is. One
//! tap is handled in each frame, so a slow frame loses none, and each sees the effect of the last.

use std::collections::VecDeque;

use bevy::asset::uuid::Uuid;
use bevy::picking::pointer::{Location, PointerId, PointerLocation};
use bevy::picking::{PickingSystems, hover::HoverMap};
use bevy::{prelude::*, window::RequestRedraw};

use crate::ui::{OnPress, Touched};
use crate::view::BoardCell;

const POINTER: PointerId =
    PointerId::Custom(Uuid::from_u128(0x5d1c_04b7_e2a9_4f60_93c8_7b1e_a6f4_28d3));

pub(super) fn plugin(app: &mut App) {
    use TapStep::{Aim, Fingers, Mouse, Scroll};

    let steps = (Fingers, Mouse, Scroll, Aim).chain();
    let trigger = trigger_tap.run_if(resource_exists::<HoverMap>);
    app.init_resource::<Taps>()
        .configure_sets(PreUpdate, steps.before(PickingSystems::ProcessInput))
        .add_systems(Startup, spawn_pointer)
        .add_systems(PreUpdate, aim_pointer.in_set(Aim))
        .add_systems(PreUpdate, trigger.in_set(PickingSystems::PostHover));
}

/// System sets that run before picking. The first three record taps, and `Aim` moves our pointer.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum TapStep {
    Fingers,
    Mouse,
    Scroll,
    Aim,
}

/// A finger has landed on the entity, and lifted again in the same place.
#[derive(Clone, Debug, Reflect)]
pub(super) struct Tap;

/// The taps in progress, oldest first. `fingers.rs` and `drag.rs` say when each begins and ends.
#[derive(Resource, Default)]
pub(super) struct Taps(VecDeque<Touch>);

struct Touch {
    finger: PointerId,
    location: Location,
    /// The entity that the finger landed on, once picking has reported it.
    target: Option<Option<Entity>>,
    has_lifted: bool,
}

impl Taps {
    pub(super) fn begin(&mut self, finger: PointerId, location: Location) {
        self.0.push_back(Touch {
            finger,
            location,
            target: None,
            has_lifted: false,
        });
    }

    pub(super) fn is_down(&self, finger: PointerId) -> bool {
        let mut touches = self.0.iter();
        touches.any(|touch| touch.finger == finger && !touch.has_lifted)
    }

    /// Drops the taps of the fingers that `matches` selects, unless they have lifted already.
    pub(super) fn abandon(&mut self, matches: impl Fn(PointerId) -> bool) {
        self.0.retain(|tap| tap.has_lifted || !matches(tap.finger));
    }

    /// Drops this finger's tap, even if it has lifted already.
    pub(super) fn cancel(&mut self, finger: PointerId) {
        self.0.retain(|touch| touch.finger != finger);
    }

    pub(super) fn finish(&mut self, finger: PointerId) {
        for touch in &mut self.0 {
            touch.has_lifted |= touch.finger == finger;
        }
    }
}

fn spawn_pointer(mut commands: Commands) {
    commands.spawn((Name::new("Tap pointer"), POINTER));
}

fn aim_pointer(taps: Res<Taps>, mut pointers: Query<(&PointerId, &mut PointerLocation)>) {
    for (_, mut pointer) in pointers.iter_mut().filter(|(id, _)| **id == POINTER) {
        pointer.location = taps.0.front().map(|touch| touch.location.clone());
    }
}

fn trigger_tap(
    mut commands: Commands,
    hovered: Res<HoverMap>,
    targets: Query<(), Or<(With<BoardCell>, With<OnPress>)>>,
    mut taps: ResMut<Taps>,
    mut touched: ResMut<Touched>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let hits = hovered.get(&POINTER).into_iter().flatten();
    let mut entities = hits.map(|(&entity, _)| entity);
    let under = entities.find(|&entity| targets.contains(entity));
    // A tap counts only if the entity that the finger landed on is still under it when it lifts.
    let oldest = taps.0.front_mut();
    let landed_on = oldest.map(|touch| *touch.target.get_or_insert(under));
    let target = under.filter(|_| landed_on == Some(under));

    if let Some(touch) = taps.0.pop_front_if(|touch| touch.has_lifted) {
        if let Some(target) = target {
            let tap = Pointer::new_without_propagate(touch.finger, touch.location, Tap, target);
            commands.trigger(tap);
        }
        touched.set_if_neq(Touched(None));
        redraw.write(RequestRedraw);
    } else {
        touched.set_if_neq(Touched(target));
    }
}
