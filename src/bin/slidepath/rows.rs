//! Writes CSV: a header, and then one row for each answer, with the field names of the JSON.

use std::fmt::{Display, Write as _};
use std::io::{self, Write};

use slidepath::answer::{Answer, Check, Refusal};
use slidepath::notation::{Id, Request, blank_letters, looks_like_a_formula, tile_letters};
use slidepath::{Metric, Solution};

use crate::reply::Reply;

/// A CSV writer. Set the current row's fields by column name, and then call `end_row`. Fields that
/// are not set stay empty.
pub struct CsvTable {
    columns: Vec<&'static str>,
    /// The row being filled in. Its strings are reused, since a batch may have millions of rows.
    row: Vec<String>,
    has_header: bool,
}

impl CsvTable {
    pub fn new(columns: &[&'static str]) -> CsvTable {
        let row = vec![String::new(); columns.len()];
        CsvTable { columns: columns.to_vec(), row, has_header: false }
    }

    /// The table of `solve`. It has the columns for `--best-moves` and `--all` only if they are on.
    pub fn of_replies(has_best_moves: bool, has_all: bool) -> CsvTable {
        let mut columns = vec!["id", "status", "width", "height", "board", "goal", "length"];
        columns.extend(["shortest", "lower_bound", "blank_moves", "tile_moves", "tiles", "taps"]);
        if has_best_moves {
            columns.extend(["best_moves", "best_taps"]);
        }
        if has_all {
            columns.extend(["count", "solutions"]);
        }
        columns.extend(["reason", "warning", "error"]);
        CsvTable::new(&columns)
    }

    /// The table of `check`.
    pub fn of_checks() -> CsvTable {
        let mut columns = vec!["id", "status", "read_as", "length", "optimal", "wasted"];
        columns.extend(["illegal_at", "incomplete", "reason", "warning", "error"]);
        CsvTable::new(&columns)
    }

    /// Sets a field of the current row. Text that a spreadsheet would run as a formula gets a `'`
    /// in front, to prevent CSV injection. Panics if the table has no such column.
    pub fn set(&mut self, column: &str, value: impl Display) {
        let field = self.field(column);
        let _ = write!(field, "{value}");
        if looks_like_a_formula(field) {
            field.insert(0, '\'');
        }
    }

    /// Like `set`, but leaves the field empty for `None`.
    pub fn set_some(&mut self, column: &str, value: Option<impl Display>) {
        if let Some(value) = value {
            self.set(column, value);
        }
    }

    /// Sets a field to a list, with spaces between its items.
    fn set_list(&mut self, column: &str, items: &[impl Display]) {
        self.set(column, crate::people::List(items));
    }

    fn set_id(&mut self, id: Option<&Id>) {
        match id {
            // Bypass `set`, so that a negative number is not escaped as a formula.
            Some(Id::Number(number)) => *self.field("id") = number.to_string(),
            id => self.set_some("id", id),
        }
    }

    fn field(&mut self, column: &str) -> &mut String {
        let index = self.columns.iter().position(|&name| name == column);
        &mut self.row[index.expect("the table has this column")]
    }

    /// Writes the current row, after the header if it is the first, and starts a new one.
    pub fn end_row(&mut self, out: &mut impl Write) -> io::Result<()> {
        let mut line = Vec::new();
        let mut writer = csv::WriterBuilder::new().buffer_capacity(512).from_writer(&mut line);
        if !std::mem::replace(&mut self.has_header, true) {
            writer.write_record(&self.columns)?;
        }
        writer.write_record(&self.row)?;
        writer.flush()?;
        drop(writer);
        self.row.iter_mut().for_each(String::clear);
        out.write_all(&line)
    }

    /// Fills the row with an answer of `solve`.
    pub fn set_reply(&mut self, reply: &Reply) {
        match &reply.answer {
            Answer::Solved(request, solution) => {
                self.set("status", "solved");
                self.set_request(request);
                self.set_solution(request, solution);
                if let Some(best) = &reply.best {
                    self.set_some("best_moves", best.best_moves.as_ref());
                    if let Some(Some(taps)) = &best.best_taps {
                        self.set_list("best_taps", &request.start.label_texts(taps));
                    }
                }
            }
            Answer::Unsolvable(request, reason) => {
                self.set("status", "unsolvable");
                self.set_request(request);
                self.set("reason", reason);
            }
            Answer::Invalid(refusal) => self.set_refusal(refusal),
        }
        if let Some(all) = &reply.all {
            self.set_some("count", all.count);
            self.set_list("solutions", all.solutions.as_deref().unwrap_or_default());
        }
    }

    pub fn set_refusal(&mut self, refusal: &Refusal) {
        self.set_id(refusal.id.as_ref());
        self.set("status", "invalid");
        self.set("error", &refusal.message);
    }

    /// Fills the row with a verdict of `check`.
    pub fn set_check(&mut self, check: &Check) {
        self.set_id(check.id.as_ref());
        self.set("status", name_of(check.ending.status));
        self.set("read_as", name_of(check.ending.read_as));
        self.set("length", check.length);
        self.set_some("optimal", check.optimal);
        self.set_list("wasted", &check.wasted);
        self.set_some("illegal_at", check.ending.illegal_at);
        self.set("incomplete", check.incomplete);
        self.set_some("reason", check.reason.as_ref());
        self.set_some("warning", check.warning.as_ref());
    }

    fn set_request(&mut self, request: &Request) {
        self.set_id(request.id.as_ref());
        self.set("width", request.start.size().width());
        self.set("height", request.start.size().height());
        self.set("board", &request.start);
        self.set("goal", &request.goal);
        self.set_some("warning", request.warning.as_ref());
    }

    fn set_solution(&mut self, request: &Request, solution: &Solution) {
        self.set("length", solution.length());
        self.set("shortest", solution.is_shortest());
        self.set("lower_bound", solution.lower_bound());
        self.set("blank_moves", blank_letters(solution.moves()));
        self.set("tile_moves", tile_letters(solution.moves(), " "));
        let tiles = request.tiles_moved(solution);
        if request.is_variant() {
            self.set_list("tiles", &request.start.label_texts(&tiles));
        } else {
            self.set_list("tiles", &tiles);
        }
        if solution.metric() == Metric::Multi {
            self.set_list("taps", &request.start.label_texts(&request.taps(solution)));
        }
    }
}

/// The name that the JSON gives to a variant of an enum.
fn name_of(variant: impl serde::Serialize) -> String {
    let value = serde_json::to_value(variant).unwrap_or_default();
    value.as_str().unwrap_or_default().to_string()
}
