//! The recorded pointer and its path, on a canvas of their own over the board.

use mineshaft_shell::art::pen::Pen;
use mineshaft_shell::{board, browser};
use mineshaft_view::timeline::{Click, Timeline};
use mineshaft_view::viewport::Viewport;
use web_sys::HtmlCanvasElement;

/// The tail shows this many milliseconds, and a click's mark this many.
const TAIL: u32 = 1_200;
const MARK: u32 = 450;
const MAX_POINTS: usize = 30_000;
const ARROW: &str = "M0 0V82L21 63 35 95 50 88 36 57H63Z";
const INK: &str = "#101418";
const TRACE: &str = "#39e6ff";

pub struct Pointer {
    pub canvas: HtmlCanvasElement,
    pub whole_path: bool,
    pub is_hidden: bool,
    pen: Pen,
}

impl Pointer {
    pub fn new() -> Self {
        let canvas: HtmlCanvasElement = browser::create("canvas");
        canvas.set_class_name("pointer");
        browser::set_attribute(&canvas, "aria-hidden", "true");
        Self { pen: Pen::new(&canvas), canvas, whole_path: false, is_hidden: false }
    }

    pub fn draw(&self, timeline: &Timeline, viewport: &Viewport) {
        let window = viewport.window();
        let context = &self.pen.context;
        let size = (window.width as u32, window.height as u32);
        if (self.canvas.width(), self.canvas.height()) != size {
            self.canvas.set_width(size.0);
            self.canvas.set_height(size.1);
            board::place(&self.canvas, window.rect(), window.ratio);
        }
        context.clear_rect(0.0, 0.0, size.0.into(), size.1.into());
        if self.is_hidden {
            return;
        }
        let Some((tip, ..)) = timeline.path().next() else { return };
        let shown = || {
            timeline
                .path()
                .take(MAX_POINTS)
                .take_while(|&(_, age, _)| self.whole_path || age <= TAIL)
        };

        context.begin_path();
        shown().map(|(at, ..)| viewport.pixel_at(at)).for_each(|[x, y]| context.line_to(x, y));
        context.set_line_join("round");
        for (width, colour, opacity) in [(3.5, INK, 0.45), (1.5, TRACE, 0.9)] {
            self.pen.opacity(opacity);
            context.set_line_width(width * window.ratio);
            context.set_stroke_style_str(colour);
            context.stroke();
        }
        let cell = f64::from(viewport.cell_size());
        for (at, age, click) in shown() {
            let (Some(click), [x, y]) = (click, viewport.pixel_at(at)) else { continue };
            let colour = if click == Click::Right { "#ff5a47" } else { "#fff3d9" };
            self.pen.opacity(1.0);
            self.pen.disc(x, y, 3.5 * window.ratio, INK);
            self.pen.disc(x, y, 2.5 * window.ratio, colour);
            if age < MARK && !timeline.is_at_end() {
                let grown = f64::from(age) / f64::from(MARK);
                self.pen.opacity(1.0 - grown);
                self.pen.ring(x, y, cell * (0.2 + 0.4 * grown), 2.5 * window.ratio, colour);
            }
        }
        self.pen.opacity(1.0);
        let [x, y] = viewport.pixel_at(tip);
        self.pen.moved(x, y, 0.22 * window.ratio, || {
            self.pen.stroke(ARROW, 14.0, INK);
            self.pen.fill(ARROW, "#fff");
        });
    }
}
