//! A list of directions, of tiles, or of tiles with their directions, in any punctuation.
//!
//! Initials may take a count (`R2`), and digits may be packed on a board of up to 10 cells. Arrows
//! to the right may only join the moves. A count may stand first or last, and the steps may be numbered.

use std::iter;

use super::WrittenMove;
use super::tokens::{Kind, Token, meaningful};
use crate::notation::moves::{MAX_MOVES, MovesError};
use crate::puzzle::{Move, Size, Tile};

/// The lists that the parts may mean, the likeliest first. The parts are slices of `text`.
pub fn read(text: &str, parts: &[&str], size: Size) -> Result<Vec<Vec<WrittenMove>>, MovesError> {
    let is_pair = |group: &&str| meaningful(group).map(|token| token.kind).eq([Kind::Digits; 2]);
    let groups = parts.iter().flat_map(|part| part.split(['(', '[']).skip(1));
    if groups.filter_map(|group| Some(group.split_once([')', ']'])?.0)).filter(is_pair).count() > 1
    {
        return Err(MovesError::Coordinates);
    }
    let all = parts.iter().flat_map(|part| meaningful(part));
    // A move takes at most a number, a tile, a direction and an arrow, so a longer text is refused.
    let arrows_join = arrows_only_join(all.clone().take(4 * MAX_MOVES));
    let tokens = all.filter(|token| !(arrows_join && token.is_right_arrow()));
    let is_lone = parts.first().is_some_and(|first| meaningful(first).take(2).count() == 1);
    let count = tokens
        .clone()
        .next()
        .and_then(|first| first.text.parse::<usize>().ok())
        .filter(|_| is_lone);
    let is_count = |rest: &Vec<WrittenMove>| {
        count == Some(rest.len()) || rest.iter().any(|each| each.direction.is_some())
    };
    let counted =
        count.and_then(|_| moves(text, tokens.clone().skip(1), size).ok()).filter(is_count);
    match (counted, moves(text, tokens, size)) {
        (Some(counted), whole) => Ok([counted].into_iter().chain(whole).collect()),
        (None, whole) => whole.map(|whole| [vec![whole.clone()], trimmed(&whole)].concat()),
    }
}

/// What is left if an end is the count, or if every other entry only numbers or joins the moves.
fn trimmed(list: &[WrittenMove]) -> Vec<Vec<WrittenMove>> {
    let [first, .., last] = list else { return Vec::new() };
    let number = |number: usize| WrittenMove { direction: None, tile: Some(number as Tile) };
    let arrow = WrittenMove { direction: Some(Move::Right), tile: None };
    let every_other = |from: usize| list[from..].iter().copied().step_by(2);
    let rest = list.len() - 1;
    let lists = [
        (*first == number(rest)).then(|| list[1..].to_vec()),
        (*last == number(rest)).then(|| list[..rest].to_vec()),
        every_other(0).eq((1..=list.len() / 2).map(number)).then(|| every_other(1).collect()),
        (rest > 3 && every_other(1).all(|each| each == arrow)).then(|| every_other(0).collect()),
    ];
    lists.into_iter().flatten().collect()
}

fn moves<'a>(
    text: &str,
    tokens: impl Iterator<Item = Token<'a>> + Clone,
    size: Size,
) -> Result<Vec<WrittenMove>, MovesError> {
    let fault = |token: Token| MovesError::NotAMove {
        text: crate::notation::excerpt(token.text),
        position: text[..token.offset_in(text)].chars().count() + 1,
    };
    let is_packed = size.cells() <= 10 && tokens.clone().nth(1).is_none();
    // The first of the tiles that still wait for a direction: its place, and its text.
    let (mut moves, mut named, mut tokens) = (Vec::<WrittenMove>::new(), None, tokens.peekable());
    while let Some(token) = tokens.next() {
        let is_count = |next: &Token| {
            next.kind == Kind::Digits
                && token.is_initials()
                && next.offset_in(token.text) == token.text.len()
        };
        let count = tokens.next_if(is_count).map_or(1, |n| n.text.parse().unwrap_or(usize::MAX));
        if token.kind == Kind::Digits {
            named.get_or_insert((moves.len(), token));
            let numbers = token.text.as_bytes().chunks(if is_packed { 1 } else { usize::MAX });
            let tile = |digits| str::from_utf8(digits).ok()?.parse().ok().or(Some(Tile::MAX));
            moves.extend(numbers.map(|digits| WrittenMove { direction: None, tile: tile(digits) }));
        } else {
            // Several numbers on a line above are figures, and not the tiles of this direction.
            let is_above =
                |first: Token| text[first.offset_in(text)..token.offset_in(text)].contains('\n');
            if let Some((_, first)) =
                named.filter(|&(place, first)| moves.len() > place + 1 && is_above(first))
            {
                return Err(fault(first));
            }
            // The first direction is that of all the tiles named before it, and the count is the last's.
            let mut directions = token.directions().ok_or_else(|| fault(token))?.peekable();
            while let Some(direction) = directions.next() {
                let first = named.take().map_or(moves.len(), |(first, _)| first);
                moves[first..].iter_mut().for_each(|each| each.direction = Some(direction));
                let times = if directions.peek().is_none() { count.min(MAX_MOVES + 1) } else { 1 };
                let unnamed = WrittenMove { direction: Some(direction), tile: None };
                moves.extend(iter::repeat_n(unnamed, times.saturating_sub(moves.len() - first)));
            }
        }
        if moves.len() > MAX_MOVES {
            return Err(MovesError::TooManyMoves);
        }
    }
    match named {
        Some((1.., token)) => Err(fault(token)),
        _ => Ok(without_numbering(moves)),
    }
}

/// As in `up → left` and `8 → 7`: all of them point right, and moves of another kind stand between.
fn arrows_only_join<'a>(tokens: impl Iterator<Item = Token<'a>> + Clone) -> bool {
    let mut others = tokens.clone().filter(|token| !token.is_right_arrow());
    tokens.clone().any(Token::is_right_arrow)
        && others.clone().all(|token| !token.is_arrow())
        && (others.any(Token::is_direction)
            || tokens.last().is_some_and(|last| !last.is_right_arrow()))
}

/// Numbers before directions name no tiles if they count the moves up, or if only the first has one.
fn without_numbering(mut moves: Vec<WrittenMove>) -> Vec<WrittenMove> {
    // The first number of a line is dropped already.
    let counts_from = |first: usize| {
        let numbers = moves.iter().map(|step| step.tile.map_or(first, usize::from));
        numbers.eq(first..first + moves.len())
    };
    let is_total = moves.len() > 1 && moves[1..].iter().all(|step| step.tile.is_none());
    if moves.iter().all(|step| step.direction.is_some())
        && (is_total || counts_from(0) || counts_from(1))
    {
        moves.iter_mut().for_each(|step| step.tile = None);
    }
    moves
}
