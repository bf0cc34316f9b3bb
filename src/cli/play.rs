//! `tictactoe` with no subcommand: its flags set up the game, which then runs in a window.

use std::{path::PathBuf, process::ExitCode};

use bevy::{log::LogPlugin, prelude::*};
use tictactoe::game::{Player, Players};
use tictactoe::rules::{Position, Rules};
use tictactoe::{Launch, OpponentPlugin, SavePlugin, Store, TicTacToePlugins, standalone_plugins};

#[derive(clap::Args)]
pub struct Play {
    /// Width, height and marks in a row, such as 4x4x3; each side is 3 to 19. 15x15 and gomoku
    /// mean 15x15x5. Or another game: vanishing, ultimate, or "7x6x4 gravity" at any size
    #[arg(long, value_name = "WxHxK")]
    board: Option<Rules>,
    /// Whoever completes a line loses
    #[arg(long)]
    misere: bool,
    /// Who plays X: human, easy, medium, hard or expert
    #[arg(long, value_name = "PLAYER")]
    x: Option<Player>,
    /// Who plays O
    #[arg(long, value_name = "PLAYER")]
    o: Option<Player>,
    /// Open a game record, such as "b2 a3 c1", a link to one, or an invitation
    #[arg(long, value_name = "RECORD")]
    game: Option<String>,
    #[command(flatten)]
    live: super::live::LiveFlags,
    /// The language for this launch, such as de, es or zh-CN
    #[arg(long, value_name = "TAG")]
    language: Option<String>,
    /// Make the computer's choices repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Keep the save in this folder
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

impl Play {
    pub fn run(mut self) -> Result<ExitCode, String> {
        let store = self.data_dir.take().map(Store::in_folder);
        let mut game = TicTacToePlugins
            .set(self.seed.map(OpponentPlugin::seeded).unwrap_or_default())
            .set(SavePlugin::new(store.unwrap_or_else(Store::usual)));
        let has_setup = self.board.is_some() || self.misere || self.x.or(self.o).is_some();
        game = game.set(self.live.plugin(&mut self.game, has_setup)?);

        // A player's terminal shows only the logs that `RUST_LOG` asks for.
        let bevy = standalone_plugins().set(LogPlugin {
            filter: "off".into(),
            ..default()
        });
        let mut app = App::new();
        app.insert_resource(self.launch()?);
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
        let players = Players::new(self.x.unwrap_or_default(), self.o.unwrap_or_default());
        launch.language = self.language.clone();
        launch.players = self.x.or(self.o).and(Some(players));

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
