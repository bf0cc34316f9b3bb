//! Counts the moves in a corner, in the player's language. Spanish has no words here, and gets English.

use bevy::prelude::*;
use tictactoe::prelude::*;

const ENGLISH: &str = "
counter-moves = { $count ->
    [one] One move
   *[other] { $count } moves
}";
const GERMAN: &str = "
counter-moves = { $count ->
    [one] Ein Zug
   *[other] { $count } Züge
}";
const CHINESE: &str = "counter-moves = 累计{ $count }手";

pub fn plugin(app: &mut App) {
    let count = count_moves.run_if(resource_changed::<Board>);
    app.add_words("en", ENGLISH)
        .add_words("de", GERMAN)
        .add_words("zh-Hans", CHINESE)
        .add_systems(Startup, spawn_counter)
        .add_systems(Update, count.in_set(AnimateSystems));
}

#[derive(Component)]
struct Counter;

fn spawn_counter(mut commands: Commands) {
    let corner = Node {
        left: px(16),
        align_self: AlignSelf::End,
        ..default()
    };
    let font = TextFont::from_font_size(FontSize::Px(12.0));
    let grey = TextColor(Color::srgb(0.5, 0.5, 0.5));
    commands.spawn((
        Counter,
        Phrase::default(),
        corner,
        font,
        grey,
        Pickable::IGNORE,
    ));
}

fn count_moves(board: Res<Board>, mut counter: Single<&mut Phrase, With<Counter>>) {
    **counter = Phrase::new("counter-moves").with("count", board.moves().len());
}
