/// The items with the highest scores, best first. Of equals, the earlier comes first.
pub fn best<T>(scored: impl Iterator<Item = (f32, T)>, count: usize) -> Vec<T> {
    let mut scored: Vec<_> = scored.collect();
    scored.sort_by(|a, b| b.0.total_cmp(&a.0));
    scored.into_iter().take(count).map(|(_, item)| item).collect()
}
