//! The game record, `[WxHxK] [variant] [misere] moves…`: printed in one form, read in many.

mod columns;
mod error;
mod foreign;
mod message;
mod psq;
mod sgf;
mod tokens;

use std::{fmt, str::FromStr};

use super::{Cell, Mark, Position, Rules, Variant};
use columns::{is_columns, landing_cell};
pub use error::RecordError;
pub(crate) use error::{MoveError, ParseError};
use tokens::{Kind, Token, is_digit};

/// How many characters of a wrong word an error message repeats.
const QUOTED_CHARS: usize = 20;

impl Position {
    /// The longest record that is read, in bytes.
    pub const MAX_RECORD_BYTES: usize = 64 * 1024;

    /// Reads a game record or a link to one, even within a message. `rules` supply the board, the
    /// variant and misère where the record does not give them. It also reads Gomoku as PSQ or SGF,
    /// a numbered list of moves, and a Connect Four solver's link.
    ///
    /// Returns `None` for a text of nothing but blanks and comments, which [`str::parse`] reads as
    /// the empty classic board.
    pub fn read(text: &str, rules: Rules) -> Result<Option<Self>, RecordError> {
        if text.len() > Self::MAX_RECORD_BYTES {
            return Err(ParseError::TooLong.into());
        }
        let text = text.trim_start_matches(|sign: char| sign.is_whitespace() || sign == '\u{feff}');
        if let Some(game) = foreign::read(text) {
            return Ok(Some(game?));
        }
        let tokens = message::find_record(&foreign::without_tags(text))?;
        let Some(first) = tokens.iter().position(Token::is_word) else {
            let mut punctuation = tokens.iter().filter(|token| token.kind != Kind::Space);
            let stray = punctuation.find(|token| token.text != "," && token.text != ";");
            return stray.map_or(Ok(None), |token| Err(not_a_cell(&[], token).into()));
        };
        let last = tokens.iter().rposition(Token::is_word).unwrap_or(first);
        Ok(Some(Self::from_tokens(&tokens[first..=last], rules)?))
    }

    fn from_tokens(tokens: &[Token], defaults: Rules) -> Result<Self, ParseError> {
        // Brackets are kept, so that one inside the record is reported as an error.
        let matters = |token: &&Token| token.is_word() || token.kind == Kind::Bracket;
        let tokens = Vec::from_iter(tokens.iter().filter(matters));
        let (rules, moves) = rules_and_moves(&tokens, defaults)?;
        let is_usual_size = rules.with_misere(false) == Rules::usual(rules.variant());
        let mut start = tokens.iter().take_while(|token| token.is_rule());
        let result = Self::from_moves(rules, moves);
        if is_usual_size && !start.any(|token| token.names_board()) {
            return result.map_err(|error| error.suggest_larger_board(rules.variant()));
        }
        result
    }

    fn from_moves(rules: Rules, moves: &[&Token]) -> Result<Self, ParseError> {
        let mut position = Self::new(rules);
        let mut before_last = moves.iter().rev().skip(1);
        let is_numbered = before_last.any(|token| token.kind == Kind::Number);

        // A side applies until the next is named, so `X: a1 a2 a3 O: b1 b2` is an error.
        let mut side = None;
        for (index, token) in moves.iter().enumerate() {
            let next = moves.get(index + 1).map(|next| next.kind);
            let columns = match token.kind {
                _ if rules.variant() != Variant::Gravity => None,
                // `4.4.5.3` is an error: it has move numbers, but no moves between them.
                Kind::Number if next == Some(Kind::Number) => {
                    return Err(not_a_cell(position.moves(), token));
                }
                // `4453.` looks like a move number, but is columns at the end of a sentence.
                Kind::Number if next.is_none() && !is_numbered => {
                    Some(token.text.trim_matches(|character| !is_digit(character)))
                }
                // A record that names sides starts with X. Until then, `o` means column o.
                Kind::Side(mark) if mark == Mark::X || side.is_some() => None,
                _ => Some(&*token.text).filter(|word| is_columns(word)),
            };
            match (columns, token.kind) {
                (Some(word), _) => position.play_columns(side, word)?,
                (_, Kind::Number) => {}
                (_, Kind::Side(mark)) if next.is_some() => side = Some(mark),
                (_, Kind::Move(cell)) => position.play_for(side, cell)?,
                _ => return Err(not_a_cell(position.moves(), token)),
            }
        }
        Ok(position)
    }

    /// Plays a move in each column that `word` names, as in `d` or `4453`.
    fn play_columns(&mut self, side: Option<Mark>, word: &str) -> Result<(), ParseError> {
        if word.len() > 1 && self.rules().width() > 9 {
            let cause = MoveError::AmbiguousDigits;
            return Err(ParseError::in_move(self.moves(), quote(word), cause));
        }
        for name in word.bytes() {
            let error = |cause| ParseError::in_move(self.moves(), char::from(name), cause);
            let cell = landing_cell(self, name).map_err(error)?;
            self.play_for(side, cell)?;
        }
        Ok(())
    }

    /// Plays a move. If the record gives the move to a `side`, it must be that side's turn.
    fn play_for(&mut self, side: Option<Mark>, cell: Cell) -> Result<(), ParseError> {
        let illegal = |cause| MoveError::Illegal(cell, cause);
        let result = match side {
            Some(mark) if mark != self.turn() => Err(MoveError::WrongSide(mark)),
            _ => self.play(cell).map_err(illegal),
        };
        result.map_err(|cause| ParseError::in_move(self.moves(), cell, cause))
    }
}

/// Reads the rules that a record starts with, in any order, and returns the tokens after them too.
///
/// A record that names a board and no variant is of the classic game, whatever the `defaults` are.
fn rules_and_moves<'a>(
    tokens: &'a [&'a Token],
    defaults: Rules,
) -> Result<(Rules, &'a [&'a Token]), ParseError> {
    let mut kinds = Vec::new();
    for token in tokens {
        if !token.is_rule() || kinds.contains(&token.kind) {
            break;
        }
        kinds.push(token.kind);
    }
    let (start, moves) = tokens.split_at(kinds.len());
    let words = start.iter().filter(|token| token.kind != Kind::Misere);
    let words = Vec::from_iter(words.map(|token| token.text.as_str())).join(" ");
    let board_error = |cause| ParseError::Board(quote(&words), cause);
    let rules = match words.is_empty() || Variant::named(&words) == Some(defaults.variant()) {
        true => defaults,
        false => words.parse().map_err(board_error)?,
    };
    let misere = kinds.contains(&Kind::Misere) || defaults.is_misere();
    Ok((rules.with_misere(misere), moves))
}

impl FromStr for Position {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Self, RecordError> {
        Self::read(text, Rules::CLASSIC).map(Option::unwrap_or_default)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.rules())?;
        let mut moves = self.moves().iter();
        moves.try_for_each(|cell| write!(f, " {cell}"))
    }
}

/// Returns the error for a `token` that follows the moves `played` and is not a move.
fn not_a_cell(played: &[Cell], token: &Token) -> ParseError {
    let word = quote(&token.text);
    let cause = match played {
        [] if word.len() > 3 && is_columns(&word) => MoveError::ColumnsWithoutGravity,
        _ => MoveError::NotACell,
    };
    ParseError::in_move(played, word, cause)
}

/// Makes a word safe to show in a message: short, and with no control characters.
fn quote(word: &str) -> String {
    let start = String::from_iter(word.chars().take(QUOTED_CHARS));
    let ellipsis = if start.len() < word.len() { "…" } else { "" };
    start.replace(char::is_control, "\u{fffd}") + ellipsis
}
