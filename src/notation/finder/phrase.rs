//! Classifies a *phrase*, the text between boards, as an exact label, a named goal, a size, or only
//! a title. [`surroundings`](super::surroundings) then attaches each phrase to a board.
//!
//! A label is exact if, apart from neutral words such as "the" and "state", it is one of a few
//! known words. `Goal state:` is exact. `Endgame` and `I end up with` are not, and so never make a
//! board a goal.

use crate::notation::plain::characters::is_chinese;
use crate::notation::plain::token::{Kind, Token, cells, quote};
use crate::puzzle::{Goal, Size};

const START_WORDS: &str = "start starting initial init begin beginning from source current scramble \
                           scrambled shuffled 初始 开始 起始 当前 初态";
const GOAL_WORDS: &str = "goal target final end ending desired destination dest to \
                          目标 目的 终止 最终 结束 完成 终态";

/// Goal words that are also common in other senses. Such a word labels a board that follows it. But
/// it raises no doubt if no board follows, and does not count as a mention of a goal.
const WEAK_GOAL_WORDS: &str = "final end ending to 终止 最终 结束 完成";

/// Titles that suggest a goal, but are too vague to be its label.
const GOAL_HINTS: &str = "solved solution expected result";

/// Words that are ignored in a label, so that `The goal state is` means the same as `Goal`.
const NEUTRAL_WORDS: &str = "state board position configuration config puzzle node matrix grid array \
                             layout arrangement pattern tiles row the my our your is and this here \
                             following enter input please setq defparameter define let const var val self solvable unsolvable";
const NEUTRAL_CHINESE: [&str; 6] = ["状态", "局面", "棋盘", "布局", "为", "是"];

/// Labels that introduce a list of moves, whose numbers must not be parsed as a board.
const MOVES_WORDS: &str =
    "move moves slide tap taps path solution steps actions wasted counts 步骤 解法";

/// Whether a board is the start or the goal of a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Start,
    Goal,
}

/// What a phrase says about the puzzle.
#[derive(Debug, PartialEq)]
pub enum Meaning {
    /// An exact label. It has several roles if it heads boards that stand side by side.
    Label(Vec<Role>),
    /// `Goal: spiral`.
    GoalName(Goal),
    /// Words that set a goal, but not in a way that can be read: `Goal: snake`, `use the spiral`.
    UnreadableGoal,
    /// A heading such as `positions of each tile`, under which the numbers are not the tiles.
    Positions,
    /// `blank: 8`, which may be the blank's number or its position.
    NamedBlank,
    /// A size and nothing else: `4x3`, `Size: 4 x 3`.
    Size(Size),
    /// Any other text, such as `Case 1` or a sentence.
    Title,
}

/// A piece of text on one line that holds words and no board.
pub struct Phrase {
    pub meaning: Meaning,
    /// The words that are not neutral, in lower case, with spaces between them.
    pub words: String,
    /// The phrase as an error quotes it.
    pub text: String,
    /// The single letter that ends the phrase, as in `Puzzle B:` or `G =`.
    pub letter: Option<u8>,
    /// The role that the words hint at, whether or not they are an exact label.
    pub mention: Option<Role>,
    /// Whether the phrase has an unambiguous goal word, so that it is an error to use the phrase as
    /// a label with no board after it.
    pub demands_a_goal: bool,
    pub ends_with_colon: bool,
    pub is_comment: bool,
    pub follows_empty_line: bool,
}

impl Phrase {
    /// Classifies the tokens. `leads_to_cells` says whether cells follow them on the same line.
    pub fn new(tokens: &[Token], leads_to_cells: bool) -> Phrase {
        // Drop trailing marks, such as the stars of Markdown's `**Goal:**`.
        let is_mark = |token: &Token| {
            token.kind == Kind::Blank && !token.text.contains(char::is_alphanumeric)
        };
        let tokens =
            &tokens[..tokens.iter().rposition(|token| !is_mark(token)).map_or(0, |last| last + 1)];
        let last_word = tokens.iter().rfind(|token| token.kind == Kind::Word);
        let letter = match last_word.map(|word| word.text.as_bytes()) {
            Some([letter]) if letter.is_ascii_alphabetic() => Some(letter.to_ascii_lowercase()),
            _ => None,
        };
        let words = words(tokens);
        let is_strong_goal =
            |word: &String| is_in(GOAL_WORDS, word) && !is_in(WEAK_GOAL_WORDS, word);
        let demands_a_goal = words.iter().any(|word| is_strong_goal(word) || word.contains("目标"));
        let mention = if demands_a_goal || matches!(&words[..], [only] if is_in(GOAL_HINTS, only)) {
            Some(Role::Goal)
        } else {
            words.iter().any(|word| is_in(START_WORDS, word)).then_some(Role::Start)
        };
        Phrase {
            meaning: meaning(tokens, &words, leads_to_cells),
            words: words.join(" "),
            text: quote(tokens),
            letter,
            mention,
            demands_a_goal,
            ends_with_colon: tokens.last().is_some_and(|last| last.is_separator(":=")),
            is_comment: false,
            follows_empty_line: false,
        }
    }
}

/// Whether `word` is in a space-separated list of words.
fn is_in(list: &str, word: &str) -> bool {
    list.split(' ').any(|each| each == word)
}

pub fn is_neutral(word: &str) -> bool {
    is_in(NEUTRAL_WORDS, &word.to_lowercase())
}

/// Returns the words of the tokens that are not neutral. See [`words_of`].
pub fn words(tokens: &[Token]) -> Vec<String> {
    tokens
        .iter()
        .filter(|token| token.kind == Kind::Word)
        .flat_map(|token| words_of(token.text))
        .collect()
}

/// Splits a text into words in lower case, taking apart names such as `goal_state` and `goalState`.
/// Neutral words, single letters and numbers are left out.
pub fn words_of(text: &str) -> Vec<String> {
    let mut spaced = String::with_capacity(text.len());
    let mut previous = ' ';
    for character in text.chars() {
        if character.is_uppercase() && previous.is_lowercase() {
            spaced.push(' ');
        }
        spaced.extend(character.to_lowercase().map(|c| if c.is_alphabetic() { c } else { ' ' }));
        previous = character;
    }
    if spaced.contains(is_chinese) {
        spaced = NEUTRAL_CHINESE.iter().fold(spaced, |text, neutral| text.replace(neutral, " "));
    }
    let is_kept = |word: &&str| word.len() > 1 && !is_in(NEUTRAL_WORDS, word);
    spaced.split(' ').filter(is_kept).map(String::from).collect()
}

/// Returns the role that a word names exactly.
pub fn role_of(word: &str) -> Option<Role> {
    if is_in(GOAL_WORDS, word) {
        Some(Role::Goal)
    } else {
        is_in(START_WORDS, word).then_some(Role::Start)
    }
}

/// Returns the roles of the words, if every one of them names a role.
fn roles_of(words: &[String]) -> Option<Vec<Role>> {
    let mut roles = words.iter().map(|word| role_of(word)).collect::<Option<Vec<Role>>>()?;
    // `Final goal` is one label.
    roles.dedup();
    (!roles.is_empty()).then_some(roles)
}

/// Whether any of the words, other than the very common `to`, names a start or a goal.
pub fn names_a_role(tokens: &[Token]) -> bool {
    words(tokens).iter().any(|word| role_of(word).is_some() && word != "to")
}

/// Whether the last word of a label says that moves follow.
pub fn names_moves(label: &[Token]) -> bool {
    let last = label.iter().rev().take(8).find(|token| token.kind == Kind::Word);
    last.and_then(|token| words_of(token.text).pop()).is_some_and(|word| is_in(MOVES_WORDS, &word))
}

/// Works out the [`Meaning`] of a phrase. `all_words` are its words that are not neutral.
fn meaning(tokens: &[Token], all_words: &[String], leads_to_cells: bool) -> Meaning {
    let has_word = |wanted: &str| all_words.iter().any(|word| word == wanted);
    let names_tiles = tokens.iter().any(|token| matches!(token.text, "tile" | "tiles"));
    if has_word("positions") && names_tiles {
        return Meaning::Positions;
    }

    // The last `key: value` or `key = value` whose key is an exact label decides.
    let mut meaning = None;
    for (key, value) in assignments(tokens) {
        let Some(roles) = roles_of(&key) else { continue };
        let opens_a_list = value.last().is_some_and(|last| last.is_separator("([{"));
        let has_value = value.iter().any(|token| token.kind == Kind::Word || token.is_cell());
        let is_last = value.as_ptr_range().end == tokens.as_ptr_range().end;
        if roles == [Role::Goal] && has_value {
            if let Some(goal) = named_goal(value) {
                return Meaning::GoalName(goal);
            }
            let is_weak = key.iter().all(|word| is_in(WEAK_GOAL_WORDS, word));
            if !(is_last && (leads_to_cells || opens_a_list)) && !is_weak {
                meaning = Some(Meaning::UnreadableGoal);
            }
        }
        if is_last && (leads_to_cells || opens_a_list || !has_value) && meaning.is_none() {
            meaning = Some(Meaning::Label(roles));
        }
    }
    // In a declaration such as Java's `final int[] tiles =`, `final` does not label a goal.
    let is_declaration = tokens.iter().any(|token| token.is_separator("=")) && has_word("final");
    if let Some(roles) = roles_of(all_words).filter(|_| !is_declaration)
        && (roles.len() > 1 || meaning.is_none())
    {
        return Meaning::Label(roles);
    }
    if let Some(meaning) = meaning {
        return meaning;
    }

    // `Goal spiral`, or `-> spiral` after a board.
    let goal_word =
        tokens.iter().position(|token| role_of(&token.text.to_lowercase()) == Some(Role::Goal));
    let after_label = goal_word.filter(|&index| words(&tokens[..index]).is_empty());
    if let Some(goal) = after_label.and_then(|index| named_goal(&tokens[index + 1..])) {
        return Meaning::GoalName(goal);
    }
    if names_the_blank(tokens) {
        return Meaning::NamedBlank;
    }
    // A phrase can contain a board only if it is a comment, as in `# solved = 012345678`.
    let has_board =
        cells(tokens).count() >= 9 || cells(tokens).any(|cell| cell.kind == Kind::Packed);
    let is_commented_goal =
        has_board && matches!(all_words, [only] if is_in(GOAL_HINTS, only) && only != "solution");
    if describes_a_goal(tokens) || is_commented_goal {
        return Meaning::UnreadableGoal;
    }
    match Sides::default().read(tokens) {
        Some(size) if all_words.iter().all(|word| word == "size") => Meaning::Size(size),
        _ => Meaning::Title,
    }
}

/// Whether a sentence describes a goal other than the usual one: `use the spiral`, or `the goal has
/// the blank in the middle`.
fn describes_a_goal(tokens: &[Token]) -> bool {
    let words: Vec<String> = tokens.iter().flat_map(|token| words_of(token.text)).collect();
    let has_one_of = |list: &str| words.iter().any(|word| is_in(list, word));
    let places_the_blank = has_one_of("blank empty gap space hole zero")
        && has_one_of("top upper first left centre center middle");
    has_one_of("spiral snail espiral spirale")
        || words.windows(2).any(|pair| pair == ["blank", "first"])
        || (has_one_of("goal target") && has_one_of("clockwise reverse reversed descending"))
        || (has_one_of("goal target should must") && places_the_blank)
}

/// Whether the phrase is `blank: 8` or `8 is the blank`, with any number but 0.
fn names_the_blank(tokens: &[Token]) -> bool {
    let mut numbers = tokens.iter().filter_map(Token::number);
    let is_filler = |token: &&Token| {
        matches!(token.text, "is" | "the" | "tile")
            || token.number().is_some()
            || token.is_separator(":=")
    };
    let mut others = tokens.iter().filter(|token| !is_filler(token));
    let has_one_number = numbers.next().is_some_and(|first| first > 0) && numbers.next().is_none();
    let says_blank = others.next().is_some_and(|first| first.text.eq_ignore_ascii_case("blank"));
    has_one_number && says_blank && others.next().is_none()
}

/// Finds each `key: value` and `key = value`, and returns the key's words and the value's tokens.
fn assignments<'t, 'a>(tokens: &'t [Token<'a>]) -> Vec<(Vec<String>, &'t [Token<'a>])> {
    let mut assignments = Vec::new();
    for clause in tokens.split(|token| token.is_separator(",;")) {
        for (sign, token) in
            clause.iter().enumerate().filter(|(_, token)| token.is_separator(":=")).take(4)
        {
            let before = &clause[..sign];
            // The key of `:` runs back to the previous bracket, colon or sentence. The key of `=`
            // is only the name just before it, which leaves out a type or a function name in code.
            let key_start = match token.text {
                ":" => before
                    .iter()
                    .rposition(|t| t.is_separator("([{:") || t.text.ends_with('.'))
                    .map_or(0, |i| i + 1),
                _ => sign.saturating_sub(1),
            };
            assignments.push((words(&before[key_start..]), &clause[sign + 1..]));
        }
    }
    assignments
}

/// Reads a goal's name, also as `blank first`, `BLANK_FIRST` or `the spiral`.
fn named_goal(tokens: &[Token]) -> Option<Goal> {
    let parts = tokens.iter().filter(|token| token.kind == Kind::Word || token.is_cell());
    let words: Vec<String> = parts.flat_map(|token| words_of(token.text)).collect();
    Goal::named(&words.join("-"))
}

/// Parses the sizes that a text mentions, such as `4x3`, `3 rows` or `width: 4`. It remembers a
/// lone width or height, because the other side may be on a later line.
#[derive(Default)]
pub struct Sides {
    width: Option<u32>,
    height: Option<u32>,
}

impl Sides {
    /// Returns the size that these tokens give or complete.
    pub fn read(&mut self, tokens: &[Token]) -> Option<Size> {
        let size = |width: u32, height: u32| Size::new(width as usize, height as usize).ok();
        let has_two_numbers = tokens.iter().filter(|token| token.number().is_some()).count() == 2;
        let (mut named, mut written) = (None, None);
        for (index, token) in tokens.iter().enumerate() {
            let numbers_after = || tokens[index + 1..].iter().take(5).filter_map(Token::number);
            let number_after = || tokens[index + 1..].iter().take(2).find_map(Token::number);
            let number_before = || tokens.get(index.checked_sub(1)?)?.number();
            // `3 rows`, or `rows: 3`.
            let is_key = tokens.get(index + 1).is_some_and(|next| next.is_separator(":="));
            let side = || number_before().filter(|_| !is_key).or_else(number_after);
            match (token.kind, &*token.text.to_ascii_lowercase()) {
                (Kind::Word, "width" | "cols" | "columns") => self.width = side(),
                (Kind::Word, "height" | "rows") => self.height = side(),
                (Kind::Word, word) if word.ends_with("reshape") => {
                    self.height = numbers_after().next();
                    self.width = numbers_after().nth(1);
                }
                (Kind::Letter(b'x'), _) | (Kind::Word, "by") if has_two_numbers => {
                    written = number_before().zip(number_after()).and_then(|(w, h)| size(w, h));
                }
                (Kind::Word, text) => written = text.trim_end_matches('.').parse().ok().or(written),
                _ => {}
            }
            if let (Some(width), Some(height)) = (self.width, self.height) {
                named = size(width, height);
                *self = Sides::default();
            }
        }
        // Prefer named sides to `3x4`, which some people write with the height first.
        named.or(written)
    }
}
