//! What lies at each site of a lattice. Sites are looked at only when they are asked for, and the network
//! judges each group of twins once.

use std::collections::BTreeMap;

use crate::Picture;
use crate::lattice::{Lattice, Site};
use crate::network::{self, Verdict, class};
use crate::patch::Patch;
use crate::picture::Colour;

/// A cell counts if this much of it is in the picture.
const LEAST_VISIBLE: f32 = 0.795;
const NO_CONTRAST: f32 = 10.0;
/// A patch is compared with this many groups at most, the last used first.
const MOST_COMPARED: usize = 400;

pub struct Sites<'a> {
    pub picture: &'a Picture,
    pub lattice: Lattice,
    pub groups: Vec<Group>,
    recent: Vec<usize>,
    seen: BTreeMap<Site, Seen>,
}

pub struct Group {
    pub patch: Patch,
    pub verdict: Verdict,
}

#[derive(Clone, Copy)]
pub struct Seen {
    pub group: usize,
    pub kind: Kind,
    pub ground: Colour,
    /// See [`Patch::seam`].
    pub seams: [f32; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Digit(u8),
    FlagOrMine,
    Blank,
    Other,
}

impl Kind {
    pub fn has_symbol(self) -> bool {
        matches!(self, Kind::Digit(_) | Kind::FlagOrMine)
    }
}

impl<'a> Sites<'a> {
    pub fn new(picture: &'a Picture, lattice: Lattice) -> Self {
        Self { picture, lattice, groups: Vec::new(), recent: Vec::new(), seen: BTreeMap::new() }
    }

    /// The share of a column or a row that is in the picture.
    pub fn visible(&self, axis: usize, line: i32) -> f32 {
        let pitch = self.lattice.pitch[axis];
        let start = self.lattice.corner([line; 2])[axis];
        let limit = [self.picture.width, self.picture.height][axis] as f32;
        ((start + pitch).min(limit) - start.max(0.0)) / pitch
    }

    pub fn shows_line(&self, axis: usize, line: i32) -> bool {
        self.visible(axis, line) >= LEAST_VISIBLE
    }

    pub fn shows(&self, site: Site) -> bool {
        self.shows_line(0, site[0]) && self.shows_line(1, site[1])
    }

    pub fn at(&mut self, site: Site) -> Seen {
        if let Some(&seen) = self.seen.get(&site) {
            return seen;
        }
        let patch = Patch::of(self.picture, self.lattice.corner(site), self.lattice.pitch);
        let ground = patch.ground;
        let seams = [0, 1].map(|axis| patch.seam(axis));
        let group = self.group_of(patch);
        let seen = Seen { group, kind: self.groups[group].kind(), ground, seams };
        self.seen.insert(site, seen);
        seen
    }

    fn group_of(&mut self, patch: Patch) -> usize {
        let twin =
            self.recent.iter().position(|&group| self.groups[group].patch.is_twin_of(&patch));
        let group = match twin {
            Some(place) => self.recent.remove(place),
            None => {
                self.groups.push(Group::of(patch));
                self.groups.len() - 1
            }
        };
        self.recent.insert(0, group);
        self.recent.truncate(MOST_COMPARED);
        group
    }
}

impl Group {
    fn of(patch: Patch) -> Self {
        let mut verdict = network::judge(&patch);
        // Whether something with nothing in it is a cell is told by its place among the others.
        if patch.contrast < NO_CONTRAST {
            let other = std::mem::take(&mut verdict.chances[class::OTHER]);
            verdict.chances[class::OPEN] += other / 2.0;
            verdict.chances[class::COVERED] += other / 2.0;
        }
        Self { patch, verdict }
    }

    pub fn chance_of_digit(&self) -> f32 {
        self.verdict.chances[1..=8].iter().sum()
    }

    fn kind(&self) -> Kind {
        let chances = &self.verdict.chances;
        let digit = (1..=8).max_by(|&a, &b| chances[a].total_cmp(&chances[b])).unwrap_or(1);
        let kinds = [
            (self.chance_of_digit(), Kind::Digit(digit as u8)),
            (chances[class::FLAG] + chances[class::MINE], Kind::FlagOrMine),
            (chances[class::OPEN] + chances[class::COVERED], Kind::Blank),
        ];
        kinds.into_iter().find(|&(chance, _)| chance > 0.5).map_or(Kind::Other, |(_, kind)| kind)
    }
}
