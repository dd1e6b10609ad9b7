//! Divides a search's time between the beam, which shortens the solution, and the prover, which
//! raises the lower bound.
//!
//! Before each step, the search describes the chance of a proof as an [`Outlook`]. The [`Schedule`]
//! turns that into [`Shares`], and keeps a balance that says whose turn it is. Work is counted in
//! steps, because the library never reads a clock.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicIsize, AtomicUsize};
use std::time::Duration;

/// Limits the balance in both directions. Without it, a side that had no work for a long time could
/// later take every step for just as long.
const MOST_OWED: isize = 1_000;

/// The speed that is assumed until the caller has said how much time the steps take.
const STEPS_PER_SECOND: f64 = 700.0;

/// The speed is not measured until this much time has passed, since the first steps are not
/// typical.
const LEAST_TIME_MEASURED: Duration = Duration::from_millis(250);

/// The default time limit above 16 cells. Only a longer plan is adjusted to the measured speed.
const USUAL_TIME: Duration = Duration::from_secs(2);

/// The steps that a fast machine does in [`USUAL_TIME`].
const USUAL_STEPS: usize = 2_500;

/// Once a search has outlasted its plan, it is expected to continue for this many times the steps
/// that it has done. A higher value starts large tables sooner, at the risk of not using them.
const PATIENCE: usize = 10;

/// The speed-up that is hoped for from larger tables. A higher value gives the prover time on more
/// boards, which the beam loses if the proof fails.
const GAIN_OF_LARGER_TABLES: f64 = 10.0;

/// If the solution is at most this much longer than the lower bound, a proof is in reach even
/// without tables, and the prover gets half of the steps.
const NARROW_GAP: usize = 10;

/// The same limit for a board whose tables are still to be built. From a wider gap, the first tier
/// seldom finishes a proof in the usual time, so the steps are better spent on the beam.
const GAP_WORTH_TABLES: usize = 14;

/// In taps, the beam and the prover share this many opening steps equally. The proof takes seconds,
/// and this brings the early answer within about one tap of the shortest.
const OPENING_STEPS_IN_RUNS: usize = 200;

/// What is known of the chance of a proof.
pub enum Outlook {
    /// A proof is expected, because the board is small or its solution is short. `in_runs` is true
    /// if the metric is taps.
    Likely { in_runs: bool },
    /// The prover needs about this many more steps on its current tables.
    Estimated(f64),
    /// There is no estimate. The solution is `moves` longer than the lower bound, and
    /// `has_tables_to_come` says whether pattern databases exist for this kind of board.
    Gap { moves: usize, has_tables_to_come: bool },
}

/// The ratio of the beam's steps to the prover's steps.
#[derive(Clone, Copy, PartialEq)]
pub struct Shares {
    beam: isize,
    prover: isize,
}

impl Shares {
    pub const MOSTLY_BEAM: Shares = Shares { beam: 23, prover: 1 };
    const EVEN: Shares = Shares { beam: 1, prover: 1 };
    /// Leaves the beam a fifth of the steps. If the beam finds a shortest solution, the prover can
    /// skip its last and longest iteration.
    const PROVER_FIRST: Shares = Shares { beam: 1, prover: 4 };
    const MOSTLY_PROVER: Shares = Shares { beam: 1, prover: 23 };
}

/// Counts the steps of one search, from all threads, and decides whose turn it is.
pub struct Schedule {
    /// The steps done so far.
    steps: AtomicUsize,
    /// The steps that the whole search is expected to get.
    planned: AtomicUsize,
    /// The time given to [`Self::plan_for`], or 0.
    planned_milliseconds: AtomicUsize,
    /// Positive when the beam is owed work, and negative when the prover is.
    owed: AtomicIsize,
}

impl Default for Schedule {
    fn default() -> Schedule {
        Schedule {
            steps: 0.into(),
            planned: USUAL_STEPS.into(),
            planned_milliseconds: 0.into(),
            owed: 0.into(),
        }
    }
}

impl Schedule {
    /// Sets how long the search is expected to run. The plan is never less than [`USUAL_STEPS`], so
    /// a search with a short time limit behaves like the beginning of a usual search.
    pub fn plan_for(&self, time: Duration) {
        self.planned_milliseconds
            .store(usize::try_from(time.as_millis()).unwrap_or(usize::MAX), Relaxed);
        self.plan_at(STEPS_PER_SECOND);
    }

    /// Corrects the plan by this machine's speed, given the time that the steps so far have taken.
    pub fn set_elapsed(&self, time: Duration) {
        let is_long_plan = self.planned_milliseconds.load(Relaxed) as u128 > USUAL_TIME.as_millis();
        if is_long_plan && time >= LEAST_TIME_MEASURED {
            self.plan_at(self.steps.load(Relaxed) as f64 / time.as_secs_f64());
        }
    }

    fn plan_at(&self, steps_per_second: f64) {
        let steps = self.planned_milliseconds.load(Relaxed) as f64 / 1e3 * steps_per_second;
        self.planned.store(USUAL_STEPS.max(steps as usize), Relaxed);
    }

    /// Chooses how to divide the next steps. The prover gets the larger share only if it is
    /// expected to finish in time, because a failed proof leaves a longer answer than the beam
    /// alone would have found.
    pub fn shares(&self, outlook: &Outlook) -> Shares {
        let (steps, foreseen) = (self.steps.load(Relaxed), self.foreseen() as f64);
        let is_long = self.is_long();
        match *outlook {
            Outlook::Likely { in_runs: true } if steps < OPENING_STEPS_IN_RUNS => Shares::EVEN,
            Outlook::Likely { .. } => Shares::MOSTLY_PROVER,
            Outlook::Estimated(left) if left < foreseen / 2.0 => Shares::PROVER_FIRST,
            Outlook::Estimated(left) if is_long && left < foreseen * GAIN_OF_LARGER_TABLES => {
                Shares::EVEN
            }
            Outlook::Gap { moves, .. } if moves <= NARROW_GAP => Shares::EVEN,
            Outlook::Gap { moves, has_tables_to_come: true }
                if moves <= GAP_WORTH_TABLES || is_long =>
            {
                Shares::EVEN
            }
            Outlook::Estimated(_) | Outlook::Gap { .. } => Shares::MOSTLY_BEAM,
        }
    }

    /// Estimates how many more steps the search will get.
    fn foreseen(&self) -> usize {
        let steps = self.steps.load(Relaxed);
        let planned = self.planned.load(Relaxed);
        if steps <= planned { planned - steps } else { steps.saturating_mul(PATIENCE) }
    }

    /// Whether there is time for tables that take seconds to build.
    pub fn is_long(&self) -> bool {
        self.foreseen() > 2 * USUAL_STEPS
    }

    /// Whether the beam should take the next step. A search begins with the prover's share, which
    /// is often enough to finish an easy board.
    pub fn is_beams_turn(&self, shares: Shares) -> bool {
        self.owed.load(Relaxed) >= shares.prover
    }

    /// Records the beam's work. One layer of a wide beam may count as many steps.
    pub fn count_beam(&self, steps: usize, shares: Shares) {
        self.count(steps, -shares.prover);
    }

    /// Records one step of the prover.
    pub fn count_prover(&self, shares: Shares) {
        self.count(1, shares.beam);
    }

    /// Records `steps` steps, each of which adds `weight` to the balance.
    fn count(&self, steps: usize, weight: isize) {
        self.steps.fetch_add(steps, Relaxed);
        let settle =
            |owed: isize| Some((owed + steps as isize * weight).clamp(-MOST_OWED, MOST_OWED));
        let _ = self.owed.fetch_update(Relaxed, Relaxed, settle);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slow_machine_does_not_plan_for_tables_that_it_could_not_finish() {
        for (steps_in_a_second, is_long) in [(1_000, true), (100, false)] {
            let schedule = Schedule::default();
            schedule.plan_for(Duration::from_secs(20));
            schedule.count_beam(steps_in_a_second, Shares::EVEN);
            schedule.set_elapsed(Duration::from_secs(1));
            assert_eq!(schedule.is_long(), is_long);
        }
    }
}
