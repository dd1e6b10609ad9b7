//! A game filmed from one picture of its board, by moving the tiles within the picture.
//! The benchmarks use it too.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use slidepath::picture::{PictureReading, Raster};
use slidepath::{Board, Move};

const SKIN: [u8; 4] = [214, 160, 130, 255];

pub struct Film {
    pub width: usize,
    pub rgba: Vec<u8>,
    pub reading: PictureReading,
}

/// One frame of a game.
#[derive(Clone)]
pub struct Shot {
    pub board: Board,
    /// A move that is under way, and how far along.
    pub sliding: Option<(Move, f32)>,
    /// The cell that a finger is on.
    pub covered: Option<usize>,
    /// How far the camera has drifted, in cells.
    pub drift: [f32; 2],
}

impl Shot {
    pub fn of(board: &Board) -> Shot {
        Shot { board: board.clone(), sliding: None, covered: None, drift: [0.0; 2] }
    }

    pub fn is_clear(&self) -> bool {
        self.sliding.is_none() && self.covered.is_none()
    }
}

/// Random moves before a drifting camera. Every fifth is made under a finger, with the two before it unseen.
pub fn game(start: &Board, moves: usize) -> Vec<Shot> {
    let (mut random, mut board, mut shots) = (Pcg32::seed_from_u64(3), start.clone(), Vec::new());
    for number in 0..moves {
        let before = Shot::of(&board);
        let mut slides = std::iter::repeat_with(|| {
            [Move::Up, Move::Down, Move::Left, Move::Right][random.random_range(0..4)]
        });
        let slide = slides.find(|&slide| board.slide(slide).is_some()).expect("a move is legal");
        let covered = before.board.tiles().iter().position(|&tile| tile == 0);
        match number % 5 {
            0 | 1 => shots.extend(
                [0.35, 0.6].map(|share| Shot { sliding: Some((slide, share)), ..before.clone() }),
            ),
            4 => shots.push(Shot { covered, ..Shot::of(&board) }),
            _ => continue,
        }
        shots.push(Shot::of(&board));
    }
    for (number, shot) in shots.iter_mut().enumerate() {
        shot.drift = [0.31, 0.23].map(|speed| 0.15 * (speed * number as f32).sin());
    }
    shots
}

impl Film {
    pub fn frame(&self, shot: &Shot) -> Raster {
        let (first, project) = (&self.reading.board, self.reading.placement.projection());
        let (columns, rows) = (first.size().width(), first.size().height());
        let height = self.rgba.len() / 4 / self.width;
        let point = |cell: usize, [x, y]: [f32; 2]| {
            project([
                ((cell % columns) as f32 + x) / columns as f32,
                ((cell / columns) as f32 + y) / rows as f32,
            ])
        };
        let index = |[x, y]: [f32; 2]| {
            (y as usize).min(height - 1) * self.width + (x as usize).min(self.width - 1)
        };
        let [start, end] = [0.0, 1.0].map(|corner| point(0, [corner; 2]));
        let pitch = (end[0] - start[0]).hypot(end[1] - start[1]) / 1.4;

        let still = self.rgba.as_chunks::<4>().0;
        let mut pixels = still.to_vec();
        let mut draw = |tile: Option<u16>, cell: usize, [dx, dy]: [f32; 2]| {
            let source = first.tiles().iter().position(|&other| Some(other) == tile);
            let steps = (2.0 * pitch) as usize;
            for n in 0..steps * steps {
                let [x, y] = [n % steps, n / steps].map(|step| (step as f32 + 0.5) / steps as f32);
                pixels[index(point(cell, [x + dx, y + dy]))] =
                    source.map_or(SKIN, |source| still[index(point(source, [x, y]))]);
            }
        };
        let moving = shot.sliding.and_then(|(slide, _)| shot.board.clone().slide(slide));
        for (cell, &tile) in shot.board.tiles().iter().enumerate() {
            draw(Some(if moving == Some(tile) { 0 } else { tile }), cell, [0.0; 2]);
        }
        if let Some((slide, share)) = shot.sliding {
            let cell = shot.board.tiles().iter().position(|&tile| Some(tile) == moving);
            let offset = [[0.0, -share], [0.0, share], [-share, 0.0], [share, 0.0]][slide as usize];
            draw(moving, cell.expect("the move is legal"), offset);
        }
        shot.covered.into_iter().for_each(|cell| draw(None, cell, [0.0; 2]));

        let drifted = (0..pixels.len()).map(|n| {
            let [x, y] = [n % self.width, n / self.width].map(|place| place as f32 + 0.5);
            pixels[index([x + shot.drift[0] * pitch, y + shot.drift[1] * pitch])]
        });
        Raster::from_rgba(self.width, drifted.collect::<Vec<_>>().as_flattened())
            .expect("whole rows")
    }
}
