//! The standard goals, their names, and the board that each gives at a particular size.

use super::{BLANK, Board, Cell, Move, PuzzleError, Size, Tile};

/// The arrangement to reach: a named one, which exists at every size, or any board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// The tiles in order, then the blank.
    #[default]
    BlankLast,
    /// The blank, then the tiles in order.
    BlankFirst,
    /// Clockwise from the top left, with the blank where the spiral ends.
    Spiral,
    /// A custom goal: exactly this board.
    Board(Board),
}

impl Goal {
    pub(crate) const NAMED: [(&str, Goal); 3] = [
        ("blank-last", Goal::BlankLast),
        ("blank-first", Goal::BlankFirst),
        ("spiral", Goal::Spiral),
    ];

    /// The goal names that command-line flags and links accept, starting with the default.
    #[cfg(feature = "unstable")]
    pub fn names() -> impl Iterator<Item = &'static str> {
        Self::NAMED.into_iter().map(|(name, _)| name)
    }

    /// Looks a goal up by its name, ignoring case.
    #[cfg_attr(feature = "unstable", visibility::make(pub))]
    pub(crate) fn named(name: &str) -> Option<Goal> {
        let mut named = Self::NAMED.into_iter();
        named.find(|(other, _)| other.eq_ignore_ascii_case(name)).map(|(_, goal)| goal)
    }

    /// Returns the goal as a board of this size. Fails if it is a custom goal of another size.
    pub fn board(&self, size: Size) -> Result<Board, PuzzleError> {
        match self {
            Goal::BlankLast => Ok(Self::with_blank_at(size, size.cells() - 1)),
            Goal::BlankFirst => Ok(Self::with_blank_at(size, 0)),
            Goal::Spiral => Ok(Board::from_permutation(size, spiral(size))),
            Goal::Board(board) if board.size() == size => Ok(board.clone()),
            Goal::Board(board) => {
                Err(PuzzleError::SizeMismatch { start: size, goal: board.size() })
            }
        }
    }

    /// Returns the board with the blank on `cell`, and the tiles in rising order on the other
    /// cells. If `cell` is off the board, the blank goes on the last cell.
    #[cfg_attr(feature = "unstable", visibility::make(pub))]
    pub(crate) fn with_blank_at(size: Size, cell: Cell) -> Board {
        let mut tiles = Vec::with_capacity(size.cells());
        tiles.extend(1..size.cells() as Tile);
        tiles.insert(cell.min(tiles.len()), BLANK);
        Board::from_permutation(size, tiles)
    }

    /// Returns the name of the standard goal that equals this board, if there is one.
    #[cfg_attr(feature = "unstable", visibility::make(pub))]
    pub(crate) fn name_of(board: &Board) -> Option<&'static str> {
        let mut named = Self::NAMED.into_iter();
        named.find(|(_, goal)| goal.board(board.size()).as_ref() == Ok(board)).map(|(name, _)| name)
    }
}

/// Numbers the cells clockwise from the top left, turning at each edge or numbered cell. The last
/// cell reached stays blank.
fn spiral(size: Size) -> Vec<Tile> {
    let mut tiles = vec![BLANK; size.cells()];
    let mut cell: Cell = 0;
    let mut tile = 1;
    for direction in [Move::Right, Move::Down, Move::Left, Move::Up].into_iter().cycle() {
        while let Some(next) = size.neighbour(cell, direction).filter(|&next| tiles[next] == BLANK)
        {
            tiles[cell] = tile;
            cell = next;
            tile += 1;
        }
        if usize::from(tile) == size.cells() {
            break;
        }
    }
    tiles
}
