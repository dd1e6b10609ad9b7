//! Tells a packed board such as `413706528` from a word or a number, by its characters alone.

/// The most cells that digits and letters can name.
pub const MOST_CELLS: usize = 36;

/// Whether a text is a packed board, perhaps with one mistake in it, and not a word or a figure.
///
/// The tiles of a board are all different and run from the lowest value up, which is rare in a
/// word or in a count such as `276361933`.
pub fn looks_like_a_board(text: &str) -> bool {
    let text = tiles_of(text);
    let length = text.chars().count();
    if !(6..=MOST_CELLS).contains(&length) {
        return false;
    }
    let digits = text.bytes().filter(u8::is_ascii_digit).count();
    let letters = text.bytes().filter(u8::is_ascii_alphabetic).count();
    let letters_alone = digits <= 1;
    if letters_alone && letters == length && !text.contains(['x', 'X']) {
        return false;
    }

    let mut seen = [false; MOST_CELLS + 1];
    let mut fitting = 0;
    for character in text.chars() {
        let value = match character.to_digit(36) {
            Some(value) if letters_alone => value.saturating_sub(9) as usize,
            Some(value) => value as usize,
            None => 0,
        };
        // Count a value that is too high as the blank, since it may be a letter such as `x`.
        let value = if value <= length { value } else { 0 };
        if !std::mem::replace(&mut seen[value], true) {
            fitting += 1;
        }
    }
    let mistakes_allowed = if length >= 8 + usize::from(letters_alone) { 1 } else { 0 };
    fitting + mistakes_allowed >= length
}

/// Strips the `0x` of a hexadecimal literal, and the full stop of a sentence.
pub fn tiles_of(text: &str) -> &str {
    let text = text.strip_prefix("0x").filter(|rest| rest.len() >= 9).unwrap_or(text);
    // Final punctuation may be the blank, so strip it only if the board already has a 0.
    text.strip_suffix(['.', '?', '!']).filter(|rest| rest.contains('0')).unwrap_or(text)
}
