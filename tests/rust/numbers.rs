//! Reading numbered boards from pictures: screenshots that the tests draw, and real screenshots if
//! the data folder is available.

use std::io::Cursor;

use image::imageops::{self, FilterType};
use image::{GrayImage, ImageFormat, Luma};
use serde_json::json;
use slidepath::picture::{Clues, Doubt, Faces, PictureError, PictureReading, Raster, read_picture};
use slidepath::{Board, Shuffler};

use crate::support::command::slidepath;
use crate::support::{data, goal};

const PITCH: u32 = 64;
const MARGIN: u32 = 50;

/// The ten digits of DejaVu Sans Bold, side by side.
fn digits() -> GrayImage {
    image::load_from_memory(include_bytes!("support/digits.png")).unwrap().into_luma8()
}

/// A grid of numbers on tiles, with no tile for a zero.
pub fn screenshot(width: usize, numbers: &[u16]) -> GrayImage {
    let digits = digits();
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

/// Turns a picture clockwise on a canvas that is large enough for any angle.
fn turned(image: &GrayImage, degrees: f32) -> GrayImage {
    let (width, height) = (image.width() as f32, image.height() as f32);
    let (side, (sin, cos)) = (width.hypot(height), degrees.to_radians().sin_cos());
    GrayImage::from_fn(side as u32, side as u32, |x, y| {
        let (x, y) = (x as f32 - side / 2.0, y as f32 - side / 2.0);
        let (x, y) = (width / 2.0 + x * cos + y * sin, height / 2.0 - x * sin + y * cos);
        imageops::interpolate_bilinear(image, x, y).unwrap_or(Luma([90]))
    })
}

fn raster(image: &GrayImage) -> Raster {
    let rgba = image::DynamicImage::from(image.clone()).into_rgba8();
    Raster::from_rgba(image.width() as usize, &rgba).unwrap()
}

fn read(image: &GrayImage) -> Option<PictureReading> {
    read_picture(&raster(image), &Clues::default()).ok().filter(|each| each.faces == Faces::Numbers)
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
fn a_board_is_read_at_any_angle() {
    let (board, image) = shuffled(4, 4);
    for degrees in (0..360).step_by(15).chain([22, 157, 292]) {
        assert_sure(&turned(&image, degrees as f32), &board);
    }
}

#[test]
fn a_mirrored_board_is_flipped_back_and_said_to_be_mirrored() {
    let (board, image) = shuffled(4, 4);
    for degrees in [0.0, 45.0, 180.0] {
        let reading = read(&imageops::flip_horizontal(&turned(&image, degrees))).unwrap();
        assert_eq!((&reading.board, reading.doubts), (&board, vec![Doubt::Mirrored]));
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
fn a_strip_of_another_row_makes_a_board_doubtful_even_with_a_margin() {
    let mut image = screenshot(4, &[2, 1, 3, 4, 5, 0, 7, 8, 9, 6, 11, 10, 13, 12, 14, 15]);
    let margin = GrayImage::from_pixel(image.width(), PITCH, Luma([90]));
    imageops::replace(&mut image, &margin, 0, (MARGIN + 3 * PITCH + PITCH / 3).into());
    assert!(read(&image).unwrap().doubts.contains(&Doubt::CutOff));
}

#[test]
fn a_tile_in_a_pocket_is_not_left_out() {
    for numbers in [[4, 1, 3, 7, 2, 6, 5, 0, 8, 0, 0, 9], [4, 1, 9, 7, 2, 6, 5, 0, 8, 0, 0, 3]] {
        assert_eq!(read(&screenshot(3, &numbers)).unwrap().doubts[0], Doubt::TileInPocket);
    }
}

#[test]
fn the_numbers_of_a_finished_picture_are_the_goal() {
    let read_with = |goal: &Board| {
        let finished = raster(&screenshot(goal.size().width(), goal.tiles()));
        let mut clues = Clues::default();
        clues.finished = Some(&finished);
        read_picture(&raster(&shuffled(3, 3).1), &clues).unwrap()
    };
    let spiral: Board = "1 2 3/8 0 4/7 6 5".parse().unwrap();
    let reading = read_with(&spiral);
    assert_eq!((reading.goal, reading.doubts), (Some(spiral), vec![]));
    assert_eq!(read_with(&goal(4, 4)).doubts, [Doubt::FinishedDiffers]);
}

#[test]
fn a_row_outside_the_picture_is_not_made_up() {
    let image = screenshot(4, &[15, 1, 3, 14, 5, 0, 7, 13, 9, 6, 11, 12, 2, 10, 4, 8]);
    let cut = imageops::crop_imm(&image, 0, 0, image.width(), MARGIN + 3 * PITCH).to_image();
    assert_eq!(read_picture(&raster(&cut), &Clues::default()).err(), Some(PictureError::CutOff));
}

#[test]
fn every_board_of_a_figure_is_listed_and_the_first_is_the_likeliest_start() {
    let side_by_side = |left: &Board, right: &Board| {
        let [left, right] = [left, right].map(|board| screenshot(3, board.tiles()));
        let mut both = GrayImage::new(2 * left.width(), left.height());
        imageops::replace(&mut both, &left, 0, 0);
        imageops::replace(&mut both, &right, left.width().into(), 0);
        both
    };
    let (board, usual) = (shuffled(3, 3).0, goal(3, 3));
    let spiral: Board = "1 2 3/8 0 4/7 6 5".parse().unwrap();
    assert_sure(&side_by_side(&board, &usual), &board);
    for (left, right, start) in [(&spiral, &board, &spiral), (&usual, &board, &board)] {
        let reading = read(&side_by_side(left, right)).unwrap();
        assert_eq!((&reading.board, reading.doubts), (start, vec![Doubt::SecondBoard]));
        assert_eq!(reading.boards, [left.clone(), right.clone()]);
    }
}

#[test]
fn a_full_grid_may_have_a_pocket() {
    let numbers = [8, 6, 7, 2, 9, 4, 3, 5, 1];
    assert_eq!(read(&screenshot(3, &numbers)).unwrap().doubts, [Doubt::NoGap]);

    // A chequered logo covers the middle tile's number.
    let mut image = screenshot(3, &numbers);
    let logo =
        GrayImage::from_fn(40, 40, |x, y| Luma([if (x / 5 + y / 5) % 2 == 0 { 0 } else { 255 }]));
    let corner = (MARGIN + PITCH + 12).into();
    imageops::replace(&mut image, &logo, corner, corner);
    assert_eq!(read(&image).unwrap().doubts, [Doubt::LogoTile]);
}

#[test]
fn numbers_that_run_together_are_read_by_their_cells() {
    let board = Shuffler::new(5).shuffle(&goal(6, 6));
    let roomy = screenshot(6, board.tiles());
    // Keeps only the middle of each tile, which leaves no seams and hardly a space between numbers.
    let wide = 2 * digits().width() / 10 + 2;
    let mut crowded =
        GrayImage::from_pixel(6 * wide + 2 * MARGIN, 6 * wide + 2 * MARGIN, Luma([90]));
    for cell in 0..36 {
        let [left, top] =
            [cell % 6, cell / 6].map(|line| MARGIN + line * PITCH + (PITCH - wide) / 2);
        let [x, y] = [cell % 6, cell / 6].map(|line| (MARGIN + line * wide).into());
        imageops::replace(&mut crowded, &*imageops::crop_imm(&roomy, left, top, wide, wide), x, y);
    }
    assert_eq!(read(&crowded).unwrap().board, board);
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
        (b"GIF89a\x01\0\x01\0", "cut short"),
        (b"II*\0\x08\0\0\0", "not a PNG, JPEG, WebP, GIF or BMP"),
        (&plain, "no board"),
    ] {
        let run = slidepath(&["solve"], bytes);
        assert!(run.status == 2 && run.err.contains(cause), "{cause}: {}", run.err);
    }
}

#[test]
#[ignore = "needs SLIDEPATH_DATA"]
fn every_real_screenshot_and_photo_is_read_exactly() {
    let rows = data::rows("../pictures/index.tsv");
    let mut unsure = Vec::new();
    for row in rows.iter().filter(|row| row.text("kind") != "picture") {
        let path = data::path("../pictures").join(row.text("file"));
        let arguments = ["solve", "--json", "--guess", "--time-limit=0", path.to_str().unwrap()];
        let answer = &slidepath(&arguments, "").json()[0];
        assert_eq!(answer["board"], json!(row.board("board").tiles()), "{}", row.text("file"));
        unsure.extend(answer.get("warning").map(|_| row.text("file")));
    }
    assert!(unsure.len() <= 3, "more than one in ten needs confirming: {unsure:?}");
}
