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

/// A word of a command that ends in one of these is taken for the bot's script.
const SCRIPT_TYPES: &[&str] = &[
    "py", "js", "mjs", "ts", "rb", "sh", "lua", "pl", "php", "jar", "java", "go", "ps1",
];

/// Returns the players for X and O, and adds a bot for each that is a program.
pub fn fill_seats(app: &mut App, seats: [Option<Seat>; 2]) -> Players {
    let commands = seats.each_ref().map(|seat| match seat {
        Some(Seat::Program { command }) => Some(command.as_str()),
        _ => None,
    });
    let [x, o] = [0, 1].map(|side| match &seats[side] {
        None => Player::Human,
        Some(Seat::Player(player)) => *player,
        Some(Seat::Program { command }) => {
            let mut name = name_of(command);
            // Two programs of one name each need a score. The order of their commands tells them
            // apart, so that they keep their names when they swap seats.
            let other = 1 - side;
            let is_second = (commands[side], side) > (commands[other], other);
            if is_second && commands[other].map(name_of).as_ref() == Some(&name) {
                name += " 2";
            }
            let name = name.leak();
            app.add_bot(Bot::program(name, command));
            Player::Bot(name)
        }
    });
    Players::new(x, o)
}

/// Names a program after its script, or else after the command itself. One that is only called `bot`
/// or `main` is named after its folder. The name is saved, so it leaves out settings and arguments,
/// which may be private.
fn name_of(command: &str) -> String {
    let words = command
        .split_whitespace()
        .filter(|word| !word.contains('='));
    let mut paths = words.map(|word| Path::new(word.trim_matches(['"', '\''])));
    let is_script = |path: &&Path| {
        let extension = path.extension().unwrap_or_default();
        SCRIPT_TYPES.iter().any(|&known| extension == known)
    };
    let path = paths.clone().find(is_script).or(paths.next());
    let stem = path.and_then(Path::file_stem);
    let folder = path.and_then(Path::parent).and_then(Path::file_name);
    let is_common = stem.is_some_and(|stem| stem == "bot" || stem == "main");
    let name = folder.filter(|_| is_common).or(stem);
    name.map_or("program".into(), |name| name.to_string_lossy().into())
}

#[cfg(test)]
mod tests {
    use tictactoe::rules::Mark;

    use super::*;

    fn names(commands: [&str; 2]) -> [String; 2] {
        let seats = commands.map(|command| format!("run:{command}").parse().ok());
        let players = fill_seats(&mut App::new(), seats);
        [Mark::X, Mark::O].map(|mark| players.get(mark).to_string().replace("bot:", ""))
    }

    #[test]
    fn a_program_is_named_after_its_script_and_never_after_a_setting() {
        for (command, name) in [
            ("python3 bot.py", "bot"),
            ("python3 -u ./bot.py", "bot"),
            ("cd bots && python3 anna.py --depth 3", "anna"),
            ("python3 'class 7/ben/main.py'", "ben"),
            ("TOKEN=secret ./engine --weights net.bin", "engine"),
            ("A=1", "program"),
        ] {
            assert_eq!(name_of(command), name);
        }
    }

    #[test]
    fn two_programs_of_one_name_are_told_apart_on_either_side() {
        assert_eq!(names(["./ai 1", "./ai 9"]), ["ai", "ai%202"]);
        assert_eq!(names(["./ai 9", "./ai 1"]), ["ai%202", "ai"]);
        assert_eq!(names(["./ai", "./ai"]), ["ai", "ai%202"]);
    }
}
