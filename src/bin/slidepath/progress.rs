//! The progress bar on standard error. It shows only on a terminal, and only if there is a wait.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use slidepath::Search;

use crate::people::count_of;

/// The time between updates of the bar, and before it first appears.
const REFRESH: Duration = Duration::from_millis(200);

/// Shows how many boards are answered, out of those read so far. All threads share it.
pub struct ProgressDisplay {
    bar: ProgressBar,
    read: AtomicU64,
    answered: AtomicU64,
}

impl ProgressDisplay {
    pub fn new() -> ProgressDisplay {
        let style = ProgressStyle::with_template("{bar:20} {pos}/{len} {elapsed} {wide_msg}");
        let bar = ProgressBar::new(0).with_style(style.expect("the template is valid"));
        ProgressDisplay { bar, read: AtomicU64::new(0), answered: AtomicU64::new(0) }
    }

    /// Counts boards as read. Returns the index in the batch of the first of them, from 0.
    pub fn add_boards(&self, count: usize) -> u64 {
        self.read.fetch_add(count as u64, Relaxed)
    }

    /// Returns a callback for `Pool::solve` on the board at index `place`. It shows the search's
    /// bounds while that board is the next to be printed.
    pub fn watcher(&self, place: u64) -> impl FnMut(&Search) {
        let mut shown = Instant::now();
        move |search| {
            if shown.elapsed() >= REFRESH && self.answered.load(Relaxed) == place {
                let solution = search.solution();
                let bound = count_of(solution.lower_bound(), solution.metric());
                self.show(format!("at least {bound}; best found {}", solution.length()));
                shown = Instant::now();
            }
        }
    }

    pub fn add_answers(&self, count: usize) {
        self.answered.fetch_add(count as u64, Relaxed);
    }

    /// Calls `print` with the bar hidden, so that the two do not mix on the terminal.
    pub fn suspend<T>(&self, print: impl FnOnce() -> T) -> T {
        if self.bar.elapsed() < REFRESH {
            return print();
        }
        self.show(String::new());
        self.bar.suspend(print)
    }

    fn show(&self, message: String) {
        self.bar.set_length(self.read.load(Relaxed));
        self.bar.set_position(self.answered.load(Relaxed));
        self.bar.set_message(message);
    }

    pub fn finish(&self) {
        self.bar.finish_and_clear();
    }
}
