//! The kinds of token in an answer. `tokens` assigns them, and `words` looks up the kind of a word.

use crate::puzzle::Move;

/// What a [`MoveToken`](super::tokens::MoveToken) stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A direction as a word: `up`, `north`, `上`, `<Move.UP: 1>`.
    Direction(Move),
    /// A direction as a symbol: `←`, `^`.
    Arrow(Move),
    /// Directions as letters, each with an optional count: `llur`, `R2D`.
    Letters,
    /// A whole number. One too large for the type saturates.
    Number(usize),
    /// The number of a step: `Step 3`, `第3步`.
    Step(usize),
    /// A count of moves: `21 moves`, `共21步`.
    Total(usize),
    /// A number with a unit: `3 ms`, `1532 nodes`.
    Measure,
    /// A number that cannot be a tile: `0.02`, `10:30`, `3x3`, `-1`.
    Figure,
    /// A word that may be part of a move, but does not change it: `slide`, `the`, `tile`.
    Filler,
    /// A word that is usual in titles and statistics: `solution`, `found`, `depth`.
    Heading,
    /// Any other word or symbol.
    Unknown,
    /// The end of a label: `:` or `=`.
    Colon,
    /// Punctuation that promises another move: a comma, a semicolon or `->`.
    Comma,
    /// Other punctuation, spaces and markup. [`Tokens`](super::tokens::Tokens) skips these.
    Separator,
}
