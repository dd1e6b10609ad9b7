//! Decodes the bytes of an input as text, for every command.

use std::io::{self, Read};
use std::iter;

const CHUNK_BYTES: usize = 1 << 14;

/// Returns the text in chunks, each as soon as its bytes arrive, so that a program can talk to us
/// through a pipe. No chunk is empty, and a character is never split between two.
///
/// The bytes are UTF-8, unless a byte order mark says UTF-16. Invalid bytes become U+FFFD.
pub fn chunks(mut bytes: impl Read) -> impl Iterator<Item = io::Result<String>> {
    let mut decoder = encoding_rs::UTF_8.new_decoder();
    let mut buffer = vec![0; CHUNK_BYTES];
    let mut has_ended = false;
    iter::from_fn(move || {
        while !has_ended {
            let length = match bytes.read(&mut buffer) {
                Ok(length) => length,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                Err(error) => {
                    has_ended = true;
                    return Some(Err(error));
                }
            };
            has_ended = length == 0;
            // With room for the worst case, one call consumes all of the bytes.
            let room = decoder.max_utf8_buffer_length(length).expect("a chunk is small");
            let mut text = String::with_capacity(room);
            let _ = decoder.decode_to_string(&buffer[..length], &mut text, has_ended);
            if !text.is_empty() {
                return Some(Ok(text));
            }
        }
        None
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn decode(bytes: impl Read) -> String {
        chunks(bytes).map(Result::unwrap).collect()
    }

    #[test]
    fn the_text_is_the_same_wherever_the_bytes_are_split() {
        let text = "1 2│3 0 → 😀\n";
        let marked = format!("\u{feff}{text}");
        let little_endian = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big_endian = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
        let encodings: [Vec<u8>; 4] = [text.into(), marked.into(), little_endian, big_endian];
        for bytes in encodings {
            for split in 0..bytes.len() {
                let (first, second) = bytes.split_at(split);
                assert_eq!(decode(first.chain(second)), text, "{bytes:?} at {split}");
            }
        }
    }

    #[test]
    fn a_character_survives_the_end_of_a_full_chunk() {
        let text = "→".repeat(CHUNK_BYTES);
        assert_eq!(decode(text.as_bytes()), text);
    }

    #[test]
    fn invalid_and_unfinished_characters_are_replaced() {
        assert_eq!(decode(&b"1\xff2\xe2\x86"[..]), "1\u{fffd}2\u{fffd}");
    }

    #[test]
    fn even_one_byte_is_delivered_without_waiting_for_more() {
        let (first, mut second) = (&b"1"[..], &b"2"[..]);
        assert_eq!(chunks(first.chain(&mut second)).next().unwrap().unwrap(), "1");
        assert_eq!(second, b"2");
    }
}
