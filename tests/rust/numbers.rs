//! Reading numbered boards: from screenshots drawn here, and from real ones where they are at hand.

use std::io::Cursor;

use image::imageops::{self, FilterType};
use image::{GrayImage, ImageFormat, Luma};
use serde_json::json;
use slidepath::picture::{Clues, Doubt, Faces, PictureReading, Raster, read_picture};
use slidepath::{Board, Shuffler};

use crate::support::command::slidepath;
use crate::support::{data, goal};

const PITCH: u32 = 64;
const MARGIN: u32 = 50;

/// A grid of numbers on tiles, with no tile for a zero.
pub fn screenshot(width: usize, numbers: &[u16]) -> GrayImage {
    // The ten digits of DejaVu Sans Bold, side by side.
    let digits =
        image::load_from_memory(include_bytes!("support/digits.png")).unwrap().into_luma8();
    let (wide, high) = (digits.width() / 10, digits.height());
    let extent = |cells: usize| cells as u32 * PITCH + 2 * MARGIN;
    let mut image = GrayImage::from_pixel(extent(width), extent(numbers.len() / width), Luma([90]));
    for (cell, number) in numbers.iter().enumerate().filter(|(_, number)| **number > 0) {
        let mut tile = GrayImage::from_pixel(PITCH - 4, PITCH - 4, Luma([255]));
        let text = number.to_string();
        for (place, digit) in (0..).zip(text.bytes()) {
            let glyph = imageops::crop_imm(&digits, u32::from(digit - b'0') * wide, 0, wide, high);
            let left = (tile.width() - text.len() as u32 * wide) / 2 + place * wide;
            imageops::replace(&mut tile, &*glyph, left.into(), ((PITCH - 4 - high) / 2).into());
        }
        let [left, top] = [cell % width, cell / width].map(|n| MARGIN + 2 + n as u32 * PITCH);
        imageops::replace(&mut image, &tile, left.into(), top.into());
    }
    image
}

fn shuffled(width: usize, height: usize) -> (Board, GrayImage) {
    let board = Shuffler::new(5).shuffle(&goal(width, height));
    let image = screenshot(width, board.tiles());
    (board, image)
}

fn read(image: &GrayImage) -> Option<PictureReading> {
    let rgba = image::DynamicImage::from(image.clone()).into_rgba8();
    let raster = Raster::from_rgba(image.width() as usize, &rgba).unwrap();
    read_picture(&raster, &Clues::default()).ok().filter(|each| each.faces == Faces::Numbers)
}

fn assert_sure(image: &GrayImage, board: &Board) {
    let reading = read(image).unwrap();
    assert_eq!((&reading.board, reading.doubts), (board, vec![]));
}

fn file(image: &GrayImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

#[test]
fn every_shape_is_read_for_certain() {
    for (width, height) in [(3, 3), (4, 4), (5, 3), (3, 6), (7, 7), (10, 10)] {
        let (board, image) = shuffled(width, height);
        assert_sure(&image, &board);
    }
}

#[test]
fn turning_scaling_and_inverting_change_nothing() {
    let (board, image) = shuffled(4, 3);
    let scaled = |by: f32| {
        let [width, height] = [image.width(), image.height()].map(|side| (side as f32 * by) as u32);
        imageops::resize(&image, width, height, FilterType::Triangle)
    };
    let mut inverted = image.clone();
    imageops::invert(&mut inverted);
    let turned = [imageops::rotate90, imageops::rotate180, imageops::rotate270].map(|f| f(&image));
    for copy in turned.iter().chain(&[scaled(0.5), scaled(3.5), inverted]) {
        assert_sure(copy, &board);
    }
}

#[test]
fn an_unsolvable_board_is_given_as_it_is() {
    let board: Board = "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0".parse().unwrap();
    assert_sure(&screenshot(4, board.tiles()), &board);
}

#[test]
fn a_hidden_or_repeated_number_is_doubtful() {
    for fifth in [0, 3] {
        let reading = read(&screenshot(3, &[8, 6, 7, 2, fifth, 4, 3, 0, 1])).unwrap();
        assert!(reading.doubts.contains(&Doubt::Tiles) && reading.doubtful.contains(&4));
    }
}

#[test]
fn a_board_that_may_go_on_past_the_edge_is_doubtful() {
    // The first three rows are a whole board of their own.
    let image = screenshot(4, &[2, 1, 3, 4, 5, 0, 7, 8, 9, 6, 11, 10, 13, 12, 14, 15]);
    let cut = imageops::crop_imm(&image, 0, 0, image.width(), MARGIN + 3 * PITCH).to_image();
    assert!(read(&cut).unwrap().doubts.contains(&Doubt::CutOff));
}

#[test]
fn a_second_board_is_a_doubt_unless_it_is_the_usual_goal() {
    let (board, image) = shuffled(3, 3);
    let beside = |other: &[u16]| {
        let mut both = GrayImage::new(2 * image.width(), image.height());
        imageops::replace(&mut both, &screenshot(3, other), 0, 0);
        imageops::replace(&mut both, &image, image.width().into(), 0);
        both
    };
    assert_sure(&beside(goal(3, 3).tiles()), &board);
    let reading = read(&beside(&[1, 2, 3, 8, 0, 4, 7, 6, 5])).unwrap();
    assert_eq!((reading.board, reading.doubts), (board, vec![Doubt::SecondBoard]));
}

#[test]
fn a_keypad_a_calendar_and_a_sudoku_are_no_boards() {
    let month = |weekday, days| {
        let mut cells: Vec<u16> = std::iter::repeat_n(0, weekday).chain(1..=days).collect();
        cells.resize(cells.len().next_multiple_of(7), 0);
        (7, cells)
    };
    let months = [(0, 28), (0, 30), (2, 31), (4, 29), (6, 31)].map(|(on, days)| month(on, days));
    let sudoku: Vec<u16> = (0..81).map(|n| (n % 9 * 4 + n / 9 * 3 + n / 27) % 9 + 1).collect();
    for (width, numbers) in [(3, (1..=9).collect()), (9, sudoku)].into_iter().chain(months) {
        assert_eq!(read(&screenshot(width, &numbers)).map(|reading| reading.board), None);
    }
}

#[test]
fn the_command_solves_a_picture_and_refuses_a_doubtful_one() {
    let image = screenshot(3, &[1, 2, 3, 4, 5, 6, 0, 7, 8]);
    for format in [ImageFormat::Png, ImageFormat::Jpeg] {
        let answer = &slidepath(&["solve", "--json"], file(&image, format)).json()[0];
        assert_eq!((&answer["tiles"], answer.get("warning")), (&json!([7, 8]), None));
        assert_eq!(answer["goal"], json!(goal(3, 3).tiles()));
    }
    let covered = file(&screenshot(3, &[8, 6, 7, 2, 0, 4, 3, 0, 1]), ImageFormat::Png);
    let run = slidepath(&["solve", "--json"], &covered);
    let refusal = &run.json()[0];
    assert!(run.status == 2 && refusal["error"].as_str().unwrap().contains("row 2 column 2"));
    let answer = &slidepath(&["solve", "--json", "--guess"], &covered).json()[0];
    assert_eq!(answer["board"], refusal["found"][0]["board"]);
    assert!(answer["warning"].as_str().unwrap().contains("row 2 column 2"));
}

#[test]
fn the_largest_photos_of_phones_are_within_the_limit() {
    assert_eq!(Raster::extent_for(9248, 6936), Ok([1400, 1050]));
    assert_eq!(Raster::extent_for(12000, 9000), Ok([1400, 1050]));
}

#[test]
fn the_command_names_what_is_wrong_with_a_picture() {
    let image = shuffled(3, 3).1;
    let [png, jpeg] = [ImageFormat::Png, ImageFormat::Jpeg].map(|format| file(&image, format));
    let mut huge = jpeg.clone();
    let frame = huge.windows(2).position(|pair| pair == [0xff, 0xc0]).unwrap();
    huge[frame + 5..frame + 9].copy_from_slice(&[0x2e, 0xe0, 0x2e, 0xe0]);
    let plain = file(&GrayImage::new(300, 200), ImageFormat::Png);
    for (bytes, cause) in [
        (&png[..png.len() / 2], "cut short"),
        (&jpeg[..jpeg.len() * 3 / 4], "cut short"),
        (&huge, "144 megapixels, and the limit is 110"),
        (b"GIF89a\x01\0\x01\0", "not a PNG or JPEG"),
        (&plain, "no board"),
    ] {
        let run = slidepath(&["solve"], bytes);
        assert!(run.status == 2 && run.err.contains(cause), "{cause}: {}", run.err);
    }
}

#[test]
#[ignore = "needs SLIDEPATH_DATA"]
fn real_screenshots_and_photos_are_read() {
    let rows = data::rows("../pictures/index.tsv");
    let is_misread = |row: &&data::Row| {
        let path = data::path("../pictures").join(row.text("file"));
        let run = slidepath(&["solve", "--json", "--time-limit=0", path.to_str().unwrap()], "");
        let answer = &run.json()[0];
        let is_wrong = answer["board"] != json!(row.board("board").tiles());
        assert!(!is_wrong || answer["status"] == "invalid");
        is_wrong
    };
    let numbered = rows.iter().filter(|row| row.text("kind") != "picture");
    let misread: Vec<_> = numbered.filter(is_misread).map(|row| row.text("file")).collect();
    assert!(misread.len() <= 1, "{misread:?}");
}
