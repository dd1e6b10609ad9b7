//! The thread pool of `solve`. Each thread takes its own board. When there are fewer boards than
//! threads, the idle threads join a running search as *helpers*.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::thread;
use std::time::{Duration, Instant};

use rayon::{ThreadPool, ThreadPoolBuildError, ThreadPoolBuilder};
use slidepath::{Puzzle, Search, Solution, Solver, Step};

use crate::interrupt;

/// How long a thread sleeps when a search has no work for it. This avoids contention on the
/// search's locks, and is still much shorter than another thread's step.
const PAUSE: Duration = Duration::from_micros(100);

/// How often `wait_until_idle` looks at the count of jobs.
const IDLE_POLL: Duration = Duration::from_millis(1);

/// The threads, and the solver whose tables they share.
pub struct Pool {
    threads: ThreadPool,
    solver: Solver,
    /// Jobs that are running or queued, helpers included.
    jobs: AtomicUsize,
}

impl Pool {
    /// Starts the threads. A count of 0 means one thread for each core.
    pub fn new(threads: usize, solver: Solver) -> Result<Arc<Pool>, ThreadPoolBuildError> {
        let threads = ThreadPoolBuilder::new().num_threads(threads).build()?;
        // Wait until every thread has started. `has_spare_memory` briefly allocates a few
        // megabytes, and a thread that starts at that moment could run out of memory and abort.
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

    /// Searches until the solution is proven, the time is up or the user presses Ctrl+C. Calls
    /// `watch` between steps. Panics if a helper panicked, because the search's state can then no
    /// longer be trusted.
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

    /// Whether a job is waiting for a thread.
    fn has_backlog(&self) -> bool {
        self.jobs.load(Relaxed) > self.threads.current_num_threads()
    }
}

/// Steps a search, and sleeps briefly if it had no work for this thread. Returns false once the
/// search is finished.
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
