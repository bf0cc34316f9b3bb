//! Reads a stream line by line, in bounded memory, in any common encoding.

use std::io::{self, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

/// Splits UTF-8 text, or UTF-16 with a byte-order mark, into lines at each LF, CRLF or CR.
///
/// A line longer than `limit` is returned as soon as it has `limit + 1` bytes, without waiting for
/// its end. The rest of that line is skipped.
pub fn lines(source: impl Read, limit: usize) -> impl Iterator<Item = io::Result<String>> {
    let mut decoder = DecodeReaderBytesBuilder::new();
    decoder.utf8_passthru(true).strip_bom(true);
    let mut bytes = BufReader::new(decoder.build(source)).bytes();
    let mut after_cr = false;
    let mut is_skipping = false;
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
        // Invalid UTF-8 is read as Latin-1, which matches Notepad's "ANSI" for `è` and `×`.
        let latin_1 = |bytes: Vec<u8>| bytes.into_iter().map(char::from).collect();
        let text = String::from_utf8(line).unwrap_or_else(|error| latin_1(error.into_bytes()));
        Some(Ok(text))
    })
}
