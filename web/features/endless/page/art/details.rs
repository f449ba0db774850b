//! What the strata add to the tiles: walls, glints, light and shadow.

use mineshaft_descent::ground::{Decoration, Light};
use mineshaft_engine::clues::ClueKind;
use mineshaft_engine::face::Face;
use mineshaft_rules::Cell;
use mineshaft_shell::art::effects::star;
use mineshaft_shell::art::palette::Details;
use mineshaft_shell::art::pen::Pen;
use mineshaft_shell::art::shape::Shape;
use mineshaft_shell::art::tiles::{self, OUTLINE, Sprite, TilePainter, variety};
use mineshaft_view::aids::CellDisplay;

use crate::endless::lighting::{self, Lighting};

pub const GOLD: &str = "#ffc933";
const WALLS: u8 = 3;
const GLINTS: u8 = 3;
/// One more than the lighting gives, for when the light is failing.
const SHADES: u8 = lighting::REACH as u8 + 2;
const MOST_VEIN_MINES: u8 = 6;
const MOST_BLOCK_MINES: u8 = 9;
const KINDS: [ClueKind; 4] =
    [ClueKind::Together, ClueKind::Apart, ClueKind::Liar, ClueKind::Double];
const BADGE: &str = "#fff3d9";

pub const DETAILS: Details = Details {
    name: "strata",
    count: Detail::COUNT,
    draw: |tile, index| {
        Detail::all().nth(index.into()).into_iter().for_each(|detail| detail.draw(tile))
    },
};

/// A sprite that is laid over a tile.
#[derive(Clone, Copy)]
pub enum Detail {
    BareMine,
    /// Beside a flag or a question mark.
    SmallGlint,
    Gem,
    DarkCorners,
    Flare,
    /// Around a number of this kind, by its place among those that are drawn.
    Emblem(u8),
    BlockMines(u8),
    Wall(u8),
    Glint(u8),
    Shade(u8),
    /// From above, from the left, or from both.
    Shadow(u8),
    VeinMines(u8),
    /// A stone with its shade, in place of the tile. Most of a floor is this, so it saves a copy.
    DeepRock(u8),
}

// Where each group of details begins.
const EMBLEM: u8 = 5;
const BLOCK_MINES: u8 = EMBLEM + KINDS.len() as u8;
const WALL: u8 = BLOCK_MINES + MOST_BLOCK_MINES + 1;
const GLINT: u8 = WALL + WALLS;
const SHADE: u8 = GLINT + GLINTS;
const SHADOW: u8 = SHADE + SHADES;
const VEIN_MINES: u8 = SHADOW + 3;
const DEEP_ROCK: u8 = VEIN_MINES + MOST_VEIN_MINES + 1;

impl Detail {
    pub const COUNT: u8 = DEEP_ROCK + Sprite::STONES;

    /// In the order of their indices.
    pub fn all() -> impl Iterator<Item = Self> {
        [Detail::BareMine, Detail::SmallGlint, Detail::Gem, Detail::DarkCorners, Detail::Flare]
            .into_iter()
            .chain((0..KINDS.len() as u8).map(Detail::Emblem))
            .chain((0..=MOST_BLOCK_MINES).map(Detail::BlockMines))
            .chain((0..WALLS).map(Detail::Wall))
            .chain((0..GLINTS).map(Detail::Glint))
            .chain((0..SHADES).map(Detail::Shade))
            .chain((0..3).map(Detail::Shadow))
            .chain((0..=MOST_VEIN_MINES).map(Detail::VeinMines))
            .chain((0..Sprite::STONES).map(Detail::DeepRock))
    }

    pub fn index(self) -> u8 {
        match self {
            Detail::BareMine => 0,
            Detail::SmallGlint => 1,
            Detail::Gem => 2,
            Detail::DarkCorners => 3,
            Detail::Flare => 4,
            Detail::Emblem(kind) => EMBLEM + kind,
            Detail::BlockMines(mines) => BLOCK_MINES + mines,
            Detail::Wall(kind) => WALL + kind,
            Detail::Glint(kind) => GLINT + kind,
            Detail::Shade(depth) => SHADE + depth,
            Detail::Shadow(sides) => SHADOW + sides,
            Detail::VeinMines(mines) => VEIN_MINES + mines,
            Detail::DeepRock(kind) => DEEP_ROCK + kind,
        }
    }

    /// What lies directly on a cell's tile. Failing light dims only plain rock.
    pub fn base(cell: Cell, face: Face, lighting: Option<Lighting>, light: Light) -> Option<Self> {
        match (face, lighting) {
            (Face::Wall, _) => Some(Detail::Wall(variety(cell, WALLS))),
            (Face::BareMine, _) => Some(Detail::BareMine),
            (Face::Covered, Some(Lighting::Rock(lighting::REACH))) if light == Light::Bright => {
                Some(Detail::DeepRock(variety(cell, Sprite::STONES)))
            }
            (Face::Covered, Some(Lighting::Rock(depth))) => {
                let failing = (light as u8).min(2);
                Some(Detail::Shade((depth as u8 + failing).min(SHADES - 1)))
            }
            (Face::Open(_) | Face::Rubble, Some(Lighting::Ground([above, left]))) => {
                (u8::from(above) + 2 * u8::from(left)).checked_sub(1).map(Detail::Shadow)
            }
            _ => None,
        }
    }

    /// What lies over that, bottom first.
    pub fn of_decoration(cell: Cell, display: CellDisplay) -> impl Iterator<Item = Self> {
        let decoration = Decoration::unpack(display.decoration);
        let glint = match display.face {
            Face::Covered if decoration.is_gem => Detail::Gem,
            Face::Covered => Detail::Glint(variety(cell, GLINTS)),
            _ => Detail::SmallGlint,
        };
        let kind = KINDS.iter().position(|&kind| Some(kind) == decoration.kind);
        let details = [
            decoration.is_dark.then_some(Detail::DarkCorners),
            decoration.glints.then_some(glint),
            decoration.has_flare.then_some(Detail::Flare),
            kind.map(|kind| Detail::Emblem(kind as u8)),
            decoration.vein_mines.map(Detail::VeinMines),
            decoration.block_mines.map(Detail::BlockMines),
        ];
        details.into_iter().flatten()
    }

    pub fn draw(self, tile: &TilePainter) {
        let pen = tile.pen;
        let palette = tile.look.palette;
        let shape = tile.look.shape;
        let by_day = palette.has_light_ground();
        match self {
            Detail::BareMine => {
                tile.stone(0);
                shape.inside(pen, &|| {
                    pen.disc(48.5, 46.0, 37.0, palette.shade);
                    pen.disc(
                        48.5,
                        48.0,
                        35.0,
                        if palette.is_plain() { "#fff" } else { palette.ore },
                    );
                    pen.moved(9.0, 8.5, 0.8, || tiles::mine(pen));
                });
            }
            Detail::DeepRock(kind) => {
                tile.stone(kind);
                Detail::Shade(lighting::REACH as u8).draw(tile);
            }
            Detail::Wall(kind) => wall(tile, kind),
            Detail::Glint(kind) => shape.inside(pen, &|| glint(pen, kind, palette.is_plain())),
            Detail::Gem => shape.inside(pen, &|| gem(pen, palette.is_plain())),
            Detail::SmallGlint => {
                shape.inside(pen, &|| pen.moved(76.0, 72.0, 0.42, || nugget(pen)))
            }
            Detail::Shade(depth) => {
                let darkness = [0.0, 0.24, 0.43, 0.56, 0.66][usize::from(depth)];
                pen.opacity(if by_day { darkness / 2.2 } else { darkness });
                shape.cover(pen, if by_day { "#3a2410" } else { "#060303" });
            }
            Detail::Shadow(sides) => {
                pen.opacity(if by_day { 0.05 } else { 0.15 });
                // Strips that overlap make a soft edge.
                for depth in [5.0, 9.0, 14.0, 20.0] {
                    let strips = [[0.0, 0.0, 100.0, depth], [0.0, 0.0, depth * 0.6, 100.0]];
                    for (_, strip) in (1..).zip(strips).filter(|(side, _)| (sides + 1) & side != 0)
                    {
                        pen.rect(strip, "#000");
                    }
                }
            }
            Detail::DarkCorners => {
                let corners = "M3 3H40L3 40ZM97 3V40L60 3ZM97 97H60L97 60ZM3 97V60L40 97Z";
                pen.fill(corners, "#1d1246");
                pen.stroke("M40 3 3 40M97 40 60 3M60 97 97 60M3 60 40 97", 3.5, "#cdb8ff");
            }
            Detail::Flare => shape.inside(pen, &|| {
                pen.ring(50.0, 50.0, 36.0, 16.0, OUTLINE);
                pen.ring(50.0, 50.0, 36.0, 8.0, "#7dffb0");
            }),
            Detail::Emblem(kind) => {
                shape.inside(pen, &|| emblem(pen, KINDS[usize::from(kind)], by_day))
            }
            Detail::BlockMines(mines) => shape.inside(pen, &|| {
                pen.rounded([61.0, 0.0, 39.0, 39.0], 8.0, OUTLINE);
                pen.rounded([64.0, 3.0, 33.0, 33.0], 6.0, "#9fe0ff");
                pen.text(&mines.to_string(), 80.5, 20.0, 34.0, OUTLINE);
            }),
            Detail::VeinMines(mines) => shape.inside(pen, &|| {
                pen.disc(24.0, 24.0, 23.0, OUTLINE);
                pen.disc(24.0, 24.0, 19.5, BADGE);
                pen.text(&mines.to_string(), 24.0, 24.0, 36.0, OUTLINE);
            }),
        }
    }
}

/// Bedrock, with no seams, so that walls join into one outline.
fn wall(tile: &TilePainter, kind: u8) {
    let pen = tile.pen;
    let palette = tile.look.palette;
    let shape = tile.look.shape;
    shape.cover(pen, if palette.has_light_ground() { "#2b2622" } else { "#040303" });
    let hatching = [
        "M12 46 46 12M30 88 88 30",
        "M12 72 72 12M58 88 88 58",
        "M12 30 30 12M22 78 78 22M72 88 88 72",
    ];
    pen.opacity(if palette.is_plain() { 1.0 } else { 0.5 });
    let draw = || pen.stroke(hatching[usize::from(kind)], 4.0, palette.shade);
    if shape == Shape::Square { draw() } else { pen.moved(15.0, 15.0, 0.7, draw) }
}

/// As a puzzle marks the same kind of number.
fn emblem(pen: &Pen, kind: ClueKind, by_day: bool) {
    let outline = match kind {
        ClueKind::Together => {
            "M22 22q-8 0-8 9v10q0 9-7 9 7 0 7 9v10q0 9 8 9M78 22q8 0 8 9v10q0 9 7 9-7 0-7 9v10q0 9-8 9"
        }
        ClueKind::Apart => "M7 51H21M79 51H93",
        ClueKind::Liar => "M50 3 97 50 50 97 3 50Z",
        ClueKind::Double | ClueKind::Count => "M22 84H78M22 94H78",
    };
    pen.stroke(outline, 5.5, if by_day { "#7a2a8c" } else { "#f0c4ff" });
}

fn glint(pen: &Pen, kind: u8, is_plain: bool) {
    if !is_plain {
        pen.opacity(0.6);
        pen.glow(47.0, GOLD);
        pen.opacity(1.0);
    }
    let nuggets = [
        [[54.0, 52.0, 0.72], [28.0, 68.0, 0.36]],
        [[44.0, 54.0, 0.7], [73.0, 66.0, 0.38]],
        [[50.0, 56.0, 0.74], [72.0, 32.0, 0.32]],
    ];
    let [large, small] = nuggets[usize::from(kind)];
    for [x, y, size] in [small, large] {
        pen.moved(x, y, size, || nugget(pen));
    }
    pen.moved(large[0] - 14.0, large[1] - 18.0, 0.42, || star(pen));
}

fn gem(pen: &Pen, is_plain: bool) {
    if !is_plain {
        pen.glow(49.0, "#5ff2e0");
    }
    let outline = "M32 26H68L83 44 50 82 17 44Z";
    pen.stroke(outline, 8.0, OUTLINE);
    pen.fill(outline, "#0f9fb5");
    pen.fill("M32 26H68L83 44H64L50 82 36 44H17Z", "#4fe3ec");
    pen.fill("M50 26 64 44H36Z", "#e2fffd");
    pen.moved(31.0, 28.0, 0.5, || star(pen));
}

/// Around the origin, about 60 across.
pub fn nugget(pen: &Pen) {
    let outline = "M-30 6-20-18 6-26 29-8 24 19-12 24Z";
    pen.stroke(outline, 10.0, OUTLINE);
    pen.fill(outline, "#d9820f");
    pen.fill("M-30 6-20-18 6-26 29-8 6 6Z", GOLD);
    pen.fill("M-20-18 6-26 6 6Z", "#fff0a8");
}
