//! Sound and its mute button, in the builds that have them.

use crate::support::*;

#[test]
fn only_a_build_with_sound_has_a_mute_button() {
    let things = TestGame::windowed().things();
    assert_eq!(things.iter().any(|it| it.name == "Sound"), HAS_SOUND);
}

#[test]
#[cfg(feature = "sound")]
fn moves_sound_unless_muted_and_sounds_do_not_pile_up() {
    use bevy::prelude::*;

    let mut game = TestGame::windowed();
    game.press("Sound");
    game.play("b2");
    assert_eq!(game.all::<PlaybackSettings>().len(), 0);
    game.keys("m n");
    for _ in 0..3 {
        game.play(TIE);
        assert!((1..=8).contains(&game.all::<PlaybackSettings>().len()));
        game.keys("n");
    }
}
