//! Spreads searches over the cores: a board to each, and spare cores join a hard one.

use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;
use std::time::{Duration, Instant};

use rayon::{ThreadPool, ThreadPoolBuildError, ThreadPoolBuilder};
use slidepath::{Puzzle, Search, Solution, Solver, Step};

/// Long enough not to fight over locks, and well short of another thread's step.
const PAUSE: Duration = Duration::from_micros(100);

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

    /// Jobs start in the order in which they are given.
    pub fn spawn(self: &Arc<Self>, job: impl FnOnce(&Arc<Pool>) + Send + 'static) {
        self.jobs.fetch_add(1, Relaxed);
        let pool = self.clone();
        self.threads.spawn_fifo(move || {
            job(&pool);
            pool.jobs.fetch_sub(1, Relaxed);
        });
    }

    /// Searches until the proof or the limit, and lets `watch` look on between steps.
    pub fn solve(
        self: &Arc<Self>,
        puzzle: &Puzzle,
        limit: Duration,
        mut watch: impl FnMut(&Search),
    ) -> Solution {
        let start = Instant::now();
        let search = Arc::new(self.solver.search(puzzle));
        search.plan_for(limit);
        let step = move |search: &Search| start.elapsed() < limit && step_or_pause(search);
        while step(&search) {
            watch(&search);
            if self.jobs.load(Relaxed) < self.threads.current_num_threads() {
                let search = search.clone();
                // A helper leaves as soon as another board needs its thread.
                self.spawn(move |pool| while !pool.has_backlog() && step(&search) {});
            }
        }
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
