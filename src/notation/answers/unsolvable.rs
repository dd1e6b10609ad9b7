//! Recognises the statement that a board cannot be solved.
//!
//! The statement must be the whole clause: `This puzzle is unsolvable` is one, but
//! `Fewer moves are impossible` and `unsolvable: false` only mention the word.

use super::fields::Field;

#[rustfmt::skip]
const STATEMENTS: [&str; 22] = [
    "unsolvable", "insolvable", "unsolveable", "insoluble", "not solvable", "non solvable",
    "isn t solvable", "no solution", "no solutions", "not have solution", "cannot be solved",
    "can not be solved", "can t be solved", "cannot solve", "impossible", "not possible",
    "unreachable", "not reachable", "无解", "不可解", "没有解", "无法求解",
];

/// Words that may surround a statement without changing it.
#[rustfmt::skip]
const NEUTRAL_WORDS: [&str; 35] = [
    "a", "an", "answer", "board", "boxed", "configuration", "does", "error", "exist", "exists",
    "for", "found", "given", "goal", "has", "initial", "input", "instance", "is", "it", "one",
    "position", "problem", "puzzle", "result", "s", "sorry", "start", "state", "text", "that",
    "the", "there", "this", "was",
];
const NEUTRAL_CHINESE: &str = "此该这个本题局面棋盘拼图谜问是的";

/// A statement is short, so longer text need not be copied and searched.
const LONGEST_FIELD: usize = 1_000;

/// What a field says about the board being unsolvable.
pub enum Claim {
    Nothing,
    /// The field has words for "unsolvable", but does not plainly state that the board is.
    Mention,
    /// The field states that the board is unsolvable. `says_more` is set if another sentence
    /// follows, which might contradict the statement.
    Unsolvable {
        says_more: bool,
    },
}

/// Checks a field for a statement such as `No solution`, `unsolvable: true` or `solvable: no`.
pub fn claim_in(field: &Field) -> Claim {
    if field.label.len() + field.body.len() > LONGEST_FIELD
        || !may_hold_statement(field.label) && !may_hold_statement(field.body)
    {
        return Claim::Nothing;
    }
    let (label, body) = (field.label.to_lowercase(), field.body.to_lowercase());
    let value = essence(&body);
    let is_affirmed = is_statement(&label) && matches!(value.as_str(), "true" | "yes");
    let is_denied = essence(&label) == "solvable" && matches!(value.as_str(), "false" | "no");
    if is_affirmed || is_denied {
        return Claim::Unsolvable { says_more: false };
    }
    let (sentence, more) = body.split_once(['.', '!', '。']).unwrap_or((&body, ""));
    let mut clause = sentence;
    for start_of_reason in [" because ", " since ", " due to ", " ("] {
        clause = clause.split_once(start_of_reason).map_or(clause, |(before, _)| before);
    }
    if is_statement(clause) && !sentence.contains(['?', '？']) {
        // Slidepath's own answer adds a sentence with the reason, which raises no doubt.
        let is_reason = more.trim_start().starts_with("two tiles would have to trade places");
        return Claim::Unsolvable { says_more: !is_reason && !essence(more).is_empty() };
    }
    let whole = format!("{} {value}", essence(&label));
    let is_mentioned = STATEMENTS.iter().any(|statement| whole.contains(statement));
    if is_mentioned { Claim::Mention } else { Claim::Nothing }
}

/// A quick filter that avoids allocating for most lines of moves. Every English statement, and the
/// label `solvable`, contains `sol` or `ble`. Every Chinese statement contains `解`.
fn may_hold_statement(text: &str) -> bool {
    let is_clue =
        |part: &[u8]| part.eq_ignore_ascii_case(b"sol") || part.eq_ignore_ascii_case(b"ble");
    text.contains('解') || text.as_bytes().windows(3).any(is_clue)
}

fn is_statement(clause: &str) -> bool {
    let essence = essence(clause);
    let mut core = essence.as_str();
    for ending in [" to solve", " possible"] {
        core = core.strip_suffix(ending).filter(|&rest| rest != "not").unwrap_or(core);
    }
    // Ignore the puzzle's name in "This 8-puzzle is unsolvable".
    let core = core.strip_prefix("8 ").or(core.strip_prefix("15 ")).unwrap_or(core);
    STATEMENTS.contains(&core)
}

/// Returns a lower-case text without its punctuation and neutral words:
/// `this puzzle is unsolvable!` becomes `unsolvable`.
fn essence(text: &str) -> String {
    let text = text.replace(|symbol| NEUTRAL_CHINESE.contains(symbol), "");
    let mut words = Vec::new();
    for word in text.split(|symbol: char| !symbol.is_alphanumeric()) {
        if !word.is_empty() && !NEUTRAL_WORDS.contains(&word) {
            words.push(word);
        }
    }
    words.join(" ")
}
