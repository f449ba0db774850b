//! Keeps the canvas, the minimap and the accessible grid in step with a board, repainting only
//! what changed.

use std::cell::{self, RefCell};
use std::rc::{Rc, Weak};

use gloo_timers::callback::Timeout;
use mineshaft_engine::Millis;
use mineshaft_engine::act::Event;
use mineshaft_engine::face::Faces;
use mineshaft_rules::{Cell, Grid};
use mineshaft_view::aids::Aids;
use mineshaft_view::damage::Damage;
use mineshaft_view::effects::Effects;
use mineshaft_view::geometry::{CellRange, Point, Rect};
use mineshaft_view::neighbours;
use mineshaft_view::viewport::Viewport;
use web_sys::HtmlElement;

use super::aria_grid::AriaGrid;
use super::minimap::MinimapView;
use super::painter::{Painter, Scene, animation_rect};
use super::skin::{self, Change, Skin};
use super::{Content, Target, window};
use crate::app::App;
use crate::art::palette::Palette;
use crate::art::pen::Pen;
use crate::art::tiles::Sprite;
use crate::browser;

/// A board of up to this many cells is painted afresh at every step of a pan or a zoom.
const MAX_MOVED_LIVE: u32 = 1_000;

/// The stage's attribute that changes whenever other cells come to lie under the hand without the
/// player moving the board.
pub const ARRANGEMENT: &str = "data-arrangement";

/// The minimap follows an opening of this many cells a moment later.
const MANY_CELLS: usize = 50_000;

thread_local! {
    static ARRANGEMENTS: cell::Cell<u32> = const { cell::Cell::new(0) };
}

type Listener = Box<dyn Fn(&Viewport)>;

pub struct BoardView {
    pub(super) app: App,
    this: Weak<RefCell<Self>>,
    stage: HtmlElement,
    pub(super) content: Rc<RefCell<dyn Content>>,
    pub has_effects: bool,
    pub viewport: Viewport,
    pub effects: Effects,
    pub aids: Aids,
    pub aria_grid: AriaGrid,
    pub(super) minimap: MinimapView,
    /// The cell size that the player zoomed to, in CSS pixels.
    pub(super) zoom: Option<u32>,
    /// A pan or a zoom is under way. On a large board, painting waits until it rests.
    pub(super) moving: bool,
    /// Runs until the view has come to rest.
    pub(super) settling: Option<Timeout>,
    awaits_frame: bool,
    pub(super) painter: Painter,
    skin: Box<dyn Skin>,
    /// Where the mouse last was, in the window.
    pub(super) mouse_at: Option<Point>,
    /// Hears of each change to where the board lies.
    pub on_arranged: Option<Listener>,
    /// Hears of each time that it is painted.
    pub on_drawn: Option<Listener>,
    pressed: Vec<Cell>,
    /// The cell under the pointer or the cursor, or the last that a finger touched.
    pointed: Option<Cell>,
    /// The cells that its number counts.
    lit: Vec<Cell>,
    damage: Damage,
}

impl BoardView {
    pub(super) fn new(
        app: App,
        this: Weak<RefCell<Self>>,
        stage: &HtmlElement,
        content: Rc<RefCell<dyn Content>>,
        has_effects: bool,
    ) -> Self {
        let shown = content.clone();
        let shown = shown.borrow();
        let viewport = window::fit(
            app,
            window::measure(stage, &*shown),
            shown.faces().grid(),
            shown.faces().focus(),
        );
        let painter = Painter::new(&viewport, Palette::of(app.theme.get_untracked()));
        let aria_grid = AriaGrid::new(app.lang());
        browser::append(stage, &painter.canvas);
        browser::append(stage, &painter.patches.borrow().layer);
        browser::append(stage, &aria_grid.element);
        Self {
            app,
            this,
            stage: stage.clone(),
            content,
            has_effects,
            viewport,
            effects: Effects::default(),
            aids: Aids::default(),
            aria_grid,
            minimap: MinimapView::beside(stage),
            zoom: None,
            moving: false,
            settling: None,
            awaits_frame: false,
            painter,
            skin: Box::new(skin::Classic),
            mouse_at: None,
            on_arranged: None,
            on_drawn: None,
            pressed: Vec::new(),
            pointed: None,
            lit: Vec::new(),
            damage: Damage::default(),
        }
    }

    pub fn grid(&self) -> Grid {
        self.content.borrow().faces().grid()
    }

    /// Starts over on another board.
    pub fn load(&mut self) {
        let focus = self.content.borrow().faces().focus();
        self.effects = Effects::default();
        self.settling = None;
        self.aria_grid.cursor = focus;
        self.pointed = None;
        self.lit = Vec::new();
        self.pressed = Vec::new();
        self.zoom = window::kept_zoom(self.app, self.grid());
        self.minimap.forget();
        self.choose_skin(focus);
        self.show_in(self.fitted(focus));
    }

    /// Fits the board again if the stage has changed size, keeping the same part in view. Returns
    /// whether it had.
    pub(super) fn refit(&mut self) -> bool {
        let has_changed =
            window::measure(&self.stage, &*self.content.borrow()) != self.viewport.window();
        if has_changed {
            let mut viewport = self.fitted(self.viewport.visible().middle());
            viewport.keep_place_of(&self.viewport);
            self.aids.marked(self.grid()).inspect(|&range| viewport.reveal(range));
            self.show_in(viewport);
            self.draw();
        }
        has_changed
    }

    /// Paints everything afresh, after the browser has thrown the canvases' pictures away.
    pub(super) fn repaint(&mut self) {
        self.painter.redraw_tiles();
        self.minimap.forget();
        self.draw();
    }

    pub(super) fn mark_rearranged(&self) {
        ARRANGEMENTS.set(ARRANGEMENTS.get() + 1);
        browser::set_attribute(&self.stage, ARRANGEMENT, &ARRANGEMENTS.get().to_string());
    }

    pub(super) fn arrange_grid(&mut self) {
        self.aria_grid.arrange(&self.viewport, self.content.borrow().faces(), &self.aids);
        if let Some(tell) = &self.on_arranged {
            tell(&self.viewport);
        }
    }

    pub fn under_mouse(&mut self) -> Option<Target> {
        self.settle();
        let at = self.locate(self.mouse_at?);
        Some(Target { cell: self.viewport.cell_at(at), spot: self.viewport.spot_at(at) })
    }

    /// Looks at every cell in view again.
    pub fn refresh(&mut self) {
        self.look_again(self.viewport.visible());
        self.draw();
    }

    /// For content that changes without events: shows it as it is now, under these aids.
    pub fn show_with(&mut self, aids: Aids) {
        self.aids = aids;
        self.minimap.is_outdated = true;
        if self.settling.is_none() {
            // Counting a huge board's open cells for the minimap takes a few frames.
            self.settle_after(self.grid().area() / 1_000);
        }
        self.refresh();
    }

    /// Turns window coordinates into the stage's own.
    pub(super) fn locate(&self, client: Point) -> Point {
        let stage = self.stage.get_bounding_client_rect();
        Point { x: client.x - stage.left(), y: client.y - stage.top() }
    }

    pub(super) fn cell_at(&self, client: Point) -> Option<Cell> {
        self.viewport.cell_at(self.locate(client))
    }

    /// Lights a number's neighbours, where the grid or the settings ask for that. Returns whether
    /// any are lit.
    pub(super) fn point_at(&mut self, cell: Option<Cell>) -> bool {
        let is_wanted = neighbours::are_always_lit(self.viewport.kind())
            || self.app.settings.with_untracked(|settings| settings.light_neighbours);
        let cell = if is_wanted { cell } else { None };
        if std::mem::replace(&mut self.pointed, cell) != cell {
            self.draw_soon();
        }
        !self.to_light(self.content.borrow().faces()).is_empty()
    }

    fn to_light(&self, board: &dyn Faces) -> Vec<Cell> {
        self.pointed.map_or_else(Vec::new, |cell| neighbours::lit_by(board, cell))
    }

    /// A paused board is not shown, not even in a switcher's preview.
    pub fn set_hidden(&self, hidden: bool) {
        browser::set_style(&self.stage, "visibility", if hidden { "hidden" } else { "" });
    }

    pub fn is_still(&self) -> bool {
        !self.has_effects || browser::prefers_reduced_motion()
    }

    pub fn show(&mut self, event: &Event, now: Millis) {
        let visible = self.viewport.visible();
        let changed = match event {
            Event::Opened { cells, .. } => {
                if cells.len() < MANY_CELLS {
                    self.minimap.open(cells);
                } else {
                    self.minimap.is_outdated = true;
                    self.settle_after(0);
                }
                let in_view = || {
                    CellRange::around(cells.iter().copied().filter(|&cell| visible.contains(cell)))
                };
                if cells.len() as u32 > visible.rows() * visible.columns()
                    || cells.iter().any(|&cell| self.viewport.has_copy(cell))
                {
                    Some(visible)
                } else {
                    in_view()
                }
            }
            Event::Marked(cell) => CellRange::around([*cell]),
            Event::Won | Event::Lost { .. } | Event::FloorCleared { .. } => Some(visible),
            _ => None,
        };
        let content = self.content.clone();
        let content = content.borrow();
        let board = content.faces();
        match self.skin.changed_by(event, board) {
            Some(Change::Look(range)) => self.mark_damaged(range),
            Some(Change::Everything) => {
                self.minimap.forget();
                self.look_again(visible);
            }
            None => {}
        }
        if let Some(range) = changed {
            self.look_again(range);
        }
        self.effects.reduced_motion = self.is_still();
        self.effects.react(event, board, visible, now);
        if !self.effects.reduced_motion {
            self.skin.start_effects(&mut self.effects, event, board, visible, now);
        }
    }

    /// Paints all that has changed, and goes on for as long as an effect moves.
    pub fn draw(&mut self) {
        let content = self.content.clone();
        let now = browser::now();
        let content = content.borrow();
        self.paint(content.faces(), content.pressed(), now);
        content.decorate(&self.viewport);
        if let Some(tell) = &self.on_drawn {
            tell(&self.viewport);
        }
        if self.effects.is_moving(now) {
            self.draw_soon();
        }
    }

    pub fn draw_soon(&mut self) {
        if !std::mem::replace(&mut self.awaits_frame, true) {
            let draw = self.later(|this| {
                this.awaits_frame = false;
                this.draw();
            });
            browser::on_next_frame(draw);
        }
    }

    pub(super) fn later(&self, action: impl FnOnce(&mut Self) + 'static) -> Box<dyn FnOnce()> {
        let this = self.this.clone();
        Box::new(move || _ = this.upgrade().map(|this| action(&mut this.borrow_mut())))
    }

    fn paint(&mut self, board: &dyn Faces, pressed: Vec<Cell>, now: Millis) {
        let palette = self.skin.palette(self.app.theme.get_untracked());
        self.minimap.draw(&self.viewport, board, &*self.skin, palette);
        self.skin.draw_around(&self.viewport, board);
        if self.moving
            && board.grid().area() > MAX_MOVED_LIVE
            && self.painter.stretch(&self.viewport)
        {
            let window = self.viewport.window();
            if let Some(shift) = self.painter.shift(&self.viewport) {
                let paint = |pen: &Pen, rect| self.paint_part(pen, rect, board);
                self.painter.patches.borrow_mut().fill(window.rect(), shift, window.ratio, &paint);
            }
            return;
        }
        let lit = self.to_light(board);
        let changed = [replace(&mut self.pressed, pressed), replace(&mut self.lit, lit)];
        changed.into_iter().flatten().for_each(|range| self.mark_damaged(range));
        let viewport = &self.viewport;
        let mut damage = std::mem::take(&mut self.damage);
        self.effects.advance(now, |animation| {
            damage.add(viewport.with_points(animation_rect(viewport, animation)))
        });
        self.painter.catch_up(viewport, palette).into_iter().for_each(|rect| damage.add(rect));
        for rect in damage.within(viewport.window().rect()) {
            self.paint_part(&self.painter.pen, rect, board);
        }
    }

    fn paint_part(&self, pen: &Pen, rect: Rect, board: &dyn Faces) {
        let display = |cell| {
            let display = self.aids.display(board, cell);
            (
                if self.pressed.contains(&cell) {
                    Sprite::Pressed
                } else {
                    Sprite::of(display.face, cell)
                },
                display,
            )
        };
        let Self { skin, effects, aids, lit, .. } = self;
        let scene = Scene { board, skin: &**skin, effects, aids, lit };
        self.painter.paint(pen, rect, &self.viewport, scene, &display);
    }

    fn choose_skin(&mut self, focus: Cell) {
        // The last one takes its elements away with it.
        self.skin = Box::new(skin::Classic);
        let content = self.content.clone();
        let content = content.borrow();
        let board = content.faces();
        if let Some(skin) = self.app.features().find_map(|feature| feature.skin(board, &self.stage))
        {
            self.skin = skin;
            // What it draws may take from the room that the board is fitted to.
            self.viewport = self.fitted(focus);
            self.skin.draw_around(&self.viewport, board);
        }
        self.aria_grid.decorations = self.skin.decorations();
    }

    fn fitted(&self, focus: Cell) -> Viewport {
        let mut viewport = window::fit(
            self.app,
            window::measure(&self.stage, &*self.content.borrow()),
            self.grid(),
            focus,
        );
        self.zoom.inspect(|&zoom| viewport.zoom_to(zoom, focus));
        viewport
    }

    fn show_in(&mut self, viewport: Viewport) {
        self.viewport = viewport;
        self.mark_rearranged();
        self.painter.invalidate();
        self.moving = false;
        self.arrange_grid();
    }

    fn look_again(&mut self, range: CellRange) {
        self.aria_grid.relabel(range, self.content.borrow().faces(), &self.aids);
        self.mark_damaged(range);
    }

    fn mark_damaged(&mut self, range: CellRange) {
        let viewport = &self.viewport;
        let has_copies = viewport.has_copy(range.first) || viewport.has_copy(range.last);
        self.damage.add(if has_copies { viewport.board() } else { viewport.range_rect(range) });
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
        browser::set_style(element, name, &format!("{:.3}px", f64::from(pixels) / ratio));
    }
}

/// Returns the cells that this changes.
fn replace(cells: &mut Vec<Cell>, with: Vec<Cell>) -> Option<CellRange> {
    let before = std::mem::replace(cells, with);
    if before == *cells { None } else { CellRange::around(before.iter().chain(&*cells).copied()) }
}
