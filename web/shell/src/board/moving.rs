//! Panning, zooming and the keyboard's cursor.

use gloo_timers::callback::Timeout;
use mineshaft_rules::{Cell, Grid};
use mineshaft_view::cursor;
use mineshaft_view::geometry::Point;
use mineshaft_view::touch::Gesture;
use mineshaft_view::viewport::Viewport;

use super::{BoardView, window};

/// The view settles once it has rested this long, in milliseconds.
const REST: u32 = 120;
const LEAP: i32 = 5;
const PAGE: i32 = 10;
const ALL_THE_WAY: i32 = Grid::MAX_SIDE as i32;
const ZOOM_STEP: f64 = 1.25;

impl BoardView {
    /// Moves the view unasked, to show the player something.
    pub fn bring_into_view(&mut self, change: &dyn Fn(&mut Viewport)) {
        let before = self.viewport.board();
        self.move_view(change);
        if self.viewport.board() != before {
            self.mark_rearranged();
            self.settle();
        }
    }

    fn move_view(&mut self, change: &dyn Fn(&mut Viewport)) {
        let before = self.viewport.board();
        change(&mut self.viewport);
        if self.viewport.board() != before {
            self.draw_soon();
            self.settle_after(REST);
        }
    }

    /// Pans as little as keeps a cell in view, and puts the cursor and the focus on it.
    pub fn move_cursor(&mut self, cell: Cell) {
        self.move_view(&|viewport| viewport.follow(cell));
        self.settle();
        self.aria_grid.set_cursor(cell, true);
        self.point_at(Some(cell));
    }

    /// A player who came here by keys goes on by keys.
    pub fn focus_if_by_keys(&mut self) {
        if self.app.by_keys.get_untracked() {
            self.move_cursor(self.aria_grid.cursor);
        }
    }

    /// Takes a key's name in lower case, and returns whether it moves the cursor or zooms.
    pub fn steer(&mut self, key: &str, shift: bool) -> bool {
        let stride = if shift { LEAP } else { 1 };
        let [across, down] = match key {
            "arrowleft" => [-stride, 0],
            "arrowright" => [stride, 0],
            "arrowup" => [0, -stride],
            "arrowdown" => [0, stride],
            "upleft" => [-1, -1],
            "upright" => [1, -1],
            "downleft" => [-1, 1],
            "downright" => [1, 1],
            "home" => [-ALL_THE_WAY, 0],
            "end" => [ALL_THE_WAY, 0],
            "pageup" => [0, -PAGE],
            "pagedown" => [0, PAGE],
            "+" | "=" => return self.zoom_at_cursor(ZOOM_STEP),
            "-" => return self.zoom_at_cursor(1.0 / ZOOM_STEP),
            _ => return false,
        };
        let step = if self.viewport.is_turned() { [down, across] } else { [across, down] };
        self.move_cursor(cursor::step(self.grid(), self.aria_grid.cursor, step));
        true
    }

    /// Does nothing for a gesture that is neither a pan nor a pinch.
    pub(super) fn follow_gesture(&mut self, gesture: Gesture) {
        match gesture {
            Gesture::Pan { from, to } => self.move_view(&|viewport| viewport.pan(from, to)),
            Gesture::Pinch { from, to, scale } => {
                let from = self.locate(from);
                let to = self.locate(to);
                self.pinch(from, to, scale);
            }
            _ => return,
        }
        self.moving = self.settling.is_some();
    }

    pub(super) fn go_to_on_minimap(&mut self, at: Point) {
        let cell = self.viewport.cell_at_fraction(self.minimap.fractions(at));
        self.move_view(&|viewport| viewport.centre_on(cell));
    }

    pub(super) fn settle_after(&mut self, wait: u32) {
        self.settling = Some(Timeout::new(wait.max(REST), self.later(Self::settle)));
    }

    /// Paints a stretched picture afresh, and brings the accessible grid and the minimap into line.
    pub(super) fn settle(&mut self) {
        if self.settling.take().is_some() {
            self.moving = false;
            if self.minimap.is_outdated {
                self.minimap.forget();
            }
            self.arrange_grid();
            self.draw();
        }
    }

    fn zoom_at_cursor(&mut self, scale: f64) -> bool {
        let rect = self.viewport.cell_rect(self.aria_grid.cursor);
        let ratio = self.viewport.window().ratio;
        let middle = |start: i32, end: i32| f64::from(start.midpoint(end)) / ratio;
        let at = Point { x: middle(rect.left, rect.right), y: middle(rect.top, rect.bottom) };
        self.pinch(at, at, scale);
        true
    }

    fn pinch(&mut self, from: Point, to: Point, scale: f64) {
        self.move_view(&|viewport| viewport.pinch(from, to, scale));
        let usual = window::fit(self.app, self.viewport.window(), self.grid(), Cell::new(0, 0));
        let zoom = Some(self.viewport.zoom()).filter(|&zoom| zoom != usual.zoom());
        if std::mem::replace(&mut self.zoom, zoom) != zoom {
            window::keep_zoom(self.app, self.grid(), zoom);
        }
    }
}
