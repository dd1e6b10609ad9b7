//! Drives the streaming `Reader`, for the tests of parsing.

use slidepath::ReadError;
use slidepath::notation::{ReadOptions, Reader, Request};

/// Feeds a text to the reader in pieces of this many characters, as a pipe would.
pub fn read_in_pieces(
    text: &str,
    options: &ReadOptions,
    piece: usize,
) -> Vec<Result<Request, ReadError>> {
    let mut reader = Reader::new(options.clone());
    let mut results = Vec::new();
    for piece in text.chars().collect::<Vec<_>>().chunks(piece) {
        results.extend(reader.push(&String::from_iter(piece)));
    }
    results.extend(reader.finish());
    results
}
