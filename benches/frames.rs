//! Measures a frame, less its rendering: `cargo bench --bench frames`.

#[path = "../tests/game/support/undrawn.rs"]
mod undrawn;

use std::f32::consts::TAU;
use std::time::{Duration, Instant};

use bevy::{prelude::*, time::TimePlugin, time::TimeUpdateStrategy, window::WindowEvent};
use tictactoe::game::{Player, Players};
use tictactoe::{OpponentPlugin, SavePlugin, SoundPlugin, Store, engine::Level, prelude::*};

const FRAME: Duration = Duration::from_micros(16_667);
const ROUNDS: usize = 100;

/// The frames that the longest built-in animation lasts.
const ANIMATION: usize = 50;

fn main() {
    let mut bare = App::new();
    bare.add_plugins(undrawn::undrawn()).finish();
    report("Bevy with no game", (0..ROUNDS).map(|_| frame(&mut bare)));

    measure("3x3x3");
    measure("19x19x19");
    measure_thinking("the whole game", launch(empty_store("thinking")));
    let mut no_view = App::new();
    no_view.add_plugins((TimePlugin, GamePlugin, OpponentPlugin::default()));
    measure_thinking("the rules and the opponent", no_view);
    for games in [0, 1000] {
        measure_with_kept(games);
    }
}

#[cfg(not(target_arch = "wasm32"))]
fn empty_store(name: &str) -> Store {
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    _ = std::fs::remove_dir_all(&folder);
    Store::in_folder(folder)
}

#[cfg(target_arch = "wasm32")]
fn empty_store(_name: &str) -> Store {
    Store::usual()
}

fn launch(store: Store) -> App {
    let saver = SavePlugin::new(store);
    let game = TicTacToePlugins.set(saver).disable::<SoundPlugin>();
    let mut app = App::new();
    app.add_plugins((undrawn::undrawn(), game)).finish();
    app
}

/// Times the frames of a Gomoku game between two Experts, as if something kept the window awake.
fn measure_thinking(what: &str, mut app: App) {
    let expert = Player::Computer(Level::Expert);
    let game = "15x15x5 h8 i9 g10".parse().expect("it is a record");
    let start = GameCommand::Start(game, Players::new(expert, expert));
    app.world_mut().write_message(start);
    settle(&mut app);

    let mut thinking = Vec::new();
    let filled = |app: &App| app.world().resource::<FilledCount>().get();
    while thinking.len() < 5 * ROUNDS {
        let before = filled(&app);
        let time = frame(&mut app);
        // A frame with a move in it has a row of its own.
        thinking.extend((filled(&app) == before).then_some(time));
        std::thread::sleep(FRAME.saturating_sub(time));
    }
    report(&format!("{what}: Expert thinks"), thinking);

    app.world_mut()
        .write_message(GameCommand::SetPlayers(Players::default()));
    settle(&mut app);
    let resting = (0..ROUNDS).map(|_| {
        std::thread::sleep(FRAME);
        frame(&mut app)
    });
    report(&format!("{what}: nobody thinks"), resting);
}

/// Saves this many finished Gomoku games, and times a launch from that save and the moves of one
/// more game. The save, with an empty classic board, stays in `target/tmp/kept-N/`.
fn measure_with_kept(games: usize) {
    let store = empty_store(&format!("kept-{games}"));
    let mut rng = fastrand::Rng::with_seed(0);
    let mut app = launch(store.clone());
    let finished = Vec::from_iter((0..games).map(|_| a_gomoku_win(&mut rng)));
    let loads = finished.into_iter().chain([Position::default()]);
    app.world_mut()
        .write_message_batch(loads.map(GameCommand::Load));
    frame(&mut app);
    drop(app);

    let launches = Vec::from_iter((0..ROUNDS / 4).map(|_| {
        let start = Instant::now();
        let mut app = launch(store.clone());
        frame(&mut app);
        start.elapsed()
    }));

    let mut app = launch(store);
    let mut rng = fastrand::Rng::with_seed(1);
    let mut moves = Vec::new();
    for _ in 0..5 {
        let game = a_gomoku_win(&mut rng);
        let empty = GameCommand::Load(Position::new(game.rules()));
        app.world_mut().write_message(empty);
        for &cell in game.moves() {
            settle(&mut app);
            moves.push(play(&mut app, cell));
        }
    }
    let classic = GameCommand::Load(Position::default());
    app.world_mut().write_message(classic);
    frame(&mut app);

    report(&format!("{games} games kept: launch"), launches);
    report(&format!("{games} games kept: a Gomoku move"), moves);
}

/// Random moves in the middle of the board, which win after about sixty.
fn a_gomoku_win(rng: &mut fastrand::Rng) -> Position {
    let rules: Rules = "15x15x5".parse().expect("it is a board");
    let is_central =
        |cell: &Cell| (3..12).contains(&cell.column()) && (3..12).contains(&cell.row());
    loop {
        let mut game = Position::new(rules);
        let mut cells = Vec::from_iter(rules.cells().filter(is_central));
        rng.shuffle(&mut cells);
        _ = cells.into_iter().try_for_each(|cell| game.play(cell));
        if game.outcome().is_some() {
            return game;
        }
    }
}

/// Plays the last two moves of a tie again and again. Every mark on the full board then moves.
/// Each round is a game of its own, so the list of games grows by one.
fn measure(board: &str) {
    let mut app = launch(empty_store("frames"));
    let tie = a_tie(board.parse().expect("it is a board"));
    let [ref opening @ .., before_last, last] = *tie.moves() else {
        unreachable!("a tie fills the board");
    };
    let mut start = Position::new(tie.rules());
    for &cell in opening {
        start.play(cell).expect("it is the start of a game");
    }

    let [mut resting, mut animated, mut moves, mut ends] = [const { Vec::new() }; 4];
    for round in 0..ROUNDS {
        let load = GameCommand::Load(start.clone());
        app.world_mut().write_message(load);
        settle(&mut app);
        moves.push(play(&mut app, before_last));
        settle(&mut app);
        ends.push(play(&mut app, last));
        animated.extend(settle(&mut app));
        point_at(&mut app, Vec2::new(80.0 + 4.0 * round as f32, 450.0));
        resting.push(frame(&mut app));
    }
    let [looped, faded] = [false, true].map(|fades| {
        loop_every_mark(app.world_mut(), fades);
        Vec::from_iter((0..ROUNDS / 4).flat_map(|_| settle(&mut app)))
    });

    report(&format!("{board}: the mouse moves"), resting);
    report(&format!("{board}: all marks move"), animated);
    report(&format!("{board}: all marks loop"), looped);
    report(&format!("{board}: all marks loop and fade"), faded);
    report(&format!("{board}: a move"), moves);
    report(&format!("{board}: the last move"), ends);
}

/// The marks are out of step, so that each frame has some in each part. A fade costs more than a
/// move, as it changes the mark's material.
fn loop_every_mark(world: &mut World, fades: bool) {
    let mut marks = world.query_filtered::<Entity, With<PlacedMark>>();
    for (index, mark) in Vec::from_iter(marks.iter(world)).into_iter().enumerate() {
        let grow = Animation::new(0.3, |pose, t| pose.scale *= 1.0 + 0.2 * t).ping_pong();
        let spin = Animation::new(0.6, |pose, t| pose.rotation += TAU * t);
        let vanish = Animation::new(0.3, move |pose, t| match fades {
            true => pose.opacity *= 1.0 - t,
            false => pose.scale *= 1.0 - t,
        });
        let all = grow
            .then(spin)
            .then(vanish.ping_pong())
            .ease(EaseFunction::SineInOut);
        let all = all.repeat().delay(0.6 * (index % 3) as f32);
        world
            .commands()
            .entity(mark)
            .queue(StopAnimation::all())
            .queue(all);
    }
    world.flush();
}

fn a_tie(rules: Rules) -> Position {
    let mut rng = fastrand::Rng::with_seed(0);
    loop {
        let (mut game, mut cells) = (Position::new(rules), Vec::from_iter(rules.cells()));
        rng.shuffle(&mut cells);
        _ = cells.into_iter().try_for_each(|cell| game.play(cell));
        if game.outcome() == Some(Outcome::Tie) {
            return game;
        }
    }
}

fn play(app: &mut App, cell: Cell) -> Duration {
    let mark = app.world().resource::<Turn>().get();
    app.world_mut().write_message(MoveEvent { cell, mark });
    frame(app)
}

fn settle(app: &mut App) -> [Duration; ANIMATION] {
    std::array::from_fn(|_| frame(app))
}

fn point_at(app: &mut App, position: Vec2) {
    let world = app.world_mut();
    let mut windows = world.query_filtered::<Entity, With<Window>>();
    let window = windows.single(world).expect("there is one window");
    world.write_message(WindowEvent::CursorMoved(CursorMoved {
        window,
        position,
        delta: None,
    }));
}

fn frame(app: &mut App) -> Duration {
    app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
    let start = Instant::now();
    app.update();
    start.elapsed()
}

fn report(what: &str, times: impl IntoIterator<Item = Duration>) {
    let mut times: Vec<Duration> = times.into_iter().collect();
    times.sort();
    let [median, high] = [50, 95].map(|percent| times[times.len() * percent / 100]);
    let longest = times[times.len() - 1];
    println!("{what}: median {median:.2?}, 95th percentile {high:.2?}, longest {longest:.2?}");
}
