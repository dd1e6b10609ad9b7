//! Parses variants: boards with walls, identical tiles or a partial goal.
//!
//! Any rectangle of words could be a labelled board, so a start is parsed together with its goal.
//! The pair counts as a variant only if the start has walls, or if the goal's labels fit the
//! start's. All other text is left to the parser of ordinary boards, so that a mistyped board gets
//! an error that names the typo.

mod grid;
pub mod text;

use grid::Grid;

use super::plain::{self, rows::Spelling, rows::is_sure};
use super::{ReadErrorKind, Request};
use crate::puzzle::{Board, Goal, Label, LabelError, PuzzleError, Tile, Variant};

/// The fewest cells at which a single [odd tile](Grid::odd_tiles) is treated as a typo. On a 2x2,
/// one tile is a third of the puzzle, so it is assumed to be deliberate.
const FEWEST_CELLS_FOR_A_TYPO: usize = 6;

const NEEDS_GOAL: &str = "the tiles are not distinct numbers, so this board needs a goal in the same \
                          labels: write it after “->”";

impl Board {
    /// Returns the [label](Board::label) of each of these tiles, as it is written.
    pub fn label_texts(&self, tiles: &[Tile]) -> Vec<String> {
        tiles.iter().map(|&tile| self.label(tile).to_string()).collect()
    }
}

/// Parses a start and its goal as a variant. The goal is `overriding` if that is given, or else is
/// parsed from `goal_text`.
///
/// Returns `None` if the text is not written as a variant, so that the caller can parse it as an
/// ordinary puzzle. Returns `Some(Err(_))` if the text looks like a variant but is invalid.
pub fn read(
    start_text: &str,
    goal_text: Option<&str>,
    overriding: Option<&Goal>,
    spelling: Spelling,
) -> Option<Result<Request, ReadErrorKind>> {
    let named = goal_text.and_then(|text| Goal::named(text.trim()));
    let given = overriding.or(named.as_ref());
    let goal_text = goal_text.filter(|_| given.is_none());
    let start = Grid::parse(start_text, spelling)?;
    let has_walls = start.has(&Label::Wall);
    if !start.has(&Label::Blank) {
        return None;
    }
    if start.has_large_blocks() {
        let blanks = start.count(&Label::Blank);
        return Some(Err(refusal(LabelError::SeveralBlanks { blanks })));
    }

    let goal_spelling = Spelling { size: None, size_hint: Some(start.size), ..spelling };
    let goal = match (given, goal_text) {
        (Some(Goal::Board(board)), _) => Grid { size: board.size(), labels: board.labels() },
        (_, Some(text)) => match Grid::parse(text, goal_spelling) {
            Some(goal) => goal,
            None => return has_walls.then(|| Err(refusal("the goal is not full rows of labels"))),
        },
        _ if has_walls => return Some(with_default_goal(&start, given)),
        _ if start.has(&Label::Any) && start_text.contains('_') => {
            return Some(Err(refusal("“?” may stand only in a goal")));
        }
        _ => return needs_goal(start_text, spelling).then(|| Err(refusal(NEEDS_GOAL))),
    };
    if has_walls {
        return Some(with_goal(&start, &goal));
    }

    let is_ordinary = |text, spelling| is_sure(&plain::parse(text, spelling));
    let goal_is_ordinary = match given {
        Some(Goal::Board(board)) => !board.is_labelled(),
        _ => goal_text.is_some_and(|text| is_ordinary(text, goal_spelling)),
    };
    if goal_is_ordinary || is_mistyped(&start, &goal, start_text) {
        return None;
    }
    match with_goal(&start, &goal) {
        Ok(request) => Some(Ok(request)),
        // Leave a valid ordinary start to the ordinary parser, which may interpret the labels
        // differently: for example, `A` to `F` as hexadecimal digits.
        Err(_) if is_ordinary(start_text, spelling) => None,
        Err(error) => {
            let has_same_labels = start.labels.iter().all(|l| start.count(l) == goal.count(l));
            let is_lettered = start.odd_tiles().len() > 2 && goal.odd_tiles().len() > 2;
            (goal.has(&Label::Any) || has_same_labels || is_lettered).then_some(Err(error))
        }
    }
}

/// Parses one labelled board on its own, such as a goal. Returns `None` for an ordinary board, and
/// for text that is not a grid of labels.
pub fn board(text: &str, spelling: Spelling) -> Option<Board> {
    let grid = Grid::parse(text, spelling)?;
    let board = Board::from_labels(grid.size, &grid.labels).ok().filter(Board::is_labelled)?;
    (grid.has(&Label::Wall) || !is_sure(&plain::parse(text, spelling))).then_some(board)
}

/// Whether a board has a wall or a `?`. These marks tell a variant from a mistyped ordinary board.
pub fn has_marks(board: &Board) -> bool {
    board.labels().iter().any(|label| matches!(label, Label::Wall | Label::Any))
}

/// Whether a text is a goal in which some cells take any tile.
pub fn is_partial(text: &str, spelling: Spelling) -> bool {
    text.contains('?') && board(text, spelling).is_some()
}

/// Whether a text is a board with `/` between its rows, and with a wall or a `?`.
pub fn has_marked_rows(text: &str) -> bool {
    text.contains('/') && board(text, Spelling::default()).as_ref().is_some_and(has_marks)
}

/// Checks that a labelled goal has tiles and walls that match the start's. If the goal looks like a
/// mistyped ordinary board, the error names the typo. An ordinary goal always passes, and so does a
/// goal of another size, which the caller reports.
pub fn check_goal(start: &Board, goal: &Board) -> Result<(), ReadErrorKind> {
    if !goal.is_labelled() || start.size() != goal.size() {
        return Ok(());
    }
    let Err(mismatch) = Variant::new(start, goal) else { return Ok(()) };
    Err(match plain::parse(&goal.to_string(), Spelling::default()) {
        Err(typo) if !has_marks(goal) => refusal(format!("in the goal, {}", typo.kind())),
        _ => refusal(mismatch),
    })
}

/// Whether the start is probably an ordinary board with one typo, such as `1 2 3/4 5 6/7 7 0`. That
/// is so if it has exactly one [odd tile](Grid::odd_tiles), and the goal does not have that label
/// the same number of times.
fn is_mistyped(start: &Grid, goal: &Grid, start_text: &str) -> bool {
    let [odd] = start.odd_tiles()[..] else { return false };
    // A goal that equals the start may have been copied with the typo, so it does not show that the
    // odd tile is deliberate, unless the start writes its blank as `_`.
    let is_copy = start.labels == goal.labels && !start_text.contains('_');
    start.size.cells() >= FEWEST_CELLS_FOR_A_TYPO
        && (is_copy || goal.count(odd) != start.count(odd))
}

/// Whether a text is a board of words or letters with `_` for its blank, and so has no default
/// goal.
pub fn needs_goal(text: &str, spelling: Spelling) -> bool {
    let Some(grid) = Grid::parse(text, spelling) else { return false };
    let is_word = |label: &&Label| label.as_str().chars().all(char::is_alphabetic);
    text.contains('_')
        && grid.count(&Label::Blank) == 1
        && grid.labels.iter().filter(is_word).count() == grid.labels.len() - 1
        && !is_sure(&plain::parse(text, spelling))
}

fn with_goal(start: &Grid, goal: &Grid) -> Result<Request, ReadErrorKind> {
    if start.size != goal.size {
        return Err(PuzzleError::SizeMismatch { start: start.size, goal: goal.size }.into());
    }
    let start = Board::from_labels(start.size, &start.labels).map_err(refusal)?;
    let goal = Board::from_labels(goal.size, &goal.labels)
        .map_err(|error| refusal(format!("in the goal, {error}")))?;
    Variant::new(&start, &goal).map_err(refusal)?;
    Ok(Request { goal, goal_is_given: true, ..Request::new(start) })
}

/// Makes the request for a start with walls whose goal is absent, or is given only by name.
fn with_default_goal(start: &Grid, named: Option<&Goal>) -> Result<Request, ReadErrorKind> {
    let start = Board::from_labels(start.size, &start.labels).map_err(refusal)?;
    if named.is_some_and(|goal| *goal != Goal::BlankLast) {
        return Err(refusal("a board with walls has no goal of that name: give it as a board"));
    }
    let goal = start.default_goal().ok_or_else(|| refusal(NEEDS_GOAL))?;
    let cells = start.size().cells();
    let numbers = start.labels().into_iter().filter_map(|label| label.as_str().parse().ok());
    if let [typo] = numbers.filter(|&number: &usize| number > cells).collect::<Vec<_>>()[..] {
        return Err(refusal(format!(
            "{typo} is too large for a {} board: correct it, or give a goal that has it too",
            start.size()
        )));
    }
    Variant::new(&start, &goal).map_err(refusal)?;
    Ok(Request { goal, goal_is_given: named.is_some(), ..Request::new(start) })
}

fn refusal(reason: impl ToString) -> ReadErrorKind {
    ReadErrorKind::BadLabels { reason: reason.to_string() }
}
