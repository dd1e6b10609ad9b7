//! Following a board through the frames of a synthetic video.

use image::{DynamicImage, GrayImage, Luma, imageops};
use rand::SeedableRng;
use rand_pcg::Pcg32;
use slidepath::picture::{Clues, Raster, Sight, Watcher, read_picture, way_between};
use slidepath::{Board, Move, Shuffler};

use crate::numbers::screenshot;
use crate::pictures::{scene, waves};
use crate::support::{board, goal};
use slidepath_fixtures::film::{Film, Shot, game};
use slidepath_fixtures::scenes::Style;

fn film(width: usize, rgba: Vec<u8>) -> Film {
    let raster = Raster::from_rgba(width, &rgba).unwrap();
    Film { reading: read_picture(&raster, &Clues::default()).unwrap(), width, rgba }
}

fn shuffled(side: usize, seed: u64) -> Board {
    Shuffler::new(seed).shuffle(&goal(side, side))
}

fn of_numbers(board: &Board) -> Film {
    let image = screenshot(board.size().width(), board.tiles());
    film(image.width() as usize, DynamicImage::from(image).into_rgba8().into_raw())
}

fn of_pieces(board: &Board) -> Film {
    let mut random = Pcg32::seed_from_u64(1);
    let image = Style::random(&mut random).screenshot(&waves, board, &mut random);
    film(image.width, image.rgba)
}

/// Shows the same frame until a board is seen in it, or for half a second.
fn steady(
    watcher: &mut Watcher,
    frame: impl Fn() -> Raster,
    own: &[Board],
) -> Result<Board, Box<Sight>> {
    let mut last = Sight::Nothing;
    for _ in 0..10 {
        match watcher.see(frame(), &Clues::default(), own) {
            Sight::Found { reading } => return Ok(reading.board),
            Sight::Clear { board } => return Ok(board),
            other => last = other,
        }
    }
    Err(last.into())
}

#[test]
fn every_clear_frame_gives_its_board_and_no_other_frame_gives_any() {
    let starts = [shuffled(3, 1), shuffled(4, 2), shuffled(5, 3)];
    for (start, make) in starts.iter().zip([of_numbers, of_pieces, of_numbers]) {
        let (film, mut watcher) = (make(start), Watcher::default());
        assert_eq!(steady(&mut watcher, || film.frame(&Shot::of(start)), &[]).unwrap(), *start);
        for (number, shot) in game(start, 40).iter().enumerate() {
            match watcher.see(film.frame(shot), &Clues::default(), &[]) {
                Sight::Clear { board } if shot.is_clear() => assert_eq!(board, shot.board),
                Sight::Hidden if !shot.is_clear() => {}
                other => panic!("frame {number} from {start}: {other:?}"),
            }
        }
    }
}

#[test]
fn one_frame_is_not_steady() {
    let (mut watcher, films) =
        (Watcher::default(), [1, 2].map(|seed| of_numbers(&shuffled(4, seed))));
    for film in films.iter().cycle().take(8) {
        let frame = film.frame(&Shot::of(&film.reading.board));
        assert!(matches!(watcher.see(frame, &Clues::default(), &[]), Sight::Nothing));
    }
}

#[test]
fn a_new_scramble_or_size_is_found_again() {
    let mut watcher = Watcher::default();
    for board in [shuffled(4, 1), shuffled(4, 2), shuffled(3, 3)] {
        let film = of_numbers(&board);
        assert_eq!(steady(&mut watcher, || film.frame(&Shot::of(&board)), &[]).unwrap(), board);
    }
}

#[test]
fn the_callers_own_board_and_a_picture_of_the_goal_are_passed_over() {
    let seen_among = |boards: &[&Board], own: &Board| {
        let mut screen = GrayImage::from_pixel(1200, 400, Luma([90]));
        for (place, board) in (0..).zip(boards) {
            imageops::replace(&mut screen, &screenshot(4, board.tiles()), 400 * place, 10 * place);
        }
        let rgba = DynamicImage::from(screen).into_rgba8();
        let frame = || Raster::from_rgba(1200, &rgba).unwrap();
        steady(&mut Watcher::default(), frame, std::slice::from_ref(own))
    };
    let (own, real, other, solved) = (shuffled(4, 1), shuffled(4, 2), shuffled(4, 3), goal(4, 4));
    assert_eq!(seen_among(&[&own, &real], &own).unwrap(), real);
    assert_eq!(seen_among(&[&real, &solved, &own], &own).unwrap(), real);
    assert!(matches!(*seen_among(&[&own], &own).unwrap_err(), Sight::Own));
    assert!(matches!(*seen_among(&[&solved], &own).unwrap_err(), Sight::Nothing));
    assert!(matches!(*seen_among(&[&real, &other], &own).unwrap_err(), Sight::Doubtful { .. }));
}

#[test]
fn only_a_few_moves_lie_between_two_sights() {
    let near = board(3, &[1, 2, 3, 0, 4, 6, 7, 5, 8]);
    assert_eq!(way_between(&near, &goal(3, 3)), Some(vec![Move::Left, Move::Up, Move::Left]));
    assert_eq!(way_between(&near, &near), Some(vec![]));
    assert_eq!(way_between(&board(3, &[8, 6, 7, 2, 5, 4, 3, 0, 1]), &goal(3, 3)), None);
    assert_eq!(way_between(&board(3, &[2, 1, 3, 4, 5, 6, 7, 8, 0]), &goal(3, 3)), None);
    assert_eq!(way_between(&near, &goal(4, 4)), None);
}

#[test]
fn a_small_game_is_found_beside_a_terminal_full_of_numbers() {
    let (real, mut screen) = (shuffled(5, 4), GrayImage::from_pixel(1280, 800, Luma([90])));
    let numbers: Vec<u16> = (0..20 * 24).map(|index| index % 29 * 7 % 23 + 1).collect();
    let mut terminal = screenshot(20, &numbers);
    terminal.iter_mut().filter(|grey| **grey == 90).for_each(|grey| *grey = 255);
    let scaled = |image: &GrayImage, width, height| {
        imageops::resize(image, width, height, imageops::FilterType::Triangle)
    };
    imageops::replace(&mut screen, &scaled(&terminal, 680, 800), 0, 0);
    imageops::replace(&mut screen, &scaled(&screenshot(5, real.tiles()), 230, 230), 900, 300);
    let rgba = DynamicImage::from(screen).into_rgba8();
    let frame = || Raster::from_rgba(1280, &rgba).unwrap();
    assert_eq!(steady(&mut Watcher::default(), frame, &[]).unwrap(), real);
}

#[test]
fn an_oblong_board_of_pieces_may_reach_the_edge_of_its_window() {
    let goal = goal(4, 3);
    let real = Shuffler::new(2).shuffle(&goal);
    let frame = || scene(&waves, [&real, &goal], [90.0, 20.0, 2.0, 2.0], &|_, _| [250.0; 3]);
    assert_eq!(steady(&mut Watcher::default(), frame, &[]).unwrap(), real);
}
