//! Follows a board through the frames of a camera or a screen.
//!
//! [`Watcher`] first searches whole frames for a board (`seek`), which is slow. It then reads only
//! that board's cells in each frame (`track`), and infers the moves that were made (`way`).
//! `docs/design/watching.md` explains the method.

mod parts;
mod seek;
mod track;
mod way;

use seek::{Seeker, Sought};
use track::{Miss, Track};
pub use way::way_between;

use super::{Clues, Faces, PictureReading, Raster};
use crate::puzzle::Board;

/// A new reading is reported once this many further frames confirm it. More frames would reject
/// more passing misreadings, but delay the start.
const CONFIRMATIONS: usize = 2;

/// How many missed frames pass between searches of the whole frame, which are slow. The search is
/// less frequent while only some tiles are hidden.
const MISSES_WHEN_LOST: usize = 4;
const MISSES_WHEN_HIDDEN: usize = 24;

/// What one frame showed.
#[derive(Clone, Debug)]
#[cfg_attr(
    feature = "unstable",
    derive(serde::Serialize, tsify::Tsify),
    serde(tag = "kind", rename_all = "kebab-case")
)]
#[non_exhaustive]
#[allow(
    clippy::large_enum_variant,
    reason = "one is returned for each frame, and none is stored in bulk"
)]
pub enum Sight {
    /// No board was found, or the board is not confirmed yet.
    Nothing,
    /// A board that cannot be read for certain.
    Doubtful {
        /// What its tiles show.
        faces: Faces,
    },
    /// The only board found matches what the caller's own window shows. It may be that window, or a
    /// real puzzle in the same position.
    Own,
    /// A board has just been confirmed, for the first time or after it was lost.
    Found {
        /// The reading, which has no doubts. Its placement is where the board lies in this frame.
        reading: PictureReading,
    },
    /// The tracked board is visible, with every tile at rest.
    Clear {
        /// The board's position in this frame.
        board: Board,
    },
    /// The tracked board is still there, but a tile is sliding or covered.
    Hidden,
}

/// Finds a board in a series of frames, and then follows its moves.
#[derive(Default)]
pub struct Watcher {
    seeker: Seeker,
    track: Option<Track>,
    /// An unconfirmed reading, its track, and how many frames have confirmed it so far.
    trial: Option<(PictureReading, Track, usize)>,
    /// Frames in a row that the track could not explain.
    misses: usize,
    /// What to report while the board is lost: the result of the last search of a whole frame, if
    /// that found only a doubtful board or the caller's own.
    otherwise: Option<Sight>,
}

impl Watcher {
    /// Analyses the next frame. If the caller's own window may be in the frame, `own` lists the
    /// boards that the window has recently shown, so that they are not taken for the puzzle.
    pub fn see(&mut self, frame: Raster, clues: &Clues, own: &[Board]) -> Sight {
        let miss = match self.track.as_mut().map(|track| track.follow(&frame)) {
            Some(Ok(board)) => {
                self.trial = None;
                self.misses = 0;
                self.otherwise = None;
                return Sight::Clear { board };
            }
            Some(Err(miss)) => miss,
            None => Miss::Lost,
        };
        self.misses += 1;
        let period = if miss == Miss::Lost { MISSES_WHEN_LOST } else { MISSES_WHEN_HIDDEN };
        if let Some(reading) = self.confirm(&frame) {
            return Sight::Found { reading };
        }
        if self.trial.is_none() && (self.track.is_none() || self.misses.is_multiple_of(period)) {
            self.otherwise = match self.seeker.seek(frame, clues, own, self.track.as_ref()) {
                Sought::Board(reading, track) => {
                    self.trial = Some((*reading, track, 0));
                    None
                }
                Sought::Doubtful(faces) | Sought::Several(faces) => Some(Sight::Doubtful { faces }),
                Sought::Own => Some(Sight::Own),
                Sought::Nothing => None,
            };
        }
        match miss {
            Miss::Hidden => Sight::Hidden,
            Miss::Lost => self.otherwise.clone().unwrap_or(Sight::Nothing),
        }
    }

    /// Checks the unconfirmed reading in `trial` against this frame. Returns the reading once
    /// enough frames have confirmed it, and discards it if this frame does not show its board.
    fn confirm(&mut self, frame: &Raster) -> Option<PictureReading> {
        let (mut reading, mut track, count) = self.trial.take()?;
        reading.board = track.follow(frame).ok()?;
        if count + 1 < CONFIRMATIONS {
            self.trial = Some((reading, track, count + 1));
            return None;
        }
        reading.placement = track.placement;
        self.track = Some(track);
        self.misses = 0;
        Some(reading)
    }
}
