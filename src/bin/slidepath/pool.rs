//! Spreads searches over the cores: a board to each, and spare cores join a hard one.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::thread;
use std::time::{Duration, Instant};

use rayon::{ThreadPool, ThreadPoolBuildError, ThreadPoolBuilder};
use slidepath::{Puzzle, Search, Solution, Solver, Step};

use crate::interrupt;

/// Long enough not to fight over locks, and well short of another thread's step.
const PAUSE: Duration = Duration::from_micros(100);

/// How often `wait_until_idle` looks at the count of jobs.
const IDLE_POLL: Duration = Duration::from_millis(1);

pub struct Pool {
    threads: ThreadPool,
    solver: Solver,
    /// Jobs that are running or queued, helpers included.
    jobs: AtomicUsize,
}

impl Pool {
    /// Zero threads means one for each core.
    pub fn new(threads: usize, solver: Solver) -> Result<Arc<Pool>, ThreadPoolBuildError> {
        let threads = ThreadPoolBuilder::new().num_threads(threads).build()?;
        // A thread aborts if it starts while `has_spare_memory` holds the last of the memory.
        threads.broadcast(|_| ());
        Ok(Arc::new(Pool { threads, solver, jobs: AtomicUsize::new(0) }))
    }

    /// Queues a job. Jobs start in the order in which they are given. A panic ends only its own
    /// job, so whoever waits for a job's result must notice if none comes.
    pub fn spawn(self: &Arc<Self>, job: impl FnOnce(&Arc<Pool>) + Send + 'static) {
        self.jobs.fetch_add(1, Relaxed);
        let pool = self.clone();
        self.threads.spawn_fifo(move || {
            catch_panic(|| job(&pool));
            pool.jobs.fetch_sub(1, Relaxed);
        });
    }

    pub fn solver(&self) -> &Solver {
        &self.solver
    }

    /// Blocks until no job is running or queued.
    pub fn wait_until_idle(&self) {
        while self.jobs.load(Relaxed) > 0 {
            thread::sleep(IDLE_POLL);
        }
    }

    /// Searches until the proof, the time limit or Ctrl+C, and calls `watch` between steps.
    /// Panics if a step did so on any thread, since the search can then no longer be trusted.
    pub fn solve(
        self: &Arc<Self>,
        puzzle: &Puzzle,
        limit: Duration,
        mut watch: impl FnMut(&Search),
    ) -> Solution {
        let start = Instant::now();
        let search = Arc::new(self.solver.search(puzzle));
        search.plan_for(limit);
        let step = move |search: &Search| {
            start.elapsed() < limit && !interrupt::is_requested() && step_or_pause(search)
        };
        let has_helper_failed = Arc::new(AtomicBool::new(false));
        while !has_helper_failed.load(Relaxed) && step(&search) {
            search.set_elapsed(start.elapsed());
            watch(&search);
            if self.jobs.load(Relaxed) < self.threads.current_num_threads() {
                let (search, has_failed) = (search.clone(), has_helper_failed.clone());
                self.spawn(move |pool| {
                    // A helper leaves as soon as another board needs its thread.
                    let help = || while !pool.has_backlog() && step(&search) {};
                    if catch_panic(help).is_none() {
                        has_failed.store(true, Relaxed);
                    }
                });
            }
        }
        assert!(!has_helper_failed.load(Relaxed), "a thread that shared this search panicked");
        search.solution()
    }

    fn has_backlog(&self) -> bool {
        self.jobs.load(Relaxed) > self.threads.current_num_threads()
    }
}

/// Returns whether there is more to do.
fn step_or_pause(search: &Search) -> bool {
    let step = search.step();
    if step == Step::Waiting {
        thread::sleep(PAUSE);
    }
    step != Step::Finished
}

/// Runs `work`, and returns `None` if it panics. The panic's message still goes to standard error.
pub fn catch_panic<T>(work: impl FnOnce() -> T) -> Option<T> {
    panic::catch_unwind(AssertUnwindSafe(work)).ok()
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    #[test]
    fn a_job_that_panics_does_not_stop_the_next() {
        let pool = Pool::new(1, Solver::default()).unwrap();
        let (reply, replies) = mpsc::channel();
        pool.spawn(|_| panic!("a bug"));
        pool.spawn(move |_| reply.send("done").unwrap());
        assert_eq!(replies.recv(), Ok("done"));
        pool.wait_until_idle();
    }
}
