//! Programs as bots. These are shell scripts; `.ci/window` runs the manual's Python bot.

use std::process::Command;

use serde_json::{Value, json};

use super::*;

/// A human is X, and `script` is O. It runs in this folder.
fn against_script(folder: &Folder, script: &str) -> TestGame {
    std::fs::create_dir_all(&folder.0).unwrap();
    let command = format!("cd '{}'; {script}", folder.0.display());
    against_robo(Bot::program("Robo", &command))
}

fn lines_of(folder: &Folder, file: &str) -> Vec<String> {
    let text = String::from_utf8(folder.read(file).unwrap_or_default()).unwrap();
    text.lines().map(String::from).collect()
}

/// A process that has ended stays in the list, as a zombie, until something has waited for it.
fn is_running(id: &str) -> bool {
    let is_listed = Command::new("sh")
        .args(["-c", &format!("kill -0 {id} 2>/dev/null")])
        .status();
    let state = std::fs::read_to_string(format!("/proc/{id}/stat")).unwrap_or_default();
    is_listed.unwrap().success() && !state.contains(") Z")
}

#[test]
fn one_process_gets_a_line_for_each_turn_and_may_answer_as_people_would_write() {
    let folder = Folder::new();
    let script = r#"for answer in '"a3"\n' '\n B3 \r\n' '\357\273\277c3\n'; do
        read -r line; echo "$line" >>turns; printf "$answer"; done"#;
    let mut game = against_script(&folder, script);
    for (index, cell) in ["a1", "b1", "b2"].into_iter().enumerate() {
        game.click(cell);
        game.wait_until(|game| game.filled() == 2 * index + 2);
    }
    assert_eq!(game.status_text(), O_WINS);
    let turns = lines_of(&folder, "turns");
    let expected = json!({
        "game": "3x3x3 a1 a3 b1", "board": ["O..", "...", "XX."], "mark": "O",
        "legal": ["b3", "c3", "a2", "b2", "c2", "c1"],
    });
    assert_eq!(turns.len(), 3);
    assert_eq!(turns[1].parse::<Value>().unwrap(), expected);
}

#[test]
fn each_way_to_fail_has_a_notice_that_names_it_and_the_game_is_kept() {
    for (script, cause) in [
        ("no-such-program 2>/dev/null", "the program was not found"),
        (
            "touch data; ./data 2>/dev/null",
            "the system would not run it",
        ),
        ("exit 3", "exited with code 3"),
        ("kill -s KILL $$", "stopped without choosing"),
        (
            "echo '{ $x } hello'; sleep 99",
            "answered “{ $x } hello”, which is not a cell",
        ),
        (r"printf '\377\0\n'", "which is not a cell"),
        ("echo b2; sleep 99", "chose b2, which is not a legal move"),
        ("echo h8; sleep 99", "chose h8, which is not a legal move"),
        ("cat /dev/zero", "more than one short line"),
        ("yes ''", "more than one short line"),
        ("sleep 999", "has not answered for 10 seconds"),
    ] {
        let folder = Folder::new();
        let mut game = against_script(&folder, script);
        game.click("b2");
        game.wait_until(|game| game.note().contains(cause));
        assert_eq!(game.moves(), "b2", "{script}");
    }
}

#[test]
fn retry_runs_a_script_that_was_mended_after_an_illegal_move() {
    let folder = Folder::holding("move", "b2");
    let script = "cell=$(cat move); while read -r line; do echo $cell; done";
    let mut game = against_script(&folder, script);
    game.click("b2");
    game.wait_until(|game| game.note().contains("not a legal move"));
    std::fs::write(folder.0.join("move"), "a1").unwrap();
    game.press("Retry");
    game.wait_until(|game| game.moves() == "b2 a1");
}

#[test]
fn a_line_that_was_not_asked_for_is_never_taken_for_the_next_answer() {
    let folder = Folder::new();
    let mut game = against_script(&folder, "echo a1; echo c3; sleep 1; touch done; sleep 99");
    game.click("b2");
    game.wait_until(|game| game.filled() == 2 && folder.read("done").is_some());
    game.click("c1");
    game.wait_until(|game| game.note().contains("more than one short line"));
    assert_eq!(game.moves(), "b2 a1 c1");
    assert_tidy(&mut game, "a bot's failure");
}

#[test]
fn undo_and_the_end_of_the_app_end_the_program_and_all_that_it_has_started() {
    let folder = Folder::new();
    let script = "trap '' TERM HUP; sleep 999 & echo $! >>ids; echo $$ >>ids; wait";
    let mut game = against_script(&folder, script);
    let running = || {
        lines_of(&folder, "ids")
            .iter()
            .filter(|id| is_running(id))
            .count()
    };
    game.click("b2");
    game.wait_until(|_| running() == 2);
    game.press("Undo");
    game.wait_until(|_| running() == 0);
    game.click("a1");
    game.wait_until(|_| running() == 2);
    drop(game);
    TestGame::new().wait_until(|_| running() == 0);
}

#[test]
fn a_save_never_holds_a_command_and_never_starts_one() {
    let folder = Folder::new();
    let mut game = TestGame::saving_in(&folder);
    game.app.add_bot(Bot::program("Robo", "echo a1 # secret"));
    let players = Players::new(HUMAN, Player::Bot("Robo"));
    game.command(GameCommand::Start(position("b2"), players));
    game.wait_until(|game| game.filled() == 2);
    game.play("c3");
    drop(game);
    let save = String::from_utf8(folder.read("save.json").unwrap()).unwrap();
    assert!(save.contains("bot:Robo") && !save.contains("secret"));

    let command = format!("run:touch {}/started", folder.0.display());
    for player in [command.clone(), format!("bot:{command}")] {
        let edited = Folder::holding("save.json", save.replace("bot:Robo", &player));
        let mut game = TestGame::saving_in(&edited);
        game.wait(1.0);
        assert_eq!(game.get::<Thinking>().get(), None);
        assert_eq!(folder.read("started"), None);
    }
}
