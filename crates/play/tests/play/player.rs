//! Plays a session by mouse events, with a clock that the test winds.

use mineshaft_play::face::Face;
use mineshaft_play::practice::Practice;
use mineshaft_play::progress::{Event, Mode};
use mineshaft_play::session::Session;
use mineshaft_play::settings::Settings;
use mineshaft_rules::{Cell, Grid, Layout, MouseEvent};

pub struct Player {
    pub session: Session,
    pub now: u64,
}

pub fn layout(picture: &str) -> Layout {
    let rows: Vec<&[u8]> = picture.split_whitespace().map(str::as_bytes).collect();
    let grid = Grid::new(rows[0].len() as u32, rows.len() as u32).unwrap();
    let mines = grid.cells().filter(|cell| rows[cell.y as usize][cell.x as usize] == b'*');
    Layout::new(grid, mines).unwrap()
}

impl Player {
    pub fn new(mode: Mode, settings: &Settings, seed: u64) -> Self {
        Self { session: Session::new(mode, settings, seed), now: 10_000 }
    }

    pub fn practice(picture: &str) -> Self {
        Self::new(Mode::Practice(Practice::new(layout(picture))), &Settings::default(), 0)
    }

    /// Also plays the worker's part, if a board is ordered.
    pub fn send(&mut self, cell: Cell, events: &[MouseEvent]) -> Vec<Event> {
        let mut events: Vec<Event> = events
            .iter()
            .flat_map(|&event| self.session.mouse(event, Some(cell), self.now))
            .collect();
        if let Some(pending) = self.session.pending().filter(|pending| pending.refusal.is_none()) {
            events.extend(self.session.deliver(pending.order.fill(), self.now));
        }
        events
    }

    pub fn click(&mut self, cell: Cell) -> Vec<Event> {
        self.send(cell, &[MouseEvent::LeftPress, MouseEvent::LeftRelease])
    }

    pub fn flag(&mut self, cell: Cell) -> Vec<Event> {
        self.send(cell, &[MouseEvent::RightPress, MouseEvent::RightRelease])
    }

    pub fn cells(&self, wanted: impl Fn(Face) -> bool) -> Vec<Cell> {
        self.session
            .progress()
            .spec()
            .grid()
            .cells()
            .filter(|&cell| wanted(self.session.progress().face(cell)))
            .collect()
    }

    pub fn picture(&self) -> String {
        let mut picture = String::new();
        for cell in self.session.progress().spec().grid().cells() {
            if cell.x == 0 && cell.y > 0 {
                picture.push(' ');
            }
            picture.push(match self.session.progress().face(cell) {
                Face::Covered => '#',
                Face::Flag => 'F',
                Face::Question => '?',
                Face::Open(number) => char::from(b'0' + number),
                Face::Stairs(_) => '>',
                Face::Mine => '*',
                Face::Exploded => 'X',
                Face::WrongFlag => 'w',
                Face::FatalFlag => 'W',
            });
        }
        picture
    }
}
