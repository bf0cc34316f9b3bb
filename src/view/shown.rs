//! Keeps a set of entities in step with a list of what should be on the screen.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::view::Shape;

/// The entities that have the component `K`. Its value says which thing each of them shows.
#[derive(SystemParam)]
pub(super) struct Shown<'w, 's, K: Component> {
    commands: Commands<'w, 's>,
    entities: Query<'w, 's, (Entity, &'static K)>,
}

impl<K: Component + PartialEq> Shown<'_, '_, K> {
    /// Despawns the entities that are not `wanted`, and spawns the missing ones with the bundle
    /// from `bundle_for`. The others are returned unchanged, so their animations continue.
    pub(super) fn update<B: Bundle>(
        &mut self,
        wanted: impl IntoIterator<Item = K>,
        bundle_for: impl Fn(&K) -> Option<B>,
    ) -> Vec<(Entity, K)> {
        let mut missing = Vec::from_iter(wanted);
        let mut staying = Vec::new();
        for (entity, shown) in &self.entities {
            match missing.iter().position(|wanted| wanted == shown) {
                Some(index) => staying.push((entity, missing.remove(index))),
                None => self.commands.entity(entity).despawn(),
            }
        }
        for wanted in missing {
            if let Some(bundle) = bundle_for(&wanted) {
                self.commands.spawn((wanted, bundle));
            }
        }
        staying
    }
}

/// A [`Shown`] for entities with a [`Shape`] that may change while the entity stays.
#[derive(SystemParam)]
pub(super) struct ShownShapes<'w, 's, K: Component> {
    shown: Shown<'w, 's, K>,
    shapes: Query<'w, 's, &'static mut Shape, With<K>>,
}

impl<K: Component + PartialEq> ShownShapes<'_, '_, K> {
    /// Does what [`Shown::update`] does, and gives both new and old entities their `shape_of`.
    pub(super) fn update<B: Bundle>(
        &mut self,
        wanted: impl IntoIterator<Item = K>,
        shape_of: impl Fn(&K) -> Shape,
        bundle_for: impl Fn(&K) -> Option<B>,
    ) {
        let with_shape = |key: &K| Some((bundle_for(key)?, shape_of(key)));
        for (entity, key) in self.shown.update(wanted, with_shape) {
            if let Ok(mut shape) = self.shapes.get_mut(entity) {
                shape.set_if_neq(shape_of(&key));
            }
        }
    }
}
