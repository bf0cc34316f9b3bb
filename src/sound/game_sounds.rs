//! The game's own sounds, each a few soft notes, and the facts that play them.

use bevy::prelude::*;

use super::{PlaySound, Sound};
use crate::game::{GameEnded, GameSystems, MarkPlaced, MoveRefused};
use crate::options::Device;
use crate::rules::{Mark, Outcome};
use crate::view::ViewSystems;

pub(super) fn plugin(app: &mut App) {
    let mut assets = app.world_mut().resource_mut::<Assets<Sound>>();
    let [x, o, refusal, win, tie] = NOTES.map(|notes| Some(assets.add(Sound::notes(notes))));
    let play = play_facts.run_if(|device: Res<Device>| device.has_sound);
    app.insert_resource(GameSounds {
        x,
        o,
        refusal,
        win,
        tie,
    })
    .register_type::<GameSounds>()
    .add_systems(
        Update,
        play.in_set(GameSystems::Present).before(ViewSystems),
    );
}

/// What the game plays. Put a sound of your own in a field, or `None` for silence.
#[derive(Resource, Clone, Debug, Reflect)]
#[reflect(Resource)]
#[non_exhaustive]
pub struct GameSounds {
    /// X has moved.
    pub x: Option<Handle<Sound>>,
    /// O has moved.
    pub o: Option<Handle<Sound>>,
    /// A move was refused, as its cell is taken or may not be played.
    pub refusal: Option<Handle<Sound>>,
    /// The game is won. It starts together with the last move's sound.
    pub win: Option<Handle<Sound>>,
    /// The game is tied. So does this.
    pub tie: Option<Handle<Sound>>,
}

const NOTES: [&[(f32, f32, f32)]; 5] = [
    // An X has two lines, and two notes.
    &[(0.0, 0.09, 659.3), (0.07, 0.12, 784.0)],
    &[(0.0, 0.22, 523.3)],
    &[(0.0, 0.08, 196.0), (0.09, 0.1, 185.0)],
    // The end of a game waits for the last mark's own sound.
    &[
        (0.2, 0.2, 523.3),
        (0.3, 0.2, 659.3),
        (0.4, 0.2, 784.0),
        (0.5, 0.5, 1046.5),
    ],
    &[(0.25, 0.3, 440.0), (0.45, 0.45, 392.0)],
];

fn play_facts(
    mut placed: MessageReader<MarkPlaced>,
    mut refused: MessageReader<MoveRefused>,
    mut ended: MessageReader<GameEnded>,
    sounds: Res<GameSounds>,
    mut play: MessageWriter<PlaySound>,
) {
    let marks = placed.read().map(|it| match it.mark {
        Mark::X => &sounds.x,
        Mark::O => &sounds.o,
    });
    let refusals = refused.read().filter(|it| it.reason.is_about_the_cell());
    let ends = ended.read().map(|it| match it.outcome {
        Outcome::Win(_) => &sounds.win,
        Outcome::Tie => &sounds.tie,
    });
    let all = marks.chain(refusals.map(|_| &sounds.refusal)).chain(ends);
    play.write_batch(all.flatten().cloned().map(PlaySound));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sound_is_short_soft_and_free_of_clicks() {
        for sound in NOTES.map(Sound::notes) {
            let samples = &sound.samples;
            let peak = samples.iter().map(|it| it.abs()).fold(0.0, f32::max);
            assert!((0.1..0.3).contains(&peak), "peak {peak}");
            assert!(sound.seconds() <= 1.0);
            assert!(samples[0].abs() < 1e-3 && samples[samples.len() - 1].abs() < 1e-3);
            assert!(samples.windows(2).all(|it| (it[1] - it[0]).abs() < 0.06));
        }
    }
}
