//! Writes the answers of `solve` as text for people.
//!
//! This output can be fed back to `solve` or `check`. So when you add a kind of line here, teach
//! the parser in `src/notation/printed.rs` about it too.

use std::fmt::{self, Display};
use std::io::{self, Write};

use console::{Style, Term};
use slidepath::answer::Answer;
use slidepath::notation::{CONTINUATION_MARK, Request, STEP_MARK, blank_letters, tile_letters};
use slidepath::{Board, Goal, Metric, Move, Solution, Stage, Tile};
use textwrap::{Options, WordSplitter};

use crate::exit::report_error;
use crate::reply::{BestMoves, Reply, Solutions};

/// The column at which the lists of moves begin.
const LIST_COLUMN: usize = 19;

/// Returns the word for one move of a metric: "move" or "tap".
pub fn unit(metric: Metric) -> &'static str {
    if metric == Metric::Multi { "tap" } else { "move" }
}

/// Returns a count with its unit, such as "1 move" or "12 taps".
pub fn count_of(count: usize, metric: Metric) -> String {
    format!("{count} {}{}", unit(metric), if count == 1 { "" } else { "s" })
}

/// Displays items with spaces between them.
pub struct List<'a, T>(pub &'a [T]);

impl<T: Display> Display for List<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, item) in self.0.iter().enumerate() {
            if index > 0 {
                f.write_str(" ")?;
            }
            item.fmt(f)?;
        }
        Ok(())
    }
}

/// How answers are laid out.
pub struct Presentation {
    /// The width of the terminal. It is `None` for a file or a pipe, where a board is written on
    /// one line and lists are not wrapped.
    columns: Option<usize>,
    has_steps: bool,
}

impl Presentation {
    /// Suits the layout to standard output. `has_steps` draws the board after each move.
    pub fn new(has_steps: bool) -> Presentation {
        let terminal = Term::stdout();
        let columns = terminal.is_term().then(|| usize::from(terminal.size().1));
        Presentation { columns, has_steps }
    }

    /// Writes one reply. A refusal goes to standard error.
    pub fn write(&self, out: &mut impl Write, reply: &Reply) -> io::Result<()> {
        match &reply.answer {
            Answer::Solved(request, solution) => {
                self.write_request(out, request)?;
                self.write_solution(out, request, solution)?;
                if let Some(best) = &reply.best {
                    write_best_moves(out, request, best)?;
                }
                if let Some(all) = &reply.all {
                    self.write_solutions(out, all)?;
                }
                write_link(out, request, solution)?;
                if self.has_steps {
                    write_steps(out, request, solution)?;
                }
            }
            Answer::Unsolvable(request, reason) => {
                self.write_request(out, request)?;
                writeln!(out, "  {} {reason}", console::style("cannot be solved.").red().bold())?;
            }
            Answer::Invalid(refusal) => {
                // Flush first, so that a terminal shows both output streams in order.
                out.flush()?;
                report_error(refusal);
                return Ok(());
            }
        }
        // On a terminal boards are drawn as grids, so a blank line separates the answers.
        if self.columns.is_some() { writeln!(out) } else { Ok(()) }
    }

    /// Writes the id, the board, any goal other than the default, and any warning.
    fn write_request(&self, out: &mut impl Write, request: &Request) -> io::Result<()> {
        if let Some(id) = &request.id {
            writeln!(out, "# {}", id.printable())?;
        }
        let grid = self.columns.map(|columns| (columns, grid_of(&request.start, &[])));
        match grid {
            // Rows that the terminal would wrap are harder to read than one line.
            Some((columns, rows)) if console::measure_text_width(&rows[0]) <= columns => {
                writeln!(out, "{}", rows.join("\n"))?;
            }
            _ => writeln!(out, "{}", request.start)?,
        }
        if Goal::default().board(request.goal.size()).as_ref() != Ok(&request.goal) {
            writeln!(out, "  goal: {}", request.goal)?;
        }
        match &request.warning {
            Some(warning) => writeln!(out, "  {} {warning}", console::style("warning:").yellow()),
            None => Ok(()),
        }
    }

    /// Writes the solution's length, whether it is proven, and its moves in three notations.
    fn write_solution(
        &self,
        out: &mut impl Write,
        request: &Request,
        solution: &Solution,
    ) -> io::Result<()> {
        let (moves, metric) = (solution.moves(), solution.metric());
        if moves.is_empty() {
            return writeln!(out, "  {}: already solved", count_of(0, metric));
        }
        let proven = match (solution.is_shortest(), metric) {
            (true, Metric::Multi) => "fewest possible".into(),
            (true, _) => "shortest possible".into(),
            (false, _) if solution.stages().is_some() => "by the human method".into(),
            (false, _) => format!("best found; no fewer than {}", solution.lower_bound()),
        };
        let verdict = format!("{}, {proven}", count_of(solution.length(), metric));
        writeln!(out, "  {}", console::style(verdict).bold())?;

        let labels = |tiles: &[Tile]| request.start.label_texts(tiles).join(" ");
        let slid = request.tiles_moved(solution);
        match metric {
            Metric::Multi => {
                self.write_list(out, "tiles to tap:", &labels(&request.taps(solution)))
            }
            _ => self.write_list(out, "tiles to slide:", &labels(&slid)),
        }?;
        self.write_list(out, "the tiles go:", &tile_letters(moves, " "))?;
        self.write_list(out, "the blank goes:", &blank_letters(moves))?;
        write_stages(out, solution.stages().unwrap_or_default(), &slid)
    }

    /// Writes the result of `--all`.
    fn write_solutions(&self, out: &mut impl Write, all: &Solutions) -> io::Result<()> {
        let Some(count) = all.count else {
            return writeln!(out, "  shortest solutions: not counted");
        };
        let listed = all.solutions.as_deref().unwrap_or_default();
        write!(out, "  shortest solutions: {count}")?;
        if (listed.len() as u64) < count {
            write!(out, ", of which {} are listed", listed.len())?;
        }
        writeln!(out)?;
        for letters in listed.iter().filter(|letters| !letters.is_empty()) {
            self.write_list(out, "one of them:", letters)?;
        }
        Ok(())
    }

    /// Writes a labelled list of moves, wrapped to the terminal's width.
    fn write_list(&self, out: &mut impl Write, label: &str, list: &str) -> io::Result<()> {
        let first = format!("  {label:0$}", LIST_COLUMN - 2);
        let Some(columns) = self.columns else { return writeln!(out, "{first}{list}") };
        let later = format!("{CONTINUATION_MARK:>0$} ", LIST_COLUMN - 1);
        let width = columns.max(2 * LIST_COLUMN) - LIST_COLUMN;
        let options = Options::new(width).word_splitter(WordSplitter::NoHyphenation);
        for (index, line) in textwrap::wrap(list, options).iter().enumerate() {
            writeln!(out, "{}{line}", if index == 0 { &first } else { &later })?;
        }
        Ok(())
    }
}

/// Draws a board as rows of aligned cells, with the tiles that have just `moved` highlighted.
fn grid_of(board: &Board, moved: &[Tile]) -> Vec<String> {
    let labels = board.label_texts(board.tiles());
    let width = labels.iter().map(|label| console::measure_text_width(label)).max().unwrap_or(1);
    let mut cells = Vec::new();
    for (&tile, label) in board.tiles().iter().zip(&labels) {
        let (label, style) = match tile {
            0 => ("_", Style::new().dim()),
            _ if moved.contains(&tile) => (label.as_str(), Style::new().reverse()),
            _ => (label.as_str(), Style::new()),
        };
        let padded = console::pad_str(label, width, console::Alignment::Right, None);
        cells.push(style.apply_to(padded).to_string());
    }
    cells.chunks(board.size().width()).map(|row| row.join(" ")).collect()
}

/// Writes a line for each stage of the human method. `slid` has the tile of each move.
fn write_stages(out: &mut impl Write, stages: &[Stage], mut slid: &[Tile]) -> io::Result<()> {
    for Stage { tiles, length, .. } in stages {
        let label = format!("to place {}:", List(tiles));
        match slid.split_off(..*length).unwrap_or_default() {
            [] => writeln!(out, "  {label:18} already home"),
            own => writeln!(out, "  {label:18} slide {}", List(own)),
        }?;
    }
    Ok(())
}

/// Writes the result of `--best-moves`.
fn write_best_moves(out: &mut impl Write, request: &Request, best: &BestMoves) -> io::Result<()> {
    match (&best.best_moves, &best.best_taps) {
        (None, _) => writeln!(out, "  best first moves: not proven in time"),
        (Some(letters), _) if letters.is_empty() => Ok(()),
        (_, Some(Some(taps))) => {
            writeln!(out, "  best first taps: {}", request.start.label_texts(taps).join(" or "))
        }
        (Some(letters), _) => {
            let each: Vec<String> = letters.chars().map(String::from).collect();
            writeln!(out, "  best first moves: the blank goes {}", each.join(" or "))
        }
    }
}

/// Writes a URL fragment. Appended to the page's address, it opens this solution.
fn write_link(out: &mut impl Write, request: &Request, solution: &Solution) -> io::Result<()> {
    let mut shared = request.clone();
    shared.moves = solution.moves().to_vec();
    shared.at = 0;
    writeln!(out, "  open on the page: #{}", shared.to_link())
}

/// Draws the board after each move of the solution.
fn write_steps(out: &mut impl Write, request: &Request, solution: &Solution) -> io::Result<()> {
    let metric = solution.metric();
    let mut board = request.start.clone();
    for (number, run) in (1..).zip(metric.runs(solution.moves())) {
        let moved: Vec<Tile> = run.moves().filter_map(|slide| board.slide(slide)).collect();
        let way = match run.direction {
            Move::Up => "up",
            Move::Down => "down",
            Move::Left => "left",
            Move::Right => "right",
        };
        let tiles = board.label_texts(&moved).join(" ");
        writeln!(out, "  {STEP_MARK}\n  {STEP_MARK} {} {number}: {tiles} {way}", unit(metric))?;
        for row in grid_of(&board, &moved) {
            writeln!(out, "  {STEP_MARK}   {row}")?;
        }
    }
    Ok(())
}
