//! Finds the boards in plain text: files of boards, prose, code and drawings.
//!
//! The finder reports what it sees, in order: each board with the words around it, and everything
//! else that looks like part of a puzzle. It does not decide which board is a start and which is a
//! goal. That is left to [`arrangement`](super::formats::arrangement).
//!
//! A *cell* is a token that may be a tile or the blank, and a *run* is a stretch of cells with no
//! word among them. The other terms are shown here:
//!
//! ```text
//! Start:        a phrase
//! 3             a header: a size or a count
//! 4 1 3         \
//! 7 0 6          a stack of rows, which holds one board
//! 5 2 8         /
//! ```
//!
//! | Module | Step |
//! | --- | --- |
//! | [`line`] | Splits each line into runs of cells, words and a comment |
//! | [`packed_rows`] | Unpacks grids such as `413`, `706`, `528` |
//! | [`scan`] | Collects the runs on consecutive lines into stacks |
//! | [`stack`] | Reads a stack as one grid, as several, or as one board a line |
//! | [`grid`], [`columns`] | Remove headings, find holes, and split side-by-side boards |
//! | [`list`] | Reads the boards on one line, and the ids and figures beside flat lists |
//! | [`phrase`], [`surroundings`] | Attach the words and headers to the boards |
//!
//! [`analysed`] and [`row`] define the lines and rows that these steps pass to each other.

mod analysed;
mod columns;
mod grid;
mod line;
mod list;
mod packed_rows;
pub mod phrase;
mod row;
mod scan;
mod stack;
mod surroundings;

use list::ListLayout;
use phrase::{Phrase, Role};

use super::lines::{Line, LineSplitter};
use super::plain::rows::{Parsed, Spelling};
use super::plain::token::{self, Token};
use super::{Doubt, ReadError, Request, excerpt};
use crate::puzzle::{Board, Goal, Size};

/// One thing that the finder found in the text.
pub enum Finding {
    Board(Sighting),
    /// A line such as `Goal: spiral`.
    GoalName {
        goal: Goal,
        line: usize,
    },
    /// Something that looks like part of a puzzle, but belongs to no board.
    Loose {
        doubt: Doubt,
        line: usize,
    },
}

impl Finding {
    pub fn line(&self) -> usize {
        match self {
            Finding::Board(sighting) => sighting.lines[0],
            Finding::GoalName { line, .. } | Finding::Loose { line, .. } => *line,
        }
    }
}

/// A board found in the text, valid or not, with its position and the words around it.
pub struct Sighting {
    /// The first and the last line of the cells.
    pub lines: [usize; 2],
    /// The line directly above the cells, if that line holds only the board's width.
    pub header_line: Option<usize>,
    pub content: Content,
    pub label: Label,
}

/// The result of parsing the cells, or the link, of a [`Sighting`].
pub enum Content {
    Board(Parsed),
    Link(Box<Request>),
    /// Cells that do not form a valid board. `numbers` holds their values, with 0 for each cell
    /// that is not a number. `text` is an excerpt for error messages.
    Damaged {
        error: ReadError,
        numbers: Vec<u32>,
        text: String,
    },
}

impl Content {
    fn new(result: Result<Parsed, ReadError>, cells: &[Token]) -> Content {
        match result {
            Ok(parsed) => Content::Board(parsed),
            Err(error) => {
                let numbers = token::cells(cells).map(|cell| cell.number().unwrap_or(0)).collect();
                let texts: Vec<&str> = token::cells(cells).take(16).map(|cell| cell.text).collect();
                Content::Damaged { error, numbers, text: excerpt(&texts.join(" ")) }
            }
        }
    }

    /// Returns the board, or the start of a link. Returns `None` for damaged cells.
    pub fn board(&self) -> Option<&Board> {
        match self {
            Content::Board(parsed) => Some(&parsed.board),
            Content::Link(request) => Some(&request.start),
            Content::Damaged { .. } => None,
        }
    }
}

/// What the words around a board say about it.
#[derive(Default)]
pub struct Label {
    /// The role that an exact label, such as `Goal state:`, gives the board.
    pub role: Option<Role>,
    /// A role that the words only mention, as in `I cannot reach the goal from here`.
    pub mention: Option<Role>,
    /// The words just before the board, without numbers, so that `Case 1` equals `Case 2`.
    pub title: String,
    /// Whether `title` is on the board's own line.
    pub title_is_inline: bool,
    /// The words of a comment just before the board.
    pub comment: String,
    /// The words after the board on its own lines.
    pub remarks: String,
    /// The words just after the board, if it is the last one.
    pub footer: String,
    pub follows_an_arrow: bool,
    /// Whether the output of `slidepath solve` follows the board. If so, no goal is still to come.
    pub is_answered: bool,
}

/// An item with its position in the text. The steps of the finder pass these to each other.
struct Placed<'a> {
    line: usize,
    column: usize,
    item: Item<'a>,
}

/// An intermediate result of the finder, before words and headers are attached to boards.
enum Item<'a> {
    Board {
        last_line: usize,
        content: Content,
    },
    /// A flat list, which is read once the [`ListLayout`] of the input is known.
    List {
        cells: Vec<Token<'a>>,
        size_hint: Option<Size>,
    },
    /// One or two numbers on a line of their own.
    Header(Header),
    /// The numbers of the columns, above a table of flat lists.
    Ruler,
    Phrase(Phrase),
    Arrow,
    /// A line of Slidepath's own answer.
    Answer,
}

/// A line of numbers that is not a row, such as the size of a board or a count of boards.
#[derive(Clone, PartialEq)]
struct Header {
    numbers: Vec<u32>,
    text: String,
}

/// The finder for one input. A long input is passed to it in several windows of lines, so it
/// remembers the choices that must hold for all of them.
#[derive(Default)]
pub struct Finder {
    list_layout: Option<ListLayout>,
    size_hint: Option<Size>,
    boards_seen: usize,
    /// Whether every line of the first window was one board.
    has_one_board_a_line: bool,
}

impl Finder {
    /// Returns the findings in one window of lines. `more_follows` says that the input continues
    /// after the window, so the last finding may be incomplete.
    pub fn find(&mut self, lines: &[Line], spelling: Spelling, more_follows: bool) -> Vec<Finding> {
        let has_bare_layout = self.list_layout.is_none_or(|layout| layout == ListLayout::BARE);
        let lists_are_bare =
            self.has_one_board_a_line && has_bare_layout && self.size_hint.is_none();
        let lines = line::analyse(lines, spelling, lists_are_bare);
        let mut items = scan::scan(&lines, spelling, &mut self.size_hint, more_follows);
        items.sort_by_key(|placed| (placed.line, placed.column));
        list::read_lists(&mut items, &mut self.list_layout, spelling);
        let is_whole_input = self.boards_seen == 0 && !more_follows;
        let findings = surroundings::attach(items, is_whole_input);
        if self.boards_seen == 0 {
            let is_one_line =
                |f: &&Finding| matches!(f, Finding::Board(s) if s.lines[0] == s.lines[1]);
            self.has_one_board_a_line = findings.iter().filter(is_one_line).count() == lines.len();
        }
        self.boards_seen += findings.iter().filter(|f| matches!(f, Finding::Board(_))).count();
        findings
    }
}

/// Returns every board in a text that parses without doubt, and ignores everything else. Each board
/// comes with its first and last line. A size written above the board counts as its first line.
pub fn boards_in(text: &str, size: Size) -> Vec<(Board, [usize; 2])> {
    let mut splitter = LineSplitter::default();
    let mut lines = splitter.push(text);
    lines.extend(splitter.finish());
    let spelling = Spelling { size: Some(size), ..Spelling::default() };
    let mut boards = Vec::new();
    for finding in Finder::default().find(&lines, spelling, false) {
        if let Finding::Board(sighting) = finding
            && !matches!(sighting.content, Content::Board(Parsed { doubt: Some(_), .. }))
            && let Some(board) = sighting.content.board()
        {
            let [first, last] = sighting.lines;
            boards.push((board.clone(), [sighting.header_line.unwrap_or(first), last]));
        }
    }
    boards
}

/// Returns the lines of a text that follow its last board. JSON is returned whole, as it has the
/// board and the moves in one object.
pub fn text_after_boards(text: &str, size: Size) -> &str {
    if text.trim_start().starts_with("{\"") {
        return text;
    }
    let last_line = boards_in(text, size).last().map_or(0, |(_, lines)| lines[1]);
    let mut rest = text;
    for _ in 0..last_line {
        let line_break = &rest[rest.find(['\r', '\n']).unwrap_or(rest.len())..];
        rest = line_break.strip_prefix("\r\n").or(line_break.get(1..)).unwrap_or("");
    }
    rest
}
