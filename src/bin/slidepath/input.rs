//! Reads puzzles from files, arguments or standard input, whether they hold text or a picture.
//!
//! Text is parsed as it arrives, so that a long batch needs little memory and a pipe gets its
//! answers promptly.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::path::{Path, PathBuf};

use slidepath::ReadError;
use slidepath::answer::Refusal;
use slidepath::notation::{Doubt, Format, ReadErrorKind, ReadOptions, Reader, Request};
use slidepath::picture::{
    Clues, Doubt as PictureDoubt, Faces, PictureError, PictureReading, Raster, read_picture,
};

use crate::{picture, text};

/// The stack size of the reading thread. Parsing has no deep recursion, and a small stack leaves
/// more of a limited address space to the searches.
pub const READER_STACK: usize = 256 << 10;

/// How many bytes at the start of a file are enough to recognise any picture format.
const SIGNATURE_BYTES: u64 = 16;

type Bytes = BufReader<Box<dyn Read + Send>>;

/// One record of the input: a puzzle, or the reason why it was refused.
pub type Found = Result<Request, Refusal>;

/// Where input comes from.
pub enum Source {
    File(PathBuf),
    /// The value of `--board`.
    Text(String),
    /// A board that was given in place of a file.
    Argument(String),
    StandardInput,
}

impl Source {
    /// The file of this name, or standard input for `-`.
    pub fn named(path: &Path) -> Source {
        if path.as_os_str() == "-" { Source::StandardInput } else { Source::File(path.into()) }
    }

    /// Opens the source, and waits until the buffer holds `least` bytes or all that there are.
    fn open(&self, least: u64) -> io::Result<Bytes> {
        let mut source: Box<dyn Read + Send> = match self {
            Source::File(path) => Box::new(File::open(path)?),
            Source::Text(text) | Source::Argument(text) => Box::new(Cursor::new(text.clone())),
            Source::StandardInput => Box::new(io::stdin()),
        };
        let mut start = Vec::new();
        source.by_ref().take(least).read_to_end(&mut start)?;
        let mut bytes =
            BufReader::new(Box::new(Cursor::new(start).chain(source)) as Box<dyn Read + Send>);
        bytes.fill_buf()?;
        Ok(bytes)
    }

    /// Returns the source's name for error messages.
    pub fn name(&self) -> String {
        match self {
            Source::File(path) => path.display().to_string(),
            Source::Text(_) => "--board".into(),
            Source::Argument(text) => format!("“{}”", text.escape_debug()),
            Source::StandardInput => "standard input".into(),
        }
    }

    /// Whether the source is a picture, going by its first bytes or its file extension.
    fn is_picture(&self, start: &[u8]) -> bool {
        picture::begins_one(start) || matches!(self, Source::File(path) if picture::names_one(path))
    }
}

/// Reads the sources of `solve` and `check`.
pub struct Input {
    pub options: ReadOptions,
    /// The picture given with `--finished`.
    pub finished: Option<Raster>,
}

impl Input {
    /// Reads a source, and passes its records to `take` in batches, until `take` returns false.
    /// Returns whether `take` still wants more. Errors reach `take` as refusals, prefixed with the
    /// source's name if `is_one_of_many` is set.
    pub fn read(
        &self,
        source: &Source,
        is_one_of_many: bool,
        take: &mut impl FnMut(Vec<Found>) -> bool,
    ) -> bool {
        match self.try_read(source, is_one_of_many, take) {
            Ok(wants_more) => wants_more,
            Err(error) => {
                take(vec![Err(Refusal::new(format!("cannot read {}: {error}", source.name())))])
            }
        }
    }

    /// Like `read`, but returns I/O errors.
    fn try_read(
        &self,
        source: &Source,
        is_one_of_many: bool,
        take: &mut impl FnMut(Vec<Found>) -> bool,
    ) -> io::Result<bool> {
        let name = source.name();
        // A pipe may deliver a picture's signature in pieces, so wait for all of it. Line-based
        // formats skip the wait, since a program may send one short line and expect an answer.
        let is_conversation = matches!(self.options.format, Format::Lines | Format::Json);
        let bytes = source.open(if is_conversation { 0 } else { SIGNATURE_BYTES })?;
        if source.is_picture(bytes.buffer()) {
            let found = self.picture(bytes).map_err(|refusal| with_place(refusal, &name));
            return Ok(take(vec![found]));
        }

        let explain = |error: ReadError| match error.kind() {
            ReadErrorKind::NotText => {
                Refusal::new(format!("{name} is neither text in UTF-8 or UTF-16, nor a picture"))
            }
            _ if is_one_of_many => with_place(refusal_of(error), &name),
            _ => refusal_of(error),
        };
        let mut is_empty = true;
        let wants_more = self.text(bytes, |results| {
            is_empty &= results.is_empty();
            take(results.into_iter().map(|result| result.map_err(explain)).collect())
        })?;
        if wants_more && is_empty {
            return Ok(take(vec![Err(Refusal::new(format!("{name} holds no board")))]));
        }
        Ok(wants_more)
    }

    /// Parses text chunk by chunk, and passes each chunk's records to `take`. Returns whether
    /// `take` still wants more.
    fn text(
        &self,
        bytes: Bytes,
        mut take: impl FnMut(Vec<Result<Request, ReadError>>) -> bool,
    ) -> io::Result<bool> {
        let mut reader = Reader::new(self.options.clone());
        for chunk in text::chunks(bytes) {
            if !take(reader.push(&chunk?)) {
                return Ok(false);
            }
            if reader.has_stopped() {
                break;
            }
        }
        Ok(take(reader.finish()))
    }

    /// Reads the puzzle in a picture. A refusal for doubt also says which options would settle it.
    fn picture(&self, bytes: Bytes) -> Found {
        let reading = self.read_picture(bytes).map_err(Refusal::new)?;
        let advice = advice_on(&reading, self.finished.is_some());
        Request::from_picture(reading, &self.options).map_err(|mut refusal| {
            if refusal.is_in_doubt {
                refusal.message += &format!(". {advice}");
            }
            refusal
        })
    }

    /// Decodes a picture, and finds the board in it.
    fn read_picture(&self, bytes: Bytes) -> Result<PictureReading, picture::Fault> {
        let raster = picture::decode(bytes, self.finished.is_some())?;
        let mut clues = Clues::default();
        clues.size = self.options.size;
        clues.finished = self.finished.as_ref();
        let reading = match read_picture(&raster, &clues) {
            Err(error @ PictureError::NoBoard) if self.finished.is_none() => {
                let advice = "If its tiles show letters or pieces, add --finished PICTURE";
                return Err(format!("{error}. {advice}").into());
            }
            reading => reading?,
        };
        let (Faces::Pieces, Some(goal)) = (reading.faces, &self.options.goal) else {
            return Ok(reading);
        };
        // The goal says where the blank belongs, but building the goal needs the board's size. So
        // read the picture again now that the size is known.
        let expected = goal.board(reading.board.size())?;
        clues.expected = Some(&expected);
        Ok(read_picture(&raster, &clues)?)
    }
}

/// Returns advice on how to settle the first, most serious doubt about a picture.
fn advice_on(reading: &PictureReading, has_finished: bool) -> String {
    let size = reading.board.size();
    match reading.doubts.first() {
        Some(PictureDoubt::Mirrored) => "Add --guess to solve the board as it really is".into(),
        Some(PictureDoubt::SecondBoard) => {
            "Give the ones that you mean as --board and --goal, or crop the picture".into()
        }
        Some(PictureDoubt::NoGap | PictureDoubt::LogoTile) => format!(
            "If it has one, type the board with {} in place of 0. Add a row with 0 for the pocket \
             and = for each other column: '{}0' is a pocket in the last column. If it has none, add \
             --guess to take that cell for the blank",
            size.cells(),
            "= ".repeat(size.width() - 1)
        ),
        Some(PictureDoubt::TileInPocket) => {
            "If so, slide the gap into the pocket and take another picture. If not, type the \
             board, or add --guess"
                .into()
        }
        Some(PictureDoubt::FinishedDiffers) => {
            "Check that --finished shows the same puzzle, solved and whole".into()
        }
        Some(PictureDoubt::Layout | PictureDoubt::Blank) if !has_finished => {
            "Give the finished picture with --finished, or add --guess to take this reading".into()
        }
        _ => "Give a clearer picture of the whole board, or type the board, or add --guess to \
              take this reading"
            .into(),
    }
}

/// Turns a parse error into a refusal, and names the options that would settle any doubt.
pub fn refusal_of(error: ReadError) -> Refusal {
    let advice = match error.doubt() {
        None => "",
        Some(Doubt::Roles { .. }) => {
            ". Or add --goal next for starts followed by goals, --from grids for a batch, or --guess"
        }
        Some(
            Doubt::UnknownBlank { .. } | Doubt::TilesFromZero { .. } | Doubt::NamedBlank { .. },
        ) => ". Or name it with --blank, or add --guess",
        Some(Doubt::UnreadableGoal { .. }) => ". Or give it with --goal, or add --guess",
        Some(_) => ". Or add --guess to take the likeliest reading",
    };
    let mut refusal = Refusal::from(error);
    refusal.message += advice;
    refusal
}

/// Prefixes a refusal's message with its source, such as a file name.
pub fn with_place(mut refusal: Refusal, place: &str) -> Refusal {
    refusal.message = format!("{place}: {}", refusal.message);
    refusal
}
