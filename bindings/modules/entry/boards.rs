use serde::Serialize;
use slidepath::coach::Replay;
use slidepath::notation::{self, Assumption, Game, ReadErrorKind};
use slidepath::{Board, Size};
use slidepath_bindings::{Fault, to_js};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// More than anyone would pick among. It bounds what is handed to the page.
const MOST_BOARDS: usize = 100;

/// What a reading took for granted: in English, and as data from which the page can write its own.
#[derive(Serialize, Tsify)]
pub struct Warning {
    message: String,
    assumption: Assumption,
}

#[derive(Serialize, Tsify)]
pub struct Reading {
    board: Board,
    /// The game of a link, or the board with its labelled goal.
    #[tsify(optional)]
    game: Option<Game>,
    #[tsify(optional)]
    warning: Option<Warning>,
}

impl From<notation::Reading> for Reading {
    fn from(notation::Reading { board, game, assumption, .. }: notation::Reading) -> Reading {
        let warning =
            assumption.map(|assumption| Warning { message: assumption.to_string(), assumption });
        Reading { board, game, warning }
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Readings {
    /// The first of the boards. There is at least one.
    boards: Vec<Reading>,
    count: usize,
    /// Whether moves are written after the board, and not in a link. `movesAfter` reads them.
    has_written_moves: bool,
}

/// The boards in a text of any spelling. A size shapes a flat list.
#[wasm_bindgen(js_name = readBoards)]
pub fn read_boards(
    text: &str,
    width: Option<usize>,
    height: Option<usize>,
) -> Result<Ts<Readings>, Fault> {
    let size = width.zip(height).map(|(width, height)| Size::new(width, height)).transpose()?;
    let readings = notation::Reading::all(text, size);
    let first = readings.first().ok_or(ReadErrorKind::NoBoard.at(1))?.clone()?;
    let is_alone = readings[1..].iter().all(Result::is_err);
    let is_linked = first.game.as_ref().is_some_and(|game| !game.moves.is_empty());
    let rest: String = text.split_inclusive('\n').skip(first.lines[1]).collect();
    if is_alone
        && !is_linked
        && let Ok(goal) = first.goal(None)
        && let Some(replay) = Replay::after(&rest, &first.board, &goal, first.metric())
    {
        // Moves name no goal, so they must not displace the one that the user has chosen.
        let game = first.game.clone();
        let boards = vec![Reading { game, ..first.with_moves(replay.moves).into() }];
        return Ok(to_js(&Readings { boards, count: 1, has_written_moves: true }));
    }
    // A fault further on may mean that the first board is only a part of what was meant.
    let readings: Vec<_> = readings.into_iter().collect::<Result<_, _>>()?;
    let count = readings.len();
    let boards = readings.into_iter().take(MOST_BOARDS).map(Reading::from).collect();
    Ok(to_js(&Readings { boards, count, has_written_moves: false }))
}
