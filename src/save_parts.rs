//! How a plugin keeps one of its resources in the save, without knowing whether the app saves at all.
//!
//! The save is a JSON object. Each registered part reads and writes its own fields of that object.
//! Fields that belong to no registered part are written back unchanged.

use std::sync::Arc;

use bevy::{ecs::component::Mutable, prelude::*};

pub(crate) type Fields = serde_json::Map<String, serde_json::Value>;

/// A resource that is saved. Register it with `add_save_part`.
pub(crate) trait SavePart: Resource<Mutability = Mutable> + PartialEq + Sized {
    /// Whether an open window loads what other windows save, instead of keeping its own value.
    const FOLLOWS_OTHER_WINDOWS: bool = false;

    /// Returns the default if its fields are missing, and `None` if they are damaged.
    fn read(save: &Fields) -> Option<Self>;

    fn write(&self, save: &mut Fields);

    /// Returns the value to save. Several windows share the save, so each adds only its own changes.
    fn merge(versions: Versions<Self>) -> Self {
        versions.pick()
    }
}

/// The inputs of a three-way merge.
pub(crate) struct Versions<T> {
    /// This window's value when it last saved.
    pub base: T,
    /// This window's value now.
    pub ours: T,
    /// The value in the save, which another window may have changed.
    pub theirs: T,
}

impl<T: PartialEq> Versions<T> {
    /// Returns this window's value if it has changed, and otherwise the one in the save.
    pub(crate) fn pick(self) -> T {
        if self.ours == self.base {
            self.theirs
        } else {
            self.ours
        }
    }

    /// Returns the three versions of one part of the value.
    pub(crate) fn map<U>(&self, part: impl Fn(&T) -> U) -> Versions<U> {
        let [base, ours, theirs] = [&self.base, &self.ours, &self.theirs].map(part);
        Versions { base, ours, theirs }
    }
}

#[derive(Resource, Default)]
pub(crate) struct SaveParts(pub Vec<RegisteredPart>);

/// A `SavePart` with its type erased, so that parts of all types fit in one list.
#[derive(Clone)]
pub(crate) struct RegisteredPart {
    /// The resource's present value.
    pub fields: Arc<Fields>,
    pub follows_other_windows: bool,
    /// Returns this part's fields of a save, or `None` if they are damaged.
    pub extract: fn(&Fields) -> Option<Fields>,
    /// Sets the resource from a save.
    pub load: fn(&Fields, &mut World),
    /// `merge(old, new, save)` applies this window's change from `old` to `new` to the save.
    pub merge: fn(&Fields, &Fields, &mut Fields),
}

/// The system set, in `Last`, in which each part's `fields` are brought up to date.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct UpdateSaveParts;

pub(crate) fn add_save_part<T: SavePart>(app: &mut App) {
    let mut parts = app.world_mut().get_resource_or_init::<SaveParts>();
    let index = parts.0.len();
    parts.0.push(RegisteredPart {
        fields: default(),
        follows_other_windows: T::FOLLOWS_OTHER_WINDOWS,
        extract: |save| T::read(save).as_ref().map(to_fields),
        load: |save, world| {
            _ = T::read(save).map(|part| world.resource_mut::<T>().set_if_neq(part))
        },
        merge: |base, ours, save| {
            if let [Some(base), Some(ours), Some(theirs)] = [base, ours, save].map(T::read) {
                T::merge(Versions { base, ours, theirs }).write(save);
            }
        },
    });
    let update = move |part: Res<T>, mut parts: ResMut<SaveParts>| {
        parts.0[index].fields = Arc::new(to_fields(&*part));
    };
    let update = update.run_if(resource_changed::<T>).in_set(UpdateSaveParts);
    app.add_systems(Last, update.ambiguous_with(UpdateSaveParts));
}

fn to_fields(part: &impl SavePart) -> Fields {
    let mut fields = Fields::new();
    part.write(&mut fields);
    fields
}
