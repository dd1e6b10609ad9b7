//! Reading picture puzzles from synthetic images. The benchmarks cover real photographs.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use slidepath::notation::{ReadOptions, Request};
use slidepath::picture::{
    Clues, Doubt, PictureError, PictureReading, Placement, Raster, read_picture,
};
use slidepath::{Board, Goal, Shuffler, Size};

use crate::numbers::screenshot;
use crate::support::{board, goal};
use slidepath_fixtures::scenes::{Image, Picture, Rgb, Style, finished};

/// A test image whose colour varies smoothly, so that every piece looks different.
pub fn waves(u: f32, v: f32) -> Rgb {
    let wave = |a: f32, b: f32| (a * u + b * v + 2.0 * (5.0 * u * v + a).sin()).sin();
    [(7.0, 3.0), (-4.0, 9.0), (11.0, -6.0)]
        .map(|(a, b)| 128.0 + 60.0 * wave(a, b) + 25.0 * wave(3.0 * b, 2.0 * a))
}

fn other_waves(u: f32, v: f32) -> Rgb {
    waves(3.0 * v + 5.0, 2.0 * u)
}

/// Repeatable noise from -1 to 1, with an independent value for each whole `x` and `y`.
fn grain(x: f32, y: f32) -> f32 {
    Pcg32::seed_from_u64((x + 999.0) as u64 * 9999 + (y + 999.0) as u64).random_range(-1.0..1.0)
}

const PITCH: f32 = 60.0;
const GAP: f32 = 6.0;

/// A board on a grainy tray, amid whatever `around` shows. The margins are left, top, right and
/// bottom, in pixels. A negative one cuts the board off.
pub fn scene(
    picture: Picture,
    [board, goal]: [&Board; 2],
    margins: [f32; 4],
    around: Picture,
) -> Raster {
    let counts = [board.size().width(), board.size().height()];
    let [width, height] = counts.map(|count| count as f32 * PITCH - GAP);
    let colour = |x: f32, y: f32| {
        let (x, y) = (x - margins[0], y - margins[1]);
        if !(0.0..width).contains(&x) || !(0.0..height).contains(&y) {
            return around(x, y);
        }
        let tile = board.tiles()[(y / PITCH) as usize * counts[0] + (x / PITCH) as usize];
        if tile == 0 || (x % PITCH).max(y % PITCH) >= PITCH - GAP {
            return [50.0, 42.0, 35.0].map(|part| part + 12.0 * grain(x / 5.0, y / 5.0));
        }
        let home = goal.tiles().iter().position(|&other| other == tile).unwrap();
        let share = |piece: usize, at: f32| piece as f32 + at % PITCH / (PITCH - GAP);
        let (u, v) = (share(home % counts[0], x), share(home / counts[0], y));
        picture(u / counts[0] as f32, v / counts[1] as f32)
    };
    let extent = [width + margins[0] + margins[2], height + margins[1] + margins[3]];
    Image::render(extent[0] as usize, extent[1] as usize, colour).raster()
}

fn white(_: f32, _: f32) -> Rgb {
    [250.0; 3]
}

fn whole(picture: Picture) -> Raster {
    Image::render(240, 240, |x, y| picture(x / 240.0, y / 240.0)).raster()
}

fn read_with(raster: &Raster, finished: Option<&Raster>) -> Result<PictureReading, PictureError> {
    let mut clues = Clues::default();
    clues.finished = finished;
    read_picture(raster, &clues)
}

#[track_caller]
fn assert_sure(reading: PictureReading, [board, goal]: [&Board; 2]) {
    assert_eq!(
        (&reading.board, reading.goal.as_ref(), reading.doubts),
        (board, Some(goal), vec![])
    );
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
    reading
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
            assert!(!reading.doubts.contains(&Doubt::PoorFit));
            assert_eq!(reading.board, board);
        }
    }
}

#[test]
fn an_unsolvable_board_is_read_as_it_is_and_is_sure_only_with_the_finished_picture() {
    let unsolvable = board(3, &[2, 1, 3, 4, 0, 6, 7, 5, 8]);
    assert_sure(read_screenshot(&waves, &unsolvable, Some(&waves)), [&unsolvable, &goal(3, 3)]);
    let alone = read_screenshot(&waves, &unsolvable, None);
    assert_eq!(alone.board, unsolvable);
    assert!(alone.doubts.contains(&Doubt::Tiles) && alone.doubtful.len() >= 2);
}

/// A title, and a row of buttons, around a board of this many pieces a side.
fn interface(side: usize) -> impl Fn(f32, f32) -> Rgb {
    move |x, y| {
        let is_beside = (0.0..side as f32 * PITCH - GAP).contains(&x);
        if is_beside && (-PITCH..-GAP).contains(&y) {
            other_waves(x / 400.0, y / 400.0)
        } else if is_beside && (0.0..PITCH - GAP).contains(&(y - side as f32 * PITCH)) {
            [40.0, 90.0, 100.0 + x / 4.0]
        } else {
            white(x, y)
        }
    }
}

#[test]
fn the_interface_in_a_solved_screenshot_is_not_taken_for_pieces() {
    for side in [3, 4, 7] {
        let goal = goal(side, side);
        let board = Shuffler::new(9).shuffle(&goal);
        let [scrambled, solved] =
            [&board, &goal].map(|each| scene(&waves, [each, &goal], [90.0; 4], &interface(side)));
        assert_sure(read_with(&scrambled, Some(&solved)).unwrap(), [&board, &goal]);
    }
}

#[test]
fn a_solved_row_is_not_taken_for_interface() {
    let goal = goal(4, 4);
    let board = board(4, &[1, 2, 3, 4, 5, 11, 6, 8, 9, 7, 10, 12, 13, 0, 14, 15]);
    let [scrambled, solved] =
        [&board, &goal].map(|each| scene(&waves, [each, &goal], [90.0; 4], &interface(4)));
    assert_sure(read_with(&scrambled, Some(&solved)).unwrap(), [&board, &goal]);
}

#[test]
fn symbols_on_plain_tiles_are_matched_to_their_solved_screenshot() {
    let symbols = |u: f32, v: f32| {
        let home = (4.0 * v) as u32 * 4 + (4.0 * u) as u32;
        let [x, y] = [u, v].map(|at| ((4.0 * at).fract() * 5.0) as u32);
        let is_middle = (1..4).contains(&x) && (1..4).contains(&y);
        let is_ink = is_middle && ((home + 3) * 149) >> (3 * (y - 1) + x - 1) & 1 == 1;
        if is_ink { [200.0, 30.0, 30.0] } else { [235.0; 3] }
    };
    let goal = goal(4, 4);
    let board = Shuffler::new(9).shuffle(&goal);
    let [scrambled, solved] =
        [&board, &goal].map(|each| scene(&symbols, [each, &goal], [90.0; 4], &interface(4)));
    assert_sure(read_with(&scrambled, Some(&solved)).unwrap(), [&board, &goal]);
}

#[test]
fn an_icon_in_the_blank_does_not_hide_the_board() {
    let board = board(3, &[5, 8, 2, 7, 1, 4, 0, 3, 6]);
    let with_icon = Image::render(260, 260, |x, y| {
        let [x, y] = [x, y].map(|at| (at - 40.0) / PITCH);
        if x.min(y) < 0.0 || x.max(y) >= 3.0 || x.fract().max(y.fract()) > 0.95 {
            return white(x, y);
        }
        match board.tiles()[3 * y as usize + x as usize] {
            0 if (x.fract() - 0.5).hypot(y.fract() - 0.5) < 0.3 => [30.0; 3],
            0 => white(x, y),
            tile => {
                let [row, column] = [(tile - 1) / 3, (tile - 1) % 3].map(f32::from);
                waves((column + x.fract() / 0.95) / 3.0, (row + y.fract() / 0.95) / 3.0)
            }
        }
    });
    for finished in [None, Some(&whole(&waves))] {
        assert_eq!(read_with(&with_icon.raster(), finished).unwrap().board, board);
    }
}

#[test]
fn white_digits_on_a_transparent_background_are_read() {
    let board = Shuffler::new(1).shuffle(&goal(4, 4));
    let image = screenshot(4, board.tiles());
    // Only the digits' ink is opaque. The tray is a grey of 90.
    let opacity = |grey: u8| if grey == 90 { 0 } else { 255 - grey };
    let rgba: Vec<u8> = image.iter().flat_map(|&grey| [255, 255, 255, opacity(grey)]).collect();
    let reading = read_with(&Raster::from_rgba(image.width() as usize, &rgba).unwrap(), None);
    assert_eq!(reading.unwrap().board, board);
}

#[test]
fn pieces_that_look_alike_take_the_nearer_homes() {
    let under_sky = |u: f32, v: f32| if v < 0.36 { [120.0, 160.0, 230.0] } else { waves(u, v) };
    for tiles in [[3, 1, 2, 4, 5, 6, 7, 0, 8], [2, 1, 3, 4, 5, 6, 7, 0, 8]] {
        let reading = read_screenshot(&under_sky, &board(3, &tiles), Some(&under_sky));
        assert_eq!(reading.board.to_string(), "1 2 3/4 5 6/7 0 8");
        assert!(reading.doubtful.is_empty());
    }
}

#[test]
fn pieces_that_look_alike_are_identical_tiles() {
    let under_sky = |u: f32, v: f32| if v < 0.36 { [120.0, 160.0, 230.0] } else { waves(u, v) };
    let scrambled = board(3, &[8, 6, 7, 2, 5, 4, 3, 0, 1]);
    let reading = read_screenshot(&under_sky, &scrambled, Some(&under_sky));
    assert_eq!(reading.identical, [[3, 6, 8]]);
    let request = Request::from_picture(reading, &ReadOptions::default()).unwrap();
    assert_eq!(request.start.to_string(), "8 6 7/1 5 4/1 _ 1");
    assert_eq!(request.goal.to_string(), "1 1 1/4 5 6/7 8 _");
}

#[test]
fn a_grainy_hole_does_not_lose_to_a_plain_piece_on_a_board_cropped_to_its_edge() {
    let with_sky =
        |u: f32, v: f32| if u.max(v) < 0.3 { [120.0, 160.0, 230.0] } else { waves(u, v) };
    let goal = goal(4, 4);
    let board = Shuffler::new(3).shuffle(&goal);
    for margin in [0.0, -3.0] {
        let raster = scene(&with_sky, [&board, &goal], [margin, 0.0, 0.0, 0.0], &white);
        assert_sure(read_with(&raster, Some(&whole(&with_sky))).unwrap(), [&board, &goal]);
        assert_eq!(read_with(&raster, None).unwrap().board, board);
    }
}

#[test]
fn the_missing_piece_may_be_any_and_is_in_doubt_without_the_finished_picture() {
    for home in [0, 5, 7] {
        let goal = Goal::with_blank_at(Size::new(4, 4).unwrap(), home);
        let board = Shuffler::new(4).shuffle(&goal);
        let raster = scene(&waves, [&board, &goal], [30.0; 4], &white);
        assert_sure(read_with(&raster, Some(&whole(&waves))).unwrap(), [&board, &goal]);
        let doubts = read_with(&raster, None).unwrap().doubts;
        assert!(doubts.contains(&Doubt::Blank) && doubts.contains(&Doubt::Layout), "{doubts:?}");
    }
}

#[test]
fn a_board_is_found_in_an_ornate_frame_between_a_preview_and_buttons() {
    let around = |x: f32, y: f32| {
        let outside = (x - 147.0).abs().max((y - 147.0).abs()) - 147.0;
        if outside < 24.0 {
            [170.0, 130.0, 50.0].map(|part| part + 40.0 * (outside.sin() + grain(x / 3.0, y / 3.0)))
        } else if (60.0..220.0).contains(&x) && (-200.0..-40.0).contains(&y) {
            waves((x - 60.0) / 160.0, (y + 200.0) / 160.0)
        } else if y > 340.0 && y % 70.0 > 20.0 && x.rem_euclid(110.0) < 90.0 {
            [40.0, 90.0, 200.0]
        } else {
            white(x, y)
        }
    };
    let goal = goal(5, 5);
    let board = Shuffler::new(5).shuffle(&goal);
    let raster = scene(&waves, [&board, &goal], [60.0, 220.0, 60.0, 210.0], &around);
    assert_sure(read_with(&raster, Some(&whole(&waves))).unwrap(), [&board, &goal]);
    assert_eq!(read_with(&raster, None).unwrap().board, board);
}

#[test]
fn a_board_that_is_cut_off_is_never_sure_even_when_the_rest_is_in_order() {
    let goal = goal(4, 4);
    for lost in [30.0, 60.0] {
        let raster = scene(&waves, [&goal, &goal], [30.0, -lost, 30.0, 30.0], &white);
        for finished in [None, Some(&whole(&waves))] {
            let doubts = read_with(&raster, finished).unwrap().doubts;
            assert_eq!(doubts.first(), Some(&Doubt::CutOff), "{lost} pixels are lost");
        }
    }
}

#[test]
fn a_size_that_the_seams_go_on_beyond_is_in_doubt() {
    let goal = goal(4, 4);
    let mut clues = Clues::default();
    clues.size = Size::new(3, 3).ok();

    // The gap is near the middle, so every 3x3 part of this board looks like a board.
    let shuffled = board(4, &[9, 3, 14, 6, 12, 0, 1, 8, 5, 15, 10, 2, 4, 11, 7, 13]);
    let raster = scene(&waves, [&shuffled, &goal], [30.0; 4], &white);
    assert!(read_picture(&raster, &clues).unwrap().doubts.contains(&Doubt::Size));

    let solved = scene(&waves, [&goal, &goal], [30.0; 4], &white);
    assert!(matches!(read_picture(&solved, &clues), Err(PictureError::NoBoard)));
}

#[test]
fn another_finished_picture_is_named_and_the_pieces_are_fitted_instead() {
    let board = Shuffler::new(2).shuffle(&goal(4, 4));
    let reading = read_screenshot(&waves, &board, Some(&other_waves));
    assert_eq!((reading.board, reading.doubts), (board, vec![Doubt::FinishedDiffers]));
}

#[test]
fn the_finished_picture_may_show_its_hole_and_lie_in_a_screenshot() {
    let goal = goal(3, 3);
    let board = Shuffler::new(8).shuffle(&goal);
    let raster = scene(&waves, [&board, &goal], [30.0; 4], &white);
    let with_hole = whole(&|u, v| if u.min(v) > 2.0 / 3.0 { [190.0; 3] } else { waves(u, v) });
    for finished in [with_hole, scene(&waves, [&goal, &goal], [90.0, 20.0, 10.0, 50.0], &white)] {
        assert_sure(read_with(&raster, Some(&finished)).unwrap(), [&board, &goal]);
    }
}

#[test]
fn a_remembered_picture_is_used_only_if_it_matches() {
    let goal = goal(4, 4);
    let board = Shuffler::new(6).shuffle(&goal);
    let raster = scene(&waves, [&board, &goal], [30.0; 4], &white);
    let pictures = [whole(&other_waves), whole(&|u, v| waves(1.0 - u, v)), whole(&waves)];
    for (count, used) in [(3, Some(2)), (2, None)] {
        let mut clues = Clues::default();
        clues.remembered = &pictures[..count];
        let reading = read_picture(&raster, &clues).unwrap();
        assert_eq!(reading.remembered, used);
        assert_sure(reading, [&board, &goal]);
    }
}

#[test]
fn pictures_of_no_puzzle_give_no_board_but_a_guess_where_the_corners_are_given() {
    let goal = goal(4, 4);
    let icons = |u: f32, v: f32| {
        let is_icon = ((u * 4.0).fract() - 0.5).hypot((v * 4.0).fract() - 0.5) < 0.3;
        if is_icon { waves(u, v) } else { [230.0, 200.0, 150.0] }
    };
    let swatches = |u: f32, v: f32| waves((u * 4.0).floor(), (v * 4.0).floor());
    let tiled = |picture: Picture| scene(picture, [&goal, &goal], [30.0; 4], &white);
    let mut rasters = vec![whole(&waves), tiled(&icons), tiled(&swatches)];
    let extents = [(1, 1), (1, 300), (300, 2), (90, 90)];
    rasters.extend(extents.map(|(width, height)| Image::render(width, height, white).raster()));
    let corners = [[30.0, 30.0], [264.0, 30.0], [264.0, 264.0], [30.0, 264.0]];
    let (other, dot) = (whole(&other_waves), Image::render(1, 1, white).raster());
    for (index, raster) in rasters.iter().enumerate() {
        for finished in [None, Some(&other), Some(&dot)] {
            assert_eq!(read_with(raster, finished).err(), Some(PictureError::NoBoard), "{index}");
        }
        let mut clues = Clues::default();
        clues.placement = Placement::new(corners, goal.size()).ok();
        assert_ne!(read_picture(raster, &clues).unwrap().doubts, [], "{index}");
    }
}

#[test]
fn bad_pixels_and_bad_corners_are_refused() {
    let size = goal(3, 3).size();
    assert!(Raster::from_rgba(0, &[]).is_none() && Raster::from_rgba(2, &[0; 12]).is_none());
    for last in [[9.0, -5.0], [0.0, 0.0], [f32::NAN, 9.0], [-1e30, 1e30]] {
        assert!(Placement::new([[0.0, 0.0], [9.0, 0.0], [9.0, 9.0], last], size).is_err());
    }
    let square = [[0.0, 0.0], [9.0, 0.0], [9.0, 9.0], [0.0, 9.0]];
    let too_many = Placement::new(square, goal(11, 3).size()).unwrap_err();
    assert!(too_many.to_string().contains("10 pieces a side"));
}
