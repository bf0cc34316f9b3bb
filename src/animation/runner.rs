//! Starts, steps and stops every animation, and puts an entity back at rest when its last one ends.

use std::time::Duration;

use bevy::{prelude::*, window::RequestRedraw};

use super::Animation;
use crate::options::ReducedMotion;
use crate::view::{Pose, posing::PoseStep};

pub(super) fn plugin(app: &mut App) {
    let step = (step_animations, despawn_resting).chain();
    app.add_message::<AnimationEnded>()
        .register_type::<Animating>()
        .add_systems(PostUpdate, step.in_set(PoseStep::Animate));
}

/// An [`Animation`] has reached its end, or was skipped for reduced motion. So has a named part of a
/// sequence. None is written for one that is stopped, or whose entity is despawned in mid-flight.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct AnimationEnded {
    /// The entity that it moved.
    pub entity: Entity,
    /// What [`Animation::named`] called it, or nothing.
    pub name: &'static str,
}

/// Stops an entity's animations: `commands.entity(entity).queue(StopAnimation::all())`. If the
/// entity has gone by then, nothing happens.
///
/// An entity that a stopped animation would have despawned goes once it has no other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use = "it acts when it is queued on an entity"]
pub struct StopAnimation {
    name: Option<&'static str>,
}

/// An entity has this for as long as it has an [`Animation`]. Use it to filter a query.
// A game's end gives one to every mark at once. A sparse set takes them without moving each entity.
#[derive(Component, Reflect)]
#[reflect(Component)]
#[component(storage = "SparseSet")]
#[require(Pose)]
pub struct Animating {
    /// Each with its age, which is `None` until its first frame.
    #[reflect(ignore)]
    animations: Vec<(Animation, Option<Duration>)>,
}

/// On an entity that is despawned as soon as it has no animation.
#[derive(Component)]
pub(super) struct GoesAtRest;

impl StopAnimation {
    /// Stops them all, the game's own too.
    pub fn all() -> Self {
        Self { name: None }
    }

    /// Stops each that has this name, or has a part with it.
    pub fn named(name: &'static str) -> Self {
        Self { name: Some(name) }
    }
}

impl EntityCommand for Animation {
    type Out = ();

    fn apply(self, mut entity: EntityWorldMut) {
        change(&mut entity, |it| it.animations.push((self, None)));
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
        let is_meant = |it: &Animation| self.name.is_none_or(|name| it.answers_to(name));
        let mut despawns = false;
        change(&mut entity, |it| {
            let stopped = it.animations.extract_if(.., |it| is_meant(&it.0));
            stopped.for_each(|(animation, _)| despawns |= animation.despawns);
        });
        if despawns {
            entity.insert(GoesAtRest);
        }
    }

    fn with_entity(self, entity: Entity) -> impl Command {
        if_alive(entity, self)
    }
}

/// Bevy would panic on an entity that an earlier command has despawned.
fn if_alive(entity: Entity, command: impl EntityCommand<Out = ()>) -> impl Command {
    move |world: &mut World| {
        if let Ok(entity) = world.get_entity_mut(entity) {
            command.apply(entity);
        }
    }
}

fn change(entity: &mut EntityWorldMut, edit: impl FnOnce(&mut Animating)) {
    let animations = Vec::new();
    let idle = Animating { animations };
    edit(&mut entity.entry().or_insert(idle).get_mut());
    // This frame's step may be over already.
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
    let (mut has_news, mut is_moving) = (false, false);
    for (entity, mut animating, mut shown) in &mut entities {
        let mut tell = |name| {
            ended.write(AnimationEnded { entity, name });
            has_news = true;
        };
        let mut pose = Pose::default();
        animating.animations.retain_mut(|(animation, last_age)| {
            let age = match *last_age {
                _ if reduced.get() => animation.end_or_loop().max(last_age.unwrap_or_default()),
                Some(age) => age.saturating_add(time.delta()),
                // The first frame's delta is the time before the start, perhaps a long sleep.
                None => Duration::ZERO,
            };
            let just_after = |age: Duration| age.saturating_add(Duration::from_nanos(1));
            let since = last_age.replace(age).map_or(Duration::ZERO, just_after);
            animation.parts_ending(since..just_after(age), &mut tell);
            if age >= animation.length() {
                tell(animation.name());
                if animation.despawns {
                    commands.entity(entity).try_despawn();
                }
                return false;
            }
            // Under reduced motion a loop waits, unseen. Like a held pose, it needs no further frame.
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
    if has_news || is_moving {
        redraw.write(RequestRedraw);
    }
}

/// Another system's command may have given the entity a new animation meanwhile.
fn come_to_rest(mut entity: EntityWorldMut) {
    if entity
        .get::<Animating>()
        .is_some_and(|it| it.animations.is_empty())
    {
        entity.remove::<Animating>();
    }
}

fn despawn_resting(
    mut commands: Commands,
    resting: Query<Entity, (With<GoesAtRest>, Without<Animating>)>,
) {
    for entity in &resting {
        commands.entity(entity).try_despawn();
    }
}
