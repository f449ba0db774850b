//! Letters and digits as outlines. A digit is 1 high, with its middle at the origin.

use std::collections::BTreeMap;

use tiny_skia::{LineCap, Path, PathBuilder, Rect, Stroke, Transform};

use super::canvas::{Point, arc, polyline};
use super::dice::Dice;

#[derive(Clone)]
pub struct Typeface(BTreeMap<char, Path>);

struct Outline(PathBuilder);

/// Digits of 1 to 8 in five rows of blocks, as old programs draw them. Each has several forms.
const BLOCKS: [&[&str]; 8] = [
    &[
        "..#.. .##.. ..#.. ..#.. #####",
        "..#.. .##.. ..#.. ..#.. .###.",
        ".##.. ..#.. ..#.. ..#.. ..#..",
        "..#.. ..#.. ..#.. ..#.. ..#..",
    ],
    &[
        "####. ....# .###. #.... #####",
        ".###. #...# ..##. .#... #####",
        "##### ...## ..##. ##... #####",
        "##### ....# ##### #.... #####",
    ],
    &[
        "####. ....# ..##. ....# ####.",
        "####. ....# .###. ....# ####.",
        "##### ....# .#### ....# #####",
    ],
    &[
        ".#.#. #..#. ##### ...#. ...#.",
        "#..#. #..#. ##### ...#. ...#.",
        "..##. .#.#. #..#. ##### ...#.",
        "#...# #...# ##### ....# ....#",
    ],
    &["##### #.... ####. ....# ####.", "##### #.... ##### ....# #####"],
    &[
        ".###. #.... ####. #...# .###.",
        ".#### #.... ####. #...# .###.",
        "##### #.... ##### #...# #####",
    ],
    &[
        "##### ....# ...#. ..#.. ..#..",
        "##### ...#. ..#.. .#... .#...",
        "##### ....# ....# ....# ....#",
    ],
    &[".###. #...# .###. #...# .###.", "##### #...# ##### #...# #####"],
];

impl Typeface {
    /// `None` if the file is no font.
    pub fn read(bytes: &[u8]) -> Option<Self> {
        let face = ttf_parser::Face::parse(bytes, 0).ok()?;
        let outline = |symbol| {
            let mut outline = Outline(PathBuilder::new());
            face.outline_glyph(face.glyph_index(symbol)?, &mut outline)?;
            outline.0.finish()
        };
        let eight = outline('8')?.bounds();
        let centred = |symbol| {
            let path = outline(symbol)?;
            let middle = (path.bounds().left() + path.bounds().right()) / 2.0;
            let scale = Transform::from_scale(1.0 / eight.height(), -1.0 / eight.height());
            Some((
                symbol,
                path.transform(
                    scale.pre_translate(-middle, -(eight.top() + eight.bottom()) / 2.0),
                )?,
            ))
        };
        Some(Self(('!'..='z').filter_map(centred).collect()))
    }

    /// The digits 1 to 8 of blocks, each in one of its forms.
    pub fn blocky(dice: &mut Dice) -> Self {
        let boldness = dice.between(0.0, 0.09);
        let rounding = dice.between(0.0, 0.06);
        let digit = |(symbol, forms): (char, &[&str])| {
            let mut builder = PathBuilder::new();
            for (y, row) in dice.pick(forms).split(' ').enumerate() {
                for (x, _) in row.match_indices('#') {
                    let [left, top] = [x, y].map(|place| place as f32 / 5.0 - 0.5);
                    let spill = if y % 2 == 0 { rounding } else { boldness };
                    let sides = [(left - spill).max(-0.5), (left + 0.2 + spill).min(0.5)];
                    let grown = if y % 2 == 0 {
                        sides
                    } else {
                        [
                            sides[0] - boldness * f32::from(x == 4),
                            sides[1] + boldness * f32::from(x == 0),
                        ]
                    };
                    builder.push_rect(
                        Rect::from_ltrb(grown[0], top, grown[1], top + 0.201)
                            .expect("it has an area"),
                    );
                }
            }
            (symbol, builder.finish().expect("it has blocks"))
        };
        Self(('1'..='8').zip(BLOCKS).map(digit).collect())
    }

    /// The digits 1 to 8 as a pen would draw them. It needs no font file.
    pub fn stroked(dice: &mut Dice) -> Self {
        let one: &[Point] = dice
            .pick(&[&[[-0.2, -0.25], [0.1, -0.45], [0.1, 0.45]][..], &[[0.0, -0.45], [0.0, 0.45]]]);
        let strokes = [
            one.into(),
            [arc([0.0, -0.2], [0.27, 0.25], 0.5, 1.1), vec![[-0.28, 0.45], [0.3, 0.45]]].concat(),
            [
                arc([0.0, -0.24], [0.25, 0.21], 0.55, 1.25),
                arc([0.0, 0.21], [0.28, 0.24], -0.25, 0.45),
            ]
            .concat(),
            vec![[0.16, 0.45], [0.16, -0.45], [-0.32, 0.2], [0.34, 0.2]],
            [vec![[0.26, -0.45], [-0.2, -0.45]], arc([0.0, 0.16], [0.29, 0.29], -0.37, 0.42)]
                .concat(),
            [arc([0.1, 0.1], [0.38, 0.55], 0.79, 0.5), arc([0.0, 0.17], [0.28, 0.28], 0.5, 1.5)]
                .concat(),
            vec![[-0.3, -0.45], [0.3, -0.45], [-0.1, 0.45]],
            [
                arc([0.0, -0.24], [0.24, 0.21], 0.25, 1.25),
                arc([0.0, 0.21], [0.28, 0.24], -0.25, 0.75),
            ]
            .concat(),
        ];
        let pen = Stroke {
            width: dice.between(0.1, 0.22),
            line_cap: LineCap::Round,
            miter_limit: 1.5,
            ..Stroke::default()
        };
        let outline =
            |points: Vec<Point>| polyline(&points).stroke(&pen, 40.0).expect("the pen has a width");
        Self(('1'..='8').zip(strokes.map(outline)).collect())
    }

    pub fn glyph(&self, symbol: char) -> Option<&Path> {
        self.0.get(&symbol)
    }
}

impl ttf_parser::OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
