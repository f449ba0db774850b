//! Paints the picture under the board, with what was read of each cell in its corner.

use std::any::Any;

use mineshaft_engine::face::{Face, Faces};
use mineshaft_rules::{Cell, Grid};
use mineshaft_session::settings::Theme;
use mineshaft_shell::art::atlas::Atlas;
use mineshaft_shell::art::palette::Palette;
use mineshaft_shell::art::pen::Pen;
use mineshaft_shell::art::tiles::{self, AMBER, OUTLINE};
use mineshaft_shell::board::{Skin, Tile};
use mineshaft_shell::words::Decorations;
use mineshaft_view::geometry::Rect;
use mineshaft_view::viewport::Viewport;
use web_sys::ImageBitmap;

use super::Analysis;
use crate::analysis::edited::Marks;
use crate::messages::*;

const DOUBT: &str = "#ff5ad1";
const CUT: &str = "#6fd3ff";
const SIDES: [&str; 4] = ["M4 22V78", "M22 4H78", "M96 22V78", "M22 96H78"];

/// With no picture, the board has its own tiles.
pub struct OverPicture(Option<(ImageBitmap, [f32; 4])>);

impl OverPicture {
    pub(super) fn of(analysis: Analysis) -> Self {
        let area = analysis
            .board
            .get_clone_untracked()
            .and_then(|board| Some(board.borrow().details()?.lattice.area));
        let bitmap = analysis.picture.get_clone_untracked().map(|picture| picture.bitmap);
        Self(if analysis.shows_picture.get_untracked() { bitmap.zip(area) } else { None })
    }

    /// Returns whether there is one.
    pub fn paint_picture(&self, pen: &Pen, grid: Grid, cell: Cell, to: Rect) -> bool {
        let Some((bitmap, area)) = &self.0 else { return false };
        let [left, top, right, bottom] = area.map(f64::from);
        let (width, height) =
            ((right - left) / f64::from(grid.width()), (bottom - top) / f64::from(grid.height()));
        let (x, y) = (left + width * f64::from(cell.x), top + height * f64::from(cell.y));
        let [to_x, to_y, side] = [to.left, to.top, to.width()].map(f64::from);
        pen.rect([to_x, to_y, side, side], OUTLINE);
        let _ = pen.context.draw_image_with_image_bitmap_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
            bitmap, x, y, width, height, to_x, to_y, side, side,
        );
        true
    }
}

impl Skin for OverPicture {
    fn paint_cell(&self, pen: &Pen, atlas: &Atlas, tile: Tile, board: &dyn Faces, _: &Viewport) {
        let grid = board.grid();
        let cell = tile.placed.cell;
        let has_picture = self.paint_picture(pen, grid, cell, tile.placed.rect);
        if !has_picture {
            atlas.copy(tile.sprite, pen, tile.placed.rect);
        }
        let marks =
            board.scenery().and_then(|scenery| (scenery as &dyn Any).downcast_ref::<Marks>());
        let is_at =
            [cell.x == 0, cell.y == 0, cell.x + 1 == grid.width(), cell.y + 1 == grid.height()];
        pen.within(tile.placed.rect, || {
            if has_picture {
                paint_reading(pen, tile.display.face);
            }
            for side in
                (0..4).filter(|&side| is_at[side] && marks.is_some_and(|marks| marks.cut[side]))
            {
                pen.stroke(SIDES[side], 10.0, OUTLINE);
                pen.stroke(SIDES[side], 5.0, CUT);
            }
            if tile.display.decoration & Marks::DOUBTFUL != 0 {
                outline(pen, DOUBT);
                pen.disc(23.0, 23.0, 20.0, DOUBT);
                pen.text("?", 23.0, 23.0, 34.0, OUTLINE);
            }
            if tile.display.decoration & Marks::SELECTED != 0 {
                outline(pen, AMBER);
            }
        });
    }

    fn decorations(&self) -> Decorations {
        |lang, bits| {
            Vec::from_iter((bits & Marks::DOUBTFUL != 0).then(|| lang.cell_doubtful().into()))
        }
    }
}

fn outline(pen: &Pen, colour: &str) {
    pen.stroke("M7 7H93V93H7Z", 13.0, OUTLINE);
    pen.stroke("M7 7H93V93H7Z", 8.0, colour);
}

/// An empty cell has no mark, and a covered one a small stone.
fn paint_reading(pen: &Pen, face: Face) {
    let palette = Palette::of(Theme::Lantern);
    let ground = || pen.rounded([60.0, 58.0, 38.0, 40.0], 9.0, OUTLINE);
    match face {
        Face::Open(0) => {}
        Face::Open(number) => {
            ground();
            pen.text(
                &number.to_string(),
                79.0,
                78.0,
                38.0,
                palette.digits[usize::from(number) - 1],
            );
        }
        Face::Covered => {
            pen.rounded([73.0, 73.0, 22.0, 22.0], 6.0, OUTLINE);
            pen.rounded([76.0, 76.0, 16.0, 16.0], 4.0, palette.lit);
        }
        Face::Flag | Face::Exploded => {
            pen.rounded([60.0, 58.0, 38.0, 40.0], 9.0, palette.lit);
            pen.moved(57.0, 56.0, 0.44, || {
                if face == Face::Flag { tiles::flag(pen) } else { tiles::mine(pen) }
            });
        }
        _ => {
            ground();
            pen.text(if face == Face::Question { "?" } else { "–" }, 79.0, 78.0, 36.0, "#fff");
        }
    }
}
