//! Where the board lies in its window. Cells are whole device pixels, so they are sharp and
//! seamless at any pixel ratio, and painting and hit-testing share one mapping.

use mineshaft_engine::log::path::Spot;
use mineshaft_rules::{Cell, Grid, GridKind, Recording};

use crate::geometry::{CellRange, Point, Rect};
use crate::lattice::Lattice;

// Lengths in CSS pixels.
const MARGIN: f64 = 8.0;
/// How far a board that does not fit may be panned past its edge, to come clear of the minimap.
const OVERSCROLL: f64 = 140.0;
const MIN_CELL: f64 = 12.0;
const MAX_CELL: f64 = 72.0;
/// A small board grows no further than this to fit a window, unless the window is larger than a laptop's.
const MAX_FITTED_CELL: f64 = 48.0;
const LAPTOP_HEIGHT: f64 = 960.0;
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

/// One place where a cell is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placed {
    pub cell: Cell,
    /// As [`Viewport::cell_rect`] gives it.
    pub rect: Rect,
    /// It lies beside a torus, and shows the far edge.
    pub is_copy: bool,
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
            let growth = (f64::from(window.height) / LAPTOP_HEIGHT).max(window.ratio);
            view.fitting_cell().min(MAX_FITTED_CELL * growth).min(MAX_CELL * window.ratio)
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
        let smallest = self.fitting_cell().max(self.min_cell()).min(largest);
        self.zoom = (f64::from(zoom) * self.window.ratio).ceil().max(smallest).min(largest);
        self.centre_on(focus);
    }

    /// If only one side of the window has moved, keeps the cells where they were as far as it can.
    pub fn keep_place_of(&mut self, before: &Viewport) {
        let now = self.window;
        let then = before.window;
        let is_alike = (self.cell_size(), self.turned) == (before.cell_size(), before.turned);
        if is_alike && (now.width == then.width || now.height == then.height) {
            self.origin = [0, 1].map(|axis| {
                let [least, most] = self.bounds(axis, 0.0);
                before.origin[axis].max(least).min(most)
            });
        }
    }

    /// Like [`Viewport::reveal`], but also shrinks the cells if they need that to fit.
    pub fn reveal_all(&mut self, range: CellRange) {
        let rect = self.range_rect(range).grown(self.cell_size());
        let window = self.window_size();
        let scale = (window[0] / f64::from(rect.width())).min(window[1] / f64::from(rect.height()));
        if scale < 1.0 && !self.shows_whole_board() {
            let smallest = self.fitting_cell().max(self.min_cell()).min(self.zoom);
            self.zoom = (self.zoom * scale).max(smallest);
            self.centre_on(range.middle());
        }
        self.reveal(range);
    }

    /// Shows the whole board, in cells that may be too small to play on.
    pub fn shrink_to_fit(&mut self) {
        if self.grid.area() <= MAX_CELLS_FITTED {
            self.zoom = self.zoom.min(self.fitting_cell().max(2.0));
            self.centre_on(Cell::new(0, 0));
        }
    }

    pub fn centre_on(&mut self, cell: Cell) {
        let window = self.window_size();
        let square = self.lattice().square(slot_of(cell));
        let place = self.turn([square.left, square.top]).map(f64::from);
        let half = f64::from(self.cell_size()) / 2.0;
        self.origin = [0, 1].map(|axis| {
            let [least, most] = self.bounds(axis, 0.0);
            (window[axis] / 2.0 - place[axis] - half).max(least).min(most)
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
        let reach = self.grid.kind().steps(0).iter().fold(1, |most, step| most.max(step.0));
        let rect = self.cell_rect(cell).grown(reach * self.cell_size());
        let window = self.window;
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
        let from = self.in_device(from);
        let to = self.in_device(to);
        self.shift([to[0] - from[0], to[1] - from[1]], OVERSCROLL * self.window.ratio);
    }

    /// Scales the board around the point under `from`, and brings that point to `to`. Edges give
    /// way to it, until the board is as small as it gets.
    pub fn pinch(&mut self, from: Point, to: Point, scale: f64) {
        let before = self.extent();
        let largest = (MAX_CELL * self.window.ratio).max(self.min_cell());
        let smallest = self.fitting_cell().max(self.min_cell()).min(largest).min(self.zoom);
        self.zoom = (self.zoom * scale).max(smallest).min(largest.max(smallest));
        let from = self.in_device(from);
        let to = self.in_device(to);
        let window = self.window_size();
        let extent = self.extent();
        self.origin = [0, 1].map(|axis| {
            let middle = window[axis] / 2.0;
            let length = extent[axis];
            let growth = length / before[axis];
            let [least, most] = if self.zoom > smallest || scale > 1.0 {
                [middle / 2.0 - length, middle * 1.5]
            } else {
                self.bounds(axis, OVERSCROLL * self.window.ratio)
            };
            (to[axis] - (from[axis] - self.origin[axis]) * growth).max(least).min(most)
        });
    }

    /// The cell at these fractions of the way across and down the board as it is shown.
    pub fn cell_at_fraction(&self, fractions: [f64; 2]) -> Cell {
        let [across, down] = self.turn(fractions);
        let along = |fraction: f64, side: u32| ((fraction * f64::from(side)) as u32).min(side - 1);
        Cell::new(along(across, self.grid.width()), along(down, self.grid.height()))
    }

    pub fn kind(&self) -> GridKind {
        self.grid.kind()
    }

    pub fn window(&self) -> Window {
        self.window
    }

    pub fn is_turned(&self) -> bool {
        self.turned
    }

    /// In device pixels.
    pub fn cell_size(&self) -> i32 {
        self.lattice().size
    }

    /// The room kept around the board, in device pixels.
    pub fn margin(&self) -> i32 {
        (MARGIN * self.window.ratio) as i32
    }

    pub fn shows_whole_board(&self) -> bool {
        self.board().intersection(self.window.rect()) == Some(self.board())
    }

    /// The most of the board that the window can hold at once, from 0 to 1.
    pub fn share_in_view(&self) -> f64 {
        let board = self.board();
        let window = self.window().rect();
        let share = |room: i32, length: i32| (f64::from(room) / f64::from(length)).min(1.0);
        share(window.width(), board.width()) * share(window.height(), board.height())
    }

    pub fn cell_at(&self, point: Point) -> Option<Cell> {
        let [left, top] = self.in_device(point).map(|length| length.floor() as i32);
        let pixel = self.on_lattice(Rect::square(left, top, 1))?;
        Some(self.lattice().cell(self.lattice().slot_at([pixel.left, pixel.top])?))
    }

    /// Where a point lies on the board, which may be turned, or beside it.
    pub fn spot_at(&self, point: Point) -> Spot {
        let lattice = self.lattice();
        let corner = self.corner();
        let at = self.in_device(point);
        let at = self.turn([0, 1].map(|axis| at[axis] - f64::from(corner[axis])));
        let wraps = self.kind() == GridKind::Torus && self.cell_at(point).is_some();
        let steps = [(lattice.size, self.grid.width()), (lattice.pitch, self.grid.height())];
        [0, 1].map(|axis| {
            let (step, side) = steps[axis];
            let cells = (at[axis] - f64::from(lattice.start()[axis])) / f64::from(step);
            let spot = (cells * f64::from(Recording::CELL_SIZE)).floor() as i32;
            if wraps { spot.rem_euclid(side as i32 * Recording::CELL_SIZE as i32) } else { spot }
        })
    }

    /// The device pixel at so many columns and rows from the first cell's corner.
    pub fn pixel_at(&self, [x, y]: [f64; 2]) -> [f64; 2] {
        let lattice = self.lattice();
        let [left, top] = self.corner().map(f64::from);
        let start = lattice.start().map(f64::from);
        let [across, down] = self.turn([
            start[0] + x * f64::from(lattice.size),
            start[1] + y * f64::from(lattice.pitch),
        ]);
        [left + across, top + down]
    }

    /// All that is drawn of the board.
    pub fn board(&self) -> Rect {
        let [right, bottom] = self.lattice().extent();
        self.in_window(Rect { left: 0, top: 0, right, bottom })
    }

    /// The square around a cell's middle. The points of a hexagon stand out of it.
    pub fn cell_rect(&self, cell: Cell) -> Rect {
        self.in_window(self.lattice().square(slot_of(cell)))
    }

    /// A cell's square or a larger one, with room for the points of a hexagon.
    pub fn with_points(&self, rect: Rect) -> Rect {
        rect.grown(self.lattice().overhang)
    }

    /// All that is drawn of these cells, without their copies.
    pub fn range_rect(&self, range: CellRange) -> Rect {
        let rows = self.rows(range);
        let overhang = self.lattice().overhang;
        self.in_window(Rect { top: rows.top - overhang, bottom: rows.bottom + overhang, ..rows })
    }

    /// The same without the points of the hexagons, so that it divides evenly into rows.
    pub fn rows_rect(&self, range: CellRange) -> Rect {
        self.in_window(self.rows(range))
    }

    /// Whether a cell is drawn a second time, beyond the opposite edge.
    pub fn has_copy(&self, cell: Cell) -> bool {
        let is_end = |place: u32, side: u32| place == 0 || place == side - 1;
        self.kind() == GridKind::Torus
            && (is_end(cell.x, self.grid.width()) || is_end(cell.y, self.grid.height()))
    }

    /// Calls `visit` for all that shows inside `rect`.
    pub fn each_under(&self, rect: Rect, visit: &mut dyn FnMut(Placed)) {
        let lattice = self.lattice();
        let corner = self.corner();
        let Some([first, last]) = self.on_lattice(rect).map(|rect| lattice.slots_under(rect))
        else {
            return;
        };
        for row in first[1]..=last[1] {
            for column in first[0]..=last[0] {
                let cell = lattice.cell([column, row]);
                let square = lattice.square([column, row]);
                let rect = if self.turned { square.transposed() } else { square }.moved(corner);
                visit(Placed { cell, rect, is_copy: slot_of(cell) != [column, row] });
            }
        }
    }

    /// The block of cells that show inside `rect`. A copy counts as the cell next to it.
    pub fn range_under(&self, rect: Rect) -> Option<CellRange> {
        let along = |place: i32, side: u32| (place.max(0) as u32).min(side - 1);
        let [first, last] = (self.lattice().slots_under(self.on_lattice(rect)?))
            .map(|[x, y]| Cell::new(along(x, self.grid.width()), along(y, self.grid.height())));
        Some(CellRange { first, last })
    }

    /// The cells in view; just the first cell in a window too small to show any.
    pub fn visible(&self) -> CellRange {
        let corner = Cell::new(0, 0);
        self.range_under(self.window.rect()).unwrap_or(CellRange { first: corner, last: corner })
    }

    /// The origins that centre an axis that fits, or keep the other within `overscroll` of its ends.
    fn bounds(&self, axis: usize, overscroll: f64) -> [f64; 2] {
        let slack = self.window_size()[axis] - self.extent()[axis];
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
            let [least, most] = self.bounds(axis, overscroll);
            let now = self.origin[axis];
            (now + by[axis]).max(least.min(now)).min(most.max(now))
        });
    }

    fn fitting_cell(&self) -> f64 {
        let room = self.window_size().map(|side| side - 2.0 * f64::from(self.margin()));
        Lattice::fitting_size(self.grid, self.turn(room))
    }

    fn min_cell(&self) -> f64 {
        let [width, height] = self.window_size();
        let crowded = self.grid.area() > MAX_CELLS_FITTED;
        let by_count = if crowded { (width * height / MAX_CELLS_IN_VIEW).sqrt() } else { 0.0 };
        by_count.max(MIN_CELL * self.window.ratio).ceil()
    }

    fn lattice(&self) -> Lattice {
        Lattice::new(self.grid, self.zoom as i32)
    }

    fn rows(&self, CellRange { first, last }: CellRange) -> Rect {
        let lattice = self.lattice();
        let Lattice { size, pitch, indent, .. } = lattice;
        let [left, top] = slot_of(first);
        let [right, bottom] = slot_of(last).map(|place| place + 1);
        let right = right * size + indent;
        Rect { left: left * size, top: top * pitch, right, bottom: bottom * pitch }
            .moved(lattice.start())
    }

    /// From the board's axes to the window's, or back.
    fn turn<T>(&self, [x, y]: [T; 2]) -> [T; 2] {
        if self.turned { [y, x] } else { [x, y] }
    }

    fn corner(&self) -> [i32; 2] {
        self.origin.map(|length| length.round() as i32)
    }

    fn in_window(&self, rect: Rect) -> Rect {
        if self.turned { rect.transposed() } else { rect }.moved(self.corner())
    }

    /// The part of `rect` that lies on the board and in view.
    fn on_lattice(&self, rect: Rect) -> Option<Rect> {
        let rect = rect.intersection(self.board())?.intersection(self.window.rect())?;
        let rect = rect.moved(self.corner().map(|length| -length));
        Some(if self.turned { rect.transposed() } else { rect })
    }

    fn extent(&self) -> [f64; 2] {
        self.turn(self.lattice().extent()).map(f64::from)
    }

    fn window_size(&self) -> [f64; 2] {
        [self.window.width, self.window.height].map(f64::from)
    }

    fn in_device(&self, point: Point) -> [f64; 2] {
        [point.x, point.y].map(|length| length * self.window.ratio)
    }
}

fn slot_of(cell: Cell) -> [i32; 2] {
    [cell.x as i32, cell.y as i32]
}
