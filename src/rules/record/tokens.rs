//! The tokeniser: splits text into boards, moves, punctuation and other words.

use super::columns::is_columns;
use crate::rules::setup::{is_gomoku, is_misere};
use crate::rules::{Cell, Mark, Variant};

/// No keyword is longer than this. The keywords are `gomoku`, `misere` and the variants' names.
const MAX_KEYWORD_BYTES: usize = 16;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Token {
    pub kind: Kind,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Kind {
    /// A word that starts like `4x4x3`, whether or not it is a valid size.
    Board,
    /// The word `gomoku`, which names a board but is also common in a message around a link.
    Gomoku,
    Variant(Variant),
    Misere,
    /// A move's number: `1.`, `1)`, `(1)` or `1:`.
    Number,
    /// `X` or `O`, naming who plays the moves that follow.
    Side(Mark),
    Move(Cell),
    /// The first move after `gravity`, if it is written as `d` or `4453`. Later words of this form
    /// are `Unknown`, so that the word "a" can start a message.
    Columns,
    Space,
    /// Punctuation that may stand between moves, such as a comma.
    Separator,
    /// Punctuation that ends a sentence.
    Stop,
    /// A bracket, a quote or the like. These may surround a record, but are an error inside one,
    /// where they could enclose a move that was never played.
    Bracket,
    /// Any other word.
    Unknown,
}

impl Token {
    fn new(kind: Kind, text: impl Into<String>) -> Self {
        let text = text.into();
        Self { kind, text }
    }

    /// Whether the token is anything but a space or punctuation.
    pub(super) fn is_word(&self) -> bool {
        !matches!(self.kind, Kind::Space | Kind::Separator) && !self.is_closing()
    }

    pub(super) fn is_unknown(&self) -> bool {
        self.kind == Kind::Unknown
    }

    pub(super) fn is_move(&self) -> bool {
        matches!(self.kind, Kind::Move(_) | Kind::Columns)
    }

    /// Whether the token names a board, a variant or misère.
    pub(super) fn is_rule(&self) -> bool {
        self.names_board() || matches!(self.kind, Kind::Variant(_) | Kind::Misere)
    }

    pub(super) fn is_rule_or_move(&self) -> bool {
        self.is_rule() || self.is_move()
    }

    pub(super) fn names_board(&self) -> bool {
        matches!(self.kind, Kind::Board | Kind::Gomoku)
    }

    /// Whether the token can end a sentence or a quotation.
    pub(super) fn is_closing(&self) -> bool {
        matches!(self.kind, Kind::Stop | Kind::Bracket)
    }
}

pub(super) fn tokenise(text: &str) -> Vec<Token> {
    let text = normalise(text);
    let mut rest = text.as_str();
    let mut tokens = Vec::new();
    let mut is_numbered = false;
    while let Some(first) = rest.chars().next() {
        if let Some(token) = number(rest).or_else(|| Some(Token::new(punctuation(first)?, first))) {
            is_numbered |= token.kind == Kind::Number;
            rest = &rest[token.text.len()..];
            tokens.push(token);
            continue;
        }
        let is_in_word =
            |next| punctuation(next).is_none() && is_unspaced(next) == is_unspaced(first);
        let (word, after) = rest.split_at(prefix_length(rest, is_in_word));
        // In `1.b2a12.c1`, nothing says where the move ends and the next number starts.
        let is_ambiguous = is_numbered && after.strip_prefix('.').and_then(cell).is_some();
        match split_word(word, after).filter(|_| !is_ambiguous) {
            Some(parts) => tokens.extend(parts),
            None if board(word).is_some() => tokens.push(Token::new(Kind::Board, word)),
            None => tokens.push(Token::new(Kind::Unknown, word)),
        }
        rest = after;
    }
    let gravity = Kind::Variant(Variant::Gravity);
    let from_gravity = tokens.iter_mut().skip_while(|token| token.kind != gravity);
    for token in from_gravity.take_while(|token| !token.is_move()) {
        if token.is_unknown() && is_columns(&token.text) {
            token.kind = Kind::Columns;
        }
    }
    tokens
}

/// Whether a character is an emoji, Chinese or Japanese, which people write with no space before.
pub(super) fn is_unspaced(character: char) -> bool {
    character >= '\u{2190}' && character != char::REPLACEMENT_CHARACTER
}

/// Turns full-width characters into ASCII, and removes invisible ones.
pub(super) fn normalise(text: &str) -> String {
    // The full-width comma is kept. A link has only ASCII commas, so this one shows where it ends.
    let to_ascii = |character| match character {
        '！'..='～' if character != '，' => char::from((u32::from(character) - 0xfee0) as u8),
        _ => character,
    };
    let mut result = String::with_capacity(text.len());
    for visible in String::from_iter(text.chars().map(to_ascii)).split(is_invisible) {
        // Removing the character between two numbers must not join them.
        if result.ends_with(is_digit) && visible.starts_with(is_digit) {
            result.push(',');
        }
        result.push_str(visible);
    }
    result
}

fn is_invisible(character: char) -> bool {
    matches!(
        u32::from(character),
        0xad | 0x61c | 0x180e | 0x200b..=0x200f | 0x202a..=0x202e | 0x2060..=0x206f | 0xfe00..=0xfe0f
    )
}

fn punctuation(character: char) -> Option<Kind> {
    Some(match character {
        _ if character.is_whitespace() || character == '\u{feff}' => Kind::Space,
        ',' | ';' | ':' | '_' | '-' | '+' | '=' | '/' | '>' => Kind::Separator,
        '‐'..='―' | '→' | '，' | '、' | '､' | '・' | 'ー' => Kind::Separator,
        '.' | '!' | '?' | '…' | '。' | '｡' => Kind::Stop,
        '‘'..='‟' | '«' | '»' | '‹' | '›' | '•' | '〈'..='】' => Kind::Bracket,
        _ if character.is_ascii_punctuation() => Kind::Bracket,
        _ => return None,
    })
}

/// Splits a word such as `4x4x3b2a3` into tokens. Returns `None` if any part of it is unknown.
fn split_word(mut word: &str, after: &str) -> Option<Vec<Token>> {
    let mut parts = Vec::new();
    while !word.is_empty() {
        let may_be_side = parts.is_empty() || after.starts_with(':');
        let token = [cell, board, keyword].iter().find_map(|read| read(word));
        let token = token.or_else(|| side(word).filter(|_| may_be_side))?;
        word = &word[token.text.len()..];
        parts.push(token);
    }
    Some(parts)
}

// Each of the next five functions reads one kind of token from the start of a text.

fn cell(text: &str) -> Option<Token> {
    let name = &text[..1 + prefix_length(text.get(1..)?, is_digit)];
    Some(Token::new(Kind::Move(name.parse().ok()?), name))
}

fn board(text: &str) -> Option<Token> {
    let digits = prefix_length(text, is_digit);
    let length = prefix_length(text, |next| is_digit(next) || "xX×".contains(next));
    (0 < digits && digits < length).then(|| Token::new(Kind::Board, &text[..length]))
}

fn keyword(text: &str) -> Option<Token> {
    let mut starts = (1..=MAX_KEYWORD_BYTES).filter_map(|length| text.get(..length));
    starts.find_map(|word| match Variant::named(word) {
        Some(variant) => Some(Token::new(Kind::Variant(variant), word)),
        None if is_gomoku(word) => Some(Token::new(Kind::Gomoku, word)),
        None => is_misere(word).then(|| Token::new(Kind::Misere, word)),
    })
}

fn side(text: &str) -> Option<Token> {
    match text.chars().next()? {
        letter @ ('x' | 'X') => Some(Token::new(Kind::Side(Mark::X), letter)),
        letter @ ('o' | 'O') => Some(Token::new(Kind::Side(Mark::O), letter)),
        _ => None,
    }
}

fn number(text: &str) -> Option<Token> {
    let start = usize::from(text.starts_with('('));
    let end = start + prefix_length(&text[start..], is_digit);
    let is_suffix = |next| end > start && ".):、。…".contains(next);
    let suffix = prefix_length(&text[end..], is_suffix);
    (suffix > 0).then(|| Token::new(Kind::Number, &text[..end + suffix]))
}

pub(super) fn is_digit(character: char) -> bool {
    character.is_ascii_digit()
}

/// Returns the length in bytes of the longest start of `text` whose characters are all accepted.
fn prefix_length(text: &str, accepts: impl Fn(char) -> bool) -> usize {
    text.len() - text.trim_start_matches(accepts).len()
}
