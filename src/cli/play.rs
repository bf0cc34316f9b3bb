//! `tictactoe` with no subcommand: its flags set up the game, which then runs in a window.

use std::path::{Path, PathBuf};
use std::{fs::File, io::Read, process::ExitCode, time::Duration};

use bevy::{log::LogPlugin, prelude::*};
use tictactoe::rules::{Position, Rules};
use tictactoe::{Launch, OpponentPlugin, PuzzlePlugin, SavePlugin, Store};
use tictactoe::{TicTacToePlugins, standalone_plugins};

use super::lines::lines;
use super::seat::{Seat, fill_seats};

const LONGEST_TIME_MS: u64 = OpponentPlugin::LONGEST_EXPERT_TIME.as_millis() as u64;

#[derive(clap::Args)]
pub struct Play {
    /// Width, height and marks in a row, such as 4x4x3; each side is 3 to 19. 15x15 and gomoku
    /// mean 15x15x5. Or another game: vanishing, ultimate, or "7x6x4 gravity" at any size
    #[arg(long, value_name = "WxHxK")]
    board: Option<Rules>,
    /// Whoever completes a line loses
    #[arg(long)]
    misere: bool,
    /// Who plays X: human, easy, medium, hard, expert, or a program, as in "run:python3 bot.py"
    #[arg(long, value_name = "PLAYER")]
    x: Option<Seat>,
    /// Who plays O
    #[arg(long, value_name = "PLAYER")]
    o: Option<Seat>,
    /// How long Expert may think about a move, for this launch; at most 5000
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=LONGEST_TIME_MS))]
    time_ms: Option<u64>,
    /// Open a game record, such as "b2 a3 c1", a link, or a file: a record, Gomoku SGF or .psq
    #[arg(long, value_name = "RECORD|FILE")]
    game: Option<String>,
    #[command(flatten)]
    live: super::live::LiveFlags,
    /// The language for this launch, such as de, es or zh-CN
    #[arg(long, value_name = "TAG")]
    language: Option<String>,
    /// Make the games of the levels below Expert repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Keep the save in this folder
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

impl Play {
    pub fn run(mut self) -> Result<ExitCode, String> {
        let store = self.data_dir.take().map(Store::in_folder);
        let store = store.unwrap_or_else(Store::usual);
        self.game = self.game.take().map(text_of).transpose()?;
        let mut opponent = self.seed.map(OpponentPlugin::seeded).unwrap_or_default();
        if let Some(time) = self.time_ms {
            opponent = opponent.with_expert_time(Duration::from_millis(time));
        }
        let mut game = TicTacToePlugins
            .set(opponent)
            .set(SavePlugin::new(store.clone()));
        let has_players = self.x.is_some() || self.o.is_some();
        let has_setup = self.board.is_some() || self.misere || has_players;
        game = game.set(self.live.plugin(&mut self.game, has_setup)?);
        let puzzle = self.game.take_if(|text| PuzzlePlugin::is_link(text));
        game = game.set(PuzzlePlugin::default().opening(puzzle));

        // A player's terminal shows only the logs that `RUST_LOG` asks for.
        let bevy = standalone_plugins().set(LogPlugin {
            filter: "off".into(),
            ..default()
        });
        let mut app = App::new();
        let mut launch = self.launch(&store)?;
        launch.players = has_players.then(|| fill_seats(&mut app, [self.x, self.o]));
        app.insert_resource(launch);
        Ok(match app.add_plugins((bevy, game)).run() {
            AppExit::Success => ExitCode::SUCCESS,
            AppExit::Error(_) => ExitCode::FAILURE,
        })
    }

    fn launch(&self, store: &Store) -> Result<Launch, String> {
        let board = self.board.unwrap_or_default();
        let rules = board.with_misere(self.misere || board.is_misere());
        let mut launch = Launch::default();
        launch.rules = (self.board.is_some() || self.misere).then_some(rules);
        launch.language = self.language.clone();

        if let Some(record) = &self.game {
            // Moves that name no board and do not fit 3×3 are meant for the saved game's board.
            let for_saved_board =
                |error| match store.last_board().filter(|_| launch.rules.is_none()) {
                    Some(saved) => Position::read(record, saved),
                    None => Err(error),
                };
            let game = Position::read(record, rules).or_else(for_saved_board);
            let game = game.map_err(|error| format!("--game: {error}"))?;
            let game = game.unwrap_or(Position::new(rules));
            let size = game.rules().with_misere(false);
            if self.board.is_some() && size != board.with_misere(false) {
                return Err(format!("--board is {board}, but --game is on {size}"));
            }
            launch.game = Some(game);
        }
        Ok(launch)
    }
}

/// Returns the text of the file that the value of `--game` names, or else the value itself.
fn text_of(value: String) -> Result<String, String> {
    let path = Path::new(&value);
    let extension = path
        .extension()
        .map(|extension| extension.to_ascii_lowercase());
    let is_named_as_file =
        extension.is_some_and(|name| ["psq", "sgf", "txt"].iter().any(|known| name == *known));
    if value.contains("://") || !path.exists() && !is_named_as_file {
        return Ok(value);
    }
    // Even as UTF-16, this is more than any record may have.
    let most_bytes = 2 * Position::MAX_RECORD_BYTES + 4;
    let read =
        |file: File| lines(file.take(most_bytes as u64), most_bytes).collect::<Result<Vec<_>, _>>();
    let lines = File::open(path).and_then(read);
    let text = lines
        .map_err(|error| format!("--game: cannot read {value}: {error}"))?
        .join("\n");
    match text.trim() {
        "" => Err(format!("--game: {value} is empty")),
        _ => Ok(text),
    }
}
