//! Joins the starts and goals of a plain text into records, as the chosen [`Arrangement`] directs.

use super::arrangement::{Arrangement, Goals, is_goal, needs_no_goal};
use super::{Record, Records};
use crate::notation::finder::{Content, Finding, Sighting};
use crate::notation::{Doubt, ReadError, ReadErrorKind, ReadOptions, Request};
use crate::puzzle::Goal;

/// Chooses the arrangement of a complete input, and adds its puzzles and errors to `records`.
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

/// Turns findings into records as they arrive. It buffers at most one start and one goal, so a
/// batch of any length needs constant memory.
#[derive(Default)]
pub struct Pairing {
    /// The latest start, held back because its goal may follow, and whether it must have a goal.
    held: Option<(Result<Record, ReadError>, bool)>,
    /// A goal that applies to the starts after it, and whether any start has used it yet.
    shared: Option<(Result<GivenGoal, ReadError>, bool)>,
}

/// A goal found in the text, as a board or by name.
#[derive(Clone)]
struct GivenGoal {
    goal: Goal,
    line: usize,
    doubt: Option<(Doubt, usize)>,
}

impl Pairing {
    pub fn push(
        &mut self,
        findings: Vec<Finding>,
        arrangement: &Arrangement,
        records: &mut Records,
    ) {
        for finding in findings {
            match finding {
                Finding::Board(sighting) => self.board(sighting, arrangement, records),
                Finding::GoalName { goal, line } => {
                    self.goal(Ok(GivenGoal { goal, line, doubt: None }), arrangement, records);
                }
                Finding::Loose { .. } if arrangement.doubt.is_some() => {}
                Finding::Loose { doubt: Doubt::NamedBlank { .. }, .. }
                    if arrangement.blank_is_named => {}
                Finding::Loose { doubt: Doubt::UnreadableGoal { .. }, .. }
                    if arrangement.goal_is_overridden => {}
                Finding::Loose { doubt: doubt @ Doubt::UnreadableGoal { .. }, line } => {
                    self.goal(Err(doubt.refusal(line, Vec::new())), arrangement, records);
                }
                Finding::Loose { doubt, line } => {
                    if arrangement.goals == Goals::None {
                        self.release(arrangement, records);
                    }
                    records.push(Err(doubt.refusal(line, Vec::new())));
                }
            }
        }
    }

    pub fn finish(&mut self, arrangement: &Arrangement, records: &mut Records) {
        self.release(arrangement, records);
        // A goal that no start has used is an error. If it is a board, record it with a doubt, so
        // that guessing can treat it as the board to solve.
        match self.shared.take() {
            Some((Ok(GivenGoal { goal: Goal::Board(board), line, .. }), false)) => {
                let doubt = Some((Doubt::GoalWithoutStart, line));
                records.push(Ok(Record { request: Request::new(board), line, doubt }));
            }
            Some((Ok(GivenGoal { line, .. }), false)) => {
                records.push(Err(ReadErrorKind::NoBoard.at(line)))
            }
            Some((Err(error), false)) => records.push(Err(error)),
            _ => {}
        }
    }

    fn board(&mut self, sighting: Sighting, arrangement: &Arrangement, records: &mut Records) {
        let is_a_goal = match arrangement.goals {
            Goals::Alternating => self.held.is_some(),
            Goals::Reversed => self.shared.is_none(),
            Goals::None | Goals::After | Goals::Before => is_goal(&sighting),
        };
        let line = sighting.lines[0];
        let needs_goal = match arrangement.goals {
            Goals::Alternating => true,
            Goals::After => !needs_no_goal(&sighting) && arrangement.doubt.is_none(),
            _ => false,
        };
        let is_unlike = arrangement.titles.as_ref().is_some_and(|titles| {
            !titles.contains(&sighting.label.title)
                && (self.held.is_some() || self.shared.is_some())
        });
        let record = match sighting.content {
            Content::Board(parsed) => {
                let doubt = parsed.doubt.map(|doubt| (doubt, line));
                Ok(Record { request: Request::new(parsed.board), line, doubt })
            }
            Content::Link(request) => Ok(Record { request: *request, line, doubt: None }),
            // When guessing, skip cells that do not form a board.
            Content::Damaged { .. } if arrangement.doubt.is_some() && !is_a_goal => return,
            Content::Damaged { error, .. } => Err(error),
        };

        if is_a_goal {
            let goal = record.map(|Record { request, line, doubt }| GivenGoal {
                goal: Goal::Board(request.start),
                line,
                doubt,
            });
            return self.goal(goal, arrangement, records);
        }
        let mut record =
            if is_unlike { Err(ReadErrorKind::UnlikeTheOthers.at(line)) } else { record };
        if let Ok(record) = &mut record {
            record.doubt = arrangement.doubt.clone().or(record.doubt.take());
        }
        self.release(arrangement, records);
        match &mut self.shared {
            Some((goal, is_used)) => {
                *is_used = true;
                records.push(join(record, goal.clone()));
            }
            None => self.held = Some((record, needs_goal)),
        }
    }

    fn goal(
        &mut self,
        goal: Result<GivenGoal, ReadError>,
        arrangement: &Arrangement,
        records: &mut Records,
    ) {
        if matches!(arrangement.goals, Goals::Before | Goals::Reversed) {
            self.shared = Some((goal, false));
            return;
        }
        let line = goal.as_ref().map_or_else(ReadError::line, |goal| goal.line);
        records.push(match (self.held.take(), goal) {
            (Some((start, _)), goal) if arrangement.goals != Goals::None => join(start, goal),
            (_, Err(error)) => Err(error),
            // The batch began without goals, so it is unknown which boards this goal is meant for.
            (Some(_), Ok(_)) => Err(ReadErrorKind::UnlikeTheOthers.at(line)),
            (None, Ok(_)) => Err(Doubt::GoalWithoutStart.refusal(line, Vec::new())),
        });
    }

    /// Emits the held start once it is clear that no goal follows. That is an error if it needed
    /// one.
    fn release(&mut self, arrangement: &Arrangement, records: &mut Records) {
        match self.held.take() {
            Some((Ok(record), true)) if !arrangement.goal_is_overridden => {
                records.push(Err(ReadErrorKind::NoGoal.at(record.line)));
            }
            Some((record, _)) => records.push(record),
            None => {}
        }
    }
}

/// Combines a start with its goal. An error in either becomes the error of the record.
fn join(
    start: Result<Record, ReadError>,
    goal: Result<GivenGoal, ReadError>,
) -> Result<Record, ReadError> {
    let (start, goal) = (start?, goal?);
    let request = start
        .request
        .with_goal(&goal.goal)
        .map_err(|cause| ReadErrorKind::from(cause).at(goal.line))?;
    Ok(Record { request, line: start.line, doubt: start.doubt.or(goal.doubt) })
}
