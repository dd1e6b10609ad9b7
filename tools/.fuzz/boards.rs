//! Any text gives boards that read back as themselves, or errors, however the text arrives.

#![no_main]

use slidepath::Size;
use slidepath::coach::Replay;
use slidepath::notation::{BoardReader, Reading};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let [sides, text @ ..] = bytes else { return };
    let size = Size::new(usize::from(sides % 8), usize::from(sides / 8)).ok();
    let (text, mut reader) = (String::from_utf8_lossy(text), BoardReader::new(size));
    let mut piped: Vec<_> =
        text.split_inclusive(' ').flat_map(|piece| reader.push(piece)).collect();
    piped.extend(reader.finish());
    let whole = Reading::all(&text, size);
    assert_eq!(format!("{whole:?}"), format!("{piped:?}"));
    for reading in whole.into_iter().flatten().take(3) {
        if let Some(replay) = Replay::after(&text, &reading.board, &reading.board, reading.metric())
        {
            reading.board.clone().play(&replay.moves).unwrap();
        }
        assert_eq!(reading.board.to_string().parse(), Ok(reading.board));
    }
});
