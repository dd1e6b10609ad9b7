use super::aim::{Aim, Task, Technique};
use super::order::{Group, groups};
use crate::puzzle::{Board, Cell, IllegalMove, Layout, Move, Puzzle, Shuffler, Tile};
use crate::solve::Mover;

/// One shuffle in five or so needs the rarest technique, so this many do not all miss it.
const SHUFFLES_FOR_A_DRILL: usize = 200;

/// A drill whose aim takes fewer moves shows too little.
const SHORTEST_DRILL: usize = 4;

/// Follows a learner's moves, whatever they are, and always knows what to do next.
pub struct Lesson {
    layout: Layout,
    goal: Board,
    groups: Vec<Group>,
    done: usize,
    /// By cell: whether it is a home of a stage that is done.
    locked: Vec<bool>,
    /// How many locked tiles are away from home.
    displaced: usize,
    /// The moves since all locked tiles were last home, less those taken back.
    strayed: Vec<Move>,
    /// The task of the stage in hand. There is none once all are done.
    task: Option<Task>,
}

impl Lesson {
    /// Begins with the first stage that is not done.
    pub fn new(puzzle: &Puzzle) -> Lesson {
        let (layout, goal) = (Layout::new(puzzle.start(), puzzle.goal()), puzzle.goal().clone());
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

    /// A board on which the technique is needed at once, unless this size never needs it.
    pub fn drill(technique: Technique, goal: &Board, shuffler: &mut Shuffler) -> Option<Board> {
        (0..SHUFFLES_FOR_A_DRILL).find_map(|_| {
            let mut lesson =
                Lesson::new(&Puzzle::ordinary(shuffler.shuffle(goal), goal.clone()).ok()?);
            loop {
                let aim = lesson.aim()?;
                if aim.techniques.last() == Some(&technique) && aim.moves.len() >= SHORTEST_DRILL {
                    return Some(lesson.board());
                }
                lesson.follow(&aim);
            }
        })
    }

    /// Makes all of the moves, or none if one is illegal.
    pub fn play(&mut self, moves: &[Move]) -> Result<(), IllegalMove> {
        self.board().play(moves)?;
        moves.iter().for_each(|&slide| self.slide(slide));
        Ok(())
    }

    /// It never falls, even while placed tiles are disturbed.
    pub fn stages_done(&self) -> usize {
        self.done
    }

    /// The homes of the tiles that are placed, and should not move again.
    pub fn locked(&self) -> impl Iterator<Item = Cell> {
        (0..self.locked.len()).filter(|&cell| self.locked[cell])
    }

    /// There is none when the puzzle is solved.
    pub fn aim(&self) -> Option<Aim> {
        let group = &self.groups[self.done.min(self.groups.len() - 1)];
        let (task, homes, targets, moves) = if self.displaced > 0 {
            let away: Vec<_> =
                self.locked().filter(|&home| !self.layout.are_home(&[home])).collect();
            (Task::Restore, away.clone(), away, Move::rejoin(&self.strayed, &[]))
        } else {
            let (task, mut mover) = (self.task?, Mover::new(self.layout.clone()));
            mover.fixed.clone_from(&self.locked);
            group.carry_out(task, &mut mover);
            (task, group.homes.clone(), group.targets(self.layout.size, task), mover.moves)
        };
        let (techniques, tiles) = (group.techniques(task), self.tiles_at(&homes));
        Some(Aim { task, techniques, tiles, targets, inward: group.inward, row: group.row, moves })
    }

    /// Makes an aim's moves until the task or the stage changes, and gives those that it made.
    pub(super) fn follow<'a>(&mut self, aim: &'a Aim) -> &'a [Move] {
        let before = (self.done, self.task);
        let last = aim.moves.iter().position(|&slide| {
            self.slide(slide);
            (self.done, self.task) != before
        });
        last.map_or(&aim.moves, |last| &aim.moves[..=last])
    }

    /// Each stage's tiles, in the reading order of their homes.
    pub(super) fn tiles_by_stage(&self) -> impl Iterator<Item = Vec<Tile>> {
        self.groups.iter().map(|group| {
            let mut homes = group.homes.clone();
            homes.sort_unstable();
            self.tiles_at(&homes)
        })
    }

    fn tiles_at(&self, homes: &[Cell]) -> Vec<Tile> {
        homes.iter().map(|&home| self.goal.tiles()[home]).collect()
    }

    fn board(&self) -> Board {
        let tiles = self.layout.homes.iter().map(|&home| self.goal.tiles()[usize::from(home)]);
        Board::from_permutation(self.layout.size, tiles.collect())
    }

    fn slide(&mut self, slide: Move) {
        let to = self.layout.blank;
        self.layout.slide(slide);
        let (from, home) = (self.layout.blank, self.layout.home(to));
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

    /// Locks the stages that are done, and finds the task of the next.
    fn catch_up(&mut self) {
        while let Some(group) = self.groups.get(self.done) {
            if !self.layout.are_home(&group.homes) {
                self.task = Some(group.task(&self.layout, self.task));
                return;
            }
            group.homes.iter().for_each(|&home| self.locked[home] = true);
            (self.done, self.task) = (self.done + 1, None);
        }
    }
}
