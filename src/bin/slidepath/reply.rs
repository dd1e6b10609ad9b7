//! What `solve` says about one board: its answer, and what `--best-moves` and `--all` add to it.

use serde::Serialize;
use slidepath::answer::Answer;
use slidepath::coach::AllSolutions;
use slidepath::notation::{Request, blank_letters};
use slidepath::{Metric, Run, Tile};

/// `--all` lists at most this many solutions, and counts the rest.
const MOST_LISTED: usize = 1000;

/// One board's output. The parts serialize as a single flat JSON object.
#[derive(Serialize)]
pub struct Reply {
    #[serde(flatten)]
    pub answer: Answer,
    #[serde(flatten)]
    pub best: Option<BestMoves>,
    #[serde(flatten)]
    pub all: Option<Solutions>,
}

impl From<Answer> for Reply {
    fn from(answer: Answer) -> Reply {
        Reply { answer, best: None, all: None }
    }
}

/// The first moves of the shortest solutions. A field is null if they were not proven in time.
#[derive(Serialize)]
pub struct BestMoves {
    /// The blank's directions as letters, such as `"dr"`.
    pub best_moves: Option<String>,
    /// The tiles to tap. The outer `None` omits the field, in the single-move metric. The inner
    /// `None` is JSON's null.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub best_taps: Option<Option<Vec<Tile>>>,
}

impl BestMoves {
    /// Formats the best first moves. `runs` is `None` if they were not proven.
    pub fn new(request: &Request, runs: Option<Vec<Run>>) -> BestMoves {
        let letters = |runs: &Vec<Run>| {
            let mut directions: Vec<_> = runs.iter().map(|run| run.direction).collect();
            directions.dedup();
            blank_letters(&directions)
        };
        let tiles = |runs: &Vec<Run>| {
            let mut tiles: Vec<_> =
                runs.iter().filter_map(|&run| request.tile_to_tap(run)).collect();
            tiles.sort_unstable();
            tiles
        };
        BestMoves {
            best_moves: runs.as_ref().map(letters),
            best_taps: (request.metric == Metric::Multi).then(|| runs.as_ref().map(tiles)),
        }
    }
}

/// The shortest solutions. Both fields are null if they were not all found in time.
#[derive(Serialize)]
pub struct Solutions {
    pub count: Option<u64>,
    pub solutions: Option<Vec<String>>,
}

impl Solutions {
    /// Summarises the search for all solutions. `all` is `None` if no solution was proven shortest.
    pub fn new(all: Option<&AllSolutions>) -> Solutions {
        Solutions {
            count: all.and_then(AllSolutions::count),
            solutions: all.and_then(|all| all.blank_letters(MOST_LISTED)),
        }
    }
}
