//! Checks the table search against a plain BFS, on small random shapes, labels and goals.

use std::sync::Arc;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::TableSearch;
use super::graph::Shape;
use super::guide::{Growth, Guide};
use super::rows;
use crate::puzzle::Metric;
use crate::solve::incumbent::Incumbent;
use crate::solve::proof::TierPolicy;
use crate::solve::variant::oracle::{plain_bfs, random_variant};
use crate::solve::{Solution, Step};

#[test]
fn proofs_agree_with_a_plain_bfs_with_tables_and_without() {
    let mut random = Pcg64::seed_from_u64(1);
    let (roomy, bare) = (Arc::new(TierPolicy::new(50_000_000)), Arc::new(TierPolicy::new(0)));
    for _ in 0..300 {
        let (variant, walk) = random_variant(&mut random);
        for metric in [Metric::Single, Metric::Multi] {
            let shortest = plain_bfs(&variant, metric);
            for tiers in [&roomy, &bare] {
                let best = Incumbent::new(Solution::new(walk.clone(), metric, 0));
                let search = TableSearch::new(&variant, metric, tiers).unwrap();
                while search.step(&best) != Step::Finished {}
                assert_eq!(best.length(), shortest, "{metric:?} {variant:?}");
                assert!(variant.until_solved(best.solution().moves()).is_some());
            }
        }
    }
}

#[test]
fn tables_of_every_tier_are_admissible() {
    let mut random = Pcg64::seed_from_u64(2);
    let cache = TierPolicy::new(3_000_000).cache;
    for _ in 0..150 {
        let (variant, _) = random_variant(&mut random);
        for metric in [Metric::Single, Metric::Multi] {
            let shortest = plain_bfs(&variant, metric);
            let shape = Shape::new(&variant).unwrap();
            let mut guide = Guide::new(shape, metric, 2_000_000);
            for tried in [1_000, 10_000, 100_000] {
                guide.tried = tried;
                while !matches!(guide.grow(&cache), Growth::Unchanged) {}
                assert!(guide.start().lower_bound() <= shortest, "{metric:?} {variant:?}");
            }
        }
    }
}

#[test]
fn rows_are_read_and_written_as_byte_by_byte() {
    let mut random = Pcg64::seed_from_u64(3);
    for count in 1..=64 {
        let values = [0, 1, 127, 128, 255];
        let before: Vec<u8> =
            (0..count + rows::PADDING).map(|_| values[random.random_range(0..5)]).collect();
        for value in values {
            let holds_value = |cell: &usize| before[*cell] == value;
            let cells: u64 = (0..count).filter(holds_value).map(|cell| 1 << cell).sum();
            assert_eq!(rows::cells_with(&before, count, value), cells);

            let (mut filled, mut expected) = (before.clone(), before.clone());
            rows::fill(&mut filled, count, cells, 9);
            (0..count).filter(holds_value).for_each(|cell| expected[cell] = 9);
            assert_eq!(filled, expected);
        }
    }
}
