//! Undoes what keyboards and programs do to a text, before any of it is read.

/// Replaced in this order.
const RESPELLINGS: [(&str, &str); 12] = [
    ("\\n", "/"),
    ("\\\\", "/"),
    (" \\ ", " / "),
    ("#N/A", "NA"),
    ("N/A", "NA"),
    ("n/a", "NA"),
    ("-->", "   "),
    ("->", "  "),
    ("=>", "  "),
    ("→", " "),
    ("\\_", "_"),
    (" \"\" ", " [] "),
];

/// Folds look-alikes into ASCII, and drops what cannot be seen. Dropping NUL and taking U+FFFD as
/// a space make UTF-16, UTF-32 and Latin-1 readable even when they were decoded as UTF-8.
pub fn character(character: char) -> Option<char> {
    Some(match character {
        '\t' | '\n' | '\r' | ' '..='~' => character,
        '\u{2028}' | '\u{2029}' | '\u{85}' | '\x0b' | '\x0c' => '\n',
        '\0'..='\x1f' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => {
            return None;
        }
        '\u{2060}'..='\u{2069}' | '\u{20e3}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' => return None,
        '！'..='～' => char::from((u32::from(character) - 0xfee0) as u8),
        '٠'..='٩' | '۰'..='۹' => char::from(b'0' + character as u8 % 16),
        '、' | '،' => ',',
        '。' => '.',
        '【' | '「' => '[',
        '】' | '」' => ']',
        '×' => 'x',
        '‐'..='―' | '−' => '-',
        '‘'..='‟' | '«' | '»' => '"',
        '─'..='╿' | '¦' => '|',
        _ if character.is_whitespace() || character == '\u{fffd}' => ' ',
        _ => character,
    })
}

/// The line without decimal commas, a block comment, escapes, arrows and LaTeX's dollars.
pub fn line(mut text: String) -> String {
    let cells = text.split([';', '\t']).map(|cell| cell.trim_matches([' ', '"']));
    let mut cells = cells.filter(|cell| !cell.is_empty());
    let is_decimal = |cell: &str| matches!(cell.split_once(','), Some((_, "0" | "00")));
    if cells.clone().count() > 1 && cells.all(is_decimal) {
        text = text.replace(',', ".");
    }
    if !text.contains(['\\', '*', 'N', 'n', '>', '→', '"']) {
        return text;
    }
    if let Some(((before, _), (_, after))) = text.split_once("/*").zip(text.rsplit_once("*/")) {
        text = format!("{before} {after}");
    }
    let text = if text.contains('\\') { text.replace('$', " ") } else { text };
    RESPELLINGS.iter().fold(text, |text, (from, to)| text.replace(from, to))
}
