//! Fuzzes the board parser. It must never panic, must give the same result whether the text arrives
//! whole or in pieces, and must give boards that survive printing and parsing again.

#![no_main]

use slidepath::Size;
use slidepath::coach::Replay;
use slidepath::notation::{Format, ReadOptions, Reader, Request};

const FORMATS: [Format; 8] = {
    use Format::{Auto, Csv, Grids, Json, Lines};
    [Auto, Auto, Auto, Auto, Lines, Grids, Csv, Json]
};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let [sides, flags, text @ ..] = bytes else { return };
    let mut options = ReadOptions::default();
    options.size = Size::new(usize::from(sides % 8), usize::from(sides / 8)).ok();
    options.format = FORMATS[usize::from(flags % 8)];
    options.guess = flags & 8 != 0;
    options.goals_alternate = flags & 48 == 48;
    options.blank = [None, None, Some("3"), Some("g")][usize::from(flags / 64)].map(String::from);

    let text = String::from_utf8_lossy(text);
    let mut reader = Reader::new(options.clone());
    let mut piped: Vec<_> =
        text.split_inclusive([' ', '\r', '1']).flat_map(|piece| reader.push(piece)).collect();
    piped.extend(reader.finish());
    let whole = Request::read_all(&text, &options);
    assert_eq!(whole, piped);
    for request in whole.into_iter().flatten().take(3) {
        if let Some(replay) = Replay::after(&text, &request.start, &request.goal, request.metric) {
            request.start.clone().play(&replay.moves).unwrap();
        }
        assert_eq!(request.start.to_string().parse(), Ok(request.start));
    }
});
