//! [`Lesson`], which tracks a learner's progress through the stages of the human method.
//!
//! `order.rs` lists the stages, and `aim.rs` chooses the next task within a stage. The lesson adds
//! the state that the board alone does not show: which stages are done, and how to get back if the
//! learner disturbs a placed tile. [`solve`](super::solve) is a lesson that follows its own aims.

use super::aim::{Aim, Task, Technique};
use super::order::{Group, groups};
use crate::puzzle::{Board, Cell, IllegalMove, Layout, Move, Puzzle, Shuffler, Tile};
use crate::solve::Mover;

/// How many random games to try when looking for a drill. About one game in five needs the rarest
/// technique, so missing it in all of them is very unlikely. A higher limit would only take longer
/// to give up on a size that never needs the technique.
const SHUFFLES_FOR_A_DRILL: usize = 200;

/// The fewest moves that a drill's aim may take. A shorter aim shows too little of the technique.
const SHORTEST_DRILL: usize = 4;

/// Follows any moves that a learner makes, and gives the next aim until the puzzle is solved.
pub struct Lesson {
    layout: Layout,
    goal: Board,
    /// The homes that each stage fills, in order.
    groups: Vec<Group>,
    /// The number of completed stages.
    done: usize,
    /// For each cell, whether it belongs to a completed stage.
    locked: Vec<bool>,
    /// How many locked tiles are away from home.
    displaced: usize,
    /// The moves made since all locked tiles were last home, without those that the learner undid.
    strayed: Vec<Move>,
    /// The current stage's task, or `None` once all stages are done.
    task: Option<Task>,
}

impl Lesson {
    /// Starts a lesson at the first stage that is not already solved.
    pub fn new(puzzle: &Puzzle) -> Lesson {
        let layout = Layout::new(puzzle.start(), puzzle.goal());
        let goal = puzzle.goal().clone();
        let mut lesson = Lesson {
            groups: groups(layout.size, goal.blank()),
            locked: vec![false; layout.size.cells()],
            layout,
            goal,
            done: 0,
            displaced: 0,
            strayed: Vec::new(),
            task: None,
        };
        lesson.catch_up();
        lesson
    }

    /// Returns a practice board whose next aim needs the technique, found by playing random games
    /// up to such an aim. Returns `None` if no game gets there, as on a size that never needs the
    /// technique.
    pub fn drill(technique: Technique, goal: &Board, shuffler: &mut Shuffler) -> Option<Board> {
        for _ in 0..SHUFFLES_FOR_A_DRILL {
            let Ok(puzzle) = Puzzle::ordinary(shuffler.shuffle(goal), goal.clone()) else {
                continue;
            };
            let mut lesson = Lesson::new(&puzzle);
            while let Some(aim) = lesson.aim() {
                if aim.techniques.last() == Some(&technique) && aim.moves.len() >= SHORTEST_DRILL {
                    return Some(lesson.board());
                }
                lesson.follow(&aim);
            }
        }
        None
    }

    /// Makes all of the moves, or none if one is illegal.
    pub fn play(&mut self, moves: &[Move]) -> Result<(), IllegalMove> {
        self.board().play(moves)?;
        for &slide in moves {
            self.slide(slide);
        }
        Ok(())
    }

    /// Returns the number of completed stages. The count never decreases, even if the learner moves
    /// a placed tile.
    pub fn stages_done(&self) -> usize {
        self.done
    }

    /// The homes of the tiles that are placed, and should not move again.
    pub fn locked(&self) -> impl Iterator<Item = Cell> {
        (0..self.locked.len()).filter(|&cell| self.locked[cell])
    }

    /// Returns what the learner should do next, or `None` if the puzzle is solved. If a placed tile
    /// has been moved, the aim is to undo the moves since then.
    pub fn aim(&self) -> Option<Aim> {
        let group = &self.groups[self.done.min(self.groups.len() - 1)];
        let (task, homes, targets, moves) = if self.displaced > 0 {
            let away: Vec<_> =
                self.locked().filter(|&home| !self.layout.are_home(&[home])).collect();
            (Task::Restore, away.clone(), away, Move::rejoin(&self.strayed, &[]))
        } else {
            let task = self.task?;
            let mut mover = Mover::new(self.layout.clone());
            mover.fixed.clone_from(&self.locked);
            group.carry_out(task, &mut mover);
            (task, group.homes.clone(), group.targets(self.layout.size, task), mover.moves)
        };
        let (techniques, tiles) = (group.techniques(task), self.tiles_at(&homes));
        Some(Aim { task, techniques, tiles, targets, inward: group.inward, row: group.row, moves })
    }

    /// Makes an aim's moves, stopping early if the task or the stage changes. Returns the moves
    /// made.
    pub(super) fn follow<'a>(&mut self, aim: &'a Aim) -> &'a [Move] {
        let before = (self.done, self.task);
        for (index, &slide) in aim.moves.iter().enumerate() {
            self.slide(slide);
            if (self.done, self.task) != before {
                return &aim.moves[..=index];
            }
        }
        &aim.moves
    }

    /// Each stage's tiles, in the reading order of their homes.
    pub(super) fn tiles_by_stage(&self) -> impl Iterator<Item = Vec<Tile>> {
        self.groups.iter().map(|group| {
            let mut homes = group.homes.clone();
            homes.sort_unstable();
            self.tiles_at(&homes)
        })
    }

    /// Returns the numbers of the tiles that have these homes.
    fn tiles_at(&self, homes: &[Cell]) -> Vec<Tile> {
        homes.iter().map(|&home| self.goal.tiles()[home]).collect()
    }

    /// Returns the current position as a board.
    fn board(&self) -> Board {
        let tiles = self.layout.homes.iter().map(|&home| self.goal.tiles()[usize::from(home)]);
        Board::from_permutation(self.layout.size, tiles.collect())
    }

    /// Makes one legal move, and updates the learner's progress.
    fn slide(&mut self, slide: Move) {
        let to = self.layout.blank;
        self.layout.slide(slide);
        let (from, home) = (self.layout.blank, self.layout.home(to));
        // A locked tile that leaves its home adds one to the count, and one that returns subtracts
        // one.
        if self.locked[home] {
            self.displaced = self.displaced + usize::from(from == home) - usize::from(to == home);
        }
        if self.displaced == 0 {
            self.strayed.clear();
            self.catch_up();
        } else {
            slide.add_to(&mut self.strayed);
        }
    }

    /// Locks every further stage that is solved, and chooses the task for the first unsolved stage.
    fn catch_up(&mut self) {
        while let Some(group) = self.groups.get(self.done) {
            if !self.layout.are_home(&group.homes) {
                self.task = Some(group.task(&self.layout, self.task));
                return;
            }
            for &home in &group.homes {
                self.locked[home] = true;
            }
            self.done += 1;
            self.task = None;
        }
    }
}
