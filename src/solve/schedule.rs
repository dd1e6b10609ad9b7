//! Shares a search's work between the beam, which shortens the solution, and the prover, which
//! raises the lower bound. Work is counted in steps, since the caller owns the clock.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicIsize, AtomicUsize};
use std::time::Duration;

/// A side that has had no work to do cannot later claim more than this for it.
const MOST_OWED: isize = 1_000;

/// The speed that is assumed until the caller has said how much time the steps take.
const STEPS_PER_SECOND: f64 = 700.0;

/// Less time than this says little about the speed, since the first steps are not typical.
const LEAST_TIME_MEASURED: Duration = Duration::from_millis(250);

/// The time that [`USUAL_STEPS`] stand for. Only a longer plan follows the measured speed.
const USUAL_TIME: Duration = Duration::from_secs(2);

/// The usual two seconds of a board above 16 cells, as a fast machine counts them.
const USUAL_STEPS: usize = 2_500;

/// Someone who waits past the plan may well wait this many times as long again.
const PATIENCE: usize = 10;

/// Larger tables may make a proof this many times as quick.
const GAIN_OF_LARGER_TABLES: f64 = 10.0;

/// Without tables, a proof is in reach only when the bound is within this many moves of the solution.
const NARROW_GAP: usize = 10;

/// From a gap wider than this, the first tables of a large board seldom give a proof in the usual time.
const GAP_WORTH_TABLES: usize = 14;

/// A proof in runs takes seconds, so the beam has half of this many steps, which bring it within
/// about a run of the shortest.
const OPENING_STEPS_IN_RUNS: usize = 200;

/// What is known of the chance of a proof.
pub enum Outlook {
    /// The board is small enough for a proof to be expected.
    Likely { in_runs: bool },
    /// The tables in hand need about this many more steps.
    Estimated(f64),
    /// The solution is this much longer than the lower bound.
    Gap { moves: usize, has_tables_to_come: bool },
}

/// The steps of the beam, for so many of the prover.
#[derive(Clone, Copy, PartialEq)]
pub struct Shares {
    beam: isize,
    prover: isize,
}

impl Shares {
    pub const MOSTLY_BEAM: Shares = Shares { beam: 23, prover: 1 };
    const EVEN: Shares = Shares { beam: 1, prover: 1 };
    /// A beam that finds a shortest solution spares the prover its last and longest iteration.
    const PROVER_FIRST: Shares = Shares { beam: 1, prover: 4 };
    const MOSTLY_PROVER: Shares = Shares { beam: 1, prover: 23 };
}

pub struct Schedule {
    steps: AtomicUsize,
    planned: AtomicUsize,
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
    /// A plan is never shorter than the usual one, which a short search would not get through.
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

    /// The prover comes first only if it should end in good time: a proof that fails would leave a
    /// longer answer than the beam alone had found.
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

    /// The steps that are likely still to come.
    fn foreseen(&self) -> usize {
        let steps = self.steps.load(Relaxed);
        self.planned.load(Relaxed).checked_sub(steps).unwrap_or(steps.saturating_mul(PATIENCE))
    }

    /// Whether there is time for tables that take seconds to build.
    pub fn is_long(&self) -> bool {
        self.foreseen() > 2 * USUAL_STEPS
    }

    /// The prover has its whole share first, which is all that an easy board needs.
    pub fn is_beams_turn(&self, shares: Shares) -> bool {
        self.owed.load(Relaxed) >= shares.prover
    }

    /// One step of a wide beam may be the work of many.
    pub fn count_beam(&self, steps: usize, shares: Shares) {
        self.count(steps, -shares.prover);
    }

    pub fn count_prover(&self, shares: Shares) {
        self.count(1, shares.beam);
    }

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
