//! Helpers for sorting by a floating-point score: the top few items, and the median.

/// Returns the `count` items with the highest scores, best first. Ties keep their order.
pub fn best<T>(scored: impl Iterator<Item = (f32, T)>, count: usize) -> Vec<T> {
    let mut scored: Vec<_> = scored.collect();
    scored.sort_by(|a, b| b.0.total_cmp(&a.0));
    scored.into_iter().take(count).map(|(_, item)| item).collect()
}

/// Like [`best`], but skips any item that is like one already kept.
pub fn best_distinct<T>(
    scored: impl Iterator<Item = (f32, T)>,
    count: usize,
    are_alike: impl Fn(&T, &T) -> bool,
) -> Vec<T> {
    let mut kept = Vec::new();
    for item in best(scored, usize::MAX) {
        if kept.len() < count && !kept.iter().any(|better| are_alike(better, &item)) {
            kept.push(item);
        }
    }
    kept
}

pub fn median(values: impl Iterator<Item = f32>) -> f32 {
    let sorted = best(values.map(|value| (value, value)), usize::MAX);
    sorted[sorted.len() / 2]
}
