//! Groups the cells on a line by the punctuation between them.
//!
//! The most common separator is taken as the *delimiter* between the cells of a row, because a
//! board has more cells than rows. Any other separator ends a group. So `4 1 3/7 0 6`,
//! `4;1;3 7;0;6` and `[[4,1,3],[7,0,6]]` all give the same two groups.

use super::token::{Kind, Token, cells};

/// What separates the cells of a row. A space is written as `' '`.
pub type Delimiter = char;

/// What separates a group from the one before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Joint {
    /// Punctuation, a tab or a space.
    Separator(char),
    /// This many closing brackets. In a list of boards, rows end with one and boards with two.
    Brackets(usize),
}

/// Consecutive cells that only the delimiter separates. A group is usually one row.
pub struct Group<'a> {
    /// The cells, with [`Kind::Empty`] where a delimiter has nothing beside it.
    pub cells: Vec<Token<'a>>,
    pub joint: Joint,
}

impl Group<'_> {
    /// How many of the cells have something written in them.
    pub fn written(&self) -> usize {
        cells(&self.cells).count()
    }
}

/// Finds the commonest separator between the cells of these lines. A space wins a tie.
pub fn delimiter<'t, 'a: 't>(lines: impl IntoIterator<Item = &'t [Token<'a>]>) -> Delimiter {
    let mut counts: Vec<(char, usize)> = vec![(' ', 0)];
    let mut count = |separator: char| match counts.iter_mut().find(|(c, _)| *c == separator) {
        Some((_, count)) => *count += 1,
        None => counts.push((separator, 1)),
    };
    let mut edges = [None, None];
    for tokens in lines {
        edges = [tokens.first(), tokens.last()];
        let Some(first) = tokens.iter().position(Token::is_cell) else { continue };
        let mut gap_start = first + 1;
        for index in first + 1..tokens.len() {
            if !tokens[index].is_cell() {
                continue;
            }
            let gap = &tokens[gap_start..index];
            gap_start = index + 1;
            if gap.is_empty() {
                count(' ');
            } else if !gap.iter().any(is_bracket) {
                // A tab after a comma only aligns the columns.
                let only_tabs = gap.iter().all(|token| token.is_separator("\t"));
                for token in gap {
                    match token.kind {
                        Kind::Separator(c) if c != '\t' || only_tabs => count(c),
                        _ => {}
                    }
                }
            }
        }
    }
    // On a tie, prefer the separator that also starts or ends the line, as `&` does in
    // `& 1 / 2 & 3`.
    let rank = |&&(separator, count): &&(char, usize)| {
        let is_at_an_edge =
            edges.iter().flatten().any(|token| token.kind == Kind::Separator(separator));
        (count, separator == ' ', is_at_an_edge)
    };
    // `max_by_key` takes the last of equal ranks, so the list is reversed to take the first.
    counts.iter().rev().max_by_key(rank).map_or(' ', |(separator, _)| *separator)
}

fn is_bracket(token: &Token) -> bool {
    token.is_separator("()[]{}<>")
}

/// Splits a line's cells into groups. A group with nothing written in it is left out.
pub fn split<'a>(tokens: &[Token<'a>], delimiter: Delimiter) -> Vec<Group<'a>> {
    let mut splitter = Splitter { groups: Vec::new(), cells: Vec::new(), joint: None, open: None };
    for token in tokens {
        match token.kind {
            _ if token.is_cell() => {
                let follows_a_cell = splitter.open.is_none() && !splitter.cells.is_empty();
                if follows_a_cell && delimiter != ' ' {
                    splitter.end_group(Joint::Separator(' '));
                }
                splitter.cells.push(*token);
                splitter.open = None;
            }
            Kind::Separator(separator) if separator == delimiter => {
                if splitter.open.is_some() || splitter.cells.is_empty() {
                    splitter.cells.push(token.empty_cell());
                }
                splitter.open = Some(*token);
            }
            Kind::Separator('\t') if delimiter != ' ' => {}
            Kind::Separator(')' | ']' | '}' | '>') => splitter.end_group(Joint::Brackets(1)),
            Kind::Separator('(' | '[' | '{' | '<') => splitter.end_group(Joint::Brackets(0)),
            Kind::Separator(separator) => splitter.end_group(Joint::Separator(separator)),
            _ => splitter.end_group(Joint::Separator(' ')),
        }
    }
    splitter.end_group(Joint::Separator(' '));
    splitter.groups
}

/// The state of [`split`].
struct Splitter<'a> {
    groups: Vec<Group<'a>>,
    /// The cells of the group being read.
    cells: Vec<Token<'a>>,
    /// What came between the last finished group and `cells`.
    joint: Option<Joint>,
    /// The delimiter just read, if no cell has followed it yet.
    open: Option<Token<'a>>,
}

impl Splitter<'_> {
    /// Finishes the current group, if it has cells, and records `joint` as what precedes the next
    /// group. Consecutive brackets add up, and take priority over other punctuation.
    fn end_group(&mut self, joint: Joint) {
        if let Some(delimiter) = self.open.take() {
            self.cells.push(delimiter.empty_cell());
        }
        if cells(&self.cells).next().is_some() {
            let capacity = self.cells.len();
            let cells = std::mem::replace(&mut self.cells, Vec::with_capacity(capacity));
            self.groups.push(Group { cells, joint: self.joint.take().unwrap_or(joint) });
        }
        self.cells.clear();
        self.joint = match (self.joint, joint) {
            (Some(Joint::Brackets(before)), Joint::Brackets(more)) => {
                Some(Joint::Brackets(before + more))
            }
            (_, Joint::Brackets(_)) | (None, _) => Some(joint),
            (earlier, _) => earlier,
        };
    }
}
