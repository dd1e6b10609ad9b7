//! The `search` wasm module: the searches and the coach.
//!
//! JavaScript makes a [`Job`] from a `Question`, and calls `work` repeatedly until the job is
//! finished or the time is up. The page does this in a worker, and the npm package on its caller's
//! thread.

mod counting;
mod dealing;
mod networks;
mod protocol;
mod reports;

use std::cell::RefCell;
use std::time::Duration;

use counting::Counting;
use dealing::{DealReport, Dealing};
use protocol::{JobState, Progress, Question};
use reports::HintAnswer;
use slidepath::answer::Answer;
use slidepath::coach::{Deal, DealError, Exercises, Hint, KnownSolution, Review};
use slidepath::notation::read_tile_letters;
use slidepath::tutor::teaching::Splits;
use slidepath::{Puzzle, Search, Shuffler, Solver, Step};
use slidepath_bindings::{Fault, from_js, now, to_js, to_untyped_js, work_for};
use tsify::Ts;
use wasm_bindgen::prelude::*;

thread_local! {
    /// All jobs share one solver, and so its tables.
    static SOLVER: Solver = Solver::default();
    /// The latest hint's solution. The next hint starts from it, so that hints do not go in
    /// circles.
    static LAST_HINT: RefCell<Option<KnownSolution>> = const { RefCell::new(None) };
}

/// The work on one question. Call `free` before making the next job, so that its memory is reused.
#[wasm_bindgen]
pub struct Job {
    task: Task,
    /// The time spent on this job so far.
    milliseconds: f64,
}

enum Task {
    Solve(Puzzle, Search),
    Hint(Puzzle, Hint),
    Review(Review),
    Splits(Splits),
    Exercise(Exercises),
    Deal(Result<Dealing, DealError>),
    Count(Counting),
}

#[wasm_bindgen]
impl Job {
    /// Starts a job. A solve, a hint or a review has a first answer as soon as this returns.
    #[wasm_bindgen(constructor)]
    pub fn new(question: &Ts<Question>) -> Result<Job, Fault> {
        let began = now();
        let task = SOLVER.with(|solver| Task::new(solver, from_js(question)))?;
        Ok(Job { task, milliseconds: now() - began })
    }

    /// Tells a solve how many more seconds it will get, so that it can plan its time. Other jobs
    /// ignore this.
    #[wasm_bindgen(js_name = planFor)]
    pub fn plan_for(&self, seconds: f64) {
        if let Task::Solve(_, search) = &self.task {
            let time = Duration::try_from_secs_f64(self.milliseconds / 1e3 + seconds);
            search.plan_for(time.unwrap_or(Duration::MAX));
        }
    }

    /// Works for about this many milliseconds, and returns what is known so far.
    pub fn work(&mut self, milliseconds: f64) -> Ts<Progress> {
        let began = now();
        let progress = match &mut self.task {
            Task::Solve(_, search) => {
                search.set_elapsed(Duration::from_secs_f64(self.milliseconds / 1e3));
                work_for(milliseconds, || search.step() != Step::Finished);
                let solution = search.solution();
                Progress::Solve(self.status(began, solution.is_shortest(), solution))
            }
            Task::Hint(_, hint) => {
                work_for(milliseconds, || hint.step() != Step::Finished);
                LAST_HINT.set(Some(hint.known_solution().clone()));
                let (finished, report) = (hint.is_exact(), (&*hint).into());
                Progress::Hint(self.status(began, finished, report))
            }
            Task::Review(review) => {
                work_for(milliseconds, || review.step() != Step::Finished);
                let (finished, report) = (review.is_exact(), (&*review).into());
                Progress::Review(self.status(began, finished, report))
            }
            Task::Splits(splits) => {
                splits.step();
                let (finished, report) = (splits.is_finished(), splits.all().to_vec());
                Progress::Splits(self.status(began, finished, report))
            }
            Task::Exercise(exercises) => {
                let mut board = None;
                work_for(milliseconds, || {
                    board = exercises.step();
                    board.is_none()
                });
                Progress::Exercise(self.status(began, board.is_some(), board))
            }
            Task::Deal(Err(refusal)) => {
                let report = DealReport { boards: Vec::new(), refusal: Some(refusal.to_string()) };
                Progress::Deal(self.status(began, true, report))
            }
            Task::Deal(Ok(dealing)) => {
                work_for(milliseconds, || {
                    SOLVER.with(|solver| dealing.step(solver));
                    !dealing.is_finished()
                });
                let finished = dealing.is_finished();
                let report = DealReport { boards: dealing.done.clone(), refusal: None };
                Progress::Deal(self.status(began, finished, report))
            }
            Task::Count(counting) => {
                let mut finished = false;
                work_for(milliseconds, || {
                    finished = SOLVER.with(|solver| counting.step(solver)) == Step::Finished;
                    !finished
                });
                let report = counting.count();
                Progress::Count(self.status(began, finished, report))
            }
        };
        to_js(&progress)
    }

    /// Returns the best solution so far, as `slidepath solve --json` prints it. Throws unless the
    /// job is a solve.
    #[wasm_bindgen(unchecked_return_type = "Answer")]
    pub fn answer(&self) -> JsValue {
        let Task::Solve(puzzle, search) = &self.task else {
            wasm_bindgen::throw_str("not a solve")
        };
        to_untyped_js(&Answer::Solved(puzzle.into(), search.solution()))
    }

    /// Returns the best move so far, as the npm package's `hint` gives it. Throws unless the job is
    /// a hint.
    pub fn hint(&self) -> Ts<HintAnswer> {
        let Task::Hint(puzzle, hint) = &self.task else { wasm_bindgen::throw_str("not a hint") };
        to_js(&HintAnswer::new(puzzle, hint))
    }
}

impl Job {
    /// Adds the time since `began` to the job's total, and wraps the report with that total.
    fn status<Report>(&mut self, began: f64, finished: bool, report: Report) -> JobState<Report> {
        self.milliseconds += now() - began;
        JobState { report, finished, milliseconds: self.milliseconds }
    }
}

impl Task {
    fn new(solver: &Solver, question: Question) -> Result<Task, Fault> {
        Ok(match question {
            Question::Solve { start, goal, metric, known, .. } => {
                let puzzle = start.towards(&goal, metric)?;
                let search = solver.search(&puzzle);
                if let Some(known) = known {
                    search.offer(&read_tile_letters(&known)?);
                }
                Task::Solve(puzzle, search)
            }
            Question::Hint { board, goal, metric } => {
                let puzzle = board.towards(&goal, metric)?;
                let hint = LAST_HINT.with_borrow(|last| Hint::new(solver, &puzzle, last.as_ref()));
                Task::Hint(puzzle, hint)
            }
            Question::Review { start, goal, metric, moves } => Task::Review(Review::new(
                solver,
                &start.towards(&goal, metric)?,
                read_tile_letters(&moves)?,
            )?),
            Question::Splits { start, goal, metric, moves } => {
                let (puzzle, moves) = (start.towards(&goal, metric)?, read_tile_letters(&moves)?);
                Task::Splits(Splits::new(&puzzle, &moves)?)
            }
            Question::Deal { goal, metric, distances, count, seed, solved } => {
                let mut deal = Deal::new(goal.checked()?, seed.into());
                deal.metric = metric;
                deal.count = count.into();
                deal.distances = distances.map(|(first, last)| first..=last);
                deal.distinct = count > 1;
                Task::Deal(Dealing::new(solver, deal, solved))
            }
            Question::Count { start, goal, metric, known } => {
                let puzzle = start.towards(&goal, metric)?;
                let search = solver.search(&puzzle);
                search.offer(&read_tile_letters(&known)?);
                Task::Count(Counting::Proving(puzzle, search.into()))
            }
            Question::Exercise { goal, metric, distance, seed } => {
                let shuffler = Shuffler::new(seed.into());
                Task::Exercise(Exercises::new(
                    solver,
                    &goal.checked()?,
                    metric,
                    distance,
                    shuffler,
                )?)
            }
        })
    }
}
