//! The classic look's square tiles. They are drawn on a grid of 16, with every edge on a whole pixel.

use mineshaft_engine::face::Face;
use mineshaft_session::settings::Theme;
use mineshaft_view::geometry::Rect;

use super::atlas::Look;
use super::pen::Pen;
use super::shape::Shape;
use super::tiles::Sprite;

const GREY: &str = "#c0c0c0";
/// Lighter than the original, so that open cells stand out without their edges too.
const GROUND: &str = "#e0e0e0";
const SHADE: &str = "#808080";
const WHITE: &str = "#fff";
const BLACK: &str = "#000";
const RED: &str = "#f00";
const DIGIT_COLOURS: [&str; 8] =
    ["#00f", "#007b00", "#e60000", "#00007b", "#7b0000", "#007b7b", BLACK, "#6b6b6b"];

/// A row of pixels to each word.
const DIGITS: [&str; 8] = [
    "....###... ...####... ..#####... ..#####... ....###... ....###... ....###... ....###... ..#######. ..#######.",
    "..######.. .########. ###....### .......### .....####. ...####... .####..... ###....... ########## ##########",
    ".########. ########## .......### .......### ...######. ...######. .......### .......### ########## .########.",
    "###...###. ###...###. ###...###. ###...###. ########## ########## ......###. ......###. ......###. ......###.",
    "########## ########## ###....... ###....... #########. ########## .......### .......### ########## .########.",
    ".########. #########. ###....... ###....... #########. ########## ###....### ###....### ########## .########.",
    "########## ########## .......### ......#### .....####. ....####.. ....###... ...####... ...###.... ...###....",
    ".########. ########## ###....### ###....### .########. .########. ###....### ###....### ########## .########.",
];
const CLOTH: &str = ".....# ...### .##### ###### .##### ...###";
const POLE: &str = ".....#... .....#... .....#... .....#... .....#... .....#... .....#... ...#####. .######## .########";
const QUESTION: &str = ".####. ###### ##..## ....## ...##. ..##.. ..##.. ...... ..##.. ..##..";
const MINE: &str = "......#...... ......#...... ..#.#####.#.. ...#######... ..#########.. ..#########.. ############# ..#########.. ..#########.. ...#######... ..#.#####.#.. ......#...... ......#......";
const CROSS: &str = "##.........## .##.......##. ..##.....##.. ...##...##... ....##.##.... .....###..... .....###..... .....###..... ....##.##.... ...##...##... ..##.....##.. .##.......##. ##.........##";

pub fn applies(look: Look) -> bool {
    look.palette.theme == Theme::Classic && look.shape == Shape::Square
}

/// Returns whether the classic game has this tile.
pub fn draw(pen: &Pen, square: Rect, sprite: Sprite) -> bool {
    let tile = Tile { pen, square };
    let face = match sprite {
        Sprite::Stone(_) => Face::Covered,
        Sprite::Pressed => Face::Open(0),
        Sprite::Face(face) => face,
    };
    match face {
        Face::Covered | Face::Flag | Face::Question => tile.raised(),
        Face::Open(_) | Face::Mine | Face::WrongFlag => tile.sunken(GROUND),
        Face::Exploded => tile.sunken(RED),
        Face::FatalFlag => tile.sunken("#ff0"),
        _ => return false,
    }
    match face {
        Face::Open(number @ 1..) => {
            let index = usize::from(number) - 1;
            tile.picture([3, 3], DIGITS[index], DIGIT_COLOURS[index]);
        }
        Face::Flag => {
            tile.picture([3, 3], POLE, BLACK);
            tile.picture([3, 3], CLOTH, RED);
        }
        Face::Question => tile.picture([5, 3], QUESTION, BLACK),
        Face::Mine | Face::Exploded | Face::WrongFlag | Face::FatalFlag => {
            tile.picture([2, 2], MINE, BLACK);
            tile.block([6, 6, 8, 8], WHITE);
        }
        _ => {}
    }
    if matches!(face, Face::WrongFlag | Face::FatalFlag) {
        tile.picture([2, 2], CROSS, RED);
    }
    true
}

/// The sunken edge around a board.
pub fn frame(pen: &Pen, board: Rect, width: i32) {
    bevel(pen, board.grown(width), width, [SHADE, WHITE]);
}

/// A band of this width inside `outer`: its top and left in one colour, and the rest in the other.
fn bevel(pen: &Pen, outer: Rect, width: i32, [first, second]: [&str; 2]) {
    for step in 0..width {
        let ring = outer.grown(-step);
        fill(pen, Rect { top: ring.bottom - 1, ..ring }, second);
        fill(pen, Rect { left: ring.right - 1, ..ring }, second);
        fill(pen, Rect { right: ring.right - 1, bottom: ring.top + 1, ..ring }, first);
        fill(pen, Rect { right: ring.left + 1, bottom: ring.bottom - 1, ..ring }, first);
    }
}

fn fill(pen: &Pen, rect: Rect, colour: &str) {
    pen.rect([rect.left, rect.top, rect.width(), rect.height()].map(f64::from), colour);
}

struct Tile<'a> {
    pen: &'a Pen,
    square: Rect,
}

impl Tile<'_> {
    fn raised(&self) {
        fill(self.pen, self.square, GREY);
        bevel(self.pen, self.square, self.pixels(2).max(1), [WHITE, SHADE]);
    }

    fn sunken(&self, colour: &str) {
        let Rect { left, top, .. } = self.square;
        let line = self.pixels(1).max(1);
        fill(self.pen, self.square, SHADE);
        fill(self.pen, Rect { left: left + line, top: top + line, ..self.square }, colour);
    }

    fn picture(&self, [left, top]: [i32; 2], rows: &str, colour: &str) {
        for (y, row) in (top..).zip(rows.split(' ')) {
            for (x, _) in (left..).zip(row.bytes()).filter(|pair| pair.1 == b'#') {
                self.block([x, y, x + 1, y + 1], colour);
            }
        }
    }

    fn block(&self, edges: [i32; 4], colour: &str) {
        let [left, top, right, bottom] = edges.map(|edge| self.pixels(edge));
        let Rect { left: x, top: y, .. } = self.square;
        fill(
            self.pen,
            Rect { left: x + left, top: y + top, right: x + right, bottom: y + bottom },
            colour,
        );
    }

    fn pixels(&self, length: i32) -> i32 {
        (length * self.square.width() + 7) / 16
    }
}
