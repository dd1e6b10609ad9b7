//! Boards from any text that users supply, links included.

use std::str::FromStr;

use super::boards::{Assumption, Entry, MAX_BOARD_BYTES, ReadErrorKind, Role, Scanner, TOO_LONG};
use super::{Game, ReadError, SettingError};
use crate::puzzle::{Board, Goal, Metric, Move, PuzzleError, Size};

/// A board that was read, with what else the text said of it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reading {
    /// The board. For a link, this is its starting board.
    pub board: Board,
    /// The goal and the moves, if the text was a link or labelled a goal.
    pub game: Option<Game>,
    /// What had to be assumed, which the user should be told.
    pub assumption: Option<Assumption>,
    /// The first and the last line that it was read from, from 1.
    pub lines: [usize; 2],
    is_link: bool,
}

impl Reading {
    /// A link's own metric, or else single moves.
    pub fn metric(&self) -> Metric {
        self.game.as_ref().map(|game| game.metric).unwrap_or_default()
    }

    /// Reads a whole text, which may hold any number of boards.
    pub fn all(text: &str, size: Option<Size>) -> Vec<Result<Reading, ReadError>> {
        let mut reader = BoardReader::new(size);
        let mut readings = reader.push(text);
        readings.extend(reader.finish());
        readings
    }

    /// Reads a text that must hold exactly one board, with or without its goal, or one link.
    pub fn only(text: &str, size: Option<Size>) -> Result<Reading, ReadError> {
        if text.len() > MAX_BOARD_BYTES {
            return Err(TOO_LONG.at(1));
        }
        let mut readings = Reading::all(text, size).into_iter();
        let first = readings.next().ok_or(ReadErrorKind::NoBoard.at(1))??;
        let second = readings.next().transpose()?;
        second.map_or(Ok(first), |second| Err(ReadErrorKind::SeveralBoards.at(second.lines[0])))
    }

    /// The goal that was asked for, or else the text's own, or else the default.
    pub fn goal(&self, asked: Option<&Goal>) -> Result<Board, PuzzleError> {
        match (asked, &self.game) {
            (None, Some(game)) => Ok(game.goal.clone()),
            _ => asked.unwrap_or(&Goal::default()).board(self.board.size()),
        }
    }

    /// With moves that were written after the board, which must be legal on it.
    pub fn with_moves(self, moves: Vec<Move>) -> Reading {
        let goal = self.goal(None).expect("the default goal has every size");
        let game = Some(Game { moves, ..Game::new(self.board.clone(), goal) });
        // What passed for a stray number was a move.
        let assumption = self.assumption.filter(|each| !matches!(each, Assumption::Ignored { .. }));
        Reading { game, assumption, ..self }
    }

    fn with_goal(self, goal: &Reading) -> Result<Reading, ReadError> {
        let (start, other) = (self.board.size(), goal.board.size());
        if start != other {
            return Err(ReadErrorKind::OtherGoalSize { start, goal: other }.at(goal.lines[0]));
        }
        let game = Some(Game::new(self.board.clone(), goal.board.clone()));
        let lines = [self.lines[0], self.lines[1].max(goal.lines[1])];
        let assumption = self.assumption.or(goal.assumption);
        Ok(Reading { game, lines, assumption, is_link: false, ..self })
    }
}

type Outcome = Result<Reading, ReadError>;

/// Reads any number of boards from a stream of text, in constant memory. A labelled goal belongs to
/// the board before it. One that has no such board serves all that follow.
pub struct BoardReader {
    scanner: Scanner,
    goals_alternate: bool,
    /// A board whose goal may still come, and whether one is expected.
    held: Option<(Outcome, bool)>,
    /// A goal that came first, and whether a board has taken it.
    standing: Option<(Outcome, bool)>,
}

impl BoardReader {
    /// Without a size, each board's rows give its shape, and a flat list must be square.
    pub fn new(size: Option<Size>) -> BoardReader {
        BoardReader {
            scanner: Scanner::new(size),
            goals_alternate: false,
            held: None,
            standing: None,
        }
    }

    /// Takes every second board for the goal of the one before, whatever their labels.
    pub fn with_alternate_goals(self) -> BoardReader {
        BoardReader { goals_alternate: true, ..self }
    }

    /// Takes the next text, which may end anywhere, and gives the boards that are now certain.
    pub fn push(&mut self, text: &str) -> Vec<Outcome> {
        self.scanner.push(text);
        self.pair()
    }

    /// For when the writer has stopped, and may be waiting: gives the boards that seem to be whole.
    pub fn pause(&mut self) -> Vec<Outcome> {
        if !self.scanner.is_at_an_end() {
            return Vec::new();
        }
        self.scanner.finish();
        let mut outcomes = self.pair();
        outcomes.extend(self.held.take_if(|(_, expects_goal)| !*expects_goal).map(|held| held.0));
        outcomes
    }

    /// Gives the boards that the end of the input completes.
    pub fn finish(mut self) -> Vec<Outcome> {
        self.scanner.finish();
        let mut outcomes = self.pair();
        let without_goal = |last: Reading| Err(ReadErrorKind::NoGoal.at(last.lines[0]));
        outcomes.extend(self.held.map(|(last, _)| {
            if self.goals_alternate { last.and_then(without_goal) } else { last }
        }));
        outcomes.extend(self.standing.filter(|(_, is_taken)| !is_taken).map(|goal| goal.0));
        outcomes
    }

    fn pair(&mut self) -> Vec<Outcome> {
        let mut outcomes = Vec::new();
        let join =
            |start: Outcome, goal: &Outcome| start?.with_goal(goal.as_ref().map_err(Clone::clone)?);
        for (lines, role, entry) in self.scanner.found.drain(..) {
            let outcome = match entry {
                Entry::Board(board, assumption) => {
                    Ok(Reading { board, game: None, assumption, lines, is_link: false })
                }
                Entry::Link(fragment) => from_link(&fragment, lines[0]),
                Entry::Fault(error) => Err(error),
                Entry::Stray(number) => {
                    if let Some((Ok(held), _)) = &mut self.held {
                        held.assumption.get_or_insert(Assumption::Ignored { number });
                    }
                    continue;
                }
            };
            let is_goal =
                if self.goals_alternate { self.held.is_some() } else { role == Some(Role::Goal) };
            match (is_goal, self.held.take(), &mut self.standing) {
                (true, Some((start, _)), _) => outcomes.push(join(start, &outcome)),
                (true, None, standing) => {
                    let unused =
                        standing.replace((outcome, false)).filter(|(_, is_taken)| !is_taken);
                    outcomes.extend(unused.map(|goal| goal.0));
                }
                (false, _, Some((goal, is_taken))) => {
                    *is_taken = true;
                    outcomes.push(join(outcome, goal));
                }
                (false, held, None) => {
                    outcomes.extend(held.map(|held| held.0));
                    self.held = Some((outcome, role.is_some() || self.goals_alternate));
                }
            }
        }
        outcomes
    }
}

fn from_link(fragment: &str, line: usize) -> Outcome {
    let game = Game::from_link(fragment)
        .map_err(|cause| ReadErrorKind::BadLink { cause: cause.into() }.at(line))?
        .ok_or(ReadErrorKind::NoBoard.at(line))?;
    let board = game.start.clone();
    Ok(Reading { board, game: Some(game), assumption: None, lines: [line; 2], is_link: true })
}

impl Board {
    /// Reads exactly one board, in any of the ways that people write them.
    /// The size, if known, shapes a flat list of tiles.
    pub fn read(text: &str, size: Option<Size>) -> Result<Board, ReadError> {
        let Reading { board, game, lines, is_link, .. } = Reading::only(text, size)?;
        // A link names its goal in passing, but a goal that is written out must not go unheeded.
        let has_two = game.is_some() && !is_link;
        if has_two { Err(ReadErrorKind::SeveralBoards.at(lines[1])) } else { Ok(board) }
    }
}

impl Goal {
    /// Reads a name or a board. The size, if known, shapes a flat list of tiles.
    pub fn read(text: &str, size: Option<Size>) -> Result<Goal, SettingError> {
        Goal::named_or(text, |text| Board::read(text, size))
    }
}

impl FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Board, ReadError> {
        Board::read(text, None)
    }
}
