//! Finds the starts and goals in a plain text that may hold variants.
//!
//! The ordinary `Finder` tells a board from prose by its numbers. A variant's labels can be any
//! words, so this parser accepts less: grids, `Start:` and `Goal:` headings, arrows, short titles
//! and comments, but no prose.

use std::ops::Range;

use super::grid::cells_of;
use crate::notation::finder::phrase::{Role, is_neutral, role_of, words_of};
use crate::notation::lines::Line;
use crate::notation::plain::{self, rows::Spelling, rows::is_sure};
use crate::notation::printed::is_answer_line;
use crate::puzzle::Goal;

/// The texts of one start and its goal.
pub struct Entry {
    pub start: String,
    pub goal: Option<String>,
    /// The line on which the start begins.
    pub line: usize,
    /// If the goal is written above its starts, which then all share it: the line numbers of the
    /// goal and its heading. Otherwise an empty range.
    pub shared_goal_lines: Range<usize>,
}

/// The rows of one board.
struct Block<'a> {
    rows: Vec<&'a str>,
    is_goal: bool,
    /// The line numbers of the rows, and of all lines since the previous block, such as a heading.
    extent: Range<usize>,
    line: usize,
}

/// Splits a text into starts, each with its goal if it has one. Returns `None` if the text does not
/// follow the grammar: for example, a start has two goals, or a goal has no start.
pub fn entries(lines: &[Line], goals_alternate: bool) -> Option<Vec<Entry>> {
    let mut blocks = blocks(lines)?;
    for block in &mut blocks {
        block.remove_comments();
        block.remove_title();
    }
    if blocks.iter().any(|block| block.is_goal && block.rows.is_empty()) {
        return None;
    }
    blocks.retain(|block| !block.rows.is_empty());

    let goals_lead = blocks.first()?.is_goal;
    let mut shared_goal = None;
    let mut shared_goal_lines = 0..0;
    let mut entries: Vec<Entry> = Vec::new();
    for (index, block) in blocks.iter().enumerate() {
        let text = block.rows.join("\n");
        if !block.is_goal && (!goals_alternate || goals_lead || index % 2 == 0) {
            entries.push(Entry {
                start: text,
                goal: shared_goal.clone(),
                line: block.line,
                shared_goal_lines: shared_goal_lines.clone(),
            });
        } else if goals_lead {
            shared_goal = Some(text);
            shared_goal_lines = block.extent.clone();
        } else if entries.last_mut()?.goal.replace(text).is_some() {
            return None;
        }
    }
    let has_unused_goal = goals_lead && blocks.last()?.is_goal;
    (!has_unused_goal).then_some(entries)
}

/// Groups the lines into one block for each board. A heading, an arrow, a comment, an empty line or
/// a one-line board ends a block.
fn blocks(lines: &[Line]) -> Option<Vec<Block<'_>>> {
    let mut blocks: Vec<Block> = Vec::new();
    let mut is_open = false;
    let mut goal_follows = false;
    for line in lines {
        let text = line.text.trim();
        if line.is_too_long {
            return None;
        }
        let is_comment = text.starts_with(['%', '`']) || text.starts_with("//");
        if text.is_empty() || is_comment || is_answer_line(&line.text) {
            is_open = false;
            continue;
        }
        if text.starts_with('#') && !may_be_cells(text) {
            // A comment such as `# Goal` still marks the next block as a goal.
            goal_follows |= role_of_label(text)? == Some(Role::Goal);
            is_open = false;
            continue;
        }
        let parts = text.split("->").flat_map(|part| part.split("=>"));
        for (index, part) in parts.flat_map(|part| part.split('→')).enumerate() {
            let (label, cells) = match part.split_once(':') {
                Some((label, cells)) => (Some(label), cells.trim()),
                None if is_bare_label(part) => (Some(part), ""),
                None => (None, part.trim()),
            };
            if let Some(label) = label {
                goal_follows |= role_of_label(label)? == Some(Role::Goal);
            }
            goal_follows |= index > 0;
            let is_whole = cells.trim_end_matches('/').contains('/');
            is_open &= index == 0 && label.is_none() && !is_whole;
            if cells.is_empty() {
                continue;
            }
            if !is_open {
                let is_goal = std::mem::take(&mut goal_follows);
                let begin = blocks.last().map_or(0, |before| before.extent.end);
                blocks.push(Block {
                    rows: Vec::new(),
                    is_goal,
                    extent: begin..begin,
                    line: line.number,
                });
            }
            let block = blocks.last_mut()?;
            block.rows.push(cells);
            block.extent.end = line.number + 1;
            is_open = !is_whole && Goal::named(cells).is_none();
        }
    }
    (!goal_follows).then_some(blocks)
}

/// Whether a line that starts with `#` could be a row that begins with a wall, not a comment.
fn may_be_cells(text: &str) -> bool {
    let is_short = |cell: &str| cell.chars().count() <= 2;
    let mut rows = text.split('/').map(|row| cells_of(row).count());
    let first_width = rows.next().unwrap_or(0);
    first_width > 1
        && rows.next().is_none_or(|width| width == first_width)
        && text.split('/').flat_map(cells_of).all(is_short)
}

/// Whether a text is a heading without a colon, such as `Goal` or `Start state`.
fn is_bare_label(text: &str) -> bool {
    let mut words = text.split_whitespace().filter(|word| !is_neutral(word));
    let has_role = words.next().is_some_and(|word| role_of(&word.to_lowercase()).is_some());
    has_role && words.next().is_none()
}

/// Classifies a heading or a comment. Returns `Some(Some(role))` for one word that names a role,
/// such as `Goal`. Returns `None` for any other text that mentions a goal, since ignoring it could
/// lose that goal, and `Some(None)` for text that is safe to ignore.
fn role_of_label(label: &str) -> Option<Option<Role>> {
    let words = words_of(label);
    let is_about_a_goal =
        |word: &String| ["goal", "target"].contains(&&**word) || Goal::named(word).is_some();
    match &words[..] {
        [word] if role_of(word).is_some() => Some(role_of(word)),
        _ if words.iter().any(is_about_a_goal) => None,
        _ => Some(None),
    }
}

impl Block<'_> {
    /// Removes the rows that start with `#` if they are comments, not rows that begin with a wall.
    ///
    /// They are comments if none is as wide as the first other row, or if the other rows are an
    /// ordinary board without them. If all rows start with `#`, they are comments unless one has a
    /// blank or a `?`.
    fn remove_comments(&mut self) {
        let (marked, others): (Vec<&str>, Vec<&str>) =
            self.rows.iter().partition(|row| row.starts_with('#'));
        if marked.is_empty() {
            return;
        }
        let has_blank = |rows: &[&str]| {
            let mut cells = rows.iter().flat_map(|row| row.split('/')).flat_map(cells_of);
            cells.any(|cell| matches!(cell, "_" | "0" | "?"))
        };
        let are_comments = match others.first() {
            None => !has_blank(&marked),
            Some(first) => {
                let is_board = || is_sure(&plain::parse(&others.join("/"), Spelling::default()));
                marked.iter().all(|row| width(row) != width(first))
                    || (has_blank(&others) && is_board())
            }
        };
        if are_comments {
            self.rows = others;
        }
    }

    /// Removes the first row of a start if it looks like a title: at most six words, and not as
    /// many as the next row has cells.
    fn remove_title(&mut self) {
        let Some(&first) = self.rows.first() else { return };
        let is_word = |cell: &str| cell.chars().filter(|c| c.is_alphabetic()).count() > 2;
        let is_title = !self.is_goal
            && cells_of(first).any(is_word)
            && width(first) <= 6
            && !first.contains(['/', '_', '=', '?'])
            && role_of_label(first).is_some()
            && self.rows.get(1).is_none_or(|&second| width(second) != width(first));
        if is_title {
            self.rows.remove(0);
            self.line += 1;
        }
    }
}

fn width(row: &str) -> usize {
    cells_of(row).count()
}
