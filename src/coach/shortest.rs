//! Every shortest solution of a puzzle, and the first moves that they begin with.
//!
//! A board's distance is the length of its shortest solution. A move is *best* if it leads from a
//! board at distance `d` to a board at `d - 1`. Testing a move takes one search for a solution of
//! length `d - 1`. Following all best moves gives a graph whose paths are the shortest solutions.

use std::collections::HashMap;

use crate::notation::blank_letters;
use crate::puzzle::{Board, Layout, Metric, Move, Puzzle, Run};
use crate::solve::{Prover, Search, Solution, Solver, Step, Strategy};

/// Returns each first move that begins a shortest solution, in the order of the blank's letters:
/// down, left, right, up. Shorter runs come before longer ones.
///
/// `solution` must solve this puzzle. Returns `None` if it is not proven shortest, or if
/// `should_stop` ends the work early.
///
/// ```
/// use slidepath::coach::best_moves;
/// use slidepath::{Puzzle, Solver};
///
/// let puzzle = Puzzle::new("0 3/2 1".parse()?, "1 2/3 0".parse()?)?;
/// let solver = Solver::default();
/// let solution = solver.solve(&puzzle, || false);
/// assert_eq!(best_moves(&solver, &puzzle, &solution, || false).map(|runs| runs.len()), Some(2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn best_moves(
    solver: &Solver,
    puzzle: &Puzzle,
    solution: &Solution,
    mut should_stop: impl FnMut() -> bool,
) -> Option<Vec<Run>> {
    if !solution.is_shortest() {
        return None;
    }
    if let Some(runs) = best_moves_by_table(solver, puzzle, puzzle.start()) {
        return Some(runs);
    }
    let mut tests = MoveTests::new(puzzle, puzzle.start(), solution.moves(), None);
    while tests.step(solver, puzzle) != Step::Finished {
        if should_stop() {
            return None;
        }
    }
    Some(tests.best.into_iter().map(|(run, _)| run).collect())
}

/// Looks the best moves up, if the puzzle has a complete table of single moves.
fn best_moves_by_table(solver: &Solver, puzzle: &Puzzle, board: &Board) -> Option<Vec<Run>> {
    let prover = Strategy::for_boards(puzzle.start(), puzzle.goal(), puzzle.metric()).prover;
    if prover != Prover::CompleteTable || puzzle.metric() != Metric::Single {
        return None;
    }
    let table = solver.complete_table(puzzle.goal());
    let cursor = table.cursor(&Layout::new(board, puzzle.goal()));
    let mut runs = Vec::new();
    for nearer in table.nearer(cursor) {
        runs.extend(Run::between(board.size(), cursor.blank, nearer.blank));
    }
    runs.sort_by_key(alphabetical);
    Some(runs)
}

/// The sort key that puts moves in the order of the blank's letters.
fn alphabetical(run: &Run) -> (u8, usize) {
    let place = match run.direction.opposite() {
        Move::Down => 0,
        Move::Left => 1,
        Move::Right => 2,
        Move::Up => 3,
    };
    (place, run.tiles)
}

/// Returns the board after a legal move.
fn after(board: &Board, run: Run) -> Board {
    let mut next = board.clone();
    next.play(&Run::spelled_out([run])).expect("the move is legal");
    next
}

/// Finds the best moves of one board, by testing its legal moves one after another.
struct MoveTests {
    board: Board,
    /// One shortest solution of the board.
    known: Vec<Move>,
    /// The moves still to test. The last is next.
    untested: Vec<Run>,
    /// The search that tests the last move of `untested`.
    search: Option<Search>,
    /// The best moves so far, each with a shortest solution of the board that it leads to.
    best: Vec<(Run, Vec<Move>)>,
}

impl MoveTests {
    /// `arrival` is the direction of a best move that led to this board, if there was one. Going
    /// back that way cannot be best, so it needs no test.
    fn new(puzzle: &Puzzle, board: &Board, known: &[Move], arrival: Option<Move>) -> MoveTests {
        let metric = puzzle.metric();
        let mut untested = Vec::new();
        for run in metric.legal(board.size(), board.blank()) {
            let is_onward = arrival.is_none_or(|last| metric.may_follow(last, run.direction));
            if !known.is_empty() && is_onward && board.allows(run) {
                untested.push(run);
            }
        }
        untested.sort_by_key(alphabetical);
        untested.reverse();
        let (board, known) = (board.clone(), known.to_vec());
        MoveTests { board, known, untested, search: None, best: Vec::new() }
    }

    /// Does one step towards deciding whether the next untested move is best.
    fn step(&mut self, solver: &Solver, puzzle: &Puzzle) -> Step {
        let Some(&run) = self.untested.last() else { return Step::Finished };
        let metric = puzzle.metric();
        // The known solution's own first move needs no search.
        if metric.runs(&self.known).next() == Some(run) {
            self.best.push((run, self.known[run.tiles..].to_vec()));
            self.untested.pop();
            return Step::Working;
        }

        let wanted = metric.length(&self.known) - 1;
        let search = self.search.get_or_insert_with(|| {
            let search = solver.search_at(puzzle, &after(&self.board, run), wanted);
            // Undoing the move and then following the known solution gives the search an upper
            // bound.
            search.offer(&[Run::spelled_out([run.opposite()]), self.known.clone()].concat());
            search
        });
        search.step();
        let solution = search.solution();
        if solution.length() == wanted {
            self.best.push((run, solution.moves().to_vec()));
        } else if solution.lower_bound() <= wanted {
            return Step::Working;
        }
        self.untested.pop();
        self.search = None;
        Step::Working
    }
}

/// Finds all the shortest solutions of a puzzle. Call [`AllSolutions::step`] until it finishes or
/// your time is up.
///
/// ```
/// use slidepath::coach::AllSolutions;
/// use slidepath::{Puzzle, Solver, Step};
///
/// let puzzle = Puzzle::new("8 6 7/2 5 4/3 0 1".parse()?, "1 2 3/4 5 6/7 8 0".parse()?)?;
/// let solver = Solver::default();
/// let mut all = AllSolutions::new(&solver, &puzzle, &solver.solve(&puzzle, || false)).unwrap();
/// while all.step() != Step::Finished {}
/// assert_eq!(all.count(), Some(40));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct AllSolutions {
    solver: Solver,
    puzzle: Puzzle,
    /// Every board on a shortest solution, in breadth-first order from the start.
    nodes: Vec<Node>,
    index_of: HashMap<Board, usize>,
    /// How many of the nodes have had their best moves found.
    expanded: usize,
    tests: Option<MoveTests>,
}

/// A board that lies on at least one shortest solution.
struct Node {
    board: Board,
    /// A shortest solution of the board. It stays empty if a complete table gives the best moves.
    known: Vec<Move>,
    /// The direction of the move that first led to this board. It is `None` for the start.
    arrival: Option<Move>,
    /// Each best move, and the index of the node that it leads to.
    children: Vec<(Run, usize)>,
}

impl AllSolutions {
    /// Starts from one solution of the puzzle. Returns `None` if that is not proven shortest.
    pub fn new(solver: &Solver, puzzle: &Puzzle, solution: &Solution) -> Option<AllSolutions> {
        let start = Node {
            board: puzzle.start().clone(),
            known: solution.moves().to_vec(),
            arrival: None,
            children: Vec::new(),
        };
        solution.is_shortest().then(|| AllSolutions {
            solver: solver.share(),
            puzzle: puzzle.clone(),
            nodes: vec![start],
            index_of: HashMap::new(),
            expanded: 0,
            tests: None,
        })
    }

    /// Does a short slice of the work.
    pub fn step(&mut self) -> Step {
        let Some(node) = self.nodes.get(self.expanded) else { return Step::Finished };
        if let Some(runs) = best_moves_by_table(&self.solver, &self.puzzle, &node.board) {
            self.expand(runs.into_iter().map(|run| (run, Vec::new())).collect());
            return Step::Working;
        }
        let mut tests = match self.tests.take() {
            Some(tests) => tests,
            None => MoveTests::new(&self.puzzle, &node.board, &node.known, node.arrival),
        };
        if tests.step(&self.solver, &self.puzzle) == Step::Finished {
            self.expand(tests.best);
        } else {
            self.tests = Some(tests);
        }
        Step::Working
    }

    /// Gives the next node its children, and adds those that are new to the list.
    fn expand(&mut self, best: Vec<(Run, Vec<Move>)>) {
        for (run, known) in best {
            let board = after(&self.nodes[self.expanded].board, run);
            let child = *self.index_of.entry(board.clone()).or_insert(self.nodes.len());
            if child == self.nodes.len() {
                let arrival = Some(run.direction);
                self.nodes.push(Node { board, known, arrival, children: Vec::new() });
            }
            self.nodes[self.expanded].children.push((run, child));
        }
        self.expanded += 1;
    }

    fn is_finished(&self) -> bool {
        self.expanded == self.nodes.len()
    }

    /// The number of shortest solutions. It is `None` until the work is finished, and if the number
    /// does not fit in 64 bits.
    pub fn count(&self) -> Option<u64> {
        if !self.is_finished() {
            return None;
        }
        // A node without children is a goal. Children come later in the list than their parents.
        let mut paths = vec![0_u64; self.nodes.len()];
        for (index, node) in self.nodes.iter().enumerate().rev() {
            let mut total = u64::from(node.children.is_empty());
            for &(_, child) in &node.children {
                total = total.checked_add(paths[child])?;
            }
            paths[index] = total;
        }
        Some(paths[0])
    }

    /// The first moves of the solutions, as [`best_moves`] gives them, once they are known.
    pub fn best_moves(&self) -> Option<Vec<Run>> {
        let runs = self.nodes[0].children.iter().map(|&(run, _)| run);
        (self.expanded > 0).then(|| runs.collect())
    }

    /// Up to `most` of the solutions as the blank's letters, sorted. It is `None` until the work is
    /// finished.
    pub fn blank_letters(&self, most: usize) -> Option<Vec<String>> {
        if !self.is_finished() {
            return None;
        }
        let mut solutions = Vec::new();
        let mut stack = vec![(0, String::new())];
        while solutions.len() < most
            && let Some((index, letters)) = stack.pop()
        {
            let children = &self.nodes[index].children;
            for &(run, child) in children.iter().rev() {
                stack.push((child, letters.clone() + &blank_letters(&Run::spelled_out([run]))));
            }
            if children.is_empty() {
                solutions.push(letters);
            }
        }
        solutions.sort();
        Some(solutions)
    }
}
