//! Decides what each argument of `solve` is: a file, standard input, or a board written out.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use slidepath::notation::{ReadOptions, Request};

use crate::input::Source;

/// Returns the sources that the arguments name, in order.
pub fn of_arguments(arguments: &[PathBuf], options: &ReadOptions) -> Vec<Source> {
    if let Some(board) = unquoted_board(arguments, options) {
        return vec![Source::Argument(board)];
    }
    let source = |path: &PathBuf| match path.to_str() {
        Some(text) if !path.exists() && is_board(text, options) => Source::Argument(text.into()),
        _ => Source::named(path),
    };
    arguments.iter().map(source).collect()
}

/// Returns standard input as the only source. On a terminal, it first prompts for `wanted`.
pub fn standard_input(wanted: &str) -> Vec<Source> {
    if io::stdin().is_terminal() {
        let end = if cfg!(windows) { "Ctrl+Z and Enter" } else { "Ctrl+D" };
        eprintln!("Type or paste {wanted}, and then press {end} on a new line. Ctrl+C quits.");
    }
    vec![Source::StandardInput]
}

/// Whether an argument that names no file was meant as a board, even a mistyped one.
///
/// The parser cannot decide this alone, because it finds boards inside other text. It would solve
/// the name of the missing file `boards/123456708.txt`.
fn is_board(text: &str, options: &ReadOptions) -> bool {
    if !has_word(text) {
        return text.chars().filter(char::is_ascii_digit).count() >= 3;
    }
    let extension = Path::new(text).extension().and_then(|extension| extension.to_str());
    if extension.is_some_and(|extension| extension.chars().all(char::is_alphanumeric)) {
        return false;
    }
    let could_be_no_path = text.contains(['#', '{', '\n']) || text.contains("board=");
    could_be_no_path
        || Request::read(text, options)
            .is_ok_and(|request| request.is_variant() || text.contains(' '))
}

/// Whether the text has two letters in a row.
fn has_word(text: &str) -> bool {
    text.split(|letter: char| !letter.is_alphabetic()).any(|word| word.chars().count() >= 2)
}

/// Joins the arguments into one board, if they are an unquoted board that the shell split at its
/// spaces, as in `slidepath solve 1 2 3 4 5 6 0 7 8`.
fn unquoted_board(arguments: &[PathBuf], options: &ReadOptions) -> Option<String> {
    let mut parts = Vec::new();
    for path in arguments {
        parts.push(path.to_str().filter(|text| !has_word(text) && *text != "-" && !path.exists())?);
    }
    let text = parts.join(" ");
    (parts.len() > 1 && Request::read(&text, options).is_ok()).then_some(text)
}
