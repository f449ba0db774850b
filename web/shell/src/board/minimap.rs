//! The whole board in small, shown while the window cannot hold it.

use mineshaft_engine::face::Faces;
use mineshaft_rules::Cell;
use mineshaft_view::geometry::{Point, Rect};
use mineshaft_view::minimap::Minimap;
use mineshaft_view::viewport::Viewport;
use wasm_bindgen::Clamped;
use web_sys::{HtmlCanvasElement, HtmlElement, ImageData};

use super::Skin;
use super::view::place;
use crate::art::palette::Palette;
use crate::art::pen::Pen;
use crate::browser::{self, append, set_attribute, set_style};

/// In CSS pixels. The longer side also keeps within a quarter of the window.
const LONG_SIDE: f64 = 128.0;
const SHORT_SIDE: f64 = 24.0;

pub struct MinimapView {
    pub element: HtmlElement,
    canvas: HtmlCanvasElement,
    /// The outline of the part in view.
    frame: HtmlElement,
    /// Cells have changed that it was not told of.
    pub is_outdated: bool,
    /// Made when first shown.
    map: Option<Minimap>,
    painted: Option<(Palette, bool)>,
    placed: Option<Viewport>,
}

impl MinimapView {
    pub fn beside(stage: &HtmlElement) -> Self {
        let element: HtmlElement = browser::create("div");
        element.set_class_name("minimap");
        set_attribute(&element, "aria-hidden", "true");
        let _ = stage.after_with_node_1(&element);
        Self {
            element,
            canvas: browser::create("canvas"),
            frame: browser::create("div"),
            is_outdated: false,
            map: None,
            painted: None,
            placed: None,
        }
    }

    pub fn forget(&mut self) {
        self.map = None;
        self.painted = None;
        self.placed = None;
        self.is_outdated = false;
    }

    pub fn open(&mut self, cells: &[Cell]) {
        if let Some(map) = &mut self.map {
            map.open(cells);
            self.painted = None;
        }
    }

    /// How far across and down the board a point of the window lies.
    pub fn fractions(&self, at: Point) -> [f64; 2] {
        let rect = self.element.get_bounding_client_rect();
        [(at.x - rect.left()) / rect.width(), (at.y - rect.top()) / rect.height()]
    }

    pub fn draw(
        &mut self,
        viewport: &Viewport,
        board: &dyn Faces,
        skin: &dyn Skin,
        palette: Palette,
    ) {
        let needed = !viewport.shows_whole_board() && skin.wants_minimap(viewport.share_in_view());
        if self.placed.replace(*viewport) != Some(*viewport) {
            if needed { self.place(viewport) } else { self.element.set_text_content(None) }
        }
        if needed
            && self.painted.replace((palette, viewport.is_turned()))
                != Some((palette, viewport.is_turned()))
        {
            self.paint(board, skin, palette, viewport.is_turned());
        }
    }

    fn place(&self, viewport: &Viewport) {
        if !self.element.has_child_nodes() {
            append(&self.element, &self.canvas);
            append(&self.element, &self.frame);
        }
        let board = viewport.board();
        let window = viewport.window();
        let longest =
            (LONG_SIDE * window.ratio).min(f64::from(window.width.min(window.height)) / 4.0);
        let side = |length: i32| {
            (longest * f64::from(length) / f64::from(board.width().max(board.height())))
                .max(SHORT_SIDE * window.ratio)
        };
        let (width, height) = (side(board.width()), side(board.height()));
        place(
            &self.canvas,
            Rect { left: 0, top: 0, right: width as i32, bottom: height as i32 },
            window.ratio,
        );
        let seen = board.intersection(window.rect()).unwrap_or(board);
        let across = |x: i32| (f64::from(x - board.left) / f64::from(board.width()) * width) as i32;
        let down = |y: i32| (f64::from(y - board.top) / f64::from(board.height()) * height) as i32;
        let outline = Rect {
            left: across(seen.left),
            top: down(seen.top),
            right: across(seen.right),
            bottom: down(seen.bottom),
        };
        place(&self.frame, outline, window.ratio);
    }

    fn paint(&mut self, board: &dyn Faces, skin: &dyn Skin, palette: Palette, turned: bool) {
        let map = self.map.get_or_insert_with(|| Minimap::of(board));
        let (width, height) =
            if turned { (map.height, map.width) } else { (map.width, map.height) };
        let shade = if palette.has_light_ground() { 250 } else { 16 };
        let mut pixels = vec![shade; (4 * width * height) as usize];
        for (index, pixel) in (0..).zip(pixels.chunks_exact_mut(4)) {
            let (across, down) = (index % width, index / width);
            pixel[3] = if turned { map.openness(down, across) } else { map.openness(across, down) };
        }
        for cell in skin.landmarks(board) {
            let [x, y] = map.block_of(cell);
            let index = if turned { x * width + y } else { y * width + x };
            pixels[4 * index as usize..][..4].copy_from_slice(&[255, 230, 0, 255]);
        }
        if (self.canvas.width(), self.canvas.height()) != (width, height) {
            self.canvas.set_width(width);
            self.canvas.set_height(height);
        }
        set_style(
            &self.canvas,
            "background",
            if palette.details.is_some() { palette.shade } else { palette.face },
        );
        if let Ok(image) = ImageData::new_with_u8_clamped_array(Clamped(&pixels), width) {
            let _ = Pen::new(&self.canvas).context.put_image_data(&image, 0.0, 0.0);
        }
    }
}
