//! Paints any part of the canvas from scratch: frame, cells, then effects.

use std::cell::RefCell;

use mineshaft_engine::face::Faces;
use mineshaft_rules::{Cell, GridKind};
use mineshaft_view::aids::{Aids, CellDisplay};
use mineshaft_view::animation::Animation;
use mineshaft_view::effects::{Art, Effects};
use mineshaft_view::geometry::Rect;
use mineshaft_view::viewport::{Placed, Viewport};
use web_sys::HtmlCanvasElement;

use super::patches::Patches;
use super::view::place;
use super::{Skin, Tile};
use crate::art::atlas::{Atlas, Look};
use crate::art::palette::Palette;
use crate::art::pen::Pen;
use crate::art::shape::Shape;
use crate::art::tiles::Sprite;
use crate::art::{self, pixels};
use crate::browser;

pub struct Painter {
    pub canvas: HtmlCanvasElement,
    pub pen: Pen,
    pub patches: RefCell<Patches>,
    pub atlas: Atlas,
    /// Where the board lies in what the canvas shows now.
    painted: Option<Rect>,
    stretched: bool,
}

/// All that is painted.
pub struct Scene<'a> {
    pub board: &'a dyn Faces,
    pub skin: &'a dyn Skin,
    pub effects: &'a Effects,
    pub aids: &'a Aids,
    /// The neighbours of the number that is pointed at.
    pub lit: &'a [Cell],
}

impl Painter {
    pub fn new(viewport: &Viewport, palette: Palette) -> Self {
        let canvas: HtmlCanvasElement = browser::create("canvas");
        browser::set_attribute(&canvas, "aria-hidden", "true");
        Self {
            pen: Pen::new(&canvas),
            canvas,
            patches: RefCell::new(Patches::new()),
            atlas: Atlas::new(look(viewport, palette)),
            painted: None,
            stretched: false,
        }
    }

    /// Follows a pan or a zoom by moving and stretching the picture as it is, which costs the main thread nothing.
    /// Returns whether that will do: a zoom blurs the cells, and leaves the edges bare.
    pub fn stretch(&mut self, viewport: &Viewport) -> bool {
        let board = viewport.board();
        let window = viewport.window();
        let Some(before) = self.painted.filter(|before| before.width() < 2 * board.width()) else {
            return false;
        };
        let wider = f64::from(board.width()) / f64::from(before.width());
        let taller = f64::from(board.height()) / f64::from(before.height());
        let x = (f64::from(board.left) - f64::from(before.left) * wider) / window.ratio;
        let y = (f64::from(board.top) - f64::from(before.top) * taller) / window.ratio;
        self.transform(&format!("translate({x:.3}px,{y:.3}px) scale({wider:.3},{taller:.3})"));
        self.stretched = true;
        true
    }

    /// How far the board has been panned since it was painted, unless it was zoomed too.
    pub fn shift(&self, viewport: &Viewport) -> Option<[i32; 2]> {
        let board = viewport.board();
        let before = self.painted?;
        (board.width() == before.width())
            .then_some([board.left - before.left, board.top - before.top])
    }

    pub fn invalidate(&mut self) {
        self.painted = None;
    }

    pub fn redraw_tiles(&mut self) {
        self.atlas.redraw(self.atlas.look);
        self.invalidate();
    }

    /// Follows a pan, a zoom or a change of colours, and returns what must then be painted. A pan
    /// slides the picture along and leaves only the strips that come into view.
    pub fn catch_up(&mut self, viewport: &Viewport, palette: Palette) -> Vec<Rect> {
        let window = viewport.window().rect();
        let board = viewport.board();
        if std::mem::take(&mut self.stretched) {
            self.transform("");
            self.patches.borrow_mut().clear();
        }
        let same_tiles = self.atlas.look == look(viewport, palette);
        match self.painted.replace(board) {
            Some(before) if same_tiles && before == board => Vec::new(),
            Some(before) if same_tiles => {
                self.slide(window, board.left - before.left, board.top - before.top)
            }
            _ => {
                if !same_tiles {
                    self.atlas.redraw(look(viewport, palette));
                }
                if (self.canvas.width(), self.canvas.height())
                    != (window.right as u32, window.bottom as u32)
                {
                    self.canvas.set_width(window.right as u32);
                    self.canvas.set_height(window.bottom as u32);
                }
                place(&self.canvas, window, viewport.window().ratio);
                if let Some(body) = browser::document().body() {
                    browser::set_style(&body, "--wall", palette.wall);
                }
                vec![window]
            }
        }
    }

    pub fn paint(
        &self,
        pen: &Pen,
        damage: Rect,
        viewport: &Viewport,
        Scene { board, skin, effects, aids, lit }: Scene,
        display: &dyn Fn(Cell) -> (Sprite, CellDisplay),
    ) {
        let context = &pen.context;
        let [x, y, width, height] = bounds(damage);
        context.save();
        context.begin_path();
        context.rect(x, y, width, height);
        context.clip();
        let look = self.atlas.look;
        // Hexagons let the seams show through.
        if look.shape != Shape::Square || viewport.board().intersection(damage) != Some(damage) {
            context.clear_rect(x, y, width, height);
            self.frame(pen, damage, viewport);
        }
        viewport.each_under(damage, &mut |placed| {
            let (sprite, display) = display(placed.cell);
            skin.paint_cell(pen, &self.atlas, Tile { placed, sprite, display }, board, viewport);
        });
        let is_torus = viewport.kind() == GridKind::Torus;
        let has_aids = aids.has_overlay() || aids.page().is_some() || aids.safe_start.is_some();
        if has_aids || !lit.is_empty() || is_torus {
            viewport.each_under(damage, &mut |Placed { cell, rect, is_copy }| {
                art::aids::draw(pen, look, display(cell).1, aids, rect);
                if is_copy {
                    art::aids::fade(pen, look, rect);
                }
                if lit.contains(&cell) {
                    art::aids::light(pen, look, rect);
                }
            });
        }
        if is_torus {
            self.mark_edge(pen, damage, viewport);
        }
        for (art, animation, frame) in effects.frames() {
            let rect = animation_rect(viewport, animation);
            match art {
                _ if viewport.with_points(rect).intersection(damage).is_none() => {}
                Art::OfMode(art) => {
                    let progress = f64::from(frame) / f64::from(animation.frames);
                    pen.within(rect, || skin.paint_effect(pen, look.palette, art, progress));
                }
                _ => art::effects::draw(pen, &self.atlas, art, animation, frame, rect),
            }
        }
        context.restore();
    }

    fn transform(&self, transform: &str) {
        browser::set_style(&self.canvas, "transform", transform);
        browser::set_style(&self.patches.borrow().layer, "transform", transform);
    }

    fn slide(&self, window: Rect, across: i32, down: i32) -> Vec<Rect> {
        let context = &self.pen.context;
        context.save();
        let _ = context.set_global_composite_operation("copy");
        let _ =
            context.draw_image_with_html_canvas_element(&self.canvas, across.into(), down.into());
        context.restore();
        let side = if across > 0 {
            Rect { right: across, ..window }
        } else {
            Rect { left: window.right + across, ..window }
        };
        let end = if down > 0 {
            Rect { bottom: down, ..window }
        } else {
            Rect { top: window.bottom + down, ..window }
        };
        vec![side, end]
    }

    /// The line between a torus and the copies of its edges.
    fn mark_edge(&self, pen: &Pen, damage: Rect, viewport: &Viewport) {
        let size = viewport.cell_size();
        let palette = self.atlas.look.palette;
        let near = damage.grown(size);
        let Some(cells) = viewport.board().grown(-size).intersection(near) else { return };
        let [x, y, width, height] = bounds(cells);
        pen.context.begin_path();
        pen.context.rect(x, y, width, height);
        let colour = if palette.has_light_ground() { palette.shade } else { palette.lit };
        pen.stroke_traced(f64::from(2 * (size / 40 + 1)), colour);
    }

    fn frame(&self, pen: &Pen, damage: Rect, viewport: &Viewport) {
        let margin = viewport.margin();
        let palette = self.atlas.look.palette;
        let near = damage.grown(4 * margin);
        let Some(board) = viewport.board().intersection(near) else { return };
        if pixels::applies(self.atlas.look) {
            return pixels::frame(pen, board, (3 * viewport.cell_size() / 16).min(margin));
        }
        for (width, colour) in [(margin * 3 / 4, palette.shade), (margin / 2, palette.seam)] {
            let radius = if palette.is_plain() { 0 } else { width + margin / 2 };
            pen.rounded(bounds(board.grown(width)), radius.into(), colour);
        }
    }
}

pub fn animation_rect(viewport: &Viewport, animation: &Animation) -> Rect {
    let overhang = f64::from(viewport.cell_size()) * (animation.scale - 1.0) / 2.0;
    viewport.cell_rect(animation.position).grown(overhang as i32)
}

fn look(viewport: &Viewport, palette: Palette) -> Look {
    Look { palette, shape: Shape::of(viewport), size: viewport.cell_size() }
}

fn bounds(rect: Rect) -> [f64; 4] {
    [rect.left, rect.top, rect.width(), rect.height()].map(f64::from)
}
