//! The picture of each cell.

use mineshaft_engine::face::Face;
use mineshaft_rules::Cell;

use super::atlas::Look;
use super::palette::{DIGITS_ON_DARK, Palette};
use super::pen::Pen;
use super::shape::Shape;

pub const OUTLINE: &str = "#1a0f08";
pub const AMBER: &str = "#ffbe4d";

/// The strokes of 1 to 8.
const DIGITS: [&str; 8] = [
    "M39 35 52 26V74M39 74H64",
    "M35 38C36 22 65 21 65 40 65 53 44 58 35 74H66",
    "M36 33C43 21 64 24 63 38 63 46 55 49 48 49 57 49 65 53 65 61 65 77 41 79 34 66",
    "M58 75V26L31 61H69",
    "M63 26H40L37 49C50 41 66 47 65 60 64 77 42 78 35 67",
    "M61 28C45 20 34 34 34 54 34 68 41 75 51 75 60 75 66 68 66 60 66 42 39 40 34 57",
    "M34 26H66L46 75",
    "M50 48C32 46 33 25 50 25S68 46 50 48C29 50 30 75 50 75S71 50 50 48Z",
];

/// For each kind of covered cell: a lit facet, a shaded facet, a crack and flecks of ore.
pub type Stones = [[&'static str; 4]; Sprite::STONES as usize];

pub const STONES: Stones = [
    ["M8 12H62L38 40 8 52Z", "M92 46V86H44L66 62Z", "", ""],
    ["M40 12H92V38L64 44Z", "M8 58 36 66 52 86H8Z", "M91 58 78 62 73 72", ""],
    [
        "M8 12H92V22L46 34 8 28Z",
        "M8 74 58 64 92 72V86H8Z",
        "",
        "M70 42l5 4-4 5-5-4ZM79 54l3 2-2 3-3-2Z",
    ],
    ["M8 12H40L46 46 8 68Z", "M92 22V86H68L62 54Z", "M30 13 35 24 29 32", ""],
    ["M8 12H74L52 30 8 36Z", "M92 60V86H22L54 68Z", "", ""],
    ["M26 12H92V52L60 36Z", "M8 40 30 62 34 86H8Z", "", "M27 30l4 3-3 5-5-3Z"],
];

#[derive(Clone, Copy, PartialEq)]
pub enum Sprite {
    Stone(u8),
    Pressed,
    Face(Face),
}

impl Sprite {
    pub const STONES: u8 = 6;
    pub const COUNT: u8 = 26 + Self::STONES;

    /// Covered cells vary by place alone, so that the rock looks natural and tells nothing.
    pub fn of(face: Face, cell: Cell) -> Self {
        if face != Face::Covered {
            return Sprite::Face(face);
        }
        Sprite::Stone(variety(cell, Self::STONES))
    }

    /// Every sprite, in the order of [`Sprite::index`].
    pub fn all() -> impl Iterator<Item = Self> {
        let others = [
            Face::Flag,
            Face::Question,
            Face::Mine,
            Face::Exploded,
            Face::WrongFlag,
            Face::FatalFlag,
            Face::Rubble,
        ];
        let faces = (0..9).map(Face::Open).chain((0..9).map(Face::Stairs)).chain(others);
        faces.map(Sprite::Face).chain([Sprite::Pressed]).chain((0..Self::STONES).map(Sprite::Stone))
    }

    pub fn index(self) -> u8 {
        match self {
            Sprite::Face(Face::Open(number)) => number,
            Sprite::Face(Face::Stairs(number)) => 9 + number,
            Sprite::Face(Face::Flag) => 18,
            Sprite::Face(Face::Question) => 19,
            Sprite::Face(Face::Mine) => 20,
            Sprite::Face(Face::Exploded) => 21,
            Sprite::Face(Face::WrongFlag) => 22,
            Sprite::Face(Face::FatalFlag) => 23,
            Sprite::Face(Face::Rubble) => 24,
            Sprite::Pressed => 25,
            // A skin draws its walls and bare mines over this.
            Sprite::Face(Face::Covered | Face::Wall | Face::BareMine) => 26,
            Sprite::Stone(kind) => 26 + kind,
        }
    }
}

/// One of `count` kinds, by place alone.
pub fn variety(cell: Cell, count: u8) -> u8 {
    let mixed = (cell.x.wrapping_mul(0x9e37_79b9) ^ cell.y.wrapping_mul(0x85eb_ca6b))
        .wrapping_mul(0xc2b2_ae35);
    ((mixed >> 20) % u32::from(count)) as u8
}

/// Draws tiles of one size, with their edges on whole pixels.
pub struct TilePainter<'a> {
    pub pen: &'a Pen,
    pub look: Look,
}

impl TilePainter<'_> {
    pub fn draw(&self, sprite: Sprite) {
        let Look { palette, shape, .. } = self.look;
        match sprite {
            Sprite::Stone(kind) => self.stone(kind),
            Sprite::Pressed if palette.has_light_ground() => self.ground(palette.seam),
            Sprite::Pressed => self.ground(palette.shade),
            Sprite::Face(face) => {
                match face {
                    Face::Covered | Face::Flag | Face::Question | Face::Wall | Face::BareMine => {
                        self.stone(0)
                    }
                    Face::Open(_) | Face::Rubble | Face::WrongFlag => self.ground(palette.ground),
                    Face::Stairs(_) => self.ground(OUTLINE),
                    Face::Mine => self.ground("#cf7a4e"),
                    Face::Exploded => self.ground("#d8321f"),
                    Face::FatalFlag => self.ground(AMBER),
                }
                shape.inside(self.pen, &|| symbol(self.pen, face, palette));
            }
        }
    }

    /// A length in units, rounded to at least one whole pixel.
    fn snapped(&self, units: f64) -> f64 {
        let pixel = 100.0 / f64::from(self.look.size);
        (units / pixel).round().max(1.0) * pixel
    }

    /// How far inside its outline a hexagon is drawn. Slanted seams blur, so they are wider.
    fn hex_inset(&self) -> f64 {
        self.snapped(5.0) / 2.0 - 1.0
    }

    pub fn ground(&self, colour: &str) {
        let pen = self.pen;
        let Look { palette, shape, .. } = self.look;
        let radius = if palette.is_plain() { 0.0 } else { 6.0 };
        if shape != Shape::Square {
            shape.trace(pen, self.hex_inset(), radius);
            return pen.fill_traced(colour);
        }
        let side = 100.0 - self.snapped(3.0);
        pen.rect([0.0, 0.0, 100.0, 100.0], palette.seam);
        pen.rounded([0.0, 0.0, side, side], radius, colour);
    }

    fn bevel(&self) {
        let pen = self.pen;
        let Look { palette, shape, .. } = self.look;
        let edge = self.snapped(10.0);
        if shape == Shape::Square {
            pen.rect([0.0, 0.0, 100.0, 100.0], palette.shade);
            pen.fill("M0 0H100L0 100Z", palette.lit);
            return pen.rect([edge, edge, 100.0 - 2.0 * edge, 100.0 - 2.0 * edge], palette.face);
        }
        self.ground(palette.shade);
        pen.context.clip();
        let half =
            if shape == Shape::Hex { "M-50 108 150-8V-50H-50Z" } else { "M-8 150 108-50H-50V150Z" };
        pen.fill(half, palette.lit);
        shape.trace(pen, edge * 0.8, 0.0);
        pen.fill_traced(palette.face);
    }

    pub fn stone(&self, kind: u8) {
        let pen = self.pen;
        let Look { palette, shape, .. } = self.look;
        if palette.is_plain() {
            return self.bevel();
        }
        let side = 100.0 - self.snapped(3.0);
        let top = self.snapped(4.0);
        let lip = self.snapped(9.0);
        let [lit, shaded, crack, ore] = palette.stones[usize::from(kind)];
        pen.context.save();
        if shape == Shape::Square {
            pen.rect([0.0, 0.0, 100.0, 100.0], palette.seam);
            pen.rounded([0.0, 0.0, side, side], 11.0, palette.shade);
            pen.rounded([0.0, 0.0, side, side - lip], 11.0, palette.lit);
            pen.rounded([0.0, top, side, side - lip - top], 10.0, palette.face);
            pen.context.clip();
        } else {
            for (down, colour) in [(0.0, palette.shade), (-lip, palette.lit), (top, palette.face)] {
                shape.trace_lowered(pen, self.hex_inset(), 11.0, down);
                pen.fill_traced(colour);
                pen.context.clip();
            }
        }
        // Each block bulges: its upper left catches the light, and its lower right falls away.
        for (corner, opacity, colour) in
            [(-55.0, 0.5, palette.lit), (5.0, 0.45 + 0.06 * f64::from(kind), palette.shade)]
        {
            pen.moved(corner, corner + 5.0, 1.7, || {
                pen.opacity(opacity);
                pen.glow(50.0, colour);
            });
        }
        pen.moved(-1.5, -3.0, 1.0, || {
            pen.opacity(0.26);
            pen.fill(lit, palette.lit);
            pen.fill(shaded, palette.shade);
            pen.opacity(0.55);
            pen.stroke(crack, 2.5, palette.shade);
            pen.fill(ore, palette.ore);
        });
        pen.context.restore();
    }
}

fn symbol(pen: &Pen, face: Face, palette: Palette) {
    match face {
        Face::Covered | Face::Wall | Face::BareMine => {}
        Face::Open(number) => digit(pen, number, palette.digits),
        Face::Stairs(number) => stairs(pen, number),
        Face::Rubble => rubble(pen, palette),
        Face::Flag => flag(pen),
        Face::Question => {
            let mark = "M36 34C37 18 65 18 64 35 63 46 50 45 50 56M50 73v.1";
            pen.stroke(mark, 20.0, OUTLINE);
            pen.stroke(mark, 11.0, "#fff3d9");
        }
        Face::Mine => mine(pen),
        Face::Exploded => explosion(pen),
        Face::WrongFlag | Face::FatalFlag => {
            if face == Face::FatalFlag {
                pen.ring(48.5, 48.5, 43.0, 8.0, "#b3160a");
            }
            flag(pen);
            let cross = "M20 20 80 80M80 20 20 80";
            pen.stroke(cross, 15.0, OUTLINE);
            pen.stroke(cross, 8.0, "#fff3d9");
        }
    }
}

/// Loose stones on open ground, which are neither a blank nor rock to dig.
fn rubble(pen: &Pen, palette: Palette) {
    let stones = "M20 70 24 56 38 52 47 62 44 76H25ZM54 75 56 62 68 57 78 65 75 76ZM37 42 42 27 56 24 65 35 59 48 45 49Z";
    pen.stroke(stones, 5.0, palette.shade);
    pen.fill(stones, palette.shade);
    pen.opacity(0.7);
    pen.fill(
        "M24 56 38 52 47 62 30 65ZM56 62 68 57 78 65 63 67ZM42 27 56 24 65 35 46 38Z",
        palette.face,
    );
}

pub fn flag(pen: &Pen) {
    let pole = "M35 16V74M25 75H49";
    let cloth = "M38 15C52 14 60 27 81 31 64 44 54 42 38 52Z";
    pen.stroke(pole, 14.0, OUTLINE);
    pen.stroke(cloth, 8.0, OUTLINE);
    pen.fill(cloth, "#ff4433");
    pen.fill("M38 15C52 14 60 27 81 31 62 33 52 28 38 30Z", "#ff7a5c");
    pen.stroke(pole, 6.5, "#fff3d9");
}

pub fn mine(pen: &Pen) {
    let spikes = "M49 11V87M11 49H87M26 26 72 72M72 26 26 72";
    pen.stroke(spikes, 7.5, "#14141a");
    pen.disc(49.0, 49.0, 26.0, "#14141a");
    pen.disc(46.0, 46.0, 19.0, "#30313c");
    pen.disc(40.0, 40.0, 6.0, "#f2f0ee");
}

pub fn explosion(pen: &Pen) {
    let burst = "M50 4 60 26 83 15 75 39 96 50 75 61 84 85 60 74 50 96 40 74 16 85 25 61 4 50 25 39 17 15 40 26Z";
    pen.fill(burst, "#ffd257");
    pen.moved(8.0, 8.0, 0.84, || mine(pen));
}

fn digit(pen: &Pen, number: u8, colours: &[&str; 8]) {
    if let Some(index) = usize::from(number).checked_sub(1) {
        pen.moved(-1.5, -1.5, 1.0, || pen.stroke(DIGITS[index], 13.0, colours[index]));
    }
}

/// Steps that fall away to the right, leaving the upper corner to the number.
fn stairs(pen: &Pen, number: u8) {
    pen.fill("M5 28H24V49H43V70H64V84H92V92H5Z", "#c97f1e");
    pen.stroke("M7 28H23V49H42V70H63V85H90", 6.0, "#ffe2a0");
    pen.stroke("M10 4H87Q93 4 93 10V87Q93 93 87 93H10Q4 93 4 87V10Q4 4 10 4Z", 6.0, AMBER);
    pen.moved(27.0, -1.0, 0.78, || digit(pen, number, &DIGITS_ON_DARK));
}
