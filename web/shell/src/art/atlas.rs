//! Every tile drawn once at device resolution, then copied pixel for pixel. It is never read back,
//! since a browser that resists fingerprinting would answer with noise.

use mineshaft_view::geometry::Rect;
use web_sys::HtmlCanvasElement;

use super::palette::Palette;
use super::pen::Pen;
use super::pixels;
use super::shape::Shape;
use super::tiles::{Sprite, TilePainter};
use crate::browser;

const COLUMNS: i32 = 6;

/// All that decides how the tiles look.
#[derive(Clone, Copy, PartialEq)]
pub struct Look {
    pub palette: Palette,
    pub shape: Shape,
    /// A tile's width in device pixels.
    pub size: i32,
}

pub struct Atlas {
    pub canvas: HtmlCanvasElement,
    pub look: Look,
}

impl Atlas {
    pub fn new(look: Look) -> Self {
        let mut atlas = Self { canvas: browser::create("canvas"), look };
        atlas.redraw(look);
        atlas
    }

    pub fn redraw(&mut self, look: Look) {
        self.look = look;
        let details = look.palette.details.map_or(0, |details| details.count);
        let rows = (Sprite::COUNT + details).div_ceil(COLUMNS as u8);
        self.canvas.set_width((COLUMNS * self.side()) as u32);
        self.canvas.set_height(u32::from(rows) * self.side() as u32);
        let pen = Pen::new(&self.canvas);
        for sprite in Sprite::all() {
            let square = self.slot(sprite.index()).grown(-self.padding());
            if !(pixels::applies(look) && pixels::draw(&pen, square, sprite)) {
                pen.within(square, || TilePainter { pen: &pen, look }.draw(sprite));
            }
        }
        if let Some(details) = look.palette.details {
            for index in 0..details.count {
                let square = self.slot(Sprite::COUNT + index).grown(-self.padding());
                pen.within(square, || (details.draw)(&TilePainter { pen: &pen, look }, index));
            }
        }
    }

    pub fn copy(&self, sprite: Sprite, pen: &Pen, to: Rect) {
        self.copy_slot(sprite.index(), pen, to);
    }

    pub fn copy_detail(&self, index: u8, pen: &Pen, to: Rect) {
        self.copy_slot(Sprite::COUNT + index, pen, to);
    }

    fn copy_slot(&self, index: u8, pen: &Pen, to: Rect) {
        let to = to.grown(self.padding());
        let size = f64::from(self.side());
        let from = self.slot(index);
        let _ = pen
            .context
            .draw_image_with_html_canvas_element_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
                &self.canvas,
                from.left.into(),
                from.top.into(),
                size,
                size,
                to.left.into(),
                to.top.into(),
                size,
                size,
            );
    }

    fn slot(&self, index: u8) -> Rect {
        let index = i32::from(index);
        Rect::square(index % COLUMNS * self.side(), index / COLUMNS * self.side(), self.side())
    }

    fn side(&self) -> i32 {
        self.look.size + 2 * self.padding()
    }

    /// Room for the points of a hexagon.
    fn padding(&self) -> i32 {
        if self.look.shape == Shape::Square { 0 } else { self.look.size / 14 + 1 }
    }
}
