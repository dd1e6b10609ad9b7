//! Bytes to text, for every command.

use std::io::{self, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

const CHUNK: usize = 1 << 14;

/// The text as it arrives. It is UTF-8, unless a byte order mark says UTF-16.
pub fn chunks(bytes: impl Read) -> impl Iterator<Item = io::Result<String>> {
    let mut builder = DecodeReaderBytesBuilder::new();
    let mut text = builder.encoding(Some(encoding_rs::UTF_8)).bom_override(true).build(bytes);
    let mut buffer = vec![0; CHUNK];
    std::iter::from_fn(move || match text.read(&mut buffer) {
        Ok(0) => None,
        read => Some(read.map(|length| String::from_utf8_lossy(&buffer[..length]).into_owned())),
    })
}
