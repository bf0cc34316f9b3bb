//! Finds the record in a text that may also hold comments, links, and a message around them.

use percent_encoding::percent_decode_str;

use super::ParseError;
use super::tokens::{Kind, Token, is_digit, is_unspaced, normalise, tokenise};

/// Returns the tokens of the record, without the text around it.
pub(super) fn find_record(text: &str) -> Result<Vec<Token>, ParseError> {
    let mut links = split_at_links(text);
    let before = links.remove(0);
    if links.is_empty() {
        return Ok(before);
    }

    let has_game = |link: &&Vec<Token>| known_prefix(link).iter().any(Token::is_rule_or_move);
    let mut games = links.iter().filter(has_game).map(|link| trim_message(link));
    let Some(game) = games.next().transpose()? else {
        // No link holds a game. Parsing the words of one gives an error that names the wrong word.
        let link = links.iter().find(|link| link.iter().any(Token::is_word));
        return link.cloned().ok_or(ParseError::EmptyLink);
    };
    for other in games {
        if !rules_and_moves_in(other?).eq(rules_and_moves_in(game)) {
            return Err(ParseError::TwoLinks);
        }
    }
    // A link that names no board may be the second half of a record.
    let continues = is_record(&before) && !game.iter().any(Token::names_board);
    Ok([if continues { &before[..] } else { &[] }, game].concat())
}

/// Returns the tokens before the first link, and then the tokens from each link's `#` up to the
/// next link. Comments and web addresses are left out.
fn split_at_links(text: &str) -> Vec<Vec<Token>> {
    let mut sections = Vec::new();
    let mut section = Vec::new();
    for line in text.lines() {
        let line = unescape_hashes(&normalise(line));
        let mut pieces = line.split('#').peekable();
        while let Some(piece) = pieces.next() {
            let address = find_address(piece, pieces.peek().is_some());
            let words = unescaped_tokens(&piece[..address.unwrap_or(piece.len())]);
            let next = pieces.peek().copied().unwrap_or_default();
            let is_title = is_gomoku_alone(&words);
            let may_start_link = is_title || !is_record(&words);
            let starts_link = address.is_some() || may_start_link && is_link_fragment(next);
            // The `#` in a message such as `Game #3: …` does not start a comment.
            let has_message = is_title || words.iter().any(Token::is_unknown);
            let is_in_message = has_message && next.starts_with(char::is_alphanumeric);
            section.extend(words);
            if starts_link {
                sections.push(std::mem::take(&mut section));
            } else if !is_in_message {
                break;
            }
        }
        section.extend(tokenise(" "));
    }
    sections.push(section);
    sections
}

/// Turns `%23` back into `#`, for links that were escaped whole. A link that has a real `#` is left
/// alone, since its `%23` is part of the address.
fn unescape_hashes(line: &str) -> String {
    let restore = |word: &str| match word.split_once('#') {
        Some((address, _)) if address.contains('/') => word.to_owned(),
        _ => word.replace("%23", "#"),
    };
    line.split_inclusive(' ').map(restore).collect()
}

/// Decodes the percent escapes in `text`, and returns its tokens up to any comment.
fn unescaped_tokens(text: &str) -> Vec<Token> {
    let text = percent_decode_str(text).decode_utf8_lossy();
    tokenise(text.split('#').next().unwrap_or_default())
}

/// Returns where the last web address in `piece` starts. An address without `://` counts only if a
/// `#` follows the piece.
fn find_address(piece: &str, has_hash: bool) -> Option<usize> {
    let mut start = piece.len();
    let mut words = piece.split_inclusive(char::is_whitespace).rev();
    let is_found = words.any(|word| {
        start -= word.len();
        let word = percent_decode_str(word).decode_utf8_lossy();
        word.contains("://") || has_hash && (word.ends_with('/') || word.ends_with(".html"))
    });
    is_found.then_some(start)
}

/// Whether the text after a `#` is a link's fragment, such as `4x4x3,b2`, rather than a comment.
fn is_link_fragment(piece: &str) -> bool {
    let tokens = unescaped_tokens(piece.trim_end());
    let mut words = tokens.split(|token| token.kind == Kind::Space);
    let fragment = words.next().unwrap_or_default();
    let starts_with_board = match fragment {
        [first, ..] if first.names_board() => true,
        [one, gap, two, ..] => one.is_rule() && gap.kind == Kind::Separator && two.names_board(),
        _ => false,
    };
    let is_comma_and_word = |pair: &[Token]| ",，".contains(&pair[0].text) && pair[1].is_word();
    let has_comma = fragment.windows(2).any(is_comma_and_word);
    starts_with_board && has_comma && (is_record(fragment) || words.next().is_none())
}

/// Removes the message that follows a link. A link ends at a space or at a sentence's punctuation,
/// but moves after that may still belong to the game, since a link can be typed with spaces.
fn trim_message(link: &[Token]) -> Result<&[Token], ParseError> {
    let ends_link = |token: &Token| match token.kind {
        Kind::Unknown => token.text.starts_with(is_unspaced),
        Kind::Separator => !token.text.is_ascii(),
        kind => kind == Kind::Space || token.is_closing(),
    };
    let opening = link.iter().take_while(|token| !token.is_word()).count();
    let length = link[opening..].iter().position(ends_link);
    let (inside, after) = link.split_at(length.map_or(link.len(), |length| opening + length));
    let (moves, message) = after.split_at(known_prefix(after).len());

    let is_complete = rules_and_moves_in(inside).skip(1).any(Token::is_move);
    if !is_complete {
        // The record runs to the end of its sentence. The parser reports any wrong word in it.
        let has_no_more = !is_record(moves) && !message.iter().any(Token::is_move);
        let mut punctuation = moves.iter().rev().take_while(|token| !token.is_word());
        let ends_sentence = punctuation.any(Token::is_closing);
        return Ok(match message.first() {
            Some(word) if is_mistyped_move(word) => link,
            _ if is_gomoku_alone(after) && inside.iter().any(Token::names_board) => inside,
            Some(_) if has_no_more || ends_sentence => &link[..inside.len() + moves.len()],
            _ => link,
        });
    }

    let mut punctuation = after.iter().take_while(|token| !token.is_word());
    let has_typo = message.first().is_some_and(is_mistyped_move);
    let is_question = moves.iter().any(|token| token.text == "?");
    match (punctuation.any(Token::is_closing), message.is_empty()) {
        _ if !has_typo && !moves.iter().any(Token::is_move) => Ok(inside),
        (true, false) => Ok(inside),
        (false, true) if !is_question => Ok(link),
        _ => Err(ParseError::MoveAfterLink),
    }
}

/// Whether a word is a letter or two and then a number, as in `bb2` or in another alphabet.
fn is_mistyped_move(word: &Token) -> bool {
    let letters = word.text.trim_end_matches(is_digit);
    letters != word.text && (1..=2).contains(&letters.chars().count())
}

/// Returns the tokens before the first unknown word.
fn known_prefix(tokens: &[Token]) -> &[Token] {
    tokens.split(Token::is_unknown).next().unwrap_or_default()
}

/// Whether the tokens have a rule or a move, and no unknown word.
fn is_record(tokens: &[Token]) -> bool {
    tokens.iter().any(Token::is_rule_or_move) && !tokens.iter().any(Token::is_unknown)
}

/// Whether `gomoku` is the only part of a record among the tokens, as in `Gomoku, anyone?`
fn is_gomoku_alone(tokens: &[Token]) -> bool {
    let kinds = rules_and_moves_in(tokens).map(|token| token.kind);
    kinds.eq([Kind::Gomoku])
}

fn rules_and_moves_in(tokens: &[Token]) -> impl Iterator<Item = &Token> {
    tokens.iter().filter(|token| token.is_rule_or_move())
}
