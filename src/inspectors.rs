//! Makes the game's public types known to debugging tools.

use bevy::{prelude::*, reflect::GetTypeRegistration};

pub(crate) trait ShowToInspectors {
    /// Calls Bevy's `register_type`, which lets a tool show the values of a type that derives
    /// `Reflect`. The feature `lean` leaves that out, since it takes much code.
    fn show_to_inspectors<T: GetTypeRegistration>(&mut self) -> &mut Self;
}

impl ShowToInspectors for App {
    fn show_to_inspectors<T: GetTypeRegistration>(&mut self) -> &mut Self {
        #[cfg(not(feature = "lean"))]
        self.register_type::<T>();
        self
    }
}
