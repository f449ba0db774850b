//! How one made-up program draws its cells.

use mineshaft_pictures::picture::{Colour, distance};

use super::canvas::{Canvas, Point, rounded};
use super::dice::{Dice, lighter, lightness, mix};
use super::symbols::{Symbol, paint_cross};
use super::typeface::Typeface;

/// The colours that 1 to 8 have in most programs.
const CUSTOMARY: [Colour; 8] = [
    [0.0, 0.0, 255.0],
    [0.0, 128.0, 0.0],
    [255.0, 0.0, 0.0],
    [0.0, 0.0, 128.0],
    [128.0, 0.0, 0.0],
    [0.0, 128.0, 128.0],
    [0.0; 3],
    [120.0; 3],
];

#[derive(Clone, Copy, PartialEq)]
pub enum Tiles {
    /// With a light and a dark edge of this width.
    Bevelled(f32),
    /// They fill their cells.
    Flat,
    Apart {
        gap: f32,
        radius: f32,
    },
}

#[derive(Clone, Copy, PartialEq)]
enum Lines {
    None,
    /// From how far before a cell's corner they run, how wide they are, and how much of each end is left out.
    Drawn {
        start: f32,
        width: f32,
        cut: f32,
    },
}

pub struct Skin {
    pub open: Colour,
    pub tiles: Tiles,
    covered: Colour,
    flagged: Colour,
    between: Colour,
    lines: Lines,
    line_shade: f32,
    /// Every other cell is lighter by this much.
    chequer: f32,
    bevel_shades: [f32; 2],
    /// A covered tile is this much lighter at its top.
    gradient: f32,
    /// The middle of a covered tile is this much lighter, and the place of that light.
    glow: (f32, Point),
    /// The width and the colour of a line where covered cells meet open ones.
    border: Option<(f32, Colour)>,
    /// Covered tiles have specks that are up to this much lighter or darker.
    grain: f32,
    /// Each tile has a line of this much lighter colour around it.
    outline_shade: f32,
    /// Each digit's colour and ground.
    digits: [[Colour; 2]; 8],
    typeface: Typeface,
    digit_size: Point,
    digit_place: Point,
    boldness: f32,
    outline: Option<Colour>,
    shadow: Option<Colour>,
    flag: Symbol,
    mine: Symbol,
    symbol_size: f32,
}

impl Skin {
    pub fn random(dice: &mut Dice, fonts: &[Typeface]) -> Self {
        let is_classic = dice.chance(0.25);
        let grey = [dice.between(170.0, 210.0); 3];
        let dark = lighter(dice.colour().map(|value| value / 6.0), dice.between(5.0, 45.0));
        let any = dice.colour();
        let open = if is_classic { grey } else { dice.pick(&[dark, any, any]) };
        let bevelled = Tiles::Bevelled(dice.between(0.05, 0.16));
        let apart =
            Tiles::Apart { gap: dice.between(0.015, 0.09), radius: dice.between(0.0, 0.22) };
        let tiles = if is_classic {
            bevelled
        } else {
            dice.pick(&[bevelled, bevelled, Tiles::Flat, Tiles::Flat, apart, apart])
        };
        let is_same = tiles == bevelled && (is_classic || dice.chance(0.4));
        let covered = if is_same {
            lighter(open, dice.pick(&[0.0, 0.0, 12.0]))
        } else {
            dice.colour_apart_from(open, 30.0)
        };
        let flagged = if !is_classic && dice.chance(0.4) {
            mix(covered, open, dice.between(0.3, 0.8))
        } else {
            covered
        };
        let width = dice.between(0.015, 0.07);
        let solid = Lines::Drawn { start: dice.pick(&[0.0, width / 2.0]), width, cut: 0.0 };
        let dashed =
            Lines::Drawn { start: width / 4.0, width: width / 2.0, cut: dice.between(0.1, 0.25) };
        let lines = match tiles {
            Tiles::Bevelled(_) if is_same => solid,
            Tiles::Apart { .. } => Lines::None,
            _ => dice.pick(&[solid, dashed, Lines::None]),
        };
        let toward_grey = if lightness(open) > 110.0 { -1.0 } else { 1.0 };
        let is_blocky = dice.chance(if is_classic { 0.5 } else { 0.1 });
        let typeface = match () {
            () if is_blocky => Typeface::blocky(dice),
            () if fonts.is_empty() || dice.chance(0.04) => Typeface::stroked(dice),
            () => fonts[dice.below(fonts.len())].clone(),
        };
        let height = if is_classic { dice.between(0.5, 0.88) } else { dice.between(0.27, 0.78) };
        let stretch = if is_blocky {
            dice.between(0.6, 1.05)
        } else {
            dice.pick(&[1.0, 1.0, 1.0, 0.85, 1.2, 1.4])
        };
        Self {
            open,
            tiles,
            covered,
            flagged,
            between: dice.pick(&[open, lighter(open, 25.0), lighter(open, -25.0), any]),
            lines,
            line_shade: toward_grey * dice.between(if is_same { 30.0 } else { 10.0 }, 70.0),
            chequer: if lines == Lines::None && dice.chance(0.6) {
                dice.between(6.0, 18.0)
            } else {
                0.0
            },
            bevel_shades: [dice.between(25.0, 70.0), -dice.between(25.0, 80.0)],
            gradient: if dice.chance(0.2) { dice.around(45.0) } else { 0.0 },
            border: (tiles == Tiles::Flat && dice.chance(0.6))
                .then(|| (dice.between(0.03, 0.13), dice.pick(&[open, lighter(covered, -40.0)]))),
            glow: (
                if dice.chance(0.15) { dice.around(50.0) } else { 0.0 },
                [dice.around(0.15), dice.around(0.15)],
            ),
            grain: if dice.chance(0.12) { dice.between(8.0, 35.0) } else { 0.0 },
            outline_shade: if !is_classic && dice.chance(0.25) { dice.around(90.0) } else { 0.0 },
            digits: digit_colours(dice, open, is_classic),
            typeface,
            digit_size: [(height * stretch).min(if is_blocky { 0.82 } else { 0.95 }), height],
            digit_place: [dice.around(0.04), dice.around(0.06)].map(|shift| 0.5 + shift),
            boldness: if is_blocky || dice.chance(0.65) { 0.0 } else { dice.between(0.01, 0.08) },
            outline: dice.chance(0.07).then(|| dice.colour()),
            shadow: dice.chance(0.08).then(|| lighter(open, dice.pick(&[-70.0, 60.0]))),
            flag: Symbol::flag(dice, flagged),
            mine: Symbol::mine(dice, open),
            symbol_size: dice.between(0.85 * height, 1.25 * height).clamp(0.36, 0.85),
        }
    }

    /// `symbol` is a digit, `.`, `F`, `*`, or `X` for a mine that is crossed out.
    pub fn paint(&self, canvas: &mut Canvas, dice: &mut Dice, symbol: char, is_odd: bool) {
        let digit = "12345678".find(symbol).map(|index| self.digits[index]);
        let is_covered = matches!(symbol, '.' | 'F');
        let ground = match symbol {
            '.' => self.covered,
            'F' => self.flagged,
            _ => digit.map_or(self.open, |[_, ground]| ground),
        };
        self.paint_tile(
            canvas,
            lighter(ground, if is_odd { self.chequer } else { 0.0 }),
            is_covered,
        );
        if is_covered && self.grain > 0.0 {
            for _ in 0..12 {
                let [x, y] = [dice.between(0.1, 0.8), dice.between(0.1, 0.8)];
                canvas.line(
                    &[[x, y], [x + dice.around(0.2), y + dice.between(0.02, 0.15)]],
                    0.04,
                    lighter(ground, dice.around(self.grain)),
                );
            }
        }
        canvas.within([0.5; 2], [self.symbol_size; 2], |canvas| match symbol {
            'F' => self.flag.paint(canvas),
            '*' => self.mine.paint(canvas),
            'X' => {
                self.mine.paint(canvas);
                paint_cross(canvas, 0.15, [240.0, 0.0, 0.0]);
            }
            _ => {}
        });
        if let (Some([ink, _]), Some(glyph)) = (digit, self.typeface.glyph(symbol)) {
            canvas.within(self.digit_place, self.digit_size, |canvas| {
                if let Some(shadow) = self.shadow {
                    canvas.within([0.07; 2], [1.0; 2], |canvas| canvas.fill(glyph, shadow));
                }
                if let Some(outline) = self.outline {
                    canvas.stroke(glyph, self.boldness + 0.08, outline);
                }
                if self.boldness > 0.0 {
                    canvas.stroke(glyph, self.boldness, ink);
                }
                canvas.fill(glyph, ink);
            });
        }
    }

    /// For the side of a covered cell that lies toward an open one.
    pub fn paint_border(&self, canvas: &mut Canvas, toward: [isize; 2]) {
        let Some((width, colour)) = self.border else { return };
        let [across, down] =
            toward.map(|step| [[0.0, width], [0.0, 1.0], [1.0 - width, 1.0]][(step + 1) as usize]);
        canvas.block([across[0], down[0], across[1], down[1]], colour);
    }

    fn paint_tile(&self, canvas: &mut Canvas, ground: Colour, is_covered: bool) {
        let whole = [0.0, 0.0, 1.0, 1.0];
        let mut inset = 0.0;
        match self.tiles {
            Tiles::Apart { gap, radius } => {
                canvas.block(whole, self.between);
                canvas.polygon(&rounded([gap, gap, 1.0 - gap, 1.0 - gap], radius), ground);
                inset = gap + radius / 3.0;
            }
            Tiles::Bevelled(width) if is_covered => {
                canvas.block(whole, lighter(ground, self.bevel_shades[0]));
                canvas.polygon(
                    &[[1.0, 0.0], [1.0, 1.0], [0.0, 1.0]],
                    lighter(ground, self.bevel_shades[1]),
                );
                canvas.block([width, width, 1.0 - width, 1.0 - width], ground);
                inset = width;
            }
            _ => {
                canvas.block(whole, ground);
                if let Lines::Drawn { start, width, cut } = self.lines {
                    let colour = lighter(ground, self.line_shade);
                    canvas.block([-start, cut, width - start, 1.0 - cut], colour);
                    canvas.block([cut, -start, 1.0 - cut, width - start], colour);
                }
            }
        }
        if is_covered && self.gradient != 0.0 {
            for band in 0..10 {
                let [top, bottom] =
                    [band, band + 1].map(|band| inset + (1.0 - 2.0 * inset) * band as f32 / 10.0);
                canvas.block(
                    [inset, top, 1.0 - inset, bottom],
                    lighter(ground, self.gradient * (0.5 - band as f32 / 10.0)),
                );
            }
        }
        if let (shade, [x, y]) = self.glow
            && is_covered
            && shade != 0.0
        {
            canvas.opacity = 0.2;
            for ring in 0..8 {
                let share = ring as f32 / 8.0;
                let reach = (0.5 - inset) * (1.0 - 0.85 * share);
                let [x, y] = [x, y].map(|shift| 0.5 + shift * share);
                canvas.rounded(
                    [x - reach, y - reach, x + reach, y + reach],
                    reach * (0.3 + 0.7 * share),
                    lighter(ground, shade),
                );
            }
            canvas.opacity = 1.0;
        }
        if self.outline_shade != 0.0 {
            let near = inset.min(0.08) + 0.03;
            canvas.line(
                &rounded([near, near, 1.0 - near, 1.0 - near], 0.06),
                0.04,
                lighter(ground, self.outline_shade),
            );
        }
    }
}

fn digit_colours(dice: &mut Dice, open: Colour, is_classic: bool) -> [[Colour; 2]; 8] {
    let plain = dice.colour_apart_from(open, 70.0);
    let scheme = if is_classic { dice.pick(&[0, 0, 0, 0, 2]) } else { dice.below(5) };
    CUSTOMARY.map(|customary| {
        let muted = mix(customary, plain, dice.between(0.0, 0.3));
        match scheme {
            0 if distance(muted, open) > 60.0 => [muted, open],
            1 => [plain, open],
            // Some programs dim a number that has all its flags.
            3 => [
                mix(open, plain, (dice.between(22.0, 90.0) / distance(open, plain)).min(1.0)),
                open,
            ],
            4 if distance(mix(open, customary, 0.2), plain) > 50.0 => {
                [plain, mix(open, customary, 0.2)]
            }
            _ => [dice.colour_apart_from(open, 60.0), open],
        }
    })
}
