//! Three parts run at once: one thread reads boards, the pool solves them, and the main thread
//! prints the answers in input order.

use std::error::Error;
use std::io::Write;
use std::iter;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;
use std::time::Duration;

use slidepath::answer::{Answer, Problem};
use slidepath::{Prover, Solver, Strategy, tutor};

use crate::exit::{Failure, Outcome, Status};
use crate::input::{Found, READER_STACK, Reader, Source};
use crate::options::{Common, TimeLimit, memory};
use crate::picture;
use crate::pool::Pool;
use crate::progress::Progress;
use crate::report::{write_json, write_plain};

/// How far reading may run ahead of printing, which bounds the memory of a batch.
const JOBS_IN_FLIGHT: usize = 256;

/// Boards with a complete table take less time to solve than to hand over, so they go in groups.
const BOARDS_A_JOB: usize = 32;

/// Answers that follow each other within this time are printed together.
const BATCHING_DELAY: Duration = Duration::from_millis(2);

#[derive(clap::Args)]
pub struct Arguments {
    /// Files of boards, or PNG or JPEG pictures of one; - is standard input
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// A board, such as '8 6 7/2 5 4/3 0 1'
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    board: Option<String>,
    /// The picture that the pieces of a picture puzzle make
    #[arg(long, value_name = "PICTURE")]
    finished: Option<PathBuf>,
    #[command(flatten)]
    common: Common,
    /// How to solve
    #[arg(long, default_value = "search")]
    method: Method,
    #[command(flatten)]
    limit: TimeLimit,
    /// How many threads to use [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// The most memory for tables and beams, such as 200MB or 4GiB [default: 450MB]
    #[arg(long, value_name = "SIZE", value_parser = memory)]
    memory: Option<usize>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Method {
    /// As short as can be found
    Search,
    /// Row by row, in stages that a person can learn
    Human,
}

impl Arguments {
    fn sources(&self) -> Vec<Source> {
        let files = self.files.iter().map(|path| match path.to_str() {
            Some("-") => Source::StandardInput,
            _ => Source::File(path.clone()),
        });
        let sources: Vec<_> = files.chain(self.board.clone().map(Source::Text)).collect();
        if sources.is_empty() { vec![Source::StandardInput] } else { sources }
    }
}

struct Batch {
    arguments: Arguments,
    reader: Reader,
    progress: Progress,
}

pub fn run(arguments: Arguments, out: &mut impl Write) -> Outcome {
    let finished = arguments.finished.as_deref().map(picture::open).transpose();
    let goals_alternate = arguments.common.has_next_goal();
    let reader = Reader {
        size: arguments.common.size,
        goal: if goals_alternate { None } else { arguments.common.goal()? },
        goals_alternate,
        finished: finished.map_err(|error| Failure::input(format!("--finished: {error}")))?,
    };
    let no_threads =
        |error: &dyn Error| Failure::input(format!("cannot start the threads: {error}"));
    let solver = arguments.memory.map_or_else(Solver::default, Solver::with_memory);
    let pool = Pool::new(arguments.threads.unwrap_or(0).into(), solver)
        .map_err(|error| no_threads(&error))?;
    let batch = Arc::new(Batch { arguments, reader, progress: Progress::new() });
    let (queue, answers) = mpsc::sync_channel(JOBS_IN_FLIGHT);
    let reading = batch.clone();
    // The threads' stacks count against the memory too.
    if !slidepath::has_spare_memory() {
        return Err(Failure::no_memory());
    }
    let read = move || reading.read(&pool, &queue);
    thread::Builder::new()
        .stack_size(READER_STACK)
        .spawn(read)
        .map_err(|error| no_threads(&error))?;
    let outcome = batch.print(&answers, out);
    batch.progress.finish();
    outcome
}

impl Batch {
    fn read(self: Arc<Self>, pool: &Arc<Pool>, queue: &SyncSender<Receiver<Vec<Answer>>>) {
        let mut start_jobs = |found: Vec<Found>| {
            let mut found = found.into_iter().peekable();
            while let Some(first) = found.next() {
                let more = if is_quick(&first) { BOARDS_A_JOB - 1 } else { 0 };
                let others = iter::from_fn(|| found.next_if(is_quick)).take(more);
                if queue
                    .send(self.start_job(pool, iter::once(first).chain(others).collect()))
                    .is_err()
                {
                    return false;
                }
            }
            true
        };
        let sources = self.arguments.sources();
        sources.iter().all(|source| self.reader.read(source, sources.len() > 1, &mut start_jobs));
    }

    fn start_job(self: &Arc<Self>, pool: &Arc<Pool>, found: Vec<Found>) -> Receiver<Vec<Answer>> {
        let (reply, answers) = mpsc::sync_channel(1);
        let (batch, place) = (self.clone(), self.progress.add_boards(found.len()));
        pool.spawn(move |pool| {
            let solve = |problem| batch.answer(pool, problem, place);
            let answers = found.into_iter().map(|each| each.map_or_else(Answer::Invalid, solve));
            // No one listens once the output has failed.
            let _ = reply.send(answers.collect());
        });
        answers
    }

    fn answer(&self, pool: &Arc<Pool>, mut problem: Problem, place: u64) -> Answer {
        problem.metric = self.arguments.common.metric.unwrap_or(problem.metric);
        let limit = self.arguments.limit.of(problem.board.size());
        problem.answer(|puzzle| match self.arguments.method {
            Method::Search => pool.solve(puzzle, limit, self.progress.watcher(place)),
            Method::Human => tutor::solve(puzzle),
        })
    }

    fn print(&self, queue: &Receiver<Receiver<Vec<Answer>>>, out: &mut impl Write) -> Outcome {
        let (mut worst, mut held) = (None, Vec::new());
        let mut release = |held: &mut Vec<Answer>| {
            self.progress.suspend(|| {
                for answer in held.drain(..) {
                    worst = worst.max(Some(Status::from(&answer)));
                    if self.arguments.common.json {
                        write_json(out, &answer)
                    } else {
                        write_plain(out, &answer)
                    }?;
                }
                out.flush()
            })
        };
        while let Some(pending) = receive(queue, || release(&mut held))? {
            let answers = receive(&pending, || release(&mut held))?.unwrap_or_default();
            self.progress.add_answers(answers.len());
            held.extend(answers);
            if held.len() >= JOBS_IN_FLIGHT {
                release(&mut held)?;
            }
        }
        release(&mut held)?;
        worst.ok_or_else(Failure::no_board)
    }
}

fn is_quick(found: &Found) -> bool {
    let prover = |problem: &Problem| Strategy::for_size(problem.board.size()).prover;
    found.as_ref().ok().is_none_or(|problem| prover(problem) == Prover::CompleteTable)
}

/// The next item, if any is to come.
fn receive<T, E>(
    channel: &Receiver<T>,
    before_waiting: impl FnOnce() -> Result<(), E>,
) -> Result<Option<T>, E> {
    if let Ok(item) = channel.recv_timeout(BATCHING_DELAY) {
        return Ok(Some(item));
    }
    before_waiting()?;
    Ok(channel.recv().ok())
}
