//! Streams the boards out of files, an argument or standard input.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::iter;
use std::path::PathBuf;

use slidepath::answer::Problem;
use slidepath::notation::{BoardReader, Reading};
use slidepath::picture::{Clues, Faces, Raster, read_picture};
use slidepath::{Goal, ReadError, Size};

use crate::picture;

const BUFFER: usize = 1 << 14;

type Bytes = BufReader<Box<dyn Read>>;

/// A problem, or the reason why there is none.
type Found = Result<Problem, String>;

pub enum Source {
    File(PathBuf),
    Text(String),
    StandardInput,
}

impl Source {
    /// The bytes, with the first of them already in the buffer.
    fn open(&self) -> io::Result<Bytes> {
        let bytes: Box<dyn Read> = match self {
            Source::File(path) => Box::new(File::open(path)?),
            Source::Text(text) => Box::new(Cursor::new(text.clone())),
            Source::StandardInput => Box::new(io::stdin()),
        };
        let mut bytes = BufReader::with_capacity(BUFFER, bytes);
        bytes.fill_buf()?;
        Ok(bytes)
    }

    fn name(&self) -> String {
        match self {
            Source::File(path) => path.display().to_string(),
            Source::Text(_) => "--board".into(),
            Source::StandardInput => "standard input".into(),
        }
    }

    fn is_picture(&self, start: &[u8]) -> bool {
        picture::begins_one(start) || matches!(self, Source::File(path) if picture::names_one(path))
    }
}

/// The options that bear on reading.
pub struct Reader {
    pub size: Option<Size>,
    pub goal: Option<Goal>,
    pub finished: Option<Raster>,
}

impl Reader {
    /// `named` puts the source's name before the faults of a text.
    pub fn problems(&self, source: &Source, named: bool) -> Box<dyn Iterator<Item = Found> + '_> {
        let name = source.name();
        let place = if named { format!("{name}: ") } else { String::new() };
        match source.open() {
            Err(error) => Box::new(iter::once(Err(format!("cannot read {name}: {error}")))),
            Ok(bytes) if source.is_picture(bytes.buffer()) => Box::new(iter::once(
                self.picture(bytes).map_err(|error| format!("{name}: {error}")),
            )),
            Ok(bytes) => Box::new(self.readings(bytes).map(move |reading| {
                let reading = reading.map_err(|error| format!("cannot read {name}: {error}"))?;
                let reading = reading.map_err(|error| format!("{place}{error}"))?;
                Problem::from_text(reading, self.goal.as_ref()).map_err(|error| error.to_string())
            })),
        }
    }

    fn readings(
        &self,
        mut bytes: Bytes,
    ) -> impl Iterator<Item = io::Result<Result<Reading, ReadError>>> + use<> {
        let mut open = Some(BoardReader::new(self.size));
        iter::from_fn(move || {
            let mut reader = open.take()?;
            let readings = match bytes.fill_buf() {
                Err(error) => return Some(vec![Err(error)]),
                Ok([]) => reader.finish(),
                Ok(chunk) => {
                    let (length, readings) =
                        (chunk.len(), reader.push(chunk, chunk.len() == BUFFER));
                    bytes.consume(length);
                    open = Some(reader);
                    readings
                }
            };
            Some(readings.into_iter().map(Ok).collect())
        })
        .flatten()
    }

    fn picture(&self, bytes: Bytes) -> Result<Problem, picture::Fault> {
        let (raster, mut clues) = (picture::decode(bytes)?, Clues::default());
        (clues.size, clues.finished) = (self.size, self.finished.as_ref());
        let mut reading = read_picture(&raster, &clues)?;
        if let (Faces::Pieces, Some(goal)) = (reading.faces, &self.goal) {
            // The goal tells where the blank belongs, but only once the size is known.
            let expected = goal.board(reading.board.size())?;
            clues.expected = Some(&expected);
            reading = read_picture(&raster, &clues)?;
        }
        Ok(Problem::from_picture(reading, self.goal.as_ref())?)
    }
}
