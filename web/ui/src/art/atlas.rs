//! Every tile drawn once at device resolution, then copied pixel for pixel. It is never read back,
//! since a browser that resists fingerprinting would answer with noise.

use mineshaft_view::geometry::Rect;
use web_sys::HtmlCanvasElement;

use super::palette::Palette;
use super::pen::Pen;
use super::tiles::{Sprite, TilePainter};
use crate::browser;

const COLUMNS: i32 = 6;

pub struct Atlas {
    pub canvas: HtmlCanvasElement,
    pub palette: Palette,
    pub size: i32,
}

impl Atlas {
    pub fn new(palette: Palette, size: i32) -> Self {
        let mut atlas = Self { canvas: browser::create("canvas"), palette, size };
        atlas.redraw(palette, size);
        atlas
    }

    pub fn redraw(&mut self, palette: Palette, size: i32) {
        (self.palette, self.size) = (palette, size);
        let rows = Sprite::all().count().div_ceil(COLUMNS as usize);
        self.canvas.set_width((COLUMNS * size) as u32);
        self.canvas.set_height(rows as u32 * size as u32);
        let pen = Pen::new(&self.canvas);
        for sprite in Sprite::all() {
            pen.within(self.slot(sprite), || TilePainter { pen: &pen, palette, size }.draw(sprite));
        }
    }

    pub fn copy(&self, sprite: Sprite, pen: &Pen, to: Rect) {
        let (from, size) = (self.slot(sprite), f64::from(self.size));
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

    fn slot(&self, sprite: Sprite) -> Rect {
        let index = i32::from(sprite.index());
        Rect::square(index % COLUMNS * self.size, index / COLUMNS * self.size, self.size)
    }
}
