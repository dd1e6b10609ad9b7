//! What each of the solver's jobs knows so far, as plain data.

use serde::Serialize;
use slidepath::notation::tile_letter;
use slidepath::{Run, coach};
use tsify::Tsify;

/// A move of either metric, as its single moves.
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
    certain: bool,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Review {
    /// The length of the best solution found before the first move and after each, as far as the review has got.
    distances: Vec<usize>,
    slips: Vec<Slip>,
    start_proven: bool,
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
            start_proven: review.distances()[0].is_proven(),
            exact: review.is_exact(),
        }
    }
}

/// The moves left after a move.
#[derive(Serialize, Tsify)]
pub struct MoveOption {
    moves: String,
    left: usize,
    proven: bool,
}

#[derive(Serialize, Tsify)]
pub struct Hint {
    left: usize,
    proven: bool,
    #[tsify(optional)]
    next: Option<String>,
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
            proven: here.is_proven(),
            next: here.next.map(letters),
            options: options.collect(),
            exact: hint.is_exact(),
        }
    }
}
