//! A bot that is a program. It reads a line of JSON for each turn, and writes a line with a cell.

use std::sync::{Arc, Mutex};

use serde::Serialize;

use super::process::{Output, Process};
use super::{BotFailure, Mind, Reply};
use crate::platform::Alarm;
use crate::rules::{Cell, Position};

/// How many characters of a wrong answer are shown.
const QUOTED: usize = 24;

pub(super) struct Program {
    command: String,
    idle: Idle,
}

/// Holds the process between its turns. It is empty before the first turn, and after a failure.
type Idle = Arc<Mutex<Option<Process>>>;

/// What the program is told about a turn.
#[derive(Serialize)]
struct TurnJson {
    game: String,
    /// The rows from the top down, with a dot for an empty cell.
    board: Vec<String>,
    mark: String,
    legal: Vec<String>,
}

impl Program {
    pub(super) fn new(command: &str) -> Self {
        Self {
            command: command.into(),
            idle: Idle::default(),
        }
    }
}

impl Mind for Program {
    fn ask(&self, position: Position, alarm: &Alarm, _in_frame: bool) -> Box<dyn Reply> {
        let idle = self.idle.lock().ok().and_then(|mut idle| idle.take());
        let process = match idle {
            Some(process) => still_waiting(process),
            None => Process::start(&self.command, alarm.waker()).or(Err(BotFailure::CannotStart)),
        };
        match &process {
            Ok(process) => process.send(describe(&position)),
            Err(_) => alarm.waker()(),
        }
        Box::new(Answering {
            process: Some(process),
            position,
            idle: self.idle.clone(),
        })
    }
}

/// Checks that a process has done nothing since its last answer. A further line would otherwise be
/// taken for the answer to a question that the program has not seen.
fn still_waiting(mut process: Process) -> Result<Process, BotFailure> {
    match process.next_output() {
        None => Ok(process),
        Some(Output::Line(_) | Output::Endless) => Err(BotFailure::WritesTooMuch),
        Some(Output::Ended(code)) => Err(why_ended(code)),
    }
}

/// A turn that the program is thinking about. If the question is withdrawn, the process is dropped
/// with this, and so is ended. The next turn starts the program again.
struct Answering {
    process: Option<Result<Process, BotFailure>>,
    position: Position,
    idle: Idle,
}

impl Reply for Answering {
    fn poll(&mut self) -> Option<Result<Cell, BotFailure>> {
        let mut process = match self.process.take()? {
            Ok(process) => process,
            Err(failure) => return Some(Err(failure)),
        };
        let Some(output) = process.next_output() else {
            self.process = Some(Ok(process));
            return None;
        };
        let answer = read_answer(output);
        // After an illegal move the process is ended too, so that Retry runs the mended script.
        if matches!(answer, Ok(cell) if self.position.after(cell).is_some()) {
            *self.idle.lock().ok()? = Some(process);
        }
        Some(answer)
    }
}

fn describe(position: &Position) -> String {
    let rules = position.rules();
    let row = |row| {
        let marks = (0..rules.width()).map(|column| position.get(Cell::new(column, row)));
        String::from_iter(marks.map(|mark| mark.map_or(".".into(), |mark| mark.to_string())))
    };
    let turn = TurnJson {
        game: position.to_string(),
        board: (0..rules.height()).rev().map(row).collect(),
        mark: position.turn().to_string(),
        legal: Vec::from_iter(position.legal_moves().map(|cell| cell.to_string())),
    };
    serde_json::to_string(&turn).expect("strings always serialise")
}

fn read_answer(output: Output) -> Result<Cell, BotFailure> {
    match output {
        Output::Line(line) => {
            // The cell may come as a JSON string, and Windows may put a byte-order mark before it.
            let name = line.trim_matches(['"', '\u{feff}']);
            let shown = line.chars().filter(|sign| !sign.is_control()).take(QUOTED);
            name.parse()
                .map_err(|_| BotFailure::NotACell(shown.collect()))
        }
        Output::Endless => Err(BotFailure::WritesTooMuch),
        Output::Ended(code) => Err(why_ended(code)),
    }
}

fn why_ended(exit_code: Option<i32>) -> BotFailure {
    match exit_code {
        // These codes are the shell's own: 127 and 126 on Unix, and 9009 on Windows.
        Some(127 | 9009) => BotFailure::NotFound,
        Some(126) => BotFailure::CannotStart,
        Some(code) => BotFailure::Exited(code),
        None => BotFailure::NoMove,
    }
}
