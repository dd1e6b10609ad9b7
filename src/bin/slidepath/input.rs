//! Streams the puzzles out of files, an argument or standard input, whether text or pictures.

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

/// Reading has no deep recursion, and a small stack leaves the memory to the searches.
pub const READER_STACK: usize = 256 << 10;

/// Enough to recognise any format of picture.
const SIGNATURE_BYTES: u64 = 16;

type Bytes = BufReader<Box<dyn Read + Send>>;

/// A puzzle, or the reason why there is none.
pub type Found = Result<Request, Refusal>;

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

    pub fn name(&self) -> String {
        match self {
            Source::File(path) => path.display().to_string(),
            Source::Text(_) => "--board".into(),
            Source::Argument(text) => format!("“{}”", text.escape_debug()),
            Source::StandardInput => "standard input".into(),
        }
    }

    fn is_picture(&self, start: &[u8]) -> bool {
        picture::begins_one(start) || matches!(self, Source::File(path) if picture::names_one(path))
    }
}

/// Reads the sources of `solve` and `check`.
pub struct Input {
    pub options: ReadOptions,
    pub finished: Option<Raster>,
}

impl Input {
    /// Gives a source's puzzles to `take`, some at a time, for as long as it returns true. Returns
    /// whether it still wants more. `is_one_of_many` puts the source's name before its errors.
    pub fn read(
        &self,
        source: &Source,
        is_one_of_many: bool,
        take: &mut impl FnMut(Vec<Found>) -> bool,
    ) -> bool {
        let name = source.name();
        // A pipe may deliver a picture's signature in pieces, so it is awaited whole. That must not
        // hold up a program that sends a short line and waits for its answer.
        let is_conversation = matches!(self.options.format, Format::Lines | Format::Json);
        let result =
            source.open(if is_conversation { 0 } else { SIGNATURE_BYTES }).and_then(|bytes| {
                if source.is_picture(bytes.buffer()) {
                    let found = self.picture(bytes).map_err(|refusal| with_place(refusal, &name));
                    return Ok(take(vec![found]));
                }
                let explain = |error: ReadError| match error.kind() {
                    ReadErrorKind::NotText => Refusal::new(format!(
                        "{name} is neither text in UTF-8 or UTF-16, nor a picture"
                    )),
                    _ if is_one_of_many => with_place(refusal_of(error), &name),
                    _ => refusal_of(error),
                };
                let mut is_empty = true;
                let wants_more = self.text(bytes, |results| {
                    is_empty &= results.is_empty();
                    take(results.into_iter().map(|result| result.map_err(explain)).collect())
                })?;
                Ok(wants_more
                    && (!is_empty
                        || take(vec![Err(Refusal::new(format!("{name} holds no board")))])))
            });
        result.unwrap_or_else(|error| {
            take(vec![Err(Refusal::new(format!("cannot read {name}: {error}")))])
        })
    }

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
        // The goal tells where the blank belongs, but only once the size is known.
        let expected = goal.board(reading.board.size())?;
        clues.expected = Some(&expected);
        Ok(read_picture(&raster, &clues)?)
    }
}

/// Says how to settle the gravest doubt about a picture.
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
            "If so, slide the gap into the pocket and take another \
                                             picture. If not, type the board, or add --guess"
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

/// Words a reader's error for the command line, adding the options that would settle a doubt.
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

pub fn with_place(mut refusal: Refusal, place: &str) -> Refusal {
    refusal.message = format!("{place}: {}", refusal.message);
    refusal
}
