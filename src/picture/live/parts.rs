//! The parts of a frame that are searched when the whole of it shows no board.
//!
//! On a busy or large screen, other text and lines outnumber those of the game, which is read only
//! once most of them are cropped away.

use crate::picture::Placement;
use crate::picture::shapes::{Axis, PerAxis, Rectangle, Side, Span};

/// The shortest side of a part, in pixels. A frame too small for such parts has little room for
/// clutter, and is only searched whole.
const SMALLEST: f32 = 240.0;

/// A board must lie this many cells inside a part's cropped edge. Otherwise the crop might have
/// removed a row.
const CLEARANCE: f32 = 0.5;

/// Returns up to 11 overlapping parts of a frame: three that each cover half of its longer side,
/// and then eight smaller ones.
pub fn parts(frame: Rectangle) -> Vec<Rectangle> {
    let longer = if frame.aspect() >= 1.0 { Axis::X } else { Axis::Y };
    let mut parts = Vec::new();
    for (along, across) in [((0.5, 3), (1.0, 1)), ((0.4, 4), (0.7, 2))] {
        for one in spans(frame[longer], along) {
            for other in spans(frame[longer.other()], across) {
                parts.push(PerAxis::from_fn(|axis| if axis == longer { one } else { other }));
            }
        }
    }
    parts.retain(|part| part.x.length().min(part.y.length()) >= SMALLEST);
    parts
}

/// `count` spans that each cover a `share` of the whole, evenly spaced and on whole pixels.
fn spans(whole: Span, (share, count): (f32, usize)) -> Vec<Span> {
    let length = (whole.length() * share).floor();
    let stride = (whole.length() - length) / (count - 1).max(1) as f32;
    let starts = (0..count).map(|index| (stride * index as f32).round());
    starts.map(|start| Span::new(start, start + length)).collect()
}

/// Whether a board is well clear of every side where the part was cut from the frame. All three
/// are in the frame's pixels.
pub fn is_clear_of_cuts(board: &Placement, part: Rectangle, frame: Rectangle) -> bool {
    let clearance = CLEARANCE * board.lengths()[0] / board.size().width() as f32;
    let corners = board.corners().map(|[x, y]| PerAxis { x, y });
    Side::ALL.into_iter().all(|Side { axis, end }| {
        let cut = part[axis][end];
        let is_clear = |corner: &PerAxis<f32>| end.outwards() * (cut - corner[axis]) > clearance;
        cut == frame[axis][end] || corners.iter().all(is_clear)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::picture::shapes::Extent;
    use crate::puzzle::Size;

    #[test]
    fn a_small_board_is_clear_in_some_part_wherever_it_lies() {
        let frame = Rectangle::covering(Extent { x: 1281, y: 800 });
        for left in (0..1040).step_by(20).map(|left| left as f32) {
            let place = Rectangle { x: Span::new(left, left + 240.0), y: Span::new(300.0, 540.0) };
            let board = Placement::upright(place, Size::new(4, 4).unwrap());
            let clear =
                parts(frame).into_iter().filter(|&part| is_clear_of_cuts(&board, part, frame));
            assert!((1..11).contains(&clear.count()), "at {left}");
        }
    }
}
