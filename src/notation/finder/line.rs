//! The first step of the finder: splits each line into its runs of cells, its words and its
//! comment.
//!
//! A *run* is a stretch of cells and separators with no word in it. In
//! `start = [4, 1, 3] # top row`, the run is `[4, 1, 3]`.

use std::ops::Range;

use super::analysed::{AnalysedLine, LineKind};
use super::{packed_rows, phrase};
use crate::notation::lines::Line;
use crate::notation::plain::groups;
use crate::notation::plain::lexer::{Lexed, lex};
use crate::notation::plain::rows::{self, Spelling};
use crate::notation::plain::tidy;
use crate::notation::plain::token::{Kind, Token, cells};
use crate::notation::printed::is_answer_line;

/// Tokenises and classifies each line, and finds its runs and its comment.
///
/// `lists_are_bare` says that the input's flat lists are known to have no ids or statistics beside
/// them, so that the fast path in [`tidy`] may parse them.
pub fn analyse<'a>(
    lines: &'a [Line],
    spelling: Spelling,
    lists_are_bare: bool,
) -> Vec<AnalysedLine<'a>> {
    let mut analysed: Vec<AnalysedLine> =
        lines.iter().map(|line| start_line(line, spelling, lists_are_bare)).collect();
    packed_rows::unpack_grids(lines, &mut analysed);

    let widths: Vec<usize> = analysed.iter().map(cells_before_comment).collect();
    for (index, line) in analysed.iter_mut().enumerate() {
        if line.kind == LineKind::Text {
            let above = index.checked_sub(1).map_or(0, |above| widths[above]);
            split_off_comment(line, [above, widths.get(index + 1).copied().unwrap_or(0)]);
            drop_numbering(&mut line.tokens);
            read_letters_in_prose_as_words(&mut line.tokens);
            read_word_in_a_row_as_a_cell(&mut line.tokens);
            line.runs = runs(&line.tokens);
        }
    }
    analysed
}

/// Tokenises and classifies one line. The caller fills in its comment and its runs, because they
/// depend on the neighbouring lines.
fn start_line<'a>(line: &'a Line, spelling: Spelling, lists_are_bare: bool) -> AnalysedLine<'a> {
    let (text, blank) = (&line.text, spelling.blank);
    let needs_no_options = spelling.size.is_none() && blank.is_none() && !line.is_too_long;
    let board = needs_no_options.then(|| tidy::parse(text, lists_are_bare)).flatten();
    let mut kind = if board.is_some() {
        LineKind::Tidy
    } else if is_answer_line(text) {
        LineKind::Answer
    } else if line.is_too_long {
        LineKind::TooLong
    } else {
        LineKind::Text
    };
    let Lexed { tokens, end } =
        lex(if kind == LineKind::Text { text } else { "" }, line.number, blank);
    if kind == LineKind::Text && !text.contains(char::is_alphanumeric) {
        let is_one_cell = cells(&tokens).count() == 1 && text.trim().chars().count() <= 2;
        let has_arrow = tokens.iter().any(|token| token.kind == Kind::Arrow);
        if text.trim_matches([' ', '\t', ',', ';', '"']).is_empty() {
            kind = LineKind::Empty;
        } else if !is_one_cell && !has_arrow {
            kind = LineKind::Rule;
        }
    } else if kind == LineKind::Text && tokens.iter().all(|t| matches!(t.kind, Kind::Separator(_)))
    {
        // Only LaTeX commands, such as `\hline`.
        kind = LineKind::Rule;
    }
    AnalysedLine {
        number: line.number,
        kind,
        board,
        tokens,
        comment: Vec::new(),
        runs: Vec::new(),
        end,
    }
}

fn cells_before_comment(line: &AnalysedLine) -> usize {
    let before = line.tokens.iter().take_while(|token| token.kind != Kind::CommentMark);
    if line.kind == LineKind::Text { before.filter(|token| token.is_cell()).count() } else { 0 }
}

/// Moves the comment out of the line's tokens. `neighbours` are the numbers of cells on the lines
/// above and below.
fn split_off_comment(line: &mut AnalysedLine, neighbours: [usize; 2]) {
    let tokens = &mut line.tokens;
    let Some(mark) = tokens.iter().position(|token| token.kind == Kind::CommentMark) else {
        return;
    };
    let mut as_board = tokens.clone();
    for token in &mut as_board {
        if token.kind == Kind::CommentMark {
            *token = token.as_part_of_a_board();
        }
    }

    // In `#8 4 1 3 7 0 6 5 2 8`, the mark and its number name the board.
    let names_a_board = match &tokens[..] {
        [hash, number, rest @ ..] if mark == 0 => {
            hash.end() == number.column && number.number().is_some() && is_whole_board(rest)
        }
        _ => false,
    };
    if names_a_board {
        tokens.drain(..2);
    } else if is_part_of_a_board(&as_board, mark, neighbours) {
        *tokens = as_board;
    } else {
        line.end = tokens[mark].column;
        line.comment = tokens.split_off(mark);
    }
}

/// Whether a comment mark is really a cell or the end of a row, as in `7 # 6`.
fn is_part_of_a_board(tokens: &[Token], mark: usize, neighbours: [usize; 2]) -> bool {
    let (before, after) = (&tokens[..mark], &tokens[mark + 1..]);
    if after.iter().any(|token| matches!(token.kind, Kind::Word | Kind::Link)) {
        return false;
    }
    let repeats_a_tile = |cell: &Token| {
        cell.number().is_some() && before.iter().take(64).any(|t| t.kind == cell.kind)
    };
    if cells(after).take(64).any(repeats_a_tile) {
        return false;
    }
    let (cells_before, all_cells) = (cells(before).count(), cells(tokens).count());
    if cells_before == 0 && cells(after).any(Token::is_blank) {
        return false;
    }
    if all_cells > 1 && neighbours.contains(&all_cells) {
        return true;
    }
    if cells_before == 0 {
        return is_whole_board(tokens);
    }
    let continues_a_row = before.last().is_some_and(|last| last.is_separator("/;"));
    let follows_a_row = neighbours.contains(&cells_before);
    all_cells >= 4 && !follows_a_row && (continues_a_row || !is_whole_board(before))
}

/// Whether the tokens are a whole board that is larger than 2x2.
fn is_whole_board(tokens: &[Token]) -> bool {
    if cells(tokens).any(|cell| cell.kind == Kind::Packed) {
        return true;
    }
    let groups = groups::split(tokens, groups::delimiter([tokens]));
    let rows: Vec<_> = groups.into_iter().map(|group| group.cells).collect();
    let count = cells(tokens).count();
    let is_list = rows.len() == 1 && count >= 9 && cells(tokens).any(Token::is_blank);
    is_list || (count >= 6 && rows::is_sure(&rows::parse(rows, Spelling::default())))
}

/// Drops the `1.`, `2)` or `a)` that numbers a line.
fn drop_numbering(tokens: &mut Vec<Token>) {
    match &tokens[..] {
        [first, close, _, ..] if first.is_cell() && close.is_separator(")") => {
            drop(tokens.drain(..2))
        }
        // Drop `1.` unless the next number ends with a full stop too, as in NumPy's `4. 1. 3.`
        [first, next, ..]
            if first.number().is_some()
                && first.text.ends_with('.')
                && !next.text.ends_with('.')
                && !next.is_separator(",;") =>
        {
            tokens.remove(0);
        }
        _ => {}
    }
}

/// Reclassifies as words the single letters that are not tiles: the `a` of `I have a 4 1 3…`, the
/// `B` of `Puzzle B`, the `g` of `g=3`, and a line of moves such as `R D R`.
fn read_letters_in_prose_as_words(tokens: &mut [Token]) {
    let is_letter = |token: &Token| matches!(token.kind, Kind::Letter(_));
    if !tokens.iter().any(is_letter) {
        return;
    }
    let is_direction = |cell: &Token| matches!(cell.kind, Kind::Letter(b'u' | b'd' | b'l' | b'r'));
    let are_moves = cells(tokens).all(is_direction);
    let is_alone = cells(tokens).count() == 1;
    let mut are_words = Vec::new();
    for (index, token) in tokens.iter().enumerate().filter(|(_, token)| is_letter(token)) {
        let (before, after) = (index.checked_sub(1).map(|i| &tokens[i]), tokens.get(index + 1));
        let is_name = after.is_some_and(|next| {
            next.is_separator(":=") || (next.is_separator("(") && next.column == token.end())
        });
        // The `b` of an unpacked `b12 345 678` touches the next tile.
        let touches_a_cell = after.is_some_and(|next| next.is_cell() && next.column == token.end());
        let is_beside_a_word =
            !touches_a_cell && [before, after].into_iter().flatten().any(|t| t.kind == Kind::Word);
        if are_moves || is_name || ((is_beside_a_word || is_alone) && !token.is_blank()) {
            are_words.push(index);
        }
    }
    for index in are_words {
        tokens[index].kind = Kind::Word;
    }
}

/// Turns a single word in the middle of a row into a cell, as in `4 ok 6`, so that it is reported
/// as a mistyped tile and the row is not taken for a sentence.
fn read_word_in_a_row_as_a_cell(tokens: &mut [Token]) {
    let words = tokens.iter().filter(|token| token.kind == Kind::Word).count();
    if words == 0 {
        return;
    }
    for pair in runs(tokens).windows(2) {
        let [left, right] = [pair[0].clone(), pair[1].clone()];
        let is_one_word = right.start == left.end + 1 && tokens[left.end].kind == Kind::Word;
        let counts = [&left, &right].map(|run| cells(&tokens[run.clone()]).count());
        let is_a_joint = matches!(tokens[left.end].text, "of" | "by" | "to" | "and" | "or" | "乘");
        // A title can also have a word between numbers: `15 Puzzle 2`, `3 May 2024`.
        let is_title = phrase::is_neutral(tokens[left.end].text)
            || cells(&tokens[left.start..right.end]).any(|cell| cell.number() > Some(1024));
        if is_one_word
            && !is_title
            && !is_a_joint
            && counts[0] + counts[1] >= 2 * words
            && !is_whole_board(&tokens[left.clone()])
            && !is_whole_board(&tokens[right])
        {
            tokens[left.end].kind = Kind::Unknown;
        }
    }
}

/// Returns the range of each run in the tokens. Words, links, `:` and `=` end a run.
fn runs(tokens: &[Token]) -> Vec<Range<usize>> {
    let is_text =
        |token: &Token| matches!(token.kind, Kind::Word | Kind::Link) || token.is_separator(":=");
    let mut runs = Vec::new();
    let mut start = 0;
    for run in tokens.split(is_text) {
        if cells(run).next().is_some() {
            runs.push(start..start + run.len());
        }
        start += run.len() + 1;
    }
    runs
}
