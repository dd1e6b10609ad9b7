//! Boards, goals, moves and links, to and from text.

mod answers;
mod boards;
mod input;
mod link;
mod moves;
mod settings;

pub use answers::WrittenAnswer;
pub(crate) use answers::WrittenMove;
pub use boards::{Assumption, ReadError, ReadErrorKind};
pub use input::{BoardReader, Reading};
pub use link::{Game, LinkError};
#[cfg(feature = "unstable")]
pub(crate) use moves::serialize_moves;
pub use moves::{
    MAX_MOVES, MovesError, blank_letters, plain_letters, read_tile_letters, tile_letter,
    tile_letters,
};
pub use settings::SettingError;

/// Users' text as an error quotes it: short, and free of control characters.
fn excerpt(text: &str) -> String {
    const LONGEST: usize = 24;
    let printable = text.chars().map(|c| if c.is_control() { '\u{fffd}' } else { c });
    let ellipsis = text.chars().nth(LONGEST).map(|_| '…');
    printable.take(LONGEST).chain(ellipsis).collect()
}
