//! The `check` command: judges one list of moves, or every record of a file.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Instant;

use slidepath::answer::{Answer, Check, Refusal};
use slidepath::coach::{ReadAs, Review};
use slidepath::notation::{Request, tile_letters};
use slidepath::{Solver, Step};

use crate::exit::{CommandResult, ExitStatus, Failure, after_writing, report_error};
use crate::input::{Found, Input, Source, refusal_of, with_place};
use crate::options::{PuzzleOptions, Reading, TimeLimit};
use crate::output::{Output, OutputOptions, write_json};
use crate::rows::CsvTable;
use crate::{sources, text, verdict};

/// The limit on `--moves -`. It has room for the longest allowed move list, written as words.
const MOST_BYTES: usize = 32 << 20;

const USAGE: &str = "slidepath check [OPTIONS] --board <TEXT> --moves <TEXT>
       slidepath check [OPTIONS] [FILE]...";

#[derive(clap::Args)]
#[command(override_usage = USAGE)]
pub struct Arguments {
    /// CSV or JSON Lines files whose records have a board and moves; - is standard input
    #[arg(value_name = "FILE", conflicts_with_all = ["board", "moves"])]
    files: Vec<PathBuf>,
    /// A board, such as '1 2 3/4 5 6/0 7 8'
    #[arg(long, short, value_name = "TEXT", allow_hyphen_values = true)]
    board: Option<String>,
    /// Letters, words, arrows or tile numbers; - is standard input
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, requires = "board")]
    moves: Option<String>,
    /// What the moves name [default: the reading that solves, or else stays legal longer]
    #[arg(long, value_name = "WHAT")]
    read_as: Option<ReadAs>,
    #[command(flatten)]
    puzzle: PuzzleOptions,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    output: OutputOptions,
    #[command(flatten)]
    limit: TimeLimit,
}

/// Runs `check`, and returns the worst status of all the answers that it judged.
pub fn run(arguments: &Arguments, out: &mut impl Write) -> CommandResult {
    let output = arguments.output.choose(CsvTable::of_checks());
    let mut marker = Marker { arguments, solver: Solver::default(), output, worst: None };
    let written = match &arguments.board {
        Some(board) => {
            let result = marker.check_arguments(board);
            marker.write(out, result)
        }
        None => marker.check_files(out)?,
    };
    after_writing(marker.worst.ok_or_else(Failure::no_board)?, written)
}

/// Judges answers one after another. They share one solver, and so its tables.
struct Marker<'a> {
    arguments: &'a Arguments,
    solver: Solver,
    output: Output,
    worst: Option<ExitStatus>,
}

impl Marker<'_> {
    /// Judges `--moves` on `--board`.
    fn check_arguments(&self, board: &str) -> Result<Check, Refusal> {
        let options = self.arguments.reading.options(&self.arguments.puzzle)?;
        let mut request = Request::read(board, &options)
            .map_err(|error| with_place(refusal_of(error), "--board"))?;
        match self.arguments.moves.as_deref() {
            Some("-") => request.written_moves = Some(moves_from_standard_input()?),
            Some(moves) => request.written_moves = Some(moves.into()),
            None if request.written_moves.is_none() && request.moves.is_empty() => {
                return Err(Refusal::new("--board needs --moves"));
            }
            None => {}
        }
        self.check(&request)
    }

    /// Judges and prints every record of the files. The outer error is a bad option. The inner
    /// error is a failed write, which is kept apart so that a closed pipe does not hide the
    /// verdict.
    fn check_files(&mut self, out: &mut impl Write) -> Result<io::Result<()>, Failure> {
        let arguments = self.arguments;
        let options = arguments.reading.options(&arguments.puzzle).map_err(Failure::Input)?;
        let mut sources: Vec<Source> =
            arguments.files.iter().map(|path| Source::named(path)).collect();
        if sources.is_empty() {
            sources = sources::standard_input("CSV with the columns board and moves");
        }
        let input = Input { options, finished: None };
        let mut written = Ok(());
        let mut take = |records: Vec<Found>| {
            for record in records {
                let result = record.and_then(|request| self.check(&request));
                written = self.write(out, result);
                if written.is_err() {
                    return false;
                }
            }
            written = out.flush();
            written.is_ok()
        };
        for source in &sources {
            if !input.read(source, sources.len() > 1, &mut take) {
                break;
            }
        }
        Ok(written)
    }

    /// Replays the request's moves, and then reviews them until the time limit.
    fn check(&self, request: &Request) -> Result<Check, Refusal> {
        let (text, read_as) = match &request.written_moves {
            Some(text) => (text.clone(), self.arguments.read_as),
            None if !request.moves.is_empty() => {
                (tile_letters(&request.moves, " "), Some(ReadAs::Tile))
            }
            None if request.start.meets(&request.goal) => (String::new(), None),
            None => {
                let mut refusal = Refusal::new("the record’s “moves” are empty or missing");
                refusal.id = request.id.clone();
                return Err(refusal);
            }
        };
        let mut check = Check::new(request, &text, read_as, self.arguments.reading.guess)?;
        if let Ok(puzzle) = request.puzzle() {
            let (began, limit) = (Instant::now(), self.arguments.limit.of(request));
            let mut review =
                Review::new(&self.solver, &puzzle, check.moves.clone()).map_err(Refusal::new)?;
            while began.elapsed() < limit && review.step() != Step::Finished {}
            check.add_review(&review);
        }
        Ok(check)
    }

    /// Prints one verdict or refusal in the chosen format, and updates the worst status.
    fn write(&mut self, out: &mut impl Write, result: Result<Check, Refusal>) -> io::Result<()> {
        let status = match &result {
            Ok(check) if check.is_right() => ExitStatus::Fine,
            Ok(_) => ExitStatus::NotSolved,
            Err(_) => ExitStatus::BadInput,
        };
        self.worst = self.worst.max(Some(status));
        match (&mut self.output, result) {
            (Output::People, Ok(check)) => verdict::write(out, &check),
            (Output::People, Err(refusal)) => {
                // Flush first, so that a terminal shows standard output and standard error in
                // order.
                out.flush()?;
                report_error(refusal);
                Ok(())
            }
            (Output::Json, Ok(check)) => write_json(out, &check),
            (Output::Json, Err(refusal)) => write_json(out, &Answer::Invalid(refusal)),
            (Output::Csv(table), result) => {
                match result {
                    Ok(check) => table.set_check(&check),
                    Err(refusal) => table.set_refusal(&refusal),
                }
                table.end_row(out)
            }
        }
    }
}

fn moves_from_standard_input() -> Result<String, Refusal> {
    let mut moves = String::new();
    for text in text::chunks(io::stdin()) {
        moves +=
            &text.map_err(|error| Refusal::new(format!("cannot read standard input: {error}")))?;
        if moves.len() > MOST_BYTES {
            return Err(Refusal::new("--moves: past the limit of 1,000,000 moves, or of 32 MiB"));
        }
    }
    Ok(moves)
}
