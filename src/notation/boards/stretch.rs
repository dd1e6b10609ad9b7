//! Decides where one board's lines end. No tile appears twice on a board, so a line that repeats
//! the tiles so far begins the next. That needs no counts, and a typo spoils only its own board.

use super::choose::{Chosen, Hints, choose};
use super::decoration::is_heading;
use super::line::{Line, counts_up};
use super::token::{Kind, tiles};
use super::{Assumption, MAX_TILES, ReadError};
use crate::puzzle::Size;

#[derive(PartialEq)]
enum Boundary {
    None,
    /// The next line is unlike the others, but may still belong to them.
    Possible,
    Likely,
}

/// How many of the first lines belong together, and their board. Headings alone give `None`.
pub fn first_stretch(lines: &[Line], hints: Hints) -> (usize, Option<Result<Chosen, ReadError>>) {
    if let Some((count, chosen)) = long_column(lines, hints) {
        return (count, Some(Ok(chosen)));
    }
    let (mut seen, mut repeats, mut allowed_repeats) = (Vec::new(), 0, 3);
    // The numbers of columns are too slight to be a failed board only above or below one.
    let is_below =
        |line: &Line| hints.previous.is_some_and(|size| size.width() == line.symbols.len());
    let is_beside = |line: &Line| lines.len() > 1 || is_below(line);
    let is_slight = |line: &Line| is_heading(line) && (line.symbols.len() < 3 || is_beside(line));
    let runs_on = |next: &Line| !next.follows_break && next.symbols.len() > 1;
    let (mut found, mut failed) = (None, None);
    for count in 1..=lines.len() {
        let (stretch, last) = (&lines[..count], &lines[count - 1]);
        repeats += last.symbols.iter().filter(|symbol| seen.contains(*symbol)).count();
        // The numbers of rows and of columns repeat tiles too.
        allowed_repeats +=
            if last.counts_up() { last.symbols.len() } else { usize::from(last.symbols.len() > 2) };
        seen.extend(last.symbols.iter().take(MAX_TILES));
        let is_over = seen.len() >= MAX_TILES
            || lines.get(count).is_none_or(|next| seen.len() > 2 && !next.roles.is_empty());
        let boundary = if is_over { Boundary::Likely } else { boundary(lines, count, &seen) };
        // A column of tiles may begin with its side, and then reads as a board a line too soon.
        let is_column = count > 3
            && stretch.iter().all(|line| tiles(&line.tokens).count() == 1)
            && stretch[0].symbols.len() == 1;
        let has_more = lines.get(count).is_some_and(|next| !next.counts_up());
        let is_sure = matches!(found, Some((_, Some(Ok(Chosen { assumption: None, .. })))));
        match (boundary != Boundary::None).then(|| choose(stretch, hints)) {
            Some(_) if count == 1 && last.counts_up() && is_below(last) => {}
            // A board and a row of the next may be a board too, less what looks like row numbers.
            Some(Ok(chosen)) if chosen.is_numbered && is_sure && has_more => {}
            // So are the first rows of a nearly solved board, with the highest number for a blank.
            Some(Ok(Chosen { assumption: Some(Assumption::HighestIsBlank { .. }), .. }))
                if boundary == Boundary::Possible && runs_on(&lines[count]) => {}
            Some(Ok(chosen)) if boundary == Boundary::Likely && !is_column => {
                return (count, Some(Ok(chosen)));
            }
            Some(Ok(chosen)) => found = Some((count, Some(Ok(chosen)))),
            Some(Err(_)) if count < 3 && stretch.iter().all(is_slight) => {}
            Some(Err(error)) if boundary == Boundary::Likely => {
                failed = failed.or(Some((count, Some(Err(error)))))
            }
            _ => {}
        }
        if is_over || (boundary == Boundary::Likely && repeats > allowed_repeats) {
            break;
        }
    }
    found.or(failed.filter(|_| !begins_with_title(lines))).unwrap_or((1, None))
}

/// A tile a line, past 99. Such tiles look like packed rows, which would seem to repeat each other.
fn long_column(lines: &[Line], hints: Hints) -> Option<(usize, Chosen)> {
    let mut is_seen = [false; MAX_TILES];
    let is_new = |line: &&Line| match &line.tokens[..] {
        [only] => only
            .number()
            .and_then(|number| is_seen.get_mut(number as usize))
            .is_some_and(|is_seen| !std::mem::replace(is_seen, true)),
        _ => false,
    };
    // The first line may be the side.
    let count = 1 + lines[1..].iter().take_while(is_new).count();
    (count > 100).then(|| choose(&lines[..count], hints).ok())?.map(|chosen| (count, chosen))
}

fn boundary(lines: &[Line], count: usize, seen: &[Kind]) -> Boundary {
    let (last, next) = (&lines[count - 1], &lines[count]);
    let (width, length) = (last.symbols.len(), next.symbols.len());
    let repeats = next.symbols.iter().filter(|symbol| seen.contains(symbol)).count();
    // The first rows of a square may repeat each other, or be a smaller board, but not the rest.
    let below = lines[count..]
        .iter()
        .take_while(|line| !line.follows_break && line.symbols.len().abs_diff(width) <= 1);
    let rest = below.take(width.saturating_sub(count)).flat_map(|line| &line.symbols);
    let is_higher = |symbol: &&Kind| matches!(symbol, Kind::Number(n) if *n as usize > seen.len());
    let goes_on = || {
        rest.clone().next().is_some()
            && rest.clone().chain(seen).filter(is_higher).count() >= (width / 2).max(2)
            && length == width + usize::from(last.counts_up() && length > width)
    };
    let is_break = next.follows_break && (count == 1 || !last.follows_break);
    let is_unlike = length != width && (count >= width || length.abs_diff(width) > 1);
    if 2 * repeats > length.min(seen.len())
        || (is_break && repeats > 0)
        || (next.follows_break && length == 1 && width > 1)
    {
        // The numbers of rows repeat tiles. A 3x3's list is no such row, and nor are a 2x2's.
        let firsts =
            lines.iter().take(3.max(count + 1)).filter_map(|line| tiles(&line.tokens).next());
        let may_be_whole = matches!((count, width), (1, 9..) | (2, 2));
        let is_numbered = !may_be_whole && lines.len() > 2 && counts_up(firsts);
        match goes_on() {
            true if count == 1 => Boundary::None,
            false if !is_numbered => Boundary::Likely,
            _ => Boundary::Possible,
        }
    } else if (count > 1 || seen.len() > 5) && (is_break || is_unlike || next.is_lettered()) {
        Boundary::Possible
    } else {
        Boundary::None
    }
}

/// Letters that make no board were meant as one only if several lines of them hold a blank.
fn begins_with_title(lines: &[Line]) -> bool {
    let lettered = lines.iter().take(Size::MAX_SIDE).take_while(|line| line.is_lettered());
    lines[0].is_lettered()
        && !lettered.flat_map(|line| &line.symbols).any(|symbol| *symbol == Kind::Number(0))
}

/// Where the first lines hold two boards side by side, puts the left one's before the right one's.
pub fn part_side_by_side(lines: &[Line]) -> Option<Vec<Line>> {
    let unbroken =
        1 + lines[1..].iter().take(Size::MAX_SIDE).take_while(|line| !line.follows_break).count();
    let (mut left, mut right): (Vec<_>, Vec<_>) =
        lines[..unbroken].iter().map_while(halves).unzip();
    let symbols = |lines: &[Line]| {
        lines.iter().flat_map(|line| line.symbols.clone()).take(MAX_TILES).collect::<Vec<_>>()
    };
    let are_two = |&height: &usize| {
        let (left, right) = (symbols(&left[..height]), symbols(&right[..height]));
        let repeats = (0..left.len()).filter(|&n| left[..n].contains(&left[n])).count();
        let shared = right.iter().filter(|symbol| left.contains(symbol)).count();
        left.len() > 3 && repeats <= 1 && shared + 1 >= left.len().max(right.len())
    };
    let height = (1..=left.len()).rfind(are_two)?;
    left.truncate(height);
    right.truncate(height);
    let second = left[0].roles.pop_if(|_| lines[0].roles.len() > 1);
    right[0].roles = Vec::from_iter(second);
    right[0].follows_break = true;
    Some([left, right].concat())
}

/// Where one half is a tile short, the wider of the two middle spaces parts them.
fn halves(line: &Line) -> Option<(Line, Line)> {
    let places: Vec<_> = (0..line.tokens.len()).filter(|&n| line.tokens[n].is_tile()).collect();
    let middles =
        [places.len() / 2, places.len().div_ceil(2)].into_iter().filter(|_| places.len() > 1);
    let pairs = middles.map(|middle| (places[middle - 1], places[middle]));
    let (last, first) =
        pairs.max_by_key(|&(last, first)| line.tokens[first].column - line.tokens[last].column)?;
    let half = |tokens: &[_]| line.clone().with(tokens.to_vec());
    let left = Line { end: line.tokens[first].column, ..half(&line.tokens[..first]) };
    Some((left, half(&line.tokens[last + 1..])))
}
