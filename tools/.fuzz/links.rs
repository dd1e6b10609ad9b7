//! Any link gives a game that reads back as itself, or an error.

#![no_main]

use slidepath::notation::Reading;

libfuzzer_sys::fuzz_target!(|rest: &str| {
    let read = |link: String| Reading::only(&link, None).map_err(|error| error.to_string());
    if let Ok(Reading { game: Some(game), .. }) = read(format!("#board={rest}")) {
        // Written out, a list of moves may be too long for the text of one board.
        let link = format!("#{game}");
        assert!(link.len() > 60_000 || read(link).unwrap().game == Some(game));
    }
});
