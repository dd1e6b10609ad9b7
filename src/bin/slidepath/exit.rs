//! How the program ends: its exit status, and the message for a failure.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use slidepath::answer::{Answer, Refusal};

/// The exit status, in order of severity. A batch exits with the worst status of its boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ExitStatus {
    Fine = 0,
    /// A board is unsolvable, or a checked answer is wrong.
    NotSolved = 1,
    /// The input is invalid, or the command failed in some other way.
    BadInput = 2,
    /// The status that shells give to a program that Ctrl+C has ended.
    Interrupted = 130,
}

impl From<&Answer> for ExitStatus {
    fn from(answer: &Answer) -> ExitStatus {
        match answer {
            Answer::Solved(..) => ExitStatus::Fine,
            Answer::Unsolvable(..) => ExitStatus::NotSolved,
            Answer::Invalid(_) => ExitStatus::BadInput,
        }
    }
}

/// An error that ends a command early.
#[derive(Debug)]
pub enum Failure {
    /// Any failure other than a write. The refusal holds the message.
    Input(Refusal),
    Write(io::Error),
}

impl Failure {
    pub fn input(cause: impl Display) -> Failure {
        Failure::Input(Refusal::new(cause))
    }

    pub fn unreadable(error: io::Error) -> Failure {
        Failure::input(format!("cannot read standard input: {error}"))
    }

    pub fn no_memory() -> Failure {
        Failure::input("there is too little memory: raise its limit, or lower --threads")
    }

    pub fn no_board() -> Failure {
        Failure::input("the input holds no board")
    }
}

/// Lets `?` be used on writes. Read errors must be converted explicitly, to name their source.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        Failure::Write(error)
    }
}

pub type CommandResult = Result<ExitStatus, Failure>;

/// Combines a verdict with the result of printing it.
///
/// A closed pipe is not a failure, and must not change the verdict: `check ... | head -1` must
/// still fail for a wrong answer. So a command that has a verdict calls this function instead of
/// using `?` on its writes.
pub fn after_writing(verdict: ExitStatus, written: io::Result<()>) -> CommandResult {
    match written {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(Failure::Write(error)),
        _ => Ok(verdict),
    }
}

/// Prints an error on standard error, and returns the status for it.
pub fn report_error(message: impl Display) -> ExitStatus {
    // If standard error is closed too, the exit status is the only report.
    let _ = writeln!(io::stderr(), "slidepath: {message}");
    ExitStatus::BadInput
}

/// Prints a command's failure, if any, and returns the process's exit code.
pub fn exit_code(outcome: CommandResult) -> ExitCode {
    let status = match outcome {
        Ok(status) => status,
        Err(Failure::Input(refusal)) => report_error(refusal),
        // The command had no verdict to keep. See `after_writing`.
        Err(Failure::Write(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitStatus::Fine,
        Err(Failure::Write(error)) => {
            report_error(format_args!("cannot write the output: {error}"))
        }
    };
    ExitCode::from(status as u8)
}
