//! One list over several lines: a tile a line, or wrapped anywhere.
//!
//! Lines of one length are rows, unless they are too long or several of the given size's. So are
//! lines of which one lacks only its blank, even above the 0 that ends a judge's input.

use super::{Candidate, Text};
use crate::notation::boards::token::{Token, tiles};
use crate::puzzle::Size;

pub fn read(text: &Text) -> Vec<Candidate> {
    let lengths = text.rows.iter().map(|row| tiles(row).count());
    let (width, cells) = (lengths.clone().max().unwrap_or(0), lengths.sum::<usize>());
    let is_wrapped = match width * text.rows.len() - cells {
        0 => {
            Size::new(width, text.rows.len()).is_err()
                || text.size.is_some_and(|size| width.is_multiple_of(size.width()))
        }
        1 => text.rows.iter().flatten().any(Token::is_blank),
        short if short == width && text.rows.len() > width.min(3) => {
            text.rows[text.rows.len() - 1].len() > 1
        }
        _ => true,
    };
    let is_list = is_wrapped && text.rows.len() > 1 && text.rows.len() == text.lines.len();
    Vec::from_iter(is_list.then(|| vec![text.written().concat()].into()))
}
