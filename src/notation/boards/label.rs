//! What the words before a board say about it.

use super::token::{Kind, Token};
use crate::puzzle::Size;

const START: &str = "start init begin from source current solve scrambl 初 开始 起始 当前";
const GOAL: &str = "goal target final desired dest end 目标 目的 终 结束 完成";
const MOVES: &str = "moves slide tap taps go goes path solution wasted counts 步骤 解法";

/// A longer line is a sentence, and labels what follows only if it ends with a colon.
const LONGEST_TITLE: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Start,
    Goal,
    /// The numbers are the cell of each tile, and not the tile in each cell.
    Positions,
}

/// In lower case, with names such as `goal_state` taken apart.
fn words(label: &[Token]) -> Vec<String> {
    let words = label.iter().filter(|token| token.kind == Kind::Word);
    let parts = words.flat_map(|word| word.text.split(|symbol: char| !symbol.is_alphabetic()));
    parts.filter(|part| !part.is_empty()).map(str::to_lowercase).collect()
}

/// In the order in which they are named, since one title may head two boards side by side.
pub fn roles(label: &[Token]) -> Vec<Role> {
    let words = words(label);
    let has = |wanted: &str| words.iter().any(|word| wanted.split(' ').any(|each| each == word));
    if has("positions") && has("each tile tiles") {
        return vec![Role::Positions];
    }
    let is_sentence =
        words.len() > LONGEST_TITLE && !label.iter().any(|token| token.is_one_of(":="));
    let role = |(place, word): (usize, &String)| {
        let begins =
            |stem: &str| if stem.is_ascii() { word.starts_with(stem) } else { word.contains(stem) };
        let is_goal = GOAL.split(' ').any(begins) || (word == "to" && place + 1 == words.len());
        let is_start = word != "solved" && START.split(' ').any(begins);
        is_goal.then_some(Role::Goal).or(is_start.then_some(Role::Start))
    };
    let is_label = !is_sentence && !has("reached found");
    words.iter().enumerate().filter(|_| is_label).filter_map(role).collect()
}

/// Whether it names moves or figures, as the labels of `solve`'s own answers do.
pub fn names_moves(label: &[Token]) -> bool {
    let end = label.iter().rposition(|token| token.is_one_of(":=")).unwrap_or(label.len());
    match &words(&label[..end])[..] {
        [before @ .., last] if last == "tiles" => before.iter().any(|word| word == "moves"),
        [.., last] => MOVES.split(' ').any(|word| word == last),
        [] => false,
    }
}

/// From `4x3`, or from a width and a height that are named.
pub fn size(tokens: &[Token]) -> Option<Size> {
    let side = |names: &[&str]| {
        let pair =
            tokens.windows(3).find(|three| names.contains(&&*three[0].text.to_lowercase()))?;
        pair[2].number().map(|side| side as usize)
    };
    let named = side(&["width", "cols", "columns"]).zip(side(&["height", "rows"]));
    let named = named.and_then(|(width, height)| Size::new(width, height).ok());
    named.or_else(|| tokens.iter().find_map(|token| token.text.parse().ok()))
}
