use super::mover::{Corner, Mover};
use crate::puzzle::{Layout, Move};

/// Brings the top row home, on a board of three rows or more whose blank belongs lower down.
/// The last two tiles go in together, by the shortest way within their corner.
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
