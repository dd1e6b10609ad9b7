//! Whether someone's list of moves is legal, and solves the board.

use crate::notation::{Reading, WrittenAnswer, WrittenMove};
use crate::puzzle::{Board, Metric, Move, Parity, Run};

/// What a list's entries were taken to mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "lowercase")
)]
#[cfg_attr(feature = "unstable", derive(tsify::Tsify))]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum ReadAs {
    /// The way that the blank goes.
    Blank,
    /// The way that the tile goes.
    Tile,
    /// The tile to slide. In the multi-tile metric it may be any in line with the blank.
    Numbers,
}

/// How a list of moves ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "lowercase"))]
#[cfg_attr(feature = "unstable", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum ReplayStatus {
    /// At the goal.
    Solves,
    /// Anywhere else.
    Unfinished,
    /// At a move that cannot be made.
    Illegal,
    /// The answer is that the board cannot be solved, and that is right.
    Unsolvable,
}

/// A list of moves, made on a board.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Replay {
    /// How it ends.
    pub status: ReplayStatus,
    /// The reading that fits.
    pub read_as: ReadAs,
    /// The single moves before the first illegal one.
    pub moves: Vec<Move>,
    /// How many moves of the metric were written.
    pub length: usize,
    /// The first of them that is impossible, from 1.
    pub illegal_at: Option<usize>,
    /// The other reading of directions, if neither solves the board.
    pub other: Option<Box<Replay>>,
}

impl Replay {
    /// Nothing in the text tells the blank's directions from the tiles'. So without `read_as`, this
    /// takes the reading that solves, else the one that stays legal longer, else the blank's.
    pub fn new(
        start: &Board,
        goal: &Board,
        metric: Metric,
        answer: &WrittenAnswer,
        read_as: Option<ReadAs>,
    ) -> Replay {
        let readings = |list: &Vec<WrittenMove>| {
            let ways = match (read_as, list.first()) {
                (Some(way), _) => vec![way],
                (None, Some(WrittenMove { direction: None, .. })) => vec![ReadAs::Numbers],
                (None, _) => vec![ReadAs::Blank, ReadAs::Tile],
            };
            let mut replays: Vec<_> =
                ways.into_iter().map(|way| Self::reading(start, goal, metric, list, way)).collect();
            replays.sort_by_key(|replay| (!replay.is_right(), usize::MAX - replay.moves.len()));
            let mut best = replays.remove(0);
            best.other =
                replays.pop().filter(|_| !best.is_right() && best.length > 0).map(Box::new);
            best
        };
        let mut replays = answer.lists.iter().map(readings);
        match replays.next() {
            Some(likeliest) if likeliest.is_right() => likeliest,
            Some(likeliest) => replays.find(Replay::is_right).unwrap_or(likeliest),
            None if Parity::between(start, goal).is_solvable() => readings(&Vec::new()),
            None => Replay { status: ReplayStatus::Unsolvable, ..readings(&Vec::new()) },
        }
    }

    /// The moves that a text has after its board, if it has any. A number or two are no game.
    pub fn after(text: &str, reading: &Reading) -> Option<Replay> {
        let rest: String = text.split_inclusive('\n').skip(reading.lines[0] - 1).collect();
        let answer = WrittenAnswer::read(&rest, &reading.board).ok()?;
        let (board, goal) = (&reading.board, &reading.goal(None).ok()?);
        let replay = Replay::new(board, goal, reading.metric(), &answer, None);
        let least = if replay.read_as == ReadAs::Numbers && !replay.is_right() { 3 } else { 1 };
        (replay.length >= least).then_some(replay)
    }

    /// Whether the answer solves the board, or rightly says that nothing does.
    pub fn is_right(&self) -> bool {
        matches!(self.status, ReplayStatus::Solves | ReplayStatus::Unsolvable)
    }

    fn reading(
        start: &Board,
        goal: &Board,
        metric: Metric,
        written: &[WrittenMove],
        read_as: ReadAs,
    ) -> Replay {
        let mut board = start.clone();
        let make = |written: &WrittenMove| {
            let run = read_as.run(written, &board, metric)?;
            run.moves().try_for_each(|slide| board.slide(slide).map(drop)).map(|()| run)
        };
        let runs: Vec<_> = written.iter().map_while(make).collect();
        let (made, moves) = (runs.len(), Run::spelled_out(runs));
        // An impossible move may be the end of a run that began legally.
        let is_one = |a: &WrittenMove, b: &WrittenMove| {
            metric == Metric::Multi && a.direction.is_some() && a.direction == b.direction
        };
        let from_last = written[made.saturating_sub(1)..].chunk_by(is_one);
        let goes_on = made > 0 && from_last.clone().next().is_some_and(|run| run.len() > 1);
        let legal = metric.length(&moves);
        let length = legal + from_last.count() - usize::from(made > 0);
        let illegal_at = (made < written.len()).then_some(legal + usize::from(!goes_on));
        let status = match (illegal_at, board == *goal) {
            (Some(_), _) => ReplayStatus::Illegal,
            (None, false) => ReplayStatus::Unfinished,
            (None, true) => ReplayStatus::Solves,
        };
        Replay { status, read_as, moves, length, illegal_at, other: None }
    }
}

impl ReadAs {
    /// The legal move that an entry means, if it means one.
    fn run(self, written: &WrittenMove, board: &Board, metric: Metric) -> Option<Run> {
        let (size, blank) = (board.size(), board.blank());
        let is_named = |cell: usize| written.tile.map(|tile| tile == board.tiles()[cell]);
        let cell = match self {
            ReadAs::Numbers => (0..size.cells()).find(|&cell| is_named(cell) == Some(true))?,
            ReadAs::Blank => size.neighbour(blank, written.direction?)?,
            ReadAs::Tile => size.source(blank, written.direction?)?,
        };
        let fits =
            |run: &Run| run.tiles <= metric.longest_run(size) && is_named(cell) != Some(false);
        Run::between(size, blank, cell).filter(fits)
    }
}
