//! The last step of parsing an answer: chooses the answer from what the [`Survey`] collected, and
//! decides whether that choice is in doubt.

use std::cmp::Reverse;

use super::boards::Path;
use super::runs::MoveRun;
use super::survey::Survey;
use super::words::Topic;
use super::{WrittenAnswer, agree, numbers};
use crate::notation::moves::MovesError;
use crate::puzzle::Board;

/// The likeliest reading of a text, and the reason to doubt it, if there is one.
pub struct Choice {
    pub answer: WrittenAnswer,
    pub doubt: Option<MovesError>,
}

/// Chooses the answer from the survey's runs of moves and from `path`, the moves that a series of
/// boards shows. Fails if the text has no likely reading at all.
pub fn choose(mut survey: Survey, path: Option<Path>, start: &Board) -> Result<Choice, MovesError> {
    let mut runs = std::mem::take(&mut survey.runs.all);
    // A path of one move may be only the start and the goal, so it is used only if the text has no
    // other answer.
    let has_series = path.as_ref().is_some_and(|path| path.moves.len() > 1);
    if let Some(path) = &path {
        runs.retain(|run| !is_drawn_between_boards(run, path));
    }
    drop_figures(&mut runs, has_series || survey.says_unsolvable, start);
    for run in &mut runs {
        numbers::settle(run, start)?;
    }
    // If a series of boards comes with sentences that did not parse, the moves written step by step
    // may be incomplete. Drop those moves, and rely on the boards.
    if has_series && (survey.fault.is_some() || survey.suspicion().is_some()) {
        runs.retain(|run| !run.is_stepwise && run.doubt.is_none());
        survey.fault = None;
    }
    let is_silent = runs.is_empty() && survey.fault.is_none() && !survey.says_unsolvable;
    let path = path.filter(|_| has_series || is_silent);
    let is_stepwise = runs.iter().any(|run| run.is_stepwise);
    let Some(mut choice) = merge_all(runs, path, start) else { return without_moves(survey) };
    let suspicion = if is_stepwise { survey.suspicion() } else { None };
    let contradiction = survey.says_unsolvable.then_some(MovesError::UnclearUnsolvable);
    choice.doubt = survey.fault.or(suspicion).or(choice.doubt).or(contradiction);
    Ok(choice)
}

/// Whether a run is one arrow repeated, as programs draw between one board and the next.
fn is_drawn_between_boards(run: &MoveRun, path: &Path) -> bool {
    run.is_all_arrows
        && path.lines.contains(&run.last.line)
        && run.moves.iter().all(|each| *each == run.moves[0])
}

/// Removes the runs that [may be statistics](numbers::may_be_figures), if the text has some other
/// answer. `has_other_answer` says that there is a series of boards or an "unsolvable".
fn drop_figures(runs: &mut Vec<MoveRun>, has_other_answer: bool, start: &Board) {
    let (mut figures, moves): (Vec<_>, Vec<_>) =
        runs.drain(..).partition(|run| numbers::may_be_figures(run, start));
    if has_other_answer || moves.iter().any(MoveRun::has_directions) {
        figures.clear();
    } else if let Some(row) = moves.first() {
        figures.retain(|run| run.moves.len() > 1 || numbers::may_belong_to(run, row, start));
    } else if let Some(longest) = figures.iter().map(|run| run.moves.len()).max() {
        figures.retain(|run| longest == 1 || run.moves.len() > 1);
    }
    runs.extend(moves);
    runs.extend(figures);
}

/// Takes the likeliest run as the answer: runs with directions come first, then runs labelled as
/// moves. Records a doubt unless every other run, and the path, has the same moves.
fn merge_all(mut runs: Vec<MoveRun>, path: Option<Path>, start: &Board) -> Option<Choice> {
    runs.sort_by_key(|run| Reverse((run.has_directions(), run.first.topic == Topic::Moves)));
    let mut doubt = None;
    let mut lists = Vec::new();
    if let Some([first, second]) = lone_steps(&runs) {
        doubt = Some(MovesError::TwoAnswers { first, second });
    }
    for run in runs {
        doubt = doubt.or(run.doubt);
        lists.push((run.first.line, run.moves));
    }
    if let Some(Path { moves, lines, restart_line }) = path {
        let first_line = *lines.start();
        if let Some(second) = restart_line {
            doubt.get_or_insert(MovesError::TwoAnswers { first: first_line, second });
        }
        lists.push((first_line, moves));
    }
    let mut lists = lists.into_iter();
    let (line, moves) = lists.next()?;
    let mut answer = WrittenAnswer::of_moves(moves);
    for (other_line, other) in lists {
        if !agree::merge(&mut answer, &other, start) {
            let (first, second) = (line.min(other_line), line.max(other_line));
            doubt.get_or_insert(MovesError::TwoAnswers { first, second });
            break;
        }
    }
    Some(Choice { answer, doubt })
}

/// Returns the lines of two runs that are one step each, as in `First: left` and `Second: left`.
/// These could be two steps, or one step written twice. Runs whose label says `blank` or `tile` are
/// skipped, because such a label shows that the run is another spelling of the answer.
fn lone_steps(runs: &[MoveRun]) -> Option<[usize; 2]> {
    let mut lines = Vec::new();
    for run in runs {
        let label = run.first.label.to_lowercase();
        let is_spelling = label.contains("blank") || label.contains("tile");
        if run.has_directions() && run.is_stepwise && run.field_count == 1 && !is_spelling {
            lines.push(run.first.line);
        }
    }
    lines.sort_unstable();
    lines.first_chunk().copied()
}

/// Interprets a text with no run of moves. It may still give moves within a sentence, say that the
/// board is unsolvable, or say that no moves are needed.
fn without_moves(mut survey: Survey) -> Result<Choice, MovesError> {
    if let Some(moves) = survey.moves_in_prose.take().filter(|moves| !moves.is_empty()) {
        return Ok(Choice { answer: WrittenAnswer::of_moves(moves), doubt: survey.fault });
    }
    if survey.says_unsolvable {
        let says_more = survey.has_prose || survey.mentions_unsolvable || survey.fault.is_some();
        let answer = WrittenAnswer { says_unsolvable: true, ..WrittenAnswer::of_moves(Vec::new()) };
        return Ok(Choice { answer, doubt: says_more.then_some(MovesError::UnclearUnsolvable) });
    }
    if survey.mentions_unsolvable && survey.fault.is_none() {
        return Err(MovesError::UnclearUnsolvable);
    }
    match survey.fault.take().or(survey.suspicion()) {
        Some(fault) => Err(fault),
        None if survey.says_zero_moves => {
            Ok(Choice { answer: WrittenAnswer::of_moves(Vec::new()), doubt: None })
        }
        None => Err(MovesError::NoMoves),
    }
}
