//! Every tile drawn once at device resolution, then copied pixel for pixel.

use mineshaft_play::geometry::Rect;
use web_sys::HtmlCanvasElement;

use super::pen::Pen;
use super::rock::Rock;
use super::tiles::{Mason, Sprite};
use crate::browser;

const COLUMNS: i32 = 6;

pub struct Atlas {
    canvas: HtmlCanvasElement,
    pub rock: &'static Rock,
    pub size: i32,
}

impl Atlas {
    pub fn new(rock: &'static Rock, size: i32) -> Self {
        let atlas = Self { canvas: browser::create("canvas"), rock, size };
        let rows = Sprite::all().count().div_ceil(COLUMNS as usize);
        atlas.canvas.set_width((COLUMNS * size) as u32);
        atlas.canvas.set_height(rows as u32 * size as u32);
        let pen = Pen::new(&atlas.canvas);
        for sprite in Sprite::all() {
            pen.within(atlas.slot(sprite), || Mason { pen: &pen, rock, size }.draw(sprite));
        }
        atlas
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
