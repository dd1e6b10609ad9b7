//! Reads a whole frame, and passes over the boards in it that are not the puzzle.

use super::track::Track;
use crate::picture::{Clues, Doubt, Faces, PictureReading, Raster, read_picture};
use crate::puzzle::{Board, Goal};

/// The puzzle, a picture of its goal, and the caller's own board.
const MOST_BOARDS: usize = 3;

pub enum Sought {
    Board(Box<PictureReading>, Track),
    Doubtful(Faces),
    Own,
    Nothing,
}

/// Each board that is read is painted out, so that the next reading finds another.
pub fn seek(mut frame: Raster, clues: &Clues, own: &[Board], lost: Option<&Track>) -> Sought {
    let mut sought = Sought::Nothing;
    for _ in 0..MOST_BOARDS {
        let Ok(mut reading) = read_picture(&frame, clues) else { break };
        let (placement, is_alone) =
            (reading.placement, !reading.doubts.contains(&Doubt::SecondBoard));
        reading.doubts.retain(|&doubt| doubt != Doubt::SecondBoard);
        if own.iter().any(|board| shows(&reading, board)) {
            sought = if let Sought::Nothing = sought { Sought::Own } else { sought };
        } else if !is_picture_of_goal(&reading, lost) {
            sought = match (sought, reading.doubts.is_empty()) {
                // Nothing tells which of two puzzles is meant.
                (Sought::Board(..), true) => return Sought::Doubtful(reading.faces),
                (found @ Sought::Board(..), false) => found,
                (_, true) => {
                    let track = Track::new(&frame, &reading);
                    Sought::Board(reading.into(), track)
                }
                (_, false) => Sought::Doubtful(reading.faces),
            };
            if is_alone && (own.is_empty() || matches!(sought, Sought::Board(..))) {
                break;
            }
        }
        frame.paint_out(&placement);
    }
    sought
}

/// Pieces that look alike may be numbered otherwise. Any move would have moved the blank.
fn shows(reading: &PictureReading, board: &Board) -> bool {
    let differing = reading.board.tiles().iter().zip(board.tiles()).filter(|(a, b)| a != b).count();
    let is_sure_of_numbers = reading.faces == Faces::Numbers && reading.doubts.is_empty();
    let leeway = if is_sure_of_numbers { 0 } else { board.size().cells() / 3 };
    reading.board.size() == board.size()
        && reading.board.blank() == board.blank()
        && differing <= leeway
}

/// A solved board is the puzzle itself only where that was last seen.
fn is_picture_of_goal(reading: &PictureReading, lost: Option<&Track>) -> bool {
    let is_solved = reading
        .goal
        .as_ref()
        .map_or(Goal::name_of(&reading.board).is_some(), |goal| *goal == reading.board);
    let centre = reading.placement.projection()([0.5; 2]);
    is_solved && !lost.is_some_and(|track| track.placement.contains(centre))
}
