//! Scores each tile at a lattice site, as a log-likelihood ratio against the site being outside the
//! board.

use super::lattice::{LEEWAY, Lattice};
use super::sightings::Sighting;
use super::sites::Site;
use crate::picture::pyramid::Pyramid;

/// The chance of seeing a number at a site outside the board. It is high because the edge of a
/// board's frame can be misread as a 1 at every site along it.
const STRAY: f32 = 0.4;

/// The chance that a tile's number is hidden or not seen.
const UNSEEN: f32 = 0.02;

/// The chance that a tile lies outside the picture. It is above [`UNSEEN`], so that a missing row
/// is assumed to lie beyond the picture's edge rather than on an empty margin.
const CROPPED: f32 = 0.04;

/// The chance that a tile is read as another number, however sure the net is.
const MISREAD: f32 = 0.004;

/// The chances that the blank shows 0, and that it shows the number of cells, such as 16 on a 4x4.
const BLANK_AS_ZERO: f32 = 0.03;
const BLANK_AS_LAST: f32 = 0.002;

/// How many times likelier a number is to be read on its own tile than on a stray mark.
const LIKENESS: f32 = 15.0;

/// A number is clear if its likeliest reading has this chance.
const CLEAR: f32 = 0.7;

/// The networks read the numbers from 0 to 99.
const NUMBERS: usize = 100;

/// How much of the picture the net sees when it reads a site.
#[derive(Clone, Copy, PartialEq)]
pub enum View {
    /// The number with its surroundings, wherever it lies near the site.
    Open,
    /// Only the site's cell, for numbers that cannot be told from their neighbours otherwise.
    Enclosed,
}

/// What the network saw at one lattice site, averaged over its readings of that site.
pub struct Evidence {
    /// The chance that there is a number.
    presence: f32,
    /// The chance of each number, if there is one.
    chances: [f32; NUMBERS],
    /// The likeliest number, or `None` if the site more likely has no number.
    pub number: Option<usize>,
    pub is_in_picture: bool,
    pub is_letter: bool,
    /// The last sighting of the site, which is the best centred.
    pub sighting: Option<Sighting>,
}

impl Evidence {
    /// Reads a site with the perspective corrected. If there may be a number, reads the site again
    /// with the crop centred on the number.
    pub fn at(pyramid: &Pyramid, lattice: &Lattice, site: Site, view: View) -> Evidence {
        const HOPELESS: f32 = -3.0;
        let (mut pose, cell) = (lattice.pose(site), lattice.cell(site));
        // Start from the sighting that joined the lattice here, except in the enclosed view: on a
        // crowded board, that sighting may be just one digit of the cell's number.
        let member = lattice.member_at(site).filter(|_| view == View::Open);
        if let Some(member) = member {
            pose.centre = member.pose.centre;
        }
        let limits = (view == View::Enclosed).then_some(&cell);
        let is_in_picture = pyramid.full.contains(pose.centre);
        let first = is_in_picture.then(|| Sighting::at(pyramid, &pose, limits));
        let first = first.filter(|first| cell.offset(first.pose.centre).length() < 1.3 * LEEWAY);
        let promising = first.as_ref().filter(|first| first.presence > HOPELESS);
        let second = promising.map(|first| Sighting::at(pyramid, &first.pose, limits));
        let views: Vec<_> = member.into_iter().chain(&first).chain(&second).collect();
        Evidence::from_views(&views, is_in_picture)
    }

    /// Averages several sightings of one site, weighting each by its chance of being a number.
    pub fn from_views(views: &[&Sighting], is_in_picture: bool) -> Evidence {
        let weights: Vec<f32> = views.iter().map(|view| view.chance_of_any()).collect();
        let total = weights.iter().sum::<f32>().max(1e-9);
        let chances: [f32; NUMBERS] = std::array::from_fn(|number| {
            let parts =
                views.iter().zip(&weights).map(|(view, weight)| view.chance_of(number) * weight);
            parts.sum::<f32>() / total
        });
        let likeliest = (0..NUMBERS).max_by(|&a, &b| chances[a].total_cmp(&chances[b]));
        // Lower the presence if no single number stands out, as when the net sees a glow or a
        // shadow.
        let clarity = likeliest.map_or(0.0, |number| (chances[number] / CLEAR).min(1.0));
        let mean = clarity * total / views.len().max(1) as f32;
        // The digits of a mark that is hardly a number mean nothing, so the odds are sharpened.
        let presence = mean.powi(2) / (mean.powi(2) + (1.0 - mean).powi(2));
        Evidence {
            presence,
            chances,
            number: likeliest.filter(|_| presence > 0.5),
            is_in_picture,
            is_letter: views.iter().any(|view| view.letter > 0.0),
            sighting: views.last().map(|&view| view.clone()),
        }
    }

    /// An optimistic estimate of the site's score if it holds a tile other than its likeliest
    /// number. It is used to rank windows before their tiles are assigned.
    pub fn vaguest(&self) -> f32 {
        if !self.is_in_picture {
            return self.ratio(CROPPED);
        }
        let likeliest = self.number.map_or(0.0, |number| self.chances[number]);
        self.ratio(UNSEEN * (1.0 - self.presence) + self.presence * LIKENESS * (1.0 - likeliest))
    }

    /// The log-likelihood ratio that this site holds `tile`, on a board of `cells` cells. Tile 0 is
    /// the blank.
    pub fn for_tile(&self, tile: usize, cells: usize) -> f32 {
        let (seen, unseen) = (self.presence, 1.0 - self.presence);
        let shows = |number: usize| seen * LIKENESS * self.chances.get(number).unwrap_or(&0.0);
        let likelihood = match tile {
            0 => unseen + BLANK_AS_ZERO * shows(0) + BLANK_AS_LAST * shows(cells),
            _ if !self.is_in_picture => CROPPED,
            tile => UNSEEN * unseen + shows(tile),
        };
        self.ratio(likelihood)
    }

    /// Converts a likelihood to a log ratio against the site being outside the board.
    fn ratio(&self, likelihood: f32) -> f32 {
        let stray = 1.0 - self.presence + STRAY * self.presence;
        ((likelihood + MISREAD * self.presence) / stray).ln()
    }
}
