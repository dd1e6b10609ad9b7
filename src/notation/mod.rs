//! Parses and formats boards, goals, moves and links.
//!
//! [`Request::read`] parses one puzzle from a text, and a [`Reader`] parses a stream of puzzles.
//! Both accept links, JSON, CSV, and boards in plain text or prose. An ambiguous text is refused,
//! and the [`ReadError`] lists the boards that were found in it. [`WrittenAnswer`] parses someone's
//! moves. The grammar is in `docs/reference/notation.md`.
//!
//! ```
//! use slidepath::notation::{ReadOptions, Request};
//!
//! let options = ReadOptions::default();
//! let request = Request::read("283104765 -> 123804765", &options)?;
//! assert_eq!(request.goal.to_string(), "1 2 3/8 0 4/7 6 5");
//!
//! let question = Request::read("283104765, 123804765", &options).unwrap_err();
//! assert_eq!(question.found().len(), 2);
//! # Ok::<(), slidepath::ReadError>(())
//! ```

mod answers;
mod error;
mod finder;
mod formats;
mod labelled;
mod lines;
mod link;
mod link_search;
mod moves;
mod options;
mod plain;
mod printed;
mod reader;
mod request;
mod settings;

pub use answers::WrittenAnswer;
pub(crate) use answers::WrittenMove;
pub use error::{Doubt, ReadError, ReadErrorKind};
#[cfg(feature = "unstable")]
pub(crate) use finder::text_after_boards;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use formats::csv::looks_like_a_formula;
pub use link::LinkError;
#[cfg(feature = "unstable")]
pub(crate) use moves::serialize_moves;
pub use moves::{
    MAX_MOVES, MovesError, blank_letters, plain_letters, read_tile_letters, tile_letter,
    tile_letters,
};
pub use options::{Format, ReadOptions};
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use printed::{CONTINUATION_MARK, STEP_MARK};
pub use reader::Reader;
pub use request::{Id, Request};
pub use settings::{NotADistance, SettingError, read_distances};

/// The limit on the text of one board. It is also how much of an input decides its format.
const MAX_BOARD_BYTES: usize = 64 * 1024;
const TOO_LONG: ReadErrorKind = ReadErrorKind::TooLong { kibibytes: MAX_BOARD_BYTES / 1024 };

/// The limit on the length of one record, which bounds the memory used. It has room for a link or
/// an answer with a million moves.
const MAX_RECORD_BYTES: usize = 8 << 20;

/// Shortens a user's text and replaces its control characters, so that an error can quote it.
fn excerpt(text: &str) -> String {
    const LONGEST: usize = 24;
    let printable = text.chars().map(|c| if c.is_control() { '\u{fffd}' } else { c });
    let ellipsis = text.chars().nth(LONGEST).map(|_| '…');
    printable.take(LONGEST).chain(ellipsis).collect()
}
