//! Reads a stream line by line, in bounded memory, whatever it was saved with.

use std::io::{self, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

/// The lines of UTF-8 or, after its byte-order mark, UTF-16, ended by LF, CRLF or CR.
///
/// A line of more than `limit` bytes is given as soon as it has that many and one more, without
/// waiting for its end.
pub fn lines(source: impl Read, limit: usize) -> impl Iterator<Item = io::Result<String>> {
    let mut decoder = DecodeReaderBytesBuilder::new();
    decoder.utf8_passthru(true).strip_bom(true);
    let mut bytes = BufReader::new(decoder.build(source)).bytes();
    let (mut after_cr, mut is_skipping) = (false, false);
    std::iter::from_fn(move || {
        let mut line = Vec::new();
        loop {
            let byte = match bytes.next() {
                Some(Ok(byte)) => byte,
                Some(Err(error)) => return Some(Err(error)),
                None if line.is_empty() => return None,
                None => break,
            };
            let follows_cr = std::mem::replace(&mut after_cr, byte == b'\r');
            match byte {
                b'\n' if follows_cr => {}
                b'\n' | b'\r' if is_skipping => is_skipping = false,
                b'\n' | b'\r' => break,
                _ if is_skipping => {}
                _ => line.push(byte),
            }
            if line.len() > limit {
                is_skipping = true;
                break;
            }
        }
        // What is not UTF-8 comes from Notepad's "ANSI", where `è` and `×` are as in Latin-1.
        let latin_1 = |bytes: Vec<u8>| bytes.into_iter().map(char::from).collect();
        let text = String::from_utf8(line).unwrap_or_else(|it| latin_1(it.into_bytes()));
        Some(Ok(text))
    })
}
