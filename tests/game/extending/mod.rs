//! What a plugin's author can do, with the prelude alone.

mod any_order;
mod marks;
mod poses;
mod sounds;
mod themes;
mod timeline;

use bevy::{ecs::system::RunSystemOnce, prelude::*};
use tictactoe::prelude::*;

use crate::support::*;

impl TestGame {
    fn spawn(&mut self, bundle: impl Bundle) -> Entity {
        self.app.world_mut().spawn(bundle).id()
    }

    /// Queues an animation, or a stop, in the documented way. An animation's first frame is the next.
    fn queue(&mut self, entity: Entity, command: impl EntityCommand) {
        let world = self.app.world_mut();
        world.commands().entity(entity).queue(command);
        world.flush();
    }

    /// Runs a frame in which the entity has this pose, and keeps it so until it is stopped.
    fn hold_pose(&mut self, entity: Entity, change: impl Fn(&mut Pose) + Send + Sync + 'static) {
        let held = Animation::new(1.0, move |pose, _| change(pose));
        self.queue(entity, held.repeat());
        self.frame();
    }

    fn stop(&mut self, entity: Entity) {
        self.queue(entity, StopAnimation::all());
        self.frame();
    }

    fn run<O: 'static, M>(&mut self, system: impl IntoSystem<(), O, M>) -> O {
        self.app.world_mut().run_system_once(system).unwrap()
    }

    fn has(&self, entity: Entity) -> bool {
        self.app.world().get_entity(entity).is_ok()
    }

    /// Presses a button on the options' Look page.
    fn choose(&mut self, button: &str) {
        for button in ["Options", "Look", button, "Close"] {
            self.press(button);
        }
    }
}

fn assert_near(found: f32, expected: f32) {
    assert!((found - expected).abs() < 2e-3, "{found}, not {expected}");
}
