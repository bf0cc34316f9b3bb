//! Marks drawn in a plugin's own way.
//!
//! A mark keeps its `Shape` and its `Pose`, so the systems that dim or animate it still work. The
//! shape is not drawn. The mark gets a `LookHolder` child, and the plugin's bundle goes under that.

use bevy::prelude::*;

use super::shape::{DrawnByLook, perceived_alpha};
use crate::rules::Mark;
use crate::ui::{Callback, Theme, ViewStep};
use crate::view::{Pose, Shape, posing::PoseStep};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, spawn_looks.in_set(ViewStep::Arrange))
        .add_systems(PostUpdate, pose_holders.in_set(PoseStep::PassToLooks));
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
/// The game dims and fades the result as it does its own marks. Where it would draw one of its own
/// marks stroke by stroke, yours grows from nothing.
#[derive(Resource)]
pub struct MarkLook {
    system: Callback<SpawnChild, In<Mark>>,
    /// An X and an O that are never spawned. Their asset handles keep files loaded between games.
    kept: Vec<SpawnChild>,
}

/// Owns a bundle of any type, and spawns it as a child of the given entity.
type SpawnChild = Box<dyn FnOnce(&mut EntityWorldMut) + Send + Sync>;

impl MarkLook {
    /// `system` is given a mark, and returns what to show for it, in units of one cell. It runs for
    /// each mark that appears, and again when the theme changes.
    pub fn new<B: Bundle, M>(system: impl IntoSystem<In<Mark>, B, M>) -> Self {
        let boxed = |bundle| -> SpawnChild { Box::new(|parent| _ = parent.with_child(bundle)) };
        Self {
            system: Callback::new(system.map(boxed)),
            kept: Vec::new(),
        }
    }
}

/// Marks the game's own shapes. Those of them that are an X or an O are drawn by the `MarkLook`.
#[derive(Component, Clone, Copy)]
pub(crate) struct TakesMarkLook;

#[derive(Component)]
#[require(Pose, Transform, Visibility)]
struct LookHolder;

fn spawn_looks(
    mut commands: Commands,
    look: Option<Res<MarkLook>>,
    theme: Res<Theme>,
    marks: Query<(Entity, &Shape, Ref<TakesMarkLook>)>,
    holders: Query<(Entity, &ChildOf), With<LookHolder>>,
) {
    let is_outdated = look.as_ref().is_none_or(Res::is_changed) || theme.is_changed();
    for (holder, mark) in holders.iter().filter(|_| is_outdated) {
        commands.entity(holder).despawn();
        commands.entity(mark.parent()).remove::<DrawnByLook>();
    }
    let Some(look) = look else { return };

    if is_outdated {
        let system = look.system.clone();
        commands.queue(move |world: &mut World| {
            let kept = [Mark::X, Mark::O].map(|mark| system.run_with(mark, world));
            if let Some(mut look) = world.get_resource_mut::<MarkLook>() {
                look.bypass_change_detection().kept = kept.into_iter().flatten().collect();
            }
        });
    }
    for (entity, shape, marker) in &marks {
        let Some(mark) = shape.as_mark().filter(|_| is_outdated || marker.is_added()) else {
            continue;
        };
        let system = look.system.clone();
        commands.queue(move |world: &mut World| {
            if let Some(spawn_child) = system.run_with(mark, world) {
                spawn_child(&mut world.spawn((Name::new("Look"), LookHolder, ChildOf(entity))));
                world.entity_mut(entity).insert(DrawnByLook);
            }
        });
    }
}

/// Gives each holder its mark's alpha, colour and drawn fraction. Children inherit all the rest.
fn pose_holders(
    theme: Res<Theme>,
    mut holders: Query<(&mut Pose, &ChildOf), With<LookHolder>>,
    marks: Query<(&Shape, &Pose), Without<LookHolder>>,
) {
    for (mut holder_pose, mark) in &mut holders {
        let Ok((shape, pose)) = marks.get(mark.parent()) else {
            continue;
        };
        let alpha = (shape.color.alpha() * pose.opacity).clamp(0.0, 1.0);
        let alpha = perceived_alpha(shape.color.with_alpha(alpha), theme.background);
        // The holder inherits the mark's opacity, so that factor must not be applied twice.
        let opacity = alpha / pose.opacity;
        holder_pose.set_if_neq(Pose {
            scale: Vec2::splat(pose.drawn.clamp(0.0, 1.0)),
            opacity: if alpha > 0.0 { opacity } else { 0.0 },
            color: pose.color,
            ..default()
        });
    }
}
