//! `tictactoe analyse`: reads game records, and answers each with a line of JSON.

use std::io::{self, ErrorKind, Read, Write};
use std::{fs::File, path::PathBuf, process::ExitCode, time::Duration};

use clap::Args;
use serde::Serialize;
use tictactoe::engine::{Engine, Level};
use tictactoe::rules::{Outcome, Position, Rules};

use super::lines::lines;

#[derive(Args)]
pub struct Analyse {
    /// How long to think about each record; 0 gives no best move and no value
    #[arg(long, value_name = "N", default_value_t = 1000)]
    time_ms: u32,
    /// Whose move `best` is: easy, medium, hard or expert
    #[arg(long, default_value = "expert")]
    level: Level,
    /// Make the choice among equal moves repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// One record a line; standard input if it is left out, or is -
    file: Option<PathBuf>,
}

/// The JSON that answers one record.
#[derive(Serialize)]
#[serde(untagged)]
enum OutputLine {
    Game {
        game: String,
        status: &'static str,
        winner: Option<String>,
        filled: usize,
        legal: Vec<String>,
        best: Option<String>,
        value: Option<String>,
    },
    Error {
        line: u64,
        error: String,
    },
}

impl Analyse {
    pub fn run(&self) -> Result<ExitCode, String> {
        let file = self.file.as_ref().filter(|path| path.as_os_str() != "-");
        let name = file.map_or("standard input".into(), |path| path.display().to_string());
        let cannot_read = |error| format!("cannot read {name}: {error}");
        let source: Box<dyn Read> = match file {
            Some(path) => Box::new(File::open(path).map_err(cannot_read)?),
            None => Box::new(io::stdin().lock()),
        };

        let mut engine = Engine::new();
        let mut exit = ExitCode::SUCCESS;
        for (line, text) in (1..).zip(lines(source, Position::MAX_RECORD_BYTES)) {
            let answer = match Position::read(&text.map_err(cannot_read)?, Rules::CLASSIC) {
                Ok(None) => continue,
                Ok(Some(position)) => self.answer(&mut engine, &position),
                Err(error) => {
                    exit = ExitCode::FAILURE;
                    let error = error.to_string();
                    OutputLine::Error { line, error }
                }
            };
            let json = serde_json::to_string(&answer).expect("strings and numbers serialise");
            // Standard output is flushed at the end of each line.
            match writeln!(io::stdout(), "{json}") {
                Err(error) if error.kind() == ErrorKind::BrokenPipe => break,
                written => written.map_err(|error| format!("cannot write the answer: {error}"))?,
            }
        }
        Ok(exit)
    }

    fn answer(&self, engine: &mut Engine, position: &Position) -> OutputLine {
        let time = Duration::from_millis(self.time_ms.into());
        let seed = self.seed.or_else(|| getrandom::u64().ok());
        let analysis = engine.analyse(position, self.level, time, seed.unwrap_or_default());
        OutputLine::Game {
            game: position.to_string(),
            status: position.status(),
            winner: position.outcome().map(|outcome| match outcome {
                Outcome::Win(mark) => mark.to_string(),
                Outcome::Tie => "tie".into(),
            }),
            filled: position.filled(),
            legal: Vec::from_iter(position.legal_moves().map(|cell| cell.to_string())),
            best: analysis.best.map(|cell| cell.to_string()),
            value: analysis.value.map(|value| value.to_string()),
        }
    }
}
