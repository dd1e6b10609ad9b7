//! Timing helpers that the benchmarks share.

use std::hint::black_box;

use crate::host;

/// Runs `work`, and returns its result and the elapsed milliseconds.
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = host::milliseconds();
    let result = black_box(work());
    (result, host::milliseconds() - start)
}

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// Returns the median milliseconds of two jobs. They run alternately, so that noise affects both.
pub fn side_by_side<A, B>(rounds: usize, a: impl Fn() -> A, b: impl Fn() -> B) -> (f64, f64) {
    let (first, second) = (0..rounds).map(|_| (timed(&a).1, timed(&b).1)).unzip();
    (median(first), median(second))
}
