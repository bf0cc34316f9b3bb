//! What a plugin's author can do, with the prelude alone.

mod any_order;
mod computer;
mod marks;
mod names;
mod options;
mod poses;
mod review;
mod screen;
mod sounds;
mod themes;
mod timeline;

use bevy::{ecs::system::RunSystemOnce, prelude::*};
use tictactoe::prelude::*;

use crate::support::*;

impl TestGame {
    /// A game at rest, with a plugin from outside.
    fn extended_by(plugin: impl Plugin) -> Self {
        let mut game = Self::windowed_with((Self::plugins(), plugin));
        game.wait(A_WHILE);
        game
    }

    /// The entities with a `C` that have an animation.
    fn animating<C: Component + Clone>(&mut self) -> Vec<C> {
        self.run(|all: Query<&C, With<Animating>>| Vec::from_iter(all.iter().cloned()))
    }

    /// The names of the animations that have ended since this was last asked.
    fn ended(&mut self) -> Vec<&'static str> {
        Vec::from_iter(self.heard::<AnimationEnded>().iter().map(|end| end.name))
    }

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

/// The marks that have left since this was last asked.
fn removed(game: &mut TestGame) -> String {
    let facts = game.heard::<MarkRemoved>().into_iter();
    Vec::from_iter(facts.map(|it| format!("{}:{}", it.mark, it.cell))).join(" ")
}

fn assert_near(found: f32, expected: f32) {
    assert!((found - expected).abs() < 2e-3, "{found}, not {expected}");
}

/// The guide has the same code as this file of `examples/`, though perhaps with other line breaks.
fn assert_is_in_the_guide(recipe: &str) {
    let squeeze = |code: &str| code.replace([' ', '\n', ','], "");
    let (_, code) = recipe.split_once("\n\n").unwrap();
    let guide = include_str!("../../../docs/extending.md");
    assert!(squeeze(guide).contains(&squeeze(code)));
}
