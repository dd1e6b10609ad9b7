//! The `solve` command. Three parts run at once: one thread reads boards, the pool solves them,
//! and the main thread prints the answers in input order.

use std::error::Error;
use std::io::Write;
use std::iter;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{self, SyncSender};
use std::thread;
use std::time::Instant;

use slidepath::answer::{Answer, Refusal};
use slidepath::coach::{AllSolutions, best_moves};
use slidepath::notation::{Format, Request};
use slidepath::{Prover, Solver, Step, Strategy, tutor};

use crate::exit::{CommandResult, Failure};
use crate::input::{Found, Input, READER_STACK, Source};
use crate::options::{self, PuzzleOptions, Reading, TimeLimit, VARIANTS};
use crate::output::OutputOptions;
use crate::people::Presentation;
use crate::pool::{Pool, catch_panic};
use crate::printer::{JOBS_IN_FLIGHT, Message, Printer};
use crate::progress::ProgressDisplay;
use crate::reply::{BestMoves, Reply, Solutions};
use crate::rows::CsvTable;
use crate::{interrupt, memory, picture, sources};

/// The most boards in one job. Solving a board by a complete table takes less time than passing it
/// to another thread, so such boards are grouped. Any other board is a job of its own.
const BOARDS_A_JOB: usize = 64;

/// More than the largest picture and a solver of the default size take together.
const AMPLE_MEMORY: usize = 1500 << 20;

const GOAL_HELP: &str = "blank-last, blank-first, spiral, a board, or next if each board is followed \
                         by its goal [default: the input's own, or blank-last]";

#[derive(clap::Args)]
#[command(mut_arg("goal", |goal| goal.help(GOAL_HELP)))]
pub struct Arguments {
    /// A board, a file of boards, or a picture of one (PNG, JPEG, WebP, GIF or BMP); - is standard input
    #[arg(value_name = "BOARD|FILE")]
    files: Vec<PathBuf>,
    /// A board, such as '8 6 7/2 5 4/3 0 1'. Write = for a wall or beside a pocket, and ? in a goal for any tile
    #[arg(long, short, value_name = "TEXT", allow_hyphen_values = true)]
    board: Option<String>,
    /// The picture that the pieces of a picture puzzle make
    #[arg(long, value_name = "PICTURE")]
    finished: Option<PathBuf>,
    #[command(flatten)]
    puzzle: PuzzleOptions,
    #[command(flatten)]
    output: OutputOptions,
    /// Draw the board after each move
    #[arg(long, conflicts_with_all = ["json", "csv"])]
    steps: bool,
    /// Give every first move that begins a shortest solution
    #[arg(long)]
    best_moves: bool,
    /// Count the shortest solutions, and list up to 1,000 of them
    #[arg(long, short)]
    all: bool,
    #[command(flatten)]
    reading: Reading,
    /// The format of the input
    #[arg(long, value_name = "FORMAT", default_value = "auto")]
    from: Format,
    /// How to solve
    #[arg(long, default_value = "search")]
    method: Method,
    #[command(flatten)]
    limit: TimeLimit,
    /// How many threads to use [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// The most memory for tables and beams, such as 200MB or 4GiB [default: 450MB]
    #[arg(long, value_name = "SIZE", value_parser = options::memory)]
    memory: Option<usize>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Method {
    /// As short as can be found
    Search,
    /// Row by row, in stages that a person can learn
    Human,
}

/// The state that the reading thread, the jobs and the printer share.
struct Batch {
    arguments: Arguments,
    input: Input,
    progress: ProgressDisplay,
}

/// Runs `solve`: starts the pool and the reading thread, and prints on this thread.
pub fn run(arguments: Arguments, out: &mut impl Write) -> CommandResult {
    let finished = arguments.finished.as_deref().map(picture::open).transpose();
    let mut options = arguments.reading.options(&arguments.puzzle).map_err(Failure::Input)?;
    options.format = arguments.from;
    if matches!(arguments.method, Method::Human) && (arguments.best_moves || arguments.all) {
        return Err(Failure::input("--best-moves and --all need a search, and not --method human"));
    }
    let mut sources = sources::of_arguments(&arguments.files, &options);
    sources.extend(arguments.board.clone().map(Source::Text));
    if sources.is_empty() {
        sources = sources::standard_input("a board, such as 1 2 3/0 4 6/7 5 8");
    }
    let input = Input {
        options,
        finished: finished.map_err(|error| Failure::input(format!("--finished: {error}")))?,
    };
    let no_threads =
        |error: &dyn Error| Failure::input(format!("cannot start the threads: {error}"));
    interrupt::catch().map_err(|error| no_threads(&error))?;
    let solver = arguments.memory.map_or_else(Solver::default, Solver::with_memory);
    let pool = Pool::new(arguments.threads.unwrap_or(0).into(), solver)
        .map_err(|error| no_threads(&error))?;
    let batch = Arc::new(Batch { arguments, input, progress: ProgressDisplay::new() });
    let (queue, messages) = mpsc::sync_channel(JOBS_IN_FLIGHT);
    let reading = batch.clone();
    // Check the memory again, now that the pool's stacks have been allocated.
    if !slidepath::has_spare_memory() {
        return Err(Failure::no_memory());
    }
    let read = move || reading.read(&sources, &pool, &queue);
    thread::Builder::new()
        .stack_size(READER_STACK)
        .spawn(read)
        .map_err(|error| no_threads(&error))?;
    let Arguments { output, best_moves, all, steps, .. } = &batch.arguments;
    let output = output.choose(CsvTable::of_replies(*best_moves, *all));
    let outcome =
        Printer::new(out, output, Presentation::new(*steps), &batch.progress).print_all(&messages);
    batch.progress.finish();
    outcome
}

impl Batch {
    /// Reads every source, and queues jobs for its boards, until the printer stops listening.
    fn read(self: Arc<Self>, sources: &[Source], pool: &Arc<Pool>, queue: &SyncSender<Message>) {
        let mut start_jobs = |found: Vec<Found>| {
            let mut found = found.into_iter().peekable();
            while let Some(first) = found.next() {
                let more = if is_quick(&first) { BOARDS_A_JOB - 1 } else { 0 };
                let others = iter::from_fn(|| found.next_if(is_quick)).take(more);
                let job = self.start_job(pool, iter::once(first).chain(others).collect());
                if queue.send(job).is_err() {
                    return false;
                }
            }
            true
        };
        for source in sources {
            self.wait_if_memory_is_short(pool);
            let read = || self.input.read(source, sources.len() > 1, &mut start_jobs);
            let wants_more = catch_panic(read).unwrap_or_else(|| {
                start_jobs(vec![Err(Refusal::new(format!(
                    "cannot read {}: an internal error",
                    source.name()
                )))])
            });
            if !wants_more {
                return;
            }
        }
        // This fails only if the printer has already stopped.
        let _ = queue.send(Message::End);
    }

    /// Waits for the running searches to finish, unless memory is ample. The next source may be a
    /// picture, and a search could take its memory between the check and the allocation.
    fn wait_if_memory_is_short(&self, pool: &Pool) {
        let ample = AMPLE_MEMORY.saturating_add(self.arguments.memory.unwrap_or(0));
        if !memory::is_available(ample) {
            pool.wait_until_idle();
        }
    }

    /// Queues one job that answers these boards, and returns the message that announces it.
    fn start_job(self: &Arc<Self>, pool: &Arc<Pool>, found: Vec<Found>) -> Message {
        let (reply, job) = mpsc::sync_channel(1);
        let (batch, place) = (self.clone(), self.progress.add_boards(found.len()));
        pool.spawn(move |pool| {
            let is_wanted = !interrupt::is_requested();
            let _ = reply.send(is_wanted.then(|| batch.answer_all(pool, found, place)));
        });
        Message::Job(job)
    }

    /// Answers each board of a job. If a search panics, only that board is refused. `place` is the
    /// index of the job's first board in the batch.
    fn answer_all(&self, pool: &Arc<Pool>, found: Vec<Found>, place: u64) -> Vec<Reply> {
        let mut replies = Vec::with_capacity(found.len());
        for each in found {
            replies.push(match each {
                Ok(request) => {
                    let id = request.id.clone();
                    catch_panic(|| self.reply(pool, request, place)).unwrap_or_else(|| {
                        let mut refusal = Refusal::new("an internal error stopped the search");
                        refusal.id = id;
                        Answer::Invalid(refusal).into()
                    })
                }
                Err(error) => Answer::Invalid(error).into(),
            });
        }
        replies
    }

    /// Solves one board, and adds what `--best-moves` and `--all` ask for, within one time limit.
    fn reply(&self, pool: &Arc<Pool>, request: Request, place: u64) -> Reply {
        if let Method::Human = self.arguments.method {
            return solve_as_a_person(request).into();
        }
        let puzzle = match request.puzzle() {
            Ok(puzzle) => puzzle,
            Err(answer) => return (*answer).into(),
        };
        let (began, limit) = (Instant::now(), self.arguments.limit.of(&request));
        let solution = pool.solve(&puzzle, limit, self.progress.watcher(place));
        // A complete table answers at once, so the time limit does not apply to it.
        let is_instant = is_quick_request(&request);
        let should_stop = || !is_instant && (began.elapsed() >= limit || interrupt::is_requested());

        let mut all = None;
        if self.arguments.all {
            let mut work = AllSolutions::new(pool.solver(), &puzzle, &solution);
            if let Some(work) = &mut work {
                while work.step() != Step::Finished && !should_stop() {}
            }
            all = Some(work);
        }
        let best = self.arguments.best_moves.then(|| {
            let runs = match &all {
                Some(work) => work.as_ref().and_then(AllSolutions::best_moves),
                None => best_moves(pool.solver(), &puzzle, &solution, should_stop),
            };
            BestMoves::new(&request, runs)
        });
        let all = all.map(|work| Solutions::new(work.as_ref()));
        Reply { answer: Answer::Solved(request, solution), best, all }
    }
}

/// Answers `--method human`, which takes only ordinary puzzles.
fn solve_as_a_person(request: Request) -> Answer {
    if !request.is_variant() {
        return request.answer(tutor::solve);
    }
    let mut refusal = Refusal::new(format!("--method human does not take {VARIANTS}"));
    refusal.id = request.id;
    Answer::Invalid(refusal)
}

/// Whether a record takes next to no time: it is an error, or a complete table answers it.
fn is_quick(found: &Found) -> bool {
    found.as_ref().ok().is_none_or(is_quick_request)
}

fn is_quick_request(request: &Request) -> bool {
    Strategy::for_boards(&request.start, &request.goal, request.metric).prover
        == Prover::CompleteTable
}
