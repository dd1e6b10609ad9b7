//! The vocabulary of answers: the words and symbols that the reader knows, in any case.

use super::kind::Kind;
use crate::puzzle::Move;

/// The arrow symbols for each direction, in the order of [`Move::ALL`]. The tokeniser also takes
/// the letter `v` for an arrow when it is not part of a word.
pub const ARROWS: [&str; 4] = ["↑⬆▲⇧^", "↓⬇▼⇩", "←⬅◀⇦<", "→➡▶⇨>"];
pub const CHINESE_DIRECTIONS: [char; 4] = ['上', '下', '左', '右'];

/// What a label says the text after it is about. If the label's words have different topics, the
/// greatest value in this order applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Topic {
    /// There is no label.
    Unlabelled,
    /// A label that we do not know, such as a name.
    Other,
    /// A board or a part of one, whose numbers are not moves.
    Board,
    /// The moves, although one number may be their count.
    Moves,
    /// A count of moves.
    Count,
    /// A remark that Slidepath prints beside an answer.
    Remark,
}

type Buffer = [u8; 16];

/// Lower-cases a word into `buffer`, to avoid allocating. Returns "" if the word does not fit,
/// since no known word is that long.
fn lowercase<'a>(word: &str, buffer: &'a mut Buffer) -> &'a str {
    let Some(bytes) = buffer.get_mut(..word.len()) else { return "" };
    bytes.copy_from_slice(word.as_bytes());
    bytes.make_ascii_lowercase();
    str::from_utf8(bytes).unwrap_or("")
}

pub fn direction_of_word(word: &str) -> Option<Move> {
    match lowercase(word, &mut Buffer::default()) {
        "up" | "north" => Some(Move::Up),
        "down" | "south" => Some(Move::Down),
        "left" | "west" => Some(Move::Left),
        "right" | "east" => Some(Move::Right),
        _ => None,
    }
}

/// Classifies a word that is not a direction as a filler, a heading or unknown.
#[rustfmt::skip]
pub fn kind_of_word(word: &str) -> Kind {
    match lowercase(word, &mut Buffer::default()) {
        "and" | "blank" | "empty" | "finally" | "first" | "gap" | "go" | "move" | "moved" | "next"
        | "piece" | "push" | "shift" | "slide" | "space" | "step" | "tap" | "the" | "then" | "tile" | "tiles" | "to"
        | "把" | "将" | "向" | "往" | "滑" | "移" | "动" | "和" | "号" | "方" | "块" | "空" | "格"
        | "然" | "后" | "再" => Kind::Filler,
        "already" | "answer" | "are" | "astar" | "bfs" | "case" | "cost" | "depth" | "dfs" | "done"
        | "end" | "expanded" | "false" | "final" | "found" | "goal" | "ida" | "in" | "initial" | "is"
        | "length" | "moves" | "nodes" | "none" | "null" | "optimal" | "output" | "path" | "possible"
        | "puzzle" | "reached" | "result" | "sequence" | "shortest" | "solution" | "solvable"
        | "solved" | "start" | "state" | "steps" | "success" | "time" | "total" | "true" | "yes"
        | "elapsed" | "explored" | "generated" | "iterations" | "level" | "visited"
        => Kind::Heading,
        _ => Kind::Unknown,
    }
}

/// Whether a word after a number makes it a statistic, as in `3 ms`.
#[rustfmt::skip]
pub fn is_unit(word: &str) -> bool {
    matches!(
        lowercase(word, &mut Buffer::default()),
        "s" | "ms" | "us" | "µs" | "ns" | "sec" | "secs" | "second" | "seconds" | "milliseconds"
        | "kb" | "mb" | "bytes" | "nodes" | "states"
    )
}

/// Returns the topic that one word of a label suggests.
#[rustfmt::skip]
pub fn topic_of_word(word: &str) -> Topic {
    match lowercase(word, &mut Buffer::default()) {
        "board" | "goal" | "place" | "position" | "size" | "start" | "state" | "target"
        => Topic::Board,
        "action" | "actions" | "answer" | "direction" | "directions" | "move" | "moves" | "path"
        | "plan" | "slide" | "solution" | "tap" | "taps" | "tile" | "tiles" => Topic::Moves,
        "cost" | "count" | "depth" | "len" | "length" | "minimum" | "misplaced" | "num" | "number"
        | "step" | "steps" | "time" | "total" => Topic::Count,
        "reason" | "stages" | "warning" => Topic::Remark,
        _ => Topic::Other,
    }
}
