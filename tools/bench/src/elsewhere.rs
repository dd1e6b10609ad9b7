//! Loads the real pictures and recordings that `pictures/elsewhere.tsv` lists. The files belong to
//! other projects, so they are read from the folder `SLIDEPATH_ELSEWHERE`, as `<repo>/<path>`.

use std::path::{Path, PathBuf};

use image::{DynamicImage, ImageDecoder, ImageReader, RgbImage};

use crate::host;
use crate::real::{self, Real};

/// One row of the list.
pub struct Listed {
    pub path: PathBuf,
    pub finished: Option<PathBuf>,
    pub width: usize,
    pub height: usize,
    /// The expected tiles, or empty if the picture is unlabelled.
    pub tiles: Vec<u16>,
    /// For a recording: the board at its end.
    pub last_tiles: Vec<u16>,
}

/// Returns the rows of the given kinds whose files exist, and prints the names of missing files.
pub fn listed(kinds: &[&str]) -> Vec<Listed> {
    let list = host::published("../pictures/elsewhere.tsv");
    let (Some(list), Some(folder)) = (list, std::env::var_os("SLIDEPATH_ELSEWHERE")) else {
        host::print("  (skipped: SLIDEPATH_DATA or SLIDEPATH_ELSEWHERE is not set)");
        return Vec::new();
    };
    let numbers = |text: &str| text.split(' ').filter_map(|tile| tile.parse().ok()).collect();
    let mut rows = Vec::new();
    for line in list.lines().skip(1) {
        let fields: Vec<&str> = line.split('\t').collect();
        let [kind, repo, path, finished, width, height, board, last_board] = fields[..] else {
            panic!("a row of elsewhere.tsv has eight fields: {line}");
        };
        if !kinds.contains(&kind) {
            continue;
        }
        let repo = Path::new(&folder).join(repo);
        if !repo.join(path).exists() {
            host::print(&format!("    {path}: not in SLIDEPATH_ELSEWHERE"));
            continue;
        }
        rows.push(Listed {
            path: repo.join(path),
            finished: (!finished.is_empty()).then(|| repo.join(finished)),
            width: width.parse().expect("a width"),
            height: height.parse().expect("a height"),
            tiles: numbers(board),
            last_tiles: numbers(last_board),
        });
    }
    rows
}

/// Decodes a picture, turns it as its EXIF data says, and scales it down as the command does.
pub fn open(path: &Path) -> RgbImage {
    let reader = ImageReader::open(path).and_then(ImageReader::with_guessed_format);
    let mut decoder = reader.expect("the file opens").into_decoder().expect("it is a picture");
    let orientation = decoder.orientation().expect("its EXIF data is sound");
    let mut image = DynamicImage::from_decoder(decoder).expect("it is whole");
    image.apply_orientation(orientation);
    DynamicImage::from(real::scaled(&real::on_white(image))).into_rgb8()
}

impl Listed {
    pub fn name(&self) -> String {
        self.path.file_name().expect("a path names a file").to_string_lossy().into()
    }

    pub fn picture(&self) -> Real {
        Real {
            name: self.name(),
            image: open(&self.path),
            width: self.width,
            tiles: self.tiles.clone(),
        }
    }
}
