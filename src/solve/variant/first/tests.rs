//! Replays first answers on random shapes, and on the shapes that need the most moves.

use rand::prelude::*;
use rand_pcg::Pcg32;

use super::answer;
use crate::puzzle::{BlockKind, Board, Cell, Label, Move, PathTree, Size, Variant};

fn variant(size: Size, start: &[Label], goal: &[Label]) -> Variant {
    let board = |labels| Board::from_labels(size, labels).unwrap();
    Variant::new(&board(start), &board(goal)).unwrap()
}

/// Returns a solvable variant of distinct tiles, with every ring and room well mixed.
fn scrambled(size: Size, open: &[Cell], random: &mut Pcg32) -> Variant {
    let mut goal = vec![Label::Wall; size.cells()];
    for &cell in open {
        goal[cell] = Label::Text(cell.to_string().into());
    }
    let mut blank = *open.choose(random).unwrap();
    goal[blank] = Label::Blank;

    let solved = variant(size, &goal, &goal);
    let mut start = goal.clone();
    let blocks = PathTree::new(&solved, blank).blocks(&solved);
    for room in blocks.iter().filter(|block| block.kind == BlockKind::Room) {
        for _ in 0..4 * room.cells.len() {
            let pair: Vec<&Cell> = room.cells.sample(random, 2).collect();
            start.swap(*pair[0], *pair[1]);
        }
    }
    for _ in 0..2000 {
        let moves: Vec<(Move, Cell)> = solved.moves(blank).collect();
        let Some(&(_, next)) = moves.choose(random) else { break };
        start.swap(blank, next);
        blank = next;
    }
    variant(size, &start, &goal)
}

/// Checks that the first answer is legal and takes everything to its target. Returns its length.
fn replay(variant: &Variant) -> usize {
    let target = variant.target().unwrap();
    let moves = answer(variant, &target);
    assert!(moves.windows(2).all(|pair| pair[0] != pair[1].opposite()));
    let (mut homes, mut blank) = (target, variant.blank);
    for &slide in &moves {
        let source = variant.size.source(blank, slide).unwrap();
        assert_ne!(variant.start[source], Variant::WALL);
        homes.swap(blank, source);
        blank = source;
    }
    assert!(homes.iter().enumerate().all(|(cell, &home)| cell == home), "{variant:?}");
    moves.len()
}

#[test]
fn first_answers_reach_the_goal_on_random_shapes() {
    let mut random = Pcg32::seed_from_u64(3);
    for longest_side in [4, 6, 8, 20].repeat(150) {
        let mut side = || random.random_range(2..=longest_side);
        let size = Size::new(side(), side()).unwrap();
        let share_open = random.random_range(0.6..1.0);
        let mut open: Vec<Cell> =
            (0..size.cells()).filter(|&cell| cell == 0 || random.random_bool(share_open)).collect();
        open.truncate(Variant::MOST_OPEN_CELLS_WITH_WALLS);
        replay(&scrambled(size, &open, &mut random));
    }
}

/// The cells of a board's border and of one column across it.
fn theta(size: Size, crossing: usize) -> Vec<Cell> {
    let is_open = |&cell: &Cell| {
        let (row, column) = size.row_and_column(cell);
        [0, size.height() - 1].contains(&row) || [0, crossing, size.width() - 1].contains(&column)
    };
    (0..size.cells()).filter(is_open).collect()
}

#[test]
fn first_answers_reach_the_goal_on_every_small_theta() {
    let mut random = Pcg32::seed_from_u64(4);
    for (width, height) in (3..8).flat_map(|width| (2..7).map(move |height| (width, height))) {
        let size = Size::new(width, height).unwrap();
        for crossing in 1..width - 1 {
            replay(&scrambled(size, &theta(size, crossing), &mut random));
        }
    }
}

#[test]
fn two_rings_of_eight_that_share_one_edge_are_solved() {
    let rows = ["...==", ".=...", "...=.", "==..."];
    let cells = rows.concat();
    let open: Vec<Cell> = cells.match_indices('.').map(|(cell, _)| cell).collect();
    let mut random = Pcg32::seed_from_u64(5);
    for _ in 0..50 {
        replay(&scrambled(Size::new(5, 4).unwrap(), &open, &mut random));
    }
}
