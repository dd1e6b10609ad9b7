//! Finds the boards in an answer, and derives the moves between them. Many programs print a
//! solution as the board after each move.

use std::ops::RangeInclusive;

use super::WrittenMove;
use super::fields::{fields, line_end_of};
use super::kind::Kind;
use super::tokens::tokens;
use crate::notation::finder::boards_in;
use crate::puzzle::{Board, Run, Size, Tile};

/// A longer text is not searched for boards, because that would take seconds.
const MOST_BYTES: usize = 1 << 17;

/// The boards in a text, in order, each with its first and last line.
pub struct Boards(Vec<(Board, [usize; 2])>);

/// The moves that a series of boards shows.
pub struct Path {
    /// The tile moved to reach each board, or `Tile::MAX` if no single tap reaches it.
    pub moves: Vec<WrittenMove>,
    /// The lines from the first board to the last.
    pub lines: RangeInclusive<usize>,
    /// The line on which a second series begins from the start, if one does.
    pub restart_line: Option<usize>,
}

impl Boards {
    /// Finds the boards of this size in a text.
    pub fn find(text: &str, size: Size) -> Boards {
        if text.len() > MOST_BYTES {
            return Boards(Vec::new());
        }
        let lines: Vec<_> = text.split(line_end_of(text)).collect();
        let mut boards = boards_in(text, size);
        boards.retain(|(board, [first, last])| {
            let own_lines = lines.get(first.saturating_sub(1)..*last).unwrap_or_default();
            board.size() == size && shows_a_board(own_lines, size)
        });
        Boards(boards)
    }

    /// Whether any of the boards occupies this line.
    pub fn stand_on(&self, line: usize) -> bool {
        let index = self.0.partition_point(|(_, [_, last])| *last < line);
        self.0.get(index).is_some_and(|(_, [first, _])| *first <= line)
    }

    /// Returns the moves from `start` through the boards, or `None` if they only repeat the puzzle.
    pub fn path_from(&self, start: &Board) -> Option<Path> {
        let mut boards: Vec<_> = self.0.iter().skip_while(|(board, _)| board == start).collect();
        boards.dedup_by(|a, b| a.0 == b.0);
        // Programs often print the goal above the series, or with no series at all. Drop the first
        // board if it looks like such a goal.
        let (first, _) = boards.first()?;
        let is_followed_by_start = boards.get(1).is_some_and(|(second, _)| second == start);
        let is_also_last = boards.last().is_some_and(|(last, _)| last == first);
        let is_jump = tile_between(start, first).is_none();
        let is_echo = is_followed_by_start && boards.len() == 3 && is_also_last;
        if is_echo || is_jump && (is_followed_by_start || is_also_last) {
            boards.remove(0);
        }
        let ((_, [first_line, _]), (_, [_, last_line])) = (self.0.first()?, self.0.last()?);
        let mut path =
            Path { moves: Vec::new(), lines: *first_line..=*last_line, restart_line: None };
        let mut before = start;
        for (board, [line, _]) in boards {
            let tile = tile_between(before, board);
            if board == before {
                continue;
            }
            if tile.is_none() && board == start {
                path.restart_line = Some(*line);
                break;
            }
            path.moves.push(WrittenMove::of_tile(tile.unwrap_or(Tile::MAX)));
            before = board;
        }
        (self.0.len() > 1 && !path.moves.is_empty()).then_some(path)
    }
}

/// Whether the lines really show a board: several cells side by side, either with a blank or laid
/// out in the board's rows. The finder can also accept a list of tiles such as `3 1 2`, but in an
/// answer such a list is moves.
fn shows_a_board(lines: &[&str], size: Size) -> bool {
    let mut rows = 0;
    let mut widest = 0;
    let mut has_blank = false;
    for line in lines {
        let mut cells = 0;
        for field in fields(1, line) {
            if tokens(field.body).any(|token| matches!(token.kind, Kind::Direction(_))) {
                continue;
            }
            has_blank |= field.body.contains(['_', '*', '/', '|']) || field.body.contains(" .");
            for token in tokens(field.body) {
                match token.kind {
                    Kind::Number(_) if size.cells() <= 10 => {
                        cells += token.text.len();
                        has_blank |=
                            token.text.contains('0') || token.kind == Kind::Number(size.cells());
                    }
                    Kind::Number(number) => {
                        cells += 1;
                        has_blank |= number == 0 || number == size.cells();
                    }
                    Kind::Unknown if token.text.chars().count() == 1 => {
                        cells += 1;
                        has_blank = true;
                    }
                    _ => has_blank |= matches!(token.text, "None" | "null" | "blank" | "-1"),
                }
            }
        }
        rows += usize::from(cells > 0);
        widest = widest.max(cells);
    }
    widest > 1 && (has_blank || rows == size.height() && widest <= size.width())
}

/// Returns the tile whose tap turns one board into the other, if there is one.
fn tile_between(before: &Board, after: &Board) -> Option<Tile> {
    let tile = before.tiles()[after.blank()];
    let mut board = before.clone();
    tap(&mut board, tile)?;
    (board == *after).then_some(tile)
}

/// Slides a tile, and any tiles between it and the blank. Returns how many tiles slid, or `None` if
/// the tile is not in line with the blank.
pub fn tap(board: &mut Board, tile: Tile) -> Option<usize> {
    let cell = board.tiles().iter().position(|&each| each == tile)?;
    let run = Run::between(board.size(), board.blank(), cell)?;
    for slide in run.moves() {
        board.slide(slide)?;
    }
    Some(run.tiles)
}
