//! What the cells of a class, or of a region, have in common after a move.

use fearless_simd::f32x8;
use fearless_simd::prelude::*;

use super::BLUR;
use crate::guess::lanes::{Lanes, below};
use crate::guess::outcomes::Outcomes;
use crate::guess::prepared::{FIRST_LINK, PreparedPosition, SAFE, WALL};

/// The move joins the regions that it touches into this one.
const JOINED: usize = 0;

#[derive(Clone, Copy, Default)]
pub struct ClassKind {
    pub risk: Lanes,
    pub undecided: Lanes,
    /// The risk where undecided, else 0.
    pub doubt: Lanes,
    pub variance: Lanes,
    pub safe: Lanes,
    pub cells: u32,
    pub region: usize,
}

#[derive(Clone, Copy)]
pub struct RegionKind {
    pub undecided: Lanes,
    pub safe: Lanes,
    pub least_risk: Lanes,
    pub is_enclosed: bool,
    is_touched: bool,
}

#[derive(Default)]
pub struct Kinds {
    pub classes: Vec<ClassKind>,
    pub regions: Vec<RegionKind>,
    /// Of all undecided cells.
    pub least_risk: Lanes,
}

impl Kinds {
    #[inline(always)]
    pub fn sort<S: Simd>(&mut self, simd: S, prepared: &PreparedPosition, outcomes: &Outcomes) {
        let one = f32x8::splat(simd, 1.0);
        let links = &prepared.chain.links;
        self.classes.clear();
        self.classes.resize(FIRST_LINK.into(), ClassKind { cells: 1, ..ClassKind::default() });
        self.classes[usize::from(WALL)].risk = Lanes::ONE;
        self.classes[usize::from(SAFE)].safe = Lanes::ONE;
        let undecided = Lanes::ZERO;
        let safe = Lanes::ZERO;
        let least_risk = Lanes::ONE;
        let blank =
            RegionKind { undecided, safe, least_risk, is_enclosed: true, is_touched: false };
        self.regions.clear();
        self.regions.resize(prepared.enclosed.len() + 1, blank);
        for (link, split) in links.iter().zip(&outcomes.splits) {
            self.regions[link.region as usize + 1].is_touched |= split.is_touched();
        }
        let mut least = one;
        for ((link, split), risks) in links.iter().zip(&outcomes.splits).zip(&outcomes.risks) {
            for side in 0..2 {
                let cells = [split.apart, split.beside][side];
                let risk = risks[side].load(simd);
                let own = link.region as usize + 1;
                let stays_free = link.cells.is_empty() && side == 0;
                let region = if self.regions[own].is_touched && !stays_free { JOINED } else { own };
                let safe = below(risk, BLUR) * cells.min(1) as f32;
                let undecided = below(risk, 1.0 - BLUR) * cells.min(1) as f32 - safe;
                let doubt = risk * undecided;
                if cells > 0 {
                    let kind = &mut self.regions[region];
                    let risk_if_undecided = doubt + (one - undecided);
                    kind.undecided.add(undecided * cells as f32);
                    kind.safe.add(safe * cells as f32);
                    kind.least_risk = Lanes::of(kind.least_risk.load(simd).min(risk_if_undecided));
                    kind.is_enclosed &= prepared.enclosed[link.region as usize];
                    least = least.min(risk_if_undecided);
                }
                self.classes.push(ClassKind {
                    risk: Lanes::of(risk),
                    undecided: Lanes::of(undecided),
                    doubt: Lanes::of(doubt),
                    variance: Lanes::of(doubt * (one - doubt)),
                    safe: Lanes::of(safe),
                    cells,
                    region,
                });
            }
        }
        self.least_risk = Lanes::of(least);
    }
}
