//! Odd pictures, pairs of them and odd clues never make the reader or the watcher panic. The tests
//! are built with overflow checks. Each case comes from its seed, which a failure prints.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use slidepath::picture::{Clues, Pieces, Placement, Raster, Watcher, read_picture};
use slidepath::{Shuffler, Size};

use crate::numbers::screenshot;
use crate::pictures::waves;
use crate::support::goal;

const CASES: u64 = 40;

fn length(random: &mut Pcg32) -> usize {
    // Lengths at the edge cases of the image pyramid, of a strip of seams, and of the smallest
    // piece.
    const AWKWARD: [usize; 12] = [1, 2, 3, 7, 8, 9, 15, 17, 24, 31, 32, 33];
    match random.random_bool(0.25) {
        true => AWKWARD[random.random_range(0..AWKWARD.len())],
        false => random.random_range(40..220),
    }
}

/// Noise, a plain colour, a chequerboard, pieces or numbers, which may be transparent or very thin.
fn picture(random: &mut Pcg32) -> Raster {
    let (mut width, mut height) = (length(random), length(random));
    if random.random_bool(0.05) {
        (width, height) = if random.random() { (1400, 1) } else { (3, 1400) };
    }
    let (kind, pitch) = (random.random_range(0..6), random.random_range(1..50));
    let colour: [u8; 4] = random.random();
    let numbers = screenshot(3, Shuffler::new(random.random()).shuffle(&goal(3, 3)).tiles());
    let mut rgba = Vec::new();
    for (x, y) in (0..width * height).map(|index| (index % width, index / width)) {
        let (column, row) = (x / pitch, y / pitch);
        rgba.extend(match kind {
            0 => random.random(),
            1 => colour,
            2 if (column + row) % 2 == 0 => [0, 0, 0, 255],
            2 => [255; 4],
            3 if x % pitch == 0 || y % pitch == 0 || (column, row) == (1, 1) => colour,
            3 => {
                let [u, v] = [x + 37 * row, y + 53 * column].map(|at| at as f32 / 200.0);
                let [red, green, blue] = waves(u, v).map(|part| part as u8);
                [red, green, blue, 255]
            }
            _ => {
                let [x, y] = [x * 250 / width, y * 250 / height]
                    .map(|at| (at + pitch) as u32 % numbers.width());
                let grey = numbers.get_pixel(x, y)[0];
                [grey, grey, grey, 255]
            }
        });
    }
    Raster::from_rgba(width, &rgba).unwrap()
}

/// Corners that may be tiny, skewed, or far outside the picture.
fn placement(random: &mut Pcg32, size: Size) -> Option<Placement> {
    let reach = [2.0, 60.0, 200.0, 20_000.0][random.random_range(0..4)];
    let corners = [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]]
        .map(|corner: [f32; 2]| corner.map(|at| reach * (at + random.random_range(-0.45..0.45))));
    Placement::new(corners, size).ok()
}

#[test]
fn no_picture_or_pair_of_pictures_causes_a_panic() {
    let mut watcher = Watcher::default();
    for seed in 0..CASES {
        println!("seed {seed}");
        let random = &mut Pcg32::seed_from_u64(seed);
        let [scrambled, copy] = [(); 2].map(|()| picture(&mut Pcg32::seed_from_u64(!seed)));
        let others = [picture(random), copy];
        let expected = goal(random.random_range(2..7), random.random_range(2..7));
        let mut clues = Clues::default();
        clues.finished = others.get(random.random_range(0..3));
        clues.remembered = &others;
        clues.expected = random.random_bool(0.5).then_some(&expected);
        clues.size = random.random_bool(0.2).then_some(expected.size());
        if random.random_bool(0.25) {
            clues.placement = placement(random, expected.size());
        }
        if let Ok(reading) = read_picture(&scrambled, &clues) {
            let size = reading.board.size();
            assert_eq!(reading.placement.size(), size);
            assert!(reading.doubtful.iter().all(|&cell| cell < size.cells()));
            Pieces::cut(&scrambled, &reading.placement).to_rgba(3);
        }
        watcher.see(scrambled, &Clues::default(), &[]);
    }
}
