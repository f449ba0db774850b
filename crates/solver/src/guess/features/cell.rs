//! The features of one covered cell.

use fearless_simd::f32x8;
use fearless_simd::prelude::*;
use mineshaft_rules::GridKind;

use super::BLUR;
use super::kinds::{ClassKind, Kinds};
use crate::field::At;
use crate::guess::lanes::{Lanes, below, store_all};
use crate::guess::prepared::{Class, OPEN, PreparedPosition};

pub const CELL_FEATURES: usize = 26;

#[derive(Clone, Copy, Default)]
pub struct Described {
    pub may_be_safe: Lanes,
    /// 1 where it is safe and its number will tell something.
    pub is_useful: Lanes,
    /// Its risk where it is undecided and its number would tell something, else at least 1.
    pub risk_as_guess: Lanes,
    pub features: [Lanes; CELL_FEATURES],
}

/// The 5x5 cells around one.
pub struct Window<'a, S> {
    simd: S,
    classes: [[Class; 5]; 5],
    free_class: Class,
    kinds: &'a Kinds,
}

impl<'a, S: Simd> Window<'a, S> {
    #[inline(always)]
    pub fn around(simd: S, prepared: &PreparedPosition, at: At, kinds: &'a Kinds) -> Self {
        let mut classes = [[OPEN; 5]; 5];
        let stride = prepared.field.stride() as usize;
        if prepared.field.grid().kind() == GridKind::Square {
            for (y, row) in classes.iter_mut().enumerate() {
                row.copy_from_slice(
                    &prepared.classes[at as usize + y * stride - 2 * stride - 2..][..5],
                );
            }
        } else {
            classes = as_if_square(prepared, at);
        }
        Self { simd, classes, free_class: prepared.free_class(), kinds }
    }

    #[inline(always)]
    pub fn describe(&self, described: &mut Described) {
        let simd = self.simd;
        let zero = f32x8::splat(simd, 0.0);
        let one = f32x8::splat(simd, 1.0);
        let mut undecided = zero;
        let mut mines = zero;
        let mut variance = zero;
        let mut safe = zero;
        let mut clear = one;
        let mut free = 0_u8;
        let mut open = 0_u8;
        for &(x, y) in &[(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)] {
            let near = self.kind(x, y);
            undecided += near.undecided.load(simd);
            mines += near.doubt.load(simd);
            clear *= one - near.doubt.load(simd);
            variance += near.variance.load(simd);
            safe += near.safe.load(simd);
            free += u8::from(self.class(x, y) == self.free_class);
            open += u8::from(self.class(x, y) == OPEN);
        }
        let own = self.kind(0, 0);
        let free_kind = &self.kinds.classes[usize::from(self.free_class)];
        let risk = own.doubt.load(simd);
        let is_safe = own.safe.load(simd);
        let region = &self.kinds.regions[own.region];
        let unseen = free_kind.undecided.load(simd) * f32::from(free);
        let density = free_kind.doubt.load(simd);
        let mut unseen_clear = one;
        for _ in 0..free {
            unseen_clear *= one - density;
        }
        // Where it and its neighbours beside clues hold a whole number of mines, its own number
        // tells only of its free neighbours. With none of those it is dead: it tells nothing.
        let seen_mines = (mines + risk - density * f32::from(free)).max(0.0);
        let is_settled = below((seen_mines - seen_mines.round_ties_even()).abs(), 4.0 * BLUR);
        let fraction = (seen_mines - (seen_mines + 4.0 * BLUR).floor()).max(0.0);
        let is_dead = is_settled * below(unseen, 0.5);
        let is_useful = is_safe * (one - is_dead);

        described.may_be_safe = Lanes::of(own.undecided.load(simd) + is_safe);
        described.is_useful = Lanes::of(is_useful);
        described.risk_as_guess = Lanes::of(risk + is_dead + (one - own.undecided.load(simd)));
        let features = [
            risk * 2.0,
            is_safe,
            undecided * 0.25,
            mines * 0.5,
            clear,
            unseen * 0.25,
            f32x8::splat(simd, f32::from(self.class(0, 0) == self.free_class)),
            safe * 0.25,
            self.pair_traps().sqrt(),
            variance,
            f32x8::splat(simd, 1.0 / own.cells as f32),
            f32x8::splat(simd, f32::from(open) * 0.25),
            is_settled,
            below((risk - 0.5).abs(), BLUR),
            is_dead,
            ((risk - self.kinds.least_risk.load(simd)) * 6.0).max(0.0).min(1.0),
            (self.box_traps() * 2.0).sqrt(),
            is_useful,
            fraction,
            // Roughly the chance that it shows its lowest number, which frees other cells.
            (one - fraction) * unseen_clear * (one - is_dead),
            seen_mines * 0.5,
            is_settled * unseen_clear * (one - is_dead),
            f32x8::splat(simd, f32::from(region.is_enclosed)),
            f32x8::splat(simd, 2.0) / region.undecided.load(simd).max(2.0),
            (region.least_risk.load(simd) * 2.0).min(1.0),
            region.safe.load(simd).min(2.0) * 0.5,
        ];
        store_all(&mut described.features, &features);
    }

    #[inline(always)]
    fn class(&self, x: isize, y: isize) -> Class {
        self.classes[(y + 2) as usize][(x + 2) as usize]
    }

    #[inline(always)]
    fn kind(&self, x: isize, y: isize) -> &ClassKind {
        &self.kinds.classes[usize::from(self.class(x, y))]
    }

    #[inline(always)]
    fn risk(&self, x: isize, y: isize) -> f32x8<S> {
        self.kind(x, y).risk.load(self.simd)
    }

    /// Roughly the chance that the middle cell and a neighbour turn out to be a 50/50: one mine
    /// between them, and walls on every cell that could tell them apart.
    #[inline(always)]
    fn pair_traps(&self) -> f32x8<S> {
        self.pair_trap(1, 0) + self.pair_trap(-1, 0) + self.pair_trap(0, 1) + self.pair_trap(0, -1)
    }

    #[inline(always)]
    fn pair_trap(&self, x: isize, y: isize) -> f32x8<S> {
        let own = self.risk(0, 0);
        let other = self.risk(x, y);
        let behind = self.risk(-x - y, -y - x) * self.risk(-x, -y) * self.risk(y - x, x - y);
        let beyond = self.risk(2 * x - y, 2 * y - x)
            * self.risk(2 * x, 2 * y)
            * self.risk(2 * x + y, 2 * y + x);
        let undecided =
            self.kind(0, 0).undecided.load(self.simd) * self.kind(x, y).undecided.load(self.simd);
        (own + other - own * other * 2.0).max(0.0) * undecided * behind * beyond
    }

    /// The same for two mines on either diagonal of a 2x2 box.
    #[inline(always)]
    fn box_traps(&self) -> f32x8<S> {
        self.box_trap(1, 1) + self.box_trap(-1, 1) + self.box_trap(1, -1) + self.box_trap(-1, -1)
    }

    #[inline(always)]
    fn box_trap(&self, x: isize, y: isize) -> f32x8<S> {
        let simd = self.simd;
        let corners = self.risk(-x, -y)
            * self.risk(2 * x, -y)
            * self.risk(-x, 2 * y)
            * self.risk(2 * x, 2 * y);
        let this_row = self.kind(0, 0).variance.load(simd) * self.kind(x, 0).variance.load(simd);
        let next_row = self.kind(0, y).variance.load(simd) * self.kind(x, y).variance.load(simd);
        (this_row * next_row).sqrt() * corners * 2.0
    }
}

/// A window with a cell's neighbours in its inner ring. The outer ring is open, so no trap shows,
/// except on a torus, where traps have the shapes that they have among squares.
fn as_if_square(prepared: &PreparedPosition, at: At) -> [[Class; 5]; 5] {
    let field = &prepared.field;
    let mut classes = [[OPEN; 5]; 5];
    let mut lay_around = |centre: At, (x, y): (i32, i32)| {
        for (near, (across, down)) in
            field.around(centre).into_iter().zip(GridKind::Square.steps(0))
        {
            classes[(2 + y + down) as usize][(2 + x + across) as usize] =
                prepared.classes[near as usize];
        }
    };
    lay_around(at, (0, 0));
    if field.grid().kind() == GridKind::Torus {
        for corner in [0, 2, 5, 7] {
            lay_around(field.around(at)[corner], GridKind::Square.steps(0)[corner]);
        }
    }
    classes[2][2] = prepared.classes[at as usize];
    classes
}
