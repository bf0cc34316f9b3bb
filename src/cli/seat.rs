//! The values of `--x` and `--o`. This is the only place from which a command can come.

use std::{path::Path, str::FromStr};

use bevy::app::App;
use tictactoe::game::{Player, Players};
use tictactoe::{AddBot, Bot};

/// Who is to play one side.
#[derive(Clone)]
pub enum Seat {
    Player(Player),
    Program { command: String },
}

impl FromStr for Seat {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.strip_prefix("run:").map(str::trim) {
            Some("") => Err("run: needs a command, as in \"run:python3 bot.py\"".into()),
            Some(command) => Ok(Self::Program {
                command: command.into(),
            }),
            None => match text.parse() {
                Ok(player) => Ok(Self::Player(player)),
                Err(error) => Err(format!("{error}, or \"run:COMMAND\" for a program")),
            },
        }
    }
}

/// Returns the players for X and O, and adds a bot for each that is a program.
pub fn fill_seats(app: &mut App, seats: [Option<Seat>; 2]) -> Players {
    let mut first_name = None;
    let [x, o] = seats.map(|seat| match seat {
        None => Player::Human,
        Some(Seat::Player(player)) => player,
        Some(Seat::Program { command }) => {
            let mut name = name_of(&command);
            // Two programs of one name still need a card and a score each.
            if first_name.replace(name.clone()).as_ref() == Some(&name) {
                name += " 2";
            }
            let name = name.leak();
            app.add_bot(Bot::program(name, &command));
            Player::Bot(name)
        }
    });
    Players::new(x, o)
}

/// Names a program after its script, as in `python3 bots/anna.py --deep`, or else after the
/// command's first word. The name is saved, so it leaves out the rest, which may be private.
fn name_of(command: &str) -> String {
    let words = command.split_whitespace();
    let paths = words.map(|word| Path::new(word.trim_matches(['"', '\''])));
    let is_script = |path: &&Path| path.is_file() && path.extension().is_some();
    let script = paths.clone().skip(1).find(is_script);
    let stem = script.or(paths.clone().next()).and_then(Path::file_stem);
    stem.map_or("program".into(), |stem| stem.to_string_lossy().into())
}
