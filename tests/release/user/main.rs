//! A user's program, which crate.test.ts builds against the packaged crate.

use slidepath::{Board, Goal, Puzzle, Solver};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let board: Board = std::env::args().nth(1).ok_or("give a board")?.parse()?;
    let goal = Goal::default().board(board.size())?;
    let solution = Solver::default().solve(&Puzzle::new(board, goal)?, || false);
    println!("{} {}", solution.moves().len(), solution.is_shortest());
    Ok(())
}
