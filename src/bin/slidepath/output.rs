//! The choice of output for people, as JSON or as CSV, which `solve`, `check` and `scramble` share.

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

pub fn write_json(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}
