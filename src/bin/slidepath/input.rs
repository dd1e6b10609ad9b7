//! Streams the boards out of files, an argument or standard input.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::path::PathBuf;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use slidepath::answer::Problem;
use slidepath::notation::{BoardReader, Reading};
use slidepath::picture::{Clues, Faces, Raster, read_picture};
use slidepath::{Goal, ReadError, Size};

use crate::{picture, text};

/// A writer that is silent for this long may be waiting for an answer.
const SILENCE: Duration = Duration::from_millis(50);

/// Reading has no deep recursion, and a small stack leaves the memory to the searches.
pub const READER_STACK: usize = 256 << 10;

type Bytes = BufReader<Box<dyn Read + Send>>;

/// A problem, or the reason why there is none.
pub type Found = Result<Problem, String>;

pub enum Source {
    File(PathBuf),
    Text(String),
    StandardInput,
}

impl Source {
    /// The bytes, with the first of them already in the buffer.
    fn open(&self) -> io::Result<Bytes> {
        let bytes: Box<dyn Read + Send> = match self {
            Source::File(path) => Box::new(File::open(path)?),
            Source::Text(text) => Box::new(Cursor::new(text.clone())),
            Source::StandardInput => Box::new(io::stdin()),
        };
        let mut bytes = BufReader::new(bytes);
        bytes.fill_buf()?;
        Ok(bytes)
    }

    pub fn name(&self) -> String {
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
    pub goals_alternate: bool,
    pub finished: Option<Raster>,
}

impl Reader {
    /// Gives the problems to `take`, some at a time, for as long as it wants more.
    /// `named` puts the source's name before the faults of a text.
    pub fn read(
        &self,
        source: &Source,
        named: bool,
        take: &mut impl FnMut(Vec<Found>) -> bool,
    ) -> bool {
        let name = source.name();
        let place = if named { format!("{name}: ") } else { String::new() };
        let pose = |reading: Result<Reading, ReadError>| {
            let reading = reading.map_err(|error| format!("{place}{error}"))?;
            Problem::from_text(reading, self.goal.as_ref()).map_err(|error| error.to_string())
        };
        let read = source.open().and_then(|bytes| match source.is_picture(bytes.buffer()) {
            true => Ok(take(vec![self.picture(bytes).map_err(|error| format!("{name}: {error}"))])),
            false => self.text(bytes, |readings| take(readings.into_iter().map(pose).collect())),
        });
        read.unwrap_or_else(|error| take(vec![Err(format!("cannot read {name}: {error}"))]))
    }

    /// The bytes are awaited on a thread of their own, so that a silence can be noticed.
    fn text(
        &self,
        bytes: Bytes,
        mut take: impl FnMut(Vec<Result<Reading, ReadError>>) -> bool,
    ) -> io::Result<bool> {
        let (sender, chunks) = mpsc::sync_channel(2);
        let send = move || text::chunks(bytes).try_for_each(|chunk| sender.send(chunk));
        let sending = thread::Builder::new().stack_size(READER_STACK).spawn(send)?;
        let reader = BoardReader::new(self.size);
        let mut reader = if self.goals_alternate { reader.with_alternate_goals() } else { reader };
        loop {
            let readings = match chunks.recv_timeout(SILENCE) {
                Ok(chunk) => reader.push(&chunk?),
                Err(RecvTimeoutError::Timeout) => reader.pause(),
                Err(RecvTimeoutError::Disconnected) => {
                    // A panic disconnects the channel too, and is not the end of the text.
                    let _ = sending.join().map_err(|_| io::Error::other("an internal error"))?;
                    return Ok(take(reader.finish()));
                }
            };
            if !take(readings) {
                return Ok(false);
            }
        }
    }

    fn picture(&self, bytes: Bytes) -> Result<Problem, picture::Fault> {
        let (raster, mut clues) =
            (picture::decode(bytes, self.finished.is_some())?, Clues::default());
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
