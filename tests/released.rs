//! A program written against the released API: every public item by its path, used in the ways
//! that break most easily. If it stops compiling, so does somebody's crate. Only ever add to it.

use std::{
    error::Error,
    fmt::{Debug, Display},
    hash::Hash,
    panic::{RefUnwindSafe, UnwindSafe},
    str::FromStr,
    time::Duration,
};

use bevy::{
    app::PluginGroupBuilder,
    ecs::{component::Mutable, system::ReadOnlySystemParam},
    prelude::*,
};
use tictactoe::{animation, engine, game, rules, view};

/// Compiles only if each type has the bounds, and can be shared between threads.
macro_rules! implement {
    ($bounds:tt: $($type:ty),+ $(,)?) => { $(implement!(@one $bounds $type);)+ };
    (@one [$($bound:tt)*] $type:ty) => {
        const _: fn() = || {
            fn check<T: Send + Sync + Unpin + $($bound)*>() {}
            check::<$type>();
        };
    };
}

/// Compiles only if the prelude's item is the very one at the module's path.
macro_rules! in_prelude {
    ($($module:ident: $($name:ident)+;)+) => {
        $($(const _: fn($module::$name) -> tictactoe::prelude::$name = |it| it;)+)+
    };
}

in_prelude! {
    tictactoe: ReducedMotion TicTacToePlugins;
    animation: AnimateSystems Animation AnimationEnded AnimatorPlugin BuiltInAnimations Effect;
    game: Board Cause FilledCount GameCommand GameEnded GamePlugin GameState GameSystems MarkPlaced
        MoveEvent MoveRefused PositionSet Refusal Turn Winner;
    rules: Cell Mark Outcome Position Rules;
    view: BoardCell Fill Ghost GridLine PlacedMark Pose Shape Theme ViewSystems WinningLine;
}

mod of_the_rules {
    use tictactoe::rules::{
        Cell, CellError, IllegalMove, Line, Mark, Outcome, Position, RecordError, Rules, RulesError,
    };

    use super::*;

    implement!([Copy + Debug + Eq + Hash]: Cell, Mark, Outcome, Rules);
    implement!([Clone + Debug + Eq + UnwindSafe + RefUnwindSafe]: Cell, Line, Position, Rules);
    implement!([Display]: Cell, Mark, Position, Rules);
    implement!([Default]: Position, Rules);
    implement!([Ord + FromStr<Err = CellError>]: Cell);
    implement!([FromStr<Err = RecordError>]: Position);
    implement!([FromStr<Err = RulesError>]: Rules);
    implement!([Error + Clone + Eq]: CellError, IllegalMove, RecordError, RulesError);
    implement!([Copy]: IllegalMove);

    const CELL: Cell = Cell::new(1_u8, 2_u8);
    const MISERE: Rules = Rules::CLASSIC.with_misere(true);
    const _: [u8; 2] = [CELL.column(), CELL.row()];
    const _: [u8; 3] = [MISERE.width(), MISERE.height(), MISERE.line_length()];
    const _: [bool; 2] = [MISERE.is_misere(), MISERE.contains(CELL)];
    const _: [usize; 2] = [MISERE.cell_count(), Position::MAX_RECORD_BYTES];
    const _: Mark = Mark::X.other();

    const _: fn(u8, u8, u8) -> Result<Rules, RulesError> = Rules::new;
    const _: fn(Rules) -> Box<dyn Iterator<Item = Cell> + Send + Sync> = |it| Box::new(it.cells());
    const _: fn(&Line) -> Mark = Line::mark;
    const _: fn(&Line) -> &[Cell] = Line::cells;
    const _: fn(Rules) -> Position = Position::new;
    const _: fn(&str, Rules) -> Result<Option<Position>, RecordError> = Position::read;
    const _: fn(&mut Position, Cell) -> Result<(), IllegalMove> = Position::play;
    const _: fn(&Position) -> Rules = Position::rules;
    const _: fn(&Position) -> &[Cell] = Position::moves;
    const _: fn(&Position, Cell) -> Option<Mark> = Position::get;
    const _: fn(&Position) -> Vec<Cell> = |it| it.legal_moves().collect();
    const _: fn(&Position) -> Mark = Position::turn;
    const _: fn(&Position) -> Option<Outcome> = Position::outcome;
    const _: fn(&Position) -> &'static str = Position::status;

    const _: [IllegalMove; 3] = [
        IllegalMove::GameOver,
        IllegalMove::OffBoard,
        IllegalMove::Taken,
    ];
    const _: [RulesError; 3] = [RulesError::Form, RulesError::Side, RulesError::Line(3_u8)];

    const _: fn(Outcome) = |(Outcome::Win(Mark::X | Mark::O) | Outcome::Tie)| ();

    #[test]
    fn constants_serve_as_patterns_and_marks_as_indices() {
        assert!(matches!("b3".parse(), Ok(CELL)));
        assert!(matches!("3x3x3 misere".parse(), Ok(MISERE)));
        assert_eq!([Mark::X as usize, Mark::O as usize], [0, 1]);
    }
}

mod of_the_engine {
    use tictactoe::engine::{Analysis, Engine, Level, LevelError, Value};

    use super::*;

    implement!([Copy + Debug + Display + Ord + Hash]: Level, Value);
    implement!([FromStr<Err = LevelError>]: Level);
    implement!([Error + Clone + Eq]: LevelError);
    implement!([Copy + Debug + Default + Eq]: Analysis);
    implement!([Debug + Default]: Engine);

    const _: &[Level] = Level::ALL;
    const _: fn() -> Engine = Engine::new;
    const _: fn(&mut Engine, &rules::Position, Level, Duration, u64) -> Analysis = Engine::analyse;
    const _: fn(Analysis) -> (Option<rules::Cell>, Option<Value>) = |it| (it.best, it.value);
    const _: fn(Value) = |(Value::Loss | Value::Draw | Value::Win)| ();

    #[test]
    fn levels_and_values_keep_their_order() {
        assert!([Level::Easy, Level::Medium, Level::Hard, Level::Expert].is_sorted());
        assert!([Value::Loss, Value::Draw, Value::Win].is_sorted());
    }
}

mod of_the_game {
    use tictactoe::{
        game::{
            Board, Cause, FilledCount, GameCommand, GameEnded, GamePlugin, GameState, GameSystems,
            History, MarkPlaced, MoveEvent, MoveRefused, Player, PlayerError, Players, PositionSet,
            Refusal, Score, Turn, Winner,
        },
        rules::{Cell, Line, Mark, Outcome, Position, Rules},
    };

    use super::*;

    implement!([Resource + Debug]: Board, History, Score);
    implement!([Resource + Debug + Eq]: FilledCount, Turn, Winner);
    implement!([Message + Copy + Debug + Eq]: MarkPlaced, MoveEvent, MoveRefused, PositionSet);
    implement!([Message + Clone + Debug + Eq]: GameCommand, GameEnded);
    implement!([Copy + Debug + Eq]: Cause, Refusal);
    implement!([States + bevy::state::state::FreelyMutableState + Copy + Default]: GameState);
    implement!([SystemSet + Copy + Eq + Hash]: GameSystems);
    implement!([Copy + Debug + Default + Eq]: Player, Players);
    implement!([Display + Hash + Ord + FromStr<Err = PlayerError>]: Player);
    implement!([Error + Clone + Eq]: PlayerError);

    const PLAYERS: Players = Players::new(Player::Human, Player::Computer(engine::Level::Easy));
    const _: Player = PLAYERS.get(Mark::O);

    const _: fn(&Board) -> Rules = Board::rules;
    const _: fn(&Board, Cell) -> Option<Mark> = Board::get;
    const _: fn(&Board) -> &[Cell] = Board::moves;
    const _: fn(&Board) -> Vec<Cell> = |it| it.legal_moves().collect();
    const _: fn(&Board) -> Vec<Line> = Board::lines;
    const _: fn(&Board) -> Position = Board::position;
    const _: fn(&Turn) -> Mark = Turn::get;
    const _: fn(&Winner) -> Option<Outcome> = Winner::get;
    const _: fn(&Winner, &Turn) -> &'static str = Winner::status;
    const _: fn(&FilledCount) -> usize = FilledCount::get;
    const _: fn(&History) -> Players = History::players;
    const _: [fn(&History) -> bool; 2] = [History::can_undo, History::can_redo];
    const _: fn(&Score, &History, Mark) -> u32 = Score::wins;
    const _: fn(&Score, &History) -> u32 = Score::ties;

    const _: fn(MarkPlaced) -> (Cell, Mark) = |it| (it.cell, it.mark);
    const _: fn(MoveRefused) -> (Cell, Mark, Refusal) = |it| (it.cell, it.mark, it.reason);
    const _: fn(GameEnded) -> (Outcome, Vec<Line>) = |it| (it.outcome, it.lines);
    const _: fn(PositionSet) -> Cause = |it| it.cause;
    const _: fn(MoveEvent) -> (Cell, Mark) = |MoveEvent { cell, mark }| (cell, mark);
    const _: fn(GameState) = |(GameState::Playing | GameState::GameOver)| ();

    const _: fn(Position) -> GameCommand = GameCommand::Load;
    const _: fn(Position, Players) -> GameCommand = GameCommand::Start;
    const _: fn(usize) -> GameCommand = GameCommand::TryAgain;
    const _: [GameCommand; 6] = [
        GameCommand::NewGame,
        GameCommand::Rematch,
        GameCommand::SetPlayers(PLAYERS),
        GameCommand::Undo,
        GameCommand::Redo,
        GameCommand::ResetScore,
    ];
    const _: [Refusal; 6] = [
        Refusal::GameOver,
        Refusal::OffBoard,
        Refusal::Taken,
        Refusal::OutOfTurn,
        Refusal::TooSoon,
        Refusal::Stale,
    ];
    const _: [Cause; 6] = [
        Cause::NewGame,
        Cause::Load,
        Cause::Restore,
        Cause::Undo,
        Cause::Redo,
        Cause::Players,
    ];
    const _: [GameSystems; 4] = [
        GameSystems::Input,
        GameSystems::Place,
        GameSystems::Outcome,
        GameSystems::Present,
    ];

    #[test]
    fn the_game_plugin_alone_plays_a_move() {
        const CENTRE: MoveEvent = MoveEvent {
            cell: Cell::new(1, 1),
            mark: Mark::X,
        };
        let mut app = App::new();
        app.add_plugins(GamePlugin);
        app.world_mut().write_message(CENTRE);
        app.update();
        assert_eq!(app.world().resource::<Board>().moves(), [CENTRE.cell]);
    }
}

mod of_the_view {
    use tictactoe::{
        rules::{Cell, Line, Mark},
        view::{
            BoardCell, BoardView, Fill, Ghost, GridLine, PlacedMark, Pose, Shape, Theme,
            ViewSystems, WinningLine,
        },
    };

    use super::*;

    implement!([Component<Mutability = Mutable> + Copy + Debug + PartialEq]:
        BoardCell, Fill, Ghost, GridLine, PlacedMark, Pose, Shape);
    implement!([Component<Mutability = Mutable> + Clone + Debug]: WinningLine);
    implement!([Eq]: BoardCell, Ghost, PlacedMark, WinningLine);
    implement!([Default]: Fill, Pose);
    implement!([Resource + Clone + Debug + PartialEq]: Theme);
    implement!([SystemSet + Copy + Eq + Hash]: ViewSystems);
    implement!([ReadOnlySystemParam]: BoardView<'static, 'static>);

    const _: ViewSystems = ViewSystems;
    const _: fn(Mark, Color) -> Shape = Shape::mark;
    const _: fn(f32, f32, Color) -> Shape = Shape::bar;
    const _: fn(&Theme, Mark) -> Color = Theme::mark;
    const _: fn(&Theme) -> bool = Theme::is_dark;

    const _: fn(BoardCell) -> Cell = |it| it.cell;
    const _: fn(PlacedMark) -> (Cell, Mark) = |it| (it.cell, it.mark);
    const _: fn(WinningLine) -> Line = |it| it.line;
    const _: fn(GridLine) -> f32 = |it| it.across;
    const _: fn(Fill, Shape) -> [Color; 2] = |fill, shape| [fill.color, shape.color];
    const _: fn(Pose) -> [Vec2; 2] = |it| [it.offset, it.scale];
    const _: fn(Pose) -> [f32; 3] = |it| [it.rotation, it.opacity, it.drawn];
    const _: fn(Pose) -> Option<Color> = |it| it.color;
    const _: fn(Theme) -> [Color; 3] = |it| [it.background, it.surface, it.lines];
    const _: fn(ResMut<Theme>) -> [Color; 4] = |it| [it.text, it.muted, it.x, it.o];

    const _: fn(&BoardView, Cell) -> [Option<Entity>; 3] =
        |view, cell| [view.root(), view.cell(cell), view.mark(cell)];
    const _: fn(&tictactoe::prelude::BoardView, Cell) -> (Option<Vec2>, Option<f32>) =
        |view, cell| (view.position(cell), view.cell_size());
}

mod of_animation {
    use tictactoe::{
        animation::{
            Animate, AnimateSystems, Animation, AnimationEnded, BuiltInAnimations, Effect,
        },
        view::Pose,
    };

    use super::*;

    /// A new method without a default would break this.
    struct Still;

    impl tictactoe::prelude::Animate for Still {
        fn apply(&mut self, _pose: &mut Pose, _progress: f32) {}
    }

    implement!([Animate]: Still, fn(&mut Pose, f32));
    implement!([EntityCommand<Out = ()>]: Animation);
    implement!([Message + Copy + Debug + Eq]: AnimationEnded);
    implement!([SystemSet + Copy + Eq + Hash]: AnimateSystems);
    implement!([Copy + Debug + Eq + Hash]: Effect);

    const _: AnimateSystems = AnimateSystems;
    const _: fn() -> Box<dyn Animate> = || Box::new(Still);
    const _: fn(f32) -> Animation = |seconds| Animation::of(seconds, Still);
    /// The closure changes what it holds, and is not `Clone`.
    const _: fn(Box<dyn Animate>) -> Animation =
        |mut inner| Animation::new(1.0, move |pose, progress| inner.apply(pose, progress));
    const _: fn(Animation, f32) -> Animation = Animation::delay;
    const _: fn(Animation, EaseFunction) -> Animation = Animation::ease;
    const _: fn(Animation, &'static str) -> Animation = Animation::named;
    const _: fn(Animation) -> Animation = Animation::then_despawn;
    const _: fn(AnimationEnded) -> (Entity, &'static str) = |it| (it.entity, it.name);
    const _: fn(BuiltInAnimations, Effect) -> BuiltInAnimations = BuiltInAnimations::without;
    const _: &[Effect] = &[
        Effect::Mark,
        Effect::Grid,
        Effect::Win,
        Effect::Tie,
        Effect::Refusal,
        Effect::Clear,
        Effect::Ghost,
        Effect::Buttons,
    ];
}

mod of_the_crate {
    use tictactoe::{
        Launch, OpponentPlugin, PlatformPlugin, PlayerInputPlugin, ReducedMotion, SavePlugin,
        SoundPlugin, Store, TicTacToePlugins,
    };

    use super::*;

    implement!([Plugin + Default]: animation::BuiltInAnimations, OpponentPlugin, SavePlugin);
    implement!([Resource + Clone + Debug + Default]: Launch);
    implement!([Resource + Debug + Eq]: ReducedMotion);
    implement!([Clone + Debug]: Store);

    const _: [fn() -> PluginGroupBuilder; 2] =
        [tictactoe::bevy_plugins, tictactoe::prelude::bevy_plugins];
    const _: fn() -> PluginGroupBuilder = tictactoe::standalone_plugins;
    const _: fn(u64) -> OpponentPlugin = OpponentPlugin::seeded;
    const _: fn(Store) -> SavePlugin = SavePlugin::new;
    const _: fn() -> Store = Store::usual;
    #[cfg(not(target_arch = "wasm32"))]
    const _: fn() -> [Store; 2] = || {
        let path = std::path::Path::new("saves");
        [Store::in_folder("saves"), Store::in_folder(path)]
    };
    const _: fn(&ReducedMotion) -> bool = ReducedMotion::get;
    const _: fn(&mut Launch, rules::Position, game::Players) = |launch, game, players| {
        launch.rules = Some(game.rules());
        (launch.game, launch.players) = (Some(game), Some(players));
    };

    /// `set` panics on a plugin that the group lacks.
    #[test]
    fn each_plugin_is_in_the_group() {
        let group = TicTacToePlugins
            .set(game::GamePlugin)
            .set(PlayerInputPlugin)
            .set(OpponentPlugin::default())
            .set(view::ViewPlugin)
            .set(animation::AnimatorPlugin)
            .set(animation::BuiltInAnimations::default())
            .set(SoundPlugin)
            .set(PlatformPlugin)
            .set(SavePlugin::default());
        assert!(group.enabled::<game::GamePlugin>());
    }
}

mod of_sequences_looks_themes_and_sounds {
    use tictactoe::prelude::*;

    use super::*;

    in_prelude! {
        tictactoe: GameSounds Muted PlaySound Sound;
        animation: Animating StopAnimation;
        game: MarkRemoved;
        view: Leaving MarkLook NoteText ScoreCard StatusText;
    }

    implement!([EntityCommand<Out = ()> + Copy + Debug + Eq]: StopAnimation);
    implement!([Component]: Animating);
    implement!([Component + Copy + Debug + Eq]: Leaving, NoteText, ScoreCard, StatusText);
    implement!([Message + Copy + Debug + Eq]: MarkRemoved);
    implement!([Asset + Clone + Debug]: Sound, Theme);
    implement!([Resource]: MarkLook, Muted);

    /// Bevy's `Handle` is not `Unpin`, which `implement!` asks for.
    fn with_handles<M: Message + Clone + Debug + Eq, R: Resource + Clone + Debug>() {}
    const _: fn() = with_handles::<PlaySound, GameSounds>;

    const _: fn(Animation, Animation) -> Animation = Animation::then;
    const _: [fn(Animation) -> Animation; 3] =
        [Animation::repeat, Animation::ping_pong, Animation::hold];
    const _: fn(Animation, u32) -> Animation = Animation::times;
    const _: fn() -> StopAnimation = StopAnimation::all;
    const _: fn(&'static str) -> StopAnimation = StopAnimation::named;
    const _: fn(Pose) -> Color = |it| it.tint;
    const _: fn(ScoreCard) -> Outcome = |it| it.outcome;

    const _: fn(MarkRemoved) -> (Cell, Mark) = |it| (it.cell, it.mark);
    const _: fn(PlacedMark) -> [Leaving; 3] =
        |it| [Leaving::Mark(it), Leaving::Ghost, Leaving::WinningLine];
    const _: fn(&BoardView, Cell) -> Option<Entity> = |view, cell| view.leaving_mark(cell);
    const _: fn(&BoardView, Entity) -> Option<Vec2> = |view, node| view.node_position(node);
    const _: fn() -> MarkLook = || MarkLook::new(|_: In<Mark>, _: Res<Theme>| Sprite::default());

    const _: [fn() -> Theme; 2] = [Theme::dark, Theme::light];
    const _: fn(view::Themes) -> [Handle<Theme>; 2] = |mut themes: Themes| {
        themes.set_default("A");
        [themes.add("A", Theme::dark()), themes.load("B", "b.json")]
    };

    const _: fn(&[(f32, f32, f32)]) -> Sound = Sound::notes;
    const _: fn(&Sound) -> f32 = Sound::seconds;
    const _: fn(Handle<Sound>) -> PlaySound = PlaySound;
    const _: fn(&Muted) -> bool = Muted::get;
    const _: fn(GameSounds) -> [Option<Handle<Sound>>; 5] =
        |it| [it.x, it.o, it.refusal, it.win, it.tie];
}

mod of_the_other_games {
    use tictactoe::prelude::*;
    use tictactoe::rules::{IllegalMove, RulesError};

    use super::*;

    in_prelude! {
        rules: Variant;
        view: WonBoard;
    }

    implement!([Copy + Debug + Default + Display + Eq + Hash]: Variant);
    implement!([Component + Copy + Debug + Eq]: WonBoard);

    const _: &[Variant] = Variant::ALL;
    const _: [Variant; 4] = [
        Variant::Classic,
        Variant::Vanishing,
        Variant::Ultimate,
        Variant::Gravity,
    ];
    const _: Variant = Rules::CLASSIC.variant();
    const _: fn(Variant) -> Rules = Rules::usual;
    const _: fn(Rules, Variant) -> Result<Rules, RulesError> = Rules::with_variant;
    const _: fn(&Position) -> usize = Position::filled;
    const _: fn(Variant) -> [RulesError; 3] = |it| {
        [
            RulesError::OtherBoard(it),
            RulesError::TwoGames(it, it),
            RulesError::Word,
        ]
    };
    const _: [IllegalMove; 3] = [
        IllegalMove::InTheAir,
        IllegalMove::WrongBoard,
        IllegalMove::ClosedBoard,
    ];
    const _: [Refusal; 3] = [Refusal::InTheAir, Refusal::WrongBoard, Refusal::ClosedBoard];
    const _: Effect = Effect::WonBoard;
    const _: fn(WonBoard) -> (Mark, bool) = |it| (it.mark, it.contains(it.centre));
}

mod live_play {
    use tictactoe::{AddressError, Invitation, InvitationError, LinkBase, LivePlugin, Relay};

    use super::*;

    implement!([Plugin + Clone + Default]: LivePlugin);
    implement!([Clone + Debug + Display + Eq + FromStr<Err = AddressError>]: Relay, LinkBase);
    implement!([Clone + Debug + Display + Eq]: Invitation);
    implement!([Clone + Eq + Error]: AddressError, InvitationError);

    const _: fn(&str) -> Result<Option<Invitation>, InvitationError> = Invitation::read;
    const _: fn(LivePlugin, Relay) -> LivePlugin = |it, a| it.with_relay(a).with_relay(None);
    const _: fn(LivePlugin, LinkBase) -> LivePlugin =
        |it, a| it.with_link_base(a).with_link_base(None);
    const _: fn(LivePlugin, Invitation) -> LivePlugin = |it, a| it.joining(a).joining(None);
    const _: fn(game::Player) -> bool = |it| matches!(it, game::Player::Friend { .. });
}

mod buttons {
    use tictactoe::view::{AddButton, GameButton};

    use super::*;

    in_prelude! { view: GameButton; }

    const _: fn(&mut App) = |app| {
        let button = GameButton::new("Label", |_: Commands| {})
            .key("X", "Help")
            .shown_if(in_state(game::GameState::Playing))
            .enabled_if(|| true);
        let _: &mut App = app.add_button(button);
    };
}

mod the_whole_screen {
    use tictactoe::animation::{Animation, Effect};
    use tictactoe::rules::{Cell, Mark};
    use tictactoe::view::{AddOption, GameOption, PanelOpened, PlayableBoard, ScoreNumber};
    use tictactoe::view::{Thinking, VanishesNext, option_is_on};

    use super::*;

    in_prelude! { view: GameOption PanelOpened PlayableBoard ScoreNumber Thinking VanishesNext; }

    implement!([Component + Copy + Debug + Eq]: PlayableBoard, ScoreNumber, VanishesNext);
    implement!([Message + Copy + Debug + Eq]: PanelOpened);

    const _: game::Cause = game::Cause::Review;
    const _: [&str; 2] = [Effect::Mark.name(), Effect::FALL];
    const _: fn(Animation) -> Animation = Animation::delay_computer;
    const _: fn(PanelOpened) -> [Entity; 2] = |it| [it.sheet, it.shade];
    const _: fn(PlayableBoard) -> (Cell, bool) = |it| (it.centre, it.is_forced);
    const _: fn(ScoreNumber) -> Option<u32> = |it| it.count;
    const _: fn(Res<Thinking>) -> Option<Mark> = |it| it.get();
    const _: fn(&mut App) = |app| {
        let option = GameOption::new("id", "Label")
            .key("X", "Help")
            .replaces(Effect::Win);
        let _: &mut App = app.add_option(option);
        app.add_systems(Update, (|| ()).run_if(option_is_on("id")));
    };
}

mod languages {
    use tictactoe::rules::{Cell, Mark};
    use tictactoe::view::{GameButton, GameOption};
    use tictactoe::{AddWords, Launch, Phrase, SystemLanguages, Words};

    use super::*;

    implement!([Component + Clone + Debug + Default + Eq + std::fmt::Display]: Phrase);
    implement!([Resource]: Words, SystemLanguages);

    const _: fn(tictactoe::prelude::Phrase, &tictactoe::prelude::Words) -> String =
        |it, words| words.say(&it);
    const _: fn(&Words) -> &'static str = Words::language;
    const _: fn(Vec<String>) -> SystemLanguages = SystemLanguages;
    const _: fn(Launch) -> Option<String> = |it| it.language;
    const _: fn(Cell) -> Phrase = |cell| {
        let counted = Phrase::new("id").with("a", 1).with("b", 1_usize);
        counted.with("c", "text").with("d", Mark::X).with("e", cell)
    };
    const _: fn(&mut App, &String, Phrase) = |app, label, phrase| {
        let _: &mut App = app.add_words("en", label);
        _ = GameButton::new(label, || {}).key("X", phrase.clone());
        _ = GameButton::new(phrase.clone(), || {});
        _ = GameOption::new("id", phrase.clone()).key("X", phrase);
    };
}

mod of_bots {
    use tictactoe::{AddBot, Bot, OpponentPlugin, engine::Engine, game::Player};

    use super::*;

    const _: Player = Player::Bot("name");
    const _: Duration = OpponentPlugin::LONGEST_EXPERT_TIME;
    const _: fn(OpponentPlugin, Duration) -> OpponentPlugin = OpponentPlugin::with_expert_time;
    const _: fn(OpponentPlugin) -> OpponentPlugin = OpponentPlugin::thinking_in_frame;
    const _: fn(&Engine) -> u64 = Engine::positions_searched;
    const _: fn(&mut App, Bot) -> &mut App = AddBot::add_bot;
    const _: fn() -> Bot = || Bot::new("name", async |_: rules::Position| None::<rules::Cell>);
    #[cfg(not(target_arch = "wasm32"))]
    const _: fn(&'static str, &str) -> Bot = Bot::program;
}

mod of_study_and_puzzles {
    use tictactoe::{DownloadFolder, PuzzlePlugin, Store, StudyPlugin, engine::Engine};

    use super::*;

    implement!([Plugin]: StudyPlugin, PuzzlePlugin);
    implement!([Resource]: DownloadFolder);

    const _: StudyPlugin = StudyPlugin;
    const _: fn(std::path::PathBuf) -> DownloadFolder = DownloadFolder;
    const _: fn(&str) -> bool = PuzzlePlugin::is_link;
    const _: fn(String) -> PuzzlePlugin =
        |link| PuzzlePlugin::default().opening(link).with_clock(|| (0, 0));
    const _: fn(&Store) -> Option<rules::Rules> = Store::last_board;
    const _: fn(&mut Engine, &rules::Position, rules::Mark, u8, Duration) -> Option<bool> =
        Engine::can_win_within;
}
