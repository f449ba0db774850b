//! Plays a session by mouse events, with a clock that the test winds.

use mineshaft_engine::act::Event;
use mineshaft_engine::face::Face;
use mineshaft_engine::given::GivenBoard;
use mineshaft_engine::log::Log;
use mineshaft_engine::verify::verify;
use mineshaft_records::modes::ALL;
use mineshaft_rules::{Cell, Grid, Layout, MouseEvent, Spec};
use mineshaft_session::hints::SolverRequest;
use mineshaft_session::settings::Settings;
use mineshaft_session::{NewGame, Session};
use mineshaft_view::aids::Aids;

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

/// A session keeps its log to itself, so this reads it as the next module would.
pub fn log_of(session: &Session) -> Log {
    serde_json::from_value(serde_json::to_value(session.snapshot(0)).unwrap()["log"].take())
        .unwrap()
}

/// Plays the worker's part while a move waits for its guess rule.
pub fn judge_guesses(session: &mut Session) -> Vec<Event> {
    let mut events = Vec::new();
    while let Some(SolverRequest::Guess(guess)) = session.next_request(&mut Aids::default()) {
        events.extend(session.take_ruling(guess.0.answer().unwrap()));
    }
    events
}

/// The first covered cell that is a mine, or that is not.
pub fn covered(session: &Session, mine: bool) -> Option<Cell> {
    let layout = verify(&log_of(session), ALL).unwrap().floors.pop()?.recording.layout;
    let state = session.state();
    state.grid().cells().find(|&cell| state.tile(cell).can_open() && layout.is_mine(cell) == mine)
}

impl Player {
    pub fn new(game: NewGame, settings: &Settings, seed: u64) -> Self {
        Self { session: Session::new(game, ALL, settings, seed, [0; 2]), now: 10_000 }
    }

    pub fn classic(board: Spec, settings: &Settings, seed: u64) -> Self {
        Self::new(settings.classic(board).into(), settings, seed)
    }

    pub fn endless(first_floor: Spec, settings: &Settings, seed: u64) -> Self {
        Self::new(
            mineshaft_descent::ruleset::plain(first_floor, settings.grade).into(),
            settings,
            seed,
        )
    }

    pub fn practice(picture: &str) -> Self {
        Self::new(NewGame::practice(&GivenBoard::new(layout(picture))), &Settings::default(), 0)
    }

    /// Also plays the worker's part, if a board is ordered.
    pub fn send(&mut self, cell: Cell, events: &[MouseEvent]) -> Vec<Event> {
        let mut events: Vec<Event> = events
            .iter()
            .flat_map(|&event| self.session.mouse(event, Some(cell), self.now))
            .collect();
        if let Some(pending) = self.session.pending().filter(|pending| pending.refusal.is_none()) {
            events.extend(self.session.deliver(ALL.deal(pending.request), self.now));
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
            .state()
            .spec()
            .grid()
            .cells()
            .filter(|&cell| wanted(self.session.state().face(cell)))
            .collect()
    }

    pub fn picture(&self) -> String {
        let mut picture = String::new();
        for cell in self.session.state().spec().grid().cells() {
            if cell.x == 0 && cell.y > 0 {
                picture.push(' ');
            }
            picture.push(match self.session.state().face(cell) {
                Face::Covered => '#',
                Face::Flag => 'F',
                Face::Question => '?',
                Face::Open(number) => char::from(b'0' + number),
                Face::Rubble => '_',
                Face::Stairs(_) => '>',
                Face::Wall => '|',
                Face::Mine | Face::BareMine => '*',
                Face::Exploded => 'X',
                Face::WrongFlag => 'w',
                Face::FatalFlag => 'W',
            });
        }
        picture
    }
}
