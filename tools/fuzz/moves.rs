//! Fuzzes the move parser and the replay. They must never panic, and the moves that a replay keeps
//! must be legal. A guessed answer must carry a warning exactly when the strict parser rejects the
//! text.

#![no_main]

use slidepath::coach::Replay;
use slidepath::notation::{MAX_MOVES, WrittenAnswer};
use slidepath::{Board, Metric};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for board in ["1 2 3/4 0 5/6 7 8", "1 2 3 4/5 0 6 7/8 9 10 11"] {
        let board: Board = board.parse().unwrap();
        let strict = WrittenAnswer::read(text, &board).map_err(|error| error.to_string());
        let Ok((answer, warning)) = WrittenAnswer::guess(text, &board) else {
            assert!(strict.is_err());
            continue;
        };
        assert_eq!(warning.is_some(), strict.is_err());
        let replay = Replay::new(&board, &board, Metric::Single, &answer, None);
        assert!(replay.length <= MAX_MOVES);
        assert_eq!(replay.illegal_at.is_some(), replay.moves.len() < replay.length);
        board.clone().play(&replay.moves).unwrap();
        let in_taps = Replay::new(&board, &board, Metric::Multi, &answer, None);
        board.clone().play(&in_taps.moves).unwrap();
    }
});
