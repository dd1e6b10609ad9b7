//! Checks proofs with the two-colour heuristic against the tableless search. Neither has a beam, so
//! each must find the shortest solution itself.

use std::sync::Arc;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::super::{Proof, ida::IdaStar};
use super::*;
use crate::puzzle::Move;
use crate::solve::Solution;
use crate::solve::incumbent::Incumbent;
use crate::solve::proof::TierPolicy;
use crate::solve::tableless::Tableless;

/// Returns the end of a random walk from the goal, and the way back.
fn walk(blank_home: Cell, steps: usize, random: &mut Pcg64) -> (Layout, Vec<Move>) {
    let size = Size::new(SIDE, SIDE).unwrap();
    let mut layout = Layout { size, homes: (0..CELLS as u16).collect(), blank: blank_home };
    let mut back = Vec::new();
    while back.len() < steps {
        let slide = Move::ALL[random.random_range(0..4)];
        if size.source(layout.blank, slide).is_some() && back.first() != Some(&slide) {
            layout.slide(slide);
            back.insert(0, slide.opposite());
        }
    }
    (layout, back)
}

/// A first answer with wasted runs, so that a search has to find the shortest for itself.
fn first_answer(back: &[Move]) -> Incumbent {
    let wasteful = [&[back[0], back[0].opposite()], back].concat();
    Incumbent::new(Solution::new(wasteful, Metric::Multi, 1))
}

#[test]
fn proofs_agree_with_a_search_without_tables_for_every_home_of_the_blank() {
    let (tiers, mut random) = (Arc::new(TierPolicy::new(102_000_000)), Pcg64::seed_from_u64(1));
    for blank_home in 0..CELLS {
        for steps in [1, 2, 5, 11, 16, 20, 23] {
            let (layout, back) = walk(blank_home, steps, &mut random);
            let expected = first_answer(&back);
            let mut plain = Tableless::new(layout.clone(), Metric::Multi, 0);
            while !expected.is_proven() {
                plain.step(&expected);
            }

            let found = first_answer(&back);
            let proof = IdaStar::<TwoColour>::new(tiers.clone(), layout.clone());
            while !found.is_proven() {
                proof.step(&found, true);
            }
            assert!(layout.after(found.solution().moves()).is_solved());
            let bounds = (found.lower_bound(), found.length());
            assert_eq!(bounds, (expected.length(), expected.length()), "{layout:?}");
        }
    }
}
