//! Long batches have a board a line, in bare numbers. Those need no tokens and no chooser, which
//! would take most of the time of solving a 3x3.

use crate::puzzle::{Board, Size};

#[derive(Default)]
pub struct Batch {
    /// How many of the last lines were each a whole board.
    length: usize,
}

impl Batch {
    /// The line's board, once more such lines have passed than any board has rows.
    pub fn next(&mut self, line: &str, given: Option<Size>) -> Option<Board> {
        let board = bare_board(line, given);
        self.length = if board.is_some() { self.length + 1 } else { 0 };
        board.filter(|_| self.length > Size::MAX_SIDE)
    }
}

fn bare_board(line: &str, given: Option<Size>) -> Option<Board> {
    let (mut tiles, mut rows) = (Vec::with_capacity(line.len()), None);
    for (height, row) in (1..).zip(line.split('/')) {
        for cell in row.split([' ', ',']).filter(|cell| !cell.is_empty()) {
            tiles.push(cell.parse().ok()?);
        }
        let width = rows.map_or(tiles.len(), |(width, _)| width);
        rows = Some((tiles.len() == width * height).then_some((width, height))?);
    }
    let size = match rows? {
        (cells, 1) => given.or(Size::new(cells.isqrt(), cells.isqrt()).ok()),
        (width, height) => {
            Size::new(width, height).ok().filter(|&size| given.unwrap_or(size) == size)
        }
    };
    Board::new(size?, &tiles).ok()
}
