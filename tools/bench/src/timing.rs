use std::hint::black_box;

use crate::host;

/// The result of some work, and the milliseconds that it took.
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = host::milliseconds();
    let result = black_box(work());
    (result, host::milliseconds() - start)
}

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// The median milliseconds of two jobs, which take turns so that noise falls on both.
pub fn side_by_side<A, B>(rounds: usize, a: impl Fn() -> A, b: impl Fn() -> B) -> (f64, f64) {
    let (first, second) = (0..rounds).map(|_| (timed(&a).1, timed(&b).1)).unzip();
    (median(first), median(second))
}
