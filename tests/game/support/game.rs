//! A game that a test steps frame by frame, with a clock that moves only when told.

use std::time::Duration;

use bevy::{
    app::Plugins, ecs::message::MessageCursor, prelude::*, time::TimeUpdateStrategy,
    window::RequestRedraw,
};
use tictactoe::{
    game::{History, Players, Score},
    prelude::*,
};

use super::{Naive, cell, position};

const FRAME: Duration = Duration::from_millis(10);

pub struct TestGame {
    pub app: App,
}

/// The messages of one kind that no test has asked about yet.
#[derive(Resource)]
struct Heard<M: Message>(MessageCursor<M>, Vec<M>);

impl TestGame {
    /// `GamePlugin` alone.
    pub fn new() -> Self {
        Self::with(())
    }

    pub fn with<M>(plugins: impl Plugins<M>) -> Self {
        let mut app = App::new();
        app.add_plugins((GamePlugin, plugins));
        Self::start(app)
    }

    /// Every move of the record has been through placement and the outcome system.
    pub fn played(record: &str) -> Self {
        let (mut game, record) = (Self::new(), position(record));
        game.command(GameCommand::Load(Position::new(record.rules())));
        for &cell in record.moves() {
            game.play(&cell.to_string());
        }
        game
    }

    pub(super) fn start(mut app: App) -> Self {
        app.finish();
        app.cleanup();
        let mut game = Self { app };
        game.frame();
        game
    }

    pub fn frame(&mut self) {
        self.frame_of(FRAME);
    }

    pub fn frame_of(&mut self, length: Duration) {
        self.app
            .insert_resource(TimeUpdateStrategy::ManualDuration(length))
            .update();
        self.listen::<MarkPlaced>();
        self.listen::<MarkRemoved>();
        self.listen::<MoveRefused>();
        self.listen::<GameEnded>();
        self.listen::<PositionSet>();
        self.listen::<AnimationEnded>();
        self.listen::<RequestRedraw>();
    }

    /// Lets time pass, in as few frames as Bevy's clock allows.
    pub fn wait(&mut self, seconds: f32) {
        let frames = (seconds / 0.25).ceil();
        for _ in 0..frames as u32 {
            self.frame_of(Duration::from_secs_f32(seconds / frames));
        }
    }

    /// Lets time pass until another thread or process has done something.
    pub fn wait_until(&mut self, is_done: impl Fn(&mut Self) -> bool) {
        let start = std::time::Instant::now();
        while !is_done(self) {
            assert!(start.elapsed().as_secs() < 120, "{}", self.position());
            self.frame_of(Duration::from_millis(100));
            std::thread::sleep(Duration::from_millis(2));
        }
    }

    /// Runs a frame, and says whether it asks for another.
    pub fn is_awake(&mut self) -> bool {
        self.heard::<RequestRedraw>();
        self.frame();
        !self.heard::<RequestRedraw>().is_empty()
    }

    /// Runs frames for as long as a real window would.
    pub fn fall_asleep(&mut self) {
        let start = std::time::Instant::now();
        while self.is_awake() {
            assert!(start.elapsed().as_secs() < 120, "the window never sleeps");
        }
    }

    pub fn write(&mut self, message: impl Message) {
        self.app.world_mut().write_message(message);
    }

    pub fn command(&mut self, command: GameCommand) {
        self.write(command);
        self.frame();
    }

    /// Writes a `MoveEvent` for whoever is to move, and runs a frame, for each cell named.
    pub fn play(&mut self, moves: &str) {
        for cell in moves.split_whitespace().map(cell) {
            let mark = self.get::<Turn>().get();
            self.write(MoveEvent { cell, mark });
            self.frame();
        }
    }

    /// Opens all but the record's last move and plays that, so that the game counts.
    pub fn finish(&mut self, record: &str, players: Players) {
        let (start, last) = record.rsplit_once(' ').unwrap();
        self.command(GameCommand::Start(position(start), players));
        self.play(last);
        self.wait(0.5);
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    /// The messages written since this was last asked.
    pub fn heard<M: Message>(&mut self) -> Vec<M> {
        std::mem::take(&mut self.app.world_mut().resource_mut::<Heard<M>>().1)
    }

    pub fn status(&self) -> &'static str {
        self.get::<Winner>().status(self.get())
    }

    pub fn filled(&self) -> usize {
        self.get::<FilledCount>().get()
    }

    pub fn state(&self) -> GameState {
        *self.get::<State<GameState>>().get()
    }

    pub fn position(&self) -> Position {
        self.get::<Board>().position()
    }

    /// The record, less the board's name.
    pub fn moves(&self) -> String {
        let names: Vec<_> = self
            .position()
            .moves()
            .iter()
            .map(Cell::to_string)
            .collect();
        names.join(" ")
    }

    /// X's wins, the ties and O's wins, as the screen has them.
    pub fn score(&self) -> [u32; 3] {
        let (score, history) = (self.get::<Score>(), self.get::<History>());
        let wins = |mark| score.wins(history, mark);
        [wins(Mark::X), score.ties(history), wins(Mark::O)]
    }

    /// The board has these moves, and all four resources say what the naive checker makes of them.
    pub fn assert_shows(&self, game: &Position) {
        let (board, naive) = (self.get::<Board>(), Naive::new(game.rules(), game.moves()));
        assert_eq!((board.rules(), board.moves()), (game.rules(), game.moves()));
        for cell in board.rules().cells() {
            assert_eq!(board.get(cell), naive.get(cell), "{game}: {cell}");
        }
        assert_eq!(
            Vec::from_iter(board.legal_moves()),
            naive.legal_moves(),
            "{game}"
        );
        assert_eq!(self.filled(), naive.filled(), "{game}");
        assert_eq!(self.get::<Turn>().get(), naive.turn(), "{game}");
        assert_eq!(self.get::<Winner>().get(), naive.outcome(), "{game}");
    }

    fn listen<M: Message + Clone>(&mut self) {
        let world = self.app.world_mut();
        world.get_resource_or_insert_with(|| Heard::<M>(default(), Vec::new()));
        world.resource_scope(|world, heard: Mut<Heard<M>>| {
            let Heard(cursor, heard) = heard.into_inner();
            if let Some(messages) = world.get_resource::<Messages<M>>() {
                heard.extend(cursor.read(messages).cloned());
            }
        });
    }
}
