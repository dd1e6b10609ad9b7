//! Checks the table search against a plain BFS, on small random shapes, labels and goals.

use std::collections::{HashSet, VecDeque};
use std::sync::Arc;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::TableSearch;
use super::graph::Shape;
use super::guide::{Growth, Guide};
use crate::puzzle::{Board, Label, Metric, Move, Size, Variant};
use crate::solve::incumbent::Incumbent;
use crate::solve::proof::TierPolicy;
use crate::solve::{Solution, Step};

/// A variant of up to nine open cells, and the random walk that solves it.
fn random_variant(random: &mut Pcg64) -> (Variant, Vec<Move>) {
    let size = Size::new(random.random_range(2..=4), random.random_range(2..=3)).unwrap();
    let kinds = random.random_range(2..30);
    let tile = |_| Label::Text(format!("t{}", random.random_range(0..kinds)).into());
    let mut start: Vec<Label> = (0..size.cells()).map(tile).collect();
    let is_open = |label: &&Label| **label != Label::Wall;
    while start.iter().filter(is_open).count() > 8 || random.random_bool(0.2) {
        start[random.random_range(0..size.cells())] = Label::Wall;
    }
    let mut blank = random.random_range(0..size.cells());
    start[blank] = Label::Blank;
    let (mut goal, mut walk) = (start.clone(), Vec::new());
    for _ in 0..600 {
        let slide = Move::ALL[random.random_range(0..4)];
        if let Some(source) = size.source(blank, slide).filter(|&cell| goal[cell] != Label::Wall) {
            goal.swap(blank, source);
            blank = source;
            walk.push(slide);
        }
    }
    let freedom = [0.0, 0.3][random.random_range(0..2)];
    for label in goal.iter_mut().filter(|label| **label != Label::Wall) {
        if random.random_bool(freedom) {
            *label = Label::Any;
        }
    }
    let board = |labels: &[Label]| Board::from_labels(size, labels).unwrap();
    (Variant::new(&board(&start), &board(&goal)).unwrap(), walk)
}

fn plain_bfs(variant: &Variant, metric: Metric) -> usize {
    let mut seen = HashSet::from([variant.start.clone()]);
    let mut queue = VecDeque::from([(variant.start.clone(), variant.blank, 0)]);
    loop {
        let (board, blank, length) = queue.pop_front().unwrap();
        if board.iter().zip(&variant.goal).all(|(has, goal)| *goal == Variant::ANY || has == goal) {
            return length;
        }
        for slide in Move::ALL {
            let (mut board, mut blank) = (board.clone(), blank);
            while let Some((_, source)) = variant.moves(blank).find(|&(legal, _)| legal == slide) {
                board.swap(blank, source);
                blank = source;
                if seen.insert(board.clone()) {
                    queue.push_back((board.clone(), blank, length + 1));
                }
                if metric == Metric::Single {
                    break;
                }
            }
        }
    }
}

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
            let shape = Shape::new(&variant, &variant.start, &variant.goal).unwrap();
            let mut guide = Guide::new(shape, metric);
            for tried in [1_000, 10_000, 100_000] {
                guide.tried = tried;
                while !matches!(guide.grow(&cache), Growth::Unchanged) {}
                assert!(guide.start().lower_bound() <= shortest, "{metric:?} {variant:?}");
            }
        }
    }
}
