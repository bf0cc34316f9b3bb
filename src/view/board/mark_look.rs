//! Marks drawn in a plugin's own way.
//!
//! A mark keeps its `Shape` and its `Pose`, so all that dims or animates it works as ever. Only the
//! drawing passes to a child, the holder, under which the plugin's bundle is spawned.

use bevy::prelude::*;

use super::shape::{Shape, Undrawn, perceived_alpha};
use crate::rules::Mark;
use crate::view::{Callback, Pose, Theme, ViewStep, posing::PoseStep};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, give_looks.in_set(ViewStep::Arrange))
        .add_systems(PostUpdate, hand_on_poses.in_set(PoseStep::HandOn));
}

/// Insert this resource to draw the marks, the ghost and the hint in a way of your own.
///
/// ```
/// # use {bevy::prelude::*, tictactoe::prelude::*};
/// fn square(In(mark): In<Mark>, theme: Res<Theme>) -> Sprite {
///     Sprite::from_color(theme.mark(mark), Vec2::splat(0.6))
/// }
///
/// App::new().insert_resource(MarkLook::new(square));
/// ```
///
/// The game dims and fades it as it does its own marks. Where those are drawn as by a pen, it grows.
#[derive(Resource)]
pub struct MarkLook {
    bundle_for: Callback<Box<dyn Look>, In<Mark>>,
    /// An X and an O that are never spawned. Their handles keep files loaded between games.
    kept: Vec<Box<dyn Look>>,
}

/// Any bundle.
trait Look: Send + Sync {
    fn spawn_under(self: Box<Self>, holder: &mut EntityWorldMut);
}

impl<B: Bundle> Look for B {
    fn spawn_under(self: Box<Self>, holder: &mut EntityWorldMut) {
        holder.with_child(*self);
    }
}

impl MarkLook {
    /// `system` is given a mark, and returns what to show for it, in units of one cell. It runs for
    /// each mark that appears, and again when the theme changes.
    pub fn new<B: Bundle, M>(system: impl IntoSystem<In<Mark>, B, M>) -> Self {
        let boxed = system.map(|bundle| Box::new(bundle) as Box<dyn Look>);
        Self {
            bundle_for: Callback::new(boxed),
            kept: Vec::new(),
        }
    }
}

/// On each shape that stands for a mark, and so takes the `MarkLook` if there is one.
#[derive(Component, Clone, Copy, PartialEq)]
pub(crate) struct DrawnAs(pub Mark);

#[derive(Component)]
#[require(Pose, Transform, Visibility)]
struct Holder;

fn give_looks(
    mut commands: Commands,
    look: Option<Res<MarkLook>>,
    theme: Res<Theme>,
    marks: Query<(Entity, Ref<DrawnAs>)>,
    holders: Query<(Entity, &ChildOf), With<Holder>>,
) {
    let is_new = look.as_ref().is_none_or(|it| it.is_changed()) || theme.is_changed();
    for (holder, mark) in holders.iter().filter(|_| is_new) {
        commands.entity(holder).despawn();
        commands.entity(mark.parent()).remove::<Undrawn>();
    }
    let Some(look) = look else { return };

    if is_new {
        let bundle_for = look.bundle_for.clone();
        commands.queue(move |world: &mut World| {
            let kept = [Mark::X, Mark::O].map(|mark| bundle_for.run_with(mark, world));
            if let Some(mut look) = world.get_resource_mut::<MarkLook>() {
                look.bypass_change_detection().kept = kept.into_iter().flatten().collect();
            }
        });
    }
    for (entity, mark) in marks.iter().filter(|it| is_new || it.1.is_added()) {
        let (bundle_for, mark) = (look.bundle_for.clone(), mark.0);
        commands.queue(move |world: &mut World| {
            if let Some(bundle) = bundle_for.run_with(mark, world) {
                bundle.spawn_under(&mut world.spawn((Name::new("Look"), Holder, ChildOf(entity))));
                world.entity_mut(entity).insert(Undrawn);
            }
        });
    }
}

/// A mark's place, opacity and tint reach its children by themselves. This adds the rest.
fn hand_on_poses(
    theme: Res<Theme>,
    mut holders: Query<(&mut Pose, &ChildOf), With<Holder>>,
    marks: Query<(&Shape, &Pose), Without<Holder>>,
) {
    for (mut handed, mark) in &mut holders {
        let Ok((shape, pose)) = marks.get(mark.parent()) else {
            continue;
        };
        let alpha = (shape.color.alpha() * pose.opacity).clamp(0.0, 1.0);
        let alpha = perceived_alpha(shape.color.with_alpha(alpha), theme.background);
        handed.set_if_neq(Pose {
            scale: Vec2::splat(pose.drawn.clamp(0.0, 1.0)),
            opacity: if alpha > 0.0 {
                alpha / pose.opacity
            } else {
                0.0
            },
            color: pose.color,
            ..default()
        });
    }
}
