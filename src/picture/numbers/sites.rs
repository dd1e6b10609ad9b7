//! Integer coordinates on a lattice. A site is a column and a row where a number may be, and
//! [`Bounds`] is a rectangle of sites.

use crate::picture::geometry::Vector;
use crate::puzzle::Axis;

/// A column and a row of a lattice, counted from the number that the lattice grew from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Site {
    pub column: i32,
    pub row: i32,
}

impl Site {
    pub const ORIGIN: Site = Site { column: 0, row: 0 };

    /// The site's middle, in the lattice's coordinates.
    pub fn centre(self) -> Vector {
        Vector::new(self.column as f32, self.row as f32)
    }
}

/// Consecutive columns or rows, from `first` to `last` inclusive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lines {
    pub first: i32,
    pub last: i32,
}

impl Lines {
    fn only(line: i32) -> Lines {
        Lines { first: line, last: line }
    }

    /// The smallest range that contains all of `lines`, which must not be empty.
    fn around(lines: impl Iterator<Item = i32> + Clone) -> Lines {
        Lines { first: lines.clone().min().unwrap_or(0), last: lines.max().unwrap_or(0) }
    }

    pub fn count(self) -> usize {
        (self.last - self.first + 1) as usize
    }

    pub fn grown(self) -> Lines {
        Lines { first: self.first - 1, last: self.last + 1 }
    }

    /// Every range of `count` consecutive lines within this range.
    pub fn runs(self, count: usize) -> impl Iterator<Item = Lines> {
        let rest = count as i32 - 1;
        (self.first..=self.last - rest).map(move |first| Lines { first, last: first + rest })
    }
}

/// A rectangle of sites.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub columns: Lines,
    pub rows: Lines,
}

impl Bounds {
    pub fn around(sites: impl Iterator<Item = Site> + Clone) -> Bounds {
        Bounds {
            columns: Lines::around(sites.clone().map(|site| site.column)),
            rows: Lines::around(sites.map(|site| site.row)),
        }
    }

    pub fn area(self) -> usize {
        self.columns.count() * self.rows.count()
    }

    /// The rectangle with a ring of sites added around it.
    pub fn grown(self) -> Bounds {
        Bounds { columns: self.columns.grown(), rows: self.rows.grown() }
    }

    /// The sites, row by row.
    pub fn sites(self) -> impl Iterator<Item = Site> {
        let Bounds { columns, rows } = self;
        let row_of =
            move |row| (columns.first..=columns.last).map(move |column| Site { column, row });
        (rows.first..=rows.last).flat_map(row_of)
    }

    /// A site's position in [`Bounds::sites`], if it is within the rectangle.
    pub fn index_of(self, site: Site) -> Option<usize> {
        let column = usize::try_from(site.column - self.columns.first).ok()?;
        let row = usize::try_from(site.row - self.rows.first).ok()?;
        let is_inside = column < self.columns.count() && row < self.rows.count();
        is_inside.then(|| row * self.columns.count() + column)
    }

    /// The two outermost lines of sites: left and right, or top and bottom.
    pub fn ends(self, axis: Axis) -> [Bounds; 2] {
        let Bounds { columns, rows } = self;
        match axis {
            Axis::Horizontal => [columns.first, columns.last]
                .map(|column| Bounds { columns: Lines::only(column), rows }),
            Axis::Vertical => {
                [rows.first, rows.last].map(|row| Bounds { rows: Lines::only(row), columns })
            }
        }
    }

    /// The two lines of sites just outside: left and right, or above and below.
    pub fn flanks(self, axis: Axis) -> [Bounds; 2] {
        match axis {
            Axis::Horizontal => Bounds { columns: self.columns.grown(), ..self }.ends(axis),
            Axis::Vertical => Bounds { rows: self.rows.grown(), ..self }.ends(axis),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Axis, Bounds, Site};

    #[test]
    fn a_rectangle_numbers_its_sites_and_none_of_its_flanks() {
        let corners = [Site { column: -1, row: 2 }, Site { column: 1, row: 3 }];
        let bounds = Bounds::around(corners.into_iter());
        let indices: Vec<_> = bounds.sites().filter_map(|site| bounds.index_of(site)).collect();
        assert_eq!(indices, [0, 1, 2, 3, 4, 5]);
        let flanks = Axis::BOTH.map(|axis| bounds.flanks(axis)).concat();
        assert_eq!(flanks.iter().map(|flank| flank.area()).collect::<Vec<_>>(), [2, 2, 3, 3]);
        assert!(
            flanks
                .iter()
                .flat_map(|flank| flank.sites())
                .all(|site| bounds.index_of(site).is_none())
        );
        assert_eq!(bounds.columns.runs(2).count(), 2);
    }
}
