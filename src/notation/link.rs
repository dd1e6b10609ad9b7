//! Parses and writes links to a puzzle. The puzzle is in the URL's fragment, the part after `#`:
//! `board=2,8,3/1,0,4/7,6,5&goal=spiral&moves=DRUL&at=1`.

use super::plain::rows::{self, Parsed, Spelling};
use super::plain::token::Token;
use super::{
    MAX_BOARD_BYTES, MovesError, ReadError, ReadErrorKind, Request, SettingError, TOO_LONG,
    excerpt, labelled, read_tile_letters, tile_letters,
};
use crate::puzzle::{Board, Goal, IllegalMove, Metric, PuzzleError, Size};

const KEYS: [&str; 6] = ["v", "board", "goal", "metric", "moves", "at"];

/// Why a link could not be parsed. Each variant starts with `Link`, because JavaScript sees the
/// kinds of all errors in one union.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "unstable", derive(serde::Serialize, tsify::Tsify), serde(tag = "kind"))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its variant")]
pub enum LinkError {
    #[error("the link is of version “{version}”, and this Slidepath reads only version 1")]
    LinkVersion { version: String },
    #[error("the link has no board")]
    LinkWithoutBoard,
    #[error("the link gives “{key}” twice")]
    LinkRepeatedKey { key: String },
    #[error("in the link’s board, {}", cause.kind())]
    LinkBoard { cause: ReadError },
    #[error("in the link’s goal, {cause}")]
    LinkGoal { cause: SettingError },
    #[error("in the link, {cause}")]
    LinkGoalSize { cause: PuzzleError },
    #[error("in the link, {cause}")]
    LinkMetric { cause: SettingError },
    #[error("in the link’s moves, {cause}")]
    LinkMoves { cause: MovesError },
    #[error("in the link’s moves, {cause}")]
    LinkIllegalMove { cause: IllegalMove },
    #[error("the link’s “at” is “{text}”, but must be a number from 0 to {moves}")]
    LinkPosition { text: String, moves: usize },
}

impl Request {
    /// Parses a link's fragment, with or without its `#`. Returns `None` if the fragment has no
    /// board, goal or moves, as with an ordinary anchor such as `#top`.
    pub fn from_link(fragment: &str) -> Result<Option<Request>, LinkError> {
        Request::read_link(fragment, |board, goal| {
            match labelled::read(board, goal, None, Spelling::default()) {
                Some(variant) => variant.map_err(bad_board),
                None => read_ordinary(board, goal),
            }
        })
    }

    /// Like [`from_link`](Self::from_link), but a variant is an error. This keeps the variant
    /// parser out of the page's first download. The page fetches that parser if a link fails here.
    #[cfg(feature = "unstable")]
    pub fn from_ordinary_link(fragment: &str) -> Result<Option<Request>, LinkError> {
        Request::read_link(fragment, read_ordinary)
    }

    fn read_link(
        fragment: &str,
        read_boards: impl FnOnce(&str, Option<&str>) -> Result<Request, LinkError>,
    ) -> Result<Option<Request>, LinkError> {
        let [version, board, goal, metric, moves, at] = values(fragment)?;
        if let Some(version) = version.filter(|version| version != "1") {
            return Err(LinkError::LinkVersion { version: excerpt(&version) });
        }
        let Some(board) = board else {
            let is_cut_short = goal.is_some() || moves.is_some();
            return if is_cut_short { Err(LinkError::LinkWithoutBoard) } else { Ok(None) };
        };
        let [goal, metric, moves, at] =
            [goal, metric, moves, at].map(|value| value.filter(|text| !text.is_empty()));

        let mut request = read_boards(&board, goal.as_deref())?;
        if let Some(text) = metric {
            request.metric = text.parse().map_err(|cause| LinkError::LinkMetric { cause })?;
        }
        if let Some(text) = moves {
            request.moves =
                read_tile_letters(&text).map_err(|cause| LinkError::LinkMoves { cause })?;
            request
                .start
                .clone()
                .play(&request.moves)
                .map_err(|cause| LinkError::LinkIllegalMove { cause })?;
        }
        if let Some(text) = at {
            let moves = request.moves.len();
            request.at = match text.parse() {
                Ok(at) if at <= moves => at,
                _ => return Err(LinkError::LinkPosition { text: excerpt(&text), moves }),
            };
        }
        Ok(Some(request))
    }

    /// Writes the part of a link after `#`, leaving out whatever has its default value.
    pub fn to_link(&self) -> String {
        let write = |board: &Board| write_board(board, self.is_variant());
        let mut link = format!("board={}", write(&self.start));
        match Goal::name_of(&self.goal) {
            Some("blank-last") => {}
            Some(name) => link += &format!("&goal={name}"),
            None => link += &format!("&goal={}", write(&self.goal)),
        }
        if self.metric == Metric::Multi {
            link += "&metric=multi";
        }
        if !self.moves.is_empty() {
            link += &format!("&moves={}", tile_letters(&self.moves, ""));
        }
        if self.at > 0 {
            link += &format!("&at={}", self.at);
        }
        link
    }
}

/// Writes rows of numbers such as `1,2/3,0`, or for a variant, rows of percent-encoded labels.
fn write_board(board: &Board, is_variant: bool) -> String {
    let mut text = String::new();
    for (cell, &tile) in board.tiles().iter().enumerate() {
        if cell > 0 {
            text.push(if cell % board.size().width() == 0 { '/' } else { ',' });
        }
        if is_variant {
            text.extend(form_urlencoded::byte_serialize(board.label(tile).as_str().as_bytes()));
        } else {
            text += &tile.to_string();
        }
    }
    text
}

fn read_ordinary(board: &str, goal: Option<&str>) -> Result<Request, LinkError> {
    let start = read_board(board, None).map_err(|cause| LinkError::LinkBoard { cause })?;
    let goal = match goal {
        Some(text) => Goal::named_or(text, |text| read_board(text, Some(start.size())))
            .map_err(|cause| LinkError::LinkGoal { cause })?,
        None => Goal::default(),
    };
    Request::new(start).with_goal(&goal).map_err(|cause| LinkError::LinkGoalSize { cause })
}

fn bad_board(problem: ReadErrorKind) -> LinkError {
    LinkError::LinkBoard { cause: problem.at(1) }
}

/// Returns the decoded value of each of [`KEYS`]. Other keys are ignored.
fn values(fragment: &str) -> Result<[Option<String>; KEYS.len()], LinkError> {
    let mut fragment = fragment.strip_prefix('#').unwrap_or(fragment).to_string();
    // Some programs encode the `=` and `&` too, which makes the whole fragment one key.
    if !fragment.contains('=')
        && let Some((key, _)) = form_urlencoded::parse(fragment.as_bytes()).next()
    {
        fragment = key.into_owned();
    }
    let mut values = [const { None }; KEYS.len()];
    for (key, value) in form_urlencoded::parse(fragment.as_bytes()) {
        let Some(index) = KEYS.iter().position(|known| *known == key) else { continue };
        if *values[index].get_or_insert_with(|| value.to_string()) != value {
            return Err(LinkError::LinkRepeatedKey { key: key.into_owned() });
        }
    }
    Ok(values)
}

/// Parses a board as links write it. This avoids the lexer, which keeps the lexer out of the page's
/// first download.
fn read_board(text: &str, size_hint: Option<Size>) -> Result<Board, ReadError> {
    if text.len() > MAX_BOARD_BYTES {
        return Err(TOO_LONG.at(1));
    }
    let mut rows = Vec::new();
    for row in text.split(['/', ';']) {
        let cells: Vec<Token> = row
            .split([',', ' '])
            .filter(|cell| !cell.is_empty())
            .map(|cell| Token::new(cell, 1, 0))
            .collect();
        if !cells.is_empty() {
            rows.push(cells);
        }
    }
    match rows::parse(rows, Spelling { size_hint, ..Spelling::default() })? {
        Parsed { board, doubt: None } => Ok(board),
        Parsed { board, doubt: Some(doubt) } => Err(doubt.refusal(1, vec![board])),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LINK: &str = "board=2,8,3/1,0,4/7,6,5&goal=spiral&moves=DRUL&at=1";

    fn rewritten(fragment: &str) -> String {
        Request::from_link(fragment).unwrap().unwrap().to_link()
    }

    #[test]
    fn links_are_written_as_they_are_read() {
        for link in [
            LINK,
            "board=1,2/3,0&metric=multi",
            "board=1,2,3/4,5,0&goal=5,4,3/2,1,0&moves=R2D&at=3",
        ] {
            assert_eq!(rewritten(link), link);
        }
    }

    #[test]
    fn encoding_and_unknown_keys_make_no_difference() {
        let values_encoded = LINK.replace(',', "%2C").replace('/', "%2f");
        let all_encoded = values_encoded.replace('=', "%3D").replace('&', "%26");
        for link in [values_encoded, all_encoded, format!("#from=a%26b&{LINK}&v=1&x")] {
            assert_eq!(rewritten(&link), LINK);
        }
        assert_eq!(Request::from_link("#top"), Ok(None));
    }

    #[test]
    fn a_broken_link_names_its_fault() {
        for (link, fault) in [
            ("board=1,2/2,0", "2 appears twice and 3 is missing"),
            ("board=1,2/3,0&goal=snake", "“snake” is not a goal"),
            ("board=1,2/3,0&goal=1,2,3/4,5,0", "3x2"),
            ("board=1,2/3,0&moves=DQ", "“Q” at character 2"),
            ("board=1,2/3,0&moves=D2", "move 2 is impossible"),
            ("board=1,2/3,0&moves=D99999999999999999999999", "1,000,000"),
            ("board=1,2/3,0&moves=D&at=2", "from 0 to 1"),
            ("board=1,2/3,0&v=2", "version “2”"),
            ("board=1,2/3,0&metric=quarter", "“quarter” is not a metric"),
            ("board=1,2/3,0&board=2,1/3,0", "“board” twice"),
            ("moves=D", "no board"),
        ] {
            let message = Request::from_link(link).unwrap_err().to_string();
            assert!(message.contains(fault), "{message}");
        }
    }
}
