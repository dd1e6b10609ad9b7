//! Reading boards from made-up pictures. The benchmark does so from real photographs.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use slidepath::picture::{Clues, Doubt, PictureReading, Placement, Raster, read_picture};
use slidepath::{Board, Puzzle, Shuffler, Size};

use crate::support::scenes::{Image, Picture, Rgb, Style, finished};
use crate::support::{board, goal};

/// Smooth, and different everywhere.
fn waves(u: f32, v: f32) -> Rgb {
    let wave = |a: f32, b: f32| (a * u + b * v + 2.0 * (5.0 * u * v + a).sin()).sin();
    [(7.0, 3.0), (-4.0, 9.0), (11.0, -6.0)]
        .map(|(a, b)| 128.0 + 60.0 * wave(a, b) + 25.0 * wave(3.0 * b, 2.0 * a))
}

fn read(
    image: &Image,
    placement: Option<Placement>,
    size: Size,
    whole: Option<Image>,
) -> PictureReading {
    let (whole, goal) = (whole.map(|image| image.raster()), goal(size.width(), size.height()));
    let mut clues = Clues::default();
    (clues.placement, clues.finished, clues.expected) = (placement, whole.as_ref(), Some(&goal));
    let reading = read_picture(&image.raster(), &clues).unwrap();
    assert!(Placement::new(reading.placement.corners(), reading.placement.size()).is_ok());
    assert!(Puzzle::new(reading.board.clone(), reading.goal.clone().unwrap()).is_ok());
    reading
}

fn fits(reading: &PictureReading) -> bool {
    !reading.doubts.contains(&Doubt::PoorFit)
}

fn read_screenshot(picture: Picture, board: &Board, whole: Option<Picture>) -> PictureReading {
    let random = &mut Pcg32::seed_from_u64(1);
    let screenshot = Style::random(random).screenshot(picture, board, random);
    read(&screenshot, None, board.size(), whole.map(|whole| finished(whole, random)))
}

#[test]
fn screenshots_and_photographs_are_read_whatever_size_is_expected() {
    let random = &mut Pcg32::seed_from_u64(7);
    for (width, height) in [(3, 3), (4, 4), (5, 5), (4, 3)] {
        let (board, style) =
            (Shuffler::new(random.random()).shuffle(&goal(width, height)), Style::random(random));
        let (screenshot, expected) = (style.screenshot(&waves, &board, random), goal(3, 3).size());
        let (photograph, corners) = style.photograph(&waves, &board, random);
        for reading in [
            read(&screenshot, None, expected, Some(finished(&waves, random))),
            read(&screenshot, None, expected, None),
            read(&photograph, Some(corners), expected, Some(finished(&waves, random))),
        ] {
            assert_eq!(
                (reading.board.clone(), fits(&reading), reading.exchanged),
                (board.clone(), true, None)
            );
        }
    }
}

#[test]
fn an_unsolvable_reading_has_one_pair_exchanged_and_marked() {
    let unsolvable = board(3, &[2, 1, 3, 4, 0, 6, 7, 5, 8]);
    let reading = read_screenshot(&waves, &unsolvable, Some(&waves));
    let differs = |&cell: &usize| reading.board.tiles()[cell] != unsolvable.tiles()[cell];
    let changed: Vec<_> = (0..9).filter(differs).collect();
    assert_eq!(changed, reading.exchanged.unwrap());
    assert!(changed.iter().all(|cell| reading.doubtful.contains(cell)));
}

#[test]
fn pieces_that_look_alike_take_the_nearer_homes() {
    let under_sky = |u: f32, v: f32| if v < 0.36 { [120.0, 160.0, 230.0] } else { waves(u, v) };
    for tiles in [[3, 1, 2, 4, 5, 6, 7, 0, 8], [2, 1, 3, 4, 5, 6, 7, 0, 8]] {
        let reading = read_screenshot(&under_sky, &board(3, &tiles), Some(&under_sky));
        assert_eq!(reading.board.to_string(), "1 2 3/4 5 6/7 0 8");
        assert_eq!((reading.exchanged, reading.doubtful), (None, vec![]));
    }
}

#[test]
fn nothing_fits_a_numbered_puzzle_or_another_picture() {
    let marked = |u: f32, v: f32| {
        let in_mark = [u, v].iter().all(|at| (0.3..0.7).contains(&(at * 4.0).fract()));
        if in_mark && (50.0 * u * v).sin() > 0.0 { [30.0; 3] } else { [230.0, 200.0, 150.0] }
    };
    let board = Shuffler::new(2).shuffle(&goal(4, 4));
    assert!(!fits(&read_screenshot(&marked, &board, None)));
    assert!(!fits(&read_screenshot(&waves, &board, Some(&|u, v| waves(3.0 * v + 5.0, 2.0 * u)))));
}

#[test]
fn degenerate_pictures_fit_nothing_and_bad_corners_are_refused() {
    let size = goal(3, 3).size();
    for (width, height) in [(1, 1), (1, 300), (300, 2), (90, 90)] {
        let plain = || Image::render(width, height, |_, _| [9.0; 3]);
        assert!(
            !fits(&read(&plain(), None, size, None))
                && !fits(&read(&plain(), None, size, Some(plain())))
        );
    }
    assert!(Raster::from_rgba(0, &[]).is_none() && Raster::from_rgba(2, &[0; 12]).is_none());
    for last in [[9.0, -5.0], [0.0, 0.0], [f32::NAN, 9.0], [-1e30, 1e30]] {
        assert!(Placement::new([[0.0, 0.0], [9.0, 0.0], [9.0, 9.0], last], size).is_err());
    }
    let square = [[0.0, 0.0], [9.0, 0.0], [9.0, 9.0], [0.0, 9.0]];
    let too_many = Placement::new(square, goal(11, 3).size()).unwrap_err();
    assert!(too_many.to_string().contains("10 pieces a side"));
}
