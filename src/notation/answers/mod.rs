//! Reads moves as programs print them: letters, words, arrows or tile numbers.

mod fields;
mod tokens;

use std::iter;

use tokens::{Kind, Token, tokens};

use super::moves::{MAX_MOVES, MovesError};
use crate::puzzle::{Move, Size, Tile};

/// One move, by its direction, its tile, or both. Whose direction that is, the text does not tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WrittenMove {
    /// The way that the tile goes, or the blank.
    pub direction: Option<Move>,
    /// The tile that slides.
    pub tile: Option<Tile>,
}

/// Reads someone's answer to a board. The size settles whether `8745` is four tiles.
pub fn read_answer(text: &str, size: Size) -> Result<Vec<WrittenMove>, MovesError> {
    let fault = |token: Token| MovesError::NotAMove {
        text: super::excerpt(token.text),
        position: text[..token.offset_in(text)].chars().count() + 1,
    };
    let all = meaningful(fields::parts_with_moves(text));
    let arrows_join = arrows_only_join(all.clone());
    let is_packed = size.cells() <= 10 && all.clone().nth(1).is_none();
    let mut tokens = all.filter(|token| !(arrows_join && token.is_right_arrow())).peekable();
    let mut list = List::default();
    while let Some(token) = tokens.next() {
        let is_count = |next: &Token| {
            let adjoins = next.offset_in(text) == token.offset_in(text) + token.text.len();
            next.kind == Kind::Digits && adjoins && token.is_initials()
        };
        let count = tokens.next_if(is_count).map_or(1, |n| n.text.parse().unwrap_or(usize::MAX));
        match token.directions() {
            Some(directions) => list.push_directions(directions, count)?,
            None if token.kind == Kind::Digits => list.push_tiles(token, is_packed)?,
            None => return Err(fault(token)),
        }
    }
    match list.named {
        Some((first, token)) if first > 0 => Err(fault(token)),
        _ => Ok(without_numbering(list.moves)),
    }
}

/// Leaves out fillers, totals such as `21 moves`, and a count on a line above a longer one.
fn meaningful<'a>(
    parts: impl Iterator<Item = &'a str> + Clone,
) -> impl Iterator<Item = Token<'a>> + Clone {
    let of_part = |part: &'a str| {
        let is_total = move |token: &Token| {
            let rest = part[token.offset_in(part) + token.text.len()..].trim_start();
            token.kind == Kind::Digits
                && tokens(rest).next().is_some_and(|word| word.is_one_of("moves steps"))
        };
        tokens(part).filter(move |token| !token.is_filler() && !is_total(token))
    };
    let lines = parts.map(of_part);
    let mut first = lines.clone().next().into_iter().flatten();
    let count = first.next().filter(|_| first.next().is_none()).and_then(|n| n.text.parse().ok());
    let below = lines.clone().skip(1);
    let has_count = count.is_some_and(|count: usize| {
        below.clone().flatten().any(|token| token.is_direction() && !token.is_right_arrow())
            || (below.clone().flatten().count() == count && below.count() < count)
    });
    lines.flatten().skip(has_count.into())
}

/// As in `up → left` and `8 → 7`: all of them point right, and moves of another kind stand between.
fn arrows_only_join<'a>(tokens: impl Iterator<Item = Token<'a>> + Clone) -> bool {
    let mut others = tokens.clone().filter(|token| !token.is_right_arrow());
    others.clone().all(|token| token.kind != Kind::Symbol && token.text != "v")
        && (others.any(Token::is_direction)
            || tokens.last().is_some_and(|last| !last.is_right_arrow()))
}

/// Numbers before directions name no tiles if they count the moves up, or if only the first has one.
fn without_numbering(mut moves: Vec<WrittenMove>) -> Vec<WrittenMove> {
    let counts_from =
        |first: usize| (first..).zip(&moves).all(|(n, step)| step.tile == Some(n as Tile));
    let is_total = moves.len() > 1 && moves[1..].iter().all(|step| step.tile.is_none());
    if moves.iter().all(|step| step.direction.is_some())
        && (is_total || counts_from(0) || counts_from(1))
    {
        moves.iter_mut().for_each(|step| step.tile = None);
    }
    moves
}

#[derive(Default)]
struct List<'a> {
    moves: Vec<WrittenMove>,
    /// The first of the tiles that still wait for a direction: its place, and its text.
    named: Option<(usize, Token<'a>)>,
}

impl<'a> List<'a> {
    fn push_tiles(&mut self, token: Token<'a>, is_packed: bool) -> Result<(), MovesError> {
        self.named.get_or_insert((self.moves.len(), token));
        let each = if is_packed { 1 } else { token.text.len() };
        (0..token.text.len()).step_by(each).try_for_each(|first| {
            let tile = token.text[first..first + each].parse().unwrap_or(Tile::MAX);
            self.push(WrittenMove { direction: None, tile: Some(tile) }, 1)
        })
    }

    /// The first is that of all the tiles named before it, and the last is made `count` times.
    fn push_directions(
        &mut self,
        directions: impl Iterator<Item = Move>,
        count: usize,
    ) -> Result<(), MovesError> {
        let mut directions = directions.peekable();
        while let Some(direction) = directions.next() {
            let first = self.named.take().map_or(self.moves.len(), |(first, _)| first);
            let named = &mut self.moves[first..];
            named.iter_mut().for_each(|written| written.direction = Some(direction));
            let times = if directions.peek().is_none() { count } else { 1 };
            let unnamed = times.saturating_sub(named.len());
            self.push(WrittenMove { direction: Some(direction), tile: None }, unnamed)?;
        }
        Ok(())
    }

    fn push(&mut self, written: WrittenMove, times: usize) -> Result<(), MovesError> {
        if times > MAX_MOVES - self.moves.len() {
            return Err(MovesError::TooManyMoves);
        }
        self.moves.extend(iter::repeat_n(written, times));
        Ok(())
    }
}
