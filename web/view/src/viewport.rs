//! Where the board lies in its window. Cells are whole device pixels, so they are sharp and
//! seamless at any pixel ratio, and painting and hit-testing share one mapping.

use mineshaft_rules::{Cell, Grid, Recording};

use crate::geometry::{CellRange, Confine, Point, Rect};
use mineshaft_engine::log::path::Spot;

// Lengths in CSS pixels.
const MARGIN: f64 = 8.0;
/// How far a board that does not fit may be panned past its edge, to come clear of the minimap.
const OVERSCROLL: f64 = 140.0;
const MIN_CELL: f64 = 12.0;
const MAX_CELL: f64 = 72.0;
/// The cell size for a board that cannot fit. It is also the least that a finger can hit.
const PANNING_CELL: f64 = 28.0;
/// A wide board whose cells would be smaller than this is turned to suit a portrait window.
const TURN_BELOW: f64 = 32.0;
/// A board of more cells than the first shows no more than the second at once. That bounds the
/// work of a frame, and the number of elements over the canvas, on any screen.
const MAX_CELLS_FITTED: u32 = 10_000;
const MAX_CELLS_IN_VIEW: f64 = 4_000.0;

/// The area that shows the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Window {
    /// In device pixels.
    pub width: i32,
    pub height: i32,
    /// Device pixels to a CSS pixel.
    pub ratio: f64,
    /// The width of the whole page, if that is taller than wide. Turning goes by the page, so that
    /// every screen shows a board the same way round.
    pub portrait_width: Option<i32>,
    /// The board pans rather than shrink its cells below a finger's size.
    pub is_for_fingers: bool,
}

impl Window {
    pub fn rect(self) -> Rect {
        Rect { left: 0, top: 0, right: self.width, bottom: self.height }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    grid: Grid,
    window: Window,
    /// Rows run down the screen and columns across it.
    turned: bool,
    /// The cell size before rounding, so that small pinches add up.
    zoom: f64,
    /// The board's top-left corner in device pixels.
    origin: [f64; 2],
}

impl Viewport {
    /// Shows the whole board if its cells stay usable, else the part around `focus`. A fixed
    /// `cell_size`, in CSS pixels, is kept whether the board fits or not.
    pub fn fit(grid: Grid, window: Window, focus: Cell, cell_size: Option<u8>) -> Self {
        let mut view = Self { grid, window, turned: false, zoom: 1.0, origin: [0.0; 2] };
        let is_cramped = |width: i32| {
            f64::from(width - 2 * view.margin())
                < TURN_BELOW * window.ratio * f64::from(grid.width())
        };
        view.turned = grid.width() > grid.height() && window.portrait_width.is_some_and(is_cramped);
        let panning = view.min_cell().max((PANNING_CELL * window.ratio).ceil());
        let least = if window.is_for_fingers { panning } else { view.min_cell() };
        view.zoom = if let Some(size) = cell_size {
            (f64::from(size) * window.ratio).round().max(view.min_cell())
        } else if view.fitting_cell() >= least {
            view.fitting_cell().min(MAX_CELL * window.ratio)
        } else {
            panning
        };
        view.centre_on(focus);
        view
    }

    /// The cell size in CSS pixels.
    pub fn zoom(&self) -> u32 {
        (self.zoom / self.window.ratio) as u32
    }

    /// Goes back to a [`Viewport::zoom`] that the player chose in another window.
    pub fn zoom_to(&mut self, zoom: u32, focus: Cell) {
        let largest = (MAX_CELL * self.window.ratio).max(self.min_cell());
        let smallest = self.fitting_cell().confine(self.min_cell(), largest);
        self.zoom = (f64::from(zoom) * self.window.ratio).ceil().confine(smallest, largest);
        self.centre_on(focus);
    }

    /// If only one side of the window has moved, keeps the cells where they were as far as it can.
    pub fn keep_place_of(&mut self, before: &Viewport) {
        let (now, then) = (self.window, before.window);
        let is_alike = (self.cell_size(), self.turned) == (before.cell_size(), before.turned);
        if is_alike && (now.width == then.width || now.height == then.height) {
            self.origin = [0, 1].map(|axis| {
                let [least, most] = self.bounds(axis, 0.0);
                before.origin[axis].confine(least, most)
            });
        }
    }

    /// Like [`Viewport::reveal`], but also shrinks the cells if they need that to fit.
    pub fn reveal_all(&mut self, range: CellRange) {
        let (rect, window) = (self.range_rect(range).grown(self.cell_size()), self.window_size());
        let scale = (window[0] / f64::from(rect.width())).min(window[1] / f64::from(rect.height()));
        if scale < 1.0 && !self.shows_whole_board() {
            let smallest = self.fitting_cell().max(self.min_cell()).min(self.zoom);
            self.zoom = (self.zoom * scale).max(smallest);
            self.centre_on(range.middle());
        }
        self.reveal(range);
    }

    pub fn centre_on(&mut self, cell: Cell) {
        let (window, place) = (self.window_size(), self.on_screen(cell));
        let size = f64::from(self.cell_size());
        self.origin = [0, 1].map(|axis| {
            let [least, most] = self.bounds(axis, 0.0);
            (window[axis] / 2.0 - (f64::from(place[axis]) + 0.5) * size).confine(least, most)
        });
    }

    /// Brings the middle of `range` to the middle of the window, unless all of it is in view.
    pub fn reveal(&mut self, range: CellRange) {
        let rect = self.range_rect(range);
        if rect.intersection(self.window.rect()) != Some(rect) {
            self.centre_on(range.middle());
            // The middle of an even number of cells is half a cell off.
            let rect = self.range_rect(range);
            let off = |start: i32, end: i32, side: i32| f64::from(side - start - end) / 2.0;
            let Window { width, height, .. } = self.window;
            self.shift(
                [off(rect.left, rect.right, width), off(rect.top, rect.bottom, height)],
                0.0,
            );
        }
    }

    /// Pans as little as brings `cell` and its neighbours into view.
    pub fn follow(&mut self, cell: Cell) {
        let (rect, window) = (self.cell_rect(cell).grown(self.cell_size()), self.window);
        let shift =
            |start: i32, end: i32, side: i32| f64::from((-start).max(0) + (side - end).min(0));
        let shifts = [
            shift(rect.left, rect.right, window.width),
            shift(rect.top, rect.bottom, window.height),
        ];
        self.shift(shifts, 0.0);
    }

    /// Drags the point of the board under `from` to `to`, as far as its edges allow.
    pub fn pan(&mut self, from: Point, to: Point) {
        let (from, to) = (self.in_device(from), self.in_device(to));
        self.shift([to[0] - from[0], to[1] - from[1]], OVERSCROLL * self.window.ratio);
    }

    /// Scales the board around the point under `from`, and brings that point to `to`. Edges give
    /// way to it, until the board is as small as it gets.
    pub fn pinch(&mut self, from: Point, to: Point, scale: f64) {
        let before = f64::from(self.cell_size());
        let largest = (MAX_CELL * self.window.ratio).max(self.min_cell());
        let smallest = self.fitting_cell().confine(self.min_cell(), largest).min(self.zoom);
        self.zoom = (self.zoom * scale).confine(smallest, largest.max(smallest));
        let growth = f64::from(self.cell_size()) / before;
        let (from, to, window, cells) =
            (self.in_device(from), self.in_device(to), self.window_size(), self.cells_on_screen());
        self.origin = [0, 1].map(|axis| {
            let (middle, length) = (window[axis] / 2.0, cells[axis] * f64::from(self.cell_size()));
            let [least, most] = if self.zoom > smallest || scale > 1.0 {
                [middle / 2.0 - length, middle * 1.5]
            } else {
                self.bounds(axis, OVERSCROLL * self.window.ratio)
            };
            (to[axis] - (from[axis] - self.origin[axis]) * growth).confine(least, most)
        });
    }

    /// The cell at these fractions of the way across and down the board as it is shown.
    pub fn cell_at_fraction(&self, fractions: [f64; 2]) -> Cell {
        let cells = self.cells_on_screen();
        let [across, down] = [0, 1]
            .map(|axis| (fractions[axis] * cells[axis]).confine(0.0, cells[axis] - 1.0) as u32);
        if self.turned { Cell::new(down, across) } else { Cell::new(across, down) }
    }

    pub fn window(&self) -> Window {
        self.window
    }

    pub fn is_turned(&self) -> bool {
        self.turned
    }

    /// In device pixels.
    pub fn cell_size(&self) -> i32 {
        (self.zoom as i32).max(1)
    }

    /// The room kept around the board, in device pixels.
    pub fn margin(&self) -> i32 {
        (MARGIN * self.window.ratio) as i32
    }

    pub fn shows_whole_board(&self) -> bool {
        self.board().intersection(self.window.rect()) == Some(self.board())
    }

    pub fn cell_at(&self, point: Point) -> Option<Cell> {
        let [left, top] = self.in_device(point).map(|length| length.floor() as i32);
        self.range_under(Rect::square(left, top, 1)).map(|range| range.first)
    }

    /// Where a point lies on the board, which may be turned, or beside it.
    pub fn spot_at(&self, point: Point) -> Spot {
        let (board, [x, y]) = (self.board(), self.in_device(point));
        let scale = f64::from(Recording::CELL_SIZE) / f64::from(self.cell_size());
        let [across, down] = [x - f64::from(board.left), y - f64::from(board.top)]
            .map(|length| (length * scale).floor() as i32);
        if self.turned { [down, across] } else { [across, down] }
    }

    /// The device pixel at so many cells from the board's left and top.
    pub fn pixel_at(&self, [x, y]: [f64; 2]) -> [f64; 2] {
        let (board, size) = (self.board(), f64::from(self.cell_size()));
        let [across, down] = if self.turned { [y, x] } else { [x, y] };
        [f64::from(board.left) + across * size, f64::from(board.top) + down * size]
    }

    pub fn board(&self) -> Rect {
        let last = Cell::new(self.grid.width() - 1, self.grid.height() - 1);
        self.range_rect(CellRange { first: Cell::new(0, 0), last })
    }

    pub fn cell_rect(&self, cell: Cell) -> Rect {
        let (size, place) = (self.cell_size(), self.on_screen(cell));
        let [left, top] = [0, 1].map(|axis| self.origin[axis].round() as i32 + place[axis] * size);
        Rect::square(left, top, size)
    }

    pub fn range_rect(&self, range: CellRange) -> Rect {
        self.cell_rect(range.first).union(self.cell_rect(range.last))
    }

    /// The cells that show at least one pixel inside `rect`.
    pub fn range_under(&self, rect: Rect) -> Option<CellRange> {
        let board = self.board();
        let rect = rect.intersection(board)?.intersection(self.window.rect())?;
        let cell = |x: i32, y: i32| {
            let [across, down] =
                [x - board.left, y - board.top].map(|px| (px / self.cell_size()) as u32);
            if self.turned { Cell::new(down, across) } else { Cell::new(across, down) }
        };
        Some(CellRange {
            first: cell(rect.left, rect.top),
            last: cell(rect.right - 1, rect.bottom - 1),
        })
    }

    /// The cells in view; just the first cell in a window too small to show any.
    pub fn visible(&self) -> CellRange {
        let corner = Cell::new(0, 0);
        self.range_under(self.window.rect()).unwrap_or(CellRange { first: corner, last: corner })
    }

    /// The origins that centre an axis that fits, or keep the other within `overscroll` of its ends.
    fn bounds(&self, axis: usize, overscroll: f64) -> [f64; 2] {
        let slack =
            self.window_size()[axis] - self.cells_on_screen()[axis] * f64::from(self.cell_size());
        let margin = f64::from(self.margin());
        if slack >= 2.0 * margin {
            [slack / 2.0; 2]
        } else {
            [slack - margin - overscroll, margin + overscroll]
        }
    }

    /// A board that a pinch left out of bounds may come back, but does not jump.
    fn shift(&mut self, by: [f64; 2], overscroll: f64) {
        self.origin = [0, 1].map(|axis| {
            let ([least, most], now) = (self.bounds(axis, overscroll), self.origin[axis]);
            (now + by[axis]).confine(least.min(now), most.max(now))
        });
    }

    fn fitting_cell(&self) -> f64 {
        let (window, cells) = (self.window_size(), self.cells_on_screen());
        let along = |axis: usize| (window[axis] - 2.0 * f64::from(self.margin())) / cells[axis];
        along(0).min(along(1))
    }

    fn min_cell(&self) -> f64 {
        let [width, height] = self.window_size();
        let crowded = self.grid.area() > MAX_CELLS_FITTED;
        let by_count = if crowded { (width * height / MAX_CELLS_IN_VIEW).sqrt() } else { 0.0 };
        by_count.max(MIN_CELL * self.window.ratio).ceil()
    }

    fn on_screen(&self, cell: Cell) -> [i32; 2] {
        if self.turned { [cell.y as i32, cell.x as i32] } else { [cell.x as i32, cell.y as i32] }
    }

    fn cells_on_screen(&self) -> [f64; 2] {
        self.on_screen(Cell::new(self.grid.width(), self.grid.height())).map(f64::from)
    }

    fn window_size(&self) -> [f64; 2] {
        [self.window.width, self.window.height].map(f64::from)
    }

    fn in_device(&self, point: Point) -> [f64; 2] {
        [point.x, point.y].map(|length| length * self.window.ratio)
    }
}
