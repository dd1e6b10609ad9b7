//! The coach's reviews and hints as plain data for JavaScript. See `slidepath::coach` for the
//! originals.

use serde::Serialize;
use slidepath::notation::{Request, blank_letters, tile_letter, tile_letters};
use slidepath::{Puzzle, Run, Tile, coach};
use tsify::Tsify;

/// Writes a move of either metric as one letter for each tile that slides.
fn letters(run: Run) -> String {
    run.moves().map(tile_letter).collect()
}

/// A move that did not lead nearer to the goal.
#[derive(Serialize, Tsify)]
pub struct Slip {
    /// How many moves of the metric came before it.
    at: usize,
    /// A move that leads nearer. It is absent if the slip left the goal itself.
    #[tsify(optional)]
    better: Option<String>,
    /// Whether the slip is proven, and not only suggested by the best solutions found.
    certain: bool,
}

/// A review's results so far.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Review {
    /// The length of the best solution found before the first move and after each move, as far as
    /// the review has got.
    distances: Vec<usize>,
    slips: Vec<Slip>,
    start_proven: bool,
    /// No solution from the start is shorter than this.
    lower_bound: usize,
    /// The moves that are proven to lead no nearer, counted from 1.
    wasted: Vec<usize>,
    /// Whether all is proven, which ends the job.
    exact: bool,
}

impl From<&coach::Review> for Review {
    fn from(review: &coach::Review) -> Review {
        let slips = review.slips().map(|slip| Slip {
            at: slip.at,
            better: slip.better.map(letters),
            certain: slip.certain,
        });
        Review {
            distances: review.distances().iter().map(|distance| distance.found).collect(),
            slips: slips.collect(),
            start_proven: review.optimal().is_some(),
            lower_bound: review.distances()[0].lower_bound(),
            wasted: review.wasted(),
            exact: review.is_exact(),
        }
    }
}

/// A legal move, and how many moves the best known solution needs after it.
#[derive(Serialize, Tsify)]
pub struct MoveOption {
    moves: String,
    left: usize,
    proven: bool,
}

/// A hint's results so far.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Hint {
    left: usize,
    lower_bound: usize,
    proven: bool,
    /// The move to suggest. It is absent at the goal.
    #[tsify(optional)]
    next: Option<String>,
    /// The legal moves that have been evaluated so far.
    options: Vec<MoveOption>,
    /// Whether all is proven, which ends the job.
    exact: bool,
}

impl From<&coach::Hint> for Hint {
    fn from(hint: &coach::Hint) -> Hint {
        let here = hint.here();
        let options = hint.options().map(|(run, after)| MoveOption {
            moves: letters(run),
            left: after.found,
            proven: after.is_proven(),
        });
        Hint {
            left: here.found,
            lower_bound: here.lower_bound(),
            proven: here.is_proven(),
            next: here.next.map(letters),
            options: options.collect(),
            exact: hint.is_exact(),
        }
    }
}

/// A hint for the npm package. Its fields are named like those of an answer.
#[derive(Serialize, Tsify)]
pub struct HintAnswer {
    #[tsify(type = "\"hint\"")]
    status: &'static str,
    /// The tile to slide or tap. It is absent at the goal.
    #[serde(skip_serializing_if = "Option::is_none")]
    tile: Option<Tile>,
    blank_moves: String,
    tile_moves: String,
    length: usize,
    shortest: bool,
    lower_bound: usize,
}

impl HintAnswer {
    pub fn new(puzzle: &Puzzle, hint: &coach::Hint) -> HintAnswer {
        let here = hint.here();
        let moves: Vec<_> = here.next.into_iter().flat_map(Run::moves).collect();
        HintAnswer {
            status: "hint",
            tile: here.next.and_then(|run| Request::from(puzzle).tile_to_tap(run)),
            blank_moves: blank_letters(&moves),
            tile_moves: tile_letters(&moves, " "),
            length: here.found,
            shortest: here.is_proven(),
            lower_bound: here.lower_bound(),
        }
    }
}
