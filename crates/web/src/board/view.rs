//! Keeps the canvas and the accessible grid in step with a session, repainting only what changed.

use mineshaft_play::Millis;
use mineshaft_play::aids::Aids;
use mineshaft_play::effects::Effects;
use mineshaft_play::geometry::{Point, Rect, Region};
use mineshaft_play::progress::Event;
use mineshaft_play::session::Session;
use mineshaft_play::viewport::{Viewport, Window};
use mineshaft_rules::Cell;
use mineshaft_text::Lang;
use web_sys::HtmlElement;

use super::aria_grid::AriaGrid;
use super::painter::{Painter, animation_rect};
use crate::art::rock::Rock;
use crate::art::tiles::Sprite;
use crate::browser;

pub struct BoardView {
    stage: HtmlElement,
    pub viewport: Viewport,
    pub effects: Effects,
    painter: Painter,
    pub aids: Aids,
    grid: AriaGrid,
    pressed: Vec<Cell>,
    damage: Option<Rect>,
}

impl BoardView {
    pub fn new(stage: &HtmlElement, session: &Session, lang: Lang) -> Self {
        let viewport =
            Viewport::fit(session.progress().grid(), measure(stage), session.progress().focus());
        let painter = Painter::new(&viewport, rock(session));
        let grid = AriaGrid::new(lang);
        browser::append(stage, &painter.canvas);
        browser::append(stage, &grid.element);
        let effects = Effects::default();
        Self {
            stage: stage.clone(),
            viewport,
            effects,
            aids: Aids::default(),
            painter,
            grid,
            pressed: Vec::new(),
            damage: None,
        }
    }

    /// Starts over on the session's board.
    pub fn load(&mut self, session: &Session) {
        self.effects = Effects::default();
        self.viewport = Viewport::fit(
            session.progress().grid(),
            measure(&self.stage),
            session.progress().focus(),
        );
        if let Some(body) = browser::document().body() {
            browser::set_style(&body, "--wall", rock(session).wall);
        }
        self.viewport_changed(session);
        self.arrange_grid(session);
    }

    /// Fits the board again if the stage has changed size, keeping the same part in view.
    pub fn refit(&mut self, session: &Session) {
        let window = measure(&self.stage);
        if window != self.viewport.window() {
            let Region { first, last } = self.viewport.visible();
            let focus = Cell::new(first.x.midpoint(last.x), first.y.midpoint(last.y));
            self.viewport = Viewport::fit(session.progress().grid(), window, focus);
            self.viewport_changed(session);
            self.arrange_grid(session);
        }
    }

    /// Repaints everything on the next draw. The grid is left to the caller, as it costs more.
    pub fn viewport_changed(&mut self, session: &Session) {
        self.painter.prepare(&self.viewport, rock(session));
        self.damage = Some(self.viewport.window().rect());
    }

    pub fn arrange_grid(&mut self, session: &Session) {
        self.grid.arrange(&self.viewport, session.progress(), &self.aids);
    }

    /// Looks at every cell in view again.
    pub fn refresh(&mut self, session: &Session) {
        self.grid.relabel(self.viewport.visible(), session.progress(), &self.aids);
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

    pub fn show(&mut self, event: &Event, session: &Session, now: Millis) {
        let visible = self.viewport.visible();
        let changed = match event {
            Event::Opened { cells, .. } => {
                Region::around(cells.iter().copied().filter(|&cell| visible.contains(cell)))
            }
            Event::Marked(cell) => Region::around([*cell]),
            Event::Won | Event::Lost { .. } | Event::FloorCleared { .. } => Some(visible),
            _ => None,
        };
        if let Some(region) = changed {
            self.grid.relabel(region, session.progress(), &self.aids);
            self.spoil(region);
        }
        self.effects.reduced_motion = browser::prefers_reduced_motion();
        self.effects.react(event, session.progress(), visible, now);
    }

    /// Paints all that has changed by `now`.
    pub fn draw(&mut self, session: &Session, now: Millis) {
        let pressed = session.pressed();
        if pressed != self.pressed {
            let released = std::mem::replace(&mut self.pressed, pressed);
            if let Some(region) = Region::around(released.iter().chain(&self.pressed).copied()) {
                self.spoil(region);
            }
        }
        let (viewport, mut damage) = (&self.viewport, self.damage.take());
        self.effects
            .advance(now, |animation| add(&mut damage, animation_rect(viewport, animation)));
        if let Some(damage) =
            damage.and_then(|damage| damage.intersection(viewport.window().rect()))
        {
            self.painter.paint(damage, viewport, &self.effects, &self.aids, &|cell| {
                let look = self.aids.look(session.progress(), cell);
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

    fn spoil(&mut self, region: Region) {
        add(&mut self.damage, self.viewport.region_rect(region));
    }
}

/// Lays an element over a rectangle of the stage.
pub fn place(element: &HtmlElement, rect: Rect, ratio: f64) {
    let sides = [
        ("left", rect.left),
        ("top", rect.top),
        ("width", rect.width()),
        ("height", rect.height()),
    ];
    for (name, pixels) in sides {
        // Thousandths keep float formatting out of the download.
        let length = (f64::from(pixels) / ratio * 1000.0).round() as i64;
        browser::set_style(element, name, &format!("{length}e-3px"));
    }
}

fn add(damage: &mut Option<Rect>, rect: Rect) {
    *damage = Some(damage.map_or(rect, |damage| damage.union(rect)));
}

fn measure(stage: &HtmlElement) -> Window {
    let (rect, ratio) = (stage.get_bounding_client_rect(), browser::window().device_pixel_ratio());
    Window { width: (rect.width() * ratio) as i32, height: (rect.height() * ratio) as i32, ratio }
}

fn rock(session: &Session) -> &'static Rock {
    Rock::on_floor(session.progress().run().map_or(1, |run| run.floor()))
}
