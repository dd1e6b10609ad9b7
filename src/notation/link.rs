//! The part of a link after `#`: `board=2,8,3/1,0,4/7,6,5&goal=spiral&moves=DRUL&at=1`.

use std::fmt;

use percent_encoding::percent_decode_str;

use super::boards::linked_board;
use super::{MovesError, ReadError, SettingError, excerpt, read_tile_letters, tile_letters};
use crate::puzzle::{Board, Goal, IllegalMove, Metric, Move, PuzzleError};

/// What a link holds. The moves are legal, but the goal may be out of reach.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "unstable", derive(serde::Serialize, tsify::Tsify))]
#[non_exhaustive]
pub struct Game {
    /// The board before any move.
    pub start: Board,
    /// The board to reach, which is of the same size.
    pub goal: Board,
    /// The moves, both those made and those to come.
    #[cfg_attr(feature = "unstable", serde(serialize_with = "crate::notation::serialize_moves"))]
    #[cfg_attr(feature = "unstable", tsify(type = "string"))]
    pub moves: Vec<Move>,
    /// How many of the single moves have been made.
    pub at: usize,
    /// What is to be counted, and made fewest.
    pub metric: Metric,
}

/// Why a link holds no game. JavaScript sees all errors' kinds in one union, hence the prefix.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "unstable", derive(serde::Serialize, tsify::Tsify), serde(tag = "kind"))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its variant")]
pub enum LinkError {
    #[error("the link is of version “{version}”, and this Slidepath reads only version 1")]
    LinkVersion { version: String },
    #[error("the link has no board")]
    LinkWithoutBoard,
    #[error("in the link’s board, {}", cause.problem)]
    LinkBoard { cause: ReadError },
    #[error("in the link’s goal, {cause}")]
    LinkGoal { cause: SettingError },
    #[error("in the link, {cause}")]
    LinkGoalSize { cause: PuzzleError },
    #[error("in the link’s moves, {cause}")]
    LinkMoves { cause: MovesError },
    #[error("in the link’s moves, {cause}")]
    LinkIllegalMove { cause: IllegalMove },
    #[error("the link’s “at” is “{text}”, but must be a number from 0 to {moves}")]
    LinkPosition { text: String, moves: usize },
}

impl Game {
    /// A game in which no move is made or planned.
    pub fn new(start: Board, goal: Board) -> Game {
        Game { start, goal, moves: Vec::new(), at: 0, metric: Metric::Single }
    }

    /// Reads the part of a link from `#` on. Gives `None` for a fragment with none of a game's keys.
    pub fn from_link(fragment: &str) -> Result<Option<Game>, LinkError> {
        let fragment = fragment.strip_prefix('#').unwrap_or(fragment);
        // Some programs encode the separators too.
        let fragment = if fragment.contains('=') { fragment.into() } else { decode(fragment) };
        let value = |key: &str| {
            let mut pairs = fragment.split('&').filter_map(|pair| pair.split_once('='));
            pairs.find(|(name, _)| decode(name) == key).map(|(_, value)| decode(value))
        };
        if let Some(version) = value("v").filter(|version| version != "1") {
            return Err(LinkError::LinkVersion { version: excerpt(&version) });
        }
        let Some(board) = value("board") else {
            let orphan = value("goal").or_else(|| value("moves"));
            return orphan.map_or(Ok(None), |_| Err(LinkError::LinkWithoutBoard));
        };
        let optional = |key| value(key).filter(|text| !text.is_empty());

        let start = linked_board(&board, None).map_err(|cause| LinkError::LinkBoard { cause })?;
        let goal = optional("goal")
            .map_or(Ok(Goal::default()), |text| {
                Goal::named_or(&text, |text| linked_board(text, Some(start.size())))
            })
            .map_err(|cause| LinkError::LinkGoal { cause })?
            .board(start.size())
            .map_err(|cause| LinkError::LinkGoalSize { cause })?;
        let moves = read_tile_letters(&optional("moves").unwrap_or_default())
            .map_err(|cause| LinkError::LinkMoves { cause })?;
        start.clone().play(&moves).map_err(|cause| LinkError::LinkIllegalMove { cause })?;
        let at = optional("at").map_or(Ok(0), |text| {
            let at = text.parse().ok().filter(|&at| at <= moves.len());
            at.ok_or_else(|| LinkError::LinkPosition { text: excerpt(&text), moves: moves.len() })
        })?;
        // An unknown metric is ignored as an unknown key is, since the game is the same.
        let metric = value("metric").and_then(|text| text.parse().ok()).unwrap_or_default();
        Ok(Some(Game { start, goal, moves, at, metric }))
    }
}

fn decode(text: &str) -> String {
    percent_decode_str(&text.replace('+', " ")).decode_utf8_lossy().into_owned()
}

/// Writes the link, leaving out whatever has its default value.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let with_commas = |board: &Board| board.to_string().replace(' ', ",");
        write!(f, "board={}", with_commas(&self.start))?;
        match Goal::name_of(&self.goal) {
            Some("blank-last") => {}
            Some(name) => write!(f, "&goal={name}")?,
            None => write!(f, "&goal={}", with_commas(&self.goal))?,
        }
        if self.metric == Metric::Multi {
            write!(f, "&metric=multi")?;
        }
        if !self.moves.is_empty() {
            write!(f, "&moves={}", tile_letters(&self.moves, ""))?;
        }
        if self.at > 0 {
            write!(f, "&at={}", self.at)?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LINK: &str = "board=2,8,3/1,0,4/7,6,5&goal=spiral&moves=DRUL&at=1";

    fn rewritten(fragment: &str) -> String {
        Game::from_link(fragment).unwrap().unwrap().to_string()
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
        assert_eq!(Game::from_link("#top"), Ok(None));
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
            ("moves=D", "no board"),
        ] {
            let message = Game::from_link(link).unwrap_err().to_string();
            assert!(message.contains(fault), "{message}");
        }
    }
}
