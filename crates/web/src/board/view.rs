//! Keeps the canvas, the minimap and the accessible grid in step with a board, repainting only
//! what changed.

use mineshaft_play::Millis;
use mineshaft_play::aids::Aids;
use mineshaft_play::effects::Effects;
use mineshaft_play::face::Faces;
use mineshaft_play::geometry::{Point, Rect, Region};
use mineshaft_play::progress::Event;
use mineshaft_play::settings::Theme;
use mineshaft_play::viewport::{Viewport, Window};
use mineshaft_rules::Cell;
use mineshaft_text::Lang;
use web_sys::HtmlElement;

use super::aria_grid::AriaGrid;
use super::minimap::MinimapView;
use super::painter::{Painter, animation_rect};
use crate::art::palette::Palette;
use crate::art::tiles::Sprite;
use crate::browser;

/// A board of up to this many cells is painted afresh at every step of a zoom.
const MAX_ZOOMED_LIVE: u32 = 1_000;

/// The settings that the board's looks depend on.
#[derive(Clone, Copy)]
pub struct Style {
    pub theme: Theme,
    pub cell_size: Option<u8>,
    pub effects: bool,
}

pub struct BoardView {
    stage: HtmlElement,
    pub style: Style,
    pub viewport: Viewport,
    pub effects: Effects,
    pub aids: Aids,
    pub grid: AriaGrid,
    pub minimap: MinimapView,
    /// A zoom is under way. On a large board, painting waits until it rests.
    pub zooming: bool,
    painter: Painter,
    pressed: Vec<Cell>,
    damage: Option<Rect>,
}

impl BoardView {
    pub fn new(stage: &HtmlElement, board: &dyn Faces, style: Style, lang: Lang) -> Self {
        let viewport = Viewport::fit(board.grid(), measure(stage), board.focus(), style.cell_size);
        let (painter, grid) = (Painter::new(&viewport, palette(style, board)), AriaGrid::new(lang));
        browser::append(stage, &painter.canvas);
        browser::append(stage, &grid.element);
        let (effects, aids, minimap) =
            (Effects::default(), Aids::default(), MinimapView::beside(stage));
        Self {
            stage: stage.clone(),
            style,
            viewport,
            effects,
            aids,
            grid,
            minimap,
            zooming: false,
            painter,
            pressed: Vec::new(),
            damage: None,
        }
    }

    /// Starts over on another board.
    pub fn load(&mut self, board: &dyn Faces) {
        self.effects = Effects::default();
        self.grid.cursor = board.focus();
        self.minimap.forget();
        self.fit(board, board.focus());
    }

    /// Fits the board again if the stage has changed size, keeping the same part in view.
    pub fn refit(&mut self, board: &dyn Faces) {
        if measure(&self.stage) != self.viewport.window() {
            self.fit(board, self.viewport.visible().middle());
        }
    }

    pub fn arrange_grid(&mut self, board: &dyn Faces) {
        self.grid.arrange(&self.viewport, board, &self.aids);
    }

    /// Looks at every cell in view again.
    pub fn refresh(&mut self, board: &dyn Faces) {
        self.grid.relabel(self.viewport.visible(), board, &self.aids);
        self.spoil(self.viewport.visible());
    }

    /// Turns window coordinates into the stage's own.
    pub fn locate(&self, client: Point) -> Point {
        let stage = self.stage.get_bounding_client_rect();
        Point { x: client.x - stage.left(), y: client.y - stage.top() }
    }

    pub fn cell_at(&self, client: Point) -> Option<Cell> {
        self.viewport.cell_at(self.locate(client))
    }

    /// A paused board is not shown, not even in a switcher's preview.
    pub fn set_hidden(&self, hidden: bool) {
        browser::set_style(&self.stage, "visibility", if hidden { "hidden" } else { "" });
    }

    pub fn is_still(&self) -> bool {
        !self.style.effects || browser::prefers_reduced_motion()
    }

    pub fn is_pressed(&self) -> bool {
        !self.pressed.is_empty()
    }

    pub fn show(&mut self, event: &Event, board: &dyn Faces, now: Millis) {
        let visible = self.viewport.visible();
        let changed = match event {
            Event::Opened { cells, .. } => {
                self.minimap.open(cells);
                let in_view =
                    || Region::around(cells.iter().copied().filter(|&cell| visible.contains(cell)));
                if cells.len() as u32 > visible.rows() * visible.columns() {
                    Some(visible)
                } else {
                    in_view()
                }
            }
            Event::Marked(cell) => Region::around([*cell]),
            Event::Won | Event::Lost { .. } | Event::FloorCleared { .. } => Some(visible),
            _ => None,
        };
        if let Some(region) = changed {
            self.grid.relabel(region, board, &self.aids);
            self.spoil(region);
        }
        self.effects.reduced_motion = self.is_still();
        self.effects.react(event, board, visible, now);
    }

    /// Paints all that has changed by `now`.
    pub fn draw(&mut self, board: &dyn Faces, pressed: Vec<Cell>, now: Millis) {
        let palette = palette(self.style, board);
        self.minimap.draw(&self.viewport, board, palette);
        if self.zooming
            && board.grid().area() > MAX_ZOOMED_LIVE
            && self.painter.stretch(&self.viewport)
        {
            return;
        }
        if pressed != self.pressed {
            let released = std::mem::replace(&mut self.pressed, pressed);
            if let Some(region) = Region::around(released.iter().chain(&self.pressed).copied()) {
                self.spoil(region);
            }
        }
        let (viewport, mut damage) = (&self.viewport, self.damage.take());
        self.effects
            .advance(now, |animation| add(&mut damage, animation_rect(viewport, animation)));
        let exposed = self.painter.catch_up(viewport, palette);
        for rect in exposed
            .into_iter()
            .chain(damage)
            .filter_map(|rect| rect.intersection(viewport.window().rect()))
        {
            self.painter.paint(rect, viewport, &self.effects, &self.aids, &|cell| {
                let look = self.aids.look(board, cell);
                (
                    if self.pressed.contains(&cell) {
                        Sprite::Pressed
                    } else {
                        Sprite::of(look.face, cell)
                    },
                    look,
                )
            });
        }
    }

    fn fit(&mut self, board: &dyn Faces, focus: Cell) {
        self.viewport =
            Viewport::fit(board.grid(), measure(&self.stage), focus, self.style.cell_size);
        self.painter.invalidate();
        self.zooming = false;
        self.arrange_grid(board);
    }

    fn spoil(&mut self, region: Region) {
        add(&mut self.damage, self.viewport.region_rect(region));
    }
}

/// Lays an element over a rectangle of its parent.
pub fn place(element: &HtmlElement, rect: Rect, ratio: f64) {
    let sides = [
        ("left", rect.left),
        ("top", rect.top),
        ("width", rect.width()),
        ("height", rect.height()),
    ];
    for (name, pixels) in sides {
        browser::set_style(element, name, &(css_number(f64::from(pixels) / ratio) + "px"));
    }
}

/// Thousandths keep float formatting out of the download.
pub fn css_number(number: f64) -> String {
    format!("{}e-3", (number * 1000.0).round() as i64)
}

fn add(damage: &mut Option<Rect>, rect: Rect) {
    *damage = Some(damage.map_or(rect, |damage| damage.union(rect)));
}

fn measure(stage: &HtmlElement) -> Window {
    let (rect, ratio) = (stage.get_bounding_client_rect(), browser::window().device_pixel_ratio());
    Window { width: (rect.width() * ratio) as i32, height: (rect.height() * ratio) as i32, ratio }
}

fn palette(style: Style, board: &dyn Faces) -> Palette {
    Palette::of(style.theme, board.floor())
}
