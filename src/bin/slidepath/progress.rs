//! The progress bar on standard error. It shows only on a terminal, and only if there is a wait.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use slidepath::Search;

use crate::people::count_of;

const REFRESH: Duration = Duration::from_millis(200);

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

    /// Counts boards as read, and gives the first one's place in the batch, from 0.
    pub fn add_boards(&self, count: usize) -> u64 {
        self.read.fetch_add(count as u64, Relaxed)
    }

    /// Shows how a board's search is going, whenever it is the one that the output waits for.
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

    /// Clears the bar while answers are printed.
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
