//! Any bytes give boards that read back as themselves, or errors, however the bytes arrive.

#![no_main]

use slidepath::notation::BoardReader;
use slidepath::{Board, Size};

fn read(bytes: &[u8], size: Option<Size>, piece: usize) -> Vec<Result<Board, String>> {
    let mut reader = BoardReader::new(size);
    let mut readings: Vec<_> =
        bytes.chunks(piece).flat_map(|piece| reader.push(piece, true)).collect();
    readings.extend(reader.finish());
    readings
        .into_iter()
        .map(|reading| Ok(reading.map_err(|error| error.to_string())?.board))
        .collect()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let [sides, text @ ..] = bytes else { return };
    let size = Size::new(usize::from(sides % 8), usize::from(sides / 8)).ok();
    let boards = read(text, size, usize::MAX);
    assert_eq!(boards, read(text, size, 3));
    for board in boards.into_iter().flatten() {
        assert_eq!(board.to_string().parse(), Ok(board));
    }
});
