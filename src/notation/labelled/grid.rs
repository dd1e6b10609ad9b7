//! Parses the text of one labelled board into a rectangle of labels.

use crate::notation::MAX_BOARD_BYTES;
use crate::notation::plain::characters::normalise;
use crate::notation::plain::rows::Spelling;
use crate::puzzle::{Label, Size};

const MOST_LABEL_CHARACTERS: usize = 32;

/// The labels of a board, row by row. The number of blanks has not been checked yet.
pub struct Grid {
    pub size: Size,
    pub labels: Vec<Label>,
}

impl Grid {
    /// Parses rows of equal length, or a flat list. A flat list takes its size from `spelling`, or
    /// else must be square. Returns `None` for any other text.
    pub fn parse(text: &str, spelling: Spelling) -> Option<Grid> {
        if text.len() > MAX_BOARD_BYTES {
            return None;
        }
        let text = normalise(&text.replace(['\r', '\n'], "/"));
        let rows = text.split(['/', ';', ']']).map(|row| cells_of(row).collect::<Vec<_>>());
        let rows = unpacked(rows.filter(|row| !row.is_empty()).collect());
        let cells = rows.concat();
        let size = match &rows[..] {
            [] => return None,
            [_] => {
                let side = cells.len().isqrt();
                spelling.size.or(spelling.size_hint).or(Size::new(side, side).ok())?
            }
            [first, ..] if rows.iter().any(|row| row.len() != first.len()) => return None,
            [first, ..] => Size::new(first.len(), rows.len()).ok()?,
        };
        let is_right_size =
            size.cells() == cells.len() && spelling.size.is_none_or(|given| given == size);
        if !is_right_size || !cells.iter().all(|cell| is_label(cell)) {
            return None;
        }

        let cells: Vec<&str> = cells.into_iter().map(without_leading_zeros).collect();
        let blank = spelling.blank.into_iter().chain(["_", "0", "."]).find(|b| cells.contains(b));
        let label = |cell| if Some(cell) == blank { Label::Blank } else { Label::from(cell) };
        Some(Grid { size, labels: cells.into_iter().map(label).collect() })
    }

    pub fn has(&self, label: &Label) -> bool {
        self.labels.contains(label)
    }

    pub fn count(&self, label: &Label) -> usize {
        self.labels.iter().filter(|&each| each == label).count()
    }

    /// Returns the tiles that an ordinary board of this size could not have: repeated numbers,
    /// numbers out of range, and all other texts.
    pub fn odd_tiles(&self) -> Vec<&Label> {
        let mut is_seen = vec![false; self.size.cells()];
        let mut odd = Vec::new();
        for label in &self.labels {
            let Label::Text(text) = label else { continue };
            let number = text.parse::<usize>().ok().filter(|&number| number > 0);
            match number.and_then(|number| is_seen.get_mut(number)) {
                Some(is_seen) if !*is_seen => *is_seen = true,
                _ => odd.push(label),
            }
        }
        odd
    }

    /// Whether the grid looks like Klotski: it has several blanks, and at least two pairs of equal
    /// labels side by side, which is how wide blocks are drawn.
    pub fn has_large_blocks(&self) -> bool {
        // A wider grid is more likely a batch of flat lists.
        const WIDEST: usize = 8;
        let pairs = self.labels.chunks(self.size.width()).flat_map(|row| row.windows(2));
        let joined = pairs.filter(|pair| pair[0] == pair[1] && matches!(pair[0], Label::Text(_)));
        self.size.width() <= WIDEST && self.count(&Label::Blank) > 1 && joined.count() > 1
    }
}

/// Splits one row into its cells.
pub fn cells_of(row: &str) -> impl Iterator<Item = &str> {
    let is_separator = |c: char| c.is_whitespace() || matches!(c, ',' | '|' | '[' | '"' | '\'');
    row.split(is_separator).filter(|cell| !cell.is_empty())
}

/// Splits each row into single characters if there are several rows and each is one word, as in
/// `RATE/YOUR/MIND/PLA_`. Otherwise returns the rows unchanged.
fn unpacked(rows: Vec<Vec<&str>>) -> Vec<Vec<&str>> {
    // A row such as `===` is more likely a ruled line than a row of walls.
    let is_packed = |row: &Vec<&str>| match row[..] {
        [word] => !word.trim_matches(['=', '#', '-']).is_empty(),
        _ => false,
    };
    if rows.len() < 2 || !rows.iter().all(is_packed) {
        return rows;
    }
    rows.iter().map(|row| row[0].split_inclusive(|_| true).collect()).collect()
}

fn is_label(cell: &str) -> bool {
    let is_reserved = |c: char| c.is_control() || "(){}:\u{fffd}".contains(c);
    // `=`, `#` and `?` must stand alone: `a=` is likely code, and `8?` the end of a question.
    let has_inner_mark = cell.len() > 1 && cell.contains(['=', '#', '?']);
    cell.chars().count() <= MOST_LABEL_CHARACTERS && !cell.contains(is_reserved) && !has_inner_mark
}

fn without_leading_zeros(cell: &str) -> &str {
    if !cell.bytes().all(|byte| byte.is_ascii_digit()) {
        return cell;
    }
    match cell.trim_start_matches('0') {
        "" => "0",
        digits => digits,
    }
}
