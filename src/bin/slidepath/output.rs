//! The output format of `solve`, `check` and `scramble`: text for people, JSON Lines or CSV.

use std::io::{self, Write};

use serde::Serialize;

use crate::rows::CsvTable;

#[derive(clap::Args)]
pub struct OutputOptions {
    /// Print one JSON object a line
    #[arg(long, short)]
    json: bool,
    /// Print a CSV header, and one row an answer
    #[arg(long, conflicts_with = "json")]
    csv: bool,
}

/// The chosen output format.
pub enum Output {
    People,
    Json,
    Csv(CsvTable),
}

impl OutputOptions {
    /// Returns the chosen output. `table` has the columns to use if that is CSV.
    pub fn choose(&self, table: CsvTable) -> Output {
        if self.json {
            Output::Json
        } else if self.csv {
            Output::Csv(table)
        } else {
            Output::People
        }
    }
}

/// Writes a value as one line of JSON.
pub fn write_json(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}
