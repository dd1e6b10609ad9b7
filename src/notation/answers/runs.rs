//! Joins the moves of separate fields into [`MoveRun`]s. Here a *run* is one list of moves that
//! could be the answer, not the tiles that slide in one tap.
//!
//! Fields are joined when each holds one move, when they are numbered steps, or when a line ends in
//! a comma. Neighbouring lines with several moves each are joined too, but with a doubt: they may
//! be one wrapped list, or two answers.

use super::WrittenMove;
use super::content::Census;
use super::fields::Field;
use super::words::Topic;
use crate::notation::moves::{MAX_MOVES, MovesError};

/// These two limits bound the time and memory that one answer takes. They leave room for
/// Slidepath's own JSON, which gives its moves in four runs.
const MOST_RUNS: usize = 64;
const MOST_MOVES_IN_ALL: usize = 5 * MAX_MOVES;

/// One list of moves, collected from the fields `first` to `last`.
pub struct MoveRun<'a> {
    pub moves: Vec<WrittenMove>,
    pub first: Field<'a>,
    pub last: Field<'a>,
    pub field_count: usize,
    /// Whether each field holds one step: one tile, or moves in one direction.
    pub is_stepwise: bool,
    pub is_all_arrows: bool,
    /// Why this may not be one whole list.
    pub doubt: Option<MovesError>,
    /// Whether the last field ends with a comma or `->`, so that the next line continues the list.
    ends_open: bool,
    /// Whether the last two fields were on neighbouring lines.
    is_single_spaced: bool,
}

/// What stands between the previous moves and the next. If there are several things, the greatest
/// value in this order applies.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    #[default]
    Nothing,
    EmptyLine,
    Sentence,
    /// A label with no value, such as `Bob:`.
    Heading,
    /// Words beside a board only describe it, so they do not end a run.
    Board,
}

/// The runs found so far, and the gap since the last moves.
#[derive(Default)]
pub struct Runs<'a> {
    pub all: Vec<MoveRun<'a>>,
    gap: Gap,
    moves_in_all: usize,
}

/// Whether a field continues a run: certainly, perhaps, or not at all.
#[derive(PartialEq)]
enum Joint {
    Sure,
    Doubtful,
    Apart,
}

impl<'a> Runs<'a> {
    pub fn note_gap(&mut self, gap: Gap) {
        self.gap = self.gap.max(gap);
    }

    /// Returns the step number that would continue the latest run, if its steps are numbered.
    pub fn next_step(&self) -> Option<usize> {
        self.all.last()?.last.step?.checked_add(1)
    }

    /// Adds the moves of a field to the run that they continue, or starts a run with them.
    pub fn add(
        &mut self,
        field: Field<'a>,
        census: &Census,
        moves: Vec<WrittenMove>,
    ) -> Result<(), MovesError> {
        self.moves_in_all += moves.len();
        if self.moves_in_all > MOST_MOVES_IN_ALL {
            return Err(MovesError::TooManyMoves);
        }
        let Some(piece) = MoveRun::new(field, census, moves) else { return Ok(()) };
        let mut gap = std::mem::take(&mut self.gap);
        for run in self.all.iter_mut().rev() {
            if run.has_directions() != piece.has_directions() {
                if run.last.topic == Topic::Unlabelled {
                    gap = gap.max(Gap::Sentence);
                }
                continue;
            }
            if field.topic != Topic::Unlabelled && !is_same_label(run.last.label, field.label) {
                continue;
            }
            match run.joint_with(&piece, gap) {
                Joint::Apart => break,
                joint => return run.append(piece, joint),
            }
        }
        if self.all.len() == MOST_RUNS {
            return Err(MovesError::TwoAnswers {
                first: self.all[0].first.line,
                second: field.line,
            });
        }
        let doubt =
            field.step.filter(|&step| step > 1).map(|_| MovesError::MissingStep { step: 1 });
        self.all.push(MoveRun { doubt, ..piece });
        Ok(())
    }
}

impl<'a> MoveRun<'a> {
    fn new(field: Field<'a>, census: &Census, moves: Vec<WrittenMove>) -> Option<MoveRun<'a>> {
        let is_stepwise = match moves.first()?.direction {
            None => moves.len() == 1,
            direction => moves.iter().all(|each| each.direction == direction),
        };
        Some(MoveRun {
            moves,
            first: field,
            last: field,
            field_count: 1,
            is_stepwise,
            is_all_arrows: census.arrows == census.directions && census.numbers == 0,
            doubt: None,
            ends_open: census.ends_open,
            is_single_spaced: false,
        })
    }

    pub fn has_directions(&self) -> bool {
        self.moves.first().is_some_and(|first| first.direction.is_some())
    }

    /// Decides whether `next`, which has moves of the same kind, continues this run.
    fn joint_with(&self, next: &MoveRun, gap: Gap) -> Joint {
        let are_steps = self.is_stepwise && next.is_stepwise;
        match (self.last.step, next.first.step) {
            (Some(last), Some(step)) if step > last && are_steps => return Joint::Sure,
            (Some(last), Some(step)) if step > last => return Joint::Doubtful,
            (None, None) => {}
            _ => return Joint::Apart,
        }
        if next.first.topic != Topic::Unlabelled {
            return if are_steps { Joint::Sure } else { Joint::Apart };
        }
        let is_next_line = next.first.line <= self.last.line + 1;
        let is_lone_number = |run: &MoveRun| !run.has_directions() && run.is_stepwise;
        match gap {
            Gap::Nothing if self.ends_open && is_next_line => Joint::Sure,
            Gap::Heading => Joint::Apart,
            Gap::Sentence if are_steps => Joint::Doubtful,
            Gap::EmptyLine if are_steps && self.is_single_spaced => Joint::Doubtful,
            _ if are_steps => Joint::Sure,
            // A number on a line of its own, beside a row of tiles, may be their count.
            _ if is_lone_number(self) || is_lone_number(next) => Joint::Apart,
            _ if is_next_line => Joint::Doubtful,
            _ => Joint::Apart,
        }
    }

    fn append(&mut self, next: MoveRun<'a>, joint: Joint) -> Result<(), MovesError> {
        if let (Some(last), Some(step)) = (self.last.step, next.first.step)
            && step - last > 1
        {
            self.doubt.get_or_insert(MovesError::MissingStep { step: last + 1 });
        }
        if joint == Joint::Doubtful {
            let (first, second) = (self.first.line, next.first.line);
            self.doubt.get_or_insert(MovesError::TwoAnswers { first, second });
        }
        self.moves.extend(next.moves);
        self.field_count += 1;
        self.is_stepwise &= next.is_stepwise;
        self.is_all_arrows &= next.is_all_arrows;
        self.ends_open = next.ends_open;
        self.is_single_spaced = next.first.line == self.last.line + 1;
        self.last = next.first;
        // Allow one move past the limit, because it may be a count that is removed later.
        if self.moves.len() > MAX_MOVES + 1 { Err(MovesError::TooManyMoves) } else { Ok(()) }
    }
}

/// Compares the letters of two labels, so that `Tile 4` and `Tile 5` are the same.
fn is_same_label(first: &str, second: &str) -> bool {
    const LONGEST: usize = 80;
    let letters = |label| str::chars(label).take(LONGEST).filter(|symbol| symbol.is_alphabetic());
    letters(first).eq(letters(second))
}
