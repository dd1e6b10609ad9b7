//! Decides which of the boards in a plain text are starts and which are goals.
//!
//! The roles are certain in two cases, provided that nothing else in the text looks like part of a
//! puzzle:
//!
//! - Every goal has an exact label or follows an arrow, and every start has one goal.
//! - There are no goals, and the boards have identical surroundings. They are then a batch.
//!
//! Any other text is refused with a [`Doubt`], unless guessing is allowed. [`Arrangement::choose`]
//! applies this rule to the beginning of the input, and [`Pairing`](super::pairing::Pairing) then
//! joins each start to its goal in the chosen way.

use std::cmp::Reverse;

use crate::notation::finder::phrase::Role;
use crate::notation::finder::{Content, Finding, Label, Sighting};
use crate::notation::{Doubt, Format, ReadError, ReadOptions};
use crate::puzzle::{Board, Goal};

/// The most boards that a refusal lists in [`ReadError::found`].
const MOST_FOUND: usize = 100;

/// Where the goals of an input stand in relation to their starts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goals {
    None,
    /// Each labelled goal belongs to the board before it.
    After,
    /// Each labelled goal applies to the boards that follow it.
    Before,
    /// Every second board is the goal of the one before, whatever its label.
    Alternating,
    /// The first board is the goal of the second. This is only ever a guess.
    Reversed,
}

/// How the boards of one input pair up into puzzles. It is chosen once for the whole input.
pub struct Arrangement {
    pub goals: Goals,
    /// The titles that starts may have. It is `None` if any title is allowed.
    pub titles: Option<Vec<String>>,
    /// Whether the options give a goal, so that a goal in the text does not matter.
    pub goal_is_overridden: bool,
    /// Whether the options name the blank, so that what the text says of it does not matter.
    pub blank_is_named: bool,
    /// The doubt, with its line, that would have refused the input if guessing were not allowed.
    pub doubt: Option<(Doubt, usize)>,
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
    /// Returns the arrangement in which every second board is the goal of the board before it.
    pub fn alternating() -> Arrangement {
        Arrangement {
            goals: Goals::Alternating,
            titles: None,
            goal_is_overridden: false,
            blank_is_named: false,
            doubt: None,
        }
    }

    /// Chooses the arrangement from an input's first findings, or returns the error that refuses
    /// the whole input. `more_follows` says that the input continues after these findings.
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
            blank_is_named: options.blank.is_some(),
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
            // With at most two boards, report an invalid board in preference to the doubt, because
            // that error is more useful.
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

    /// Returns the first [`Finding::Loose`] that puts the whole input in doubt, with its line.
    ///
    /// In a batch, a stray number gets its own error and leaves the other boards readable. An
    /// unreadable goal refuses the whole batch, because it may be meant for every board.
    fn loose_doubt(&self, findings: &[Finding], starts: &[&Sighting]) -> Option<(Doubt, usize)> {
        let puzzles = starts.iter().filter(|sighting| sighting.content.board().is_some()).count();
        let is_batch = puzzles > if self.goals == Goals::Alternating { 2 } else { 1 };
        findings.iter().find_map(|finding| match finding {
            Finding::Loose { doubt: Doubt::UnreadableGoal { .. }, .. }
                if self.goal_is_overridden =>
            {
                None
            }
            Finding::Loose { doubt: Doubt::NamedBlank { .. }, .. } if self.blank_is_named => None,
            Finding::Loose { doubt: Doubt::Leftover { .. }, .. } if is_batch => None,
            Finding::Loose { doubt, line } => Some((doubt.clone(), *line)),
            _ => None,
        })
    }
}

/// Picks the single error to report for a text with no valid board: that of the largest damaged
/// board, or else the first doubt. Returns `None` for a batch of damaged boards of similar size, so
/// that each board gets its own error.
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

/// If there is exactly one valid start, returns a doubt about any damaged cells that may be its
/// missing rows. Cells that mostly repeat the start's tiles count as a separate board instead.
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
            (Goals::After, Some(_)) if is_waiting && !last_start.is_some_and(needs_no_goal) => {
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
    !is_waiting || more_follows || last_start.is_some_and(needs_no_goal)
}

/// Whether a start needs no goal after it, even where other starts have one.
pub fn needs_no_goal(start: &Sighting) -> bool {
    start.label.is_answered || matches!(start.content, Content::Link(_))
}

/// Whether the starts are a batch: all have the same kind of text around them, so nothing suggests
/// that one of them is meant as a goal.
fn is_batch(starts: &[&Sighting]) -> bool {
    let is_surely_a_start = |s: &&Sighting| needs_no_goal(s) || s.label.role == Some(Role::Start);
    if starts.len() < 2 || starts.iter().all(is_surely_a_start) {
        return true;
    }
    let some_have_a_role = starts.iter().any(|s| s.label.role.is_some());
    let on_first_line = starts.iter().take_while(|s| s.lines[0] == starts[0].lines[0]).count();
    if some_have_a_role || on_first_line == 2 {
        return false;
    }
    match starts {
        [first, second] => are_two_alike(first, second),
        _ => are_many_alike(&starts.iter().map(|s| &s.label).collect::<Vec<_>>()),
    }
}

/// Whether exactly two boards are a batch. Two boards are often a start and a goal, so this test is
/// stricter than [`are_many_alike`]: even their comments must agree.
fn are_two_alike(first: &Sighting, second: &Sighting) -> bool {
    // Words above the first board alone are the title of the file, unless one of the boards is a
    // well-known goal, which those words may be about.
    let has_known_goal = [first, second]
        .iter()
        .filter_map(|s| s.content.board())
        .any(|board| Goal::name_of(board).is_some());
    let (first, second) = (&first.label, &second.label);
    let is_file_title = second.title.is_empty() && !has_known_goal;
    let titles_match = first.title == second.title
        || is_file_title
        || (!second.title.is_empty() && second.title == second.footer);
    let is_alike = |first: &str, second: &str| first == second || second.is_empty();
    titles_match
        && is_alike(&first.comment, &second.comment)
        && is_alike(&first.remarks, &second.remarks)
        && first.mention == second.mention
}

/// Whether three or more boards are a batch, judged by their titles.
fn are_many_alike(labels: &[&Label]) -> bool {
    let titles: Vec<&str> = labels.iter().map(|label| &*label.title).collect();
    let [first, second, ..] = labels else { return true };
    let mentions_goal = |label: &&Label| label.mention == Some(Role::Goal);
    // A long title above the first board may be the heading of a table: `distance to the goal`.
    let compared = if first.title.contains(' ') { &labels[1..] } else { labels };
    if compared.iter().any(mentions_goal) && !compared.iter().all(mentions_goal) {
        return false;
    }

    let are_equal = |titles: &[&str]| titles.iter().all(|title| *title == titles[0]);
    if are_equal(&titles[1..]) {
        // If the same words are under every board, the finder reports them as the title of each
        // board but the first, and as the footer of the last.
        let are_footers = second.title == labels[labels.len() - 1].footer;
        return first.title == second.title || second.title.is_empty() || are_footers;
    }
    // Alternating titles (`Input`, `Output`, `Input`, …) suggest pairs, not a batch.
    if titles.len().is_multiple_of(2) && titles.windows(3).all(|three| three[0] == three[2]) {
        return false;
    }
    let has_odd_last = are_equal(&titles[..titles.len() - 1]);
    let have_names = labels.iter().all(|label| label.title_is_inline || label.title.is_empty())
        && 2 * labels.iter().filter(|label| label.title_is_inline).count() > labels.len();
    // Accept titles that each head several boards. A title above a single board may label a goal.
    let heads_several = |index: usize| titles.get(index + 1).is_some_and(|next| next.is_empty());
    let are_sections =
        (0..titles.len()).all(|index| titles[index].is_empty() || heads_several(index));
    (have_names && !has_odd_last) || are_sections
}

/// If all starts after the first share a title, returns the titles that later starts in a long
/// batch may have: that title, or none.
fn titles_of(starts: &[&Sighting]) -> Option<Vec<String>> {
    let title = &starts.get(1)?.label.title;
    starts[1..]
        .iter()
        .all(|start| start.label.title == *title)
        .then(|| vec![title.clone(), String::new()])
}

/// Guesses the roles when the text does not make them clear. Two boards of one size are taken for a
/// start and a goal, and so are boards that stand in side-by-side pairs. Of two boards, the second
/// is the goal unless the first looks more like one.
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
