//! [`Board`], a validated arrangement of tiles, and the errors for numbers that do not make one.
//!
//! The methods for identical tiles and walls are in `labels.rs`.

use std::sync::Arc;

use super::{Cell, IllegalMove, Label, Move, Run, Size};

/// A tile's number.
pub type Tile = u16;

/// The number that stands for the blank in a list of tiles.
pub const BLANK: Tile = 0;

/// An arrangement of tiles: each number from 1 up once, and one blank.
///
/// The tiles may also have [labels](Board::from_labels), which make some of them identical or
/// walls.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    tiles: Vec<Tile>,
    blank: Cell,
    /// The label of each tile, indexed by tile number. It is `None` for an ordinary board.
    pub(super) labels: Option<Arc<[Label]>>,
}

/// Why some numbers do not make a board. Tile 0 stands for the blank.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "unstable", derive(serde::Serialize, tsify::Tsify), serde(tag = "kind"))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its variant")]
pub enum BoardError {
    #[error("{width}x{height} is past the limit: sides go from 2 to 32")]
    SideOutOfRange { width: usize, height: usize },
    #[error("a {size} board has {} cells, but there are {found}{}", size.cells(), missing_tiles(missing))]
    WrongTileCount { size: Size, found: usize, missing: Vec<Tile> },
    #[error("{tile} is too large for a {size} board, and {} is missing", tile_name(*missing))]
    TileOutOfRange { tile: u32, cell: Cell, size: Size, missing: Tile },
    #[error("{} appears twice and {} is missing", tile_name(*tile), tile_name(*missing))]
    RepeatedTile { tile: Tile, first: Cell, second: Cell, missing: Tile },
}

fn tile_name(tile: Tile) -> String {
    if tile == BLANK { "the blank".into() } else { tile.to_string() }
}

/// Returns the tiles of a board of this size that are not among the numbers, with 0 for the blank.
pub fn absent_tiles<N: Copy + Into<u32>>(size: Size, numbers: &[N]) -> Vec<Tile> {
    let mut is_present = vec![false; size.cells()];
    for &number in numbers {
        if let Some(is_present) = is_present.get_mut(number.into() as usize) {
            *is_present = true;
        }
    }
    (0..size.cells() as Tile).filter(|&tile| !is_present[usize::from(tile)]).collect()
}

/// Formats the end of an error message, such as `: 6 and 7 are missing`. Returns an empty string
/// for no tiles, or for more than eight.
pub fn missing_tiles(tiles: &[Tile]) -> String {
    let names: Vec<String> = tiles.iter().map(|&tile| tile_name(tile)).collect();
    match &names[..] {
        [only] => format!(": {only} is missing"),
        [others @ .., last] if others.len() < 8 => {
            format!(": {} and {last} are missing", others.join(", "))
        }
        _ => String::new(),
    }
}

impl Board {
    /// Builds a board from its tiles, given row by row with 0 for the blank. Fails unless each
    /// number from 0 to `size.cells() - 1` appears exactly once.
    pub fn new(size: Size, tiles: &[Tile]) -> Result<Board, BoardError> {
        Self::from_numbers(size, tiles)
    }

    /// Like [`Board::new`], but accepts wider integers, so that an error can quote a number that is
    /// too large for a [`Tile`].
    pub(crate) fn from_numbers<N: Copy + Into<u32>>(
        size: Size,
        numbers: &[N],
    ) -> Result<Board, BoardError> {
        if numbers.len() != size.cells() {
            let missing = absent_tiles(size, numbers);
            return Err(BoardError::WrongTileCount { size, found: numbers.len(), missing });
        }
        let missing = || absent_tiles(size, numbers).first().copied().unwrap_or(BLANK);
        let mut cell_of = vec![None; size.cells()];
        for (cell, tile) in numbers.iter().map(|&n| n.into()).enumerate() {
            let Some(slot) = cell_of.get_mut(tile as usize) else {
                return Err(BoardError::TileOutOfRange { tile, cell, size, missing: missing() });
            };
            if let Some(first) = slot.replace(cell) {
                let (tile, second) = (tile as Tile, cell);
                return Err(BoardError::RepeatedTile { tile, first, second, missing: missing() });
            }
        }
        Ok(Self::from_permutation(size, numbers.iter().map(|&n| n.into() as Tile).collect()))
    }

    /// Builds a board without validation. The caller guarantees that the tiles are a permutation.
    pub(crate) fn from_permutation(size: Size, tiles: Vec<Tile>) -> Board {
        let blank = tiles.iter().position(|&tile| tile == BLANK).expect("a permutation has a 0");
        Board { size, tiles, blank, labels: None }
    }

    /// The board's width and height.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The tiles row by row, with 0 for the blank.
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    pub(crate) fn blank(&self) -> Cell {
        self.blank
    }

    /// Returns each tile's cell, indexed by tile number.
    pub(crate) fn cells_by_tile(&self) -> Vec<Cell> {
        let mut cells = vec![0; self.tiles.len()];
        for (cell, &tile) in self.tiles.iter().enumerate() {
            cells[usize::from(tile)] = cell;
        }
        cells
    }

    /// Makes a move, and returns the tile that slid. If no tile can slide that way, returns `None`
    /// and leaves the board unchanged.
    pub fn slide(&mut self, slide: Move) -> Option<Tile> {
        let source = self.size.source(self.blank, slide).filter(|&cell| !self.is_wall(cell))?;
        let tile = self.tiles[source];
        self.tiles.swap(source, self.blank);
        self.blank = source;
        Some(tile)
    }

    /// Makes the moves in order, and returns the tiles that slid. Stops with an error at the first
    /// illegal move, and the moves before it stay made.
    pub fn play(&mut self, moves: &[Move]) -> Result<Vec<Tile>, IllegalMove> {
        let mut tiles = Vec::with_capacity(moves.len());
        for (number, &direction) in (1..).zip(moves) {
            tiles.push(self.slide(direction).ok_or(IllegalMove { number, direction })?);
        }
        Ok(tiles)
    }

    /// Returns the moves that push the tile on `cell` towards the blank, along with the tiles
    /// between them. The list is empty unless the cell is in the blank's row or column, with no
    /// wall in the way.
    #[cfg(feature = "unstable")]
    pub fn run_from(&self, cell: Cell) -> Vec<Move> {
        let run = Run::between(self.size, self.blank, cell).filter(|_| cell < self.tiles.len());
        Run::spelled_out(run.filter(|&run| self.allows(run)))
    }

    /// Whether the run is legal: it neither leaves the board nor moves a wall.
    pub(crate) fn allows(&self, run: Run) -> bool {
        let mut board = self.clone();
        run.moves().all(|slide| board.slide(slide).is_some())
    }

    /// Returns the board with two tiles swapped. Neither may be the blank. The swap flips the
    /// parity, so the result can reach exactly the goals that this board cannot.
    pub(crate) fn with_exchanged(&self, [a, b]: [Tile; 2]) -> Board {
        let (mut board, cells) = (self.clone(), self.cells_by_tile());
        board.tiles.swap(cells[usize::from(a)], cells[usize::from(b)]);
        board
    }
}

#[cfg(feature = "unstable")]
impl serde::Serialize for Board {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeStruct;
        let mut board = serializer.serialize_struct("Board", 4)?;
        board.serialize_field("width", &self.size.width())?;
        board.serialize_field("height", &self.size.height())?;
        board.serialize_field("tiles", &self.tiles)?;
        if let Some(labels) = &self.labels {
            board.serialize_field("labels", &labels[..])?;
        }
        board.end()
    }
}
