//! Recognises a link to a puzzle in a text, without parsing it. [`link`](super::link) parses links.

/// If a word is a link to a puzzle, returns its `key=value` part. The word may be a full URL, a
/// fragment, or the keys alone. Punctuation from a surrounding sentence or Markdown is stripped.
pub(super) fn find_link(word: &str) -> Option<&str> {
    let query = word.split_once('?').filter(|(address, _)| !address.contains('='));
    let keys = match word.split_once('#').or(query) {
        Some((_, keys)) => keys,
        None => word,
    };
    let is_link = keys.split('&').any(|pair| {
        let value =
            ["board=", "board%3D", "board%3d"].iter().find_map(|key| pair.strip_prefix(key));
        // Do not mistake code for a link: there, `board=` is followed by a bracket, a quote or a
        // name.
        value.is_some_and(|value| {
            keys.len() < word.len()
                || value.starts_with(|c: char| c.is_ascii_digit() || c == '_')
                || (value.contains(',') && keys.contains("&goal="))
        })
    });
    let end = keys.find(['"', '\'', '<', '>', ')', ']', '`']).unwrap_or(keys.len());
    // Keep a final `,?`: that `?` is the goal's last cell, not the end of a question.
    if keys[..end].ends_with(",?") {
        return is_link.then(|| &keys[..end]);
    }
    is_link.then(|| keys[..end].trim_end_matches(['.', ',', ';', '!', '?']))
}
