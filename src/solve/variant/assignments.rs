//! Solves a variant without walls as ordinary puzzles.
//!
//! An assignment gives every tile one goal cell that fits it, and so makes an ordinary puzzle. The
//! variant's shortest solution is the shortest over all assignments. That is the quickest proof
//! where they are few, as with two pairs of equal letters.

use std::sync::{Arc, Mutex, OnceLock};

use crate::lock::lock;
use crate::puzzle::{Cell, Layout, Metric, Variant};
use crate::solve::Step;
use crate::solve::incumbent::Incumbent;
use crate::solve::ordinary::OrdinarySearch;
use crate::solve::proof::TierPolicy;

/// With more assignments than this, solvable or not, they are not listed.
const MOST_LISTED: usize = 144;

pub struct Assignments {
    layouts: Vec<Layout>,
    /// Whether `layouts` has every solvable assignment. Only then do their bounds prove anything.
    is_complete: bool,
    /// The search of each layout, begun when it is first stepped.
    searches: Vec<OnceLock<OrdinarySearch>>,
    lower_bounds: Mutex<Vec<usize>>,
    metric: Metric,
    tiers: Arc<TierPolicy>,
}

impl Assignments {
    /// Lists all solvable assignments if they are few, and otherwise takes only `fallback`.
    pub fn new(
        variant: &Variant,
        fallback: Layout,
        metric: Metric,
        tiers: &Arc<TierPolicy>,
    ) -> Assignments {
        let all = list(variant);
        let is_complete = all.is_some();
        let layouts = all.unwrap_or_else(|| vec![fallback]);
        Assignments {
            searches: layouts.iter().map(|_| OnceLock::new()).collect(),
            lower_bounds: Mutex::new(vec![0; layouts.len()]),
            layouts,
            is_complete,
            metric,
            tiers: tiers.clone(),
        }
    }

    pub fn is_complete(&self) -> bool {
        self.is_complete
    }

    /// Steps the search with the lowest bound. Returns `Finished` once none can beat `best`.
    pub fn step(&self, variant: &Variant, best: &Incumbent) -> Step {
        let (index, lowest) = self.lowest_bound();
        if self.is_complete {
            best.raise(lowest.min(best.length()));
        }
        if lowest >= best.length() {
            return Step::Finished;
        }
        let search = self.searches[index]
            .get_or_init(|| OrdinarySearch::new(&self.layouts[index], self.metric, 0, &self.tiers));
        let step = search.step();
        let solution = search.solution();
        if let Some(moves) = variant.until_solved(solution.moves()) {
            best.offer(moves.to_vec());
        }
        let bound = &mut lock(&self.lower_bounds)[index];
        *bound = solution.lower_bound().max(*bound);
        if step == Step::Waiting { Step::Waiting } else { Step::Working }
    }

    fn lowest_bound(&self) -> (usize, usize) {
        let bounds = lock(&self.lower_bounds);
        let lowest = bounds.iter().copied().enumerate().min_by_key(|&(_, bound)| bound);
        lowest.expect("a solvable variant has an assignment")
    }
}

/// Returns the ordinary puzzle in which each cell's content has this home.
pub fn layout_of(variant: &Variant, homes: &[Cell]) -> Layout {
    let homes = homes.iter().map(|&home| home as u16).collect();
    Layout { size: variant.size, homes, blank: variant.blank }
}

/// Returns every solvable assignment, or `None` if there are too many.
fn list(variant: &Variant) -> Option<Vec<Layout>> {
    let cells = variant.size.cells();
    // The cells that take anything come last, and get what is left. So no choice is a dead end.
    let mut goal_cells: Vec<Cell> = (0..cells).collect();
    goal_cells.sort_by_key(|&cell| variant.goal[cell] == Variant::ANY);

    // A partial assignment has, for each start cell, its home if it has one yet.
    let mut partial: Vec<Vec<Option<Cell>>> = vec![vec![None; cells]];
    for home in goal_cells {
        let wanted = variant.goal[home];
        let fits = |cell: &Cell| wanted == Variant::ANY || wanted == variant.start[*cell];
        let fitting: Vec<Cell> = (0..cells).filter(fits).collect();
        let mut extended = Vec::new();
        for homes in &partial {
            for &cell in fitting.iter().filter(|&&cell| homes[cell].is_none()) {
                let mut homes = homes.clone();
                homes[cell] = Some(home);
                extended.push(homes);
            }
            if extended.len() > MOST_LISTED {
                return None;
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
