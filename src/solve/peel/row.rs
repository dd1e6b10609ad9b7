//! Solves the top row of a board, which is one round of peeling.

use super::mover::{Corner, Mover};
use crate::puzzle::{Layout, Move};

/// Returns moves that solve the top row. The board must have at least three rows, and the blank's
/// home must be below the top row.
///
/// The last tile cannot be placed once all the others are fixed. So the last two are brought into
/// their [`Corner`], and placed together by a breadth-first search.
pub fn fix_top_row(layout: Layout) -> Vec<Move> {
    let width = layout.size.width();
    let (first, last) = (width - 2, width - 1);
    let mut mover = Mover::new(layout);
    for home in 0..first {
        mover.bring(home, home);
        mover.fixed[home] = true;
    }
    if !mover.layout.are_home(&[first, last]) {
        let corner: Corner = std::array::from_fn(|n| n / 2 * width + first + n % 2);
        mover.bring(last, last);
        mover.fixed[last] = true;
        mover.push(first, first, |cell| corner.contains(&cell));
        mover.rearrange(&corner, [first, last], |[_, a, b]| [a, b] == [first, last]);
    }
    mover.moves
}
