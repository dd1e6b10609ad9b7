//! Plain searches that share no code with the solver. Moves are the blank's, as `udlr`.

use std::collections::{HashMap, HashSet, VecDeque};
use std::iter::successors;

pub type Tiles = Vec<u16>;

pub fn step(width: usize, tiles: &[u16], letter: char) -> Option<Tiles> {
    let blank = tiles.iter().position(|&tile| tile == 0).unwrap();
    let target = match letter {
        'u' if blank >= width => blank - width,
        'd' if blank + width < tiles.len() => blank + width,
        'l' if blank % width > 0 => blank - 1,
        'r' if blank % width < width - 1 => blank + 1,
        _ => return None,
    };
    let mut next = tiles.to_vec();
    next.swap(blank, target);
    Some(next)
}

pub fn replay(width: usize, tiles: &[u16], letters: &str) -> Tiles {
    letters.chars().fold(tiles.to_vec(), |tiles, letter| step(width, &tiles, letter).unwrap())
}

/// The way back to the goal from every board, as the classic judge program finds it.
pub fn paths_to(width: usize, goal: &[u16]) -> HashMap<Tiles, String> {
    let mut paths = HashMap::from([(goal.to_vec(), String::new())]);
    let mut queue = VecDeque::from([goal.to_vec()]);
    while let Some(tiles) = queue.pop_front() {
        for (letter, back) in [('r', 'l'), ('l', 'r'), ('d', 'u'), ('u', 'd')] {
            if let Some(next) = step(width, &tiles, letter).filter(|next| !paths.contains_key(next))
            {
                paths.insert(next.clone(), format!("{back}{}", paths[&tiles]));
                queue.push_back(next);
            }
        }
    }
    paths
}

pub fn arrangements(cells: u16) -> Vec<Tiles> {
    (0..cells).fold(vec![Vec::new()], |shorter, tile| {
        let insertions = |tiles: Tiles| {
            (0..=tiles.len()).map(move |at| [&tiles[..at], &[tile], &tiles[at..]].concat())
        };
        shorter.into_iter().flat_map(insertions).collect()
    })
}

/// The boards that one tap reaches: the blank goes any distance in a straight line.
pub fn after_a_tap(width: usize, tiles: &[u16]) -> Vec<Tiles> {
    let line = |letter| successors(step(width, tiles, letter), move |t| step(width, t, letter));
    "udlr".chars().flat_map(line).collect()
}

/// The fewest taps, by a breadth-first search from both ends.
pub fn fewest_taps(width: usize, start: &[u16], goal: &[u16]) -> usize {
    let side = |tiles: &[u16]| (HashSet::from([tiles.to_vec()]), vec![tiles.to_vec()]);
    let (mut sides, mut taps) = ([side(start), side(goal)], 0);
    while !sides[0].1.iter().any(|tiles| sides[1].0.contains(tiles)) {
        sides.swap(0, 1);
        let (seen, layer) = &mut sides[0];
        let reached = layer.iter().flat_map(|tiles| after_a_tap(width, tiles));
        *layer = reached.filter(|tiles| seen.insert(tiles.clone())).collect();
        taps += 1;
    }
    taps
}
