//! Recognises what `slidepath solve` prints under a board, so that its output can be read back.

use std::borrow::Cow;

/// Begins a line that continues a list of moves, where a terminal is too narrow for the list.
pub const CONTINUATION_MARK: &str = "↳";

/// Begins each line of the boards that `solve --steps` draws.
pub const STEP_MARK: &str = "⋮";

/// The prefixes of the lines that list the moves: by tile here, and by direction below.
const TILE_LISTS: [&str; 2] = ["tiles to slide:", "tiles to tap:"];
const DIRECTION_LISTS: [&str; 2] = ["the tiles go:", "the blank goes:"];

/// The prefixes of the lines that name a stage, give a warning, or say that there are no moves.
const REMARKS: [&str; 4] =
    ["to place ", "cannot be solved.", "warning: ", "0 moves: already solved"];

/// The prefixes of the lines that hold boards or moves other than the main solution.
const EXTRAS: [&str; 5] =
    [STEP_MARK, "open on the page: #", "best first ", "shortest solutions:", "one of them:"];

/// Whether `slidepath solve` printed this line under a board. Its numbers are never tiles.
pub fn is_answer_line(line: &str) -> bool {
    let starts = [&TILE_LISTS[..], &DIRECTION_LISTS, &REMARKS, &EXTRAS, &[CONTINUATION_MARK]];
    is_verdict(line) || starts.iter().any(|starts| begins_with_any(line, starts))
}

/// Whether a line gives the answer's length, as in `31 moves, shortest possible`.
fn is_verdict(line: &str) -> bool {
    let after_number = line.trim_start().trim_start_matches(|c: char| c.is_ascii_digit());
    let verdicts = [" move, ", " moves, ", " tap, ", " taps, ", " taps: already"];
    verdicts.iter().any(|start| after_number.starts_with(start))
}

fn begins_with_any(line: &str, starts: &[&str]) -> bool {
    starts.iter().any(|start| line.trim_start().starts_with(start))
}

/// Reduces the output of `solve` to its verdict and its lists of moves, each on one line. Any other
/// text is returned as it is.
///
/// With `has_labels`, the lists of tiles are left out too, since a label may look like a direction.
pub fn plain_answer(text: &str, has_labels: bool) -> Cow<'_, str> {
    if !DIRECTION_LISTS.iter().chain(&EXTRAS).any(|start| text.contains(start)) {
        return Cow::Borrowed(text);
    }
    let lines: Vec<&str> = text.lines().collect();
    let is_own_verdict =
        |pair: &[&str]| is_verdict(pair[0]) && begins_with_any(pair[1], &TILE_LISTS);
    let verdict = lines.windows(2).position(is_own_verdict).unwrap_or(0);
    let mut plain = String::new();
    let mut is_kept = true;
    for (index, line) in lines.iter().enumerate() {
        if let Some(rest) = line.trim_start().strip_prefix(CONTINUATION_MARK) {
            if is_kept {
                plain.push_str(rest);
            }
            continue;
        }
        is_kept = index >= verdict
            && !begins_with_any(line, &EXTRAS)
            && !(has_labels && begins_with_any(line, &TILE_LISTS));
        // A line that is left out stays as an empty one, so that errors name the right line.
        if index > 0 {
            plain.push('\n');
        }
        if is_kept {
            plain.push_str(line);
        }
    }
    Cow::Owned(plain)
}
