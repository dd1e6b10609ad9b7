//! Solves a variant on a full rectangle as ordinary puzzles.
//!
//! An *assignment* gives every tile one goal cell that fits it, and so makes an ordinary puzzle.
//! The variant's shortest solution is the shortest over all assignments. This is the quickest proof
//! when there are few assignments, as with two pairs of equal letters.

use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;

use crate::lock::lock;
use crate::puzzle::{Cell, Layout, Metric, Move, Rectangle, Variant};
use crate::solve::Step;
use crate::solve::incumbent::Incumbent;
use crate::solve::ordinary::OrdinarySearch;
use crate::solve::proof::TierPolicy;
use crate::solve::tableless::Tableless;

/// The most assignments to list, solvable or not. Each costs an ordinary search, so with more, the
/// variant's own pattern databases reach a proof sooner.
const MOST_LISTED: usize = 144;

/// The ordinary searches of a variant's assignments, with the bounds that each has proven.
pub struct Assignments {
    rectangle: Rectangle,
    layouts: Vec<Layout>,
    /// Whether `layouts` has every solvable assignment. Only then do their bounds prove anything.
    is_complete: bool,
    /// The search of each layout, begun when it is first needed.
    searches: Vec<OnceLock<OrdinarySearch>>,
    bounds: Mutex<Vec<Bounds>>,
    planned_time: Mutex<Duration>,
    metric: Metric,
    tiers: Arc<TierPolicy>,
}

/// What is known of the length of one layout's shortest solution.
#[derive(Clone, Copy)]
struct Bounds {
    lower: usize,
    upper: usize,
}

impl Assignments {
    /// Lists all solvable assignments. If there are too many, takes only `Variant::target`, which
    /// sends tiles to nearby homes.
    pub fn new(rectangle: Rectangle, metric: Metric, tiers: &Arc<TierPolicy>) -> Assignments {
        let variant = &rectangle.variant;
        let all = list(variant);
        let is_complete = all.is_some();
        let layouts = all.unwrap_or_else(|| {
            vec![layout_of(variant, &variant.target().expect("a puzzle can be solved"))]
        });
        let first_bounds = |layout: &Layout| Bounds {
            lower: Tableless::new(layout.clone(), metric, 0).lower_bound(),
            upper: usize::MAX,
        };
        Assignments {
            searches: layouts.iter().map(|_| OnceLock::new()).collect(),
            bounds: Mutex::new(layouts.iter().map(first_bounds).collect()),
            planned_time: Mutex::default(),
            rectangle,
            layouts,
            is_complete,
            metric,
            tiers: tiers.clone(),
        }
    }

    /// Whether these searches can prove a solution shortest. That needs every assignment. In taps
    /// it also needs a board without pocket moves, because such a move may or may not add a tap,
    /// depending on whether it continues a run.
    pub fn can_prove(&self) -> bool {
        self.is_complete && (self.metric == Metric::Single || self.pocket_moves() == 0)
    }

    /// Returns a solution of the most promising assignment, without search.
    pub fn first_answer(&self) -> Vec<Move> {
        let (index, _) = self.lowest_bound();
        self.with_pocket_moves(self.search(index).solution().moves())
    }

    /// Passes the expected search time on to every search, including those that start later.
    pub fn plan_for(&self, time: Duration) {
        *lock(&self.planned_time) = time;
        for search in self.searches.iter().filter_map(OnceLock::get) {
            search.plan_for(time);
        }
    }

    /// Steps the search of the assignment with the lowest lower bound. Returns `Finished` once that
    /// assignment cannot beat `best`, or is solved optimally. `whole` is the variant with its
    /// pocket.
    pub fn step(&self, whole: &Variant, best: &Incumbent) -> Step {
        let (index, bounds) = self.lowest_bound();
        let added = if self.metric == Metric::Single { self.pocket_moves() } else { 0 };
        if self.is_complete {
            best.raise(best.length().min(bounds.lower + added));
        }
        if bounds.lower + added >= best.length() || bounds.lower == bounds.upper {
            return Step::Finished;
        }
        let search = self.search(index);
        let step = search.step();
        let (lower, upper) = search.bounds();
        if upper < bounds.upper {
            let moves = self.with_pocket_moves(search.solution().moves());
            best.offer(whole.until_solved(&moves).expect("the layout meets the goal").to_vec());
        }
        let known = &mut lock(&self.bounds)[index];
        *known = Bounds { lower: lower.max(known.lower), upper: upper.min(known.upper) };
        if step == Step::Waiting { Step::Waiting } else { Step::Working }
    }

    /// Returns the search of one assignment, and starts it if need be.
    fn search(&self, index: usize) -> &OrdinarySearch {
        self.searches[index].get_or_init(|| {
            let search = OrdinarySearch::new(&self.layouts[index], self.metric, 0, &self.tiers);
            search.plan_for(*lock(&self.planned_time));
            search
        })
    }

    /// Returns the index and the bounds of the assignment with the lowest lower bound.
    fn lowest_bound(&self) -> (usize, Bounds) {
        let all = lock(&self.bounds);
        let lowest = all.iter().copied().enumerate().min_by_key(|(_, bounds)| bounds.lower);
        lowest.expect("a solvable variant has an assignment")
    }

    /// Counts the moves out of the pocket at the start and into it at the end: 0, 1 or 2.
    fn pocket_moves(&self) -> usize {
        usize::from(self.rectangle.first.is_some()) + usize::from(self.rectangle.last.is_some())
    }

    /// Extends a solution of the rectangle to a solution of the whole board.
    fn with_pocket_moves(&self, moves: &[Move]) -> Vec<Move> {
        [self.rectangle.first.as_slice(), moves, self.rectangle.last.as_slice()].concat()
    }
}

/// Returns the ordinary puzzle in which each cell's content has this home.
fn layout_of(variant: &Variant, homes: &[Cell]) -> Layout {
    let homes = homes.iter().map(|&home| home as u16).collect();
    Layout { size: variant.size, homes, blank: variant.blank }
}

/// Returns every solvable assignment, or `None` if there are too many.
fn list(variant: &Variant) -> Option<Vec<Layout>> {
    let cells = variant.size.cells();
    let fitting_tiles = |home: Cell| -> Vec<Cell> {
        let wanted = variant.goal[home];
        (0..cells).filter(|&cell| wanted == Variant::ANY || wanted == variant.start[cell]).collect()
    };
    // Fill the homes with the fewest fitting tiles first, so that the list grows as late as
    // possible. The `?` cells come last and take what is left, so no choice is a dead end.
    let mut choices: Vec<(Cell, Vec<Cell>)> =
        (0..cells).map(|home| (home, fitting_tiles(home))).collect();
    choices.sort_by_key(|(_, fitting)| fitting.len());

    // A partial assignment has, for each start cell, its home if it has one yet.
    let mut partial: Vec<Vec<Option<Cell>>> = vec![vec![None; cells]];
    for (home, fitting) in choices {
        let mut extended = Vec::new();
        for homes in &partial {
            for &cell in fitting.iter().filter(|&&cell| homes[cell].is_none()) {
                if extended.len() == MOST_LISTED {
                    return None;
                }
                let mut homes = homes.clone();
                homes[cell] = Some(home);
                extended.push(homes);
            }
        }
        partial = extended;
    }

    let layouts = partial.into_iter().map(|homes| {
        let homes: Vec<Cell> = homes.into_iter().flatten().collect();
        layout_of(variant, &homes)
    });
    Some(layouts.filter(Layout::is_solvable).collect())
}
