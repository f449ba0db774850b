//! Paints any part of the canvas from scratch: frame, cells, then effects.

use mineshaft_play::aids::{Aids, Look};
use mineshaft_play::animation::Animation;
use mineshaft_play::effects::Effects;
use mineshaft_play::geometry::Rect;
use mineshaft_play::viewport::Viewport;
use mineshaft_rules::Cell;
use web_sys::HtmlCanvasElement;

use crate::art::atlas::Atlas;
use crate::art::pen::Pen;
use crate::art::rock::Rock;
use crate::art::tiles::{AMBER, Sprite};
use crate::{art, browser};

pub struct Painter {
    pub canvas: HtmlCanvasElement,
    pen: Pen,
    atlas: Atlas,
}

impl Painter {
    pub fn new(viewport: &Viewport, rock: &'static Rock) -> Self {
        let canvas: HtmlCanvasElement = browser::create("canvas");
        browser::set_attribute(&canvas, "aria-hidden", "true");
        Self { pen: Pen::new(&canvas), canvas, atlas: Atlas::new(rock, viewport.cell_size()) }
    }

    /// Sizes the canvas and the sprites for `viewport`. All of it must then be painted.
    pub fn prepare(&mut self, viewport: &Viewport, rock: &'static Rock) {
        let window = viewport.window();
        if (self.canvas.width(), self.canvas.height())
            != (window.width as u32, window.height as u32)
        {
            self.canvas.set_width(window.width as u32);
            self.canvas.set_height(window.height as u32);
        }
        super::view::place(&self.canvas, window.rect(), window.ratio);
        if self.atlas.size != viewport.cell_size() || self.atlas.rock != rock {
            self.atlas = Atlas::new(rock, viewport.cell_size());
        }
    }

    pub fn paint(
        &self,
        damage: Rect,
        viewport: &Viewport,
        effects: &Effects,
        aids: &Aids,
        look: &dyn Fn(Cell) -> (Sprite, Look),
    ) {
        let context = &self.pen.context;
        let [x, y, width, height] = bounds(damage);
        context.save();
        context.begin_path();
        context.rect(x, y, width, height);
        context.clip();
        if viewport.board().intersection(damage) != Some(damage) {
            context.clear_rect(x, y, width, height);
            self.frame(viewport);
        }
        for cell in viewport.region_under(damage).into_iter().flat_map(|region| region.cells()) {
            let ((sprite, look), rect) = (look(cell), viewport.cell_rect(cell));
            self.atlas.copy(sprite, &self.pen, rect);
            art::aids::draw(&self.pen, look, aids, rect);
        }
        for (art, animation, frame) in effects.frames() {
            let rect = animation_rect(viewport, animation);
            if rect.intersection(damage).is_some() {
                art::effects::draw(&self.pen, &self.atlas, art, animation, frame, rect);
            }
        }
        if !viewport.shows_whole_board() {
            self.scroll_marks(viewport);
        }
        context.restore();
    }

    fn frame(&self, viewport: &Viewport) {
        let (margin, rock) = (viewport.margin(), self.atlas.rock);
        let near_window = viewport.window().rect().grown(4 * margin);
        let Some(board) = viewport.board().intersection(near_window) else { return };
        for (width, colour) in [(margin * 3 / 4, rock.shade), (margin / 2, rock.seam)] {
            self.pen.rounded(bounds(board.grown(width)), f64::from(width + margin / 2), colour);
        }
    }

    /// Bars along the bottom and right edges that show which part of the board is in view.
    fn scroll_marks(&self, viewport: &Viewport) {
        let [left, top, board_width, board_height] = bounds(viewport.board());
        let [_, _, width, height] = bounds(viewport.window().rect());
        let thickness = f64::from(viewport.margin() / 2);
        let mark = |start: f64, board: f64, window: f64| {
            let length = (window * window / board).max(8.0 * thickness);
            let travelled = (-start / (board - window)).clamp(0.0, 1.0);
            (board > window).then_some(((window - length) * travelled, length))
        };
        if let Some((x, length)) = mark(left, board_width, width) {
            self.pen.rounded([x, height - thickness, length, thickness], thickness / 2.0, AMBER);
        }
        if let Some((y, length)) = mark(top, board_height, height) {
            self.pen.rounded([width - thickness, y, thickness, length], thickness / 2.0, AMBER);
        }
    }
}

pub fn animation_rect(viewport: &Viewport, animation: &Animation) -> Rect {
    let overhang = f64::from(viewport.cell_size()) * (animation.scale - 1.0) / 2.0;
    viewport.cell_rect(animation.position).grown(overhang as i32)
}

fn bounds(rect: Rect) -> [f64; 4] {
    [rect.left, rect.top, rect.width(), rect.height()].map(f64::from)
}
