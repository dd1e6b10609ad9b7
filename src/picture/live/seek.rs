//! Searches a frame for the puzzle, skipping pictures of the goal and the caller's own board.

use super::parts::{is_clear_of_cuts, parts};
use super::track::Track;
use crate::picture::geometry::Vector;
use crate::picture::shapes::Rectangle;
use crate::picture::{Clues, Doubt, Faces, PictureReading, Placement, Raster, read_picture};
use crate::puzzle::{Board, Goal};

/// The most boards read in one search: the puzzle, a picture of its goal, and the caller's own.
const MOST_BOARDS: usize = 3;

/// How many parts are searched in each frame. More would find a game sooner, and slow each frame.
const PARTS_PER_FRAME: usize = 2;

/// The result of searching a frame.
pub enum Sought {
    /// One puzzle was read without doubts, and can be tracked.
    Board(Box<PictureReading>, Track),
    /// A board was found, but its reading has doubts.
    Doubtful(Faces),
    /// Two puzzles were found, and nothing shows which the user means.
    Several(Faces),
    /// Only a board that the caller's own window shows was found.
    Own,
    Nothing,
}

/// Searches frames for the puzzle. It remembers which cropped part to try next, so that successive
/// frames cover all the parts.
#[derive(Default)]
pub struct Seeker {
    /// The index of the part to search next.
    next_part: usize,
}

impl Seeker {
    /// Searches the whole frame for the puzzle and, if that fails, the next few parts of the frame.
    /// `lost` is the board that was being followed, if there was one.
    pub fn seek(
        &mut self,
        mut frame: Raster,
        clues: &Clues,
        own: &[Board],
        lost: Option<&Track>,
    ) -> Sought {
        let parts = parts(frame.bounds());
        let mut sought = seek_in(&mut frame, None, clues, own, lost);
        if matches!(sought, Sought::Board(..) | Sought::Several(_)) {
            return sought;
        }
        for _ in 0..PARTS_PER_FRAME.min(parts.len()) {
            let part = parts[self.next_part % parts.len()];
            match seek_in(&mut frame, Some(part), clues, own, lost) {
                // Leave `next_part` unchanged, so that the next search tries this part first.
                found @ Sought::Board(..) => return found,
                Sought::Own if matches!(sought, Sought::Nothing) => sought = Sought::Own,
                _ => {}
            }
            self.next_part = (self.next_part + 1) % parts.len();
        }
        sought
    }
}

/// Reads a whole frame.
///
/// In a still picture, an oblong board at the edge may be a square one that was cropped. A shared
/// window often ends where its board does, so here that shape is accepted if the pieces make a
/// whole picture and their seams do not run on.
fn read_whole(frame: &Raster, clues: &Clues) -> Option<PictureReading> {
    let reading = read_picture(frame, clues).ok()?;
    if reading.faces == Faces::Pieces && reading.doubts == [Doubt::CutOff] {
        return read_picture(frame, &Clues { expected: reading.goal.as_ref(), ..*clues }).ok();
    }
    Some(reading)
}

/// Reads one part of a frame, and gives the board's placement in the whole frame.
fn read_part(frame: &Raster, part: Rectangle, clues: &Clues) -> Option<PictureReading> {
    let mut reading = read_picture(&frame.cropped(part), clues).ok()?;
    let in_frame = |corner| (Vector::from(corner) + part.top_left()).into();
    let corners = reading.placement.corners().map(in_frame);
    reading.placement = Placement::possibly_mirrored(corners, reading.placement.size()).ok()?;
    is_clear_of_cuts(&reading.placement, part, frame.bounds()).then_some(reading)
}

/// Searches a part of the frame, or all of it. Each board that is read is painted out, so that the
/// next reading finds another.
fn seek_in(
    frame: &mut Raster,
    part: Option<Rectangle>,
    clues: &Clues,
    own: &[Board],
    lost: Option<&Track>,
) -> Sought {
    let mut sought = Sought::Nothing;
    for _ in 0..MOST_BOARDS {
        let reading = match part {
            Some(part) => read_part(frame, part, clues),
            None => read_whole(frame, clues),
        };
        let Some(mut reading) = reading else { break };
        let placement = reading.placement;
        let is_alone = !reading.doubts.contains(&Doubt::SecondBoard);
        reading.doubts.retain(|&doubt| doubt != Doubt::SecondBoard);
        if own.iter().any(|board| shows(&reading, board)) {
            if matches!(sought, Sought::Nothing) {
                sought = Sought::Own;
            }
        } else if !is_picture_of_goal(&reading, lost) {
            sought = match (sought, reading.doubts.is_empty()) {
                (Sought::Board(..), true) => return Sought::Several(reading.faces),
                (found @ Sought::Board(..), false) => found,
                (_, true) => {
                    let track = Track::new(frame, &reading);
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

/// Whether a reading shows `board`. The blank must be on the same cell, since a move always moves
/// it. Unless the reading is of numbers and has no doubts, a third of the cells may differ, because
/// pieces that look alike may have been numbered differently.
fn shows(reading: &PictureReading, board: &Board) -> bool {
    let differing = reading.board.tiles().iter().zip(board.tiles()).filter(|(a, b)| a != b).count();
    let is_sure_of_numbers = reading.faces == Faces::Numbers && reading.doubts.is_empty();
    let leeway = if is_sure_of_numbers { 0 } else { board.size().cells() / 3 };
    reading.board.size() == board.size()
        && reading.board.blank() == board.blank()
        && differing <= leeway
}

/// Whether a reading is a picture of the goal: a solved board that does not lie where the puzzle
/// was last seen.
fn is_picture_of_goal(reading: &PictureReading, lost: Option<&Track>) -> bool {
    let is_solved = match &reading.goal {
        Some(goal) => *goal == reading.board,
        None => Goal::name_of(&reading.board).is_some(),
    };
    let centre = reading.placement.projection()([0.5; 2]);
    is_solved && !lost.is_some_and(|track| track.placement.contains(centre))
}
