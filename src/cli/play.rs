//! `tictactoe` with no subcommand: its flags set up the game, which then runs in a window.

use std::{path::PathBuf, process::ExitCode, time::Duration};

use bevy::{log::LogPlugin, prelude::*};
use tictactoe::rules::{Position, Rules};
use tictactoe::{Launch, OpponentPlugin, SavePlugin, Store, TicTacToePlugins, standalone_plugins};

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
    /// Open a game record, such as "b2 a3 c1", a link to one, or an invitation
    #[arg(long, value_name = "RECORD")]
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
        let mut opponent = self.seed.map(OpponentPlugin::seeded).unwrap_or_default();
        if let Some(time) = self.time_ms {
            opponent = opponent.with_expert_time(Duration::from_millis(time));
        }
        let mut game = TicTacToePlugins
            .set(opponent)
            .set(SavePlugin::new(store.unwrap_or_else(Store::usual)));
        let has_players = self.x.is_some() || self.o.is_some();
        let has_setup = self.board.is_some() || self.misere || has_players;
        game = game.set(self.live.plugin(&mut self.game, has_setup)?);

        // A player's terminal shows only the logs that `RUST_LOG` asks for.
        let bevy = standalone_plugins().set(LogPlugin {
            filter: "off".into(),
            ..default()
        });
        let mut app = App::new();
        let mut launch = self.launch()?;
        launch.players = has_players.then(|| fill_seats(&mut app, [self.x, self.o]));
        app.insert_resource(launch);
        Ok(match app.add_plugins((bevy, game)).run() {
            AppExit::Success => ExitCode::SUCCESS,
            AppExit::Error(_) => ExitCode::FAILURE,
        })
    }

    fn launch(&self) -> Result<Launch, String> {
        let board = self.board.unwrap_or_default();
        let rules = board.with_misere(self.misere || board.is_misere());
        let mut launch = Launch::default();
        launch.rules = (self.board.is_some() || self.misere).then_some(rules);
        launch.language = self.language.clone();

        if let Some(record) = &self.game {
            let game = Position::read(record, rules).map_err(|error| format!("--game: {error}"))?;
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
