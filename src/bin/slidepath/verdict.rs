//! Writes the verdict of `check` for people.

use std::io::{self, Write};

use slidepath::Metric;
use slidepath::answer::{Check, Ending};
use slidepath::coach::{ReadAs, ReplayStatus};

use crate::people::{count_of, unit};

/// Writes the headline, how the moves were read, and how they compare with a shortest solution.
pub fn write(out: &mut impl Write, check: &Check) -> io::Result<()> {
    if let Some(id) = &check.id {
        write!(out, "{}: ", id.printable())?;
    }
    writeln!(out, "{}", headline(check))?;
    if let Some(other) = &check.other {
        for ending in [&check.ending, other] {
            writeln!(out, "  Read as {}, {}.", meaning(ending), failure(check, ending))?;
        }
    } else if check.length > 0 {
        writeln!(out, "  Read as {}.", meaning(&check.ending))?;
    }
    if let Some(warning) = &check.warning {
        writeln!(out, "  warning: {warning}")?;
    }
    writeln!(out, "  {}", comparison(check))?;
    if !check.wasted.is_empty() {
        let numbers: Vec<_> = check.wasted.iter().map(usize::to_string).collect();
        let wasted = match check.metric {
            Metric::Multi => "Taps that led no nearer to the goal",
            _ => "Moves that led away from the goal",
        };
        writeln!(out, "  {wasted}: {}", numbers.join(", "))?;
    }
    if check.incomplete {
        writeln!(out, "  Time ran out before every move was judged.")?;
    }
    Ok(())
}

/// Returns the first line, which says whether the answer is right.
fn headline(check: &Check) -> String {
    match check.ending.status {
        ReplayStatus::Solves => {
            format!("Solves the board in {}.", count_of(check.length, check.metric))
        }
        ReplayStatus::Unsolvable => "Right: there is no solution.".into(),
        _ if check.length == 0 => "Wrong: there is a solution.".into(),
        _ if check.other.is_some() => "Does not solve the board, in either reading.".into(),
        ReplayStatus::Illegal => format!("Illegal: {}.", failure(check, &check.ending)),
        _ => format!("Legal, but {}.", failure(check, &check.ending)),
    }
}

/// Says how the answer compares with a shortest solution.
fn comparison(check: &Check) -> String {
    match (&check.reason, check.optimal) {
        (Some(reason), _) => format!("The board cannot be solved. {reason}"),
        (_, Some(optimal)) if optimal == check.length && check.is_right() => {
            "That is the shortest possible.".into()
        }
        (_, Some(optimal)) => format!("The shortest takes {}.", count_of(optimal, check.metric)),
        (_, None) => "The shortest length was not proven in time.".into(),
    }
}

/// Describes how the moves were interpreted, to follow "Read as".
fn meaning(ending: &Ending) -> &'static str {
    match ending.read_as {
        ReadAs::Blank => "the way the blank goes",
        ReadAs::Tile => "the way the tile goes",
        _ => "the tiles to slide",
    }
}

/// Says why one reading of the moves does not solve the board.
fn failure(check: &Check, ending: &Ending) -> String {
    match ending.illegal_at {
        Some(number) => {
            format!("{} {number} of {} is impossible", unit(check.metric), check.length)
        }
        None => format!("the board is not solved after {}", count_of(check.length, check.metric)),
    }
}
