//! The game record, `[WxHxK] [misere] moves…`: written in one form, read as people type it.

mod fault;
mod message;
mod tokens;

use std::{fmt, str::FromStr};

use super::{CellError, Position, Rules};
use fault::Fault;
pub use fault::RecordError;
use tokens::{Kind, Token};

/// How much of a wrong word an error repeats.
const QUOTED_CHARS: usize = 20;

impl Position {
    /// The longest record that is read, in bytes.
    pub const MAX_RECORD_BYTES: usize = 64 * 1024;

    /// Reads a game record or a link to one, also within a message. `rules` stand in for what it
    /// leaves unsaid.
    ///
    /// Gives `None` for a text of nothing but blanks and comments, which [`str::parse`] takes for
    /// the empty classic board.
    pub fn read(text: &str, rules: Rules) -> Result<Option<Self>, RecordError> {
        if text.len() > Self::MAX_RECORD_BYTES {
            return Err(Fault::TooLong.into());
        }
        let tokens = message::record_in(text)?;
        let is_word = |it: &Token| !it.is_punctuation();
        let (Some(first), Some(last)) = (
            tokens.iter().position(is_word),
            tokens.iter().rposition(is_word),
        ) else {
            let is_blank = |it: &Token| it.kind == Kind::Space || it.text == "," || it.text == ";";
            let stray = tokens.iter().find(|it| !is_blank(it));
            return stray.map_or(Ok(None), |it| Err(not_a_cell(1, it).into()));
        };
        Ok(Some(Self::from_tokens(&tokens[first..=last], rules)?))
    }

    fn from_tokens(tokens: &[Token], usual: Rules) -> Result<Self, Fault> {
        let mut tokens = tokens
            .iter()
            .filter(|it| !matches!(it.kind, Kind::Space | Kind::Joint | Kind::Stop))
            .peekable();
        let misere_first = tokens.next_if(|it| it.kind == Kind::Misere);
        let board = match tokens.next_if(|it| it.kind == Kind::Board) {
            Some(Token { text, .. }) => text
                .parse()
                .map_err(|cause| Fault::Board(quote(text), cause))?,
            None => usual,
        };
        let misere = misere_first.or(tokens.next_if(|it| it.kind == Kind::Misere));
        let mut position = Self::new(board.with_misere(misere.is_some() || usual.is_misere()));

        // A side holds until the next is named, so `X: a1 a2 a3 O: b1 b2` is not taken for a game.
        let mut side = None;
        while let Some(token) = tokens.next() {
            let number = position.moves().len() + 1;
            match (token.kind, side) {
                (Kind::Number, _) => {}
                (Kind::Side(mark), _) if tokens.peek().is_some() => side = Some(mark),
                (Kind::Move(cell), Some(mark)) if mark != position.turn() => {
                    return Err(Fault::Side(number, cell, mark));
                }
                (Kind::Move(cell), _) => position
                    .play(cell)
                    .map_err(|cause| Fault::Move(number, cell, cause))?,
                _ => return Err(not_a_cell(number, token)),
            }
        }
        Ok(position)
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
        self.moves().iter().try_for_each(|it| write!(f, " {it}"))
    }
}

fn not_a_cell(number: usize, token: &Token) -> Fault {
    Fault::Name(number, quote(&token.text), CellError)
}

/// A word made safe to show: short, and with no control characters.
fn quote(word: &str) -> String {
    let visible = |it: char| if it.is_control() { '\u{fffd}' } else { it };
    let start: String = word.chars().take(QUOTED_CHARS).map(visible).collect();
    let is_cut = word.chars().count() > QUOTED_CHARS;
    if is_cut { start + "…" } else { start }
}
