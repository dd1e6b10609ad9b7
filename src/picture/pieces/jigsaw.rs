//! Assembles the pieces as a jigsaw when there is no finished picture. A beam search looks for the
//! arrangement in which neighbouring edges fit best.

use std::collections::BinaryHeap;

use super::cut::Pieces;
use super::edges::Edges;
use super::numbering::{Arrangement, DOUBTFUL, Numbering, number};
use super::ranking::best;
use crate::picture::shapes::Axis;
use crate::puzzle::{Cell, Size};

/// The approximate number of piece placements that one beam search tries. It sets the beam's width,
/// and so trades time against the risk of dropping the true picture.
const EFFORT: usize = 3_000_000;
const WIDEST_BEAM: usize = 2_000;

/// The beam width for [`Jigsaw::rough_fit`], which runs on every proposed grid and must be fast.
const NARROW_BEAM: usize = 60;

/// A piece's outermost pixels may be tinged by its border, so its sides are also tried further in.
const DEPTHS: [f32; 2] = [0.0, 1.5];

/// The cost of giving the blank an unusual home. The search uses the first value. Doubts use the
/// smaller second value, so that a reading is sure only if the seams themselves support it.
const UNUSUAL_HOME: f32 = 2.0;
const UNUSUAL_HOME_IN_DOUBT: f32 = 0.4;

/// Cells whose cost as the blank is within this of the least are tried as the blank.
const LIKELY_BLANK: f32 = 2.5;

/// The pieces make a picture if their seams fit this well on average.
const FAIR_FIT: f32 = 0.0;

/// Two pieces count as firmly joined if the relative cost of their seam is below minus this value.
const FIRM_SEAM: f32 = 0.04;

/// The best assembly of a board's pieces, and its close rivals. A piece is identified by the cell
/// that it is on in the scrambled board.
pub struct Jigsaw {
    size: Size,
    edges: Edges,
    pub blank: Cell,
    usual_home: Cell,
    /// By home: the cell whose piece goes there.
    picture: Vec<Cell>,
    cost: f32,
    /// The arrangements that cost little more than the best, each with its cost.
    rivals: Vec<(f32, Arrangement)>,
}

/// A state of the beam search: the pieces placed on the first few homes, in reading order.
struct Partial {
    cost: f32,
    placed: Vec<u8>,
    /// A bit set of the pieces in `placed`.
    used: u128,
}

impl Jigsaw {
    /// Assembles the picture for each likely blank and each of `DEPTHS`, and keeps the cheapest.
    pub fn new(pieces: &Pieces, usual_home: Cell) -> Jigsaw {
        let (mut holes, cost) = (pieces.holes(3), &pieces.blank_costs);
        let least = cost[holes[0]];
        holes.retain(|&hole| cost[hole] < least + LIKELY_BLANK);
        let width = (2 * EFFORT / pieces.size.cells().pow(2)).min(WIDEST_BEAM);
        let mut attempts = Vec::new();
        for edges in DEPTHS.map(|depth| Edges::new(pieces, depth)) {
            let solve = |&blank| Jigsaw::solve(pieces, &edges, blank, usual_home, width);
            attempts.extend(holes.iter().map(solve).map(|jigsaw| (-jigsaw.cost, jigsaw)));
        }
        let mut attempts = best(attempts.into_iter(), usize::MAX).into_iter();
        let mut jigsaw = attempts.next().expect("one cell is the likeliest hole");
        let most = jigsaw.rivals[0].0 + DOUBTFUL;
        jigsaw
            .rivals
            .extend(attempts.flat_map(|other| other.rivals).filter(|rival| rival.0 < most));
        jigsaw
    }

    /// A quick estimate of [`Jigsaw::fit`] from one narrow search, for comparing grids.
    pub fn rough_fit(pieces: &Pieces, usual_home: Cell) -> f32 {
        let edges = Edges::new(pieces, DEPTHS[1] / 2.0);
        Jigsaw::solve(pieces, &edges, pieces.holes(1)[0], usual_home, NARROW_BEAM).fit()
    }

    /// Runs one beam search with the given blank, and keeps the best picture and its rivals.
    fn solve(
        pieces: &Pieces,
        edges: &Edges,
        blank: Cell,
        usual_home: Cell,
        width: usize,
    ) -> Jigsaw {
        let (size, edges) = (pieces.size, edges.relative(blank));
        let jigsaw =
            Jigsaw { size, edges, blank, usual_home, picture: vec![], cost: 0.0, rivals: vec![] };
        let beam = jigsaw.search(width);
        let picture =
            |whole: &Partial| Vec::from_iter(whole.placed.iter().map(|&at| Cell::from(at)));
        let rival = |picture: Vec<Cell>| {
            let arrangement = Arrangement { homes: inverse(&picture), blank };
            (jigsaw.evidence(&arrangement) + pieces.blank_costs[blank], arrangement)
        };
        let near = beam.iter().take_while(|whole| whole.cost < beam[0].cost + UNUSUAL_HOME);
        let pictures = near.map(picture).chain(rolled(size, &picture(&beam[0])));
        let mut rivals: Vec<_> = pictures.map(rival).collect();
        let most = rivals[0].0 + DOUBTFUL;
        rivals.retain(|rival| rival.0 < most);
        let cost = beam[0].cost + pieces.blank_costs[blank];
        Jigsaw { picture: picture(&beam[0]), cost, rivals, ..jigsaw }
    }

    /// Converts the best assembly to a numbered board, with its doubts.
    pub fn read(&self, pieces: &Pieces) -> Numbering {
        let rivals: Vec<_> = self.rivals.iter().map(|(_, rival)| rival.clone()).collect();
        let cost = |arrangement: &Arrangement| self.evidence(arrangement);
        let mut numbering =
            number(pieces, &rivals[0], &cost, &rivals, &self.loose_pieces(), f32::MAX);
        // A picture whose rows or columns are cyclically shifted fits nearly as well as the true
        // picture. Every piece then has the wrong home, and the only sign is an unusual home for
        // the blank.
        let has_unusual_home = self.picture[self.usual_home] != self.blank;
        numbering.is_blank_doubtful |= has_unusual_home;
        numbering.is_layout_doubtful =
            has_unusual_home || numbering.is_home_doubtful || numbering.is_mostly_doubtful();
        numbering.fits = self.fit() > FAIR_FIT;
        numbering
    }

    /// Each pair of pieces that meet in the picture, with the axis along which they do.
    fn seams(&self) -> impl Iterator<Item = (Axis, Cell, Cell)> {
        let (width, picture) = (self.size.width(), &self.picture);
        let across = (1..picture.len()).filter(move |home| home % width > 0);
        let across = across.map(|home| (Axis::X, picture[home - 1], picture[home]));
        let down =
            picture.iter().zip(&picture[width..]).map(|(&above, &below)| (Axis::Y, above, below));
        across.chain(down).filter(|&(_, a, b)| a != self.blank && b != self.blank)
    }

    /// How well the assembled picture fits together. It is positive if, on average, neighbouring
    /// sides match each other better than they match their closest alternatives.
    pub fn fit(&self) -> f32 {
        let costs = self.seams().map(|(axis, a, b)| self.edges.cost(axis, a, b));
        -costs.sum::<f32>() / self.seams().count() as f32
    }

    /// Whether most pieces that meet in the picture lie apart on the board.
    pub fn is_scrambled(&self) -> bool {
        let apart = self.seams().filter(|&(_, a, b)| self.size.steps_between(a, b) > 1);
        2 * apart.count() > self.seams().count()
    }

    /// Returns the pieces outside the largest connected component, where firm seams are the
    /// connections.
    fn loose_pieces(&self) -> Vec<Cell> {
        let mut parts: Vec<_> = (0..self.size.cells()).collect();
        for (_, a, b) in
            self.seams().filter(|&(axis, a, b)| self.edges.cost(axis, a, b) < -FIRM_SEAM)
        {
            let (old, new) = (parts[a], parts[b]);
            for part in &mut parts {
                if *part == old {
                    *part = new;
                }
            }
        }
        let largest = parts.iter().max_by_key(|&a| parts.iter().filter(|&b| a == b).count());
        (0..parts.len()).filter(|&cell| Some(&parts[cell]) != largest).collect()
    }

    /// The cost of placing `piece` on `home`: its seams with the pieces to the left and above, and
    /// any penalty for an unusual blank home. `on` gives the piece on an earlier home.
    fn placing(&self, piece: Cell, home: Cell, on: impl Fn(Cell) -> Cell) -> f32 {
        let width = self.size.width();
        let left =
            (!home.is_multiple_of(width)).then(|| self.edges.cost(Axis::X, on(home - 1), piece));
        let above = home.checked_sub(width).map(|above| self.edges.cost(Axis::Y, on(above), piece));
        let unusual = (piece == self.blank && home != self.usual_home).then_some(UNUSUAL_HOME);
        [left, above, unusual].into_iter().flatten().sum()
    }

    /// An arrangement's cost for judging doubts, with the smaller penalty for an unusual blank
    /// home.
    fn evidence(&self, arrangement: &Arrangement) -> f32 {
        let picture = inverse(&arrangement.homes);
        let placing = |home| self.placing(picture[home], home, |home| picture[home]);
        let is_usual = picture[self.usual_home] == self.blank;
        let allowance = if is_usual { 0.0 } else { UNUSUAL_HOME - UNUSUAL_HOME_IN_DOUBT };
        (0..picture.len()).map(placing).sum::<f32>() - allowance
    }

    /// Fills the homes in reading order by beam search. Returns up to `width` complete pictures,
    /// the cheapest first.
    fn search(&self, width: usize) -> Vec<Partial> {
        let cells = self.size.cells();
        let mut beam = vec![Partial { cost: 0.0, placed: Vec::new(), used: 0 }];
        for home in 0..cells {
            let mut cheapest = BinaryHeap::new();
            for (index, partial) in beam.iter().enumerate() {
                for piece in (0..cells).filter(|piece| partial.used >> piece & 1 == 0) {
                    let cost = partial.cost
                        + self.placing(piece, home, |home| partial.placed[home].into());
                    let entry = ((cost * 1e4) as i32, index, piece);
                    if cheapest.len() < width {
                        cheapest.push(entry);
                    } else if let Some(mut dearest) =
                        cheapest.peek_mut().filter(|dearest| entry < **dearest)
                    {
                        *dearest = entry;
                    }
                }
            }
            let extend = |(cost, index, piece): (i32, usize, Cell)| Partial {
                cost: cost as f32 / 1e4,
                placed: [&beam[index].placed[..], &[piece as u8]].concat(),
                used: beam[index].used | 1 << piece,
            };
            beam = cheapest.into_sorted_vec().into_iter().map(extend).collect();
        }
        beam
    }
}

/// Returns every cyclic shift of the picture's rows and columns. A shift keeps most seams, so it is
/// a close rival, which the beam search may have dropped early.
fn rolled(size: Size, picture: &[Cell]) -> Vec<Vec<Cell>> {
    let roll = |by: Cell| {
        let (down, across) = size.row_and_column(by);
        let mut rolled = picture.to_vec();
        rolled.rotate_left(down * size.width());
        for row in rolled.chunks_mut(size.width()) {
            row.rotate_left(across);
        }
        rolled
    };
    (1..size.cells()).map(roll).collect()
}

/// Inverts a permutation, which converts pieces by home to homes by piece, or the reverse.
fn inverse(permutation: &[Cell]) -> Vec<Cell> {
    let mut inverse = vec![0; permutation.len()];
    for (from, &to) in permutation.iter().enumerate() {
        inverse[to] = from;
    }
    inverse
}
