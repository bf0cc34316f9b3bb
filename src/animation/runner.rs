//! Starts, steps and stops every animation, and puts an entity back at rest when its last one ends.

use std::time::Duration;

use bevy::{prelude::*, window::RequestRedraw};

use super::{Animation, replacing::is_replaced};
use crate::inspectors::ShowToInspectors;
use crate::options::ReducedMotion;
use crate::view::{Pose, posing::PoseStep};

pub(super) fn plugin(app: &mut App) {
    let step = (step_animations, despawn_resting).chain();
    app.add_message::<AnimationEnded>()
        .show_to_inspectors::<Animating>()
        .add_systems(PostUpdate, step.in_set(PoseStep::Animate));
}

/// Written when an [`Animation`], or a named part of a sequence, ends or is skipped for reduced
/// motion. It is not written if the animation is stopped, or if its entity is despawned first.
///
/// A sequence that has no name, and whose last part has one, reports only the ends of its parts.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct AnimationEnded {
    /// The entity that it moved.
    pub entity: Entity,
    /// The name from [`Animation::named`], or an empty string. Each of the game's own animations
    /// has the [name](super::Effect::name) of its effect.
    pub name: &'static str,
}

/// Stops an entity's animations: `commands.entity(entity).queue(StopAnimation::all())`. If the
/// entity has gone by then, nothing happens.
///
/// If a stopped animation would have despawned the entity, that happens after its other animations.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use = "it acts when it is queued on an entity"]
pub struct StopAnimation {
    name: Option<&'static str>,
}

/// An entity has this for as long as it has an [`Animation`]. Use it to filter a query.
// The end of a game adds this to every mark at once, and sparse-set storage makes that cheap.
#[derive(Component, Reflect)]
#[reflect(Component)]
#[component(storage = "SparseSet")]
#[require(Pose)]
pub struct Animating {
    #[reflect(ignore)]
    animations: Vec<RunningAnimation>,
}

/// An animation and its age, which is `None` until its first frame.
type RunningAnimation = (Animation, Option<Duration>);

/// Marks an entity that is despawned as soon as it has no animation.
#[derive(Component)]
pub(super) struct DespawnAtRest;

impl Animating {
    /// Whether the computer is to wait for one of these animations. It waits no further than
    /// reduced motion would skip, and so never for a loop or a held pose.
    pub(crate) fn delays_computer(&self) -> bool {
        self.animations.iter().any(|(animation, age)| {
            animation.delays_computer && age.is_some_and(|age| age < animation.skip_target())
        })
    }
}

impl StopAnimation {
    /// Stops all of the entity's animations, including the built-in ones.
    pub fn all() -> Self {
        Self { name: None }
    }

    /// Stops each animation that has this name, or that has a part with this name.
    pub fn named(name: &'static str) -> Self {
        Self { name: Some(name) }
    }
}

impl EntityCommand for Animation {
    type Out = ();

    fn apply(self, mut entity: EntityWorldMut) {
        if !is_replaced(entity.world(), self.name) {
            edit_animations(&mut entity, |running| running.push((self, None)));
        }
    }

    fn with_entity(self, entity: Entity) -> impl Command {
        if_alive(entity, self)
    }
}

impl EntityCommand for StopAnimation {
    type Out = ();

    fn apply(self, mut entity: EntityWorldMut) {
        if !entity.contains::<Animating>() {
            return;
        }
        let mut despawns = false;
        edit_animations(&mut entity, |running| {
            running.retain(|(animation, _)| {
                let is_stopped = self.name.is_none_or(|name| animation.has_name(name));
                despawns |= is_stopped && animation.despawns;
                !is_stopped
            });
        });
        if despawns {
            entity.insert(DespawnAtRest);
        }
    }

    fn with_entity(self, entity: Entity) -> impl Command {
        if_alive(entity, self)
    }
}

/// Skips the command if an earlier one has despawned the entity. By default Bevy would panic.
fn if_alive(entity: Entity, command: impl EntityCommand<Out = ()>) -> impl Command {
    move |world: &mut World| {
        if let Ok(entity) = world.get_entity_mut(entity) {
            command.apply(entity);
        }
    }
}

fn edit_animations(entity: &mut EntityWorldMut, edit: impl FnOnce(&mut Vec<RunningAnimation>)) {
    let animations = Vec::new();
    let idle = Animating { animations };
    edit(&mut entity.entry().or_insert(idle).get_mut().animations);
    // `step_animations` may already have run in this frame, so another frame is needed.
    entity.world_scope(|world| world.write_message(RequestRedraw));
}

fn step_animations(
    mut commands: Commands,
    time: Res<Time>,
    reduced: Res<ReducedMotion>,
    mut entities: Query<(Entity, &mut Animating, &mut Pose)>,
    mut ended: MessageWriter<AnimationEnded>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let mut has_ended = false;
    let mut is_moving = false;
    for (entity, mut animating, mut shown) in &mut entities {
        let mut emit = |name| {
            ended.write(AnimationEnded { entity, name });
            has_ended = true;
        };
        let mut pose = Pose::default();
        animating.animations.retain_mut(|(animation, last_age)| {
            let age = match *last_age {
                _ if reduced.get() => animation.skip_target().max(last_age.unwrap_or_default()),
                Some(age) => age.saturating_add(time.delta()),
                // The first frame's delta is time from before the start, so it is not counted.
                None => Duration::ZERO,
            };
            let just_after = |age: Duration| age.saturating_add(Duration::from_nanos(1));
            let since = last_age.replace(age).map_or(Duration::ZERO, just_after);
            animation.parts_ending(since..just_after(age), &mut emit);
            if age >= animation.length() {
                if !animation.name.is_empty() || !animation.ends_with_named_part() {
                    emit(animation.name);
                }
                if animation.despawns {
                    commands.entity(entity).try_despawn();
                }
                return false;
            }
            // A held pose needs no more frames. Nor does a loop, which reduced motion hides.
            let is_held = animation.is_held(age);
            is_moving |= !is_held && !reduced.get();
            if is_held || !reduced.get() {
                animation.show(age, EaseFunction::Linear, &mut pose);
            }
            true
        });
        shown.set_if_neq(pose);
        if animating.animations.is_empty() {
            commands.entity(entity).queue_silenced(come_to_rest);
        }
    }
    if has_ended || is_moving {
        redraw.write(RequestRedraw);
    }
}

/// Removes `Animating`, unless another command has given the entity a new animation meanwhile.
fn come_to_rest(mut entity: EntityWorldMut) {
    let animating = entity.get::<Animating>();
    if animating.is_some_and(|animating| animating.animations.is_empty()) {
        entity.remove::<Animating>();
    }
}

fn despawn_resting(
    mut commands: Commands,
    resting: Query<Entity, (With<DespawnAtRest>, Without<Animating>)>,
) {
    for entity in &resting {
        commands.entity(entity).try_despawn();
    }
}
