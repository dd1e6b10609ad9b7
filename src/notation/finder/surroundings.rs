//! The last step of the finder: attaches phrases, headers and arrows to the boards next to them.
//!
//! Whatever looks like part of a puzzle and attaches to no board becomes a [`Finding::Loose`]: a
//! goal label with no goal, or a number that is neither a size nor a count.

use super::phrase::{Meaning, Phrase, Role};
use super::{Content, Finding, Header, Item, Label, Placed, Sighting};
use crate::notation::Doubt;
use crate::puzzle::{Board, Size};

/// Turns items, which must be in the order of the text, into findings. A header that gives the
/// number of boards can be checked only if `is_whole_input`.
pub(super) fn attach(items: Vec<Placed>, is_whole_input: bool) -> Vec<Finding> {
    let boards = items.iter().filter(|placed| matches!(placed.item, Item::Board { .. })).count();
    let mut walk = Walk { total: is_whole_input.then_some(boards), ..Walk::default() };
    walk.findings.reserve(boards);
    let mut items = items.into_iter().peekable();
    while let Some(Placed { line, item, .. }) = items.next() {
        let next = items.peek();
        match item {
            Item::Board { last_line, content } => walk.board([line, last_line], content),
            Item::Phrase(phrase) => {
                let is_inline = next.is_some_and(|next| {
                    next.line == line && matches!(next.item, Item::Board { .. })
                });
                let next_line = next.map_or(usize::MAX, |next| next.line);
                walk.phrase(phrase, line, is_inline, next_line);
            }
            Item::Header(header) => walk.headers.push((header, line)),
            Item::Ruler => {}
            Item::Arrow => walk.label.follows_an_arrow = true,
            Item::Answer => {
                if let Some(last) = walk.last_board() {
                    last.label.is_answered = true;
                }
            }
            Item::List { .. } => unreachable!("lists are read before their surroundings"),
        }
    }
    walk.finish()
}

/// The state of one pass over the items. It collects what precedes a board until the board arrives.
#[derive(Default)]
struct Walk {
    findings: Vec<Finding>,
    /// How many boards the input has, if that is known.
    total: Option<usize>,
    boards_passed: usize,
    /// What is known so far of the next board.
    label: Label,
    exact_label: Option<ExactLabel>,
    /// The headers since the previous board, each with its line.
    headers: Vec<(Header, usize)>,
    /// The size that a phrase has named for the next board, with the phrase's line.
    size: Option<(Size, usize)>,
}

/// An exact label that is waiting for its boards.
struct ExactLabel {
    /// The roles not yet assigned to a board, from left to right.
    roles: Vec<Role>,
    phrase: Phrase,
    line: usize,
    /// The line of the first board that took one of the roles.
    boards_line: Option<usize>,
}

impl Walk {
    fn last_board(&mut self) -> Option<&mut Sighting> {
        self.findings.iter_mut().rev().find_map(|finding| match finding {
            Finding::Board(sighting) => Some(sighting),
            _ => None,
        })
    }

    fn loose(&mut self, doubt: Doubt, line: usize) {
        self.findings.push(Finding::Loose { doubt, line });
    }

    /// Attaches a phrase to the previous board or keeps it for the next board.
    ///
    /// `is_inline` says whether a board follows on the same line. `next_line` is the line of the
    /// next item of any kind, or `usize::MAX` if there is none.
    fn phrase(&mut self, mut phrase: Phrase, line: usize, is_inline: bool, next_line: usize) {
        let previous_end = self.last_board().map(|last| last.lines[1]);
        match &phrase.meaning {
            Meaning::GoalName(goal) => {
                self.drop_exact_label();
                return self.findings.push(Finding::GoalName { goal: goal.clone(), line });
            }
            Meaning::UnreadableGoal => {
                return self.loose(Doubt::UnreadableGoal { text: phrase.text }, line);
            }
            Meaning::Positions => return self.loose(Doubt::Positions, line),
            Meaning::NamedBlank => {
                return self.loose(Doubt::NamedBlank { text: phrase.text }, line);
            }
            Meaning::Size(size) => return self.size = Some((*size, line)),
            Meaning::Label(_) | Meaning::Title => {}
        }

        // Words after a board and on one of its lines describe that board, unless they introduce
        // the next board.
        let leads_on = is_inline || (phrase.ends_with_colon && previous_end == Some(line));
        if previous_end.is_some_and(|end| line <= end) && !leads_on {
            if let Some(last) = self.last_board() {
                last.label.remarks.push_str(&phrase.words);
                last.label.mention = last.label.mention.or(phrase.mention);
            }
            return;
        }
        // Ignore a letter that only numbers the boards (`A` for the first, `B` for the second).
        // Keep any other letter as part of the title, since `S` and `G` may mean start and goal.
        if let Some(letter) =
            phrase.letter.filter(|&letter| usize::from(letter - b'a') != self.boards_passed)
        {
            phrase.words.push(char::from(letter));
        }
        if phrase.words.is_empty() {
            return;
        }

        self.drop_exact_label();
        self.label.mention = phrase.mention.or(self.label.mention);
        // A label directly under one board, with a gap before the next, may be a caption of the
        // board above.
        let may_be_caption = previous_end.is_some()
            && !phrase.follows_empty_line
            && next_line > line + 1
            && !phrase.ends_with_colon
            && !phrase.is_comment
            && self.last_board().is_some_and(|last| last.label.role.is_none());
        if phrase.is_comment {
            self.label.comment = phrase.words.clone();
        } else {
            self.label.title = phrase.words.clone();
            self.label.title_is_inline = is_inline;
        }
        if let Meaning::Label(roles) = &phrase.meaning
            && (!may_be_caption || next_line == usize::MAX)
        {
            self.exact_label =
                Some(ExactLabel { roles: roles.clone(), phrase, line, boards_line: None });
        }
    }

    /// Discards the pending label. If it announced a goal that no board supplied, reports a doubt.
    fn drop_exact_label(&mut self) {
        if let Some(ExactLabel { roles, phrase, line, .. }) = self.exact_label.take()
            && roles.contains(&Role::Goal)
            && phrase.demands_a_goal
        {
            self.loose(Doubt::UnreadableGoal { text: phrase.text }, line);
        }
    }

    /// Records a board with the label collected for it, and checks the headers and size above it.
    fn board(&mut self, lines: [usize; 2], content: Content) {
        let mut label = std::mem::take(&mut self.label);
        if let Some(exact) = &mut self.exact_label
            && *exact.boards_line.get_or_insert(lines[0]) == lines[0]
            && !exact.roles.is_empty()
        {
            label.role = Some(exact.roles.remove(0));
            label.mention = None;
        } else {
            self.drop_exact_label();
        }

        let headers = std::mem::take(&mut self.headers);
        let size = self.size.take();
        let side = content.board().map(|board| [board.size().width() as u32]);
        let header_line = headers
            .last()
            .filter(|(header, line)| {
                line + 1 == lines[0] && side.is_some_and(|side| header.numbers == side)
            })
            .map(|(_, line)| *line);
        if let Some(board) = content.board() {
            let is_only_number = matches!(&headers[..], [(header, _)] if header.numbers.len() == 1);
            for (Header { numbers, text }, line) in headers {
                if !self.describes(&numbers, board, is_only_number) {
                    self.loose(Doubt::Leftover { text }, line);
                }
            }
            // Accept the transposed size too, because some people write the height first.
            if let Some((named, line)) = size
                && ![board.size(), board.size().transposed()].contains(&named)
            {
                self.loose(Doubt::OtherSize { named, found: board.size() }, line);
            }
        }
        self.boards_passed += 1;
        self.findings.push(Finding::Board(Sighting { lines, header_line, content, label }));
    }

    /// Whether a header gives the next board's size, its place in the batch, or the number of
    /// boards.
    fn describes(&self, numbers: &[u32], board: &Board, is_only_number: bool) -> bool {
        let width = board.size().width();
        let height = board.size().height();
        let cells = board.size().cells();
        let numbers: Vec<usize> = numbers.iter().map(|&number| number as usize).collect();
        let is_accounted_for = |&number: &usize| {
            let is_side = width == height && number == width;
            // Accept the count of cells or tiles only as the sole number. A second number may be
            // the blank's position in the goal, which must not be ignored.
            let is_tile_count = is_only_number && (number == cells || number == cells - 1);
            let is_count_or_place = match self.total {
                None => true,
                Some(1) => number == 1,
                // The first header may exceed the number of boards (a truncated file), or be half
                // of it (pairs of start and goal).
                Some(total) => {
                    (self.boards_passed == 0 && (number >= total || 2 * number == total))
                        || (self.boards_passed..=self.boards_passed + 1).contains(&number)
                }
            };
            is_side || is_tile_count || is_count_or_place
        };
        numbers == [width, height]
            || numbers == [height, width]
            || numbers.iter().all(is_accounted_for)
    }

    /// Reports any label or header that no board followed, and returns the findings.
    fn finish(mut self) -> Vec<Finding> {
        self.drop_exact_label();
        for (Header { numbers, text }, line) in std::mem::take(&mut self.headers) {
            // Ignore a final 0, which ends the input in programming contests.
            if numbers.iter().any(|&number| number != 0) {
                self.loose(Doubt::Leftover { text }, line);
            }
        }
        let footer = std::mem::take(&mut self.label.title);
        if let Some(last) = self.last_board() {
            last.label.footer = footer;
        }
        self.findings
    }
}
