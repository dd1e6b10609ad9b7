//! Keeps the candidates that are permutations. One is the answer, and none or two a refusal.

use super::decoration::undecorated;
use super::formats::{Candidate, FORMATS, Text};
use super::label::Role;
use super::line::Line;
use super::token::{Kind, Token, tiles};
use super::{Assumption, ReadError, ReadErrorKind, check};
use crate::puzzle::{Board, Size};

/// What is known from outside the lines.
#[derive(Clone, Copy, Default)]
pub struct Hints {
    /// The user's size.
    pub given: Option<Size>,
    /// That of the board before.
    pub previous: Option<Size>,
    /// Whether the board before had a number at its side, so that this one may too.
    pub is_numbered: bool,
}

pub struct Chosen {
    pub board: Board,
    pub assumption: Option<Assumption>,
    pub is_numbered: bool,
}

/// The least decoration that leaves a board wins. Failing that, the nearest miss gives the error.
pub fn choose(lines: &[Line], hints: Hints) -> Result<Chosen, ReadError> {
    let (line, mut misses) = (lines[0].number(), Vec::new());
    let has_role = |role| lines.iter().any(|line| line.roles.contains(&role));
    if has_role(Role::Positions) {
        return Err(ReadErrorKind::Positions.at(line));
    }
    for text in undecorated(lines, hints.given) {
        let above = text.headings.iter().find_map(|line| line.tokens[0].text.parse().ok());
        let of_start = hints.previous.filter(|_| has_role(Role::Goal));
        let named = lines.iter().find_map(|line| line.size).or(above).or(of_start);
        let mut boards = Vec::new();
        for candidate in FORMATS.iter().flat_map(|format| format(&text)) {
            match check::board(&candidate.rows, hints.given, named) {
                Ok(board) => boards.push((board, candidate)),
                Err(error) => misses.push((candidate, error)),
            }
        }
        // A blank that shows outranks one that is assumed, or taken to be the highest number.
        let doubt = |candidate: &Candidate| (!has_blank(candidate), candidate.is_assumed);
        boards.sort_by_key(|(_, candidate)| doubt(candidate));
        let Some((board, best)) = boards.first() else { continue };
        if let Some((other, _)) =
            boards.iter().find(|(other, rival)| other != board && doubt(rival) == doubt(best))
        {
            let (first, second) = (board.to_string(), other.to_string());
            return Err(ReadErrorKind::TwoReadings { first, second }.at(line));
        }
        // The 9 before a 3x3's tiles may be its number, or a tile of a 5x2.
        let lacks_shape =
            |(_, error): &(_, ReadError)| matches!(error.problem, ReadErrorKind::NoShape { .. });
        if text.is_trimmed && !hints.is_numbered && misses.iter().any(lacks_shape) {
            misses.retain(lacks_shape);
            break;
        }
        let assumption = assumption(&text, best, board.size())?;
        return Ok(Chosen { board: board.clone(), assumption, is_numbered: text.is_trimmed });
    }
    let nearest = misses.into_iter().min_by_key(|(candidate, _)| -nearness(candidate));
    let (candidate, error) = nearest.expect("rows are always a candidate");
    // A word beside the tiles is decoration, unless they are a cell short without it.
    let cells = candidate.rows.iter().flatten().count();
    let is_short = |word: &&Token| match &error.problem {
        ReadErrorKind::WrongCount { size, .. } => cells < size.cells(),
        _ => (cells + 1).isqrt().pow(2) == cells + 1 && word.column > lines[0].tokens[0].column,
    };
    let mut words = lines.iter().rev().filter_map(|line| line.word.as_ref()).filter(is_short);
    Err(words.find(|word| !word.text.ends_with('.')).map_or(error, Token::not_a_tile))
}

fn has_blank(candidate: &Candidate) -> bool {
    candidate.rows.iter().flatten().any(|token| token.number().is_none_or(|number| number == 0))
}

/// The cells that could be tiles, less those that repeat one or are too large.
fn nearness(candidate: &Candidate) -> i32 {
    let cells: Vec<_> =
        candidate.rows.iter().flatten().map(|token| token.kind).take(super::MAX_TILES).collect();
    let could_be = |n: usize| {
        !cells[..n].contains(&cells[n])
            && !matches!(cells[n], Kind::Packed | Kind::Gap)
            && !matches!(cells[n], Kind::Number(number) if number as usize > cells.len())
    };
    (0..cells.len()).map(|n| if could_be(n) { 1 } else { -1 }).sum()
}

fn assumption(
    text: &Text,
    candidate: &Candidate,
    size: Size,
) -> Result<Option<Assumption>, ReadError> {
    let headings = text.headings.iter().filter(|line| line.word.is_none() && !line.counts_up());
    let figures: Vec<_> = headings
        .flat_map(|line| tiles(&line.tokens))
        .filter_map(Token::number)
        .map(|number| number as usize)
        .collect();
    let mut unexplained =
        figures.iter().filter(|figure| ![size.width(), size.height(), 0].contains(figure));
    let cells = size.cells();
    let hole =
        candidate.rows.iter().position(|row| row.iter().any(|token| token.kind == Kind::Gap));
    Ok(match figures[..] {
        [tiles, home] if tiles + 1 == cells && home < tiles && cells > 4 => {
            return Err(ReadErrorKind::BlankHome { home }.at(text.headings[0].number()));
        }
        _ if candidate.is_assumed => hole.map(|row| Assumption::ClosedGap { row: row + 1 }),
        _ if (size.width() != size.height() || cells == 4) && !has_blank(candidate) => {
            Some(Assumption::HighestIsBlank { number: cells })
        }
        _ => unexplained.nth(1).map(|&number| Assumption::Ignored { number }),
    })
}
