//! Every tile drawn once at device resolution, then copied pixel for pixel.

use std::cell::OnceCell;

use mineshaft_view::geometry::Rect;
use web_sys::HtmlCanvasElement;

use super::palette::Palette;
use super::pen::Pen;
use super::tiles::{Sprite, TilePainter};
use crate::browser;

const COLUMNS: i32 = 6;

pub struct Atlas {
    canvas: HtmlCanvasElement,
    pub palette: Palette,
    pub size: i32,
    /// The canvas as bytes, read when first wanted.
    pixels: OnceCell<Vec<u8>>,
}

impl Atlas {
    pub fn new(palette: Palette, size: i32) -> Self {
        let mut atlas =
            Self { canvas: browser::create("canvas"), palette, size, pixels: OnceCell::new() };
        atlas.redraw(palette, size);
        atlas
    }

    pub fn redraw(&mut self, palette: Palette, size: i32) {
        (self.palette, self.size, self.pixels) = (palette, size, OnceCell::new());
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

    /// Copies the part of a sprite at `to` that falls inside `area`, whose pixels `picture` holds.
    pub fn copy_into(&self, sprite: Sprite, to: Rect, picture: &mut [u8], area: Rect) {
        let (width, height) = (COLUMNS * self.size, || f64::from(self.canvas.height()));
        let pixels = self.pixels.get_or_init(|| {
            let image =
                Pen::new(&self.canvas).context.get_image_data(0.0, 0.0, width.into(), height());
            image.expect("the atlas holds only our own drawing").data().0
        });
        let (from, Some(part)) = (self.slot(sprite), to.intersection(area)) else { return };
        let length = 4 * part.width() as usize;
        for y in part.top..part.bottom {
            let source =
                4 * ((from.top + y - to.top) * width + from.left + part.left - to.left) as usize;
            let target = 4 * ((y - area.top) * area.width() + part.left - area.left) as usize;
            picture[target..target + length].copy_from_slice(&pixels[source..source + length]);
        }
    }

    fn slot(&self, sprite: Sprite) -> Rect {
        let index = i32::from(sprite.index());
        Rect::square(index % COLUMNS * self.size, index / COLUMNS * self.size, self.size)
    }
}
