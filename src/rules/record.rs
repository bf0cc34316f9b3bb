//! The game record, `[WxHxK] [misere] moves…`: written in one form, read as people type it.

use std::{fmt, str::FromStr};

use percent_encoding::percent_decode_str;

use super::{Cell, CellError, IllegalMove, Position, Rules, RulesError, variant::is_misere};

/// How much of a wrong word an error repeats.
const QUOTED_CHARS: usize = 20;

/// Why a text is not a game record. Its message names the move and the cause, as in
/// `move 3 (b2): that cell is taken`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct RecordError(#[from] Fault);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum Fault {
    #[error("the record is longer than 64 KiB")]
    TooLong,
    #[error("the link holds no game: it has no record after a #")]
    EmptyLink,
    #[error("board ({0}): {1}")]
    Board(String, RulesError),
    #[error("move {0} ({1}): {2}")]
    Name(usize, String, CellError),
    #[error("move {0} ({1}): {2}")]
    Move(usize, Cell, IllegalMove),
}

impl Position {
    /// The longest record that is read, in bytes.
    pub const MAX_RECORD_BYTES: usize = 64 * 1024;

    /// Reads a game record or a link to one. `rules` stand in for what it leaves unsaid.
    ///
    /// Gives `None` for a text of nothing but blanks and comments, which [`str::parse`] takes for
    /// the empty classic board.
    pub fn read(text: &str, rules: Rules) -> Result<Option<Self>, RecordError> {
        if text.len() > Self::MAX_RECORD_BYTES {
            return Err(Fault::TooLong.into());
        }
        let lines: Result<Vec<String>, Fault> = text.lines().map(record_in).collect();
        let text = lines?.join(" ");
        let mut words = text
            .split(is_separator)
            .filter(|word| !word.is_empty())
            .peekable();
        if words.peek().is_none() {
            return Ok(None);
        }

        let board = match words.next_if(|word| is_board(word)) {
            Some(word) => word
                .parse()
                .map_err(|cause| Fault::Board(quote(word), cause))?,
            None => rules,
        };
        let misere = words.next_if(|word| is_misere(word)).is_some() || rules.is_misere();
        let mut position = Self::new(board.with_misere(misere));
        let names = words
            .map(without_move_number)
            .filter(|name| !name.is_empty());
        for (number, name) in (1..).zip(names) {
            let cell = name
                .parse()
                .map_err(|cause| Fault::Name(number, quote(name), cause))?;
            position
                .play(cell)
                .map_err(|cause| Fault::Move(number, cell, cause))?;
        }
        Ok(Some(position))
    }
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
        self.moves()
            .iter()
            .try_for_each(|cell| write!(f, " {cell}"))
    }
}

/// A `#` starts a comment, except for the one that ends a link's address.
fn record_in(line: &str) -> Result<String, Fault> {
    // Where a link has a plain `#`, an escaped one before it is part of the address.
    let line = match line.trim().split_once('#') {
        Some((address, record)) if address.contains('/') && !address.contains(' ') => {
            format!("{}#{record}", address.replace("%23", "_"))
        }
        _ => line.to_owned(),
    };
    let decoded = percent_decode_str(&line).decode_utf8_lossy();
    let mut parts = decoded.split('#');
    let address = parts
        .next()
        .unwrap_or_default()
        .trim_start_matches(is_separator);
    let first_word = address.split(is_separator).next().unwrap_or_default();
    let is_page = address == first_word && (address.ends_with('/') || address.ends_with(".html"));
    if !(first_word.contains("://") || is_page && decoded.contains('#')) {
        return Ok(line.split('#').next().unwrap_or_default().to_owned());
    }
    // Mail and chat programs put brackets round a link.
    let record = parts
        .next()
        .unwrap_or_default()
        .trim()
        .trim_end_matches('>');
    if record.is_empty() {
        Err(Fault::EmptyLink)
    } else {
        Ok(record.to_owned())
    }
}

fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';' | '\u{feff}')
}

fn is_board(word: &str) -> bool {
    let rest = word.trim_start_matches(|character: char| character.is_ascii_digit());
    rest != word && rest.starts_with(['x', 'X', '×'])
}

fn without_move_number(word: &str) -> &str {
    let rest = word.trim_start_matches(|character: char| character.is_ascii_digit());
    if rest != word && rest.starts_with('.') {
        rest.trim_start_matches('.')
    } else {
        word
    }
}

/// A word made safe to show: short, and with no control characters.
fn quote(word: &str) -> String {
    let visible = |character: char| {
        if character.is_control() {
            '\u{fffd}'
        } else {
            character
        }
    };
    let start: String = word.chars().take(QUOTED_CHARS).map(visible).collect();
    if word.chars().count() > QUOTED_CHARS {
        start + "…"
    } else {
        start
    }
}
