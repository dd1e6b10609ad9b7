//! The `slidepath` command: it parses arguments, reads input, calls the core, and prints.
//!
//! Each subcommand has a module of its name, with a `run` function: `solve`, `check`, `scramble`,
//! `judge` and `table`. Input comes through `sources`, `input`, `text` and `picture`. Output goes
//! through `people` and `verdict` (plain text), `rows` (CSV) and `output` (JSON).

#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod arenas;
mod check;
mod examples;
mod exit;
mod input;
mod interrupt;
mod judge;
mod memory;
mod options;
mod output;
mod people;
mod picture;
mod pool;
mod printer;
mod progress;
mod reply;
mod rows;
mod scale;
mod scramble;
mod solve;
mod sources;
mod table;
mod text;
mod verdict;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

/// Shortest solutions to sliding-tile puzzles.
#[derive(Parser)]
#[command(version, after_help = examples::OVERVIEW)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Solve a board, or every board in some files or on standard input
    #[command(after_help = examples::SOLVE)]
    Solve(solve::Arguments),
    /// Say whether moves are legal, solve their board, and are shortest
    #[command(after_help = examples::CHECK)]
    Check(check::Arguments),
    /// Print solvable boards, at random or at an exact distance
    #[command(after_help = examples::SCRAMBLE)]
    Scramble(scramble::Arguments),
    /// Answer boards in the format of HDU 1043 and POJ 1077
    #[command(after_help = examples::JUDGE)]
    Judge,
    /// Build a complete table (up to 10 cells) and show how many boards lie at each distance
    #[command(after_help = examples::TABLE)]
    Table(table::Arguments),
    /// Print the script that completes this command in a shell
    #[command(after_help = examples::COMPLETIONS)]
    Completions { shell: clap_complete::Shell },
}

/// Prints a shell's completion script.
fn completions(shell: clap_complete::Shell, out: &mut impl Write) -> exit::CommandResult {
    // The generator panics if a write fails, as on a closed pipe, so it writes to a buffer first.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), env!("CARGO_PKG_NAME"), &mut script);
    out.write_all(&script)?;
    Ok(exit::ExitStatus::Fine)
}

fn main() -> ExitCode {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    arenas::cap_if_limited();
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout());
    let outcome = match Cli::parse().command {
        _ if !slidepath::has_spare_memory() => Err(exit::Failure::no_memory()),
        Command::Solve(arguments) => solve::run(arguments, &mut out),
        Command::Check(arguments) => check::run(&arguments, &mut out),
        Command::Scramble(arguments) => scramble::run(&arguments, &mut out),
        Command::Judge => judge::run(&mut out),
        Command::Table(arguments) => table::run(&arguments, &mut out),
        Command::Completions { shell } => completions(shell, &mut out),
    };
    let flushed = out.flush();
    exit::exit_code(outcome.and_then(|status| exit::after_writing(status, flushed)))
}
