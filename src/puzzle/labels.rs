//! Boards whose cells carry labels: identical tiles, walls, and goal cells that take any tile.
//!
//! A labelled board still stores its tiles as a permutation of numbers, and adds a label for each
//! tile. A wall is stored as a tile that never moves. `docs/guides/variants.md` describes the
//! puzzles that labels allow.

use std::fmt;
use std::sync::Arc;

use super::{BLANK, Board, Cell, Goal, Size, Tile};

/// What stands on a cell.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Label {
    /// The blank. Written `_`.
    Blank,
    /// A cell that no tile enters. Written `=`.
    Wall,
    /// In a goal, a cell on which any tile may end. Written `?`.
    Any,
    /// A tile. Tiles with equal texts are interchangeable.
    Text(Arc<str>),
}

impl Label {
    /// The label as it is written.
    pub fn as_str(&self) -> &str {
        match self {
            Label::Blank => "_",
            Label::Wall => "=",
            Label::Any => "?",
            Label::Text(text) => text,
        }
    }

    /// Parses a tile's text as a positive integer. Returns `None` for any other label, including
    /// `0`, `07` and `+7`.
    fn number(&self) -> Option<usize> {
        let Label::Text(text) = self else { return None };
        text.parse().ok().filter(|_| !text.starts_with(['0', '+']))
    }
}

/// Reads `_` as the blank, `=` and `#` as walls, `?` as any tile, and all else as a tile's text.
impl From<&str> for Label {
    fn from(text: &str) -> Label {
        match text {
            "_" => Label::Blank,
            "=" | "#" => Label::Wall,
            "?" => Label::Any,
            _ => Label::Text(text.into()),
        }
    }
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

#[cfg(feature = "unstable")]
impl serde::Serialize for Label {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}

/// Why some labels do not make a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its variant")]
pub enum LabelError {
    #[error("a {size} board has {} cells, but there are {found}", size.cells())]
    WrongCount { size: Size, found: usize },
    #[error("the board has no blank: write it as “_”")]
    NoBlank,
    #[error(
        "the board has {blanks} blanks, and puzzles with several blanks or with large blocks, \
         such as Klotski, are not supported"
    )]
    SeveralBlanks { blanks: usize },
}

impl Board {
    /// Builds a board from its labels, given row by row.
    ///
    /// There must be exactly one blank, except that a goal with a [`Label::Any`] may have none. If
    /// the other labels are the numbers 1, 2, 3, … once each, the result is an ordinary board, for
    /// which [`is_labelled`](Board::is_labelled) is false.
    pub fn from_labels(size: Size, labels: &[Label]) -> Result<Board, LabelError> {
        if labels.len() != size.cells() {
            return Err(LabelError::WrongCount { size, found: labels.len() });
        }
        let blanks = labels.iter().filter(|&label| *label == Label::Blank).count();
        if blanks > 1 {
            return Err(LabelError::SeveralBlanks { blanks });
        }
        let find = |wanted: Label| labels.iter().position(|label| *label == wanted);
        let blank = find(Label::Blank).or(find(Label::Any)).ok_or(LabelError::NoBlank)?;

        let tiles = numbered(labels, blank);
        let mut by_tile = vec![Label::Blank; labels.len()];
        for (&tile, label) in tiles.iter().zip(labels) {
            by_tile[usize::from(tile)] = label.clone();
        }
        let is_ordinary =
            blanks == 1 && (1..labels.len()).all(|tile| by_tile[tile].number() == Some(tile));
        let mut board = Board::from_permutation(size, tiles);
        board.labels = (!is_ordinary).then(|| by_tile.into());
        Ok(board)
    }

    /// Attaches labels that are indexed by tile number, to rebuild a serialised board. Returns
    /// `None` unless there is one label for each tile, tile 0 is [`Label::Blank`] or
    /// [`Label::Any`], and no other tile is the blank.
    #[cfg(feature = "unstable")]
    pub fn with_tile_labels(mut self, labels: Vec<Label>) -> Option<Board> {
        let (first, others) = labels.split_first()?;
        let is_sound = labels.len() == self.size().cells()
            && matches!(first, Label::Blank | Label::Any)
            && !others.contains(&Label::Blank);
        self.labels = Some(labels.into());
        is_sound.then_some(self)
    }

    /// Makes the tiles of each group identical on an ordinary board, by labelling them all with the
    /// group's lowest number.
    pub(crate) fn with_identical(mut self, groups: &[Vec<Tile>]) -> Board {
        if groups.is_empty() {
            return self;
        }
        let tiles = 0..self.size().cells() as Tile;
        let mut labels: Vec<Label> = tiles.map(|tile| self.label(tile)).collect();
        for group in groups {
            let Some(&lowest) = group.iter().min() else { continue };
            for &tile in group {
                labels[usize::from(tile)] = self.label(lowest);
            }
        }
        self.labels = Some(labels.into());
        self
    }

    /// Whether the board has labels. An ordinary board, which is a full rectangle of the numbers 1,
    /// 2, 3, … and a blank, has none.
    pub fn is_labelled(&self) -> bool {
        self.labels.is_some()
    }

    /// Returns the label of one of the board's [tiles](Board::tiles). On an ordinary board, the
    /// label is the tile's number, or [`Label::Blank`] for tile 0.
    pub fn label(&self, tile: Tile) -> Label {
        match self.labels.as_ref().and_then(|labels| labels.get(usize::from(tile))) {
            Some(label) => label.clone(),
            None if tile == BLANK => Label::Blank,
            None => Label::Text(tile.to_string().into()),
        }
    }

    pub(crate) fn label_at(&self, cell: Cell) -> Label {
        self.label(self.tiles()[cell])
    }

    /// The labels row by row.
    pub fn labels(&self) -> Vec<Label> {
        self.tiles().iter().map(|&tile| self.label(tile)).collect()
    }

    pub(crate) fn is_wall(&self, cell: Cell) -> bool {
        let Some(labels) = &self.labels else { return false };
        matches!(labels[usize::from(self.tiles()[cell])], Label::Wall)
    }

    /// Whether this board is solved: every cell has the same label as in `goal`. A [`Label::Any`]
    /// in the goal matches any tile or the blank, but not a wall.
    pub fn meets(&self, goal: &Board) -> bool {
        if !self.is_labelled() && !goal.is_labelled() {
            return self == goal;
        }
        let is_met = |cell| match goal.label_at(cell) {
            Label::Any => !self.is_wall(cell),
            wanted => self.label_at(cell) == wanted,
        };
        self.size() == goal.size() && (0..self.size().cells()).all(is_met)
    }

    /// Returns the goal to use when none is given: the tiles in rising order, with the blank in the
    /// pocket if there is one, or else in the last cell that is not a wall.
    ///
    /// Returns `None` if the tiles are not distinct numbers, or if the board has labels but no
    /// walls.
    pub fn default_goal(&self) -> Option<Board> {
        let size = self.size();
        if !self.is_labelled() {
            return Goal::BlankLast.board(size).ok();
        }
        let open: Vec<Cell> = (0..size.cells()).filter(|&cell| !self.is_wall(cell)).collect();
        let mut numbers = Vec::new();
        for &cell in open.iter().filter(|&&cell| self.label_at(cell) != Label::Blank) {
            numbers.push(self.label_at(cell).number()?);
        }
        numbers.sort_unstable();
        let has_repeats = numbers.windows(2).any(|pair| pair[0] == pair[1]);
        // Without walls, numbers other than 1, 2, 3, … are a mistyped ordinary board.
        if has_repeats || open.len() == size.cells() {
            return None;
        }

        let blank_home = pocket(size, &open).or(open.last().copied())?;
        let mut labels = vec![Label::Wall; size.cells()];
        labels[blank_home] = Label::Blank;
        for (&cell, number) in open.iter().filter(|&&cell| cell != blank_home).zip(numbers) {
            labels[cell] = Label::Text(number.to_string().into());
        }
        Board::from_labels(size, &labels).ok()
    }
}

/// Assigns a distinct tile number to each cell, with 0 for the cell `blank`. A numeric label
/// becomes its cell's tile number if it is in range and no earlier cell has taken it. The other
/// cells get the remaining numbers in reading order.
fn numbered(labels: &[Label], blank: Cell) -> Vec<Tile> {
    let mut is_taken = vec![false; labels.len()];
    let mut tiles = vec![None; labels.len()];
    tiles[blank] = Some(0);
    for (cell, label) in labels.iter().enumerate() {
        if let Some(number) = label.number().filter(|&n| is_taken.get(n) == Some(&false)) {
            is_taken[number] = true;
            tiles[cell] = Some(number);
        }
    }
    let mut free = (1..labels.len()).filter(|&number| !is_taken[number]);
    let mut tile_of = |tile: Option<usize>| tile.or_else(|| free.next());
    tiles.into_iter().map(|tile| tile_of(tile).expect("a number for each cell") as Tile).collect()
}

/// Finds the pocket: the one cell that sticks out from a full rectangle of at least 2x2. `open`
/// lists the cells that are not walls.
fn pocket(size: Size, open: &[Cell]) -> Option<Cell> {
    open.iter().copied().find(|&candidate| {
        let others = open.iter().filter(|&&cell| cell != candidate);
        let (rows, columns): (Vec<_>, Vec<_>) =
            others.map(|&cell| size.row_and_column(cell)).unzip();
        let (height, width) = (span(&rows), span(&columns));
        height >= Size::MIN_SIDE && width >= Size::MIN_SIDE && height * width == rows.len()
    })
}

/// Returns the length of the smallest range that contains all the values: 4 for `[2, 5]`.
fn span(values: &[usize]) -> usize {
    match (values.iter().min(), values.iter().max()) {
        (Some(least), Some(greatest)) => greatest - least + 1,
        _ => 0,
    }
}
