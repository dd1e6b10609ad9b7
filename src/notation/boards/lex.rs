//! Cuts a line into tokens, and leaves out its comment.

use super::token::{Kind, Token, is_mark, tiles};

pub const BRACKETS: &str = "()[]{}<>";
const SEPARATORS: &str = ",;|/\t:=&()[]{}<>";

/// `#`, `%` and `//` begin a comment, unless they make sense as the blank, as the number of a flat
/// list, or as the end of a row.
pub fn without_comment<'a>(text: &'a str, tokens: &[Token]) -> &'a str {
    let Some(start) = ["#", "%", "//"].iter().filter_map(|mark| text.find(mark)).min() else {
        return text;
    };
    let (column, all) = (text[..start].chars().count(), tiles(tokens).collect::<Vec<_>>());
    let before = all.partition_point(|token| token.end() <= column);
    let is_distinct = |n: usize| all[..n].iter().all(|other| other.text != all[n].text);
    let makes_sense = match all.get(before).filter(|token| token.column <= column) {
        None => all.len() > before && all.len().is_multiple_of(before),
        Some(mark) if mark.kind == Kind::Blank => all.iter().all(|token| token.number() != Some(0)),
        Some(_) if before == 0 && all.len() > 9 => true,
        Some(_) => all.iter().all(|token| token.text.len() > 2),
    };
    let is_wordless = tokens.iter().all(|token| token.kind != Kind::Word);
    let is_meant = makes_sense && is_wordless && (0..all.len().min(64)).all(is_distinct);
    if is_meant { text } else { &text[..start] }
}

pub fn lex(text: &str, line: usize) -> Vec<Token> {
    let (mut tokens, mut start, mut in_chinese) = (Vec::new(), (0, 0), false);
    for (column, (index, symbol)) in text.char_indices().chain([(text.len(), ' ')]).enumerate() {
        let separates = !symbol.is_alphanumeric() && SEPARATORS.contains(symbol);
        let is_between = separates || matches!(symbol, ' ' | '"' | '\'' | '`');
        // Chinese has no spaces to set a number apart.
        let is_chinese = ('一'..='鿿').contains(&symbol) && !is_mark(symbol);
        if std::mem::replace(&mut in_chinese, is_chinese) != is_chinese || is_between {
            push_chunk(&mut tokens, &text[start.0..index], line, start.1);
            start = if is_between { (index + 1, column + 1) } else { (index, column) };
        }
        if separates {
            let token = Token { kind: Kind::Separator(symbol), text: String::new(), line, column };
            push_separator(&mut tokens, token, &text[..index], &text[index + 1..]);
        }
    }
    tokens
}

/// A separator tells more about what came before it: a name, an hour, or one cell, as in `[]` and `int64(4)`.
fn push_separator(tokens: &mut Vec<Token>, separator: Token, before: &str, rest: &str) {
    let is_hour = separator.is_one_of(":") && rest.starts_with(|next: char| next.is_ascii_digit());
    let ends_a_name = || match separator.is_one_of("[(") {
        true => before.ends_with(char::is_alphabetic),
        false => separator.is_one_of(":=") && !before.trim_end().ends_with([']', ')']),
    };
    match &mut tokens[..] {
        [.., name] if matches!(name.kind, Kind::Letter(_)) && ends_a_name() => {
            name.kind = Kind::Word
        }
        [.., hour] if is_hour && hour.is_tile() => hour.kind = Kind::Word,
        [.., open] if open.is_one_of("[(") && separator.is_one_of("])") => {
            return open.kind = Kind::Gap;
        }
        [.., open, cell]
            if open.is_one_of("([{<") && cell.is_tile() && separator.is_one_of(")]}>") =>
        {
            let (cell, open) = tokens.pop().zip(tokens.pop()).expect("they were matched");
            tokens.pop_if(|name| {
                name.kind == Kind::Word && name.end() == open.column && open.is_one_of("(")
            });
            return tokens.push(cell);
        }
        _ => {}
    }
    tokens.push(separator);
}

/// Hyphens may separate tiles (`4-1-3`), or be a packed blank (`4137-6528`). Stops, underscores and
/// plus signs separate too, where there are several. LaTeX's commands and Markdown's bold are dropped.
fn push_chunk(tokens: &mut Vec<Token>, chunk: &str, line: usize, mut column: usize) {
    let whole = token(chunk, line, column);
    let ends_a_statement = chunk == "." && tokens.last().is_some_and(|last| last.is_one_of("])"));
    if chunk.is_empty() || ends_a_statement || (whole.kind == Kind::Word && chunk.starts_with('\\'))
    {
        return;
    }
    if whole.kind != Kind::Packed && whole.kind != Kind::Word {
        return tokens.push(whole);
    }
    if chunk.starts_with("**") && chunk.ends_with("**") {
        return push_chunk(tokens, chunk.trim_matches('*'), line, column + 2);
    }
    let joins =
        |&joint: &char| chunk.split(joint).filter(|part| part.parse::<u32>().is_ok()).count() > 2;
    let part = |text: &str| {
        column += text.chars().count() + 1;
        token(text, line, column - text.chars().count() - 1)
    };
    let mut parts: Vec<_> =
        chunk.split(['.', '_', '+'].into_iter().find(joins).unwrap_or('-')).map(part).collect();
    let is_cell = |part: &Token| (1..=2).contains(&part.text.len()) || part.kind == Kind::Blank;
    if parts.iter().any(|part| part.kind == Kind::Word)
        || (parts.len() < 3 && !parts.iter().all(is_cell))
    {
        return tokens.push(whole);
    }
    // A hyphen between two hyphens leaves two empty parts, but is one cell.
    parts.dedup_by(|a, b| a.kind == Kind::Gap && b.kind == Kind::Gap);
    tokens.extend(parts);
}

/// Reads `12.0` and `1.200e+01` too. A bare `1e2` is more likely a typo, or hexadecimal.
fn token(text: &str, line: usize, column: usize) -> Token {
    let token = Token::new(text, line, column);
    let is_decimal = matches!(token.kind, Kind::Packed)
        && text.starts_with(|first: char| first.is_ascii_digit())
        && text.contains(['e', 'E']) == text.contains('+');
    match is_decimal.then(|| text.trim_end_matches('.').parse::<f64>()) {
        Some(Ok(number)) if number == f64::from(number as u32) => {
            Token { kind: Kind::Number(number as u32), ..token }
        }
        _ => token,
    }
}
