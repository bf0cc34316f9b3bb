//! Cells and lines as a player would point them out, and the reasons for a move.

use super::{capital, list, number};
use crate::engine::{Point, Reason, Threat, Value};
use crate::rules::{Cell, Position, Rules, SmallBoard, Variant};

pub const THINKING: &str = "Thinking…";

/// `others` are the moves that are as good.
pub fn hint(position: &Position, cell: Cell, reason: &Reason, others: &[Cell]) -> String {
    let rules = position.rules();
    let (place, why) = (place(rules, cell), because(position, reason));
    let others = match others {
        [] => String::new(),
        [other] => format!(" {} is as good.", start_with(rules, *other)),
        _ if others.len() + 1 == position.legal_moves().count() => " Any move is as good.".into(),
        _ => format!(" The {} dotted cells are as good.", number(others.len())),
    };
    format!("Hint: play {place}. It {why}.{others}")
}

/// What a screen reader adds, for what is only drawn: cells go by their names, such as `b2`.
pub fn aside(rules: Rules, named: &[Cell], threats: &[Threat], dotted: &[Cell]) -> String {
    let mut sentences = Vec::new();
    if !rules.has_coordinates() {
        let meaning = |&cell: &Cell| format!("{} is {cell}.", start_with(rules, cell));
        sentences.extend(named.iter().map(meaning));
    } else if !threats.is_empty() {
        let lines = threats
            .iter()
            .map(Threat::ends)
            .map(|[start, end]| format!("{start} to {end}"));
        sentences.push(format!("Shown: {}.", list(lines)));
    }
    if !dotted.is_empty() {
        sentences.push(format!(
            "Dotted: {}.",
            list(dotted.iter().map(Cell::to_string))
        ));
    }
    sentences.join(" ")
}

/// What follows "it", for a move in this position.
pub(super) fn because(position: &Position, reason: &Reason) -> String {
    let (rules, us, them) = (position.rules(), position.turn(), position.turn().other());
    let [ours, theirs] = [us, them].map(|mark| {
        let threats = reason.threats.iter().filter(|it| it.mark == mark);
        let mut names = Vec::from_iter(threats.map(|it| line(rules, it)));
        names.dedup();
        list(names)
    });
    let clause = match (reason.point, reason.value) {
        (Point::Wins, _) => format!("completes {ours}"),
        (Point::Forks, _) if theirs.is_empty() => format!("makes a fork: two threats, on {ours}"),
        (Point::Forks, _) => format!("blocks {them}, and makes a fork on {ours}"),
        (Point::Blocks, _) => format!("blocks {them} on {theirs}"),
        (Point::BlocksOne, _) => {
            return format!("blocks only one of {them}'s threats, on {theirs}");
        }
        (Point::Presses, _) => format!("makes {them} block {ours}, and goes on to win"),
        (Point::StopsFork, _) => format!("stops {them}'s fork on {theirs}"),
        (Point::OutrunsFork, _) => format!("makes {them} block {ours}, with no time to fork"),
        (Point::Traps, _) => format!("sets a trap on {ours} that {them} cannot escape"),
        (Point::StopsTrap, _) => format!("stops {them}'s trap on {theirs}"),
        (Point::TakesBoard, _) => format!("wins {ours}"),
        (Point::SavesBoard, _) => format!("blocks {them} in {theirs}"),
        (Point::Quiet, Some(Value::Win)) => "forces a win".into(),
        (Point::Quiet, Some(Value::Draw)) => "holds the draw".into(),
        (Point::Quiet, Some(Value::Loss)) => "holds out longest".into(),
        (Point::Quiet, None) => "looks best, though that is not proved".into(),
    };
    match reason.value {
        Some(Value::Loss) => format!("{clause}, but {them} can force a win"),
        _ => clause,
    }
}

/// A cell's name where the board shows coordinates, and its place where it does not.
pub(super) fn place(rules: Rules, cell: Cell) -> String {
    const PLACES: [[&str; 3]; 3] = [
        ["bottom left", "bottom middle", "bottom right"],
        ["middle left", "the centre", "middle right"],
        ["top left", "top middle", "top right"],
    ];
    match rules.has_coordinates() {
        true => cell.to_string(),
        false => PLACES[usize::from(cell.row())][usize::from(cell.column())].into(),
    }
}

/// The same, at the start of a sentence.
pub(super) fn start_with(rules: Rules, cell: Cell) -> String {
    match rules.has_coordinates() {
        true => cell.to_string(),
        false => capital(&place(rules, cell)),
    }
}

pub(super) fn small_board(board: SmallBoard) -> String {
    let place = place(Rules::CLASSIC, board.place());
    format!("the {} board", place.trim_start_matches("the "))
}

fn line(rules: Rules, threat: &Threat) -> String {
    let ends = threat.ends();
    match ends.map(SmallBoard::of) {
        _ if rules.variant() != Variant::Ultimate => line_between(rules, ends),
        [first, last] if first == last => small_board(first),
        boards => line_between(Rules::CLASSIC, boards.map(SmallBoard::place)) + " of boards",
    }
}

fn line_between(rules: Rules, [start, end]: [Cell; 2]) -> String {
    let (row, column) = (usize::from(start.row()), usize::from(start.column()));
    match (
        start.row() == end.row(),
        start.column() == end.column(),
        rules.has_coordinates(),
    ) {
        (true, _, true) => format!("row {}", row + 1),
        (_, true, true) => format!("column {}", start.letter()),
        (true, ..) => format!("the {} row", ["bottom", "middle", "top"][row]),
        (_, true, _) => format!("the {} column", ["left", "middle", "right"][column]),
        _ if start.row() < end.row() => "the rising diagonal".into(),
        _ => "the falling diagonal".into(),
    }
}
