//! Any text gives an error, or moves whose legal part can be played.

#![no_main]

use slidepath::coach::Replay;
use slidepath::notation::WrittenAnswer;
use slidepath::{Board, Metric};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for board in ["1 2 3/4 0 5/6 7 8", "1 2 3 4/5 0 6 7/8 9 10 11"] {
        let mut board: Board = board.parse().unwrap();
        if let Ok(answer) = WrittenAnswer::read(text, &board).map_err(|error| error.to_string()) {
            let replay = Replay::new(&board, &board, Metric::Single, &answer, None);
            assert_eq!(replay.illegal_at.is_some(), replay.moves.len() < replay.length);
            board.play(&replay.moves).unwrap();
        }
    }
});
