//! The input and output of the picture reader: the caller's clues, the reading and its doubts.

use super::{Placement, Raster};
use crate::puzzle::{Board, Cell, Size};

/// What is known about a picture before it is read.
#[derive(Clone, Copy, Default)]
#[non_exhaustive]
pub struct Clues<'a> {
    /// The board's size, if the user has said it.
    pub size: Option<Size>,
    /// Where the board lies, if the user has marked it. Its size takes precedence over `size`.
    pub placement: Option<Placement>,
    /// The goal that the user has in mind. When two readings are nearly as likely, the reader
    /// prefers this goal's size and blank position.
    pub expected: Option<&'a Board>,
    /// The picture that the pieces make, or a picture of the solved puzzle.
    pub finished: Option<&'a Raster>,
    /// The finished pictures of earlier puzzles. If `finished` is `None`, the reader tries to match
    /// the pieces to these.
    pub remembered: &'a [Raster],
}

/// What the tiles of a pictured board show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "unstable",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
pub enum Faces {
    /// Numbers. They are given as they are, even if the board cannot be solved.
    Numbers,
    /// Pieces of an image, which are numbered by their homes. The board may be unsolvable.
    Pieces,
}

/// What the user should check before trusting a reading.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(
    feature = "unstable",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its variant")]
pub enum Doubt {
    #[error("the board may be cut off by the edge of the picture")]
    CutOff,
    #[error("the board may have another size")]
    Size,
    #[error("the picture holds more than one board")]
    SecondBoard,
    #[error("the finished picture does not match the tiles")]
    FinishedDiffers,
    #[error("the pieces do not fit together")]
    PoorFit,
    #[error("the pieces may make another picture")]
    Layout,
    #[error("the blank may be on another cell")]
    Blank,
    #[error("some tiles could not be told for certain")]
    Tiles,
    #[error("the picture is mirrored, as from a selfie camera, and was flipped back")]
    Mirrored,
    #[error("the tiles fill the board with no gap, so it may have a pocket outside the grid")]
    NoGap,
    #[error(
        "the cell without a number looks like a tile, so the toy may have a pocket outside the grid"
    )]
    LogoTile,
    #[error("one tile stands alone beside the others, so it may be in a pocket")]
    TileInPocket,
}

/// A board as read from a picture.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "unstable", derive(serde::Serialize, tsify::Tsify))]
#[non_exhaustive]
pub struct PictureReading {
    /// Whether numbers were read, or pieces were matched.
    pub faces: Faces,
    /// Where the board lies.
    pub placement: Placement,
    /// The tiles.
    pub board: Board,
    /// For pieces, the tiles in order, with the blank on its home. For numbers, the board in the
    /// finished picture, if that was given and shows numbers too.
    #[cfg_attr(feature = "unstable", tsify(optional))]
    pub goal: Option<Board>,
    /// What the user should check, the most serious first. Empty if the reader is sure.
    pub doubts: Vec<Doubt>,
    /// The cells that may hold another tile.
    pub doubtful: Vec<Cell>,
    /// For pieces: groups of cells whose pieces look the same. The pieces of a group are
    /// interchangeable in the goal.
    pub identical: Vec<Vec<Cell>>,
    /// With [`Doubt::SecondBoard`]: every different board in the picture, in reading order.
    pub boards: Vec<Board>,
    /// Which of [`Clues::remembered`] the pieces were matched to.
    #[cfg_attr(feature = "unstable", tsify(optional))]
    pub remembered: Option<usize>,
}

impl PictureReading {
    /// A sentence that names each doubt, if there are any.
    pub fn warning(&self) -> Option<String> {
        let width = self.board.size().width();
        let place = |cell: &Cell| format!("row {} column {}", cell / width + 1, cell % width + 1);
        let places: Vec<_> = self.doubtful.iter().map(place).collect();
        let doubts = self.doubts.iter().map(|doubt| match doubt {
            Doubt::Tiles if places.len() <= 6 => format!("{doubt} ({})", places.join(", ")),
            _ => doubt.to_string(),
        });
        let doubts: Vec<_> = doubts.collect();
        (!doubts.is_empty()).then(|| format!("the reading is in doubt: {}", doubts.join("; ")))
    }
}
