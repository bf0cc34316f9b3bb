//! Gives the game another look and voice: gems for marks, a theme from a file, and a fanfare.
//!
//! With `--features hot-reload`, edit `assets/themes/forest.json` while it runs. On Linux the
//! fanfare needs `--features sound`.

use bevy::prelude::*;
use tictactoe::prelude::*;

fn main() -> AppExit {
    App::new()
        .add_plugins((bevy_plugins(), TicTacToePlugins))
        .insert_resource(MarkLook::new(gem))
        .add_systems(Startup, (add_theme, set_fanfare))
        .add_systems(PostStartup, smooth_edges)
        .run()
}

fn gem(
    In(mark): In<Mark>,
    theme: Res<Theme>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<ColorMaterial>>,
) -> impl Bundle + use<> {
    let sides = if mark == Mark::X { 4 } else { 6 };
    let mut facet = |radius, color: Color| {
        let mesh = Mesh2d(meshes.add(RegularPolygon::new(radius, sides)));
        (mesh, MeshMaterial2d(materials.add(color)))
    };
    let color = theme.mark(mark);
    let top = facet(0.2, color.lighter(0.2));
    let above = Transform::from_xyz(0.0, 0.03, 0.1);
    (facet(0.36, color), children![(top, above)])
}

/// The game's own shapes need no multisampling, so it is off. Meshes do.
fn smooth_edges(mut msaa: Single<&mut Msaa>) {
    **msaa = Msaa::Sample4;
}

fn add_theme(mut themes: Themes) {
    themes.load("Forest", "themes/forest.json");
    themes.set_default("Forest");
}

fn set_fanfare(mut sounds: ResMut<Assets<Sound>>, mut game: ResMut<GameSounds>) {
    game.win = Some(sounds.add(Sound::notes(&[
        (0.2, 0.15, 392.0),
        (0.35, 0.15, 392.0),
        (0.5, 0.15, 392.0),
        (0.65, 0.9, 523.3),
        (0.65, 0.9, 659.3),
    ])));
}
