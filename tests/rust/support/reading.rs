//! Sample boards, and helpers that drive the streaming `Reader`, for the tests of parsing.

use slidepath::ReadError;
use slidepath::notation::{ReadOptions, Reader, Request};

pub const A: &str = "4 1 3/7 0 6/5 2 8";
pub const B: &str = "1 2 3/4 5 6/0 7 8";
pub const SPIRAL: &str = "1 2 3/8 0 4/7 6 5";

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

/// Parses a text, and describes each result as `start`, `start -> goal` or the error's message.
pub fn outline(text: &str) -> Vec<String> {
    let results = read_in_pieces(text, &ReadOptions::default(), 7);
    let describe = |request: Request| match request.goal_is_given {
        true => format!("{} -> {}", request.start, request.goal),
        false => request.start.to_string(),
    };
    results
        .into_iter()
        .map(|result| result.map_or_else(|error| error.to_string(), describe))
        .collect()
}
