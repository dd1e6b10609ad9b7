//! Decides whether a plain text holds variants (boards with walls, identical tiles or a partial
//! goal), and if so parses it with [`labelled`] in place of the ordinary finder.

use super::fields::{self, Field, Meaning};
use super::{Record, Records};
use crate::notation::labelled::{self, text::Entry};
use crate::notation::lines::Line;
use crate::notation::{ReadError, ReadErrorKind, ReadOptions};

/// Parses the lines as variants if they hold one, and otherwise calls `read_ordinary`. If they hold
/// only invalid variants, those errors are reported unless `read_ordinary` finds a puzzle.
pub fn read_or(
    lines: &[Line],
    options: &ReadOptions,
    records: &mut Records,
    read_ordinary: impl FnOnce(&mut Records),
) {
    let entries = entries(lines, options);
    let verdict = Verdict::of(&entries, options);
    if verdict != Verdict::Variants {
        let mut ordinary = Vec::new();
        read_ordinary(&mut ordinary);
        if verdict == Verdict::Ordinary || ordinary.iter().any(Result::is_ok) {
            return records.extend(ordinary);
        }
    }
    read_entries(&entries, options, records);
}

/// Returns the starts and goals in the lines. The list is empty if the lines do not follow the
/// grammar of `labelled::text`.
pub fn entries(lines: &[Line], options: &ReadOptions) -> Vec<Entry> {
    labelled::text::entries(lines, options.goals_alternate).unwrap_or_default()
}

/// Reads each entry on its own, whether it is a variant or an ordinary puzzle.
pub fn read_entries(entries: &[Entry], options: &ReadOptions, records: &mut Records) {
    records.extend(entries.iter().map(|entry| read_entry(entry, options)));
}

fn read_entry(entry: &Entry, options: &ReadOptions) -> Result<Record, ReadError> {
    if options.goals_alternate && entry.goal.is_none() {
        return Err(ReadErrorKind::NoGoal.at(entry.line));
    }
    let field = |name, meaning, text| Field { name, meaning, text, is_number: false };
    let goal = entry.goal.as_deref().unwrap_or_default();
    let both = [field("board", Meaning::Board, &entry.start), field("goal", Meaning::Goal, goal)];
    fields::read(&both, entry.line, options)
}

/// Whether a list of entries holds variants. The list gets the greatest verdict of any entry, so
/// the order of these values matters.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Ordinary,
    /// An entry looks like an invalid variant, but may be an ordinary board among other text.
    Faulty,
    Variants,
}

impl Verdict {
    pub fn of(entries: &[Entry], options: &ReadOptions) -> Verdict {
        let verdict = |entry: &Entry| {
            let goal = entry.goal.as_deref();
            match labelled::read(&entry.start, goal, options.goal.as_ref(), options.spelling()) {
                Some(Ok(_)) => Verdict::Variants,
                _ if goal.is_some_and(|goal| labelled::is_partial(goal, options.spelling())) => {
                    Verdict::Variants
                }
                // Report this error. The finder would silently skip such a board as prose.
                Some(Err(_)) if is_plainly_a_variant(&entry.start, options) => Verdict::Variants,
                Some(Err(_)) => Verdict::Faulty,
                None => Verdict::Ordinary,
            }
        };
        entries.iter().map(verdict).max().unwrap_or(Verdict::Ordinary)
    }
}

/// Whether a start can only be a variant: it is a board of words, or has `/` between its rows and a
/// wall or a `?`.
fn is_plainly_a_variant(start: &str, options: &ReadOptions) -> bool {
    labelled::needs_goal(start, options.spelling()) || labelled::has_marked_rows(start)
}
