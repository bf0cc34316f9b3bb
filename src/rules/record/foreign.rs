//! Games as other programs keep them. `psq.rs` and `sgf.rs` read the two file formats, and this
//! file reads a solver's link and a move list that has tags.

use super::{MoveError, ParseError, psq, quote, sgf};
use crate::rules::{Cell, Mark, Position, Rules, Variant};

/// The ways in which a list of moves ends with the game's result.
const RESULTS: [&str; 5] = ["1-0", "0-1", "1/2-1/2", "½-½", "*"];

/// Returns `None` unless the text is a PSQ file, an SGF file or a solver's link.
pub(super) fn read(text: &str) -> Option<Result<Position, ParseError>> {
    if psq::is_psq(text) {
        Some(psq::read(text))
    } else if sgf::is_sgf(text) {
        Some(sgf::read(text))
    } else {
        read_solver_links(text)
    }
}

/// A Connect Four solver's link has the columns that were played, as in `?pos=4453`.
fn read_solver_links(text: &str) -> Option<Result<Position, ParseError>> {
    // An address that has a record after its `#` is one of this game's own links.
    let has_record = |(_, end): (&str, &str)| end.contains(|sign: char| sign.is_ascii_digit());
    let is_own_link = |word: &&str| word.split_once('#').is_some_and(has_record);
    let words = text.split_whitespace().filter(|word| !is_own_link(word));
    let fields = words.flat_map(|word| word.split(['?', '&']));
    let values = fields.filter_map(|field| field.strip_prefix("pos="));
    let mut games = values.filter_map(|value| {
        let mut parts = value.split(|sign: char| !sign.is_ascii_alphanumeric());
        parts.next()
    });
    let columns = games.next()?;
    if games.any(|other| other != columns) {
        return Some(Err(ParseError::TwoLinks));
    }
    let mut position = Position::new(Rules::usual(Variant::Gravity));
    Some(position.play_columns(None, columns).map(|()| position))
}

/// Removes what a numbered list may have besides its moves: tags such as `[Event "?"]`, comments in
/// braces, and the result. Any other text is returned as it is.
pub(super) fn without_tags(text: &str) -> String {
    let is_tag = |line: &&str| line.starts_with('[') && line.ends_with("\"]");
    let lines = text.split(['\r', '\n']).map(str::trim);
    let list = Vec::from_iter(lines.filter(|line| !is_tag(line))).join("\n");
    let mut list = list.trim();
    if !list.starts_with("1.") {
        return text.into();
    }
    let mut moves = String::new();
    while let Some((before, rest)) = list.split_once('{')
        && let Some((_comment, after)) = rest.split_once('}')
    {
        moves += before;
        moves += " ";
        list = after;
    }
    moves += list;
    match moves.trim_end().rsplit_once(char::is_whitespace) {
        Some((start, last)) if RESULTS.contains(&last) => start.into(),
        _ => moves,
    }
}

/// Returns the rules of Gomoku on a board of this size.
pub(super) fn gomoku_board(width: u32, height: u32) -> Result<Rules, ParseError> {
    let sides = u8::try_from(width).ok().zip(u8::try_from(height).ok());
    let rules = sides.and_then(|(width, height)| Rules::new(width, height, 5).ok());
    rules.ok_or(ParseError::GomokuSize(width, height))
}

/// Plays a move whose row is counted from the top, from zero. The file writes the move as `text`.
pub(super) fn play_from_top(
    position: &mut Position,
    side: Option<Mark>,
    (column, row): (u32, u32),
    text: &str,
) -> Result<(), ParseError> {
    let rules = position.rules();
    if column >= rules.width().into() || row >= rules.height().into() {
        let cause = MoveError::NotAPoint;
        return Err(ParseError::in_move(position.moves(), quote(text), cause));
    }
    position.play_for(
        side,
        Cell::new(column as u8, rules.height() - 1 - row as u8),
    )
}
