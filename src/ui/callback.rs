//! A system that runs on demand. Unlike Bevy's `SystemId`, it can be made without a `World`.

use std::sync::{Arc, Mutex};

use bevy::prelude::*;

/// A stored system with the input `I` and the output `T`. Its clones share that one system.
pub(crate) struct Callback<T = (), I: SystemInput = ()>(
    Arc<Mutex<dyn FnMut(I::Inner<'static>, &mut World) -> Option<T> + Send>>,
);

impl<T: 'static, I: SystemInput + 'static> Callback<T, I> {
    pub(crate) fn new<M>(system: impl IntoSystem<I, T, M>) -> Self {
        let mut system = IntoSystem::into_system(system);
        let mut access = None;
        Self(Arc::new(Mutex::new(move |input, world: &mut World| {
            access.get_or_insert_with(|| system.initialize(world));
            let result = system.run(input, world);
            result.inspect_err(|error| warn_once!("{error}")).ok()
        })))
    }

    pub(crate) fn run_with(&self, input: I::Inner<'static>, world: &mut World) -> Option<T> {
        self.0.lock().ok()?(input, world)
    }
}

impl<T: 'static> Callback<T> {
    pub(crate) fn run(&self, world: &mut World) -> Option<T> {
        self.run_with((), world)
    }
}

impl Callback<bool> {
    /// Runs a condition. One that cannot run, because a resource is missing, counts as false.
    pub(crate) fn holds(&self, world: &mut World) -> bool {
        self.run(world) == Some(true)
    }
}

impl<T, I: SystemInput> Clone for Callback<T, I> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}
