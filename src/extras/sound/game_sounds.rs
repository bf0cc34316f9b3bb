//! The game's own sounds, each a few soft notes, and the system that plays them.

use bevy::prelude::*;

use super::playing::HasSpeaker;
use crate::inspectors::ShowToInspectors;
use crate::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let mut assets = app.world_mut().resource_mut::<Assets<Sound>>();
    let [x, o, refusal, win, tie] = NOTES.map(|notes| Some(assets.add(Sound::notes(notes))));
    let play = play_game_sounds.run_if(resource_exists::<HasSpeaker>);
    let play = play.in_set(GameSystems::Present).before(ViewSystems);
    app.insert_resource(GameSounds {
        x,
        o,
        refusal,
        win,
        tie,
    })
    .add_systems(Update, play);
    app.show_to_inspectors::<GameSounds>();
}

/// The sounds that the game plays. Put a sound of your own in a field, or `None` for silence.
#[derive(Resource, Clone, Debug, Reflect)]
#[reflect(Resource)]
#[non_exhaustive]
pub struct GameSounds {
    /// Played when X moves.
    pub x: Option<Handle<Sound>>,
    /// Played when O moves.
    pub o: Option<Handle<Sound>>,
    /// Played when a move is refused because its cell is taken or may not be played.
    pub refusal: Option<Handle<Sound>>,
    /// Played at a win, together with the last move's sound.
    pub win: Option<Handle<Sound>>,
    /// Played at a tie, together with the last move's sound.
    pub tie: Option<Handle<Sound>>,
}

/// The notes for each field of [`GameSounds`], in order.
const NOTES: [&[(f32, f32, f32)]; 5] = [
    // X has two notes, one for each stroke of the mark.
    &[(0.0, 0.09, 659.3), (0.07, 0.12, 784.0)],
    &[(0.0, 0.22, 523.3)],
    &[(0.0, 0.08, 196.0), (0.09, 0.1, 185.0)],
    // The win and the tie begin with a pause, so that the last move's sound is heard first.
    &[
        (0.2, 0.2, 523.3),
        (0.3, 0.2, 659.3),
        (0.4, 0.2, 784.0),
        (0.5, 0.5, 1046.5),
    ],
    &[(0.25, 0.3, 440.0), (0.45, 0.45, 392.0)],
];

fn play_game_sounds(
    mut placed: MessageReader<MarkPlaced>,
    mut refused: MessageReader<MoveRefused>,
    mut ended: MessageReader<GameEnded>,
    sounds: Res<GameSounds>,
    mut play: MessageWriter<PlaySound>,
) {
    let marks = placed.read().map(|placed| match placed.mark {
        Mark::X => &sounds.x,
        Mark::O => &sounds.o,
    });
    let reasons = refused.read().map(|refused| refused.reason);
    let refusals = reasons.filter(|reason| reason.is_about_the_cell());
    let ends = ended.read().map(|ended| match ended.outcome {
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
            let peak = samples
                .iter()
                .map(|sample| sample.abs())
                .fold(0.0, f32::max);
            assert!((0.1..0.3).contains(&peak), "peak {peak}");
            assert!(sound.seconds() <= 1.0);
            assert!(samples[0].abs() < 1e-3 && samples[samples.len() - 1].abs() < 1e-3);
            let is_smooth = |pair: &[f32]| (pair[1] - pair[0]).abs() < 0.06;
            assert!(samples.windows(2).all(is_smooth));
        }
    }
}
