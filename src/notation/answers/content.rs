//! Classifies one [`Field`] of an answer as moves, a statistic, a sentence, or moves with a mistake
//! among them. The decision rests on a [`Census`], which counts the field's tokens by kind.

use super::fields::Field;
use super::kind::Kind;
use super::tokens::tokens;
use super::words::Topic;
use crate::notation::moves::direction_of_letter;
use crate::puzzle::{Move, Size};

/// What a field holds. Each `&str` is the first word that is not part of a move.
pub enum Content<'a> {
    /// Only punctuation, or words such as `Move`.
    Nothing,
    /// Only moves.
    Moves,
    /// A statistic, or a value under a label that is not about moves.
    Statistic,
    /// A title or a sentence with nothing like a move in it.
    Prose,
    /// Words that could be one mistyped move, if other lines have one move each: `dwon`, `Sldie 8`,
    /// `Now we must go down`.
    Suspect(&'a str),
    /// A sentence with several directions in it.
    MovesInProse(&'a str),
    /// Mostly moves, but not only: `right dwon right`.
    Damaged(&'a str),
}

/// How many tokens of each kind a field has.
#[derive(Default)]
pub struct Census<'a> {
    pub directions: usize,
    pub arrows: usize,
    pub right_arrows: usize,
    pub ends_with_right_arrow: bool,
    pub numbers: usize,
    /// The numbers that are tiles of the board.
    pub tiles: usize,
    pub zeros: usize,
    pub says_zero_moves: bool,
    /// Whether the last token is a comma or `->`, so that the next line continues the list.
    pub ends_open: bool,
    /// Whether the field has one 0 and as many tiles as the board. It is then probably a board that
    /// the finder missed.
    is_board: bool,
    has_packed_letters: bool,
    measures: usize,
    headings: usize,
    unknown: usize,
    figures: usize,
    /// The first word, symbol or figure that cannot be part of a move.
    pub first_unrecognised: Option<&'a str>,
}

impl<'a> Census<'a> {
    pub fn of(body: &'a str, size: Size) -> Census<'a> {
        let mut census = Census::default();
        let mut unknown_end = None;
        for token in tokens(body) {
            census.ends_open = token.kind == Kind::Comma;
            census.directions += usize::from(token.is_direction());
            if token.is_direction() || matches!(token.kind, Kind::Number(_)) {
                census.ends_with_right_arrow = token.kind == Kind::Arrow(Move::Right);
            }
            match token.kind {
                Kind::Arrow(direction) => {
                    census.arrows += 1;
                    census.right_arrows += usize::from(direction == Move::Right);
                }
                Kind::Letters => census.has_packed_letters |= token.text.len() > 2,
                Kind::Number(number) => {
                    census.numbers += 1;
                    census.tiles += usize::from((1..size.cells()).contains(&number));
                    census.zeros += usize::from(number == 0);
                }
                Kind::Total(total) => {
                    census.measures += 1;
                    census.says_zero_moves |= total == 0;
                }
                Kind::Measure => census.measures += 1,
                Kind::Heading => census.headings += 1,
                Kind::Unknown => {
                    // Count adjacent unknown tokens, as in `le?ft`, as one word. Chinese has no
                    // spaces, so count each of its characters as a word.
                    let is_chinese = token.text.starts_with(|first| ('一'..='鿿').contains(&first));
                    census.unknown += usize::from(is_chinese || unknown_end != Some(token.start));
                    unknown_end = Some(token.end());
                    census.first_unrecognised.get_or_insert(token.text);
                }
                Kind::Figure => {
                    census.figures += 1;
                    census.first_unrecognised.get_or_insert(token.text);
                }
                _ => {}
            }
        }
        census.is_board = census.zeros == 1 && census.tiles + 1 == size.cells();
        census
    }

    /// Whether the right arrows stand between the moves, as in `up → left` and `8 → 7`, rather than
    /// being moves, as in `↑ → ←` and `8→ 7→`.
    pub fn arrows_only_join(&self) -> bool {
        let has_other_directions = self.directions > self.arrows;
        self.right_arrows > 0
            && self.right_arrows == self.arrows
            && (has_other_directions || !self.ends_with_right_arrow)
    }

    /// Classifies the field that this census was taken of.
    pub fn content(&self, field: &Field) -> Content<'a> {
        let joiners = if self.arrows_only_join() { self.right_arrows } else { 0 };
        let directions = self.directions - joiners;
        if directions == 0 && (self.is_board || self.is_statistic(field)) {
            return Content::Statistic;
        }
        let Some(stranger) = self.first_unrecognised else {
            return match (directions + self.numbers, self.headings) {
                (0, 0) => Content::Nothing,
                (0, _) if field.topic == Topic::Unlabelled => Content::Prose,
                (0, _) => Content::Statistic,
                _ => Content::Moves,
            };
        };
        let strangers = self.unknown + self.figures;
        if directions > 0 {
            return if strangers + self.headings <= directions {
                Content::Damaged(stranger)
            } else if directions > 1 || self.has_packed_letters {
                Content::MovesInProse(stranger)
            } else {
                Content::Suspect(stranger)
            };
        }
        let is_one_word = strangers == 1 && self.headings == 0;
        let could_be_move = self.numbers == 0 || self.tiles > 0;
        let is_under_moves = field.topic == Topic::Moves;
        if self.tiles > strangers || is_one_word && (is_under_moves || resembles_letters(stranger))
        {
            Content::Damaged(stranger)
        } else if field.topic != Topic::Unlabelled {
            Content::Statistic
        } else if is_one_word && could_be_move && !is_title(field.body, stranger) {
            Content::Suspect(stranger)
        } else if self.numbers + self.figures > 0 {
            Content::Statistic
        } else {
            Content::Prose
        }
    }

    /// Whether a field with no directions holds only figures, or numbers that are not meant as
    /// moves.
    fn is_statistic(&self, field: &Field) -> bool {
        let is_about_something = self.headings + self.measures + self.figures > 0;
        match (field.topic, self.numbers) {
            (_, 0) => self.measures + self.figures > 0,
            (Topic::Board | Topic::Remark, _) => true,
            (Topic::Other | Topic::Count, 1) => true,
            // Two numbers may be one with a thousands separator, such as `1,532`.
            (Topic::Other | Topic::Count, 2) => self.tiles < 2 || is_about_something,
            (_, 1) => is_about_something,
            _ => has_word_for_each_number(field.body),
        }
    }
}

/// Whether each number has a word of its own before it, as in `depth 3, cost 3`.
fn has_word_for_each_number(body: &str) -> bool {
    let mut has_word = false;
    for token in tokens(body) {
        match token.kind {
            Kind::Heading | Kind::Unknown => has_word = true,
            Kind::Number(_) if has_word => has_word = false,
            Kind::Number(_) => return false,
            _ => {}
        }
    }
    true
}

/// Whether a word looks like direction letters with one typo, such as `uldxd`.
fn resembles_letters(word: &str) -> bool {
    let others = word.chars().filter(|&letter| direction_of_letter(letter).is_none());
    word.len() > 3 && word.is_ascii() && others.count() == 1
}

/// Whether a line with one unknown word is marked as a title, or the word is too long to be a
/// mistyped direction.
fn is_title(line: &str, word: &str) -> bool {
    const LONGEST_MISTYPED_DIRECTION: usize = 6;
    let is_long = word.chars().count() > LONGEST_MISTYPED_DIRECTION && line == word;
    let has_opening = line.starts_with('#') || line.starts_with("```");
    is_long || has_opening || line.ends_with(['!', '！', '…']) || line.ends_with("...")
}
