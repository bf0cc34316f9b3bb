//! Measures the review on Gomoku: `cargo bench --bench review`. It takes about ten minutes.

#[path = "../tests/game/support/undrawn.rs"]
mod undrawn;

use std::{collections::BTreeMap, time::Duration, time::Instant};

use bevy::{
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput},
    },
    prelude::*,
};
use tictactoe::{
    SavePlugin, SoundPlugin,
    engine::{Engine, Level, Value},
    prelude::*,
};

const GAMES: u64 = 30;

/// Expert needs no more than this to beat Medium.
const MOVE_TIME: Duration = Duration::from_millis(240);

const REVIEW_TIME: Duration = Duration::from_secs(5);
const FRAME: Duration = Duration::from_micros(16_667);

/// Four times the review's time, for the move that was played and again for the better one.
const CHECK_TIME: Duration = Duration::from_secs(20);

/// One game in this many is checked. It is odd, so the sample has Medium on both sides.
const CHECK_EVERY: u64 = 3;

fn main() {
    let mut app = App::new();
    let plugins = TicTacToePlugins.build().disable::<SavePlugin>();
    app.add_plugins((undrawn::undrawn(), plugins.disable::<SoundPlugin>()))
        .finish();

    let (mut engine, mut counts) = (Engine::new(), BTreeMap::new());
    let mut count = |what: &'static str| *counts.entry(what).or_insert(0) += 1;
    for seed in 0..GAMES {
        let game = medium_against_expert(&mut engine, seed);
        let words = review(&mut app, &game);
        println!("{game}\n  {words}");
        let has_lost = |mark: Mark| game.outcome() == Some(Outcome::Win(mark.other()));
        let Some(lesson) =
            Lesson::read(&words, &game).filter(|lesson| has_lost(lesson.before.turn()))
        else {
            count("names no move of the loser's");
            continue;
        };
        count("names a move of the loser's and a better one");
        if seed % CHECK_EVERY == 0 {
            let findings = lesson.check(&mut engine);
            println!("  {}", findings.join("; "));
            findings.into_iter().for_each(&mut count);
        }
    }
    for (what, number) in counts {
        println!("{what}: {number}");
    }
}

fn medium_against_expert(engine: &mut Engine, seed: u64) -> Position {
    let mut game = Position::new("15x15x5".parse().expect("it is a board"));
    let mut rng = fastrand::Rng::with_seed(seed);
    let turns = [Level::Medium, Level::Expert].into_iter().cycle();
    for level in turns.skip(usize::from(seed % 2 == 1)) {
        match engine.analyse(&game, level, MOVE_TIME, rng.u64(..)).best {
            Some(cell) => game.play(cell).expect("the engine's move is legal"),
            None => break,
        }
    }
    game
}

/// The move's number and the lesson on it, five seconds after pressing H.
fn review(app: &mut App, game: &Position) -> String {
    let world = app.world_mut();
    world.write_message(GameCommand::Load(game.clone()));
    (0..3).for_each(|_| app.update());

    let world = app.world_mut();
    let mut windows = world.query_filtered::<Entity, With<Window>>();
    let window = windows.single(world).expect("there is one window");
    let states = [ButtonState::Pressed, ButtonState::Released];
    world.write_message_batch(states.map(|state| KeyboardInput {
        key_code: KeyCode::KeyH,
        logical_key: Key::Character("h".into()),
        state,
        text: None,
        repeat: false,
        window,
    }));
    let start = Instant::now();
    while start.elapsed() < REVIEW_TIME {
        app.update();
        std::thread::sleep(FRAME);
    }

    let world = app.world_mut();
    let mut notes = world.query_filtered::<&Text, With<NoteText>>();
    let note = notes.single(world).expect("there is one note").0.clone();
    let shown = world.query::<&PlacedMark>().iter(world).count();
    format!("Move {shown}: {note}")
}

/// A mistake, as the review's words give it.
struct Lesson {
    before: Position,
    played: Cell,
    better: Cell,
    /// The words claim a proof that the move which was played loses.
    is_said_to_lose: bool,
    /// They claim a proof that the better one wins.
    is_said_to_win: bool,
}

impl Lesson {
    /// Reads `Move 6: O played a1 and allowed a forced win. g8 looks better (estimated).`
    fn read(words: &str, game: &Position) -> Option<Self> {
        let (number, rest) = words.strip_prefix("Move ")?.split_once(':')?;
        let (harm, _) = rest.split_once(". ")?;
        let is_claim = |sentence: &&str| {
            ["better", "proved to win", "last chance"]
                .iter()
                .any(|words| sentence.contains(words))
        };
        let claim = rest.split(". ").find(is_claim)?;
        let (&played, earlier) = game.moves().get(..number.parse().ok()?)?.split_last()?;
        let mut before = Position::new(game.rules());
        earlier.iter().try_for_each(|&it| before.play(it)).ok()?;
        Some(Self {
            before,
            played,
            better: claim.split_once(' ')?.0.parse().ok()?,
            is_said_to_lose: ["forced win", "fatal", "a loss", "a draw"]
                .iter()
                .any(|phrase| harm.contains(phrase)),
            is_said_to_win: harm.contains("a win"),
        })
    }

    fn check(&self, engine: &mut Engine) -> Vec<&'static str> {
        // These are the values for the opponent, who moves next.
        let [played, better] = [self.played, self.better].map(|cell| {
            let mut after = self.before.clone();
            after.play(cell).expect("the review names legal moves");
            engine.analyse(&after, Level::Expert, CHECK_TIME, 0).value
        });
        let mut findings = vec![match (played, better) {
            (Some(played), Some(better)) if better < played => "check: agrees",
            (Some(Value::Win), None) | (None, Some(Value::Loss)) => "check: agrees",
            (_, Some(Value::Win)) | (Some(_), Some(_)) => "check: the other move is no better",
            _ => "check: proves nothing of either move",
        }];
        let claims = [
            (self.is_said_to_lose, played, Value::Win),
            (self.is_said_to_win, better, Value::Loss),
        ];
        for (_, found, said) in claims.into_iter().filter(|&(is_claimed, ..)| is_claimed) {
            findings.push(match found {
                Some(value) if value == said => "claimed proof: found again",
                Some(_) => "claimed proof: WRONG",
                None => "claimed proof: not found again",
            });
        }
        findings
    }
}
