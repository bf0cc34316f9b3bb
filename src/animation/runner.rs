//! Steps every animation, and puts each entity back at rest when its last one ends.

use std::time::Duration;

use bevy::{prelude::*, window::RequestRedraw};

use super::Animation;
use crate::game::GameSystems;
use crate::options::ReducedMotion;
use crate::view::{Pose, Theme, ViewStep, ViewSystems, screen};

/// Runs [`Animation`]s, built in or yours. Without it nothing moves.
pub struct AnimatorPlugin;

/// Where to start animations: within [`GameSystems::Present`], after [`ViewSystems`] has spawned
/// this frame's entities and before any of them is drawn. It runs only if there is a view.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AnimateSystems;

/// An [`Animation`] has reached its end, or was skipped for reduced motion. None is written for an
/// entity that is despawned in mid-flight.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct AnimationEnded {
    /// The entity that it moved.
    pub entity: Entity,
    /// What [`Animation::named`] called it, or nothing.
    pub name: &'static str,
}

/// A game's end gives one to every mark at once. A sparse set takes them without moving each entity.
#[derive(Component)]
#[component(storage = "SparseSet")]
#[require(Pose)]
struct Running {
    /// Each with its age, which is `None` until its first frame.
    animations: Vec<(Animation, Option<Duration>)>,
    rest: Option<Transform>,
}

impl Plugin for AnimatorPlugin {
    fn build(&self, app: &mut App) {
        screen::require(app);
        let starts = AnimateSystems.run_if(resource_exists::<Theme>);
        let starts = starts.in_set(GameSystems::Present).after(ViewSystems);
        let steps = step_animations.before(ViewStep::Paint);
        app.add_message::<AnimationEnded>()
            .configure_sets(Update, starts)
            .add_systems(PostUpdate, steps.before(TransformSystems::Propagate));
    }
}

impl EntityCommand for Animation {
    type Out = ();

    fn apply(self, mut entity: EntityWorldMut) {
        let rest = entity.get::<Transform>().copied();
        let animations = Vec::with_capacity(1);
        let mut running = entity.entry().or_insert(Running { animations, rest });
        running.get_mut().animations.push((self, None));
    }
}

fn step_animations(
    mut commands: Commands,
    time: Res<Time>,
    reduced: Res<ReducedMotion>,
    mut entities: Query<(Entity, &mut Running, &mut Pose, Option<&mut Transform>)>,
    mut ended: MessageWriter<AnimationEnded>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    for (entity, mut running, mut shown, transform) in &mut entities {
        let mut pose = Pose::default();
        running.animations.retain_mut(|(animation, age)| {
            // The first frame's delta is the time before the start, perhaps a long sleep.
            let age = *age.insert(age.map_or(Duration::ZERO, |age| age + time.delta()));
            if reduced.get() || age >= animation.delay + animation.duration {
                let name = animation.name;
                ended.write(AnimationEnded { entity, name });
                if animation.despawns {
                    commands.entity(entity).try_despawn();
                }
                return false;
            }
            let length = animation.duration.max(Duration::from_nanos(1));
            let fraction = age.saturating_sub(animation.delay).div_duration_f32(length);
            let progress = animation.ease.sample_clamped(fraction);
            animation.motion.apply(&mut pose, progress);
            true
        });

        shown.set_if_neq(pose);
        if let (Some(mut transform), Some(rest)) = (transform, running.rest) {
            transform.set_if_neq(Transform {
                translation: rest.translation + pose.offset.extend(0.0),
                rotation: rest.rotation * Quat::from_rotation_z(pose.rotation),
                scale: rest.scale * pose.scale.extend(1.0),
            });
        }
        if running.animations.is_empty() {
            commands.entity(entity).try_remove::<Running>();
        }
        redraw.write(RequestRedraw);
    }
}
