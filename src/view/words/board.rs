//! Words about the board: how it is won, its cells and lines, and the values of its moves.

use crate::engine::{Proof, Value};
use crate::language::{Phrase, details, phrase};
use crate::rules::{Cell, Rules};
use crate::view::view_of;

/// The name of a game on its board. Together the two parts give all the rules in force.
pub(crate) struct BoardName {
    pub title: Phrase,
    pub detail: Option<Phrase>,
}

impl BoardName {
    /// The game's name, and how its `rules` differ from the `usual` ones, in size or by misère.
    pub(crate) fn new(title: Phrase, usual: Rules, rules: Rules) -> Self {
        let detail = match (rules.with_misere(false) == usual, rules.is_misere()) {
            (true, false) => None,
            (true, true) => Some(phrase("board-misere")),
            (false, false) => Some(size(rules)),
            (false, true) => Some(phrase("board-size-misere").with("size", size(rules))),
        };
        Self { title, detail }
    }

    pub(crate) fn by_size(rules: Rules) -> Self {
        Self {
            title: size(rules),
            detail: Some(about_lines(phrase("board-line"), rules)),
        }
    }

    /// Both parts, on one line.
    pub(crate) fn in_full(&self) -> Phrase {
        details([self.title.clone()].into_iter().chain(self.detail.clone()))
    }
}

fn size(rules: Rules) -> Phrase {
    format!("{}×{}", rules.width(), rules.height()).into()
}

/// Tells a message how long a line is under these rules, and whether it wins or loses.
pub(crate) fn about_lines(message: Phrase, rules: Rules) -> Phrase {
    let line = if rules.is_misere() { "loses" } else { "wins" };
    message
        .with("count", rules.line_length())
        .with("line", line)
}

pub(crate) fn how_it_ends(rules: Rules) -> Phrase {
    about_lines(phrase("how-it-ends"), rules)
}

pub(crate) fn place_is_taken(rules: Rules, cell: Cell) -> Phrase {
    phrase("place-is-taken").with("place", place(rules, cell))
}

/// Names a cell as the board shows it: as "d4", as "column 4", or with no labels as "top left".
pub(crate) fn place(rules: Rules, cell: Cell) -> Phrase {
    match view_of(rules).cell_name(cell) {
        Some(name) => name,
        None if rules.has_coordinates() => cell.into(),
        None => phrase("place-of-nine").with("cell", cell),
    }
}

/// The form in which the letter of the twelfth column is drawn. In small type a plain `l` can be
/// read as `I` or `1`. Records and screen readers get the plain letter.
pub(crate) const LOOPED_L: &str = "ℓ";

/// Draws the `l` of "l4" or "column l" with a loop, and leaves every other word as it is.
pub(crate) fn with_looped_l(text: &str) -> String {
    // Chinese has no letter case, and no space before a coordinate.
    let is_letter = |sign: char| sign.is_lowercase() || sign.is_uppercase() || "'’".contains(sign);
    let words = text.split_inclusive(|sign: char| !is_letter(sign) && !sign.is_ascii_digit());
    String::from_iter(words.map(|word| match word.strip_prefix('l') {
        Some(rest) if !rest.contains(is_letter) => format!("{LOOPED_L}{rest}"),
        _ => word.into(),
    }))
}

pub(crate) fn line_between(rules: Rules, [start, end]: [Cell; 2]) -> Phrase {
    let is_row = start.row() == end.row();
    let is_column = start.column() == end.column();
    let line = match rules.has_coordinates() {
        true if is_row => phrase("row"),
        true if is_column => phrase("column"),
        false if is_row => phrase("row-of-three"),
        false if is_column => phrase("column-of-three"),
        _ if start.row() < end.row() => phrase("rising-diagonal"),
        _ => phrase("falling-diagonal"),
    };
    let column = start.letter().to_string();
    line.with("row", start.row() + 1).with("column", column)
}

pub(crate) fn value(proof: Proof) -> Phrase {
    match (proof.value, proof.moves) {
        (Value::Win, Some(moves)) => phrase("value-wins-in").with("moves", moves),
        (Value::Loss, Some(moves)) => phrase("value-loses-in").with("moves", moves),
        (Value::Win, None) => phrase("value-wins"),
        (Value::Loss, None) => phrase("value-loses"),
        (Value::Draw, _) => phrase("value-draws"),
    }
}

/// Returns the symbol for a move's value. It is solid for the best moves, and hollow for the rest.
pub(crate) fn value_sign(value: Value, is_best: bool) -> char {
    let [hollow, solid] = match value {
        Value::Win => ['△', '▲'],
        Value::Draw => ['□', '■'],
        Value::Loss => ['▽', '▼'],
    };
    if is_best { solid } else { hollow }
}
