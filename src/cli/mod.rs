//! The command line. It is part of the binary, and uses only the library's public API.

mod analyse;
mod lines;

use std::path::PathBuf;

use clap::{Parser, Subcommand};
use tictactoe::Launch;
use tictactoe::game::{Player, Players};
use tictactoe::rules::{Position, Rules};

/// Tic-tac-toe, from 3×3 to Gomoku, and three more games. With no flags, it carries on the saved game.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
pub struct Arguments {
    /// Width, height and marks in a row, such as 4x4x3; each side is 3 to 19. Or another game:
    /// vanishing, ultimate, or "7x6x4 gravity" at any size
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
    /// Open a game record, such as "b2 a3 c1", or a link to one
    #[arg(long, value_name = "RECORD")]
    game: Option<String>,
    /// Make the computer's choices repeatable
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Keep the save in this folder
    #[arg(long, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
    #[command(subcommand)]
    pub mode: Option<Mode>,
}

#[derive(Subcommand)]
pub enum Mode {
    /// Answer game records, one a line, with JSON; opens no window
    #[command(visible_alias = "analyze")]
    Analyse(analyse::Analyse),
}

impl Arguments {
    pub fn launch(&self) -> Result<Launch, String> {
        let board = self.board.unwrap_or_default();
        let rules = board.with_misere(self.misere || board.is_misere());
        let mut launch = Launch::default();
        launch.rules = (self.board.is_some() || self.misere).then_some(rules);
        let players = Players::new(self.x.unwrap_or_default(), self.o.unwrap_or_default());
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
