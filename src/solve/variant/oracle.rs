//! Test helpers: small random variants, and their shortest lengths by a plain breadth-first search.

use std::collections::{HashSet, VecDeque};

use rand::RngExt;
use rand_pcg::Pcg64;

use crate::puzzle::{Board, Label, Metric, Move, Size, Variant};

/// A variant of up to nine open cells, and the random walk that solves it.
pub fn random_variant(random: &mut Pcg64) -> (Variant, Vec<Move>) {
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

/// Returns the length of a shortest solution. The variant must be solvable.
pub fn plain_bfs(variant: &Variant, metric: Metric) -> usize {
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
