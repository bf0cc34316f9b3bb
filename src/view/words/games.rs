//! What differs from game to game: its name, its rules, and what they make of a move.

use super::hints::{place, small_board, start_with};
use super::{CLASSIC, capital, number};
use crate::game::Refusal;
use crate::rules::{Cell, LAST_MOVE, Mark, Position, Rules, SmallBoard, Variant};

pub const GAMES: &str = "Games";
/// On one line, and on two.
pub const MORE_GAMES: [&str; 2] = ["More games", "More\ngames"];

/// Vanishing's limit is mentioned when this many moves are left.
const FEW_MOVES: usize = 20;

/// A game's name, and its sentence in the picker, which holds under misère and at any size.
pub fn game(variant: Variant) -> [&'static str; 2] {
    match variant {
        Variant::Classic => [CLASSIC, "Take turns to mark any empty cell."],
        Variant::Vanishing => [
            "Vanishing",
            "You have three marks, and a fourth takes your oldest away.",
        ],
        Variant::Ultimate => [
            "Ultimate",
            "Nine boards in one, and each move picks the next board.",
        ],
        Variant::Gravity => [
            "Gravity",
            "Pick a column, and your mark falls as far as it can.",
        ],
    }
}

pub(super) fn variant_board_name(rules: Rules, is_short: bool) -> String {
    let [name, _] = game(rules.variant());
    let size = format!("{}×{}", rules.width(), rules.height());
    let is_usual = rules.with_misere(false) == Rules::usual(rules.variant());
    let name = match (is_short, rules.is_misere()) {
        (true, true) => return format!("{name}\nmisère"),
        _ if is_usual => name.into(),
        (true, _) => format!("{name}\n{size}×{}", rules.line_length()),
        _ => format!("{name} {size}×{}", rules.line_length()),
    };
    name + if rules.is_misere() { ", misère" } else { "" }
}

/// The heading of the Board page.
pub fn boards_of(rules: Rules) -> String {
    let [name, _] = game(rules.variant());
    match rules.variant() {
        Variant::Classic => "Another board starts a new game".into(),
        variant if variant.has_any_size() => {
            format!("Another board starts a new game of {variant}")
        }
        _ => format!("{name} has only this board"),
    }
}

fn wins(rules: Rules) -> &'static str {
    if rules.is_misere() { "loses" } else { "wins" }
}

pub fn how_to_play(rules: Rules) -> String {
    let (line, wins) = (number(rules.line_length().into()), wins(rules));
    let goal = format!("The first to get {line} in a row, across, down or diagonally, {wins}.");
    let turns = "Take turns to mark an empty cell; X starts.";
    let tie = "A full board with no line is a tie.";
    match rules.variant() {
        Variant::Classic => format!("{turns} {goal} {tie}"),
        Variant::Vanishing => format!(
            "Take turns to mark an empty cell. As you play a fourth mark, your oldest vanishes. It \
             is drawn thin, cannot be played on, and counts for no line. Three in a row {wins}. \
             {LAST_MOVE} moves with no line are a tie."
        ),
        Variant::Ultimate => format!(
            "Three in a row wins a small board; three boards in a row {wins}. Play in a tinted \
             board. Your cell sends the other player to the board in the same place; if that is \
             won or full, they may pick any. With no board left, it is a tie."
        ),
        Variant::Gravity => format!(
            "Take turns to pick a column; X starts. Your mark falls to its lowest empty cell. \
             {goal} {tie}"
        ),
    }
}

pub fn goal(rules: Rules) -> String {
    let (line, wins) = (capital(&number(rules.line_length().into())), wins(rules));
    match rules.variant() {
        Variant::Vanishing => format!("{line} in a row {wins}. Old marks vanish."),
        Variant::Ultimate => format!("{line} boards in a row {wins}."),
        _ => format!("{line} in a row {wins}."),
    }
}

/// What the rules ask of the next move, or will do with it.
pub fn what_is_next(position: &Position) -> Option<String> {
    let played = position.moves().len();
    if let Some(cell) = position.leaving() {
        let (mark, place) = (position.turn(), place(position.rules(), cell));
        let limit = match LAST_MOVE - played {
            1 => " This is the last move.".into(),
            left @ ..=FEW_MOVES => format!(" It is a tie in {left} moves."),
            _ => String::new(),
        };
        return Some(format!("The {mark} at {place} vanishes next.{limit}"));
    }
    let is_under_way = played > 0 && position.outcome().is_none();
    (is_under_way && position.rules().variant() == Variant::Ultimate)
        .then(|| where_to_play(position))
}

fn where_to_play(position: &Position) -> String {
    match SmallBoard::allowed(position)[..] {
        [only] => format!("Play in {}.", small_board(only)),
        _ => "Play in any open board.".into(),
    }
}

/// After a digit has chosen a small board.
pub fn board_chosen(board: SmallBoard, is_open: bool) -> String {
    let name = small_board(board);
    match is_open {
        true => format!("Press a digit again, for a cell of {name}."),
        false => format!("{} is closed. Pick another.", capital(&name)),
    }
}

pub fn refusal(position: &Position, cell: Cell, reason: Refusal) -> String {
    let rules = position.rules();
    match reason {
        Refusal::InTheAir => format!("A mark cannot rest on {cell}: the cell under it is empty."),
        Refusal::WrongBoard => format!(
            "The last move sent you elsewhere. {}",
            where_to_play(position)
        ),
        Refusal::ClosedBoard => format!("That board is won. {}", where_to_play(position)),
        _ if position.leaving() == Some(cell) => {
            "That mark is still there. Play elsewhere, and it vanishes.".into()
        }
        _ if rules.variant() == Variant::Gravity && position.aim(cell) == cell => {
            format!("Column {} is full.", cell.letter())
        }
        _ => format!("{} is taken.", start_with(rules, cell)),
    }
}

/// For a screen reader: what else the move just played in `cell` did, having `removed` these marks.
pub fn side_effect(position: &Position, cell: Cell, removed: &[Cell]) -> Option<String> {
    let board = SmallBoard::of(cell);
    match position.rules().variant() {
        Variant::Vanishing => Some(format!("{} vanished.", removed.last()?)),
        Variant::Ultimate => Some(format!(
            "{} won {}.",
            board.winner(position)?,
            small_board(board)
        )),
        _ => None,
    }
}

/// What the board shows of a cell besides its mark, for a screen reader.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Aspect {
    VanishesNext,
    Playable,
    InWonBoard(Mark),
}

impl Aspect {
    pub fn of(position: &Position, cell: Cell) -> Option<Self> {
        let playable = || position.check(cell).is_ok().then_some(Self::Playable);
        match position.rules().variant() {
            Variant::Classic => None,
            Variant::Vanishing => (position.leaving() == Some(cell)).then_some(Self::VanishesNext),
            Variant::Ultimate => SmallBoard::of(cell)
                .winner(position)
                .map(Self::InWonBoard)
                .or_else(playable),
            Variant::Gravity => playable(),
        }
    }

    pub(super) fn words(self) -> String {
        match self {
            Self::VanishesNext => "vanishes next".into(),
            Self::Playable => "playable".into(),
            Self::InWonBoard(mark) => format!("in a board won by {mark}"),
        }
    }
}
