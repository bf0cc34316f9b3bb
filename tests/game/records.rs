//! A record's errors on the screen. `tests/without_bevy/records.rs` tests how records are read.

use bevy::prelude::{IntoScheduleConfigs, Res, Resource, Single, Text, Update, With};
use tictactoe::prelude::*;

use crate::{review::fitting_note, support::*};

/// These tests have no clipboard to paste from, so a system puts each message in the note.
#[test]
fn long_errors_fit_the_note_on_the_smallest_screen() {
    #[derive(Resource, Default)]
    struct Pasted(String);

    let show = |pasted: Res<Pasted>, mut note: Single<&mut Text, With<NoteText>>| {
        note.0.clone_from(&pasted.0);
    };
    let mut game = TestGame::windowed();
    game.play("b2 a3");
    game.app
        .init_resource::<Pasted>()
        .add_systems(Update, show.after(GameSystems::Present));
    game.resize(320., 480., 1.0);
    let digits = "4".repeat(30);
    for text in [
        "a1 b1 c1 b2 a2 a3 c2 c3 m10".into(),
        digits.clone(),
        format!("b2 {digits}"),
        format!("12x6x4 gravity {digits}"),
        "gomoku 19x19x5".into(),
        "19x19x20 gravity".into(),
        "https://a.b/#4x4x3,b2 d4?".into(),
    ] {
        let error = text.parse::<Position>().unwrap_err();
        let message = format!("Cannot open that game: {error}.");
        game.app.insert_resource(Pasted(message.clone()));
        game.frame();
        assert_eq!(fitting_note(&mut game), message);
    }
}
