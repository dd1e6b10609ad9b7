//! Checks whether the watcher follows the real screen recordings of `elsewhere.tsv` to their last
//! position. It needs `ffmpeg` to decode them.

use std::io::BufRead;
use std::process::{Command, Stdio};

use slidepath::Board;
use slidepath::picture::{Clues, Raster, Sight, Watcher};

use crate::elsewhere::{Listed, listed};
use crate::host;

/// Half the frame rate that the page aims for while following a board, to simulate a slow device.
const FRAMES_A_SECOND: usize = 10;

/// Frames skipped after each read until a board is first found. This simulates the page, which
/// reads fewer frames while it searches.
const FRAMES_SKIPPED_WHILE_SEEKING: usize = 2;

/// Reads one frame in the PAM format, which is a text header and then RGBA.
fn next_frame(video: &mut impl BufRead) -> Option<(usize, Vec<u8>)> {
    let header: Vec<String> =
        video.lines().map_while(Result::ok).take_while(|line| line != "ENDHDR").collect();
    let number = |name: &str| header.iter().find_map(|line| line.strip_prefix(name)?.parse().ok());
    let (width, height): (usize, usize) = (number("WIDTH ")?, number("HEIGHT ")?);
    let mut rgba = vec![0; 4 * width * height];
    video.read_exact(&mut rgba).ok()?;
    Some((width, rgba))
}

/// Returns the positions that were seen, in order. The last frame stays on screen for two seconds.
fn follow(row: &Listed) -> Vec<Board> {
    let side = Raster::LONGEST_SIDE;
    let filters = format!(
        "fps={FRAMES_A_SECOND}:eof_action=pass,scale='min({side},iw)':'min({side},ih)':\
         force_original_aspect_ratio=decrease,tpad=stop_mode=clone:stop_duration=2"
    );
    let mut ffmpeg = Command::new("ffmpeg")
        .args(["-v", "error", "-threads", "1", "-i"])
        .arg(&row.path)
        .args(["-vf", &filters, "-pix_fmt", "rgba", "-c:v", "pam", "-f", "image2pipe", "-"])
        .stdin(Stdio::null())
        .stdout(Stdio::piped())
        .spawn()
        .expect("ffmpeg is installed");
    let mut video = std::io::BufReader::new(ffmpeg.stdout.take().expect("it is piped"));
    let (mut watcher, mut positions, mut to_skip) = (Watcher::default(), Vec::new(), 0);
    while let Some((width, rgba)) = next_frame(&mut video) {
        if to_skip > 0 {
            to_skip -= 1;
            continue;
        }
        let frame = Raster::from_rgba(width, &rgba).expect("whole rows");
        match watcher.see(frame, &Clues::default(), &[]) {
            Sight::Clear { board } => positions.push(board),
            Sight::Found { reading } => positions.push(reading.board),
            _ if positions.is_empty() => to_skip = FRAMES_SKIPPED_WHILE_SEEKING,
            _ => {}
        }
    }
    ffmpeg.wait().expect("ffmpeg ends");
    positions.dedup();
    positions
}

pub fn run() {
    let rows = listed(&["recording"]);
    let mut followed = 0;
    for row in &rows {
        let positions = follow(row);
        let is_followed = positions.last().is_some_and(|last| last.tiles() == row.last_tiles);
        followed += usize::from(is_followed);
        let outcome = if is_followed { "followed" } else { "NOT FOLLOWED" };
        let last = positions.last().map(Board::to_string).unwrap_or_default();
        host::print(&format!(
            "    {}: {outcome}, {} positions, to {last}",
            row.name(),
            positions.len()
        ));
    }
    host::print(&format!(
        "  {followed} of {} recordings followed to their last position",
        rows.len()
    ));
}
