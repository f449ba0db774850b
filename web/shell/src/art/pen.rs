//! Canvas drawing in a box of 100 by 100 units, with shapes as SVG path data.

use std::f64::consts::TAU;

use mineshaft_view::geometry::Rect;
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, Path2d};

// Canvas calls fail only on arguments that are not finite, where drawing nothing is right.

pub struct Pen {
    pub context: CanvasRenderingContext2d,
}

impl Pen {
    pub fn new(canvas: &HtmlCanvasElement) -> Self {
        let context = canvas.get_context("2d").ok().flatten().expect("the browser has a 2D canvas");
        Self { context: context.unchecked_into() }
    }

    /// Runs `draw` with the box laid over `rect`.
    pub fn within(&self, rect: Rect, draw: impl FnOnce()) {
        let scale = f64::from(rect.width()) / 100.0;
        self.moved(rect.left.into(), rect.top.into(), scale, draw);
    }

    /// Runs `draw` shifted and then scaled. Its changes of opacity end with it.
    pub fn moved(&self, x: f64, y: f64, scale: f64, draw: impl FnOnce()) {
        self.context.save();
        let _ = self.context.transform(scale, 0.0, 0.0, scale, x, y);
        draw();
        self.context.restore();
    }

    pub fn opacity(&self, opacity: f64) {
        self.context.set_global_alpha(opacity.clamp(0.0, 1.0));
    }

    pub fn fill(&self, path: &str, colour: &str) {
        if let Ok(path) = Path2d::new_with_path_string(path) {
            self.context.set_fill_style_str(colour);
            self.context.fill_with_path_2d(&path);
        }
    }

    pub fn stroke(&self, path: &str, width: f64, colour: &str) {
        if let Ok(path) = Path2d::new_with_path_string(path) {
            self.set_stroke(width, colour);
            self.context.stroke_with_path(&path);
        }
    }

    pub fn rect(&self, [x, y, width, height]: [f64; 4], colour: &str) {
        self.context.set_fill_style_str(colour);
        self.context.fill_rect(x, y, width, height);
    }

    pub fn rounded(&self, [x, y, width, height]: [f64; 4], radius: f64, colour: &str) {
        let (right, bottom) = (x + width, y + height);
        let corners = [[x, y], [right, y], [right, bottom], [x, bottom]];
        self.trace_polygon(4, &|index| corners[index % 4], radius);
        self.fill_traced(colour);
    }

    /// Starts a path with round corners. `corner` must go on round after the last.
    pub fn trace_polygon(&self, corners: usize, corner: &dyn Fn(usize) -> [f64; 2], radius: f64) {
        let [x1, y1] = corner(0);
        let [x2, y2] = corner(1);
        self.context.begin_path();
        self.context.move_to((x1 + x2) / 2.0, (y1 + y2) / 2.0);
        for index in 1..=corners {
            let [x1, y1] = corner(index);
            let [x2, y2] = corner(index + 1);
            let _ = self.context.arc_to(x1, y1, x2, y2, radius);
        }
        self.context.close_path();
    }

    pub fn fill_traced(&self, colour: &str) {
        self.context.set_fill_style_str(colour);
        self.context.fill();
    }

    pub fn stroke_traced(&self, width: f64, colour: &str) {
        self.set_stroke(width, colour);
        self.context.stroke();
    }

    pub fn disc(&self, x: f64, y: f64, radius: f64, colour: &str) {
        self.circle(x, y, radius);
        self.fill_traced(colour);
    }

    pub fn ring(&self, x: f64, y: f64, radius: f64, width: f64, colour: &str) {
        self.circle(x, y, radius);
        self.stroke_traced(width, colour);
    }

    /// Bold text, centred on a point.
    pub fn text(&self, text: &str, x: f64, y: f64, size: f64, colour: &str) {
        self.text_from("center", text, [x, y], size, colour);
    }

    /// `side` says which end of the text lies at the point.
    pub fn text_from(&self, side: &str, text: &str, [x, y]: [f64; 2], size: f64, colour: &str) {
        self.moved(x, y, size / 100.0, || {
            self.context.set_font("700 100px system-ui, sans-serif");
            self.context.set_text_align(side);
            self.context.set_fill_style_str(colour);
            let _ = self.context.fill_text(text, 0.0, 36.0);
        });
    }

    /// Fills the box with light that fades from its middle. `colour` is `#rrggbb`.
    pub fn glow(&self, radius: f64, colour: &str) {
        if let Ok(light) = self.context.create_radial_gradient(50.0, 50.0, 0.0, 50.0, 50.0, radius)
        {
            let _ = light.add_color_stop(0.0, colour);
            let _ = light.add_color_stop(1.0, &format!("{colour}00"));
            self.context.set_fill_style_canvas_gradient(&light);
            self.context.fill_rect(0.0, 0.0, 100.0, 100.0);
        }
    }

    fn circle(&self, x: f64, y: f64, radius: f64) {
        self.context.begin_path();
        let _ = self.context.arc(x, y, radius.max(0.0), 0.0, TAU);
    }

    fn set_stroke(&self, width: f64, colour: &str) {
        self.context.set_line_width(width);
        self.context.set_line_cap("round");
        self.context.set_line_join("round");
        self.context.set_stroke_style_str(colour);
    }
}
