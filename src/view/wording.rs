//! Boards and players in words.

use crate::{
    engine::Level,
    game::{Player, Players},
    rules::{Mark, Rules},
};

pub(crate) const TITLE: &str = "Tic-Tac-Toe";

/// The boards that the options offer by name, as width, height and marks in a row.
pub(super) const PRESETS: [(&str, [u8; 3]); 4] = [
    ("Classic", [3, 3, 3]),
    ("4×4", [4, 4, 4]),
    ("5×5, four", [5, 5, 4]),
    ("Gomoku", [15, 15, 5]),
];

pub(super) fn dimensions(rules: Rules) -> [u8; 3] {
    [rules.width(), rules.height(), rules.line_length()]
}

fn in_a_row(rules: Rules) -> String {
    const FROM_THREE: [&str; 7] = ["three", "four", "five", "six", "seven", "eight", "nine"];
    match FROM_THREE.get(usize::from(rules.line_length()) - 3) {
        Some(number) => format!("{number} in a row"),
        None => format!("{} in a row", rules.line_length()),
    }
}

pub(super) fn board_name(rules: Rules, is_short: bool) -> String {
    let [width, height, line] = dimensions(rules);
    let name = match ([width, height, line], rules.is_misere(), is_short) {
        (_, true, true) => return format!("{width}×{height} misère"),
        ([3, 3, 3], ..) => "Classic 3×3".into(),
        ([15, 15, 5], ..) => "Gomoku".into(),
        (_, _, true) => format!("{width}×{height}×{line}"),
        _ => format!("{width}×{height}, {}", in_a_row(rules)),
    };
    if rules.is_misere() {
        name + ", misère"
    } else {
        name
    }
}

pub(super) fn player_name(player: Player) -> String {
    capitalised(&player.to_string())
}

/// Who plays a side, as its score card says it.
pub(super) fn side_name(players: Players, mark: Mark) -> String {
    match (players.get(mark), players.is_human(mark.other())) {
        (Player::Human, true) => format!("Player {}", players.seat(mark) + 1),
        (Player::Human, false) => "You".into(),
        (computer, _) => player_name(computer),
    }
}

pub(super) fn all_players() -> impl Iterator<Item = Player> {
    [Player::Human]
        .into_iter()
        .chain(Level::ALL.iter().copied().map(Player::Computer))
}

/// What is worth saying about an empty board.
pub(super) fn opening_note(rules: Rules, players: Players) -> String {
    if rules != Rules::CLASSIC {
        let result = if rules.is_misere() { "loses" } else { "wins" };
        capitalised(&format!("{} {result}.", in_a_row(rules)))
    } else if players == Players::default() {
        "Alone? Press Player 2 to play the computer.".into()
    } else {
        String::new()
    }
}

pub(super) fn how_to_play(rules: Rules) -> String {
    let result = if rules.is_misere() { "loses" } else { "wins" };
    format!(
        "Take turns to mark an empty cell; X starts. The first to get {}, across, down or \
         diagonally, {result}. A full board with no line is a tie.",
        in_a_row(rules)
    )
}

fn capitalised(words: &str) -> String {
    words[..1].to_uppercase() + &words[1..]
}
