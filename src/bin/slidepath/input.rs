//! Streams the boards out of files, an argument or standard input.

use std::fs::File;
use std::io::{self, Cursor, Read};
use std::iter;
use std::path::PathBuf;

use slidepath::Size;
use slidepath::notation::{BoardReader, Reading};

pub enum Source {
    File(PathBuf),
    Text(String),
    StandardInput,
}

impl Source {
    fn open(&self) -> io::Result<Box<dyn Read>> {
        Ok(match self {
            Source::File(path) => Box::new(File::open(path)?),
            Source::Text(text) => Box::new(Cursor::new(text.clone())),
            Source::StandardInput => Box::new(io::stdin()),
        })
    }

    fn name(&self) -> String {
        match self {
            Source::File(path) => path.display().to_string(),
            Source::Text(_) => "--board".into(),
            Source::StandardInput => "standard input".into(),
        }
    }

    /// Each item is a board, or the reason why there is none.
    /// `named` puts the source's name before such reasons.
    pub fn boards(
        self,
        size: Option<Size>,
        named: bool,
    ) -> impl Iterator<Item = Result<Reading, String>> {
        let place = if named { format!("{}: ", self.name()) } else { String::new() };
        let mut open = Some((self.open(), BoardReader::new(size)));
        let mut buffer = vec![0; 1 << 14];
        iter::from_fn(move || {
            let (bytes, mut reader) = open.take()?;
            let read = bytes.and_then(|mut bytes| Ok((bytes.read(&mut buffer)?, bytes)));
            let boards = match read {
                Err(error) => {
                    return Some(vec![Err(format!("cannot read {}: {error}", self.name()))]);
                }
                Ok((0, _)) => reader.finish(),
                Ok((length, bytes)) => {
                    let boards = reader.push(&buffer[..length], length == buffer.len());
                    open = Some((Ok(bytes), reader));
                    boards
                }
            };
            let locate = |error| format!("{place}{error}");
            Some(boards.into_iter().map(|board| board.map_err(locate)).collect())
        })
        .flatten()
    }
}
