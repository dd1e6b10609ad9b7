//! Replaces the characters that keyboards, word processors and spreadsheets substitute for ASCII,
//! so that the lexer has to know only one spelling of each digit and separator.

use std::borrow::Cow;

/// Returns the line with ASCII in place of look-alike characters, and without invisible ones.
pub fn normalise(line: &str) -> String {
    let line = without_colours(line);
    let line: String =
        if line.is_ascii() { line.into() } else { line.chars().filter_map(to_ascii).collect() };
    if has_decimal_commas(&line) { line.replace(',', ".") } else { line }
}

/// Removes a terminal's colour codes, such as `ESC[1m`, whose numbers would be read as tiles.
pub fn without_colours(text: &str) -> Cow<'_, str> {
    if !text.contains('\u{1b}') {
        return Cow::Borrowed(text);
    }
    let mut parts = text.split("\u{1b}[");
    let mut plain = parts.next().unwrap_or_default().to_string();
    for part in parts {
        let after_numbers = part.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
        plain.push_str(after_numbers.strip_prefix('m').unwrap_or(part));
    }
    Cow::Owned(plain)
}

fn to_ascii(character: char) -> Option<char> {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    let ascii = match character {
        '\t' => '\t',
        // The soft hyphen, zero-width characters, direction marks, emoji modifiers and the BOM.
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => return None,
        '\u{2060}'..='\u{2069}' | '\u{20e3}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' => return None,
        '！'..='～' => char::from_u32(u32::from(character) - FULL_WIDTH_OFFSET)?,
        '٠'..='٩' | '۰'..='۹' => char::from_digit(u32::from(character) % 16, 10)?,
        '、' | '،' => ',',
        '。' => '.',
        '【' | '「' => '[',
        '】' | '」' => ']',
        '×' => 'x',
        '‐'..='―' | '−' => '-',
        '‘'..='‟' | '«' | '»' => '"',
        // The characters that boxes are drawn with.
        '─'..='╿' | '¦' => '|',
        _ if character.is_whitespace() => ' ',
        _ => character,
    };
    Some(ascii)
}

/// Whether the line is like `4,0;1,0;3,0`, which is how European spreadsheets write `4.0;1.0;3.0`.
fn has_decimal_commas(line: &str) -> bool {
    if !line.contains(",0") {
        return false;
    }
    let mut fields = 0;
    for field in line.split([';', '\t']).map(|field| field.trim_matches([' ', '"'])) {
        match field.split_once(',') {
            Some((_, "0" | "00")) => fields += 1,
            _ if field.is_empty() => {}
            _ => return false,
        }
    }
    fields > 1
}

/// Whether people use this character for the blank: punctuation, shapes, emoji and a few letters.
pub fn is_mark(character: char) -> bool {
    character.is_ascii_punctuation()
        || matches!(character, '·' | '•' | '∅' | 'Ø' | 'ø' | '空' | '口')
        || matches!(character, '■'..='➿' | '⬀'..='⯿' | '\u{1f300}'..)
}

/// Whether this is a Chinese character that is part of a word.
pub fn is_chinese(character: char) -> bool {
    ('一'..='鿿').contains(&character) && !is_mark(character)
}
