//! Decides which of the boards in a plain text are starts and which are goals, or asks.
//!
//! The reading is sure in two cases, provided that nothing else in the text looks like part of a
//! puzzle:
//!
//! - Every goal has an exact label or follows an arrow, and every start has one goal.
//! - There are no goals, and the boards have identical surroundings. They are then a batch.
//!
//! Anything else is a question. [`Arrangement::choose`] applies that rule to the start of the
//! input, and [`Pairing`] then joins starts and goals in the way that was chosen.

use std::cmp::Reverse;

use super::Records;
use super::pairing::Pairing;
use crate::notation::finder::phrase::Role;
use crate::notation::finder::{Content, Finding, Sighting};
use crate::notation::{Doubt, Format, ReadError, ReadOptions};
use crate::puzzle::{Board, Goal};

/// The most boards that a question lists.
const MOST_FOUND: usize = 100;

/// Where the goals of an input are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goals {
    None,
    /// Each labelled goal belongs to the board before it.
    After,
    /// Each labelled goal serves the boards that follow it.
    Before,
    /// Every second board is the goal of the one before, whatever its label.
    Alternating,
    /// The first board is the goal of the second. This is only ever a guess.
    Reversed,
}

pub struct Arrangement {
    pub goals: Goals,
    /// The titles that starts may have. It is `None` if any title is allowed.
    pub titles: Option<Vec<String>>,
    /// Whether the options give a goal, so that a goal in the text does not matter.
    pub goal_is_overridden: bool,
    /// The question that was not asked, because guessing is allowed.
    pub doubt: Option<(Doubt, usize)>,
}

/// Reads the findings of a whole input.
pub fn read_whole(findings: Vec<Finding>, options: &ReadOptions, records: &mut Records) {
    match Arrangement::choose(&findings, options, false) {
        Ok(arrangement) => {
            let mut pairing = Pairing::default();
            pairing.push(findings, &arrangement, records);
            pairing.finish(&arrangement, records);
        }
        Err(question) => records.push(Err(question)),
    }
}

/// Whether the text marks a board as a goal, by an exact label or an arrow.
pub fn is_goal(sighting: &Sighting) -> bool {
    sighting.label.role == Some(Role::Goal)
        || (sighting.label.follows_an_arrow && sighting.label.role.is_none())
}

fn sightings(findings: &[Finding]) -> impl Iterator<Item = &Sighting> + Clone {
    findings.iter().filter_map(|finding| match finding {
        Finding::Board(sighting) => Some(sighting),
        _ => None,
    })
}

impl Arrangement {
    pub fn alternating() -> Arrangement {
        Arrangement {
            goals: Goals::Alternating,
            titles: None,
            goal_is_overridden: false,
            doubt: None,
        }
    }

    /// Chooses how to read an input, from its first findings. If `more_follows`, they are not all.
    pub fn choose(
        findings: &[Finding],
        options: &ReadOptions,
        more_follows: bool,
    ) -> Result<Arrangement, ReadError> {
        let boards: Vec<&Sighting> = sightings(findings).collect();
        let good = || boards.iter().filter_map(|sighting| sighting.content.board());
        let gives_a_goal = |finding: &Finding| match finding {
            Finding::Board(sighting) => is_goal(sighting),
            Finding::GoalName { .. } => true,
            Finding::Loose { .. } => false,
        };
        let first_goal = findings.iter().position(gives_a_goal);
        let has_labelled_goal =
            boards.iter().any(|sighting| sighting.label.role == Some(Role::Goal));
        let goals = match first_goal {
            _ if options.goals_alternate && !has_labelled_goal => Goals::Alternating,
            Some(first) if sightings(&findings[..first]).next().is_none() => Goals::Before,
            Some(_) => Goals::After,
            None if !boards.is_empty()
                && boards.iter().all(|sighting| sighting.label.is_answered) =>
            {
                Goals::After
            }
            None => Goals::None,
        };
        let starts: Vec<&Sighting> =
            boards.iter().copied().filter(|sighting| !is_goal(sighting)).collect();
        let mut arrangement = Arrangement {
            goals,
            titles: more_follows.then(|| titles_of(&starts)).flatten(),
            goal_is_overridden: options.goal.is_some(),
            doubt: None,
        };
        if good().next().is_none() {
            return one_cause(findings).map_or(Ok(arrangement), Err);
        }

        let roles_are_clear = goals == Goals::Alternating
            || (goals_are_matched(findings, goals, more_follows)
                && (options.format == Format::Grids || is_batch(&starts)));
        let roles_doubt = || match (starts.len(), boards.len()) {
            (0, 1) => (Doubt::GoalWithoutStart, boards[0].lines[0]),
            _ => (Doubt::Roles { boards: boards.len() }, boards[0].lines[0]),
        };
        let fragment = fragment_beside_one_puzzle(&boards, &starts);
        let doubt = match arrangement.loose_doubt(findings, &starts).or(fragment.clone()) {
            Some(doubt) => doubt,
            None if roles_are_clear => return Ok(arrangement),
            None => roles_doubt(),
        };
        if !options.guess {
            // A board with a mistake in it is a better reason to give than a doubt about its role.
            let found = good().take(MOST_FOUND).cloned().collect();
            return Err(match boards.iter().find_map(|sighting| damage(sighting)) {
                Some(error) if boards.len() <= 2 && fragment.is_none() => {
                    error.clone().with_found(found)
                }
                _ => doubt.0.refusal(doubt.1, found),
            });
        }
        if !roles_are_clear {
            arrangement.goals = guess_goals(&boards).unwrap_or(goals);
        }
        arrangement.titles = None;
        arrangement.doubt = Some(doubt);
        Ok(arrangement)
    }

    /// Returns the first loose finding that puts the whole input in doubt. In a batch, a stray
    /// number is only an error of its own, but an unreadable goal may be meant for every board.
    fn loose_doubt(&self, findings: &[Finding], starts: &[&Sighting]) -> Option<(Doubt, usize)> {
        let puzzles = starts.iter().filter(|sighting| sighting.content.board().is_some()).count();
        let is_batch = puzzles > if self.goals == Goals::Alternating { 2 } else { 1 };
        findings.iter().find_map(|finding| match finding {
            Finding::Loose { doubt: Doubt::UnreadableGoal { .. }, .. }
                if self.goal_is_overridden =>
            {
                None
            }
            Finding::Loose { doubt: Doubt::Leftover { .. }, .. } if is_batch => None,
            Finding::Loose { doubt, line } => Some((doubt.clone(), *line)),
            _ => None,
        })
    }
}

/// Returns the one error to give for a text that has no good board, unless the text is a batch of
/// boards that each have a mistake.
fn one_cause(findings: &[Finding]) -> Option<ReadError> {
    let cells = |sighting: &&Sighting| match &sighting.content {
        Content::Damaged { numbers, .. } => numbers.len(),
        _ => 0,
    };
    let Some(largest) = sightings(findings).min_by_key(|sighting| Reverse(cells(sighting))) else {
        return findings.iter().find_map(|finding| match finding {
            Finding::Loose { doubt, line } => Some(doubt.clone().refusal(*line, Vec::new())),
            _ => None,
        });
    };
    let is_batch = sightings(findings).count() == findings.len()
        && sightings(findings).all(|sighting| 3 * cells(&sighting) >= 2 * cells(&largest));
    damage(largest).filter(|_| !is_batch).cloned()
}

fn damage(sighting: &Sighting) -> Option<&ReadError> {
    match &sighting.content {
        Content::Damaged { error, .. } => Some(error),
        _ => None,
    }
}

/// Returns the doubt about damaged cells that may be the rest of the only good start, such as rows that
/// an empty line has cut off. Cells that repeat that board's tiles are another board instead.
fn fragment_beside_one_puzzle(
    boards: &[&Sighting],
    starts: &[&Sighting],
) -> Option<(Doubt, usize)> {
    let mut good = starts.iter().filter(|sighting| sighting.content.board().is_some());
    let puzzle = good.next().filter(|_| good.next().is_none())?;
    let cells = puzzle.content.board()?.size().cells();
    let is_one_line = |sighting: &Sighting| sighting.lines[0] == sighting.lines[1];
    boards.iter().find_map(|sighting| {
        let Content::Damaged { numbers, text, .. } = &sighting.content else { return None };
        let repeated = numbers.iter().filter(|&&number| number as usize <= cells).count();
        let is_another_board = is_goal(sighting)
            || (is_one_line(puzzle) && is_one_line(sighting) && cells >= 9)
            || (3 * numbers.len() >= 2 * cells && 4 * repeated >= 3 * numbers.len());
        (!is_another_board).then(|| (Doubt::Leftover { text: text.clone() }, sighting.lines[0]))
    })
}

/// Whether every start has one goal and every goal has a start.
fn goals_are_matched(findings: &[Finding], goals: Goals, more_follows: bool) -> bool {
    // Whether the last start is still waiting for its goal, or the last goal for its starts.
    let mut is_waiting = false;
    let mut last_start: Option<&Sighting> = None;
    for finding in findings {
        let start = match finding {
            Finding::Board(sighting) if !is_goal(sighting) => Some(sighting),
            Finding::Board(sighting) if goals == Goals::Before && sighting.label.role.is_none() => {
                return false;
            }
            Finding::Board(_) | Finding::GoalName { .. } => None,
            Finding::Loose { .. } => continue,
        };
        match (goals, start) {
            (Goals::After, Some(_)) if is_waiting && !last_start.is_some_and(is_complete) => {
                return false;
            }
            (Goals::After, None) if !is_waiting => return false,
            (Goals::After, _) => is_waiting = start.is_some(),
            (Goals::Before, None) if is_waiting => return false,
            (Goals::Before, _) => is_waiting = start.is_none(),
            _ => {}
        }
        last_start = start;
    }
    !is_waiting || more_follows || last_start.is_some_and(is_complete)
}

/// Whether a start needs no goal after it, even where other starts have one.
pub fn is_complete(start: &Sighting) -> bool {
    start.label.is_answered || matches!(start.content, Content::Link(_))
}

/// Whether the starts have identical surroundings, so that none of them can be meant as a goal.
fn is_batch(starts: &[&Sighting]) -> bool {
    let is_surely_a_start = |s: &&Sighting| is_complete(s) || s.label.role == Some(Role::Start);
    if starts.len() < 2 || starts.iter().all(is_surely_a_start) {
        return true;
    }
    let first = &starts[0].label;
    let roles_differ = starts.iter().any(|s| s.label.role != first.role);
    let mentions_differ = starts.iter().any(|s| s.label.mention != first.mention);
    let on_first_line = starts.iter().take_while(|s| s.lines[0] == starts[0].lines[0]).count();
    if roles_differ || on_first_line == 2 {
        return false;
    }
    if let [first, second] = starts {
        // The first board may have the title of the whole file above it.
        let (first, second) = (&first.label, &second.label);
        let is_alike = |first: &str, second: &str| first == second || second.is_empty();
        let titles_match = is_alike(&first.title, &second.title) || second.title == second.footer;
        return titles_match
            && is_alike(&first.comment, &second.comment)
            && is_alike(&first.remarks, &second.remarks)
            && !mentions_differ;
    }

    let others = &starts[1..];
    let mentions_a_goal = others.iter().any(|s| s.label.mention == Some(Role::Goal));
    let have_one_title = others.iter().all(|s| s.label.title == others[0].label.title);
    // A table with a name on each line.
    let have_names = starts.iter().all(|s| s.label.title_is_inline || s.label.title.is_empty())
        && others.iter().all(|s| s.lines[0] == s.lines[1])
        && 2 * others.iter().filter(|s| s.label.title_is_inline).count() > others.len();
    // Titles of sections. A title above a single board may be the label of a goal.
    let heads_several =
        |index: usize| starts.get(index + 1).is_some_and(|next| next.label.title.is_empty());
    let are_sections =
        (0..starts.len()).all(|index| starts[index].label.title.is_empty() || heads_several(index));
    (have_one_title || have_names || are_sections)
        && !(mentions_a_goal && others.iter().any(|s| s.label.mention != others[0].label.mention))
}

/// Returns the title that the starts of a long batch share, which the later ones must have too.
fn titles_of(starts: &[&Sighting]) -> Option<Vec<String>> {
    let title = &starts.get(1)?.label.title;
    starts[1..]
        .iter()
        .all(|start| start.label.title == *title)
        .then(|| vec![title.clone(), String::new()])
}

/// Guesses that two boards of one size are a start and a goal, and which of them is which.
fn guess_goals(boards: &[&Sighting]) -> Option<Goals> {
    let are_pairs = boards.len().is_multiple_of(2)
        && boards.chunks(2).all(|pair| pair[0].lines[0] == pair[1].lines[0]);
    let [first, second] = boards else { return are_pairs.then_some(Goals::Alternating) };
    let (a, b) = (first.content.board()?, second.content.board()?);
    if a.size() != b.size() {
        return None;
    }
    let evidence = |sighting: &Sighting, board: &Board| {
        let role = sighting.label.role.or(sighting.label.mention);
        2 * i32::from(Goal::name_of(board).is_some()) + i32::from(role == Some(Role::Goal))
            - i32::from(role == Some(Role::Start))
    };
    Some(if evidence(first, a) > evidence(second, b) {
        Goals::Reversed
    } else {
        Goals::Alternating
    })
}
