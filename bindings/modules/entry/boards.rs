//! Reads the text that a user pastes into the page.

use serde::Serialize;
use slidepath::notation::{ReadErrorKind, ReadOptions, Request};
use slidepath::{ReadError, Size};
use slidepath_bindings::{Fault, to_js};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The most puzzles returned from one text. It is more than a user would choose among.
const MOST_PUZZLES: usize = 100;

/// Why a text is in doubt: in English, and as data from which the page can write its own words.
#[derive(Serialize, Tsify)]
pub struct TextQuestion {
    message: String,
    /// Its `found` lists the boards that were seen.
    fault: ReadError,
}

/// The puzzles that were found in a text.
#[derive(Serialize, Tsify)]
pub struct TextPuzzles {
    /// Up to 100 of the puzzles, and at least one. If `question` is set, they are only a guess.
    puzzles: Vec<Request>,
    /// How many puzzles the text holds in all.
    count: usize,
    #[tsify(optional)]
    question: Option<TextQuestion>,
}

/// Parses the puzzles in a text of any format. `width` and `height` give the shape of a flat list.
/// Throws if a puzzle has a mistake. If the text is only unclear, returns a guess and a question.
#[wasm_bindgen(js_name = readPuzzles)]
pub fn read_puzzles(
    text: &str,
    width: Option<usize>,
    height: Option<usize>,
) -> Result<Ts<TextPuzzles>, Fault> {
    let mut options = ReadOptions::default();
    options.size = width.zip(height).map(|(width, height)| Size::new(width, height)).transpose()?;
    let read = |options: &ReadOptions| {
        Request::read_all(text, options).into_iter().collect::<Result<Vec<_>, _>>()
    };

    let (mut puzzles, question) = match read(&options) {
        Ok(puzzles) => (puzzles, None),
        Err(fault) if fault.doubt().is_some() && !fault.found().is_empty() => {
            options.guess = true;
            (read(&options)?, Some(TextQuestion { message: fault.to_string(), fault }))
        }
        Err(fault) => return Err(fault.into()),
    };
    let count = puzzles.len();
    if count == 0 {
        return Err(ReadErrorKind::NoBoard.at(1).into());
    }
    puzzles.truncate(MOST_PUZZLES);
    Ok(to_js(&TextPuzzles { puzzles, count, question }))
}
