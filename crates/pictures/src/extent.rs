//! Which sites of a lattice are the board. It grows from the digits, a line at a time, for as long as
//! the next line looks like more of the same.

use std::collections::BTreeSet;

use crate::lattice::Site;
use crate::picture::{Colour, distance};
use crate::sites::{Kind, Seen, Sites};

/// Grounds that are closer than this are the same, and those of a chequered board are closer than the next.
const SAME_GROUND: f32 = 9.0;
const SIMILAR_GROUND: f32 = 26.0;
/// A fainter seam may be noise.
const LEAST_SEAM: f32 = 2.5;
/// A line belongs to the board if this share of it does. A button may hide the rest.
const LEAST_SHARE: f32 = 0.38;
const MOST_EMPTY_LINES: i32 = 3;

#[derive(Clone, Copy, Debug)]
pub struct Extent {
    pub first: Site,
    pub last: Site,
}

/// Left, top, right or bottom, from 0 to 3.
#[derive(Clone, Copy, PartialEq)]
pub struct Side(pub usize);

/// The grounds that the board's cells have.
#[derive(Default)]
struct Grounds(Vec<Ground>);

struct Ground {
    colour: Colour,
    digits: usize,
    blanks: usize,
    /// On each axis, the faintest seam of a cell between two of a similar ground.
    least_seams: [Option<f32>; 2],
}

#[derive(Clone, Copy, PartialEq)]
enum Fit {
    Good,
    /// It could be an empty cell, or as well the background.
    Unknown,
    Bad,
}

#[derive(Clone, Copy, PartialEq)]
enum Evidence {
    /// Seams or symbols.
    Clear,
    /// Only a colour.
    Faint,
}

impl Side {
    pub const ALL: [Side; 4] = [Side(0), Side(1), Side(2), Side(3)];

    /// The axis that crosses it.
    pub fn axis(self) -> usize {
        self.0 % 2
    }

    /// 1 or -1.
    pub fn outward(self) -> i32 {
        if self.0 < 2 { -1 } else { 1 }
    }
}

impl Extent {
    /// `None` if none of the seeds is a cell.
    pub fn around(sites: &mut Sites, seeds: &[Site]) -> Option<Self> {
        let mut extent = Self::of_symbols(sites, seeds)
            .or(seeds.first().map(|&site| Self { first: site, last: site }))?;
        extent.trim(sites);
        let mut grounds = Grounds::default();
        grounds.learn(sites, extent, extent);
        // Clear lines come first, since they teach what the board's cells look like.
        while extent.grow(sites, &mut grounds, Evidence::Clear)
            || extent.grow(sites, &mut grounds, Evidence::Faint)
        {}
        Some(extent)
    }

    /// Adds a line on each side where one fits, and returns whether there was any.
    fn grow(&mut self, sites: &mut Sites, grounds: &mut Grounds, evidence: Evidence) -> bool {
        let mut has_grown = false;
        for side in Side::ALL {
            let mut ahead = (1..=MOST_EMPTY_LINES + 1)
                .map(|steps| self.fit(sites, grounds, side, steps, evidence));
            if ahead.find(|&fit| fit != Fit::Unknown) == Some(Fit::Good) {
                let line = self.line(side, 1);
                *self = self.with(line.first).with(line.last);
                grounds.learn(sites, *self, line);
                has_grown = true;
            }
        }
        has_grown
    }

    pub fn count(self, axis: usize) -> usize {
        (self.last[axis] - self.first[axis] + 1) as usize
    }

    /// Row by row.
    pub fn sites(self) -> impl Iterator<Item = Site> {
        (self.first[1]..=self.last[1])
            .flat_map(move |y| (self.first[0]..=self.last[0]).map(move |x| [x, y]))
    }

    /// The column or row that lies this many steps beyond the outermost one on a side.
    pub fn line(mut self, side: Side, steps: i32) -> Self {
        let axis = side.axis();
        let outermost = if side.outward() < 0 { self.first[axis] } else { self.last[axis] };
        self.first[axis] = outermost + steps * side.outward();
        self.last[axis] = self.first[axis];
        self
    }

    fn contains(self, site: Site) -> bool {
        (0..2).all(|axis| (self.first[axis]..=self.last[axis]).contains(&site[axis]))
    }

    fn with(self, site: Site) -> Self {
        Self {
            first: [0, 1].map(|axis| self.first[axis].min(site[axis])),
            last: [0, 1].map(|axis| self.last[axis].max(site[axis])),
        }
    }

    /// The rectangle around the largest cluster of digits and flags.
    fn of_symbols(sites: &mut Sites, seeds: &[Site]) -> Option<Self> {
        let mut visited = BTreeSet::new();
        let mut clusters = Vec::new();
        for &seed in seeds {
            let mut extent = Self { first: seed, last: seed };
            let mut count = 0;
            let mut waiting = vec![seed];
            while let Some(site) = waiting.pop() {
                if sites.shows(site) && visited.insert(site) && sites.at(site).kind.has_symbol() {
                    extent = extent.with(site);
                    count += 1;
                    waiting.extend(neighbours(site));
                }
            }
            clusters.extend((count > 0).then_some((count, extent)));
        }
        clusters.into_iter().max_by_key(|&(count, _)| count).map(|(_, extent)| extent)
    }

    /// A counter beside the board may have passed for a digit, so the outermost lines must prove themselves.
    fn trim(&mut self, sites: &mut Sites) {
        for side in Side::ALL {
            for step in 0..3 {
                let line = self.line(side, 0);
                let others =
                    line.sites().filter(|&site| sites.at(site).kind == Kind::Other).count();
                if self.count(side.axis()) > 2 && (step == 0 || 2 * others >= line.sites().count())
                {
                    let end = if side.outward() < 0 { &mut self.first } else { &mut self.last };
                    end[side.axis()] -= side.outward();
                }
            }
        }
    }

    /// How well the line this many steps beyond a side fits the board.
    fn fit(
        self,
        sites: &mut Sites,
        grounds: &Grounds,
        side: Side,
        steps: i32,
        evidence: Evidence,
    ) -> Fit {
        let line = self.line(side, steps);
        if !sites.shows(line.first) {
            return Fit::Bad;
        }
        let along = 1 - side.axis();
        let is_needed = steps == 1
            && grounds.may_lack_flat_cover()
            && self.line(side, 0).sites().any(|site| lacks_mines(sites, self, site, side));
        let mut fits = Vec::new();
        for site in line.sites() {
            let mut fit = grounds.fit(sites.at(site), along, is_needed, evidence);
            // No empty cell touches a covered one.
            let mut inner = neighbours(site).filter(|&near| self.contains(near));
            if fit == Fit::Unknown && inner.any(|near| grounds.is_covered(sites.at(near))) {
                fit = Fit::Bad;
            }
            fits.push(fit);
        }
        let count = |wanted| fits.iter().filter(|&&fit| fit == wanted).count() as f32;
        let good = count(Fit::Good);
        let bad = count(Fit::Bad);
        // Beyond a gap, only digits show that it is the same board.
        let is_same =
            steps == 1 || line.sites().any(|site| matches!(sites.at(site).kind, Kind::Digit(_)));
        if good + bad == 0.0 {
            Fit::Unknown
        } else if is_same
            && good >= LEAST_SHARE * (good + bad)
            && (good >= 2.0 || bad == 0.0 && steps == 1)
        {
            Fit::Good
        } else {
            Fit::Bad
        }
    }
}

impl Grounds {
    /// Takes in the sites of a new `part` of the board.
    fn learn(&mut self, sites: &mut Sites, board: Extent, part: Extent) {
        for site in part.sites() {
            let seen = sites.at(site);
            if seen.kind == Kind::Other {
                continue;
            }
            let index = self
                .0
                .iter()
                .position(|ground| distance(ground.colour, seen.ground) < 4.0)
                .unwrap_or_else(|| {
                    self.0.push(Ground {
                        colour: seen.ground,
                        digits: 0,
                        blanks: 0,
                        least_seams: [None; 2],
                    });
                    self.0.len() - 1
                });
            let ground = &mut self.0[index];
            ground.digits += usize::from(matches!(seen.kind, Kind::Digit(_)));
            ground.blanks += usize::from(seen.kind == Kind::Blank);
            for axis in 0..2 {
                let is_between_likes = [-1, 1].into_iter().all(|step| {
                    let mut near = site;
                    near[axis] += step;
                    board.contains(near)
                        && distance(sites.at(near).ground, seen.ground) < SIMILAR_GROUND
                });
                if is_between_likes {
                    let least = ground.least_seams[axis].get_or_insert(f32::MAX);
                    *least = least.min(seen.seams[axis]);
                }
            }
        }
    }

    fn near(&self, colour: Colour, reach: f32) -> impl Iterator<Item = &Ground> {
        self.0.iter().filter(move |ground| distance(ground.colour, colour) < reach)
    }

    fn is_open(&self, colour: Colour) -> bool {
        self.near(colour, SAME_GROUND).any(|ground| ground.digits > 0)
    }

    /// Whether the skin may have covered cells with no seams, of which none is known yet.
    fn may_lack_flat_cover(&self) -> bool {
        let least_seam =
            self.0.iter().flat_map(|ground| ground.least_seams).flatten().reduce(f32::min);
        let has_covered =
            self.0.iter().any(|ground| ground.blanks > 0 && !self.is_open(ground.colour));
        !has_covered && least_seam < Some(SIMILAR_GROUND)
    }

    fn is_covered(&self, seen: Seen) -> bool {
        let is_like_open = self.near(seen.ground, SIMILAR_GROUND).any(|ground| ground.digits > 0);
        seen.kind == Kind::FlagOrMine || seen.kind == Kind::Blank && !is_like_open
    }

    /// `along` is the axis of its line, and `is_needed` says that some number lacks mines without that line.
    fn fit(&self, seen: Seen, along: usize, is_needed: bool, evidence: Evidence) -> Fit {
        let similar = || self.near(seen.ground, SIMILAR_GROUND);
        let usual_seam = similar()
            .filter_map(|ground| ground.least_seams[along])
            .reduce(f32::min)
            .unwrap_or(0.0);
        let has_seams = seen.seams[along] >= LEAST_SEAM.max(0.35 * usual_seam);
        let is_known = similar().next().is_some();
        match seen.kind {
            Kind::Other => Fit::Bad,
            _ if has_seams => Fit::Good,
            Kind::Digit(_) | Kind::FlagOrMine if is_known => Fit::Good,
            Kind::Blank if usual_seam >= 2.0 * LEAST_SEAM => Fit::Bad,
            Kind::Blank if self.is_open(seen.ground) => Fit::Unknown,
            _ if evidence == Evidence::Clear => Fit::Bad,
            Kind::Blank if self.near(seen.ground, SAME_GROUND).any(|ground| ground.blanks > 0) => {
                Fit::Good
            }
            Kind::Blank if is_needed && !is_known => Fit::Good,
            _ => Fit::Bad,
        }
    }
}

/// Whether a number on a side has too few cells for its mines unless the board goes on there.
fn lacks_mines(sites: &mut Sites, board: Extent, site: Site, side: Side) -> bool {
    let own = sites.at(site);
    let Kind::Digit(number) = own.kind else { return false };
    let axis = side.axis();
    let inner = neighbours(site).filter(|near| near[axis] != site[axis] + side.outward());
    let may_be_mine = |&near: &Site| {
        let seen = sites.at(near);
        let is_empty = distance(seen.ground, own.ground) < SAME_GROUND
            && (seen.seams[0] - own.seams[0]).abs() < SAME_GROUND;
        match seen.kind {
            _ if !board.contains(near) => true,
            Kind::Digit(_) => false,
            Kind::Blank => !is_empty,
            _ => true,
        }
    };
    inner.filter(may_be_mine).count() < number.into()
}

fn neighbours([x, y]: Site) -> impl Iterator<Item = Site> {
    Extent { first: [x - 1, y - 1], last: [x + 1, y + 1] }
        .sites()
        .filter(move |&site| site != [x, y])
}
