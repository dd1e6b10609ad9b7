//! Oversized input to the command. Each limit must give an error that names it, within 256 MB of
//! memory and 5 s of processor time.

use std::io::Cursor;

use image::imageops::{self, FilterType};
use image::{DynamicImage, ImageFormat};
use serde_json::{Value, json};

use crate::numbers::screenshot;
use crate::support::command::{capped, limited, slidepath};

fn assert_refuses(arguments: &[&str], input: impl AsRef<[u8]>, limit: &str) {
    let run = capped(arguments, input);
    assert!(run.status == 2 && run.err.contains(limit), "{arguments:?}: {:.300}", run.err);
}

const SOLVE: &[&str] = &["solve", "--threads=2"];
const CHECK: &[&str] = &["check", "--board=1 2/3 0", "--moves=-"];

fn grid(width: usize, height: usize) -> String {
    let end = |cell: usize| if (cell + 1).is_multiple_of(width) { '\n' } else { ' ' };
    (0..width * height).map(|cell| format!("{cell}{}", end(cell))).collect()
}

#[test]
fn sides_go_from_2_to_32() {
    for size in ["1x5", "33x2", "0x0", "99999x99999", "4000000000x4000000000"] {
        for command in ["solve", "table", "scramble"] {
            assert_refuses(&[command, "--size", size], "", "2 to 32");
        }
    }
    for (width, height) in [(33, 2), (2, 33), (33, 33), (50, 50)] {
        assert_refuses(SOLVE, grid(width, height), "2 to 32");
    }
    assert_refuses(&["table", "--size=4x4"], "", "at most 10");
}

#[test]
fn the_text_of_a_board_takes_at_most_64_kib() {
    let padded = |spaces: usize| format!("1 2/{}3 0", " ".repeat(spaces));
    assert_eq!(capped(SOLVE, padded(65_536 - 7)).status, 0);
    assert_refuses(SOLVE, padded(65_536 - 6), "64 KiB");
    assert_refuses(SOLVE, "7 ".repeat(20_000_000), "64 KiB");
    assert_refuses(&["check", "--moves=u", "--board", &padded(70_000)], "", "64 KiB");
    assert_refuses(&["table", "--goal", &padded(70_000)], "", "64 KiB");
}

#[test]
fn a_list_holds_at_most_a_million_moves() {
    let longest = capped(CHECK, "ud".repeat(500_000));
    assert!(longest.out.starts_with("Solves the board in 1000000 moves"), "{}", longest.err);
    for moves in [
        "ud".repeat(500_000) + "u",
        "U1000001".into(),
        "3 ".repeat(1_000_001),
        "up ".repeat(20_000_000),
    ] {
        assert_refuses(CHECK, moves, "1,000,000");
    }
    assert_refuses(SOLVE, "#board=1,2/3,0&moves=D999999U999999", "1,000,000");
}

#[test]
fn too_little_memory_gives_the_best_answer_so_far_or_a_message() {
    for size in ["4x4", "7x7", "32x32"] {
        let board = slidepath(&["scramble", "--seed=1", "--size", size], "").out;
        for megabytes in [2, 6, 10, 12, 16, 24] {
            let arguments = ["solve", "--json", "--threads=2", "--time-limit=0.4"];
            let run = limited(&format!("-d {}", megabytes * 1024), &arguments, &board);
            match run.status {
                0 => assert_eq!(run.json()[0]["status"], "solved"),
                status => {
                    assert!(status == 2 && megabytes < 12, "{size} in {megabytes} MB: {}", run.err);
                    assert!(run.err.contains("memory") || run.err.contains("threads"));
                }
            }
        }
    }
}

/// Solves a picture and then a board under `ulimit -v`. Checks that the board is answered, and
/// returns the picture's answer.
fn answer_to_picture(picture: &[u8], kilobytes: u32) -> Value {
    let arguments = ["solve", "--json", "--threads=2", "-", "--board=1 2/0 3"];
    let run = limited(&format!("-v {kilobytes}"), &arguments, picture);
    let answers = run.json();
    assert_eq!((answers.len(), &answers[1]["tiles"]), (2, &json!([3])), "{}", run.err);
    assert_eq!(run.status, if answers[0]["status"] == "solved" { 0 } else { 2 });
    answers[0].clone()
}

fn is_refused_for_memory(answer: &Value) -> bool {
    answer["error"].as_str().is_some_and(|error| error.contains("does not fit in memory"))
}

#[test]
fn a_large_picture_is_read_or_refused_and_the_batch_goes_on() {
    let small = screenshot(3, &[1, 2, 3, 4, 5, 6, 0, 7, 8]);
    let mut photo = image::GrayImage::from_pixel(4000, 3000, [90].into());
    imageops::replace(
        &mut photo,
        &imageops::resize(&small, 1168, 1168, FilterType::Triangle),
        900,
        700,
    );
    let photo = DynamicImage::from(photo).into_rgb8();
    for format in [ImageFormat::Png, ImageFormat::Jpeg] {
        let mut file = Cursor::new(Vec::new());
        photo.write_to(&mut file, format).unwrap();
        let answer_in = |kilobytes| answer_to_picture(file.get_ref(), kilobytes);
        assert!(is_refused_for_memory(&answer_in(60_000)), "{format:?}");
        for kilobytes in [70_000, 85_000, 100_000] {
            let answer = answer_in(kilobytes);
            assert!(answer["tiles"] == json!([7, 8]) || is_refused_for_memory(&answer), "{answer}");
        }
        assert_eq!(answer_in(150_000)["tiles"], json!([7, 8]));
    }
}

#[test]
fn a_progressive_jpeg_whose_coefficients_do_not_fit_is_refused() {
    // Change the header to say 4000x3000. The decoded pixels then fit in the memory limit, but not
    // together with the coefficients that a progressive JPEG needs.
    let mut file = include_bytes!("support/progressive.jpg").to_vec();
    let frame = file.windows(2).position(|pair| pair == [0xff, 0xc2]).unwrap();
    file[frame + 5..frame + 9].copy_from_slice(&[3000_u16, 4000].map(u16::to_be_bytes).concat());
    let answer = answer_to_picture(&file, 110_000);
    assert!(is_refused_for_memory(&answer), "{answer}");
}
